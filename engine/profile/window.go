package profile

import (
	"slices"

	"github.com/glasswick/glasswick/engine/history"
)

// WinsToLead returns the past wins that have yet to give the Window a pane, the latest first. It reads the whole history.
func (p *Profile) WinsToLead() []*history.Summary {
	wins := slices.DeleteFunc(slices.Clone(p.History.Readable()), func(run *history.Summary) bool { return !p.Window.Awaits(run) })
	slices.Reverse(wins)
	return wins
}

// Lead puts the pane in a slot of a won run's lantern, from 0, into the Window.
func (p *Profile) Lead(run *history.Summary, slot int) error {
	defer p.files.Flush()
	return p.Window.Lead(run, slot, p.now())
}
