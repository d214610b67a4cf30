//go:build !js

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
	// Omitted names what was left out to keep the line within longestAnswer.
	Omitted []omission `json:"omitted,omitempty"`
	// BotSeed is only in the first answer of a run that sim gives to a program.
	BotSeed *uint32 `json:"bot_seed,omitempty"`
}

type narratedEvent struct {
	engine.Event
	Text string `json:"text"`
}

// A shownRun is all of a run that an answer tells.
type shownRun interface {
	Phase() engine.Phase
	Hash() string
	View() *engine.View
	Legal([]engine.Command) []engine.Command
}

// line completes the answer, and returns it with its newline.
func (a *answer) line(run shownRun, events []engine.Event) ([]byte, error) {
	a.Phase, a.Hash, a.View = run.Phase(), run.Hash(), run.View()
	a.Actions = run.Legal([]engine.Command{})
	a.Events = make([]narratedEvent, len(events))
	for i, event := range events {
		a.Events[i] = narratedEvent{event, event.String()}
	}
	return a.fitted()
}
