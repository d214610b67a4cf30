package combat

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/fx"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// loosen has a pane's card fly from its place, which the lantern has yet to empty.
func (s *fight) loosen(e *engine.Event) {
	l, at := s.layOut(), s.panePlace(e.Card.UID)
	s.hand.poses[e.Card.UID] = l.cardAt(s.locate(l, at), 60)
	s.moveCard(e)
	s.fx.Jolt(0.3)
	s.fx.Show(at, fx.Animation{Look: fx.Ripple, Colour: paint.Lilac})
	s.fx.ShowCaption(place{onFighter, engine.Keeper}, fx.Caption{Word: say.Text("Loosened"), Colour: paint.Lilac, Size: 20})
}

func (s *fight) intentNames(uid engine.UID) bool {
	for i := range s.intents {
		for _, panes := range s.intents[i].Panes {
			if slices.ContainsFunc(panes, func(pane engine.Card) bool { return pane.UID == uid }) {
				return true
			}
		}
	}
	return false
}

// drawPaneThreat marks a pane that an intent names.
func (s *fight) drawPaneThreat(f *ui.Frame, uid engine.UID, r geom.Rect) {
	if !s.intentNames(uid) && s.namer(uid) == nil {
		return
	}
	f.Outline(paint.Arch, r.Inset(-1, -1), 3, paint.Lilac.Alpha(0.7+0.3*f.Pulse()))
	sign := geom.Around(geom.Pt(r.X+7, r.Y+max(9, r.H*0.22)), 18, 18)
	f.Dot(sign.Centre(), 10, paint.Lead)
	f.Shape(paint.Sparkle, sign, paint.White, paint.Lilac)
}
