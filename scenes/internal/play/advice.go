package play

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/advice"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// Advise puts a command that the run allows into words, for a hint.
func (s *Session) Advise(c engine.Command) string {
	if c.Type == engine.Travel {
		return say.Text("go to the ringed %s", wording.Room(s.View.Map[c.Item-1].Room))
	}
	return advice.Words(s.View, c)
}

// A Pointer picks the controls that advice points at.
type Pointer func(*ui.Control) bool

// PointTo picks the controls that start a command, and the fighter that it is aimed at.
func (s *Session) PointTo(c engine.Command) Pointer {
	fighter := ""
	if room, ok := s.Room.(Selector); ok && (c.Target != engine.Keeper || s.playedOnKeeper(c)) {
		fighter = room.FighterID(c.Target)
	}
	return func(control *ui.Control) bool {
		return control.LeadsTo(c) && !control.Confirms || fighter != "" && control.ID == fighter
	}
}

func (s *Session) playedOnKeeper(c engine.Command) bool {
	return c.Type == engine.Play && slices.ContainsFunc(s.View.Piles.Hand, func(held engine.Card) bool {
		return held.UID == c.Card && held.Faces().Play.Target == content.AimSelf
	})
}
