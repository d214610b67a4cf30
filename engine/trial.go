package engine

import "github.com/glasswick/glasswick/engine/content"

// Every number that is shown before a choice comes from a trial: the resolver, run on a
// copy that knows nothing hidden, once for each way that chance could fall.

// A trialLimit bounds the work of a trial.
type trialLimit struct {
	tries int
	// each is the budget of one command, and all that of the tries together.
	each, all work
}

const mostPreviewSteps = mostSteps / 5

var (
	// fullTrial cuts a chain where a real command would, unless that takes too many steps.
	fullTrial = trialLimit{512, work{mostEffects, mostThings, mostPreviewSteps}, work{20_000, 200_000, mostPreviewSteps / 2}}
	// quickTrial is for what is tried many times over, such as every card in hand at every target.
	quickTrial = trialLimit{24, work{2000, 10_000, mostSteps / 250}, work{2000, 10_000, mostSteps / 250}}
)

// A trial is the chance, the limits and the listeners of the copy that it runs on.
type trial struct {
	rollEnumerator
	limit trialLimit
	// observe is given each event, and trace each effect just before it is applied. Either may be nil.
	observe func(Event)
	trace   func(tracedEffect)
	// counted, which may be nil, is given how many times an effect with times_per is to happen.
	counted func(e *content.Effect, source Source, times int64)
	// survives keeps the keeper alive, to see what would come after a killing blow.
	survives bool
	// oneRound stops before the keeper's next turn.
	oneRound bool
	// dealsBlind takes any cards for the next turn's hand, and blind is set from then on. That is sound unless something peeks at them.
	dealsBlind, blind, peeked bool
	tries                     int
	spent                     work
	// overhead is the trial's own steps, which a real command does not take and must not be cut for.
	overhead int64
	// unfinished is set once a try has stopped short of what the real command would do.
	unfinished bool
}

// A tracedEffect is one effect as it reaches one fighter, with its amount after every modifier.
type tracedEffect struct {
	effect *content.Effect
	source Source
	Number
	// withheld marks an effect whose condition failed. Its amount is what it would have been.
	withheld bool
}

// explore calls try with a fresh copy of the run for each way that chance could fall. If there are
// too many it ends with the extremes of each roll and a sample between, and reports that the result is an estimate.
func (r *Run) explore(t *trial, try func(sample *Run)) (estimate bool) {
	t.rolled, t.sides, t.next, t.fixed, t.spent, t.overhead = nil, nil, 0, 0, work{}, 0
	first := t.tries
	for {
		r.tryOnce(t, try)
		more := t.advance()
		if !more || t.peeked {
			return t.unfinished
		}
		if t.tries-first >= t.limit.tries || t.workDone().exceeds(t.limit.all, 100) {
			for t.fixed = 1; t.fixed <= highestRolls && t.workDone().steps < t.limit.each.steps; t.fixed++ {
				r.tryOnce(t, try)
			}
			if r.s.Phase == InCombat {
				r.trySamples(t, try)
			}
			return true
		}
	}
}

// trySamples spreads some more tries over all the rolls, since those made in order differ only in their last few.
func (r *Run) trySamples(t *trial, try func(sample *Run)) {
	t.sampling = new(streamFromNumber(0))
	for t.sample = 0; t.sample < t.limit.tries/4 && t.workDone().steps < t.limit.each.steps; t.sample++ {
		t.next = 0
		r.tryOnce(t, try)
	}
	t.sampling = nil
}

func (t *trial) workDone() work {
	return work{t.spent.effects, t.spent.things, t.spent.steps + t.overhead}
}

func (r *Run) tryOnce(t *trial, try func(sample *Run)) {
	if r.scratch == nil {
		r.scratch = new(Run)
	}
	other := r.scratch
	other.init(r.lib, r.rules)
	other.chance.trial, other.effort, t.blind = t, 0, false
	other.log.sendOnlyTo(t.observe)
	other.s.copyFrom(&r.s)
	SortCards(other.s.unseenCards())
	try(other)
	t.unfinished = t.unfinished || t.overhead > t.limit.each.steps
	t.tries, t.spent.steps, t.overhead = t.tries+1, t.spent.steps+other.effort, t.overhead+other.copySteps()
}

