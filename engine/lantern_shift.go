package engine

import "slices"

// A Shift is what a change to a lantern does to the panes that stay in it. It names them by their slots afterwards.
type Shift struct {
	// Darkened has those that come to do nothing, Shaded those that leave the beam, and Dimmed those of which a part stops.
	Darkened, Shaded, Dimmed []int
	// Cut has the pairs that are no longer linked, the lower slot first.
	Cut [][2]int
	// Woken has those that were dark, other than for the beam, and now work.
	Woken []int
}

// ShiftTo compares the lantern with what it would become. It is as slow as [Collection.Standings].
func (c Collection) ShiftTo(after Collection) (shift Shift) {
	was, is := c.findings(), after.findings()
	old := make([]int, len(after.Lantern))
	for slot, pane := range after.Lantern {
		old[slot] = slices.IndexFunc(c.Lantern, func(p Pane) bool { return p.UID == pane.UID })
		if old[slot] < 0 {
			continue
		}
		switch before, now := &was[old[slot]], &is[slot]; {
		case before.acts && now.acts && before.parts&^now.parts != 0:
			shift.Dimmed = append(shift.Dimmed, slot)
		case before.acts == now.acts:
		case before.acts && now.idle.reason == DarkShaded:
			shift.Shaded = append(shift.Shaded, slot)
		case before.acts:
			shift.Darkened = append(shift.Darkened, slot)
		case before.idle.reason != DarkShaded:
			shift.Woken = append(shift.Woken, slot)
		}
		for other := range slot {
			if old[other] >= 0 && areLinked(was, old[other], old[slot]) && !areLinked(is, other, slot) {
				shift.Cut = append(shift.Cut, [2]int{other, slot})
			}
		}
	}
	return shift
}

func areLinked(found []paneFinding, a, b int) bool {
	return found[a].acts && slices.Contains(found[a].links, b) || found[b].acts && slices.Contains(found[b].links, a)
}
