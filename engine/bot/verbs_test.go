package bot

import (
	"math"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestEveryVerbHasACompleteRow(t *testing.T) {
	for verb := range content.Verbs() {
		if int(verb) >= len(verbs) || verbs[verb] == nil {
			t.Errorf("%s has no row in engine/bot/verbs.go", verb)
			continue
		}
		row := verbs[verb]
		if row.worth == nil {
			t.Errorf("%s has no worth", verb)
		}
		if picks := row.quickPick != nil || row.deckPick != noDeckPick; picks != verb.WorksOnCards() {
			t.Errorf("%s must have a quickPick or a deckPick, exactly if it works on cards", verb)
		}
	}
}

func TestACardThatIsMadeAndPlayedAtOnceCountsOnce(t *testing.T) {
	const blow = "{do: damage, amount: 30, to: all_enemies}"
	lib := et.Load(t, et.Skill("blow", blow), et.Skill("by_proxy", "{do: create, card: blow}, {do: play, cards: those}"))
	worth := func(id string) float64 {
		def, err := content.Find[*content.Card](lib, id)
		if err != nil {
			t.Fatal(err)
		}
		return float64(usualAppraiser().activityOf(engine.Card{Def: def}).worth)
	}
	if direct, made := worth("blow"), worth("by_proxy"); direct <= 0 || math.Abs(made-direct) > 1e-9 {
		t.Errorf("the blow is worth %.1f, and making and playing it %.1f", direct, made)
	}
}
