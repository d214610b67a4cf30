package engine

import "github.com/glasswick/glasswick/engine/content"

// A move that steals or mimics a pane names it as the intent is chosen, and names no other if the keeper then breaks it.

// A namedPane is the pane that an enemy named last, in the form and the slot that it had then.
type namedPane struct {
	Card
	Slot int32 `json:"slot,omitzero"`
}

// namePane is for an enemy that has just been given an intent.
func (r *Run) namePane(f *fighter) {
	if f.Move < 0 {
		return
	}
	naming := f.Enemy.Moves[f.Move].Names
	if naming.Which == content.NoWhich {
		return
	}
	set, start, best := r.s.shared().SetPanes(), 0, -1
	if naming.Which == content.WhichNext {
		if start = int(f.Named.Slot); r.slotOf(f.Named.UID) >= 0 {
			start = r.slotOf(f.Named.UID) + 1
		}
	}
	for i := range set {
		switch slot := (start + i) % len(set); {
		case !set[slot].nameable(naming):
		case best < 0, naming.Which == content.WhichRightmost, naming.Which == content.WhichRarest && rarer(&set[slot].Card, &set[best].Card):
			best = slot
		}
	}
	if f.Named = (namedPane{}); best >= 0 {
		f.Named = namedPane{set[best].Card, int32(best)}
	}
}

func (p *Pane) nameable(naming content.Naming) bool {
	if naming.Mimics {
		return !p.Lit && p.faces().Mimicked != nil
	}
	return !p.Lit && !p.Cracked && !p.Stolen
}

// named returns the pane that an enemy's intent names, or nil if there is none or it is gone.
func (r *Run) named(f *fighter) *Pane {
	if f.Named.UID == 0 || f.Move < 0 {
		return nil
	}
	naming, slot := f.Enemy.Moves[f.Move].Names, r.slotOf(f.Named.UID)
	if naming.Which == content.NoWhich || slot < 0 || !r.s.Lantern[slot].nameable(naming) {
		return nil
	}
	return &r.s.Lantern[slot]
}

// mimicked returns the effects that an enemy's intent has from the pane that it names.
func (r *Run) mimicked(f *fighter) []content.Effect {
	if r.named(f) != nil && f.Enemy.Moves[f.Move].Names.Mimics {
		return f.Named.faces().Mimicked
	}
	return nil
}
