package engine

import "github.com/glasswick/glasswick/engine/content"

// notes is the part of the state that only some content needs. A run has none until it does, and so copies
// and saves nothing for it. A run must resolve alike with no notes and with empty ones, steps included.
type notes struct {
	Marks
	Tallies []tally `json:"tallies,omitempty"`
	// Played has this turn's latest plays, and Last the fight's.
	Played []Card `json:"played,omitempty"`
	Last   Card   `json:"last,omitzero"`
	// Known is how many cards on top of the draw pile the player has seen there.
	Known int `json:"known,omitzero"`

	Tasks    []task   `json:"tasks,omitempty"`
	Progress progress `json:"progress,omitzero"`
	turnOrders
}

// turnOrders are what is to happen once no task is ready.
type turnOrders struct {
	// Closing is set while the end of a turn waits for tasks. It counts the fighters who have a part in the round.
	Closing    int   `json:"closing,omitzero"`
	EndsTurn   bool  `json:"ends_turn,omitzero"`
	ExtraTurns int64 `json:"extra_turns,omitzero"`
	// Picked counts the picks that tasks have asked for, and the turns that effects have ended, since the player last had a free hand.
	Picked int64 `json:"picked,omitzero"`
}

// noNotes is read in place of notes that a run lacks.
var noNotes notes

// notes returns the run's notes, to be changed.
func (r *Run) notes() *notes {
	if r.s.Notes == nil {
		r.s.Notes = new(notes)
	}
	return r.s.Notes
}

// noted returns the notes, only to be read.
func (s *state) noted() *notes {
	if s.Notes == nil {
		return &noNotes
	}
	return s.Notes
}

// IsZero keeps empty notes out of saves and hashes.
func (n *notes) IsZero() bool {
	return n.Marks.IsZero() && len(n.Tallies)+len(n.Played)+len(n.Tasks)+n.Known == 0 &&
		n.Last.Def == nil && n.Progress.IsZero() && n.turnOrders == turnOrders{}
}

// copyNotes gives s a copy of from, in the memory of own if it had any.
func (s *state) copyNotes(own, from *notes) {
	if own == nil {
		own = new(notes)
	}
	s.Notes = own
	own.Counters = refilled(own.Counters, from.Counters)
	own.Changes = refilled(own.Changes, from.Changes)
	own.Tallies = refilled(own.Tallies, from.Tallies)
	own.Played = refilled(own.Played, from.Played)
	own.Tasks = refilled(own.Tasks, from.Tasks)
	own.Last, own.Known, own.turnOrders = from.Last, from.Known, from.turnOrders
	if !own.Progress.IsZero() || !from.Progress.IsZero() { // only while an action waits for a pick
		own.Progress.Task, own.Progress.Option, own.Progress.Inner = from.Progress.Task, from.Progress.Option, from.Progress.Inner
		own.Progress.Memory.copyFrom(&from.Progress.Memory)
	}
}

// forgetTurn drops what lasts a turn.
func (r *Run) forgetTurn() {
	n := r.s.Notes
	marks := len(n.Counters) + len(n.Changes)
	n.Counters = dropped(n.Counters, func(c *CounterValue) bool { return c.Def.Lasts == content.PerTurn })
	n.Changes = dropped(n.Changes, func(c *Change) bool { return c.Lasts == content.ForTurn })
	n.Tallies = dropped(n.Tallies, func(t *tally) bool { return t.Def.This == content.PerTurn })
	n.Played = n.Played[:0]
	if len(n.Counters)+len(n.Changes) < marks {
		r.marksChanged(&Event{Kind: Remarked})
	}
}

// forgetFight drops all but what the keeper, the run and the cards that are owned keep for the run.
func (r *Run) forgetFight() {
	n := r.s.Notes
	gone := func(uid UID) bool { return uid != 0 && indexOf(r.s.Deck, uid) < 0 && r.slotOf(uid) < 0 }
	n.Counters = dropped(n.Counters, func(c *CounterValue) bool {
		return c.Def.Lasts != content.PerRun || c.Fighter != Keeper || gone(c.Card)
	})
	n.Changes = dropped(n.Changes, func(c *Change) bool { return c.Lasts != content.ForRun || gone(c.Card) })
	n.Tallies = dropped(n.Tallies, func(t *tally) bool { return t.Def.This != content.PerRun || t.Fighter != Keeper })
	n.Tasks = dropped(n.Tasks, func(t *task) bool { return !t.betweenFights() })
	n.Played, n.Last, n.Known, n.turnOrders = n.Played[:0], Card{}, 0, turnOrders{}
}
