// Package engine holds every rule of Glasswick.
//
// A [Run] is a deterministic state machine. [Run.Apply] is the one way to change
// it: it takes a [Command], and either refuses with a [Reason] and changes
// nothing, or resolves the command to the end and returns the [Event] log of what
// happened. [Run.Legal] lists the commands that would be accepted, [Run.View] is
// all that a player may know, and [Run.Preview] tries a command on a copy.
//
// Cards, enemies and everything else with a name come from a
// [content.Library]. The engine knows their vocabulary and none of their ids.
//
// The same library, [Setup] and commands give the same run on every platform:
// the rules use no clock, float, goroutine or map order. A Run is not safe for
// concurrent use, but runs that share a library are independent.
package engine
