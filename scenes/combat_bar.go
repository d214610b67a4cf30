package scenes

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A healthBar shows a fighter's HP and shield, and what a preview would make of them.
type healthBar struct {
	fighter  *engine.Fighter
	trailing float64
	outcome  *engine.Outcome
	estimate bool
}

// narrowBar is the width below which a bar needs it all for its numbers, and the shield stands over it.
const narrowBar = 120

func exactly(n int64) engine.Range { return engine.Range{Min: n, Max: n} }

func (b healthBar) changing() bool { return b.outcome != nil && b.outcome.HP != exactly(b.fighter.HP) }

// reading is the fullest way of writing the HP that fits a width.
func (b healthBar) reading(width float64) string {
	now, most := number(b.fighter.HP), number(b.fighter.MaxHP)
	forms := []string{now + " / " + most, now + "/" + most, now}
	if b.changing() {
		arrow, after := "→", span(b.outcome.HP)
		if b.estimate {
			arrow = "≈"
		}
		forms = []string{now + " " + arrow + " " + after, now + arrow + after, arrow + after, "≤" + number(b.outcome.HP.Max)}
	}
	return firstThatFits(typeset.Bold.At(typeset.Smallest), width, forms...)
}

// firstThatFits returns the first text that fits a width, or else the last.
func firstThatFits(font typeset.Font, width float64, texts ...string) string {
	for _, text := range texts {
		if font.Width(text) <= width {
			return text
		}
	}
	return texts[len(texts)-1]
}

func (b healthBar) draw(f *ui.Frame, r geom.Rect) {
	f.Fill(r, r.H/2, paint.Lead)
	inner := r.Inset(2.5, 2.5)
	upTo := func(hp float64, top, bottom paint.Colour) {
		filled := inner
		if filled.W *= geom.Clamp(hp/float64(b.fighter.MaxHP), 0, 1); hp > 0 {
			filled.W = max(filled.W, 4)
			f.Gradient(filled, inner.H/2, top, bottom)
		}
	}
	left, rim := b.fighter.HP, paint.Slate.Alpha(0.8)
	upTo(b.trailing, paint.Parchment, paint.Gold)
	if b.changing() {
		upTo(float64(max(left, b.outcome.HP.Max)), paint.RGB(0xe09a2c), paint.RGB(0x9c5c14))
		left, rim = min(left, b.outcome.HP.Min), paint.Gold
	} else if b.fighter.Shield > 0 {
		rim = paint.Sky
	}
	upTo(float64(left), paint.RGB(0xe8455a), paint.RGB(0xa81f3a))
	f.Stroke(r, r.H/2, 1.5, rim)
	f.Leaded(b.reading(r.W-4), typeset.Bold.At(14), r.Inset(1, 0), paint.White)
	b.drawShield(f, r)
}

func (b healthBar) drawShield(f *ui.Frame, bar geom.Rect) {
	text, top := number(b.fighter.Shield), paint.RGB(0xd6efff)
	if b.outcome != nil && b.outcome.Shield != exactly(b.fighter.Shield) {
		text, top = span(b.outcome.Shield), paint.Mint
	} else if b.fighter.Shield == 0 {
		return
	}
	font := typeset.Bold.At(16).Shrunk(text, 24)
	r := geom.Around(geom.Pt(bar.X+2, bar.Centre().Y), max(30, font.Width(text)+12), 32)
	if bar.W < narrowBar || r.X < f.Safe.X {
		r.X, r.Y = bar.X-4, r.Y-24
	}
	f.Shape(paint.Buckler, r, top, paint.Sky)
	f.Outline(paint.Buckler, r, 2, paint.Lead)
	f.Text(text, font, r.Move(0, -1), paint.Centre, paint.Lead)
}
