package content

// counters warns of each counter that something depends on and that no effect changes.
func (w *warner) counters() {
	fixed := func(k *Counter) bool { return k != nil && !w.raised[k] && (k.Start == 0 || !w.lowered[k]) }
	readers := Visitor{Count: func(n *Count) {
		if fixed(n.Counter) {
			w.warn(n.field("counter"), "nothing raises %s, so it is always %d", n.Counter.ID, n.Counter.Start)
		}
	}}
	readers.Library(w.lib)
	for _, feat := range w.lib.Feats {
		readers.If(feat.If)
	}
	for _, k := range w.lib.Counters {
		if len(k.Passive.Rules) > 0 && fixed(k) {
			w.warn(k.field("rules"), "these never apply: nothing raises the counter")
		}
		w.passive(&k.Passive, aCardsCounter, nil)
	}
}

// ownCounters warns of a counter that a card reads on itself, and that only other cards raise, each on itself.
func (w *warner) ownCounters(card *Card) {
	raises := map[*Counter]bool{}
	visit := func(v Visitor) {
		v.Faces(&card.Plain)
		v.Faces(&card.Tempered)
	}
	visit(Visitor{Effect: func(e *Effect) { raises[e.Counter] = raises[e.Counter] || e.Do == DoRaise }})
	visit(Visitor{Count: func(n *Count) {
		if k := n.Counter; k != nil && n.Cards != nil && n.Cards.In == ThisCard && k.Start == 0 && w.raised[k] && !w.handedOut[k] && !raises[k] {
			w.warn(n.field("counter"), "this is always 0: each card has its own %s, and nothing raises this one's; to share it, give it `holder: fighter`", k.ID)
		}
	}})
}
