// Package vitals draws what stands under a fighter: the bar of its HP, its name and its statuses.
package vitals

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

// A Bar shows a fighter's HP and shield, and what a preview would make of them.
type Bar struct {
	Fighter *engine.Fighter
	// Trailing is the HP that it had a moment ago.
	Trailing     float64
	Outcome      *engine.Outcome
	Estimate     bool
	ShieldBeside bool
}

// NarrowBar is the width below which a bar needs it all for its numbers, and the shield stands over it.
const NarrowBar = 120

func (b Bar) changing() bool {
	return b.Outcome != nil && b.Outcome.HP != tips.Exactly(b.Fighter.HP)
}

// leaving reports whether the fighter would be gone, and not dead.
func (b Bar) leaving() bool {
	return b.Outcome != nil && b.Outcome.Flees && b.Outcome.HP.Max == 0 && b.Outcome.Harm.Max < b.Fighter.HP
}

// reading is the fullest way of writing the HP that fits a width.
func (b Bar) reading(width float64) string {
	now, most := phrase.Number(b.Fighter.HP), phrase.Number(b.Fighter.MaxHP)
	forms := []string{now + " / " + most, now + "/" + most, now}
	if b.leaving() {
		forms = []string{say.Text("leaves")}
	} else if b.changing() {
		arrow, after := "→", phrase.Span(b.Outcome.HP)
		if b.Estimate {
			arrow = "≈"
		}
		forms = []string{now + " " + arrow + " " + after, now + arrow + after, arrow + after, "≤" + phrase.Number(b.Outcome.HP.Max)}
		if after == now && !b.Estimate && b.Outcome.HP.Exact() { // too small a change for the shortened numbers to show
			change := "−" + phrase.Number(b.Fighter.HP-b.Outcome.HP.Max)
			if b.Outcome.HP.Max > b.Fighter.HP {
				change = "+" + phrase.Number(b.Outcome.HP.Max-b.Fighter.HP)
			}
			forms = []string{now + " " + change, change}
		}
	}
	if b.Outcome != nil && b.Outcome.Transforms && b.Outcome.HP.Exact() { // or new HP would read as healing
		forms = append([]string{say.Text("new form: %s", phrase.Number(b.Outcome.HP.Max)), say.Text("new: %s", phrase.Number(b.Outcome.HP.Max))}, forms...)
	}
	return widget.FirstThatFits(theme.Badge, width, forms...)
}

// Draw draws the bar over r.
func (b Bar) Draw(f *ui.Frame, r geom.Rect) {
	f.Fill(r, r.H/2, paint.Lead)
	inner := r.Inset(2.5, 2.5)
	upTo := func(hp float64, top, bottom paint.Colour) {
		filled := inner
		filled.W *= geom.Clamp(hp/float64(b.Fighter.MaxHP), 0, 1)
		if hp > 0 {
			filled.W = max(filled.W, 4)
			f.Gradient(filled, inner.H/2, top, bottom)
		}
	}
	left, rim := b.Fighter.HP, paint.Slate.Alpha(0.8)
	upTo(b.Trailing, paint.Parchment, paint.Gold)
	if b.changing() {
		upTo(float64(max(left, b.Outcome.HP.Max)), theme.HealthRisk.Top, theme.HealthRisk.Bottom)
		left, rim = min(left, b.Outcome.HP.Min), paint.Gold
	} else if b.Fighter.Shield > 0 {
		rim = paint.Sky
	}
	upTo(float64(left), theme.Health.Top, theme.Health.Bottom)
	f.Stroke(r, r.H/2, 1.5, rim)
	if shield := b.drawShield(f, r); b.ShieldBeside && !shield.Empty() {
		r.CutLeft(shield.Right() - r.X + 2)
	}
	f.Leaded(b.reading(r.W-4), theme.Tag, r.Inset(1, 0), paint.White)
}

// drawShield returns where it has drawn the shield, if there is or would be one.
func (b Bar) drawShield(f *ui.Frame, bar geom.Rect) geom.Rect {
	text, top := phrase.Number(b.Fighter.Shield), theme.Shield.Top
	if b.Outcome != nil && b.Outcome.Shield != tips.Exactly(b.Fighter.Shield) {
		text, top = phrase.Span(b.Outcome.Shield), paint.Mint
	} else if b.Fighter.Shield == 0 {
		return geom.Rect{}
	}
	font := theme.Strong.Shrunk(text, 24)
	r := geom.Around(geom.Pt(bar.X+2, bar.Centre().Y), max(30, font.Width(text)+12), 32)
	if b.ShieldBeside {
		r = r.Inset(1, 3).Move(-7, 1).KeptIn(f.Safe)
	} else if bar.W < NarrowBar || r.X < f.Safe.X {
		r.X, r.Y = bar.X-4, r.Y-24
	}
	f.Shape(paint.Buckler, r, top, paint.Sky)
	f.Outline(paint.Buckler, r, 2, paint.Lead)
	f.Text(text, font, r.Move(0, -1), paint.Centre, paint.Lead)
	return r
}
