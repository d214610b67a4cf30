// Package workshop is where an author edits a pack's cards and tries them out.
package workshop

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// A Host is what the workshop needs of the shell, beyond what any screen does.
type Host interface {
	screen.Host
	// Redraw wakes a screen that is at rest.
	Redraw()
	// ClearPictures drops all that was drawn from the pack as it was.
	ClearPictures()
	// Play puts a game on show, whose room so far has the given log.
	Play(play.Game, []engine.Event)
}

// refreshEvery is how many ticks pass between looks at the pack's files.
const refreshEvery = 15

// A Workshop shows a pack's cards, edits them and tries them out.
type Workshop struct {
	host  Host
	bench draft.Workbench
	ticks int

	draft *draft.Draft
	// wanted is the id of the card that was picked. It outlasts a save that lacks the card.
	wanted   string
	card     *content.Card // nil if the pack has none
	sections []draft.Section
	faults   []ui.Note
	history  []step
	sandbox  sandboxSetup

	list, inspector ui.Scroll
	// lastUsed is the control that gets the focus back when an overlay closes.
	lastUsed string
}

// A step is an edit that was made, for Undo.
type step struct {
	card string
	edit draft.Edit
}

// Show shows the workshop for the files of a pack, and returns it.
func Show(host Host, bench draft.Workbench) *Workshop {
	w := &Workshop{host: host, bench: bench}
	w.reload()
	w.show()
	return w
}

func (w *Workshop) show() {
	w.host.Toasts().Clear()
	w.host.Show(w)
}

// Tick looks for outside edits. It runs even while the screen rests, or shows a sandbox fight.
func (w *Workshop) Tick(fighting bool) {
	host := w.host
	w.ticks++
	if w.ticks%refreshEvery != 0 || !w.bench.Refresh() {
		return
	}
	w.reload()
	host.Redraw()
	if !fighting {
		return
	}
	host.Toasts().Clear()
	if len(w.faults) > 0 {
		host.Toasts().Warn(phrase.JoinWith(": ", w.faults[0].Title, w.faults[0].Body))
	} else {
		host.Toasts().Tell("The pack has changed. Fight again, from the menu, to try it.")
	}
}

// reload shows what the workbench now holds.
func (w *Workshop) reload() {
	if latest := w.bench.Draft(); latest != w.draft {
		w.draft = latest
		w.host.ClearPictures()
	}
	w.card, w.sections = nil, nil
	err := w.bench.Fault()
	if list := w.cards(); len(list) > 0 {
		w.card = list[max(0, slices.IndexFunc(list, func(c *content.Card) bool { return c.ID == w.wanted }))]
		var unreadable error
		w.sections, unreadable = w.draft.Sections(w.card)
		err = errors.Join(err, unreadable)
		if w.wanted == "" {
			w.wanted = w.card.ID
		}
	}
	w.faults = w.faultNotes(err)
}

func (w *Workshop) cards() []*content.Card {
	if w.draft == nil {
		return nil
	}
	return w.draft.Cards
}

func (w *Workshop) pick(id string) {
	if id != w.wanted {
		w.wanted, w.inspector = id, ui.Scroll{}
	}
	w.reload()
}

// faultNotes makes a note of each mistake in an error.
func (w *Workshop) faultNotes(err error) []ui.Note {
	var notes []ui.Note
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range joined.Unwrap() {
			notes = append(notes, w.faultNotes(part)...)
		}
	} else if problems, ok := errors.AsType[content.Problems](err); ok {
		for _, p := range problems {
			if w.draft != nil {
				p.File = strings.TrimPrefix(p.File, w.draft.Pack().Name+"/")
			}
			notes = append(notes, ui.Note{Title: fmt.Sprintf("%s, line %d", p.File, p.Line), Body: p.Message})
		}
	} else if err != nil {
		notes = append(notes, ui.Note{Body: err.Error()})
	}
	return notes
}

// refusal says why an edit was not made.
func (w *Workshop) refusal(err error) string { return "Not changed: " + w.faultNotes(err)[0].Body }

// set changes a field of a card as it was shown. If the file has been edited
// since, the change goes on top of that edit, unless both are to the same field.
func (w *Workshop) set(card string, shown draft.Field, form draft.Form, value string) error {
	if w.bench.Refresh() {
		w.reload()
	}
	field, ok := w.field(shown.Path)
	if !ok || w.card.ID != card || field.Written != shown.Written {
		return draft.ErrChanged
	}
	edit, err := field.Set(form, value)
	if err != nil || slices.Equal(edit.Before, edit.After) {
		return err
	}
	err = w.save(edit)
	if err == nil {
		const mostSteps = 200
		w.history = append(w.history[max(0, len(w.history)-mostSteps+1):], step{card, edit})
	}
	return err
}

func (w *Workshop) field(path string) (draft.Field, bool) {
	for _, section := range w.sections {
		for _, field := range slices.Concat(section.Fields, section.Absent) {
			if field.Path == path {
				return field, true
			}
		}
	}
	return draft.Field{}, false
}

func (w *Workshop) save(edit draft.Edit) error {
	defer w.reload()
	return w.bench.Save(edit)
}

func (w *Workshop) undo() {
	last := w.history[len(w.history)-1]
	err := w.save(last.edit.Reverse())
	w.report(err)
	switch {
	case err == nil:
		w.history = w.history[:len(w.history)-1]
		w.pick(last.card)
	case errors.Is(err, draft.ErrChanged): // no earlier edit of that file can be taken back either
		w.history = slices.DeleteFunc(w.history, func(s step) bool { return s.edit.File == last.edit.File })
	}
}

// report tells of a refused edit, in place of whatever was told before.
func (w *Workshop) report(err error) {
	w.host.Toasts().Clear()
	if err != nil {
		w.host.Toasts().Warn(w.refusal(err))
	}
}

// control returns a control that has the focus again after whatever it opens.
func (w *Workshop) control(id, label string, tap func()) ui.Control {
	return ui.Control{ID: id, Label: label, Primary: id == w.lastUsed, Tap: func() {
		w.lastUsed = id
		tap()
	}}
}
