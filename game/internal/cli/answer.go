package cli

import "github.com/glasswick/glasswick/engine"

// An answer is one line of output.
type answer struct {
	OK      bool             `json:"ok"`
	Reason  string           `json:"reason,omitempty"`
	Phase   engine.Phase     `json:"phase"`
	Hash    string           `json:"hash"`
	Events  []narratedEvent  `json:"events"`
	Actions []engine.Command `json:"actions"`
	View    *engine.View     `json:"view"`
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
	return p.out.Encode(a)
}
