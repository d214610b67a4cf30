package workshop

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// change makes a change to a field as it was shown. If the file has been edited
// since, the change goes on top of that edit, unless both are to the same field.
func (w *Workshop) change(shown draft.Field, plan func(draft.Field) draft.Change) error {
	if w.bench.Refresh() {
		w.reload()
	}
	field, err := shown.In(w.draft)
	if err != nil {
		return err
	}
	change := plan(field)
	edit, err := change.Edit()
	if err == nil {
		err = w.apply(edit)
	}
	if err != nil {
		return err
	}
	w.host.Toasts().Clear()
	if also := change.Also(); also != nil {
		w.host.Toasts().Tell("To go with that, " + strings.Join(also, ", and ") + ".")
	}
	if field.Absent() {
		w.reveal = field.Where()
	}
	return nil
}

func (w *Workshop) set(field draft.Field, form draft.Form, value string) error {
	err := w.change(field, func(f draft.Field) draft.Change { return f.Setting(form, value) })
	if err == nil && form == draft.Plain && field.Overtakes(value) {
		w.host.Toasts().Warn("The tempered value is still " + field.Value(draft.Tempered) + ", so tempering now works the other way.")
	}
	return err
}

// openEditor asks for a field's value: from a list if it has one, or else typed.
func (w *Workshop) openEditor(field draft.Field, form draft.Form) {
	title := titleOf(field.Where())
	if form == draft.Tempered {
		title += ", tempered"
	}
	typed := func() {
		value := field.Value(form)
		if field.Absent() && field.Numeric() {
			value = field.Adding().Value(field)
		}
		w.openTyping(title, field, value, func(value string) error { return w.set(field, form, value) })
	}
	if field.Kind == content.NumberValue || len(field.Candidates()) == 0 {
		typed()
		return
	}
	m := menu{title: title}
	if !field.OnlyPicked() {
		label := "A new one…"
		if field.Numeric() {
			label = "A number…"
		}
		m.options = append(m.options, option{id: "#", label: label, then: typed})
	}
	if field.Kind == content.GroupValue && form == draft.Plain {
		m.options = append(m.options, option{id: "{}", label: "In full…", detail: "Write it as fields, which can say more than one word can.", then: func() { w.openWays(field) }})
	}
	if field.Removable() {
		m.offer(field.Removing(), option{id: "-", label: "Leave it out", take: func() error { return w.set(field, form, "") }})
	}
	ways := len(m.options)
	for _, offer := range field.Offers(form) {
		o := w.describe(field, offer.Word)
		o.take = func() error { return w.set(field, form, offer.Word) }
		m.offer(offer.Change, o)
	}
	if list := field.Names(); list != "" {
		sortDefinitions(list, m.options[ways:])
	}
	current := field.Value(form)
	if current != "" && field.Steps(form) {
		current = "#"
	}
	w.openMenu(m, slices.IndexFunc(m.options, func(o option) bool { return o.id == current }))
}

// describe names one of a field's values, with its help or its picture.
func (w *Workshop) describe(field draft.Field, word string) option {
	o, lib := option{id: word, label: word}, w.draft.Library
	switch {
	case field.Names() != "":
		id, tempered := strings.CutSuffix(word, "+")
		if def := lib.Definition(field.Names(), id); def != nil { // an outside edit may have taken it since
			o = w.optionFor(def)
			o.id, o.detail = word, word
		}
		if tempered {
			o.label += "+"
		}
	case field.Refers && lib.HasMotif(word):
		o.art = lib.Motif(word)
	case !field.Refers && field.Kind != content.TextValue:
		o.label, o.detail = readable(word), draft.Help(field.Type, word)
		if field.Type == "Count" { // its keys have some of the same names
			o.detail = cmp.Or(draft.Help("Gauge", word), o.detail)
		}
	}
	return o
}

// add asks whatever must be known to fill in an absent field, and fills in the rest.
func (w *Workshop) add(field draft.Field) {
	switch {
	case field.Kind == content.SwitchValue:
		w.report(w.set(field, draft.Plain, "true"))
	case field.Kind != content.GroupValue || len(field.Choices) > 0:
		w.openEditor(field, draft.Plain)
	default:
		w.openWays(field)
	}
}

// openWays begins a group.
func (w *Workshop) openWays(group draft.Field) {
	switch ways := group.Ways(); len(ways) {
	case 0:
		w.report(w.change(group, draft.Field.Adding))
	case 1:
		w.add(ways[0])
	default:
		w.openAbsent(titleOf(group.Where()), ways)
	}
}

// openAbsent offers those of some absent fields that would load.
func (w *Workshop) openAbsent(title string, absent []draft.Field) {
	m := menu{title: title}
	for _, offer := range draft.Additions(absent) {
		field := offer.Field
		offer.Unsettles = offer.Unsettles && field.Kind == content.SwitchValue // any other has more values than the one that was tried
		m.offer(offer.Change, option{id: field.Key, label: nameOf(field), detail: draft.Help(field.Within, field.Key), then: func() { w.add(field) }})
	}
	w.openMenu(m, -1)
}

// openActions offers what can be done with an item of a list, or with a group.
func (w *Workshop) openActions(field draft.Field) {
	m := menu{title: titleOf(field.Path)}
	offer := func(id, label string, plan func(draft.Field) draft.Change) {
		m.offer(plan(field), option{id: id, label: label, take: func() error { return w.change(field, plan) }})
	}
	index, items := field.Place()
	if index > 0 {
		offer("earlier", "Move up", func(f draft.Field) draft.Change { return f.Moving(true) })
	}
	if index+1 < items {
		offer("later", "Move down", func(f draft.Field) draft.Change { return f.Moving(false) })
	}
	if items > 0 {
		offer("duplicate", "Duplicate", draft.Field.Copying)
	}
	offer("remove", "Remove", draft.Field.Removing)
	w.openMenu(m, -1)
}

// A menu is the answers that would load, and the reasons against the rest.
type menu struct {
	title   string
	options []option
	reasons []ui.Note
	// empty is what to say if it has no options.
	empty string
}

func (m *menu) offer(change draft.Change, o option) {
	if change.Refused != nil {
		m.reasons = append(m.reasons, ui.Note{Title: o.label, Body: reason(change.Refused)})
		return
	}
	if change.Unsettles {
		o.check = change.Verify()
	}
	m.options = append(m.options, o)
}

// reason names the field as the inspector does.
func reason(refusal error) string {
	if o, ok := errors.AsType[content.Objection](refusal); ok && o.Field != "" {
		return phrase.Sentence(titleOf(o.Field) + ": " + o.Message)
	}
	return phrase.Sentence(refusal.Error())
}
