package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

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
	briefCracks         points // those of them that are mended by the next turn
}

func (c *cardFlow) add(other *cardFlow, times points) {
	c.draws += other.draws.times(times)
	c.energy += other.energy.times(times)
	c.discards += other.discards.times(times)
	c.shattered += other.shattered.times(times)
	c.cracks += other.cracks.times(times)
	c.briefCracks += other.briefCracks.times(times)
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
	makes engine.Card
	made  points
	// wounds and heals are how often it takes and gives the keeper's HP.
	wounds, heals points
	counters      []counterFlow
	// These are worked out when they are first asked for: see [appraiser.asLit] and [appraiser.setWorth].
	whenLit, whileLit, setWorth points
	litKnown, setKnown          bool

	// One of these says whose activity it is; a pane counts from 1. A stand-in has none.
	card   engine.Card
	status *content.Status
	pane   int

	// marks are those that the card had when it was judged, if any. The activity serves every copy that has the same.
	marks *engine.Marks

	kind           content.CardType
	keywords       content.Keywords
	byEnemy        bool    // it stands in for an enemy's move
	once           bool    // it is played once in a fight
	reads          reading // what it depends on, of all that the plays before it may change
	unusual        bool    // its effects cannot be estimated, and it has to be tried
	handlesCards   bool    // it does more to cards than to draw, or to pick some plainly
	replays        points  // how many more times it is played for coming back early
	worthPerEnergy points  // its worth for each energy
	barred         points  // the worth that it would have, if it is unplayable
	triggers       points  // how often a pane reacts
}

// net is what a play gives beyond the energy that it takes.
func (act *activity) net() points { return max(0, act.worth-act.cost.times(energyWorth)) }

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

// matching sums the keeper's activities that meet what a condition asks of a card, a status or a pane.
func (a *appraiser) matching(c *content.Condition, o owner) (sum output) {
	if c != nil && (o.scope == nil || o.only == nil) && asksOnlyType(c) {
		sum = a.ofType(c)
	} else {
		for _, h := range a.mixFor(o) {
			if !aboutStatus(c, h.status) || h.rate == 0 {
				continue
			}
			if fit := a.fit(c, h.activity, o); fit > 0 {
				sum.add(&h.output, h.rate.times(fit))
			}
		}
	}
	if share := turnShare(c, sum.plays); share < 1 {
		var few output
		few.add(&sum, share)
		return few
	}
	return sum
}

// ofType sums the activities that meet a condition which asks only for a type, or for a place in the turn.
func (m *turnModel) ofType(c *content.Condition) (sum output) {
	switch {
	case c.Type != content.AnyType:
		return m.byType[c.Type]
	case ordinal(c) == nil:
		return m.output
	}
	for kind := content.AnyType + 1; int(kind) < len(m.byType); kind++ {
		sum.add(&m.byType[kind], 1)
	}
	return sum
}

// mixFor is the activities that an owner's rules hear of.
func (a *appraiser) mixFor(o owner) activityMix {
	if o.scope != nil && o.only != nil {
		return o.only
	}
	return a.mix
}

// granting sums the applying of statuses that meets a condition: to either side, or only to the owner's.
func (a *appraiser) granting(c *content.Condition, o owner, toOwner bool) (sum grant) {
	for _, h := range a.mixFor(o) {
		if h.grants[0].status == nil {
			continue
		}
		rate := h.rate.times(a.fit(c, h.activity, o))
		for _, g := range h.grants {
			if aboutStatus(c, g.status) && (!toOwner || g.onKeeper == o.keeper) {
				sum.applies += g.applies.times(rate)
				sum.stacks += g.stacks.times(rate)
				sum.worth += g.worth.times(rate)
			}
		}
	}
	return sum
}
