package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// This file says what a pane's place means. The panes of a lantern are one list: those that
// are set, packed from the left, and then those that are lit, oldest first.

// Form is the kind of lantern, or [content.PlainLantern] if the packs define none.
func (c Collection) Form() *content.Lantern { return formOf(c.Kind) }

func formOf(kind *content.Lantern) *content.Lantern {
	if kind == nil {
		return content.PlainLantern
	}
	return kind
}

func (r *Run) form() *content.Lantern { return formOf(r.s.Kind) }

// shared is the collection in the state's own memory.
func (s *state) shared() Collection { return Collection{s.Deck, s.Lantern, s.Slots, s.Kind} }

// SetPanes returns the panes in slots.
func (c Collection) SetPanes() []Pane { return c.Lantern[:countSet(c.Lantern)] }

// LitPanes returns the panes on wicks, oldest first.
func (c Collection) LitPanes() []Pane { return c.Lantern[countSet(c.Lantern):] }

func countSet(lantern []Pane) int {
	n := len(lantern)
	for n > 0 && lantern[n-1].Lit {
		n--
	}
	return n
}

// Neighbour returns the slot of the pane to the left or the right of one, or −1.
func (c Collection) Neighbour(slot int, side content.Side) int {
	next := slot + 1
	if side == content.ToLeft {
		next = slot - 1
	}
	switch n := len(c.Lantern); {
	case next >= 0 && next < n:
		return next
	case c.Form().Shape == content.Ring && n > 1 && slot >= 0 && slot < n:
		return (next + n) % n
	}
	return -1
}

// OnSide reports whether the pane in slot is on the given side of the one in own.
func (c Collection) OnSide(side content.Side, own, slot int) bool {
	// A pane may have left since it acted, so a row goes by the numbers alone.
	left := slot == own-1 || slot >= 0 && slot == c.Neighbour(own, content.ToLeft)
	right := slot == own+1 || slot >= 0 && slot == c.Neighbour(own, content.ToRight)
	return side == content.AnyPane || left && side != content.ToRight || right && side != content.ToLeft
}

// InZone reports whether the pane in slot is in a zone of panes, as seen from the one in own, which is −1 for what is no pane.
func (c Collection) InZone(zone content.Zone, own, slot int) bool {
	switch {
	case zone == content.InLantern:
		return true
	case zone == content.InWick:
		return c.Lantern[slot].Lit
	case own < 0:
		return false
	case zone == content.LeftPane:
		return c.OnSide(content.ToLeft, own, slot)
	case zone == content.RightPane:
		return c.OnSide(content.ToRight, own, slot)
	case zone == content.PanesBeside:
		return c.OnSide(content.EitherSide, own, slot)
	}
	return zone == content.PanesToLeft && slot < own || zone == content.PanesToRight && slot > own
}

// CountsTwice reports whether the lantern makes the rules of the pane in slot apply once more. The slot may be empty.
func (c Collection) CountsTwice(slot int) bool {
	return slices.Contains(c.Form().Twice, int64(slot+1)) && (slot >= len(c.Lantern) || !c.Lantern[slot].Lit)
}

// Mirrored returns the slot of the pane whose rules the one in slot makes apply once more, or −1. A mirror sees what a mirror beside it does.
func (c Collection) Mirrored(slot int) int {
	for at, steps := slot, 1; steps <= len(c.Lantern); steps++ {
		side := c.Lantern[at].Faces().Pane.Mirrors
		next := c.Neighbour(at, side)
		if side == content.NoSide || next < 0 || !PaneWorks(c.Lantern, at) || !PaneWorks(c.Lantern, next) {
			break
		}
		if at = next; len(c.Lantern[at].Faces().Pane.Rules) > 0 {
			return at
		}
	}
	return -1
}

// InBeam reports whether the pane in slot shines on a turn of a fight. The beam begins at the left, moves
// one pane to the right each turn, and goes round. A lit pane always shines.
func (c Collection) InBeam(slot int, turn int64) bool {
	width, set := c.Form().LitSlots, int64(countSet(c.Lantern))
	return width == 0 || int64(slot) >= set || (int64(slot)+set-(turn-1)%set)%set < width
}

// OutsideFirstBeam returns the slots of the panes that do not shine on a fight's first turn. If there are any, the panes take turns.
func (c Collection) OutsideFirstBeam() (slots []int) {
	for slot := range c.Lantern {
		if !c.InBeam(slot, 1) {
			slots = append(slots, slot)
		}
	}
	return slots
}

// aimBeam shades the panes that the beam leaves out on this turn.
func (r *Run) aimBeam() {
	if r.form().LitSlots == 0 || r.s.Phase != InCombat {
		return
	}
	if lantern := r.s.shared().onTurn(r.s.Fight.Turn).Lantern; !slices.Equal(lantern, r.s.Lantern) {
		r.setLantern(lantern)
		r.log.collection(Event{Kind: BeamMoved})
	}
}

// onTurn returns the collection with the beam where it is on that turn.
func (c Collection) onTurn(turn int64) Collection {
	c.Lantern = slices.Clone(c.Lantern)
	for slot := range c.Lantern {
		c.Lantern[slot].Shaded = !c.InBeam(slot, turn)
	}
	return c
}

// PaneWorks reports whether the rules of the pane in slot apply: it is not cracked, shaded or outranked.
func PaneWorks(lantern []Pane, slot int) bool {
	return lantern[slot].shines() && !Outranked(lantern, slot)
}

func (p *Pane) shines() bool { return !p.Cracked && !p.Shaded }

// Outranked reports whether enough stronger copies of a pane are in a lantern
// that this one does not count.
func Outranked(lantern []Pane, slot int) bool {
	pane := &lantern[slot]
	if !pane.Faces().Pane.Limited() {
		return false
	}
	rank := int64(1)
	for i := range lantern {
		if other := &lantern[i]; other.Def == pane.Def && other.shines() && other.strongerCopyOf(pane.Card, i < slot) {
			rank++
		}
	}
	return pane.Faces().Pane.Counted(rank) < rank
}
