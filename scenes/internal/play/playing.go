package play

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
)

// Present saves the run, and only then starts to show how it changed.
func (s *Session) Present(events []engine.Event) {
	s.save()
	before := s.View
	s.View = s.Run().View()
	s.choice, s.choiceAside = s.choicePage(), false
	fighting := s.Run().Phase() == engine.InCombat
	s.turning = fighting && s.View.Turn != before.Turn || asksAnew(before.Choice, s.View.Choice)
	if !fighting {
		s.guard()
	}
	s.Log = record.ExtendRoomLog(s.Log, events)
	s.Host.Applied(events)
	if room, ok := s.Room.(EventWatcher); ok {
		room.Applied(events)
	}
	s.Player.Add(events)
	s.advance()
}

// Tick lets a sixtieth of a second pass.
func (s *Session) Tick() {
	s.advance()
	for uid := range s.Flares {
		s.Flares[uid] -= 1.0 / 45
		if s.Flares[uid] <= 0 {
			delete(s.Flares, uid)
		}
	}
	if !s.showsCardChanges() {
		s.changes.list = nil
	}
	if room, ok := s.Room.(Animator); ok {
		room.Animate()
	}
}

func (s *Session) advance() {
	s.Player.Tick(s.Speed(), s.showEvent)
	s.showPhase()
}

// Skip finishes the animation.
func (s *Session) Skip() {
	s.Player.Skip(s.showEvent)
	s.showPhase()
}

// showPhase shows the screen for the run's phase, unless a fight is still being shown.
func (s *Session) showPhase() {
	phase := s.Run().Phase()
	fighting := s.Phase == engine.InCombat || phase == engine.InCombat
	if phase != s.Phase && (!fighting || !s.Player.Busy()) {
		s.enter(phase)
	}
	if s.turning {
		s.guard()
		s.turning = s.Player.Busy()
	}
}

// guard keeps input that was meant for what went before from doing anything final. A replay takes none.
func (s *Session) guard() {
	if s.Watch == nil {
		s.Host.Controller().Guard()
	}
}

func (s *Session) showEvent(e *engine.Event) {
	s.Host.Sound(s.sounds.of(e, s.Lib))
	if e.Kind == engine.FightStarted {
		s.enter(engine.InCombat)
	}
	if e.Kind == engine.FightWon || e.Kind == engine.PageTurned && s.Phase == engine.AtEvent {
		s.enter(s.Run().Phase())
	}
	if e.Kind == engine.Triggered {
		s.Flare(e.Source, 1)
	}
	if e.Ledger != nil {
		s.FlareLines(e.Ledger.Lines, 0.8)
	}
	if room, ok := s.Room.(Animator); ok {
		room.ShowEvent(e)
	} else if worthAToast(e) || e.Kind == engine.OilGained && s.Phase == engine.AtEvent {
		s.beginCardChange(e)
		s.Host.Toasts().Tell(e.String())
	}
}

// Flare lights a source, if it is a pane.
func (s *Session) Flare(source engine.Source, brightness float64) {
	if source.Kind == engine.FromPane {
		s.Flares[source.UID] = max(s.Flares[source.UID], brightness)
	}
}

// FlareLines lights the panes that have a say in a number.
func (s *Session) FlareLines(lines []engine.Entry, brightness float64) {
	for _, line := range lines {
		if !line.Lost {
			s.Flare(line.Source, brightness)
		}
	}
}

// toasted are the changes between fights that no screen shows by itself.
var toasted = []engine.EventKind{
	engine.Healed, engine.HPLost, engine.MaxHPGained, engine.MaxHPLost, engine.LossCancelled, engine.SlotGained,
	engine.CardGained, engine.CardRemoved, engine.CardTempered, engine.PaneSet, engine.PaneKept, engine.PaneUnset, engine.OilLeft, engine.CardChanged,
}

func worthAToast(e *engine.Event) bool {
	return slices.Contains(toasted, e.Kind) || e.Source.Kind == engine.FromEvent && (e.Kind == engine.GoldChanged || e.Kind == engine.Counted)
}

func (s *Session) enter(phase engine.Phase) {
	s.Phase = phase
	s.guard()
	if phase == engine.InCombat {
		s.Host.Toasts().ClearNews()
	}
	s.Room = s.Host.ShowRoom(s)
}
