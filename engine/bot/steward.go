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

// A steward decides rewards, shops, kilns and events, all in one way: it tries each
// command on a copy, and appraises what the keeper is left with.
type steward struct {
	*surveyor
	// gauge surveys with damage at its face value.
	gauge *surveyor
	chart
	// trials, if there are any, give a second opinion on the best few options.
	trials *trials

	// judge is in the climate of the deck as it is, and before has the keeper's HP.
	judge  *appraiser
	before engine.Vitals
	act    *content.Act
	foe    output
	// drawnFor is the floor, counted from 1, of the chart, and arranged the lantern that was last put in order.
	drawnFor int
	arranged []engine.Pane
	moves    int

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

// lookAhead brings the chart and the enemies' measure up to date.
func (s *steward) lookAhead(run *engine.Run) {
	g := run.Inspect()
	if act := g.Boss().Act; act != s.act {
		s.act, s.foe, s.drawnFor = act, actMenace(g), 0
	}
	if s.drawnFor != g.Floor()+1 {
		s.drawnFor = g.Floor() + 1
		tolls := usualTolls(g)
		if s.trials != nil {
			tolls = s.trials.tolls(run)
		}
		s.draw(g, tolls)
	}
}

// weighDamage sets the worth of damage by how hard the deck already hits, against this act's enemies.
func (s *steward) weighDamage(owned engine.Collection) {
	s.gauge.expect(s.foe, 1)
	shield := s.gauge.survey(owned).shield
	harm := max(0, s.gauge.rough-shield.times(shieldWorth))
	s.expect(s.foe, keenDamage/(1+harm/max(s.foe.damage, 8).times(ampleDamage)))
}

func (s *steward) travel(run *engine.Run, legal []engine.Command) engine.Command {
	s.lookAhead(run)
	return s.route(run.Inspect(), legal)
}

func (s *steward) choose(run *engine.Run, legal []engine.Command) engine.Command {
	g := run.Inspect()
	s.lookAhead(run)
	s.weighDamage(g.Collection())
	s.before, s.judge = g.Vitals(engine.Keeper), s.survey(g.Collection())
	mayReroll := slices.Contains(legal, engine.Command{Type: engine.Reroll})
	s.options = s.options[:0]
	// Backwards, so that Leave wins a tie.
	for _, c := range slices.Backward(s.sensible(g, legal)) {
		s.options = append(s.options, option{c, s.try(run, c)})
	}
	slices.SortStableFunc(s.options, bestFirst)
	if s.trials != nil {
		s.retry(run)
	}
	best := s.options[0].command
	if best.Type == engine.Leave && mayReroll && g.Gold() >= rerollPurse {
		return engine.Command{Type: engine.Reroll}
	}
	return best
}

// sensible drops, in place, the commands that are not worth trying. Without trials,
// only the weakest pane is ever taken out, and only a poor card removed.
func (s *steward) sensible(g engine.Inspector, legal []engine.Command) []engine.Command {
	owned := g.Collection()
	var weakest engine.UID
	if panes := s.judge.panes; s.trials == nil && len(panes) > 0 && len(panes) == len(owned.Lantern) {
		weakest = owned.Lantern[slices.Index(panes, slices.Min(panes))].UID
	}
	var mean points
	for _, card := range owned.Deck {
		mean += s.judge.deed(card).thrift / points(len(owned.Deck))
	}
	verb, _ := g.Choice()
	pointless := func(c engine.Command) bool {
		if c.Type == engine.Remove || c.Type == engine.Choose && (verb == content.DoRemoveCard || verb == content.DoTransformCard) {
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
func (s *steward) poor(card engine.Card, mean points) bool {
	return s.judge.deed(card).thrift <= mean+0.01 || card.Faces().Play.Held != nil
}

// try leaves the result of a command in s.outcome, and returns its worth. An event's
// answer is followed through the picks and the offer that it leads to.
func (s *steward) try(run *engine.Run, c engine.Command) points {
	run.CopyTo(&s.outcome)
	apply(&s.outcome, c)
	for i := 0; c.Type == engine.Answer && i < mostFollowUps; i++ {
		if phase := s.outcome.Phase(); phase != engine.AtEvent && phase != engine.AtReward {
			break
		}
		s.legal = s.sensible(s.outcome.Inspect(), s.outcome.Legal(s.legal[:0]))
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

func (s *steward) worth(run *engine.Run) points {
	if run.Phase() == engine.Lost {
		return lost
	}
	g := run.Inspect()
	return s.buildWorth(g.Collection()) + s.meansWorth(g)
}

func (s *steward) buildWorth(owned engine.Collection) points {
	_, strength := s.bestOrder(owned, s.unsettled(owned.Lantern))
	return strength.times(strengthWorth).times(s.fightsLeft)
}

// meansWorth judges all that trial fights do not: HP, gold, oils and room in the lantern.
func (s *steward) meansWorth(g engine.Inspector) points {
	owned, v, most := g.Collection(), g.Vitals(engine.Keeper), points(s.before.MaxHP)
	// An empty slot is the promise of a pane, and the first is the surest.
	empty := points(owned.Slots - len(owned.Lantern))
	promise := min(empty, 1).times(min(s.fightsLeft-2, slotPromise))
	worth := promise.times(strengthWorth).times(s.fightsLeft) + points(len(g.Oils())).times(oilWorth)
	worth += s.healthWorth(points(v.HP)/most, points(s.before.HP)/most) + points(v.HP).times(spareHP)
	worth += points(v.MaxHP).times(maxHPWorth).times(s.fightsLeft / 7)
	return worth + points(g.Gold()).times(either(s.shopsLeft, goldWorth, 0.01))
}

// strength appraises a collection. The search bot has the time to judge its cards in
// their own climate, and so sees what a new card does for the old ones.
func (s *steward) strength(owned engine.Collection) points {
	if s.trials != nil {
		s.trials.breathe()
		s.judge = s.survey(owned)
	}
	return s.draft.strength(owned, s.judge)
}
