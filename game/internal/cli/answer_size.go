//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"slices"

	"github.com/glasswick/glasswick/engine"
)

const (
	// longestAnswer is in bytes, and includes the newline.
	longestAnswer = 1_000_000
	// longestEvents is what the events of an answer that is too long are brought down to.
	// The rest of the line is more than the longest list of actions needs.
	longestEvents = longestAnswer / 4
)

// An omission is a part of an answer that can be left out.
type omission string

const (
	eventDetails omission = "event_details"
	middleEvents omission = "events"
	viewLedgers  omission = "ledgers"
	viewTexts    omission = "texts"
	deadStatuses omission = "dead_statuses"
	cardLists    omission = "cards"
	wholeView    omission = "view"
)

// A trim leaves one part out of an answer, and reports whether there was any of it.
type trim struct {
	part  omission
	apply func(*answer) bool
}

// The trims come in the order in which a program can best do without them.
var (
	eventTrims = []trim{{eventDetails, dropEventDetails}, {middleEvents, dropMiddleEvents}}
	viewTrims  = []trim{{viewLedgers, dropLedgers}, {viewTexts, dropTexts}, {deadStatuses, dropDeadStatuses}, {cardLists, dropCardLists}, {wholeView, dropView}}
)

// fitted returns the answer's line, with as little left out as keeps it under longestAnswer.
func (a *answer) fitted() ([]byte, error) {
	// So many could never fit, and would take hundreds of megabytes to find that out.
	const shortestLedgerLine = 50
	if ledgerLines(a.View) > longestAnswer/shortestLedgerLine {
		a.omit(trim{viewLedgers, dropLedgers})
	}
	line, err := encoded(a)
	if err != nil || len(line) < longestAnswer {
		return line, err
	}
	if _, err := trimmed(a, &a.Events, eventTrims, longestEvents); err != nil {
		return nil, err
	}
	return trimmed(a, a, viewTrims, longestAnswer)
}

// trimmed applies trims to an answer until a part of it is under the limit, and returns that part.
func trimmed[T any](a *answer, part *T, trims []trim, limit int) ([]byte, error) {
	line, err := encoded(part)
	for _, t := range trims {
		if err != nil || len(line) < limit {
			break
		}
		if a.omit(t) {
			line, err = encoded(part)
		}
	}
	return line, err
}

func (a *answer) omit(t trim) bool {
	dropped := t.apply(a)
	if dropped {
		a.Omitted = append(a.Omitted, t.part)
	}
	return dropped
}

func encoded[T any](v *T) ([]byte, error) {
	var line bytes.Buffer
	encoder := json.NewEncoder(&line)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(v)
	return line.Bytes(), err
}

func dropEventDetails(a *answer) (dropped bool) {
	for i := range a.Events {
		e := &a.Events[i]
		dropped = dropped || e.Ledger != nil || e.Cards != nil || e.Board != nil
		e.Ledger, e.Cards, e.Board = nil, nil, nil
	}
	return dropped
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
	}
	if event := a.View.Event; event != nil {
		for i := range event.Options {
			event.Options[i].Text = ""
		}
	}
	return len(a.View.Intents) > 0 || a.View.Event != nil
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
	v.Deck, v.Piles.Draw, v.Piles.Discard, v.Piles.Shattered = none, none, none, none
	if v.Choice != nil {
		v.Choice.Cards = none
	}
	return true
}

func dropView(a *answer) bool {
	a.View = nil
	return true
}
