package engine

// undoHistory is the state before the oldest play that can still be taken back,
// and the commands since. Undoing replays all but the last play: one copy serves
// a whole turn, and a save has little to store.
type undoHistory struct {
	base     state
	commands []Command
	// effort is that of the commands, which each undo spends again.
	effort int64
}

// mostUndoEffort is how much work undo can go back over, besides the last play.
const mostUndoEffort = mostSteps

func (h *undoHistory) clear() { h.commands, h.effort = h.commands[:0], 0 }

func (r *Run) executeUndoably(c Command) {
	h := &r.history
	begins := c.Type == Play || c.Type == UseOil || c.Type == Light || c.Type == Break
	if begins && h.effort > mostUndoEffort {
		h.clear()
	}
	if begins && len(h.commands) == 0 {
		h.base.copyFrom(&r.s)
	}
	r.chance.forgetReveals()
	r.executeForHistory(c)
	if begins && len(r.log.events) > 0 {
		r.log.events[0].BeginsPlay = true
	}
	continues := c.Type == Choose && len(h.commands) > 0
	if (begins || continues) && !r.chance.hasRevealed() && r.s.Phase == InCombat {
		h.commands = append(h.commands, c)
	} else {
		h.clear()
	}
}

func (r *Run) executeForHistory(c Command) {
	before := r.effort
	r.execute(c)
	if r.bounded() {
		r.history.effort += r.effort - before
	}
}

// undo takes back the last play together with the choices that it asked for.
func (r *Run) undo() {
	h := &r.history
	last := len(h.commands) - 1
	for h.commands[last].Type == Choose {
		last--
	}
	h.commands, h.effort = h.commands[:last], 0
	r.s.copyFrom(&h.base)
	r.log.without(func() {
		for _, c := range h.commands {
			r.executeForHistory(c)
		}
	})
	r.log.board(Undone)
}

// Undoable is how many of the latest commands that [Kept] returns could still be taken back.
func (r *Run) Undoable() int { return len(r.history.commands) }

// Kept appends to kept the commands that a run accepted next, less each undo and what it took back.
// Played on a new run, the result leads to the same state.
func Kept(kept, next []Command) []Command {
	for _, c := range next {
		if c.Type != Undo {
			kept = append(kept, c)
			continue
		}
		last := len(kept) - 1
		for last > 0 && kept[last].Type == Choose {
			last--
		}
		kept = kept[:max(0, last)]
	}
	return kept
}
