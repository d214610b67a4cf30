package engine

import (
	"math/bits"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// mostLooks is how many cards one selector may look at, with all the selectors within its condition. Any more do not
// match. The budget alone would not do, since costs and refusals are also worked out between commands.
const mostLooks = 10_000

// list appends to r.listed the cards of a selector's zone that match its condition. The caller takes them off again.
func (r *Run) list(s *content.Selector, from *origin, about *facts) {
	start := len(r.listed)
	r.listZone(s.In, from, about)
	r.keepMatching(start, s.Where, from, about)
}

// keepMatching drops from r.listed, past start, the cards of which a condition does not hold.
func (r *Run) keepMatching(start int, where *content.Condition, from *origin, about *facts) {
	r.charge(len(r.listed) - start)
	if r.lookDepth == 0 {
		r.looks = 0
	}
	r.looks += len(r.listed) - start
	if where == nil {
		return
	}
	r.lookDepth++
	kept, each, outer := start, *about, r.concerned
	for i, end := start, len(r.listed); i < end && r.looks <= mostLooks; i++ {
		each.card, r.concerned = r.listed[i], about.card
		r.charge(lookupSteps)
		if r.matches(where, from, &each) {
			r.listed[kept] = each.card
			kept++
		}
	}
	r.lookDepth--
	r.listed, r.concerned = r.listed[:kept], outer
}

func (r *Run) listZone(zone content.Zone, from *origin, about *facts) {
	piles, n := &r.s.Fight.Piles, r.s.noted()
	if r.chance.dealtBlind() && !zone.OfPanes() && (zone != content.ThisCard || r.slotOf(from.source.UID) < 0) {
		r.chance.peek()
	}
	if from.source.Kind == FromWorn && zone.Positional() {
		r.listWornZone(zone, from.source)
		return
	}
	switch zone {
	case content.InHand:
		for _, card := range piles[content.Hand] {
			if !about.leavesHand || card.UID != about.leaving || !r.judgesAsPlayed() {
				r.listed = append(r.listed, card)
			}
		}
	case content.InDraw, content.InDiscard, content.InShattered:
		r.listed = append(r.listed, piles[zone.Pile()]...)
	case content.InPiles:
		for pile := content.DrawPile; pile <= content.DiscardPile; pile++ {
			r.listed = append(r.listed, piles[pile]...)
		}
	case content.InDeck:
		r.listed = append(r.listed, r.s.Deck...)
	case content.InOwned:
		r.listed = slices.AppendSeq(r.listed, r.eachOwned)
	case content.InPool:
		r.listPool()
	case content.ThisCard:
		r.listCard(from.source.UID)
	case content.ThatCard:
		if about.card.Def != nil {
			r.listed = append(r.listed, about.card)
		}
	case content.ThoseCards:
		for _, uid := range r.memoryOf(about.memory).Those {
			r.listCard(uid)
		}
	case content.PlayedCards:
		r.listed = append(r.listed, n.Played...)
	case content.LastPlayed:
		if n.Last.Def != nil {
			r.listed = append(r.listed, n.Last)
		}
	case content.InLantern, content.InWick, content.LeftmostPane, content.RightmostPane, content.LeftPane, content.RightPane, content.PanesBeside, content.PanesToLeft, content.PanesToRight:
		for slots := zoneSlots(r.s.Lantern, r.s.Kind, zone, r.slotOf(from.source.UID)); slots != 0; slots &= slots - 1 {
			r.listed = append(r.listed, r.s.Lantern[bits.TrailingZeros(slots)].Card)
		}
	case content.NoZone:
	}
}

// listPool lists the cards that the keeper could be offered, whatever is owned already.
func (r *Run) listPool() {
	r.charge(lookupSteps * len(r.lib.Cards))
	for _, def := range r.lib.Cards {
		if def.Offered() && def.Weight > 0 && (def.Keeper == nil || def.Keeper == r.s.Keeper) {
			r.listed = append(r.listed, Card{Def: def})
		}
	}
}

func (r *Run) listCard(uid UID) {
	if card, ok := r.findCard(uid); ok {
		r.listed = append(r.listed, card)
	}
}

// locate returns the pile that has a card and its place there, or NoPile.
func (r *Run) locate(uid UID) (content.Pile, int) {
	piles := &r.s.Fight.Piles
	for _, pile := range [...]content.Pile{content.PlayArea, content.Hand, content.DiscardPile, content.DrawPile, content.Shattered} {
		r.charge(len(piles[pile]))
		if i := indexOf(piles[pile], uid); i >= 0 {
			return pile, i
		}
	}
	return content.NoPile, -1
}

// findCard returns a card as it now is: in a pile or on a wick if it is there, and otherwise as it is owned.
func (r *Run) findCard(uid UID) (Card, bool) {
	if slot := r.slotOf(uid); slot >= 0 {
		r.charge(r.s.Fight.Piles.total()) // what locate would, for a card that is in no pile
		return r.s.Lantern[slot].Card, true
	}
	if pile, i := r.locate(uid); pile != content.NoPile {
		return r.s.Fight.Piles[pile][i], true
	}
	return r.ownedCard(uid)
}

// ownedCard returns a card in the form that outlasts the fight.
func (r *Run) ownedCard(uid UID) (Card, bool) {
	if slot := r.slotOf(uid); slot >= 0 && !r.s.Lantern[slot].Lit {
		return r.s.Lantern[slot].Card, true
	}
	r.charge(len(r.s.Deck))
	if i := indexOf(r.s.Deck, uid); i >= 0 {
		return r.s.Deck[i], true
	}
	return Card{}, false
}
