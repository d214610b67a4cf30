package ui

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// LeadsTo reports whether a player who means to issue a command would use the control.
func (c *Control) LeadsTo(command engine.Command) bool {
	return startOf(c.Command, command) || slices.ContainsFunc(c.Also, func(also engine.Command) bool { return startOf(also, command) })
}

// startOf reports whether whole has the type of part, and each field that part has filled in.
// A Choose with no field is whole: it stops the picking. A Keep with no card is of the newest, and not of any.
func startOf(part, whole engine.Command) bool {
	if part == (engine.Command{Type: engine.Choose}) {
		return whole == part
	}
	if part.Type == engine.Keep && part.Card != whole.Card {
		return false
	}
	return part.Type != 0 && whole == engine.Command{
		Type: part.Type, Card: cmp.Or(part.Card, whole.Card), Item: cmp.Or(part.Item, whole.Item),
		Target: cmp.Or(part.Target, whole.Target), Swap: cmp.Or(part.Swap, whole.Swap),
	}
}
