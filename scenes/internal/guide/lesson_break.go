package guide

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
)

// A breakLesson shows one break that would help, and its price. Any command ends it, and so does Cancel.
type breakLesson struct {
	session *play.Session
	fight   play.Selector
	helpfulBreak
	looked bool // the pane has been selected
}

func (*breakLesson) bookmark() prefs.Bookmark    { return prefs.Bookmark{Lesson: prefs.BreakLesson} }
func (*breakLesson) applied([]engine.Event) bool { return true }

func (l *breakLesson) prompt() (callout, bool) {
	if !awaitsMove(l.session) {
		return callout{}, false
	}
	selected := l.fight.Selection()
	if selected.Card.UID != l.command.Card {
		if selected.Any() {
			return callout{}, l.looked
		}
		return callout{text: l.invitation(), points: starting(l.command)}, l.looked
	}
	l.looked = true
	says := callout{text: say.Text("Break plays its card free. The pane is lost: the card rejoins your deck."), points: nextTap(l.command, selected)}
	if selected.Breaking {
		says.text = say.Text("Choose the ringed target to play the card, or Cancel to keep the pane.")
	}
	return says, false
}

func (l *breakLesson) invitation() string {
	switch name := l.pane.Title(); l.because {
	case savesKeeper:
		return say.Text("Breaking %s costs the pane, but can save your life. Select it.", name)
	case killsAttacker:
		return say.Text("Breaking %s costs the pane, but kills an attacker. Select it.", name)
	case spendsFullCounter, noHelp:
	}
	return say.Text("%s is full. Breaking it spends that, and the pane. Select it.", l.pane.Title())
}
