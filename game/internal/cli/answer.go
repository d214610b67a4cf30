//go:build !js

package cli

import (
	"encoding/json"

	"github.com/glasswick/glasswick/engine"
)

// An answer is one line of output.
type answer struct {
	OK      bool             `json:"ok"`
	Reason  string           `json:"reason,omitempty"`
	Phase   engine.Phase     `json:"phase"`
	Hash    string           `json:"hash"`
	Events  []narratedEvent  `json:"events"`
	Actions []engine.Command `json:"actions"`
	View    *engine.View     `json:"view"`
	// Omitted names what was left out to keep the line within longestAnswer.
	Omitted []omission `json:"omitted,omitempty"`
}

type narratedEvent struct {
	engine.Event
	Text string `json:"text"`
}

func (p *pipe) answer(a answer, events []engine.Event) error {
	run := p.session.Run()
	a.Phase, a.Hash, a.View = run.Phase(), run.Hash(), run.View()
	a.Actions = run.Legal([]engine.Command{})
	a.Events = make([]narratedEvent, len(events))
	for i, event := range events {
		a.Events[i] = narratedEvent{event, event.String()}
	}
	line, err := a.fitted()
	if err != nil {
		return err
	}
	return p.out.Encode(json.RawMessage(line))
}
