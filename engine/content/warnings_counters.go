package content

// counters warns of each counter that something depends on and that no effect changes.
func (w *warner) counters() {
	fixed := func(k *Counter) bool { return k != nil && !w.raised[k] && (k.Start == 0 || !w.lowered[k]) }
	Visitor{Count: func(n *Count) {
		if fixed(n.Counter) {
			w.warn(n.field("counter"), "nothing raises %s, so it is always %d", n.Counter.ID, n.Counter.Start)
		}
	}}.Library(w.lib)
	for _, k := range w.lib.Counters {
		if len(k.Passive.Rules) > 0 && fixed(k) {
			w.warn(k.field("rules"), "these never apply: nothing raises the counter")
		}
		w.passive(&k.Passive, aCardsCounter, nil)
	}
}
