package guide

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/screen"
)

// A kilnLesson leads as far as the sheet that shows a card set. Whether to spend
// the kiln on it is left to the player.
type kilnLesson struct {
	stack *screen.Stack
	seen  bool
}

func (*kilnLesson) id() prefs.Lesson       { return prefs.KilnLesson }
func (*kilnLesson) applied([]engine.Event) {}

func (l *kilnLesson) prompt() (callout, bool) {
	if !l.stack.Covered() {
		text := say.Text("Every card has a second face: a pane. Choose Set a card to look.")
		return callout{text: text, points: starting(engine.Command{Type: engine.Set})}, l.seen
	}
	overlay, ok := l.stack.Overlay().(play.Offerer)
	if !ok {
		return callout{}, l.seen
	}
	switch c, confirms := overlay.Offers(); {
	case c.Type != engine.Set:
		return callout{}, l.seen
	case confirms:
		l.seen = true
		return callout{text: say.Text("It leaves your deck, and its pane is always on. Set it, or Cancel."), points: confirming(c)}, false
	case c.Swap != 0:
		return callout{text: say.Text("Your lantern is full. Choose the pane to send back to your deck."), points: starting(c)}, l.seen
	default:
		return callout{text: say.Text("The gold line is the pane. Choose any card to see the result first."), points: starting(c)}, l.seen
	}
}
