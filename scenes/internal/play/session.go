// Package play is a run on show: its [Session], and the parts that all rooms share, such as the
// top bar, lists of cards and the sheets that confirm.
package play

import (
	"errors"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/review"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// A Session is a run on show: what all its screens share. They read its fields, and change the run only through it.
type Session struct {
	tips.Explainer
	Host Host
	Game Game
	// View is the run as it is, and Player has it as it is shown.
	View   *engine.View
	Player *playback.Player
	// Phase is the one that is shown. It lags only while a fight's end plays.
	Phase engine.Phase
	// Room is the screen of that phase.
	Room screen.Screen
	// Log has the events since the room was entered.
	Log []engine.Event
	// Flares is how brightly each pane is lit.
	Flares map[engine.UID]float64
	// Watch is nil unless the run is a replay.
	Watch *Watch
	// DuskAtStart is the highest Dusk that was open to the keeper before this run could end.
	DuskAtStart int

	// played is nil for a replay or a sandbox.
	played *record.Session
	// turning is set while the animation leads up to a new turn or a pick.
	turning bool
	// choice is the page for a choice that is not made in the hand. It is put aside while the player looks at the fight.
	choice      screen.Screen
	choiceAside bool
	changes     cardChanges
	sounds      sounds
	dark        darkPanes
	lanternMemo lanternMemo
}

// A Watch is a recorded run that is being replayed. As a [Game] it refuses every command, and is never saved.
type Watch struct {
	*record.Session
	Speed prefs.Speed
	// Mistake is set while the replay waits before one, for the guide to show the better move.
	Mistake *review.Mistake
}

// Apply refuses a command.
func (*Watch) Apply(engine.Command) ([]engine.Event, error) {
	return nil, errors.New("a replay cannot be changed")
}

// A Game is a run and its content: a [record.Session], a [Watch], a [Sandbox] or the workshop's own sandbox.
type Game interface {
	Run() *engine.Run
	Library() *content.Library
	Setup() engine.Setup
	Apply(engine.Command) ([]engine.Event, error)
}

// NewSession readies a game for show, whose room so far has the given log. [Session.Start] shows it.
func NewSession(host Host, game Game, log []engine.Event) *Session {
	view := game.Run().View()
	s := &Session{
		Explainer: tips.Explainer{Lib: game.Library()}, Host: host, Game: game, View: view, Player: playback.New(&view.Board), Log: log,
		Flares: map[engine.UID]float64{},
	}
	switch game := game.(type) {
	case *Watch:
		s.Watch = game
	case *record.Session:
		s.played = game
	}
	if _, recorded := s.Record(); recorded {
		s.DuskAtStart = host.Profile().History.Unlocked(view.Keeper.ID)
	}
	s.Marks, s.Kind = &s.Player.Board.Marks, view.Kind
	s.Records = func() *engine.Records { return engine.PaneRecords(s.Log) }
	s.choice = s.choicePage()
	return s
}

// Start shows the room that the run is in.
func (s *Session) Start() { s.enter(s.Run().Phase()) }

// Reword makes the view again, after a change of language.
func (s *Session) Reword() {
	s.View = s.Run().View()
	s.choice = s.choicePage()
}

// Record returns the record of the run, played or watched. A sandbox has none.
func (s *Session) Record() (*record.Session, bool) {
	if s.Watch != nil {
		return s.Watch.Session, true
	}
	return s.played, s.played != nil
}

// Speed is how fast the animations play.
func (s *Session) Speed() prefs.Speed {
	if s.Watch != nil {
		return s.Watch.Speed
	}
	return s.Host.Settings().Speed
}

// Instant reports whether they are skipped.
func (s *Session) Instant() bool { return s.Speed() == prefs.Instant }

// InBossFight reports whether a boss's fight is being shown.
func (s *Session) InBossFight() bool {
	return s.Phase == engine.InCombat && s.View.Room == content.BossRoom
}

// Run returns the run as it is.
func (s *Session) Run() *engine.Run { return s.Game.Run() }

// Shown returns the board as far as the animation has come.
func (s *Session) Shown() *engine.Board { return &s.Player.Board }

// Allows reports whether the engine would take a command.
func (s *Session) Allows(c engine.Command) bool { return s.Run().Check(c) == engine.Allowed }

// Issue is the one way that a screen changes the run. It closes every overlay.
func (s *Session) Issue(c engine.Command) {
	s.Host.Stack().CloseAll()
	s.issueInPlace(c)
}

func (s *Session) issueInPlace(c engine.Command) {
	s.Skip()
	events, err := s.Game.Apply(c)
	if err != nil {
		s.Host.Toasts().Warn(phrase.Sentence(whyRefused(err)))
		return
	}
	s.Present(events)
}

// Does returns a control's action for a command.
func (s *Session) Does(c engine.Command) func() { return func() { s.Issue(c) } }

func whyRefused(err error) string {
	if reason, ok := errors.AsType[engine.Reason](err); ok {
		return reason.Label()
	}
	return err.Error()
}

// MayHint reports whether a hint can be asked for.
func (s *Session) MayHint() bool { return s.IsCurrent() && !s.Run().Phase().Over() }

// Mark adds marks to the run being played, and saves them.
func (s *Session) Mark(marks record.Marks) {
	if s.played != nil {
		s.played.Mark(marks)
		s.save()
	}
}

// IsCurrent reports whether the run is the player's own, and not a replay or a sandbox.
func (s *Session) IsCurrent() bool { return s.played != nil && s.played == s.Host.Profile().Current() }

func (s *Session) save() {
	if s.IsCurrent() {
		s.Host.Profile().Save()
	}
}

// PlayView returns what a card in hand would do now, or nil.
func (s *Session) PlayView(uid engine.UID) *engine.PlayView {
	if i := slices.IndexFunc(s.View.Plays, func(p engine.PlayView) bool { return p.Card == uid }); i >= 0 {
		return &s.View.Plays[i]
	}
	return nil
}

// HasLit reports whether a card has been lit in this run. For a replay or a sandbox, it knows only of this room.
func (s *Session) HasLit() bool {
	if s.played != nil {
		return slices.ContainsFunc(s.played.Commands(), func(c engine.Command) bool { return c.Type == engine.Light })
	}
	return slices.ContainsFunc(s.Log, func(e engine.Event) bool { return e.Kind == engine.PaneLit })
}
