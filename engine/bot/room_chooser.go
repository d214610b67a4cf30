package bot

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// rerollPurse is the gold at which a shop with nothing worth buying is worth rerolling.
const rerollPurse = 100

// A roomChooser decides rewards, shops, kilns and events, all in one way: it tries each
// command on a copy, and appraises what the keeper is left with.
type roomChooser struct {
	*deckAppraiser
	// faceValue appraises with damage at its face value.
	faceValue *deckAppraiser
	routeMap
	// trials, if there are any, give a second opinion on the best few options.
	trials *trialFights
	// fighter plays the fights that an event starts, with luck from rolls.
	fighter *greedyPlayer
	rolls   *rand.PCG
	// rejudges is set if each collection's cards are judged in their own turn model.
	rejudges bool

	// judge is in the turn model of the deck as it is, and before has the keeper's HP.
	judge  *appraiser
	before engine.Vitals
	act    *content.Act
	foe    output
	// routeFloor is the floor, counted from 1, of the route map, and arranged the lantern that was last put in order.
	routeFloor int
	arranged   []engine.Pane
	moves      int

	outcome, next engine.Run
	answers
	options []option
	legal   []engine.Command
	lantern []engine.Pane
}

// An option is a command with its worth.
type option struct {
	command engine.Command
	worth   points
}

func bestFirst(a, b option) int { return cmp.Compare(b.worth, a.worth) }

// lookAhead brings the route map and the enemies' output up to date.
func (rc *roomChooser) lookAhead(run *engine.Run) {
	in := run.Inspect()
	rc.rejudges = rc.trials != nil || len(in.Library().Counters) > 0
	if act := in.Boss().Act; act != rc.act {
		rc.act, rc.foe, rc.routeFloor = act, actEnemyOutput(in), 0
	}
	if rc.routeFloor != in.Floor()+1 {
		rc.routeFloor = in.Floor() + 1
		costs := defaultHPCosts(in)
		if rc.trials != nil {
			costs = rc.trials.measureHPCosts(run)
		}
		rc.compute(in, costs)
	}
}

// weighDamage sets the worth of damage by how hard the deck already hits, against this act's enemies.
func (rc *roomChooser) weighDamage(owned belongings) {
	rc.faceValue.expect(rc.foe, 1)
	shield := rc.faceValue.appraiserFor(owned).shield
	harm := max(0, rc.faceValue.rough-shield.times(shieldWorth))
	rc.expect(rc.foe, keenDamage/(1+harm/max(rc.foe.damage, 8).times(ampleDamage)))
}

func (rc *roomChooser) choose(run *engine.Run, legal []engine.Command) engine.Command {
	in := run.Inspect()
	rc.lookAhead(run)
	rc.weighDamage(belongingsOf(in))
	rc.before, rc.judge = in.Vitals(engine.Keeper), rc.appraiserFor(belongingsOf(in))
	mayReroll := slices.Contains(legal, engine.Command{Type: engine.Reroll})
	rc.options, rc.luckDrawn = rc.options[:0], false
	// Backwards, so that Leave wins a tie.
	for _, c := range slices.Backward(rc.worthTrying(in, legal)) {
		rc.options = append(rc.options, option{c, rc.try(run, c)})
	}
	slices.SortStableFunc(rc.options, bestFirst)
	if rc.trials != nil {
		rc.decideByTrials(run)
	}
	best := rc.options[0].command
	if best.Type == engine.Leave && mayReroll && in.Gold() >= rerollPurse {
		return engine.Command{Type: engine.Reroll}
	}
	return best
}

// worthTrying drops, in place, the commands that are not worth trying. Without trials,
// only the weakest pane is ever taken out, and only a poor card removed.
func (rc *roomChooser) worthTrying(in engine.Inspector, legal []engine.Command) []engine.Command {
	owned := belongingsOf(in)
	var weakest engine.UID
	if panes := rc.judge.panes; !rc.rejudges && len(panes) > 0 && len(panes) == len(owned.Lantern) {
		weakest = owned.Lantern[slices.Index(panes, slices.Min(panes))].UID
	}
	var mean points
	for _, card := range owned.Deck {
		mean += rc.judge.activityWith(card, &owned.marks).worthPerEnergy / points(len(owned.Deck))
	}
	pick := waitingDeckPick(in)
	pointless := func(c engine.Command) bool {
		if c.Type == engine.Remove || c.Type == engine.Choose && pick == losesCard {
			card := cardIn(owned.Deck, c.Card)
			return !rc.rejudges && card.Def != nil && !poor(rc.judge.activityWith(card, &owned.marks), mean)
		}
		out := c.Swap
		if c.Type == engine.Unset {
			out = c.Card
		}
		// One imagined reroll says little about the real one.
		return c.Type == engine.Reroll || weakest != 0 && out != 0 && out != weakest
	}
	if slices.ContainsFunc(legal, func(c engine.Command) bool { return !pointless(c) }) {
		legal = slices.DeleteFunc(legal, pointless)
	}
	return distinct(legal, owned.Deck, owned.marks)
}

// poor reports whether a card gives no more for its energy than the deck's mean, or has rules while held.
func poor(act *activity, mean points) bool {
	return act.worthPerEnergy <= mean+0.01 || act.card.Faces().Play.Held != nil
}

func (rc *roomChooser) worth(run *engine.Run) points {
	if run.Phase() == engine.Lost {
		return lost
	}
	in := run.Inspect()
	return rc.deckWorth(belongingsOf(in)) + rc.suppliesWorth(in)
}

func (rc *roomChooser) deckWorth(owned belongings) points {
	_, strength := rc.bestOrder(owned, rc.newPaneSlot(owned))
	return strength.times(strengthWorth).times(rc.fightsLeft)
}

// suppliesWorth judges all that trial fights do not: HP, gold, oils and room in the lantern.
func (rc *roomChooser) suppliesWorth(in engine.Inspector) points {
	owned, v, most := in.Collection(), in.Vitals(engine.Keeper), points(rc.before.MaxHP)
	// An empty slot stands for a pane to come, and the first is the surest.
	empty := points(owned.Slots - len(owned.Lantern))
	promise := min(empty, 1).times(min(rc.fightsLeft-2, slotPromise))
	worth := promise.times(strengthWorth).times(rc.fightsLeft) + points(len(in.Oils())).times(oilWorth)
	worth += rc.healthWorth(points(v.HP)/most, points(rc.before.HP)/most) + points(v.HP).times(spareHP)
	worth += points(v.MaxHP).times(maxHPWorth).times(rc.fightsLeft / 7)
	return worth + points(in.Gold()).times(either(rc.shopsLeft, goldWorth, 0.01))
}

// strength appraises a collection. Judging its cards in their own turn model shows what a new card
// does for the old ones. The search bot has the time for that, and counters cannot be judged without it.
func (rc *roomChooser) strength(owned belongings) points {
	if rc.rejudges {
		rc.fighter.endStep()
		rc.judge = rc.appraiserFor(owned)
	}
	return rc.draft.strength(owned, rc.judge)
}
