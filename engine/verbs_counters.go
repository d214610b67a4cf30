package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

var (
	raiseVerb = counterVerb(1)
	lowerVerb = counterVerb(-1)
)

func counterVerb(sign int64) verbRules {
	return verbRules{
		once: func(r *Run, a *application) {
			var holder Holder
			switch a.effect.Counter.Holder {
			case content.HeldByFighter:
				holder.Fighter = a.reached
			case content.HeldByStatus:
				holder = Holder{Fighter: a.owner, Status: a.status}
			case content.HeldByCard, content.HeldByRun: // a card's has a selector
			}
			a.landed = r.moveCounter(a.source, a.effect.Counter, holder, Card{}, sign*r.toTake(a.effect, a.Result))
		},
		pick: &pickRules{take: func(r *Run, p *picked) int64 {
			return r.moveCounter(p.source, p.effect.Counter, Holder{Card: p.card.UID}, p.card, sign*r.toTake(p.effect, p.amount))
		}},
		inEvent: optionRules{neverEmpty: true},
	}
}

func (r *Run) counter(def *content.Counter, holder Holder) int64 {
	marks := r.s.noted().Marks
	r.charge(len(marks.Counters))
	return marks.Value(def, holder)
}

// moveCounter adds to a counter, within its limits, and returns how far it moved. card is the holder, if that is one.
func (r *Run) moveCounter(source Source, def *content.Counter, holder Holder, card Card, by int64) int64 {
	before := r.counter(def, holder)
	after := max(0, min(sum(before, by), def.AtMost))
	n := r.notes()
	switch i := n.find(def, holder); {
	case after == before, i < 0 && len(n.Counters) >= mostMarks:
		return 0
	case after == def.Start:
		n.Counters = slices.Delete(n.Counters, i, i+1)
	case i < 0:
		n.Counters = append(n.Counters, CounterValue{def, holder, after})
		r.addCounterHooks(def)
	default:
		n.Counters[i].Value = after
	}
	r.marksChanged(&Event{Kind: Counted, Source: source, Counter: def, Fighter: holder.Fighter, Status: holder.Status, Card: card, Amount: after - before, Total: after})
	return max(after-before, before-after)
}