// copySteps is about the work of copying the fight and comparing it with another.
func (r *Run) copySteps() int64 {
	steps := ruleSteps * int64(len(r.s.Fighters)+len(r.s.Fight.Used))
	if n := r.s.Notes; n != nil {
		steps += lookupSteps * int64(len(n.Counters)+len(n.Changes)+len(n.Tallies)+len(n.Tasks))
	}
	for _, pile := range r.s.Fight.Piles {
		steps += ruleSteps * int64(len(pile))
	}
	for i := range r.s.Fighters {
		statuses := int64(len(r.s.Fighters[i].Statuses))
		steps += 4 * statuses * statuses
	}
	return steps
}

// executeInTrial resolves a command in a trial, with the picks that it asks for.
func (r *Run) executeInTrial(c Command) {
	t, before := r.chance.trial, r.chance.trial.spent
	r.execute(c)
	r.chargeTrial()
	for picks := 0; r.s.Action.waiting(); picks++ {
		if picks > mostPicks || (work{t.spent.effects - before.effects, t.spent.things - before.things, r.effort}).exceeds(t.limit.each, 100) {
			t.unfinished = true
			return
		}
		r.execute(r.trialPick())
		r.chargeTrial()
	}
}

// chargeTrial counts the command that a trial has just resolved.
func (r *Run) chargeTrial() {
	t := r.chance.trial
	t.spent.effects, t.spent.things = t.spent.effects+r.spent.effects, t.spent.things+r.spent.things
	// A real command has more steps, and counts them a little differently.
	t.unfinished = t.unfinished || r.effort > t.limit.each.steps || r.wasCut && t.limit.each.effects < mostEffects
}

func (r *Run) trialPick() Command {
	e, by := r.awaited()
	pick := Command{Type: Choose}
	switch {
	case e.Cards == nil:
		pick.Item = 1 + r.chance.roll(len(e.Options))
	case mayStop(e) && r.chance.roll(2) == 0:
		return pick
	default:
		cards := r.candidates(e, &by)
		pick.Card = cards[r.chance.card(cards)].UID
	}
	if verbs[e.Do].sets() && r.lanternFull() {
		panes := r.owned()[len(r.s.Deck):]
		pick.Swap = panes[r.chance.card(panes)].UID
	}
	r.trace(e, &by, Number{Result: 1})
	return pick
}

// trace tells a trial that an effect is about to be applied.
func (r *Run) trace(e *content.Effect, by *actor, n Number) {
	if r.chance.isTraced() {
		r.chance.trial.trace(tracedEffect{effect: e, source: by.source, Number: n})
	}
}

func (r *Run) traceCount(e *content.Effect, by *actor, times int64) {
	if t := r.chance.trial; t != nil && t.counted != nil {
		t.counted(e, by.source, times)
	}
}

// traceWithheld tells a trial what a card's effect would have come to, had its condition held.
func (r *Run) traceWithheld(e *content.Effect, by *actor, about *facts, to int) {
	t := r.chance.trial
	if t == nil || t.trace == nil || by.reacting || e.UpTo > 0 {
		return
	}
	spent := r.spent // a real command does none of this
	var n Number
	if amount := r.rolledAmount(e, by, about); !lapsesAt(amount, e) {
		n = r.beginApplication(e, by, to, amount).Number
		r.endApplication()
	}
	t.overhead, r.spent = t.overhead+r.spent.steps-spent.steps, spent
	t.trace(tracedEffect{e, by.source, n, true})
}

// harmsHiddenHP reports whether an event of a trial harms an enemy that came after
// the fighters present, and whose HP is a roll that the trial does not make.
func (e *Event) harmsHiddenHP(present int) bool {
	return (e.Kind == Damaged || e.Kind == HPLost) && e.Fighter >= present && e.Enemy.HPUpTo > e.Enemy.HP
}
