package combat

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// targetArea returns what is tapped to carry out an aim, what is framed to show it, and its name.
func (s *fight) targetArea(l *frameLayout, a *aim) (touch, frame geom.Rect, name string) {
	framed := func(st stand) geom.Rect { return st.figure.Inset(-6, -2).Intersect(st.whole.Inset(2, -4)) }
	if s.selectedAim() == content.AimEnemy {
		st := l.stands[a.command.Target]
		return st.whole, framed(st), s.session.Shown().Fighters[a.command.Target].Enemy.Title
	}
	if s.selectedAim() == content.AimSelf {
		return l.keeper, framed(l.stands[engine.Keeper]), s.session.View.Keeper.Title
	}
	for _, who := range s.seats {
		if s.session.Shown().Fighters[who].HP > 0 {
			frame = frame.Union(framed(l.stands[who]))
		}
	}
	return l.enemies, frame, say.Text("the enemies")
}

// clearOfOthers trims a target to what lies between the oils, and the lantern or the lifted card.
func (s *fight) clearOfOthers(l *frameLayout, touch geom.Rect) geom.Rect {
	if oils := l.oils; !touch.Intersect(oils).Empty() {
		touch.CutTop(oils.Bottom() - touch.Y)
	}
	if over := touch.Intersect(l.housing.Body); !over.Empty() && touch.Y < over.Y {
		touch.H = over.Y - touch.Y
	}
	for _, card := range s.restingPoses(l) {
		touch.H = min(touch.H, card.rect.Y-touch.Y)
	}
	return touch
}

// buildTargets lights up where the selection can be played.
func (s *fight) buildTargets(f *ui.Frame, l *frameLayout, focused *aim) {
	s.buildBarred(f, l)
	// The focus visits the targets as they stand, from the left.
	aims := slices.Clone(s.aims)
	slices.SortFunc(aims, func(a, b aim) int {
		return slices.Index(s.seats, a.command.Target) - slices.Index(s.seats, b.command.Target)
	})
	for i := range aims {
		a := &aims[i]
		touch, frame, name := s.targetArea(l, a)
		issue := s.session.DoesSafely(a.command)
		control := ui.Control{
			ID: ui.ID("target", a.command.Target), Wording: func() string { return s.aimLabel(a, name) }, Rect: s.clearOfOthers(l, touch),
			Command: a.command, Confirms: true, Primary: true, Final: a.final, Tap: issue, Drop: issue,
		}
		if s.selectedAim() == content.AimEnemy {
			control.Tip = func() []ui.Note { return s.aimNotes(a) }
		} else {
			f.Add(ui.Control{ID: "field", Rect: l.enemies, Drop: issue}) // not the lantern, where a card may have been meant for the wick
			f.Add(ui.Control{ID: "near-field", Rect: l.keeper, Drop: issue})
		}
		f.Add(control)
		colour := paint.Gold.Alpha(0.55 + 0.25*f.Pulse())
		if a.command == focused.command {
			colour = paint.Gold
		}
		s.drawBrackets(f, frame, colour)
	}
}

// drawBrackets frames a target. They close in on it, and then breathe.
func (s *fight) drawBrackets(f *ui.Frame, frame geom.Rect, colour paint.Colour) {
	if !f.ReducedMotion {
		reach := 2*f.Pulse() + 14*(1-s.hand.raised)
		frame = frame.Inset(-reach, -reach)
	}
	widget.DrawBrackets(f, frame, colour)
}

// drawTrail draws a dotted arc from a selected card to where it is aimed.
func (s *fight) drawTrail(f *ui.Frame, from, to geom.Point) {
	bend := geom.Pt(geom.Lerp(from.X, to.X, 0.1), min(from.Y, to.Y)-10)
	dots := int(from.Distance(to)/15) + 2
	drift := f.Clock*1.5 - float64(int(f.Clock*1.5))
	if f.ReducedMotion {
		drift = 0
	}
	for i := range dots {
		t := (float64(i) + drift) / float64(dots)
		at := from.Towards(bend, t).Towards(bend.Towards(to, t), t)
		f.Light(geom.Around(at, 16, 16), paint.Amber.Alpha(0.6))
		f.Dot(at, 2.6, paint.Gold)
	}
}
