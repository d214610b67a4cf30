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
		for _, has := range []bool{row.onFighter != nil, row.once != nil, row.repeated != nil, row.pick != nil, row.deferred != nil} {
			if has {
				ways++
			}
		}
		if ways != 1 {
			t.Errorf("%s is resolved in %d ways, want 1", verb, ways)
		}
		if asks := (&content.Effect{Do: verb}).Asks(); asks != (row.pick != nil) {
			t.Errorf("%s asks for a pick: %t in content, and %t here", verb, asks, !asks)
		}
		if row.pick != nil && (row.pick.candidates == nil || row.pick.take == nil) {
			t.Errorf("%s picks cards, and needs both candidates and take", verb)
		}
		if row.landing == nil && (row.repeated != nil || row.drainsHP || row.inEvent.unpaid != Allowed) {
			t.Errorf("%s can fall short, and needs a landing", verb)
		}
		if first := slices.Index(verbs, row); first != int(verb) {
			t.Errorf("%s has the row of %s", verb, content.Verb(first))
		}
	}
}
