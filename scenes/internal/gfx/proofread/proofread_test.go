package proofread

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

func kindsOn(page Page) (kinds []Kind) {
	page.Bounds = geom.R(0, 0, 360, 640)
	for _, fault := range page.Faults() {
		kinds = append(kinds, fault.Kind)
	}
	return kinds
}

func TestEachFaultOfTextIsCaught(t *testing.T) {
	const long = "Bonuses add first, then multipliers apply"
	font, line := typeset.Regular.At(16), geom.R(10, 10, 100, 20)
	write := func(c paint.Canvas, s string, r geom.Rect) { c.Text(s, font, r, paint.Left, paint.White) }
	word := func(c paint.Canvas) { write(c, "Lantern", line) }
	for name, c := range map[string]struct {
		draw func(paint.Canvas)
		want []Kind
	}{
		"a word that fits":       {word, nil},
		"a line that can wrap":   {func(c paint.Canvas) { write(c, long, geom.R(0, 0, 100, 60)) }, nil},
		"a line that cannot":     {func(c paint.Canvas) { write(c, long, line) }, []Kind{CutText}},
		"a word broken in two":   {func(c paint.Canvas) { c.Paragraph("Lamplighter", font, geom.R(0, 0, 30, 90), paint.Left, paint.White) }, []Kind{CutText}},
		"a tall paragraph":       {func(c paint.Canvas) { c.Paragraph(long, font, line, paint.Left, paint.White) }, []Kind{SpiltText}},
		"over the screen's edge": {func(c paint.Canvas) { write(c, "Lantern", line.Move(330, 0)) }, []Kind{StrayText}},
		"over a list's side":     {func(c paint.Canvas) { word(c.Clipped(geom.R(30, 0, 200, 200))) }, []Kind{StrayText}},
		"scrolled under a word":  {func(c paint.Canvas) { word(c); word(c.Clipped(geom.R(0, 40, 200, 200))) }, nil},
		"one word on another":    {func(c paint.Canvas) { word(c); write(c, "Deck", line.Move(20, 8)) }, []Kind{TextOverlap}},
		"a tip over a word":      {func(c paint.Canvas) { word(c); c.NewTextLayer(); word(c) }, nil},
		"a sprite over a word": {func(c paint.Canvas) {
			word(c)
			c.Sprite(c.Bake("", 120, 40, word), geom.R(0, 0, 120, 40), 0, paint.White)
		}, []Kind{TextOverlap}},
		"a sprite drawn too tiny": {func(c paint.Canvas) { c.Sprite(c.Bake("", 120, 40, word), geom.R(0, 0, 60, 20), 0, paint.White) }, []Kind{SmallText}},
	} {
		var proof paint.TextLog
		c.draw(proof.Canvas())
		if got := kindsOn(Page{Zoom: 1, Texts: proof.Entries}); !slices.Equal(got, c.want) {
			t.Errorf("%s gives %q, want %q", name, got, c.want)
		}
	}
}

func TestEachFaultOfControlsIsCaught(t *testing.T) {
	at := func(x, side float64, fanned bool) Target {
		return Target{Rect: geom.R(x, 0, side, side), Visible: geom.R(x, 0, side, side), Fanned: fanned}
	}
	for name, c := range map[string]struct {
		zoom    float64
		targets []Target
		want    []Kind
	}{
		"side by side":       {1, []Target{at(0, 44, false), at(44, 44, false)}, nil},
		"too small":          {1, []Target{at(0, 43, false)}, []Kind{SmallControl}},
		"zoomed out":         {0.95, []Target{at(0, 44, false)}, []Kind{SmallControl}},
		"half off the edge":  {1, []Target{at(330, 60, false)}, []Kind{StrayControl}},
		"one on another":     {1, []Target{at(0, 44, false), at(40, 44, false)}, []Kind{ControlsOverlap}},
		"a fan":              {1, []Target{at(0, 90, true), at(50, 90, true)}, nil},
		"a card on a button": {1, []Target{at(0, 90, false), at(50, 90, true)}, []Kind{ControlsOverlap}},
	} {
		if got := kindsOn(Page{Zoom: c.zoom, Targets: c.targets}); !slices.Equal(got, c.want) {
			t.Errorf("%s gives %q, want %q", name, got, c.want)
		}
	}
}
