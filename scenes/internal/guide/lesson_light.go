package guide

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
)

// A lightStep is how far the lesson on lighting has come.
type lightStep uint8

const (
	nothingLit lightStep = iota
	justLit
	awaitingWork
	workShown
)

// A lightLesson has a card lit, and then shows its pane at work. It is silent while the hand has nothing for it.
type lightLesson struct {
	session *play.Session
	fight   play.Selector
	step    lightStep

	// The rest is worked out once for each view.
	view *engine.View
	// worth is the card to light, while none is lit.
	worth engine.Card
	// shows is a command that would have the lit pane act, and done what that has done so far.
	shows engine.Command
	done  engine.PaneRecord
}

// newLightLesson returns nil if nothing is lit or worth lighting.
func newLightLesson(s *play.Session, fight play.Selector, step lightStep) *lightLesson {
	l := &lightLesson{session: s, fight: fight, step: min(step, workShown)}
	if l.look(); l.step == nothingLit && l.worth.UID == 0 {
		return nil
	}
	return l
}

func (l *lightLesson) bookmark() prefs.Bookmark {
	return prefs.Bookmark{Lesson: prefs.LightLesson, Step: uint8(l.step)}
}

func (l *lightLesson) applied(events []engine.Event) bool {
	has := func(kind engine.EventKind) bool {
		return slices.ContainsFunc(events, func(e engine.Event) bool { return e.Kind == kind })
	}
	switch {
	case l.step == workShown:
		return true
	case has(engine.PaneLit):
		l.step = justLit
	case l.step == justLit && (has(engine.CardPlayed) || has(engine.TurnEnded)):
		l.step = awaitingWork
	}
	return false
}

// lit is the newest card on a wick.
func (l *lightLesson) lit() engine.Card { return l.view.Lantern[len(l.view.Lantern)-1].Card }

// look catches up with the run, in which a lighting may also have been undone.
func (l *lightLesson) look() {
	s := l.session
	if l.view == s.View {
		return
	}
	l.view = s.View
	if len(s.View.LitPanes()) == 0 {
		l.step, l.worth = nothingLit, worthLighting(s.Run(), s.View)
		return
	}
	l.step, l.done = max(l.step, justLit), s.Records().Of(l.lit().UID)
	l.shows, _ = showsPane(s.Run(), l.lit().UID)
	if _, amount := l.done.Chief(); amount > 0 && (l.step == awaitingWork || l.shows.Type == 0) {
		l.step = workShown
	}
}

func (l *lightLesson) prompt() (callout, bool) {
	if !awaitsMove(l.session) {
		return callout{}, false
	}
	l.look()
	switch selected := l.fight.Selection(); {
	case l.step == nothingLit:
		return l.lightPrompt(selected), false
	case selected.Pane && selected.Card.UID == l.lit().UID && l.step == workShown:
		return callout{}, true
	case selected.Any() && l.step != workShown && l.shows.Type == engine.Play: // the ledger shows the pane's part
		return callout{points: confirming(l.shows)}, false
	case selected.Any():
		return callout{}, false
	}
	return l.workPrompt(), false
}

func (l *lightLesson) lightPrompt(selected play.Selection) callout {
	if l.worth.UID == 0 {
		return callout{}
	}
	switch {
	case selected.Card.Def == l.worth.Def && l.session.Allows(lighting(selected.Card)):
		return callout{text: say.Text("Now choose the wick. The card's gold line, its pane, works all fight."), points: confirming(lighting(selected.Card))}
	case selected.Any():
		return callout{}
	}
	return callout{text: say.Text("A card can be lit instead of played. Select %s.", l.worth.Title()), points: starting(lighting(l.worth))}
}

func (l *lightLesson) workPrompt() callout {
	lit, hand := l.lit(), l.view.Piles.Hand
	pane := withID(l.fight.PaneID(lit.UID))
	if l.step == workShown {
		return callout{text: say.Sentences(say.Text("%s is at work.", lit.Title()), l.done.Headline(), say.Text("Play on.")), points: pane}
	}
	switch i := slices.IndexFunc(hand, func(card engine.Card) bool { return card.UID == l.shows.Card }); {
	case i >= 0:
		return callout{text: say.Text("%s is lit. Play %s, and watch the pane work.", lit.Title(), hand[i].Title()), points: starting(l.shows)}
	case l.shows == endTurn && slices.ContainsFunc(l.view.Plays, func(p engine.PlayView) bool { return p.Refusal == engine.Allowed }):
		return callout{text: say.Text("%s is lit. Spend your energy, then End turn to see it work.", lit.Title()), points: starting(endTurn)}
	case l.shows == endTurn:
		return callout{text: say.Text("%s is lit. Press End turn to see it work.", lit.Title()), points: starting(endTurn)}
	case l.step == justLit:
		return callout{text: say.Text("%s is lit. Play on, and watch for the pane to flare.", lit.Title()), points: pane}
	}
	return callout{}
}
