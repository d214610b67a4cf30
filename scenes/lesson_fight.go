package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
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
	learnEndTurn
	learnt
)

// A fightLesson works with whatever hand is dealt. A step that the player plays
// past is dropped, and one that the hand cannot show waits for the next turn.
type fightLesson struct {
	*combatScene
	step fightStep
	// asked is set once the player has been shown a card that shields.
	asked bool
	read  bool // an enemy's intent has been opened
}

func (l *fightLesson) id() lessonID { return fightLessonID }
func (l *fightLesson) room() scene  { return l.combatScene }

func (l *fightLesson) commanded(events []engine.Event) {
	var played, ended, shielded bool
	for _, e := range events {
		played = played || e.Kind == engine.CardPlayed
		ended = ended || e.Kind == engine.TurnEnded
		shielded = shielded || e.Kind == engine.ShieldGained && e.Fighter == engine.Keeper && e.Source.Kind == engine.FromCard
	}
	switch {
	case l.step <= learnTarget && played:
		l.step = learnIntent
	case ended && (l.asked || l.step == learnEndTurn):
		l.step = learnt
	case l.step == learnIntent && (played || ended), l.step == learnShield && shielded:
		l.step++
	}
}

func (l *fightLesson) prompt() (callout, bool) {
	card, selected := l.selectedCard()
	reading := l.step == learnIntent && l.readingIntent()
	l.read = l.read || reading
	switch {
	case l.step == learnSelect && selected, l.step == learnCancel && !selected, l.step == learnIntent && l.read && !reading,
		l.step == learnShield && !slices.ContainsFunc(l.view.Deck, shields):
		l.step++
	}
	if l.step == learnt || len(l.app.overlays) > 0 || l.view.Choice != nil || l.run().Phase() != engine.InCombat {
		return callout{}, l.step == learnt
	}
	switch {
	case l.step == learnCancel:
		return saying(say.Text("Nothing is spent yet. Press Cancel to put it back."), "cancel"), false
	case selected && len(l.aims) == 0:
		return saying(say.Text("%s cannot be played now. Press Cancel.", card.Title()), "cancel"), false
	case len(l.aims) > 0:
		return l.aimPrompt(), false
	}
	return l.stepPrompt(), false
}

// aimPrompt follows up any selection, whether or not it is the one that was asked for.
func (l *fightLesson) aimPrompt() callout {
	a := &l.aims[0]
	_, _, name := l.targetArea(l.layOut(), a)
	text := say.Text("Choose %s to play it.", name)
	if l.selectedAim() == content.AimSelf {
		text = say.Text("Choose the %s to play it.", name)
	}
	switch card, ok := l.selectedCard(); {
	case ok && shields(card):
		text = say.Sentences(text, say.Text("The gem by your HP is the shield."))
	case ok && strikes(card):
		text = say.Sentences(text, say.Text("The bar shows the result first."))
	}
	return saying(text, id("target", a.command.Target))
}

func (l *fightLesson) stepPrompt() callout {
	card, found := l.playable(strikes)
	if !found {
		card, found = l.playable(func(engine.Card) bool { return true })
	}
	switch {
	case l.step == learnSelect && found:
		return saying(say.Text("Select %s from your hand.", card.Title()), id("card", card.UID))
	case l.step == learnTarget && found:
		return saying(say.Text("Now select %s to play it. Its gem is the energy it costs.", card.Title()), id("card", card.UID))
	case l.step == learnIntent && len(l.view.Intents) > 0:
		return l.intentPrompt()
	case l.step == learnShield:
		// Shield is wasted on a quiet turn, so it waits out one.
		guard, ok := l.playable(shields)
		if ok && (l.view.Turn > 1 || l.endCost.Fighters[engine.Keeper].Harm.Max > 0) {
			l.asked = true
			return saying(say.Sentences(wording.TermShield.Gist(), say.Text("Select %s.", guard.Title())), id("card", guard.UID))
		}
	}
	if found {
		return saying(say.Text("Spend your energy, then press End turn. It shows what you will take."), "end-turn")
	}
	return saying(say.Text("Press End turn. Enemies act, then you get new cards and energy."), "end-turn")
}

func (l *fightLesson) intentPrompt() callout {
	switch a := l.app; {
	case l.read && a.control.Keyed():
		return saying(say.Text("%s explains whatever has the focus. Press %s to go on.", a.legend(ui.Inspect), a.legend(ui.Cancel)))
	case l.read:
		return saying(say.Text("Hold or hover on anything to have it explained. Press an empty spot to go on."))
	}
	who := l.view.Intents[0].Fighter // which the shown board may not have yet
	return saying(say.Text("Enemies show their next move. Choose %s to read it.", l.view.Fighters[who].Enemy.Title), id("fighter", who))
}

// readingIntent reports whether an enemy's explanation is open.
func (l *fightLesson) readingIntent() bool {
	control, _ := l.app.control.Tip()
	return control != nil && slices.ContainsFunc(l.view.Intents, func(intent engine.Intent) bool { return control.ID == id("fighter", intent.Fighter) })
}

// playable returns the cheapest suitable card that can be played, so that energy is left for the next step.
func (l *fightLesson) playable(suits func(engine.Card) bool) (best engine.Card, found bool) {
	var least int64
	for _, card := range l.view.Piles.Hand {
		if play := l.playView(card.UID); play.Refusal == engine.Allowed && suits(card) && (!found || play.Cost.Result < least) {
			best, least, found = card, play.Cost.Result, true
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
