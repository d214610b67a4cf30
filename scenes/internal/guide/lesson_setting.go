package guide

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A settingLesson leads as far as the sheet that shows a card set, at a kiln or by keeping it.
// Whether to go through with it is left to the player.
type settingLesson struct {
	session *play.Session
	id      prefs.Lesson
	kind    engine.CommandType
	// invitation is said in the room, and price over the sheet.
	invitation func() string
	price      say.Phrase
	// seen is the command of the last sheet, and dark whether its pane would be.
	seen engine.Command
	dark bool
}

// newKilnLesson returns nil if no card can be set.
func newKilnLesson(s *play.Session) lesson {
	if len(s.Pickable(engine.Set)) == 0 {
		return nil
	}
	return &settingLesson{
		session: s, id: prefs.KilnLesson, kind: engine.Set, price: say.Mark("It leaves your deck, and is a pane in every fight. Set it, or Cancel."),
		invitation: func() string {
			if s.View.FreeSets > 0 {
				return say.Text("A kiln can make any card a pane, for free. Choose Set a card to look.")
			}
			return say.Text("Every card has a second face: a pane. Choose Set a card to look.")
		},
	}
}

// newKeepLesson returns nil if no card can be kept.
func newKeepLesson(s *play.Session) lesson {
	reward := s.View.Reward
	if reward == nil || len(reward.Lit) == 0 || !slices.ContainsFunc(s.Run().Legal(nil), func(c engine.Command) bool { return c.Type == engine.Keep && c.Card == 0 }) {
		return nil
	}
	return &settingLesson{
		session: s, id: prefs.KeepLesson, kind: engine.Keep, price: say.Mark("It leaves your deck, and you take no new card. Keep it, or Cancel."),
		invitation: func() string {
			return say.Text("You can keep %s as a pane for good. Choose it to look.", reward.Lit[0].Title())
		},
	}
}

func (l *settingLesson) bookmark() prefs.Bookmark { return prefs.Bookmark{Lesson: l.id} }

func (l *settingLesson) applied([]engine.Event) bool { return l.seen.Type != 0 }

func (l *settingLesson) prompt() (callout, bool) {
	stack, seen := l.session.Host.Stack(), l.seen.Type != 0
	if !stack.Covered() {
		return callout{text: l.invitation(), points: starting(engine.Command{Type: l.kind})}, seen
	}
	overlay, ok := stack.Overlay().(play.Offerer)
	if !ok {
		return callout{}, seen
	}
	switch c, confirms := overlay.Offers(); {
	case c.Type != l.kind:
		return callout{}, seen
	case confirms:
		return l.sheetPrompt(c), false
	case c.Swap != 0:
		return callout{text: say.Text("Your lantern is full. Choose the pane to send back to your deck."), points: starting(c)}, seen
	default:
		return callout{text: say.Text("The gold line is the pane. Choose any card to see the result first."), points: starting(c)}, seen
	}
}

func (l *settingLesson) sheetPrompt(c engine.Command) callout {
	if c != l.seen {
		l.seen, l.dark = c, wouldBeDark(l.session.Run(), c)
	}
	if l.dark {
		return callout{text: say.Text("This pane would be dark, and do nothing. Press Cancel."), points: withID(ui.CancelID)}
	}
	return callout{text: l.price.Text(), points: confirming(c)}
}
