//go:build !js

package cli

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
)

func dropEventDetails(a *answer) (dropped bool) {
	for i := range a.Events {
		e := &a.Events[i]
		dropped = dropped || e.Ledger != nil || e.Cards != nil || e.Marks != nil || e.Change != nil || e.Board != nil
		e.Ledger, e.Cards, e.Marks, e.Change, e.Board = nil, nil, nil, nil, nil
	}
	return dropped
}

// leastBytes is no more than some marks take in an answer.
func leastBytes(m *engine.Marks) (size int) {
	const shortestMark = 20
	for _, c := range m.Counters {
		size += shortestMark + len(c.Def.ID)
	}
	for _, c := range m.Changes {
		size += shortestMark + len(c.Tag)
	}
	return size
}

func eventMarkBytes(events []narratedEvent) (size int) {
	for i := range events {
		if m := events[i].Marks; m != nil {
			size += leastBytes(m)
		}
	}
	return size
}

func dropMiddleEvents(a *answer) bool {
	const atEachEnd = 15
	end := len(a.Events) - atEachEnd
	if end <= atEachEnd {
		return false
	}
	fold := engine.Event{Kind: engine.Folded}
	for _, e := range a.Events[atEachEnd:end] {
		fold.Amount += e.Count()
	}
	a.Events = slices.Replace(a.Events, atEachEnd, end, narratedEvent{fold, fold.String()})
	return true
}

// ledgersOf returns the places in a view that hold a ledger.
func ledgersOf(v *engine.View) []**engine.Ledger {
	var places []**engine.Ledger
	add := func(ledgers []*engine.Ledger) {
		for i := range ledgers {
			places = append(places, &ledgers[i])
		}
	}
	for i := range v.Plays {
		places = append(places, &v.Plays[i].Cost.Ledger)
		add(v.Plays[i].Ledgers)
	}
	for i := range v.Breaks {
		add(v.Breaks[i].Ledgers)
	}
	for i := range v.OilUses {
		add(v.OilUses[i].Ledgers)
	}
	for i := range v.Intents {
		add(v.Intents[i].Ledgers)
	}
	for i := range v.Shop {
		places = append(places, &v.Shop[i].Price.Ledger)
	}
	return slices.DeleteFunc(places, func(place **engine.Ledger) bool { return *place == nil })
}

func ledgerLines(v *engine.View) (lines int) {
	for _, place := range ledgersOf(v) {
		lines += len((*place).Lines)
	}
	return lines
}

func dropLedgers(a *answer) bool {
	places := ledgersOf(a.View)
	for _, place := range places {
		*place = nil
	}
	return len(places) > 0
}

func dropTexts(a *answer) bool {
	for i := range a.View.Intents {
		a.View.Intents[i].Text = ""
		for j := range a.View.Intents[i].Worn {
			a.View.Intents[i].Worn[j].Text = ""
		}
	}
	if event := a.View.Event; event != nil {
		for i := range event.Options {
			event.Options[i].Text, event.Options[i].Needs = "", ""
		}
	}
	var options []engine.ChoiceOption
	if a.View.Choice != nil {
		options = a.View.Choice.Options
	}
	for i := range options {
		options[i].Text = ""
	}
	return len(a.View.Intents)+len(options) > 0 || a.View.Event != nil
}

func promisedCards(v *engine.View) (cards int) {
	for i := range v.Promises {
		cards += len(v.Promises[i].Cards)
	}
	return cards
}

func dropPromises(a *answer) bool {
	had := len(a.View.Promises) > 0
	a.View.Promises = nil
	return had
}

func dropMarks(a *answer) bool {
	had := !a.View.Marks.IsZero()
	a.View.Marks = engine.Marks{}
	return had
}

func dropDeadStatuses(a *answer) (dropped bool) {
	for i := range a.View.Fighters {
		if f := &a.View.Fighters[i]; f.HP == 0 && len(f.Statuses) > 0 {
			f.Statuses, dropped = []engine.Stack{}, true
		}
	}
	return dropped
}

func dropCardLists(a *answer) bool {
	v, none := a.View, []engine.Card{}
	v.Deck, v.Piles.Draw, v.Piles.Discard, v.Piles.Shattered, v.Top = none, none, none, none, nil
	if v.Choice != nil {
		v.Choice.Cards = none
	}
	return true
}

func dropView(a *answer) bool {
	a.View = nil
	return true
}
