package workshop

import (
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/sandbox"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// sandboxState is how the author has asked for things to be tried, and the latest try.
type sandboxState struct {
	sandbox.Setup
	game *sandbox.Game
	// status is the id of the one that OnEnemy was last chosen for.
	status string
}

// mayTry reports whether the definition that is picked can be tried out.
func (w *Workshop) mayTry() bool { return sandbox.CanTry(w.picked) }

func (w *Workshop) tryIt() {
	s := &w.sandbox
	if status, ok := w.picked.(*content.Status); ok && status.ID != s.status {
		s.status, s.OnEnemy, s.Stacks = status.ID, status.Harmful || arrivesOnAnEnemy(w.draft.Library, status), sampleStacks
	}
	w.host.Open(&sandboxDialog{w})
}

func arrivesOnAnEnemy(lib *content.Library, status *content.Status) bool {
	return slices.ContainsFunc(lib.Enemies, func(e *content.Enemy) bool {
		return slices.ContainsFunc(e.Statuses, func(g content.Grant) bool { return g.Status == status })
	})
}

// startSandbox tries the definition that is picked, as the pack now has it.
func (w *Workshop) startSandbox() {
	if w.picked == nil {
		w.explain("Nothing to try", fmt.Errorf("the pack no longer has any %s", w.list))
		return
	}
	w.sandbox.Attempt++
	game, events, err := sandbox.Start(w.draft.Library, w.picked, w.sandbox.Setup)
	if err != nil {
		w.explain("It cannot be tried", err)
		return
	}
	w.sandbox.game = game
	w.host.Play(game, events)
}

func (w *Workshop) explain(title string, err error) {
	w.host.Open(&widget.Dialog{Host: w.host, Title: title, Body: phrase.Sentence(strings.TrimSuffix(w.faultNotes(err)[0].Body, "."))})
}

// EndsSandbox reports whether a phase is past the sandbox's end. If so, it has gone back to the workshop to say what came of it.
func (w *Workshop) EndsSandbox(phase engine.Phase) bool {
	game := w.sandbox.game
	if game == nil || !game.EndsAt(phase) {
		return false
	}
	w.show()
	headline, account := game.Outcome()
	w.host.Open(&widget.Dialog{
		Host: w.host, Title: headline, Body: strings.Join(append(account, "You can record it as a scenario."), "\n"),
		Verb: "Record", Confirm: w.record, Harmless: true, Also: []ui.Button{w.againButton()},
	})
	return true
}

// SandboxButtons stand in the pause menu for those that leave a run.
func (w *Workshop) SandboxButtons() []ui.Button {
	return []ui.Button{
		{Control: ui.Control{ID: "record", Label: "Record as a scenario", Tap: w.record}},
		w.againButton(),
		{Control: ui.Control{ID: "workshop", Label: "Back to the workshop", Tap: w.show}},
	}
}

// againButton is final, since what was played can then no longer be recorded.
func (w *Workshop) againButton() ui.Button {
	return ui.Button{Control: ui.Control{ID: "again", Label: "Start again", Final: true, Tap: w.startSandbox}}
}
