package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

const (
	// mostPicks bounds the picks that one command is followed through, and mostPicksTried the answers to one that are tried.
	mostPicks      = 40
	mostPicksTried = 8
	// pickWork is for trying the picks of one decision, or of one trial fight. A pick takes 1, and 1 more for every ten cards of the fight.
	pickWork = 4000
)

// A picker is the memory for making picks in a fight.
type picker struct {
	// picked is the copy that a pick is tried on. While trying is set, further picks are made without trying.
	picked  engine.Run
	trying  bool
	answers []option
	// picksWorked is what has been spent of pickWork.
	picksWorked int
	// known has the cards that the player can see coming: those in hand and on top of the draw pile.
	known []engine.Card
}

// A candidateCard is a card that an effect could pick.
type candidateCard struct {
	*activity
	effect *content.Effect
	// now is what it would be worth in hand this turn.
	now points
}

func pickBest(_ *greedyPlayer, c candidateCard) points  { return c.worth }
func pickWorst(_ *greedyPlayer, c candidateCard) points { return -c.worth }

// settle makes the picks that a fight waits for.
func (gp *greedyPlayer) settle(run *engine.Run) {
	for i := 0; i < mostPicks && run.Phase() == engine.InCombat; i++ {
		e := run.Inspect().Asking()
		if e == nil {
			return
		}
		gp.countPick(run.Inspect())
		if gp.trying || i >= mostFollowUps || gp.picksWorked > pickWork {
			apply(run, gp.quickPick(run.Inspect(), e))
		} else {
			apply(run, gp.pick(run, e))
		}
	}
}

func (gp *greedyPlayer) countPick(in engine.Inspector) {
	gp.steps++
	gp.picksWorked += 1 + fightCards(in)/10
}

func fightCards(in engine.Inspector) (cards int) {
	for pile := content.DrawPile; pile < content.Piles; pile++ {
		cards += in.Count(pile)
	}
	return cards
}

// pick answers the effect that waits. Unless it is plain, each likely answer is tried on a copy.
func (gp *greedyPlayer) pick(run *engine.Run, e *content.Effect) engine.Command {
	if plainPick(e) {
		return gp.quickPick(run.Inspect(), e)
	}
	answers := gp.likelyAnswers(run.Inspect(), e)
	best := answers[0]
	gp.trying = true
	for i := 0; len(answers) > 1 && i < len(answers); i++ {
		if worth := gp.tryPick(run, e, answers[i].command); i == 0 || worth > best.worth+0.01 { // a gain that is only rounding is none
			best = option{answers[i].command, worth}
		}
	}
	gp.trying = false
	return best.command
}

// likelyAnswers lists the distinct answers that are worth trying, the most promising first.
func (gp *greedyPlayer) likelyAnswers(in engine.Inspector, e *content.Effect) []option {
	answers, marks := gp.answers[:0], in.Marks()
	for i := range e.Options {
		answers = append(answers, option{engine.Command{Type: engine.Choose, Item: i + 1}, gp.judge.effects(e.Options[i].Effects, theKeeper)})
	}
	_, cards := in.Choice()
	for i, card := range cards {
		// Copies in different places, or in the lantern, are not the same.
		if e.Cards.In.Pile() == content.NoPile || !slices.ContainsFunc(cards[:i], func(earlier engine.Card) bool { return twins(earlier, card, &marks) }) {
			answers = append(answers, option{engine.Command{Type: engine.Choose, Card: card.UID}, gp.guessPick(in, e, card, &marks)})
		}
	}
	sortOptions(answers)
	if extra := len(answers) - mostPicksTried; extra > 0 { // what comes of a pick may turn the guess on its head
		answers = slices.Delete(answers, mostPicksTried-2, mostPicksTried-2+extra)
	}
	if mayStop(e) {
		answers = slices.Insert(answers, 0, option{command: stopPicking})
	}
	gp.answers = answers
	return answers
}

var stopPicking = engine.Command{Type: engine.Choose}

func mayStop(e *content.Effect) bool { return e.Cards != nil && e.Cards.Pick == content.PickAny }

// tryPick judges an answer by how the turn would end after it, and by the cards that it leaves to be played.
func (gp *greedyPlayer) tryPick(run *engine.Run, e *content.Effect, c engine.Command) points {
	in, then := run.Inspect(), gp.picked.Inspect()
	run.CopyTo(&gp.picked)
	gp.endStep()
	gp.countPick(in)
	apply(&gp.picked, c)
	if mayStop(e) && then.Asking() == e { // each card has to earn its own pick
		apply(&gp.picked, stopPicking)
	}
	gp.settle(&gp.picked)
	var worth points
	if inTurn(&gp.picked, in.Turn()) {
		worth, gp.known = gp.handWorth(then)+points(then.Energy()).times(spareCard), append(gp.known[:0], then.Hand()...)
	} else {
		gp.known = append(append(gp.known[:0], in.Hand()...), in.Top()...)
	}
	worth += gp.endTurn(&gp.picked, in.Turn())
	if gp.picked.Phase() != engine.InCombat {
		return worth + gp.handWorth(in) + turnEnergy.times(energyWorth) // a win has no need of them
	}
	marks := then.Marks()
	for _, card := range then.Hand() {
		if cardIn(gp.known, card.UID).Def != nil || card.UID > gp.reshaping.newest {
			worth += gp.edge(gp.judge.activityWith(card, &marks)).times(futureDiscount)
		}
	}
	return worth
}

// quickPick gives the answer that the verb's row thinks best.
func (gp *greedyPlayer) quickPick(in engine.Inspector, e *content.Effect) engine.Command {
	if e.Cards == nil {
		best, _ := gp.judge.bestOption(e, theKeeper)
		return engine.Command{Type: engine.Choose, Item: best + 1}
	}
	best, marks := option{command: stopPicking}, in.Marks()
	_, cards := in.Choice()
	for i, card := range cards {
		if worth := gp.guessPick(in, e, card, &marks); i == 0 && !mayStop(e) || worth > best.worth {
			best = option{engine.Command{Type: engine.Choose, Card: card.UID}, worth}
		}
	}
	return best.command
}

func (gp *greedyPlayer) guessPick(in engine.Inspector, e *content.Effect, card engine.Card, marks *engine.Marks) points {
	act, guess := gp.judge.activityWith(card, marks), verbs[e.Do].quickPick
	if guess == nil { // a verb for the deck, which asks as a fight begins or ends
		guess = pickBest
	}
	return guess(gp, candidateCard{act, e, either(act.cost <= points(in.Energy()), act.worth/(1+act.cost.times(0.5)), 0)})
}
