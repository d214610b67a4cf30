package scenery

import (
	"fmt"
	"strings"
	"sync"

	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

const plainFolder = "plain/"

// recolour returns one of the plain pictures, which are drawn in greys, in the palette's colours.
func (p Palette) recolour(name string) paint.Art {
	var pairs []string
	for grey, c := range map[string]paint.Colour{
		"#060606": p.Shadow, "#101010": p.Shadow.Mix(p.Stone, 0.6), "#1a1a1a": p.Stone, "#282828": p.Stone.Mix(p.Haze, 0.22),
		"#404040": p.Stone.Mix(p.Haze, 0.6), "#606060": p.Haze, "#909090": p.Glass, "#c8c8c8": p.Glass.Mix(paint.White, 0.45), "#e0e0e0": p.Glow,
	} {
		pairs = append(pairs, grey, fmt.Sprintf("#%02x%02x%02x", int(c.R*255), int(c.G*255), int(c.B*255)))
	}
	return paint.Art(strings.NewReplacer(pairs...).Replace(string(paint.Scenery(name))))
}

var stars sync.Map // Palette → paint.Art

// Star returns the plain emblem in the palette's colours.
func (p Palette) Star() paint.Art {
	star, ok := stars.Load(p)
	if !ok {
		star, _ = stars.LoadOrStore(p, p.recolour(plainFolder+"emblem"))
	}
	art, _ := star.(paint.Art)
	return art
}

// furnish makes the set a plain hall, and lights it unless it has lights of its own.
func (set *Set) furnish() {
	const bay = 0.62
	set.Props = []prop{
		{Art: "plain/bay", Spot: spot{Every: bay, Size: 1.08}},
		{Art: "plain/window", Spot: spot{Every: bay, Y: 0.26, Size: 0.53}, Glass: 0.42, Halo: set.Palette.Haze},
		{Art: "plain/pillar", Spot: spot{X: bay / 2, Every: bay, Y: -0.05, Size: 1.14}},
	}
	if set.Flames == nil {
		set.Flames = []spot{{X: bay / 2, Every: bay, Y: 0.53, Size: 0.34}}
	}
	if set.Shafts == nil {
		for _, x := range [...]float64{-2 * bay, -bay, 0, bay} {
			set.Shafts = append(set.Shafts, shaft{X: x, Y: 0.6, Lean: 0.45, Width: 0.2, Colour: set.Palette.Glass})
		}
	}
}
