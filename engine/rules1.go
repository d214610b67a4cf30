package engine

// A run keeps the version of the rules that it began under, so that it replays to the
// same hashes. This file has every way in which version 1 differs from today's.

func (r *Run) underRules1() bool { return r.rules == 1 }

// bounded reports whether steps, picks, statuses and the work of undo have limits.
func (r *Run) bounded() bool { return !r.underRules1() }
