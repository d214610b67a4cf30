package bot

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

const (
	// strengthWorth is what a point more each turn is worth over one fight.
	strengthWorth points = 2.2
	// rerollPurse is the gold at which a shop with nothing worth buying is worth rerolling.
	rerollPurse = 100
	// mostFollowUps bounds how far an answer's picks and offers are followed.
	mostFollowUps = 6
)

// A steward decides rewards, shops, kilns and events, all in one way: it tries each
// command on a copy, and appraises what the keeper is left with.
type steward struct {
	judge *appraiser
	// trials, if there is one, gives a second opinion on the best few options.
	trials *searcher

	// What is still to come decides what strength and gold are worth.
	fightsLeft points
	shopsLeft  bool

	outcome, next engine.Run
	options       []option
	legal         []engine.Command
	flow          flow
	paneDeeds     []deed
}

// An option is a command with its worth.
type option struct {
	command engine.Command
	worth   points
}

func bestFirst(a, b option) int { return cmp.Compare(b.worth, a.worth) }

func (s *steward) choose(run *engine.Run, legal []engine.Command) engine.Command {
	g := run.Glance()
	s.fightsLeft, s.shopsLeft = lookAhead(g)
	mayReroll := slices.Contains(legal, engine.Command{Type: engine.Reroll})
	s.options = s.options[:0]
	// Backwards, so that Leave wins a tie.
	for _, c := range slices.Backward(distinct(legal, g.Collection().Deck)) {
		if c.Type != engine.Reroll { // one imagined reroll says little about the real one
			s.options = append(s.options, option{c, s.try(run, c)})
		}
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

// rearrange finds a better slot for a pane that cares who its neighbours are.
func (s *steward) rearrange(run *engine.Run) (c engine.Command, ok bool) {
	owned := run.Glance().Collection()
	for _, pane := range owned.Lantern {
		if pane.Faces().Pane.Hooks&content.QPaneRepeats.Hook() == 0 {
			continue
		}
		best := s.strength(owned).times(1.001) // a gain that is only rounding is none
		for slot := range owned.Lantern {
			move := engine.Command{Type: engine.MovePane, Card: pane.UID, Item: slot + 1}
			run.CopyTo(&s.outcome)
			apply(&s.outcome, move)
			if strength := s.strength(s.outcome.Glance().Collection()); strength > max(best, 0) {
				best, c, ok = strength, move, true
			}
		}
		if ok {
			break
		}
	}
	return c, ok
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
		s.legal = distinct(s.outcome.Legal(s.legal[:0]), s.outcome.Glance().Collection().Deck)
		best := option{s.legal[0], lost}
		for _, next := range s.legal {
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
	g := run.Glance()
	c := g.Collection()
	// An empty slot is the promise of a pane, and the first is the surest.
	promise := min(points(c.Slots-len(c.Lantern)), 1).times(min(s.fightsLeft-2, 3))
	worth := (s.strength(c) + promise).times(strengthWorth).times(s.fightsLeft)
	worth += health(g.Vitals(engine.Keeper)) + points(len(g.Oils())).times(oilWorth)
	return worth + points(g.Gold()).times(either(s.shopsLeft, goldWorth, 0.01))
}

// lookAhead guesses the fights that are left, a boss counting as two, and sees
// whether a shop can still be reached.
func lookAhead(g engine.Glance) (fights points, shop bool) {
	nodes, path := g.Map()
	floors := nodes[len(nodes)-1].Floor
	// Far-off fights count for no more than near ones: the deck will have changed.
	fights = min(2+points(floors-len(path)-1+floors*g.ActsLeft()).times(0.45), 7)
	reached := make([]bool, len(nodes)+1)
	for _, node := range nodes {
		if reached[node.ID] || len(path) == 0 || node.ID == path[len(path)-1] {
			shop = shop || reached[node.ID] && node.Room == content.ShopRoom
			for _, next := range node.Next {
				reached[next] = true
			}
		}
	}
	return fights, shop || g.ActsLeft() > 0
}
