// Package workshop is where an author edits a pack's definitions and tries them out.
package workshop

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/engine/shelf"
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
	// Announce has a screen reader say something.
	Announce(text string)
	// ClearPictures drops all that was drawn from the pack as it was.
	ClearPictures()
	// Play puts a game on show, whose room so far has the given log.
	Play(play.Game, []engine.Event)
	// StoredPack is nil if the pack is a folder. Otherwise CloseWorkshop goes back to the game.
	StoredPack() *shelf.Bench
	CloseWorkshop()
}

// refreshEvery is how many ticks pass between looks at the pack's files.
const refreshEvery = 15

// A Workshop shows a pack's definitions, edits them and tries them out.
type Workshop struct {
	host  Host
	bench draft.Workbench
	ticks int

	draft *draft.Draft
	// list and wanted name the definition that was picked. They outlast a save that lacks it.
	list    content.List
	wanted  string
	picked  content.Definition // nil if the pack has none in that list
	whole   draft.Section
	rows    []row
	faults  []ui.Note
	history []change
	sandbox sandboxState
	preview preview

	inquiries []*inquiry

	listScroll, inspector ui.Scroll
	// reveal is the path of what was just added, and revealPicked is set for a new pick, until they are scrolled to.
	reveal       string
	revealPicked bool
	// lastUsed is the control that gets the focus back when an overlay closes.
	lastUsed string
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
	w.followJobs()
	w.useNouns()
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
		host.Toasts().Tell("The pack has changed. Start again, from the menu, to try it.")
	}
}

// reload shows what the workbench now holds.
func (w *Workshop) reload() {
	if latest := w.bench.Draft(); latest != w.draft {
		w.draft = latest
		w.host.ClearPictures()
	}
	w.useNouns()
	if w.list == "" && w.draft != nil && len(w.draft.Definitions) > 0 {
		w.list = content.ListOf(w.draft.Definitions[0])
	}
	w.list, w.picked = cmp.Or(w.list, content.Lists()[0]), nil
	id := ""
	if listed := w.listed(); len(listed) > 0 {
		w.picked = listed[max(0, slices.IndexFunc(listed, func(def content.Definition) bool { return content.InfoOf(def).ID == w.wanted }))]
		id = content.InfoOf(w.picked).ID
		w.wanted = cmp.Or(w.wanted, id)
	}
	var unreadable error
	w.whole, w.rows = draft.Section{}, nil
	if w.picked != nil || w.draft != nil && !w.showsList() {
		if w.whole, unreadable = w.draft.Section(w.list, id); unreadable == nil {
			w.rows = rowsOf(w.whole, w.list)
		}
	}
	w.faults = w.faultNotes(errors.Join(w.bench.Fault(), unreadable))
}

func (w *Workshop) pick(list content.List, id string) {
	if list != w.list {
		w.listScroll = ui.Scroll{}
	}
	if list != w.list || id != w.wanted {
		w.list, w.wanted, w.inspector, w.revealPicked = list, id, ui.Scroll{}, true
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

// field returns one of what is picked, by its path.
func (w *Workshop) field(path string) (draft.Field, bool) { return w.whole.Find(path) }

// report tells of a refused edit, if there is one, in place of whatever was told before.
func (w *Workshop) report(err error) {
	if err != nil {
		w.host.Toasts().Clear()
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
