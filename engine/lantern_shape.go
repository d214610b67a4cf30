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

// A row is all that decides which panes are neighbours.
type row struct {
	panes int
	ring  bool
}

func rowOf(lantern []Pane, kind *content.Lantern) row {
	return row{len(lantern), kind != nil && kind.Shape == content.Ring && len(lantern) > 1}
}

func (r *Run) row() row { return rowOf(r.s.Lantern, r.s.Kind) }

// Neighbour returns the slot of the pane to the left or the right of one, or −1.
func (c Collection) Neighbour(slot int, side content.Side) int {
	return rowOf(c.Lantern, c.Kind).neighbour(slot, side)
}

func (w row) neighbour(slot int, side content.Side) int {
	next, otherEnd := slot+1, 0
	if side == content.ToLeft {
		next, otherEnd = slot-1, w.panes-1
	}
	switch {
	case uint(next) < uint(w.panes):
		return next
	case w.ring && uint(slot) < uint(w.panes):
		return otherEnd
	}
	return -1
}

// OnSide reports whether the pane in slot is on the given side of the one in own.
func (c Collection) OnSide(side content.Side, own, slot int) bool {
	return rowOf(c.Lantern, c.Kind).onSide(side, own, slot)
}

func (w row) onSide(side content.Side, own, slot int) bool {
	return side == content.AnyPane || side != content.ToRight && w.follows(slot, own) || side != content.ToLeft && w.follows(own, slot)
}

// follows reports whether one slot is just to the right of another. A pane may have left since it acted, so a row goes by the numbers alone.
func (w row) follows(left, right int) bool {
	return right == left+1 || w.ring && right == 0 && left == w.panes-1
}

// InZone reports whether the pane in slot is in a zone of panes, as seen from the one in own, which is −1 for what is no pane.
func (c Collection) InZone(zone content.Zone, own, slot int) bool {
	return zoneSlots(c.Lantern, c.Kind, zone, own)>>uint(slot)&1 != 0
}

// zoneSlots has a bit for each slot of a lantern that is in a zone.
func zoneSlots(lantern []Pane, kind *content.Lantern, zone content.Zone, own int) uint {
	before := func(slot int) uint { return 1<<uint(slot) - 1 }
	beside := func(side content.Side) uint { return 1 << uint(rowOf(lantern, kind).neighbour(own, side)) } // −1 gives no bit
	switch all := before(len(lantern)); {
	case zone == content.InLantern:
		return all
	case zone == content.InWick:
		return all &^ before(countSet(lantern))
	case zone == content.LeftmostPane:
		return all & 1
	case zone == content.RightmostPane:
		return all &^ (all >> 1)
	case own < 0:
	case zone == content.PanesToLeft:
		return all & before(own)
	case zone == content.PanesToRight:
		return all &^ before(own+1)
	case zone == content.LeftPane:
		return beside(content.ToLeft)
	case zone == content.RightPane:
		return beside(content.ToRight)
	case zone == content.PanesBeside:
		return beside(content.ToLeft) | beside(content.ToRight)
	}
	return 0
}

// CountsTwice reports whether the lantern makes the rules of the pane in slot apply once more. The slot may be empty.
func (c Collection) CountsTwice(slot int) bool {
	return slices.Contains(c.Form().Twice, int64(slot+1)) && (slot >= len(c.Lantern) || !c.Lantern[slot].Lit)
}

// Mirrored returns the slot of the pane whose rules the one in slot makes apply once more, or −1. A mirror sees what a mirror beside it does.
func (c Collection) Mirrored(slot int) int { return mirrored(c.Lantern, c.Kind, slot) }

func mirrored(lantern []Pane, kind *content.Lantern, slot int) int {
	for at, steps := slot, 1; steps <= len(lantern); steps++ {
		side := lantern[at].faces().Pane.Mirrors
		if side == content.NoSide {
			break
		}
		next := rowOf(lantern, kind).neighbour(at, side)
		if next < 0 || !PaneWorks(lantern, at) || !PaneWorks(lantern, next) {
			break
		}
		if at = next; len(lantern[at].faces().Pane.Rules) > 0 {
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
		r.log.collection(&Event{Kind: BeamMoved})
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

// PaneWorks reports whether the rules of the pane in slot apply: it is not cracked, shaded, stolen or outranked.
func PaneWorks(lantern []Pane, slot int) bool {
	return lantern[slot].shines() && !Outranked(lantern, slot)
}

func (p *Pane) shines() bool { return !p.Cracked && !p.Shaded && !p.Stolen }

// Outranked reports whether enough stronger copies of a pane are in a lantern
// that this one does not count.
func Outranked(lantern []Pane, slot int) bool {
	pane := &lantern[slot]
	if !pane.faces().Pane.Limited() {
		return false
	}
	rank := int64(1)
	for i := range lantern {
		if other := &lantern[i]; other.Def == pane.Def && other.shines() && other.strongerCopyOf(&pane.Card, i < slot) {
			rank++
		}
	}
	return pane.faces().Pane.Counted(rank) < rank
}
