//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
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
	viewPromises omission = "promises"
	viewMarks    omission = "marks"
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
	viewTrims  = []trim{
		{viewLedgers, dropLedgers}, {viewTexts, dropTexts}, {deadStatuses, dropDeadStatuses}, {viewPromises, dropPromises}, {viewMarks, dropMarks},
		{cardLists, dropCardLists}, {wholeView, dropView},
	}
)

// fitted returns the answer's line, with as little left out as keeps it under longestAnswer.
func (a *answer) fitted() ([]byte, error) {
	// So many could never fit, and would take hundreds of megabytes to find that out.
	const shortestLedgerLine, shortestCard = 50, 20
	if eventMarkBytes(a.Events) > longestAnswer {
		a.omit(trim{eventDetails, dropEventDetails})
	}
	if ledgerLines(a.View) > longestAnswer/shortestLedgerLine {
		a.omit(trim{viewLedgers, dropLedgers})
	}
	if promisedCards(a.View) > longestAnswer/shortestCard {
		a.omit(trim{viewPromises, dropPromises})
	}
	if leastBytes(&a.View.Marks) > longestAnswer {
		a.omit(trim{viewMarks, dropMarks})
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
