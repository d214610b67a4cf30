package ui

import (
	"strings"
	"testing"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// contrast is WCAG 2's ratio.
func contrast(a, b paint.Colour) float64 {
	x, y := a.Luminance()+0.05, b.Luminance()+0.05
	return max(x/y, y/x)
}

func TestHighContrastTextHasSevenToOne(t *testing.T) {
	// WCAG's own figures: black on white, and the lightest grey that passes on white.
	if most, grey := contrast(paint.White, paint.Grey(0)), contrast(paint.White, paint.RGB(0x595959)); most < 20.99 || most > 21.01 || grey < 7 || grey > 7.01 {
		t.Fatalf("the ratios are %v and %v, want 21 and 7", most, grey)
	}
	want := func(ink paint.Colour, grounds ...paint.Colour) {
		t.Helper()
		for _, ground := range grounds {
			if ratio := contrast(ink.HighContrast(), ground); ratio < 7 {
				t.Errorf("%v on %v has %.1f:1", ink, ground, ratio)
			}
		}
	}
	brightestBackdrop := paint.White.Mix(paint.Night, backdropDimming)
	for _, ink := range []paint.Colour{
		paint.White, paint.Slate, paint.Mist, paint.Parchment, paint.Brass, paint.Sepia, paint.Gold, paint.Amber, paint.Flame,
		paint.Ruby, paint.Rose, paint.Sky, paint.Cobalt, paint.Mint, paint.Emerald, paint.Lilac, paint.Gloam,
	} {
		want(ink, paint.Night, paint.Lead, paint.Ink, paint.Plum, brightestBackdrop)
	}
	for _, ink := range []paint.Colour{paint.Night, paint.Lead, paint.Ink, paint.Plum, paint.Wine} {
		want(ink, paint.Parchment, paint.Gold, paint.Amber, paint.Sky, paint.Mint, paint.Mist)
	}
	studio := paint.NewRenderer()
	studio.HighContrast = true
	canvas := studio.Begin(ebiten.NewImage(1, 1), 1)
	for _, ink := range []paint.Colour{paint.Sepia, paint.Ruby, paint.Emerald} {
		want(canvas.OnPaper(ink), paint.Parchment, paint.Mist)
	}
	for look, colours := range glazings {
		want(colours.ink, starkGlass[look])
		want(colours.faint, starkGlass[look])
	}
}

// written returns the one thing that a screen writes at a text size.
func written(t *testing.T, percent int, screen func(*Frame)) paint.TextEntry {
	t.Helper()
	var proof paint.TextLog
	screen(&Frame{Canvas: proof.Canvas(), Metrics: Metrics{Comfort: Comfort{TextSize: percent}}, ctl: NewController()})
	if len(proof.Entries) != 1 {
		t.Fatalf("it wrote %+v", proof.Entries)
	}
	return proof.Entries[0]
}

func TestTextGrowsAsFarAsItsBoxAllows(t *testing.T) {
	const text = "Deal 4 damage to every enemy."
	font := typeset.Regular.At(16)
	for name, write := range map[string]func(*Frame, geom.Rect){
		"a line":      func(f *Frame, r geom.Rect) { f.Text(text, font, r, paint.Left, paint.White) },
		"a paragraph": func(f *Frame, r geom.Rect) { f.Paragraph(text, font, r, paint.Left, paint.White) },
		"measured":    func(f *Frame, r geom.Rect) { f.Paragraph(text, f.Large(font), r, paint.Left, paint.White) },
	} {
		for percent, size := range map[int]float64{100: 16, 125: 20, 150: 24} {
			if got := written(t, percent, func(f *Frame) { write(f, geom.R(0, 0, 600, 100)) }); got.Font.Size != size {
				t.Errorf("%s with room at %d%% has size %v, want %v", name, percent, got.Font.Size, size)
			}
		}
		box := geom.R(0, 0, font.Width(text)*1.2, 24)
		if got := written(t, 150, func(f *Frame) { write(f, box) }); got.Cut || got.Font.Size <= 16 || got.Ink.W > box.W || got.Ink.H > box.H {
			t.Errorf("%s in a tight box is set as %+v", name, got)
		}
	}
}

func TestRestingTheFocusOnACardShowsItsTextAtFullSize(t *testing.T) {
	const label = "Spark, cost 1. Deal 4 damage."
	bounds := geom.R(0, 0, 360, 640)
	m, c := Measure(bounds, bounds), NewController()
	m.TextSize = 150
	screen := func(f *Frame) {
		f.Add(Control{ID: "card", Label: label, Rect: geom.R(0, 500, 70, 100), Tap: func() {}})
	}
	c.Layout(m, screen)
	c.Press(Next)
	for range hoverDelay {
		c.Tick()
	}
	var proof paint.TextLog
	c.Draw(proof.Canvas(), m, screen)
	if w := proof.Entries; len(w) != 1 || !strings.Contains(w[0].Text, label) || w[0].Font.Size != 21 || w[0].Ink.X < 0 || w[0].Ink.Right() > bounds.W {
		t.Errorf("the screen says %+v", w)
	}
}
