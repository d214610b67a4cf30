package bot

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

const (
	// rerollPurse is the gold at which a shop with nothing worth buying is worth rerolling.
	rerollPurse = 100
	// mostFollowUps bounds how far an answer's picks and offers are followed.
	mostFollowUps = 6
)

// A roomChooser decides rewards, shops, kilns and events, all in one way: it tries each
// command on a copy, and appraises what the keeper is left with.
type roomChooser struct {
	*deckAppraiser
	// faceValue appraises with damage at its face value.
	faceValue *deckAppraiser
	routeMap
	// trials, if there are any, give a second opinion on the best few options.
	trials *trialFights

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
	options       []option
	legal         []engine.Command
	lantern       []engine.Pane
}

// An option is a command with its worth.
type option struct {
	command engine.Command
	worth   points
}

func bestFirst(a, b option) int { return cmp.Compare(b.worth, a.worth) }

// lookAhead brings the route map and the enemies' output up to date.
func (s *roomChooser) lookAhead(run *engine.Run) {
	g := run.Inspect()
	if act := g.Boss().Act; act != s.act {
		s.act, s.foe, s.routeFloor = act, actEnemyOutput(g), 0
	}
	if s.routeFloor != g.Floor()+1 {
		s.routeFloor = g.Floor() + 1
		costs := defaultHPCosts(g)
		if s.trials != nil {
			costs = s.trials.measureHPCosts(run)
		}
		s.compute(g, costs)
	}
}

// weighDamage sets the worth of damage by how hard the deck already hits, against this act's enemies.
func (s *roomChooser) weighDamage(owned engine.Collection) {
	s.faceValue.expect(s.foe, 1)
	shield := s.faceValue.appraiserFor(owned).shield
	harm := max(0, s.faceValue.rough-shield.times(shieldWorth))
	s.expect(s.foe, keenDamage/(1+harm/max(s.foe.damage, 8).times(ampleDamage)))
}

func (s *roomChooser) choose(run *engine.Run, legal []engine.Command) engine.Command {
	g := run.Inspect()
	s.lookAhead(run)
	s.weighDamage(g.Collection())
	s.before, s.judge = g.Vitals(engine.Keeper), s.appraiserFor(g.Collection())
	mayReroll := slices.Contains(legal, engine.Command{Type: engine.Reroll})
	s.options = s.options[:0]
	// Backwards, so that Leave wins a tie.
	for _, c := range slices.Backward(s.worthTrying(g, legal)) {
		s.options = append(s.options, option{c, s.try(run, c)})
	}
	slices.SortStableFunc(s.options, bestFirst)
	if s.trials != nil {
		s.decideByTrials(run)
	}
	best := s.options[0].command
	if best.Type == engine.Leave && mayReroll && g.Gold() >= rerollPurse {
		return engine.Command{Type: engine.Reroll}
	}
	return best
}

// worthTrying drops, in place, the commands that are not worth trying. Without trials,
// only the weakest pane is ever taken out, and only a poor card removed.
func (s *roomChooser) worthTrying(g engine.Inspector, legal []engine.Command) []engine.Command {
	owned := g.Collection()
	var weakest engine.UID
	if panes := s.judge.panes; s.trials == nil && len(panes) > 0 && len(panes) == len(owned.Lantern) {
		weakest = owned.Lantern[slices.Index(panes, slices.Min(panes))].UID
	}
	var mean points
	for _, card := range owned.Deck {
		mean += s.judge.activityOf(card).worthPerEnergy / points(len(owned.Deck))
	}
	pick := waitingDeckPick(g)
	pointless := func(c engine.Command) bool {
		if c.Type == engine.Remove || c.Type == engine.Choose && pick == losesCard {
			return s.trials == nil && !s.poor(cardIn(owned.Deck, c.Card), mean)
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
	return distinct(legal, owned.Deck)
}

// poor reports whether a card gives no more for its energy than the deck's mean, or has rules while held.
func (s *roomChooser) poor(card engine.Card, mean points) bool {
	return s.judge.activityOf(card).worthPerEnergy <= mean+0.01 || card.Faces().Play.Held != nil
}

// try leaves the result of a command in s.outcome, and returns its worth. An event's
// answer is followed through the picks and the offer that it leads to.
func (s *roomChooser) try(run *engine.Run, c engine.Command) points {
	run.CopyTo(&s.outcome)
	apply(&s.outcome, c)
	for i := 0; c.Type == engine.Answer && i < mostFollowUps; i++ {
		if !phases[s.outcome.Phase()].continuesAnswer {
			break
		}
		s.legal = s.worthTrying(s.outcome.Inspect(), s.outcome.Legal(s.legal[:0]))
		best := option{s.legal[0], lost}
		for _, next := range s.legal {
			if len(s.legal) == 1 {
				break
			}
			s.outcome.CopyTo(&s.next)
			apply(&s.next, next)
			if worth := s.worth(&s.next); worth > best.worth {
				best = option{next, worth}
			}
		}
		apply(&s.outcome, best.command)
	}
	return s.worth(&s.outcome)
}

func (s *roomChooser) worth(run *engine.Run) points {
	if run.Phase() == engine.Lost {
		return lost
	}
	g := run.Inspect()
	return s.deckWorth(g.Collection()) + s.suppliesWorth(g)
}

func (s *roomChooser) deckWorth(owned engine.Collection) points {
	_, strength := s.bestOrder(owned, s.newPaneSlot(owned.Lantern))
	return strength.times(strengthWorth).times(s.fightsLeft)
}

// suppliesWorth judges all that trial fights do not: HP, gold, oils and room in the lantern.
func (s *roomChooser) suppliesWorth(g engine.Inspector) points {
	owned, v, most := g.Collection(), g.Vitals(engine.Keeper), points(s.before.MaxHP)
	// An empty slot stands for a pane to come, and the first is the surest.
	empty := points(owned.Slots - len(owned.Lantern))
	promise := min(empty, 1).times(min(s.fightsLeft-2, slotPromise))
	worth := promise.times(strengthWorth).times(s.fightsLeft) + points(len(g.Oils())).times(oilWorth)
	worth += s.healthWorth(points(v.HP)/most, points(s.before.HP)/most) + points(v.HP).times(spareHP)
	worth += points(v.MaxHP).times(maxHPWorth).times(s.fightsLeft / 7)
	return worth + points(g.Gold()).times(either(s.shopsLeft, goldWorth, 0.01))
}

// strength appraises a collection. The search bot has the time to judge its cards in
// their own turn model, and so sees what a new card does for the old ones.
func (s *roomChooser) strength(owned engine.Collection) points {
	if s.trials != nil {
		s.trials.endStep()
		s.judge = s.appraiserFor(owned)
	}
	return s.draft.strength(owned, s.judge)
}
