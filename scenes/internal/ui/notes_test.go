package ui

import (
	"reflect"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

func TestATipLeavesAdviceInSight(t *testing.T) {
	advice, beside, safe := geom.R(0, 0, 200, 60), geom.R(300, 40, 50, 50), geom.R(0, 0, 400, 300)
	for name, c := range map[string]struct {
		tip, anchor geom.Rect
		wantY       float64
	}{
		"over it":              {geom.R(50, 40, 200, 100), beside, 64},
		"clear of it":          {geom.R(210, 40, 80, 100), beside, 40},
		"too tall to lower":    {geom.R(50, 40, 200, 250), beside, 40},
		"just over its anchor": {geom.R(50, 40, 200, 100), geom.R(100, 150, 50, 50), 40},
	} {
		if got := clearOf(advice, c.tip, c.anchor, safe); got.Y != c.wantY {
			t.Errorf("a tip %s is at %v, want %v", name, got.Y, c.wantY)
		}
	}
}

func TestATipThatIsTooTallLosesOnlyGeneralNotesFromTheLast(t *testing.T) {
	const width = 300
	first, early, own, late := Note{Body: "first", General: true}, Note{Body: "early", General: true}, Note{Body: "own"}, Note{Body: "late", General: true}
	all := []Note{first, early, own, late}
	for _, want := range [][]Note{all, {first, early, own}, {first, own}, {own}} {
		if got := trimmed(all, width, Comfort{}.NotesHeight(runTogether(want), width)); !reflect.DeepEqual(got, want) {
			t.Errorf("with room for %d notes it keeps %v, want %v", len(want), got, want)
		}
	}
	if got, want := trimmed([]Note{first, late}, width, 0), []Note{first}; !reflect.DeepEqual(got, want) {
		t.Errorf("with no room it keeps %v, want %v", got, want)
	}
}
