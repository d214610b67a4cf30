package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A lit card is a pane at the end of the lantern. It is in no pile, and is still in the deck.

// WhyNotLit returns why a card of the deck could never be lit, or Allowed.
func (c Card) WhyNotLit() Reason {
	switch faces := c.faces(); {
	case faces.Play.Type == content.Curse:
		return CurseNotLit
	case !c.Def.HasPane():
		return NoPaneFace
	case !faces.ActsWhenLit:
		return IdleWhenLit
	}
	return Allowed
}

func (r *Run) checkLight(c Command) Reason {
	hand := r.s.Fight.Piles[content.Hand]
	i := indexOf(hand, c.Card)
	if i < 0 {
		return NotInHand
	}
	return r.checkLighting(&hand[i])
}

// checkLighting gives the reasons that always hold of a card before those of the moment.
func (r *Run) checkLighting(card *Card) Reason {
	switch why := card.WhyNotLit(); {
	case r.form().Wicks == 0:
		return NoWick
	case why != CurseNotLit && !r.inDeck(card.UID):
		return MadeNotLit
	case why != Allowed:
		return why
	case r.tooLateToLight(card):
		return TooLateToLight
	case r.s.Fight.Lights >= r.form().Lights:
		return AlreadyLit
	case r.banOn(content.BanLighting, *card) != nil:
		return Forbidden
	}
	return NotEnoughEnergy.unless(r.lightCost(card) <= r.s.Fight.Energy)
}

func (r *Run) tooLateToLight(card *Card) bool {
	deadlines := card.faces().Deadlines
	for _, d := range deadlines {
		if r.count(d.Count, &origin{}, &facts{other: nobody}) <= d.Last {
			return false
		}
	}
	return deadlines != nil
}

// banOn returns the rule that forbids lighting or breaking a card, or nil.
func (r *Run) banOn(ban content.Ban, card Card) *listener {
	if !r.mayListen(ban.Hook()) {
		return nil
	}
	return r.findBan(pendingPlay{}, ban, Keeper, card)
}

func (r *Run) lightCost(card *Card) int64 {
	faces := card.faces()
	switch {
	case faces.LightCost != nil:
		return *faces.LightCost
	case faces.Play.CostsAll:
		return 1
	}
	return max(1, r.cost(card).Result)
}

func (r *Run) legalLights(list []Command) []Command {
	hand := r.s.Fight.Piles[content.Hand]
	for i := range hand {
		card := &hand[i]
		if mayAfford := r.s.Fight.Energy > 0 || card.faces().LightCost != nil; mayAfford && r.checkLighting(card) == Allowed {
			list = appendCommand(list, Light, card.UID, 0, 0)
		}
	}
	return list
}

func (r *Run) light(c Command) {
	fight := &r.s.Fight
	i := indexOf(fight.Piles[content.Hand], c.Card)
	card := fight.Piles[content.Hand][i]
	cost := r.lightCost(&card)
	if set := countSet(r.s.Lantern); int64(len(r.s.Lantern)-set) == r.form().Wicks {
		r.snuff(set)
	}
	fight.Energy, fight.Lights = fight.Energy-cost, fight.Lights+1
	fight.Piles[content.Hand] = cutOut(fight.Piles[content.Hand], i)
	r.setLantern(r.litLanterns.with(r.s.Lantern, card))
	r.s.hooks.all |= card.faces().Pane.Hooks
	r.log.collection(&Event{Kind: PaneLit, Card: card, From: content.Hand, Amount: cost, Total: fight.Energy})
	r.fire(content.PaneLit, &facts{other: nobody, card: card, pane: len(r.s.Lantern)})
}

// litLanterns has the lanterns that lighting a card has lately given, by that card. A bot lights the same few
// cards over and over on one copy, and since a lantern is never changed in place, each need be made only once.
type litLanterns [32][]Pane

// with returns a lantern that has the card lit after the other panes.
func (l *litLanterns) with(lantern []Pane, card Card) []Pane {
	known, lit := &l[uint(card.UID)%uint(len(l))], Pane{Card: card, Lit: true}
	if n := len(lantern); len(*known) != n+1 || (*known)[n] != lit || !slices.Equal((*known)[:n], lantern) {
		*known = with(lantern, lit)
	}
	return *known
}

// snuff sends a lit card to the discards.
func (r *Run) snuff(slot int) {
	card, piles := r.s.Lantern[slot].Card, &r.s.Fight.Piles
	r.setLantern(without(r.s.Lantern, slot))
	piles[content.DiscardPile] = append(piles[content.DiscardPile], card)
	r.log.collection(&Event{Kind: PaneSnuffed, Card: card, To: content.DiscardPile})
}

func (r *Run) isLit(uid UID) bool {
	slot := r.slotOf(uid)
	return slot >= 0 && r.s.Lantern[slot].Lit
}

// litUIDs lists the cards on the wicks, oldest first.
func (r *Run) litUIDs() (uids []UID) {
	for _, pane := range r.s.shared().LitPanes() {
		uids = append(uids, pane.UID)
	}
	return uids
}

// keepable lists the cards that were lit as the fight was won and are still in the deck, newest first.
func (r *Run) keepable() (cards []Card) {
	for _, uid := range slices.Backward(r.s.Visit.Lit) {
		if i := indexOf(r.s.Deck, uid); i >= 0 {
			cards = append(cards, r.s.Deck[i])
		}
	}
	return cards
}

// keepCommand leaves out the card for the first that can be kept, which with one wick is the only one.
func keepCommand(keepable []Card, i int) Command {
	if i == 0 {
		return Command{Type: Keep}
	}
	return Command{Type: Keep, Card: keepable[i].UID}
}

func (r *Run) checkKeep(c Command) Reason {
	cards := r.keepable()
	if len(cards) == 0 || c.Card != 0 && indexOf(cards, c.Card) < 0 {
		return NotLit
	}
	return r.checkSet(Command{Card: cmp.Or(c.Card, cards[0].UID), Swap: c.Swap})
}

func (r *Run) legalKeeps(list []Command) []Command {
	cards := r.keepable()
	for i := range cards {
		list = r.appendWithSwaps(list, keepCommand(cards, i))
	}
	return list
}

func (r *Run) keep(c Command) {
	r.setCardAs(PaneKept, cmp.Or(c.Card, r.keepable()[0].UID), c.Swap)
	r.leave()
}
