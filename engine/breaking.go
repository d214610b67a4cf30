package engine

import (
	"cmp"

	"github.com/glasswick/glasswick/engine/content"
)

// Breaking a pane plays its card for nothing, and puts it back in the deck.

func (r *Run) checkBreak(c Command) Reason {
	slot := r.slotOf(c.Card)
	if slot < 0 {
		return NoSuchThing
	}
	pane := &r.s.Lantern[slot]
	return cmp.Or(r.checkBreaking(pane), NoTarget.unless(r.validTarget(pane.faces().Play.Target, &pane.Card, c.Target)))
}

// checkBreaking is the part of checking a break that no target changes.
func (r *Run) checkBreaking(pane *Pane) Reason {
	switch {
	case r.form().Breaks == 0:
		return Unbreakable
	case pane.Lit: // or lighting a card and then breaking it would always beat playing it
		return LitNotBroken
	case pane.Stolen:
		return StolenNotBroken
	case r.s.Fight.Breaks >= r.form().Breaks:
		return AlreadyBroken
	case r.banOn(content.BanBreaking, pane.Card) != nil:
		return Forbidden
	case pane.faces().Play.Unconditional && r.playsAsPrinted():
		return Allowed
	}
	return r.checkBans(&pane.Card, r.pendingPlayOf(&pane.Card))
}

// isBroken reports whether a card is being played, or judged for play, from the lantern.
func (r *Run) isBroken(uid UID, p pendingPlay) bool {
	return uid != 0 && (uid == r.s.Fight.Broken || p.breaks && uid == p.leaving)
}

func (r *Run) legalBreaks(list []Command) []Command {
	for slot := range r.s.Lantern {
		if pane := &r.s.Lantern[slot]; r.checkBreaking(pane) == Allowed {
			list = r.appendAimed(list, Command{Type: Break, Card: pane.UID}, pane.faces().Play.Target, &pane.Card)
		}
	}
	return list
}

func (r *Run) breakPane(c Command) {
	fight, slot := &r.s.Fight, r.slotOf(c.Card)
	card := r.s.Lantern[slot].Card
	r.setLantern(without(r.s.Lantern, slot))
	r.addToDeck(card)
	fight.Piles[content.PlayArea] = append(fight.Piles[content.PlayArea], card)
	fight.Breaks, fight.Broken = fight.Breaks+1, card.UID
	r.addCardHooks(&card)
	r.chargeCollection()
	r.log.collection(&Event{Kind: PaneBroken, Card: card, To: content.PlayArea, Fighter: c.Target, Amount: int64(slot + 1)})
	r.aimBeam()
	r.fireForCard(content.PaneBroken, card, nobody)
	if r.drain(); r.s.Phase != Lost {
		r.beginPlay(content.PlayArea, indexOf(fight.Piles[content.PlayArea], card.UID), c.Target, Number{}, 1)
	}
}
