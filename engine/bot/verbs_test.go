package bot

import (
	"testing"

	"github.com/glasswick/glasswick/engine/content"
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
		inFight, inDeck := row.fightPick != nil, row.deckPick != noDeckPick
		if asks := (&content.Effect{Do: verb}).Asks(); asks != (inFight || inDeck) || inFight && inDeck {
			t.Errorf("%s must have one of fightPick and deckPick, exactly if it asks for a pick", verb)
		}
	}
}
