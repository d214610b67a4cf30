package guide

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A fightStep is one thing that the first fight teaches, in the order of teaching.
type fightStep uint8

const (
	learnSelect fightStep = iota
	learnCancel
	learnTarget
	learnIntent
	learnShield
	shieldShown // the player has been shown a card that shields
	learnEndTurn
	learnt
)

func playing(card engine.Card) play.Pointer {
	return starting(engine.Command{Type: engine.Play, Card: card.UID})
}

// A fightLesson works with whatever hand is dealt. A step that the player plays
// past is dropped, and one that the hand cannot show waits for the next turn.
type fightLesson struct {
	session *play.Session
	fight   play.Selector
	step    fightStep
	read    bool // an enemy's intent has been opened
}

// bookmark allows for a selection and an explanation not outlasting the screen.
func (l *fightLesson) bookmark() prefs.Bookmark {
	step := l.step
	if step == learnCancel {
		step = learnSelect
	} else if step == learnIntent && l.read {
		step = learnShield
	}
	return prefs.Bookmark{Lesson: prefs.FightLesson, Step: uint8(step)}
}

func (l *fightLesson) applied(events []engine.Event) bool {
	var played, ended, shielded bool
	for _, e := range events {
		played = played || e.Kind == engine.CardPlayed
		ended = ended || e.Kind == engine.TurnEnded
		shielded = shielded || e.Kind == engine.ShieldGained && e.Fighter == engine.Keeper && e.Source.Kind == engine.FromCard
	}
	switch {
	case l.step <= learnTarget && played:
		l.step = learnIntent
	case ended && l.step >= shieldShown:
		l.step = learnt
	case l.step == learnIntent && (played || ended):
		l.step = learnShield
	case l.step >= learnShield && shielded:
		l.step = learnEndTurn
	}
	return l.step == learnt
}

func (l *fightLesson) prompt() (callout, bool) {
	selection := l.fight.Selection()
	card, selected, aimed := selection.Card, selection.Card.UID != 0 && !selection.Pane, selection.First.Type != 0
	reading := l.step == learnIntent && l.readingIntent()
	l.read = l.read || reading
	switch {
	case l.step == learnSelect && selected, l.step == learnCancel && !selected, l.step == learnIntent && l.read && !reading:
		l.step++
	case l.step == learnShield && !slices.ContainsFunc(l.session.View.Deck, shields):
		l.step = learnEndTurn
	}
	if l.step == learnt || !awaitsMove(l.session) {
		return callout{}, l.step == learnt
	}
	switch {
	case selection.Pane:
		return callout{text: say.Text("%s is a pane, and works by itself. Press Cancel.", card.Title()), points: withID(ui.CancelID)}, false
	case l.step == learnCancel:
		return callout{text: say.Text("Nothing is spent yet. Press Cancel to put it back."), points: withID(ui.CancelID)}, false
	case selected && !aimed:
		return callout{text: say.Text("%s cannot be played now. Press Cancel.", card.Title()), points: withID(ui.CancelID)}, false
	case aimed:
		return aimPrompt(selection), false
	}
	return l.stepPrompt(), false
}

// aimPrompt follows up any selection, whether or not it is the one that was asked for.
func aimPrompt(selection play.Selection) callout {
	name := selection.FirstName
	text := say.Text("Choose %s to play it.", name)
	if selection.Aim == content.AimSelf {
		text = say.Text("Choose the %s to play it.", name)
	}
	switch card, ok := selection.Card, selection.Card.UID != 0; {
	case ok && shields(card):
		text = say.Sentences(text, say.Text("The gem by your HP is the shield."))
	case ok && strikes(card):
		text = say.Sentences(text, say.Text("The bar shows the result first."))
	}
	return callout{text: text, points: confirming(selection.First)}
}

func (l *fightLesson) stepPrompt() callout {
	card, found := l.playable(strikes)
	if !found {
		card, found = l.playable(func(engine.Card) bool { return true })
	}
	switch {
	case l.step == learnSelect && found:
		return callout{text: say.Text("Select %s from your hand.", card.Title()), points: playing(card)}
	case l.step == learnTarget && found:
		return callout{text: say.Text("Now select %s to play it. Its gem is the energy it costs.", card.Title()), points: playing(card)}
	case l.step == learnIntent && len(l.session.View.Intents) > 0:
		return l.intentPrompt()
	case l.step == learnShield, l.step == shieldShown:
		// Shield is wasted on a quiet turn, so it waits out one.
		guard, ok := l.playable(shields)
		if ok && (l.session.View.Turn > 1 || l.session.Run().Preview(endTurn).Fighters[engine.Keeper].Harm.Max > 0) {
			l.step = shieldShown
			return callout{text: say.Sentences(wording.TermShield.Gist(), say.Text("Select %s.", guard.Title())), points: playing(guard)}
		}
	}
	if found {
		return callout{text: say.Text("Spend your energy, then press End turn. It shows what you will take."), points: starting(endTurn)}
	}
	return callout{text: say.Text("Press End turn. Enemies act, then you get new cards and energy."), points: starting(endTurn)}
}

func (l *fightLesson) intentPrompt() callout {
	switch host := l.session.Host; {
	case l.read && host.Controller().Keyboard():
		return callout{text: say.Text("%s explains whatever has the focus. Press %s to go on.", host.Controller().Legend(ui.Inspect), host.Controller().Legend(ui.Cancel))}
	case l.read:
		return callout{text: say.Text("Hold or hover on anything to have it explained. Press an empty spot to go on.")}
	}
	who := l.session.View.Intents[0].Fighter // which the shown board may not have yet
	return callout{text: say.Text("Enemies show their next move. Choose %s to read it.", l.session.View.Fighters[who].Enemy.Title), points: withID(l.fight.FighterID(who))}
}

// readingIntent reports whether an enemy's explanation is open.
func (l *fightLesson) readingIntent() bool {
	control, _ := l.session.Host.Controller().Tip()
	return control != nil && slices.ContainsFunc(l.session.View.Intents, func(intent engine.Intent) bool { return control.ID == l.fight.FighterID(intent.Fighter) })
}

// playable returns the cheapest suitable card that can be played, so that energy is left for the next step.
func (l *fightLesson) playable(suits func(engine.Card) bool) (best engine.Card, found bool) {
	var least int64
	for _, card := range l.session.View.Piles.Hand {
		if view := l.session.PlayView(card.UID); view.Refusal == engine.Allowed && suits(card) && (!found || view.Cost.Result < least) {
			best, least, found = card, view.Cost.Result, true
		}
	}
	return best, found
}

func strikes(card engine.Card) bool {
	play := &card.Faces().Play
	return play.Target == content.AimEnemy && slices.ContainsFunc(play.Effects, func(e content.Effect) bool {
		return e.Do == content.DoDamage && e.To == content.AimTarget
	})
}

func shields(card engine.Card) bool {
	return slices.ContainsFunc(card.Faces().Play.Effects, func(e content.Effect) bool {
		return e.Do == content.DoShield && e.To == content.AimSelf && e.Amount > 0 && e.If == nil
	})
}
