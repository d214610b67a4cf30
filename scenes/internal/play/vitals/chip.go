package vitals

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A Chip is a status or a token on a fighter: its icon, with Text beside it or, where they are crowded, a Count on it.
type Chip struct {
	Icon        paint.Art
	Text, Count string
	Colour      paint.Colour
	// Wait is what is left of a status's delay.
	Wait int64
}

// StatusChip returns the chip of a status, less its icon.
func StatusChip(stack engine.Stack) Chip {
	c := Chip{Text: phrase.Number(stack.Count), Count: phrase.Number(stack.Count), Colour: paint.Parchment, Wait: stack.Wait}
	switch {
	case stack.Wait == 0:
	case stack.Def.Passive.Stacking == content.StackReplace: // its stacks say nothing
		c.Text, c.Count = say.Text("in %d", stack.Wait), ""
	default:
		c.Text = say.Text("%s in %d", phrase.Number(stack.Count), stack.Wait)
	}
	if stack.Wait == 1 {
		c.Colour = paint.Gold
	}
	return c
}

// Width is the room that the chip takes with its text.
func (c Chip) Width() float64 { return 25 + theme.Tag.Width(c.Text) }

// Draw draws the chip from the left of r. Glow runs from 0 to 1.
func (c Chip) Draw(f *ui.Frame, r geom.Rect, crowded bool, glow float64) {
	icon := geom.R(r.X+1, r.Y+1, 20, 20)
	if glow > 0 {
		fx.Shine(f.Canvas, icon.Inset(-22, -22), paint.Gold, glow)
	}
	f.Motif(c.Icon, icon, paint.Grey(1+glow))
	if !crowded {
		r.CutLeft(22)
		f.Text(c.Text, theme.Tag, r, paint.Left, c.Colour)
		return
	}
	font := theme.Badge
	count := r.CutBottom(13)
	f.Leaded(c.Count, font, count.CutRight(font.Width(c.Count)+2), c.Colour)
	for pip := range min(c.Wait, 4) { // the countdown
		at := geom.Pt(icon.X+2+5*float64(pip), icon.Y+2)
		f.Dot(at, 3, paint.Lead)
		f.Dot(at, 2, paint.Gold)
	}
}
