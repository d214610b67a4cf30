package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A counterUnit is what one more of a card's own counter adds to each turn, with the card in the deck or in the lantern.
type counterUnit struct {
	card    engine.UID
	counter *content.Counter
	asPane  bool
	worth   points
}

// onlyOwnCounters reports whether the keeper has no marks but counters on cards, with no rules of their own.
func onlyOwnCounters(marks *engine.Marks) bool {
	for i := range marks.Counters {
		if c := &marks.Counters[i]; c.Fighter == engine.Keeper && c.Status == nil && (c.Card == 0 || len(c.Def.Passive.Rules) > 0) {
			return false
		}
	}
	return len(marks.Changes) == 0
}

// counterGain is what the cards' counters that last at least so long have added to each turn since the fight began.
func (gp *greedyPlayer) counterGain(owned *belongings, lasts content.Span) points {
	return gp.countersWorth(owned, owned.marks.Counters, lasts) - gp.countersWorth(owned, gp.judge.owned.marks.Counters, lasts)
}

func (gp *greedyPlayer) countersWorth(owned *belongings, counters []engine.CounterValue, lasts content.Span) (worth points) {
	for i := range counters {
		if c := &counters[i]; c.Card != 0 && c.Def.Lasts >= lasts {
			worth += gp.counterUnit(owned, c).times(points(c.Value - c.Def.Start))
		}
	}
	return worth
}

func (gp *greedyPlayer) counterUnit(owned *belongings, c *engine.CounterValue) points {
	r, a := &gp.reshaping, gp.judge
	slot := slices.IndexFunc(owned.Lantern, func(pane engine.Pane) bool { return pane.UID == c.Card })
	for _, known := range r.units {
		if known.card == c.Card && known.counter == c.Def && known.asPane == (slot >= 0) {
			return known.worth
		}
	}
	// Counts come in batches, so a few show more than one.
	const step = 3
	unit, began := counterUnit{card: c.Card, counter: c.Def, asPane: slot >= 0}, a.owned
	card := cardIn(began.Deck, c.Card)
	worthAt := func(value int64) points {
		r.marks.Counters = append(r.marks.Counters[:0], engine.CounterValue{Def: c.Def, Holder: c.Holder, Value: value})
		a.owned.marks, a.owned.midFight = engine.Marks{Counters: r.marks.Counters}, true
		if slot >= 0 {
			_, worth := a.asPane(engine.Pane{Card: owned.Lantern[slot].Card, Lit: owned.Lantern[slot].Lit}, min(slot, len(began.Lantern)))
			return worth.times(paneBonus)
		}
		a.judgeCard(&r.sample, card)
		return max(0, r.sample.worth).times(a.drawRate()).times(playedShare)
	}
	if slot >= 0 || card.Def != nil {
		unit.worth = (worthAt(c.Def.Start+step) - worthAt(c.Def.Start)) / step
	}
	a.owned, r.units = began, append(r.units, unit)
	return unit.worth
}
