// Package invariant holds a run to what must be true whatever its packs do.
//
// A [Watch] is cheap enough to follow every command of a million runs. A [Walk]
// costs a hundred times more, and also proves previews, refusals, copies and saves.
package invariant

import (
	"fmt"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A Watch follows one run. Its zero value is ready, and it allocates only as the run grows.
type Watch struct {
	now   moment
	offer offer
}

// offer tells one offer of a run from the next. A quiet run has no event to say that one is new.
type offer struct {
	floor   int
	phase   engine.Phase
	rerolls int64
}

// Apply carries out a command, which must be allowed, and observes the run.
func (w *Watch) Apply(run *engine.Run, c engine.Command) ([]engine.Event, error) {
	log, err := run.Apply(c)
	if err != nil {
		return nil, fmt.Errorf("%+v is refused: %w", c, err)
	}
	w.now.gaveUp = c.Type == engine.GiveUp
	return log, w.Observe(run, log)
}

// Observe checks a run as it begins and after each command, with that command's events if it logs any.
func (w *Watch) Observe(run *engine.Run, log []engine.Event) error {
	g := run.Inspect()
	stay := g.RoomState()
	w.now.read(run, log)
	if now := (offer{g.Floor(), run.Phase(), stay.Rerolls}); now != w.offer {
		w.offer = now
		for item := 1; item <= stay.Wares; item++ {
			if card := g.CardOnOffer(item); card != nil {
				w.now.offered = append(w.now.offered, card)
			}
		}
	}
	return w.now.check()
}

// Legal returns the moves that the run had when it was last observed, until it is observed again.
func (w *Watch) Legal() []engine.Command { return w.now.legal }

func (m *moment) read(run *engine.Run, log []engine.Event) {
	g := run.Inspect()
	m.phase, m.log, m.legal, m.choosing = run.Phase(), log, run.Legal(m.legal[:0]), g.Asking() != nil
	m.marks, m.ahead = g.Marks(), int64(len(g.Top()))+g.ExtraTurns()
	for range g.Promised {
		m.ahead++
	}
	m.Collection, m.gold, m.energy, m.oils = g.Collection(), g.Gold(), g.Energy(), len(g.Oils())
	m.fighters, m.stacks, m.offered = m.fighters[:0], m.stacks[:0], m.offered[:0]
	for who := range g.Fighters() {
		m.fighters = append(m.fighters, g.Vitals(who))
		for stack := range g.Statuses(who) {
			m.stacks = append(m.stacks, stack)
		}
	}
	for pile := content.DrawPile; pile < content.Piles; pile++ {
		m.piles[pile] = g.AppendPile(m.piles[pile][:0], pile)
	}
}
