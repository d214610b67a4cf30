package combat

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A healthBar shows a fighter's HP and shield, and what a preview would make of them.
type healthBar struct {
	fighter      *engine.Fighter
	trailing     float64
	outcome      *engine.Outcome
	estimate     bool
	shieldBeside bool
}

// narrowBar is the width below which a bar needs it all for its numbers, and the shield stands over it.
const narrowBar = 120

func (b healthBar) changing() bool {
	return b.outcome != nil && b.outcome.HP != tips.Exactly(b.fighter.HP)
}

// leaving reports whether the fighter would be gone, and not dead.
func (b healthBar) leaving() bool {
	return b.outcome != nil && b.outcome.Flees && b.outcome.HP.Max == 0 && b.outcome.Harm.Max < b.fighter.HP
}

// reading is the fullest way of writing the HP that fits a width.
func (b healthBar) reading(width float64) string {
	now, most := phrase.Number(b.fighter.HP), phrase.Number(b.fighter.MaxHP)
	forms := []string{now + " / " + most, now + "/" + most, now}
	if b.leaving() {
		forms = []string{say.Text("leaves")}
	} else if b.changing() {
		arrow, after := "→", phrase.Span(b.outcome.HP)
		if b.estimate {
			arrow = "≈"
		}
		forms = []string{now + " " + arrow + " " + after, now + arrow + after, arrow + after, "≤" + phrase.Number(b.outcome.HP.Max)}
		if after == now && !b.estimate && b.outcome.HP.Exact() { // too small a change for the shortened numbers to show
			change := "−" + phrase.Number(b.fighter.HP-b.outcome.HP.Max)
			if b.outcome.HP.Max > b.fighter.HP {
				change = "+" + phrase.Number(b.outcome.HP.Max-b.fighter.HP)
			}
			forms = []string{now + " " + change, change}
		}
	}
	if b.outcome != nil && b.outcome.Transforms && b.outcome.HP.Exact() { // or new HP would read as healing
		forms = append([]string{say.Text("new form: %s", phrase.Number(b.outcome.HP.Max)), say.Text("new: %s", phrase.Number(b.outcome.HP.Max))}, forms...)
	}
	return widget.FirstThatFits(theme.Badge, width, forms...)
}

func (b healthBar) draw(f *ui.Frame, r geom.Rect) {
	f.Fill(r, r.H/2, paint.Lead)
	inner := r.Inset(2.5, 2.5)
	upTo := func(hp float64, top, bottom paint.Colour) {
		filled := inner
		filled.W *= geom.Clamp(hp/float64(b.fighter.MaxHP), 0, 1)
		if hp > 0 {
			filled.W = max(filled.W, 4)
			f.Gradient(filled, inner.H/2, top, bottom)
		}
	}
	left, rim := b.fighter.HP, paint.Slate.Alpha(0.8)
	upTo(b.trailing, paint.Parchment, paint.Gold)
	if b.changing() {
		upTo(float64(max(left, b.outcome.HP.Max)), theme.HealthRisk.Top, theme.HealthRisk.Bottom)
		left, rim = min(left, b.outcome.HP.Min), paint.Gold
	} else if b.fighter.Shield > 0 {
		rim = paint.Sky
	}
	upTo(float64(left), theme.Health.Top, theme.Health.Bottom)
	f.Stroke(r, r.H/2, 1.5, rim)
	if shield := b.drawShield(f, r); b.shieldBeside && !shield.Empty() {
		r.CutLeft(shield.Right() - r.X + 2)
	}
	f.Leaded(b.reading(r.W-4), theme.Tag, r.Inset(1, 0), paint.White)
}

// drawShield returns where it has drawn the shield, if there is or would be one.
func (b healthBar) drawShield(f *ui.Frame, bar geom.Rect) geom.Rect {
	text, top := phrase.Number(b.fighter.Shield), theme.Shield.Top
	if b.outcome != nil && b.outcome.Shield != tips.Exactly(b.fighter.Shield) {
		text, top = phrase.Span(b.outcome.Shield), paint.Mint
	} else if b.fighter.Shield == 0 {
		return geom.Rect{}
	}
	font := theme.Strong.Shrunk(text, 24)
	r := geom.Around(geom.Pt(bar.X+2, bar.Centre().Y), max(30, font.Width(text)+12), 32)
	if b.shieldBeside {
		r = r.Inset(1, 3).Move(-7, 1).KeptIn(f.Safe)
	} else if bar.W < narrowBar || r.X < f.Safe.X {
		r.X, r.Y = bar.X-4, r.Y-24
	}
	f.Shape(paint.Buckler, r, top, paint.Sky)
	f.Outline(paint.Buckler, r, 2, paint.Lead)
	f.Text(text, font, r.Move(0, -1), paint.Centre, paint.Lead)
	return r
}
