package bot

import "github.com/glasswick/glasswick/engine/content"

// An output is what some plays put out, which is what rules trigger on and modify.
type output struct {
	plays, cost     points
	hits, damage    points
	shields, shield points
	worth           points
}

func (o *output) add(other *output, times points) {
	o.plays += other.plays.times(times)
	o.cost += other.cost.times(times)
	o.hits += other.hits.times(times)
	o.damage += other.damage.times(times)
	o.shields += other.shields.times(times)
	o.shield += other.shield.times(times)
	o.worth += other.worth.times(times)
}

// A cardFlow is what some plays do to the cards, the energy and the lantern.
type cardFlow struct {
	draws, energy       points
	discards, shattered points
	cracks              points
}

func (c *cardFlow) add(other *cardFlow, times points) {
	c.draws += other.draws.times(times)
	c.energy += other.energy.times(times)
	c.discards += other.discards.times(times)
	c.shattered += other.shattered.times(times)
	c.cracks += other.cracks.times(times)
}

// supply is the part of an activity's worth that lies in letting other cards be played.
func (c *cardFlow) supply() points { return c.draws.times(drawWorth) + c.energy.times(energyWorth) }

// A grant is the applying of one status to one side.
type grant struct {
	status                 *content.Status
	onKeeper               bool
	applies, stacks, worth points
}

// An activity is one play of a card, or a turn's reactions of a pane or a status.
type activity struct {
	output
	cardFlow
	grants [2]grant
	// makes is the card that it creates, made times.
	makes *content.Card
	made  points

	// One of these says whose activity it is; a pane counts from 1. A stand-in has none.
	card   *content.Card
	status *content.Status
	pane   int

	kind           content.CardType
	tempered       bool
	once           bool   // it is played once in a fight
	replays        points // how many more times it is played for coming back early
	dependsOnOrder bool   // what it does depends on what was played before
	worthPerEnergy points // its worth for each energy
	triggers       points // how often a pane reacts
}

func (act *activity) grant(g grant) {
	for i := range act.grants {
		if known := &act.grants[i]; known.status == nil || known.status == g.status && known.onKeeper == g.onKeeper {
			*known = grant{g.status, g.onKeeper, known.applies + g.applies, known.stacks + g.stacks, known.worth + g.worth}
			return
		}
	}
}

// A recurring activity is one that is done rate times a turn.
type recurring struct {
	*activity
	rate points
}

// An activityMix is what one side does in an average turn.
type activityMix []recurring

// matching sums the activities that meet what a condition asks of a card, a status or
// a pane. Slot is the place of the pane that asks.
func (m activityMix) matching(c *content.Condition, slot int) (sum output) {
	for _, h := range m {
		if c == nil || h.meets(c, slot) && (c.Status == nil || c.Status == h.status) {
			sum.add(&h.output, h.rate)
		}
	}
	if share := turnShare(c, sum.plays); share < 1 {
		var few output
		few.add(&sum, share)
		return few
	}
	return sum
}

// granting sums the applying of statuses that meets a condition.
func (m activityMix) granting(c *content.Condition, slot int) (sum grant) {
	for _, h := range m {
		if h.grants[0].status == nil || c != nil && !h.meets(c, slot) {
			continue
		}
		for _, g := range h.grants {
			if c == nil || c.Status == nil || c.Status == g.status {
				sum.applies += g.applies.times(h.rate)
				sum.stacks += g.stacks.times(h.rate)
				sum.worth += g.worth.times(h.rate)
			}
		}
	}
	return sum
}
