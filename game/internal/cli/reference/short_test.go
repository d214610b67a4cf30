package reference

import (
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/glasswick/glasswick/engine/content"
)

var variable = regexp.MustCompile(`\b[NSTC]\b`)

// compiled loads an effect where every short name can stand, with a value for each of the manual's variables.
func compiled(t *testing.T, effect string) *content.Effect {
	t.Helper()
	values := map[string]string{"N": "2", "S": "mark", "T": "glass", "C": "{type: skill}"}
	file := `statuses: [{id: mark, title: Mark}]
cards: [{id: it, title: It, rarity: special, tags: [glass], play: {type: skill, cost: 0}, pane: {rules: [{on: damage_dealt, effects: [{` +
		variable.ReplaceAllStringFunc(effect, func(name string) string { return values[name] }) + `}]}]}}]`
	lib, err := content.Load(content.Pack{Name: "trial", Files: map[string][]byte{"it.yaml": []byte(file)}})
	if err != nil {
		t.Fatalf("%s: %v", effect, err)
	}
	return &lib.Cards[0].Plain.Pane.Rules[0].Effects[0]
}

func TestEachShortNameCompilesToTheGeneralFormThatTheManualGives(t *testing.T) {
	meaning := cmp.Options{
		cmpopts.IgnoreUnexported(content.Count{}, content.Selector{}, content.Condition{}),
		cmpopts.IgnoreFields(content.Test{}, "Ordinal"), // the manual says that first and nth need a card
		cmpopts.IgnoreFields(content.Condition{}, "Written"),
		cmp.Comparer(func(a, b *content.Status) bool { return a == b || a != nil && b != nil && a.ID == b.ID }),
	}
	counts, conditions := theGlossary().entry("Count").Short, theGlossary().entry("Condition").Short
	if len(counts) == 0 || len(conditions) == 0 {
		t.Fatal("the glossary has no short names")
	}
	for word, short := range counts {
		written := "do: apply, status: S, per: "
		if diff := cmp.Diff(compiled(t, written+short.General).Per, compiled(t, written+word).Per, meaning); diff != "" {
			t.Errorf("%s is not %s:\n%s", word, short.General, diff)
		}
	}
	for _, short := range conditions {
		if diff := cmp.Diff(compiled(t, "do: draw, if: {"+short.General+"}").If, compiled(t, "do: draw, if: {"+short.Written+"}").If, meaning); diff != "" {
			t.Errorf("%s is not %s:\n%s", short.Written, short.General, diff)
		}
	}
}
