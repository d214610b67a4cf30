package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

func (r *Run) slotOf(uid UID) int {
	return slices.IndexFunc(r.s.Lantern, func(p Pane) bool { return p.UID == uid })
}

func (r *Run) lanternFull() bool { return len(r.s.Lantern) >= r.s.Slots }

// checkSwap holds that a pane is swapped out exactly when the lantern is full.
func (r *Run) checkSwap(swap UID) Reason {
	switch {
	case !r.lanternFull():
		return LanternNotFull.unless(swap == 0)
	case swap == 0:
		return LanternFull
	}
	return NoSuchThing.unless(r.slotOf(swap) >= 0)
}

func (r *Run) checkSet(c Command) Reason {
	i := indexOf(r.s.Deck, c.Card)
	if i < 0 {
		return NoSuchThing
	}
	return cmp.Or(
		NoPaneFace.unless(r.s.Deck[i].Def.HasPane()),
		r.checkSwap(c.Swap),
		LastCard.unless(len(r.s.Deck) > 1 || c.Swap != 0))
}

// setCard moves a card from the deck into the lantern, in the place of swap if there is one.
func (r *Run) setCard(uid, swap UID) {
	if r.rules.settingRemoves {
		r.removeCard(uid)
		return
	}
	i := indexOf(r.s.Deck, uid)
	card := r.s.Deck[i]
	r.s.Deck = without(r.s.Deck, i)
	if slot := r.slotOf(swap); slot >= 0 {
		r.addToDeck(r.s.Lantern[slot].Card)
		r.s.Lantern = replaced(r.s.Lantern, slot, Pane{Card: card})
	} else {
		r.s.Lantern = with(r.s.Lantern, Pane{Card: card})
	}
	r.collectHooks()
	r.collectionChanged(PaneSet, Source{}, card)
	r.fireForCard(content.PaneSet, card, nobody)
}

func (r *Run) unsetPane(uid UID) {
	slot := r.slotOf(uid)
	card := r.s.Lantern[slot].Card
	r.s.Lantern = without(r.s.Lantern, slot)
	r.addToDeck(card)
	r.collectionChanged(PaneUnset, Source{}, card)
}

// movePaneCommand is MovePane, in any phase between fights.
var movePaneCommand = commandRules{(*Run).checkMovePane, (*Run).movePane}

func (r *Run) checkMovePane(c Command) Reason {
	return NoSuchThing.unless(r.slotOf(c.Card) >= 0 && listed(r.s.Lantern, c.Item))
}

func (r *Run) movePane(c Command) {
	from := r.slotOf(c.Card)
	pane := r.s.Lantern[from]
	r.s.Lantern = slices.Insert(without(r.s.Lantern, from), c.Item-1, pane)
	r.collectionChanged(PaneMoved, Source{}, pane.Card)
}

func (r *Run) crackPane(source Source) bool {
	slot := slices.IndexFunc(r.s.Lantern, func(p Pane) bool { return !p.Cracked })
	if slot < 0 || r.forbidden(content.BanCracking, Keeper) {
		return false
	}
	card := r.s.Lantern[slot].Card
	r.s.Lantern = replaced(r.s.Lantern, slot, Pane{Card: card, Cracked: true})
	r.collectionChanged(PaneCracked, source, card)
	r.fire(content.PaneCracked, &facts{other: nobody})
	return true
}

func (r *Run) mendPane(source Source) bool {
	slot := slices.IndexFunc(r.s.Lantern, func(p Pane) bool { return p.Cracked })
	if slot < 0 {
		return false
	}
	card := r.s.Lantern[slot].Card
	r.s.Lantern = replaced(r.s.Lantern, slot, Pane{Card: card})
	r.collectionChanged(PaneMended, source, card)
	return true
}

// spendForGood uses up a pane's once-a-run rule, and reports whether it was still unused.
func (r *Run) spendForGood(uid UID, rule uint16) bool {
	slot := r.slotOf(uid)
	if slot < 0 || r.s.Lantern[slot].Spent&rule != 0 {
		return false
	}
	pane := r.s.Lantern[slot]
	pane.Spent |= rule
	r.s.Lantern = replaced(r.s.Lantern, slot, pane)
	r.collectionChanged(PaneSpent, Source{}, pane.Card)
	return true
}

func (r *Run) gainSlot() {
	if r.s.Slots < mostSlots {
		r.s.Slots++
		r.collectionChanged(SlotGained, Source{}, Card{})
	}
}
