package ui

import (
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

func TestNoWindowGivesALayoutLessThanItsLeastRoom(t *testing.T) {
	for _, size := range [][2]float64{{0, 0}, {1, 1}, {2000, 10}, {10, 2000}, {50, 30}, {320, 480}} {
		for _, inset := range []float64{0, 40} {
			bounds := geom.R(0, 0, size[0], size[1])
			m := Measure(bounds, geom.R(inset, inset, size[0]-2*inset, size[1]-2*inset))
			upright := m.Form == Portrait && m.Safe.W >= 360 && m.Safe.H >= 600
			level := m.Form != Portrait && m.Safe.W >= 640 && m.Safe.H >= 340
			if !upright && !level || m.Safe.Right() > m.Bounds.Right() || m.Safe.Bottom() > m.Bounds.Bottom() {
				t.Errorf("%v with insets of %v gives %+v", size, inset, m)
			}
		}
	}
}
