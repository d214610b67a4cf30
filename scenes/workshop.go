package scenes

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A Workbench is the files of a pack that is being written.
type Workbench interface {
	// Refresh looks for outside edits, and reports whether there were any.
	Refresh() bool
	// Draft is the last version that loaded, or nil. Fault is why the files do not load now, or nil.
	Draft() *draft.Draft
	Fault() error
	// Save writes an edit. One that it refuses changes no file.
	Save(draft.Edit) error
}

// refreshEvery is how many ticks pass between looks at the pack's files.
const refreshEvery = 15

// A workshop shows a pack's cards, edits them and tries them out.
type workshop struct {
	app   *App
	bench Workbench
	ticks int

	draft *draft.Draft
	// wanted is the id of the card that was picked. It outlasts a save that lacks the card.
	wanted   string
	card     *content.Card // nil if the pack has none
	sections []draft.Section
	faults   []ui.Note
	history  []step
	trial    trialSetup

	list, inspector ui.Scroll
	// lastUsed is the control that gets the focus back when an overlay closes.
	lastUsed string
}

// A step is an edit that was made, for Undo.
type step struct {
	card string
	edit draft.Edit
}

func (a *App) openWorkshop() {
	a.workshop = &workshop{app: a, bench: a.config.Workbench}
	a.workshop.takeUp()
	a.workshop.show()
}

func (w *workshop) show() {
	w.app.table, w.app.toasts = nil, nil
	w.app.show(w)
}

// tick runs even while the screen rests, so that an outside edit wakes it.
func (w *workshop) tick() {
	a := w.app
	if len(a.overlays) > 0 {
		if p, ok := a.overlays[len(a.overlays)-1].(*picker); ok && p.vet() {
			a.wake()
		}
	}
	if w.ticks++; w.ticks%refreshEvery != 0 || !w.bench.Refresh() {
		return
	}
	w.takeUp()
	a.wake()
	if a.table == nil {
		return
	}
	if a.toasts = nil; len(w.faults) > 0 {
		a.toasts.warn(joinWith(": ", w.faults[0].Title, w.faults[0].Body))
	} else {
		a.toasts.tell("The pack has changed. Fight again, from the menu, to try it.")
	}
}

// takeUp shows what the workbench now holds.
func (w *workshop) takeUp() {
	if latest := w.bench.Draft(); latest != w.draft {
		w.draft = latest
		w.app.studio.ClearCache()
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

func (w *workshop) cards() []*content.Card {
	if w.draft == nil {
		return nil
	}
	return w.draft.Cards
}

func (w *workshop) pick(id string) {
	if id != w.wanted {
		w.wanted, w.inspector = id, ui.Scroll{}
	}
	w.takeUp()
}

// faultNotes makes a note of each mistake in an error.
func (w *workshop) faultNotes(err error) []ui.Note {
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
func (w *workshop) refusal(err error) string { return "Not changed: " + w.faultNotes(err)[0].Body }

// set changes a field of a card as it was shown. If the file has been edited
// since, the change goes on top of that edit, unless both are to the same field.
func (w *workshop) set(card string, shown draft.Field, form draft.Form, value string) error {
	if w.bench.Refresh() {
		w.takeUp()
	}
	field, ok := w.field(shown.Path)
	if !ok || w.card.ID != card || field.Written != shown.Written {
		return draft.ErrChanged
	}
	edit, err := field.Set(form, value)
	if err != nil || slices.Equal(edit.Before, edit.After) {
		return err
	}
	if err = w.save(edit); err == nil {
		const mostSteps = 200
		w.history = append(w.history[max(0, len(w.history)-mostSteps+1):], step{card, edit})
	}
	return err
}

func (w *workshop) field(path string) (draft.Field, bool) {
	for _, section := range w.sections {
		for _, field := range slices.Concat(section.Fields, section.Absent) {
			if field.Path == path {
				return field, true
			}
		}
	}
	return draft.Field{}, false
}

func (w *workshop) save(edit draft.Edit) error {
	defer w.takeUp()
	return w.bench.Save(edit)
}

func (w *workshop) undo() {
	last := w.history[len(w.history)-1]
	err := w.save(last.edit.Reverse())
	switch w.report(err); {
	case err == nil:
		w.history = w.history[:len(w.history)-1]
		w.pick(last.card)
	case errors.Is(err, draft.ErrChanged): // no earlier edit of that file can be taken back either
		w.history = slices.DeleteFunc(w.history, func(s step) bool { return s.edit.File == last.edit.File })
	}
}

// report tells of a refused edit, in place of whatever was told before.
func (w *workshop) report(err error) {
	if w.app.toasts = nil; err != nil {
		w.app.toasts.warn(w.refusal(err))
	}
}

// control returns a control that has the focus again after whatever it opens.
func (w *workshop) control(id, label string, tap func()) ui.Control {
	return ui.Control{ID: id, Label: label, Primary: id == w.lastUsed, Tap: func() {
		w.lastUsed = id
		tap()
	}}
}
