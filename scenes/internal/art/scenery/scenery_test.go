package scenery

import (
	"math"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/motif"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

func TestEverySetsArtCanBeDrawn(t *testing.T) {
	var names []string
	for _, set := range sets().Acts {
		names = append(names, set.Plan, set.Emblem)
	}
	for _, set := range slices.Concat(sets().Acts, sets().Optional, []*Set{Title()}) {
		if set.Floor.Tile <= 0 || set.Floor.Length <= 0 {
			t.Errorf("the tiles of %q have no size, and would never fill the floor", set.Name)
		}
		for _, p := range set.Props {
			names = append(names, p.Art)
		}
	}
	for _, name := range names {
		if _, err := motif.Parse(paint.Scenery(name)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestEachActHasItsOwnSetAndOthersBorrow(t *testing.T) {
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		t.Fatal(err)
	}
	lib, err := content.Load(core)
	if err != nil {
		t.Fatal(err)
	}
	for _, act := range lib.Acts {
		if got := For(act.ID, act.Number+1).Name; got != act.ID {
			t.Errorf("%s has the set of %s", act.ID, got)
		}
	}
	for number, want := range map[int64]int{-1: 0, 1: 0, 2: 1, 3: 2, 4: 0, 5: 1} {
		if got := For("crypt", number); got != sets().Acts[want] {
			t.Errorf("an added act numbered %d borrows %s", number, got.Name)
		}
	}
}

func TestARepeatedPropLinesTheWholeWall(t *testing.T) {
	// The wall is 100 high, so the screen reaches 2 to each side.
	s := newProjection(Title(), geom.R(0, 0, 400, 200), 50)
	var got []float64
	for r := range s.copies(spot{X: 0.5, Every: 0.8, Size: 0.4}) {
		got = append(got, math.Round(r.Centre().X))
	}
	slices.Sort(got)
	if want := []float64{-10, 70, 150, 250, 330, 410}; !slices.Equal(got, want) {
		t.Errorf("its copies are at %v, want %v", got, want)
	}
}

func TestAnUprightPlanGrowsRatherThanCrowdItsBays(t *testing.T) {
	window := geom.R(0, 100, 360, 470)
	for _, bays := range []int{3, 11, 30} {
		p := NewPlan(window, true, bays, 46)
		if gap := p.InBay(0, 0.5).Distance(p.InBay(1, 0.5)); gap < 45.99 {
			t.Errorf("%d bays are %g apart", bays, gap)
		}
		if fits := p.Area.H <= window.H; fits != (bays == 3) {
			t.Errorf("%d bays take %g of %g", bays, p.Area.H, window.H)
		}
		if door, altar := p.Door(), p.Altar(); !p.Area.Has(door) || !p.Area.Has(altar) || altar.Y >= p.InBay(bays-1, 0.5).Y {
			t.Errorf("with %d bays in %v, the door is at %v and the altar at %v", bays, p.Area, door, altar)
		}
	}
}
