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
		if picks := row.quickPick != nil || row.deckPick != noDeckPick; picks != verb.WorksOnCards() {
			t.Errorf("%s must have a quickPick or a deckPick, exactly if it works on cards", verb)
		}
	}
}
