// Package content reads packs: the YAML files that define every card, status,
// enemy, keeper, oil, event, act, Dusk level and twist.
//
// The structs here are both the schema of those files and their compiled form.
// [Load] turns each id that a file mentions into a pointer, checks that every
// effect can apply where it stands, and returns a [Library], which any number of
// runs may share.
//
// All behaviour is written in one vocabulary. An [Effect] does something now. A
// [Rule] waits: it reacts to a [Trigger] with effects, modifies a [Quantity], or
// forbids something. A [Passive] is a list of rules with a way to stack. Package
// wording puts these values into words.
package content
