package engine

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

func TestEveryVerbHasACompleteRow(t *testing.T) {
	for verb := range content.Verbs() {
		if int(verb) >= len(verbs) || verbs[verb] == nil {
			t.Errorf("%s has no row in engine/verbs.go", verb)
			continue
		}
		row, ways := verbs[verb], 0
		for _, has := range []bool{row.onFighter != nil, row.once != nil, row.repeated != nil, row.deferred != nil, row.branches} {
			if has {
				ways++
			}
		}
		if ways > 1 || ways == 0 && row.pick == nil {
			t.Errorf("%s is resolved in %d ways, want 1", verb, ways)
		}
		if picks := verb.WorksOnCards(); picks != (row.pick != nil) {
			t.Errorf("%s works on cards: %t in content, and %t here", verb, picks, !picks)
		}
		if row.pick != nil && row.pick.take == nil {
			t.Errorf("%s picks cards, and needs take", verb)
		}
		if row.landing == nil && (row.repeated != nil || row.drainsHP || row.inEvent.unpaid != Allowed) {
			t.Errorf("%s can fall short, and needs a landing", verb)
		}
		if first := slices.Index(verbs, row); first != int(verb) {
			t.Errorf("%s has the row of %s", verb, content.Verb(first))
		}
	}
}
