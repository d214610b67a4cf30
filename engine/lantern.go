package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

func (r *Run) slotOf(uid UID) int {
	for slot := range r.s.Lantern {
		if r.s.Lantern[slot].UID == uid {
			return slot
		}
	}
	return -1
}

func (r *Run) lanternFull() bool { return countSet(r.s.Lantern) >= r.s.Slots }

func (r *Run) mayGrow() bool { return int64(r.s.Slots) < r.form().MostSlots }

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
func (r *Run) setCard(uid, swap UID) { r.setCardAs(PaneSet, uid, swap) }

// setCardAs is setCard with the kind of event to log.
func (r *Run) setCardAs(kind EventKind, uid, swap UID) {
	if r.rules.settingRemoves {
		r.removeCard(uid)
		return
	}
	i := indexOf(r.s.Deck, uid)
	card := r.s.Deck[i]
	r.s.Deck = without(r.s.Deck, i)
	if slot := r.slotOf(swap); slot >= 0 {
		r.addToDeck(r.s.Lantern[slot].Card)
		r.setLantern(replaced(r.s.Lantern, slot, Pane{Card: card}))
	} else {
		r.setLantern(with(r.s.Lantern, Pane{Card: card}))
	}
	r.collectHooks()
	r.collectionChanged(kind, Source{}, card)
	r.fireForCard(content.PaneSet, card, nobody)
}

func (r *Run) unsetPane(uid UID) {
	slot := r.slotOf(uid)
	card := r.s.Lantern[slot].Card
	r.setLantern(without(r.s.Lantern, slot))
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
	r.setLantern(inserted(without(r.s.Lantern, from), c.Item-1, pane))
	r.collectionChanged(PaneMoved, Source{}, pane.Card)
}

func (r *Run) crackPane(source Source) bool {
	slot := slices.IndexFunc(r.s.Lantern, func(p Pane) bool { return !p.Cracked && !p.Stolen })
	if slot < 0 || r.forbidden(content.BanCracking, Keeper) {
		return false
	}
	pane := r.s.Lantern[slot]
	pane.Cracked = true
	r.setLantern(replaced(r.s.Lantern, slot, pane))
	r.collectionChanged(PaneCracked, source, pane.Card)
	if r.form().Brittle && !pane.Lit {
		r.removeCard(pane.UID)
	}
	r.fire(content.PaneCracked, &facts{other: nobody})
	return true
}

func (r *Run) mendPane(source Source) bool {
	slot := slices.IndexFunc(r.s.Lantern, func(p Pane) bool { return p.Cracked })
	if slot < 0 {
		return false
	}
	pane := r.s.Lantern[slot]
	pane.Cracked = false
	r.setLantern(replaced(r.s.Lantern, slot, pane))
	r.collectionChanged(PaneMended, source, pane.Card)
	return true
}

// spendForGood uses up a pane's once-a-run rule, and reports whether it was still unused.
func (r *Run) spendForGood(l *reaction) bool {
	slot, rule := r.slotOf(l.source.UID), uint16(1)<<l.rule.Index
	if slot < 0 || r.s.Lantern[slot].Spent&rule != 0 {
		return false
	}
	pane := r.s.Lantern[slot]
	pane.Spent |= rule
	r.setLantern(replaced(r.s.Lantern, slot, pane))
	if pane.Lit {
		i := indexOf(r.s.Deck, pane.UID)
		card := r.s.Deck[i]
		for j, own := range card.Faces().Pane.Rules { // the fight may have tempered the pane, and not the deck's card
			card.Spent |= uint16(oneIf(own.Identity == l.rule.Identity)) << j
		}
		r.s.Deck = replaced(r.s.Deck, i, card)
	}
	r.collectionChanged(PaneSpent, Source{}, pane.Card)
	return true
}

func (r *Run) gainSlot() {
	if r.mayGrow() {
		r.s.Slots++
		r.collectionChanged(SlotGained, Source{}, Card{})
	}
}
