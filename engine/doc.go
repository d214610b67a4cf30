// Package engine holds every rule of Glasswick.
//
// A [Run] is a deterministic state machine. [Run.Apply] takes a [Command], and either
// refuses with a [Reason] and changes nothing, or resolves the command to the end and
// returns the [Event] log of what happened. [Run.Legal] lists the commands that would
// be accepted, [Run.View] is all that a player may know, and [Run.Preview] tries a
// command on a copy.
//
// The state of a run from [New] or [Restore] changes only through Apply, unless the run
// is overwritten as the destination of [Run.CopyTo] or [Run.Imagine]. Two more methods
// change runs that are never recorded, and refuse any other: [Run.StartTrialFight] an
// imagined copy, and [Run.FireTrigger] a scenario. [Run.SetQuiet] forgets what could be
// undone, and leaves the state alone. An [Inspector] lends out the run's own slices,
// and every run points into its library: callers must not write to either.
//
// Cards, enemies and everything else with a name come from a
// [content.Library]. The engine knows their vocabulary and none of their ids.
//
// Each verb has one row in the table of verbs.go, each kind of room one in
// rooms.go, and each phase one in phases.go.
//
// The same library, [Setup] and commands give the same run on every platform:
// the rules use no clock, float, goroutine or map order. A Run is not safe for
// concurrent use, but runs that share a library are independent.
package engine
