package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A fight may loosen panes and reorder them. Both are put right when it is won.
// Until then a loose pane is a card like any other: it is in the deck, and in a pile or on a wick.

// A disorder is what a fight has to put right. It is replaced, and never changed in place.
type disorder struct {
	// Order has the set panes as they were before the first was loosened or moved.
	Order []UID `json:"order"`
	Loose []UID `json:"loose,omitempty"`
}

var loosenVerb = verbRules{
	pick: &pickRules{
		admits: func(r *Run, _ *content.Effect, card Card) bool {
			slot := r.slotOf(card.UID)
			return slot >= 0 && !r.s.Lantern[slot].Stolen
		},
		take: (*Run).loosenPane,
	},
	landing: &landing{kind: PaneLoosened, counted: true, named: true},
}

var reorderVerb = verbRules{
	once:    func(r *Run, a *application) { r.reorderPanes(a.source, a.effect.Order) },
	landing: &landing{kind: PanesReordered, counted: true, named: true},
}

// disturbLantern returns a copy of the fight's disorder that may be changed, and makes it the fight's.
func (r *Run) disturbLantern() *disorder {
	d := new(disorder)
	if was := r.s.Fight.Disorder; was != nil {
		*d = *was
	} else {
		for _, pane := range r.s.shared().SetPanes() {
			d.Order = append(d.Order, pane.UID)
		}
	}
	r.s.Fight.Disorder = d
	return d
}

func (r *Run) loosenPane(p *picked) int64 {
	slot, piles, into := r.slotOf(p.card.UID), &r.s.Fight.Piles, p.effect.Into
	pane := r.s.Lantern[slot]
	if !pane.Lit {
		d := r.disturbLantern()
		d.Loose = with(d.Loose, pane.UID)
		r.addToDeck(pane.Card)
	}
	if into == content.Hand && piles.handFull() {
		into = content.DiscardPile
	}
	r.setLantern(without(r.s.Lantern, slot))
	piles[into] = append(piles[into], pane.Card)
	if into == content.DrawPile {
		r.sinkTopCard(p.effect.At)
	}
	r.addCardHooks(&pane.Card)
	r.chargeCollection()
	r.log.collection(&Event{Kind: PaneLoosened, Source: p.source, Card: pane.Card, To: into})
	r.aimBeam()
	if n := r.notes(); !pane.Lit && len(n.Changes) < mostMarks {
		n.Changes = append(n.Changes, Change{Card: pane.UID, Lasts: content.ForFight, Tag: content.LooseTag})
		r.s.hooks.all |= content.Grants
		r.marksChanged(&Event{Kind: Remarked})
	}
	return 1
}

func (r *Run) reorderPanes(source Source, order content.Reordering) {
	set := countSet(r.s.Lantern)
	if set < 2 {
		return
	}
	r.disturbLantern()
	lantern := slices.Clone(r.s.Lantern)
	for slot := range set {
		from := [...]int{content.Reversed: set - 1 - slot, content.Leftwards: slot + 1, content.Rightwards: slot + set - 1}[order]
		lantern[slot] = r.s.Lantern[from%set]
	}
	r.setLantern(lantern)
	r.collectionChanged(PanesReordered, source, lantern[0].Card)
	r.aimBeam()
}

// restoreLantern sets the loose panes again, and puts all in their old order. The wicks must be empty.
// A pane that was broken or lost meanwhile stays out.
func (r *Run) restoreLantern(d *disorder) {
	lantern := slices.Clone(r.s.Lantern)
	for _, uid := range d.Loose {
		if i := indexOf(r.s.Deck, uid); i >= 0 && len(r.s.Deck) > 1 { // setting never takes the last card
			lantern = append(lantern, Pane{Card: r.s.Deck[i]})
			r.s.Deck = without(r.s.Deck, i)
		}
	}
	slices.SortStableFunc(lantern, func(a, b Pane) int { return slices.Index(d.Order, a.UID) - slices.Index(d.Order, b.UID) })
	r.setLantern(lantern)
	r.collectHooks()
}
