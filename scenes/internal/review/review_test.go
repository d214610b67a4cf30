package review

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine/review"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

func TestAnUnsureCostIsGrey(t *testing.T) {
	m := &review.Mistake{Better: review.Move{Chance: 0.79}, Played: review.Move{Chance: 0.09}}
	if text, ink := costFigure(m); text != "79%→9%?" || ink != theme.Quiet {
		t.Errorf("an unsure cost is %q in %v", text, ink)
	}
	m.Sure = true
	if text, ink := costFigure(m); text != "79%→9%" || ink != paint.Rose {
		t.Errorf("a sure cost is %q in %v", text, ink)
	}
}

func TestGemsOfDropsInOneCornerStayOnTheChartAndApart(t *testing.T) {
	c := chart{plot: geom.R(0, 0, 280, 130)}
	top, foot := geom.Pt(280, 0), geom.Pt(280, 130)
	taken := []geom.Point{top, foot}
	for range 3 {
		gem := c.placeGem(top, foot, taken[:2], taken[2:])
		if box := geom.Around(gem, gemSize, gemSize); box.Intersect(c.plot) != box {
			t.Errorf("the gem at %v is off the chart", gem)
		}
		for _, other := range taken {
			if other.Distance(gem) < gemSize {
				t.Errorf("the gem at %v crowds %v", gem, other)
			}
		}
		taken = append(taken, gem)
	}
}

func TestGemsOfNeighbouringDropsKeepToTheirOwnFloors(t *testing.T) {
	c := chart{plot: geom.R(0, 0, 280, 180)}
	tops, feet := []geom.Point{geom.Pt(64, 5), geom.Pt(53, 5)}, []geom.Point{geom.Pt(64, 30), geom.Pt(53, 28)}
	var gems []geom.Point
	for i, top := range tops {
		gems = append(gems, c.placeGem(top, feet[i], slices.Concat(tops, feet), gems))
		if gems[i].X != top.X {
			t.Errorf("the gem of the drop at %v is aside, at %v", top, gems[i])
		}
	}
}
