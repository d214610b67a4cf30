package engine

import (
	"math"
	"math/bits"

	"github.com/glasswick/glasswick/engine/content"
)

// A work counts what one command has done, against its limits. The counts must not depend on
// whether the run logs, nor on its set of hooks, which may have fewer bits after a restore.
type work struct {
	effects int64
	// things are the fighters, rules, statuses and cards that the effects handle. Counting
	// effects alone would leave time and memory to grow with the deck and the rules in play.
	things int64
	// steps are the work of searching, which grows with the rules in play even when nothing is
	// found. A step is about the time that it takes to pass over one item of a list.
	steps int64
}

// The steps that each kind of work is charged. They decide where a chain is cut, so they are rules.
const (
	lookupSteps  = 10
	compareSteps = 15 // in a sort
	ruleSteps    = 50
	effectSteps  = 50
)

const (
	mostEffects = 100_000
	mostThings  = 250_000
	mostSteps   = 150_000_000
	// mostPicks is how many picks a card may ask for and still repeat.
	mostPicks = 100
	// recentReactions is how far to either side of a cut its sources are looked for.
	recentReactions = 200
)

// exceeds reports whether any count is past a share of its limit.
func (c work) exceeds(limit work, percent int64) bool {
	return c.effects*100 > limit.effects*percent || c.things*100 > limit.things*percent || c.steps*100 > limit.steps*percent
}

// Effort measures the work of all the commands since the run was begun or restored. It
// is the same on every machine, and a few hundred million take a second.
func (r *Run) Effort() int64 { return r.effort }

func (r *Run) renewBudget() {
	r.spent, r.cut, r.ruleSources = work{}, false, r.s.Dusk+len(r.s.Twists)+len(r.climbs())+r.statusesInFight()
	r.budget = work{effects: mostEffects, things: mostThings, steps: mostSteps}
	if !r.bounded() {
		r.budget.steps = math.MaxInt64 / 1000
	}
	r.chance.limit(&r.budget)
}

func (r *Run) charge(steps int) { r.spent.steps += int64(steps) }

func (r *Run) countThings(things int) { r.spent.things += int64(things) }

// chargeSearch charges for looking through all that is in play for rules, whether or not anything listens.
func (r *Run) chargeSearch() { r.charge(r.searchSteps()) }

func (r *Run) searchSteps() int {
	steps := effectSteps + len(r.s.Fighters) + 2*r.ruleSources
	if n := r.s.Notes; n != nil {
		steps += len(n.Counters)
	}
	return steps
}

func (r *Run) chargeSort(items int) {
	r.spent.steps += compareSteps * int64(items) * int64(bits.Len(uint(items)))
}

// countEffect charges one effect to the command, and cuts the chain when that is one too many.
func (r *Run) countEffect(by *actor) {
	r.chargeEffect()
	r.cutIfOverBudget(by)
}

func (r *Run) chargeEffect() {
	r.spent.steps += int64(r.searchSteps())
	r.spent.effects++
}

func (r *Run) overBudget() bool {
	return r.spent.effects > r.budget.effects || r.spent.things > r.budget.things || r.spent.steps > r.budget.steps
}

func (r *Run) cutIfOverBudget(by *actor) {
	if r.overBudget() && !r.cut {
		r.cutChain(by.source)
	}
}

// cutChain drops what is queued and silences triggers for the rest of the command.
// The log names the reactions around the cut, or with none, whatever was acting.
func (r *Run) cutChain(acting Source) {
	r.cut, r.wasCut = true, true
	if r.head > 0 {
		acting = Source{}
	}
	r.log.chainCut(acting, r.queue[max(0, r.head-recentReactions):min(len(r.queue), r.head+recentReactions)])
	r.queue = r.queue[:r.head]
}

// cutShort reports whether a chain that has been cut takes an actor's effects with it. A reaction ends at once.
// The card or round in progress has a tenth of the budget more, and a rule that saves a life a tenth after that.
func (r *Run) cutShort(by *actor) bool {
	if r.dying {
		return r.spent.exceeds(r.budget, 120)
	}
	return by.reacting || r.spent.exceeds(r.budget, 110)
}

// stacks is a fighter's stacks of a status, for a rule that asks.
func (r *Run) stacks(who int, status *content.Status) int64 {
	f := &r.s.Fighters[who]
	r.charge(len(f.Statuses))
	return f.stacks(status)
}
