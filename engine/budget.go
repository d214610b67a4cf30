package engine

import "slices"

// recentReactions is how far to either side of a cut its sources are looked for.
const recentReactions = 200

// A cost is the work of one command. A quiet run must count the same as any other.
type cost struct {
	effects int
	// things are the fighters, rules, statuses and cards that the effects handle. Counting
	// effects alone would leave time and memory to grow with the deck and the table.
	things int
}

// exceeds reports whether either count is past a share of its limit.
func (c cost) exceeds(limit cost, percent int) bool {
	return c.effects*100 > limit.effects*percent || c.things*100 > limit.things*percent
}

// budget is what one command may spend before its chain is cut. An imagined run is
// cut sooner, or a bot that tries thousands of commands would stall on an endless chain.
func (r *Run) budget() cost {
	if r.imagined {
		return cost{effects: 1000, things: 10_000}
	}
	return cost{effects: 100_000, things: 250_000}
}

func (r *Run) renewBudget() { r.spent, r.cut = cost{}, false }

// countEffect charges one effect to the command, and cuts the chain when that is one too many.
func (r *Run) countEffect() {
	if r.spent.effects++; r.spent.exceeds(r.budget(), 100) && !r.cut {
		r.cutChain()
	}
}

// cutChain drops what is queued and silences triggers for the rest of the command.
func (r *Run) cutChain() {
	r.cut, r.wasCut = true, true
	if !r.quiet {
		var sources []Source
		if card := r.s.Action.Card; card.Def != nil && r.head == 0 {
			sources = append(sources, card.source(FromCard))
		}
		for _, re := range r.queue[max(0, r.head-recentReactions):min(len(r.queue), r.head+recentReactions)] {
			if !slices.Contains(sources, re.source) {
				sources = append(sources, re.source)
			}
		}
		r.emit(Event{Kind: ChainCut, Sources: sources})
	}
	r.queue = r.queue[:r.head]
}

// cutShort reports whether a chain that has been cut takes an actor's effects with it. A reaction ends at once.
// The card or round in progress has a tenth of the budget more, and a rule that saves a life a tenth after that.
func (r *Run) cutShort(by *actor) bool {
	if r.dying {
		return r.spent.exceeds(r.budget(), 120)
	}
	return by.reacting || r.spent.exceeds(r.budget(), 110)
}
