package workshop

import (
	"errors"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// openNew asks for the title of a new definition in the list that is open.
func (w *Workshop) openNew() {
	list := w.list
	w.askTitle("Title of the new "+list.One(), "", list, func(title string) (draft.Edit, string, error) { return w.draft.Add(list, title) })
}

// askTitle makes a definition once it has a title, and picks it.
func (w *Workshop) askTitle(question, suggestion string, list content.List, create func(title string) (draft.Edit, string, error)) {
	w.openTyping(question, draft.Field{}, suggestion, func(title string) error {
		var id string
		err := w.edit(func() (edit draft.Edit, err error) {
			edit, id, err = create(title)
			return edit, err
		})
		if err == nil {
			w.pick(list, id)
			w.lastUsed = "plain:title"
		}
		return err
	})
}

// edit saves an edit that is worked out from the files as they are at that moment.
func (w *Workshop) edit(plan func() (draft.Edit, error)) error {
	if w.bench.Refresh() {
		w.reload()
	}
	return w.applyAll(plan)
}

// orderedLists are those in which the first is what a run begins with.
var orderedLists = []content.List{"keepers", "lanterns"}

// openDefinitionActions offers what can be done with the whole of the definition that is picked.
func (w *Workshop) openDefinitionActions() {
	def, list := w.picked, w.list
	info := content.InfoOf(def)
	options := []option{{id: "duplicate", label: "Duplicate", then: func() {
		w.askTitle("Title of the copy", w.draft.CopyTitle(def), list, func(title string) (draft.Edit, string, error) { return w.draft.Duplicate(def, title) })
	}}}
	for _, way := range []struct {
		id, label string
		earlier   bool
	}{{"earlier", "Move up", true}, {"later", "Move down", false}} {
		move := func() (draft.Edit, error) { return w.draft.Move(def, way.earlier) }
		if !slices.Contains(orderedLists, list) {
			break
		} else if _, err := move(); err == nil {
			options = append(options, option{id: way.id, label: way.label, take: func() error { return w.edit(move) }})
		}
	}
	remove := option{id: "remove", label: "Remove", then: func() { w.remove(func() (draft.Edit, error) { return w.draft.Remove(def) }) }}
	if content.IsChanged(def) {
		remove.label = "Drop the change"
	} else if list == "acts" {
		remove.label = "Remove, with its fights"
	}
	w.openPicker(info.Title, append(options, remove), -1)
}

// remove makes a removal, or shows all that stands in its way.
func (w *Workshop) remove(plan func() (draft.Edit, error)) {
	err := w.edit(plan)
	if needed, ok := errors.AsType[*draft.NeededError](err); ok && needed.Scenarios != nil {
		w.offerToRemoveWithScenarios(needed)
		return
	} else if ok {
		const mostShown = 100
		var notes []ui.Note
		for _, p := range needed.Problems[:min(len(needed.Problems), mostShown)] {
			notes = append(notes, ui.Note{Body: phrase.Sentence(p.Message)})
		}
		w.host.Open(&widget.NotesPage{Host: w.host, Title: needed.Title + " is still needed", Notes: notes})
		return
	}
	w.report(err)
	if err == nil {
		w.pick(w.list, "")
	}
}

// openOthers lists the definitions of earlier packs, which this one can change or remove.
func (w *Workshop) openOthers() {
	var options []option
	list := w.list
	for _, id := range w.draft.Withdrawn(list) {
		options = append(options, option{id: id, label: "Restore " + id, take: func() error {
			return w.edit(func() (draft.Edit, error) { return w.draft.Restore(list, id) })
		}})
	}
	restorable := len(options)
	for _, def := range w.draft.Others(list) {
		o := w.optionFor(def)
		o.then = func() { w.openOther(def) }
		options = append(options, o)
	}
	sortDefinitions(list, options[restorable:])
	w.openPicker("Other packs' "+string(list), options, -1)
}

func (w *Workshop) openOther(def content.Definition) {
	list, info := content.ListOf(def), content.InfoOf(def)
	w.openPicker(info.Title, []option{
		{id: "change", label: "Change it", detail: "This pack keeps only the fields that you change.", take: func() error {
			err := w.edit(func() (draft.Edit, error) { return w.draft.Borrow(def) })
			if err == nil {
				w.pick(list, info.ID)
			}
			return err
		}},
		{id: "remove", label: "Remove it", detail: "It is out of the game while this pack is on.", then: func() {
			w.remove(func() (draft.Edit, error) { return w.draft.Withdraw(def) })
		}},
	}, -1)
}

// sortDefinitions puts a menu of them in order of title, unless their own order means something.
func sortDefinitions(list content.List, options []option) {
	if !slices.Contains(orderedLists, list) && list != "acts" && list != "dusks" {
		sortByLabel(options)
	}
}

func (w *Workshop) optionFor(def content.Definition) option {
	info := content.InfoOf(def)
	return option{id: info.ID, label: info.Title, detail: info.ID, art: w.draft.Library.Motif(info.Icon)}
}
