// Package scenery draws the rooms. Each act has a [Set], which is data: a
// palette, and props whose places are scaled to fit any screen.
package scenery

import (
	"io/fs"
	"slices"
	"sync"

	"github.com/goccy/go-yaml"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// A Palette is the colours of one act, from darkest to brightest.
type Palette struct {
	// Shadow is the deepest dark, Stone a wall in the gloom, and Haze the lit air.
	Shadow, Stone, Haze paint.Colour
	// Glass is the light of the windows, and Glow that of candles, gilt or the moon.
	Glass, Glow paint.Colour
}

// A Set is the scenery of one act. Its lengths are in heights of the wall, from
// the middle of the horizon, and y grows upwards.
type Set struct {
	// Name is the id of a built-in set's act. It names the pictures that are baked of the set.
	Name    string `yaml:"act"`
	Palette Palette
	// Plan is the art under the map, and Emblem that on the act's title card.
	Plan, Emblem string
	Floor        floor
	// Wind carries the dust sideways, and Storm adds distant lightning.
	Wind   float64
	Storm  bool
	Props  []prop // from back to front
	Flames []spot
	Shafts []shaft

	own map[string]paint.Art // the art of a pack's set
}

// Art returns the plan, the emblem or a prop's art, by its name.
func (set *Set) Art(name string) paint.Art {
	if art, ok := set.own[name]; ok {
		return art
	}
	return paint.Scenery(name)
}

type floor struct {
	// Tile is the width of a tile at the wall, and Length its length in widths.
	Tile, Length float64
	// Chequer is how much lighter alternate tiles are, and Polish how much of the wall they mirror.
	Chequer, Polish float64
}

// A spot is a square, and its copies along the wall.
type spot struct {
	X, Y, Size float64
	// Every repeats it outwards.
	Every float64
	// Single leaves out its mirror image.
	Single bool
	// Edge measures X inwards from the side of the screen.
	Edge bool
}

// A prop is a motif whose foot is at Y.
type prop struct {
	Spot spot `yaml:",inline"`
	Art  string
	// Glass, if set, gives it the glass pass, at this brightness.
	Glass float64
	Halo  paint.Colour
	// Sway swings it from its top, in radians. Spin turns it, in radians a second.
	Sway, Spin float64
}

func (p prop) moves() bool { return p.Sway != 0 || p.Spin != 0 }

// A shaft is light that falls from X, Y to the floor, Lean to the right.
type shaft struct {
	X, Y, Lean, Width float64
	Colour            paint.Colour
}

type catalogue struct {
	Title *Set
	Acts  []*Set
	// Optional has the sets of optional acts, which no other act borrows.
	Optional []*Set
}

var sets = sync.OnceValue(func() (sets catalogue) {
	data, err := fs.ReadFile(assets.Scenery(), "sets.yaml")
	if err == nil {
		err = yaml.UnmarshalWithOptions(data, &sets, yaml.Strict())
	}
	if err != nil {
		panic(err) // scenery is compiled in, and a test loads it
	}
	return sets
})

// For returns the built-in set of the act with that id. An act that has none borrows one
// by its number, counted from 1, so that each act of an added pack differs from the last.
func For(act string, number int64) *Set {
	for _, set := range slices.Concat(sets().Acts, sets().Optional) {
		if set.Name == act {
			return set
		}
	}
	return sets().Acts[(max(number, 1)-1)%int64(len(sets().Acts))]
}

// Title returns the set of the title, which leaves the middle of its wall bare for the rose.
func Title() *Set { return sets().Title }
