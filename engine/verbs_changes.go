package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

var changeVerb = verbRules{
	pick: &pickRules{
		admits: func(r *Run, e *content.Effect, card Card) bool {
			return changesCost(e, card) || gainsBy(card, e.Keyword) || e.Tag != "" || e.Tempered && r.mayTemperFor(e.For, card)
		},
		take: (*Run).changeCard,
	},
	landing: &landing{kind: CardChanged, counted: true},
}

func changesCost(e *content.Effect, card Card) bool {
	return (e.Cost != nil || e.CostBy != 0) && !card.Faces().Play.CostsAll
}

// gainsBy reports whether a keyword would change what a card does. A fleeting card shatters even if it is kept.
func gainsBy(card Card, k content.Keyword) bool {
	printed := card.Faces().Play.Has
	return k != content.NoKeyword && !printed.Has(k) && (k != content.Kept || !printed.Has(content.Fleeting))
}

var pickVerb = verbRules{pick: &pickRules{take: func(*Run, *picked) int64 { return 1 }}}

// mayTemperFor reports whether a card can be tempered for that long. Only one in a pile has a form of its own for a fight.
func (r *Run) mayTemperFor(lasting content.Lasting, card Card) bool {
	return card.Temperable() && (lasting == content.ForRun || r.slotOf(card.UID) < 0)
}

func (r *Run) changeCard(p *picked) int64 {
	e, card := p.effect, p.card
	n, change := r.notes(), Change{Card: card.UID, Lasts: e.For}
	r.charge(2 * len(n.Changes))
	r.s.hooks.all |= content.Grants
	if e.Cost != nil || e.CostBy != 0 {
		n.changeCost(r.rolledCost(e, change))
	}
	for _, c := range [...]Change{{Card: card.UID, Lasts: e.For, Keyword: e.Keyword}, {Card: card.UID, Lasts: e.For, Tag: e.Tag}} {
		if c != change && !slices.Contains(n.Changes, c) && len(n.Changes) < mostMarks {
			n.Changes = append(n.Changes, c)
		}
	}
	pile, i := r.locate(card.UID)
	if e.Tempered && pile != content.NoPile {
		card = r.s.Fight.Piles[pile][i]
		if card.Temperable() {
			card = r.tempered(card)
			r.s.Fight.Piles[pile][i] = card
			r.addCardHooks(&card)
		}
	}
	if owned, ok := r.ownedCard(card.UID); ok && e.Tempered && e.For == content.ForRun && owned.Temperable() {
		r.temper(card.UID)
	}
	if now, ok := r.findCard(card.UID); ok {
		card = now
	}
	r.marksChanged(&Event{Kind: CardChanged, Source: p.source, Card: card, From: pile, Change: r.log.change(e, card)})
	return 1
}

func (r *Run) rolledCost(e *content.Effect, c Change) Change {
	if e.Cost == nil {
		c.Cost = e.CostBy
		return c
	}
	c.SetsCost, c.Cost = true, *e.Cost
	if e.CostUpTo > 0 {
		c.Cost += int64(r.chance.roll(int(e.CostUpTo - c.Cost + 1)))
	}
	return c
}

// changeCost adds a change of cost. It absorbs those that it makes redundant, so that a card never has many.
func (n *notes) changeCost(change Change) {
	if change.SetsCost {
		n.Changes = slices.DeleteFunc(n.Changes, func(c Change) bool { return c.Card == change.Card && c.OfCost() && c.Lasts <= change.Lasts })
	}
	for i := len(n.Changes) - 1; i >= 0 && !change.SetsCost; i-- {
		c := &n.Changes[i]
		if c.Card != change.Card || !c.OfCost() {
			continue
		}
		if c.SetsCost {
			break
		}
		if c.Lasts == change.Lasts {
			c.Cost = sum(c.Cost, change.Cost)
			return
		}
	}
	if len(n.Changes) < mostMarks {
		n.Changes = append(n.Changes, change)
	}
}

// endChangesUntilPlayed drops the changes that lasted until a card was played.
func (r *Run) endChangesUntilPlayed(uid UID) {
	n := r.s.Notes
	had := len(n.Changes)
	r.charge(had)
	n.Changes = slices.DeleteFunc(n.Changes, func(c Change) bool { return c.Card == uid && c.Lasts == content.UntilPlayed })
	if len(n.Changes) < had {
		r.marksChanged(&Event{Kind: Remarked})
	}
}
