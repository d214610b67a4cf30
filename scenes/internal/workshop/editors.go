package workshop

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
)

// openEditor asks for a field's value: from a list if it has one, or else typed.
func (w *Workshop) openEditor(card string, field draft.Field, form draft.Form) {
	title := titleOf(field.Path)
	if form == draft.Tempered {
		title += ", tempered"
	}
	set := func(value string) error { return w.set(card, field, form, value) }
	typed := func() { w.openTyping(title, field, field.Value(form), set) }
	if field.Kind != content.ChoiceValue && field.Kind != content.GroupValue {
		typed()
		return
	}
	var options []option
	if field.OrNumber {
		options = append(options, option{id: "#", label: "A number…", then: typed})
	}
	for _, choice := range field.Choices {
		o := option{id: choice, label: choice, take: func() error { return set(choice) }}
		if field.Key == "icon" {
			o.art = w.draft.Library.Motif(choice)
		} else {
			o.check = w.wouldLoad(field, form, choice)
		}
		options = append(options, o)
	}
	if field.Removable() {
		options = append(options, option{id: "-", label: "Leave it out", take: func() error { return set("") }, check: w.wouldLoad(field, form, "")})
	}
	current := field.Value(form)
	if current != "" && field.Steps(form) {
		current = "#"
	}
	w.openPicker(title, options, slices.IndexFunc(options, func(o option) bool { return o.id == current }))
}

// openAbsent offers the fields that a section leaves out.
func (w *Workshop) openAbsent(section string, absent []draft.Field) {
	var options []option
	for _, field := range absent {
		o, card := option{id: field.Key, label: field.Key}, w.wanted
		o.then = func() { w.openEditor(card, field, draft.Plain) }
		switch field.Kind {
		case content.SwitchValue:
			o.then, o.take = nil, func() error { return w.set(card, field, draft.Plain, "true") }
			o.check = w.wouldLoad(field, draft.Plain, "true")
		case content.NumberValue, content.FactorValue:
			o.check = w.wouldLoad(field, draft.Plain, "1", "1000")
		case content.ChoiceValue, content.GroupValue:
			const enough = 6 // a field that takes none of so many values does not belong here
			o.check = w.wouldLoad(field, draft.Plain, field.Choices[:min(len(field.Choices), enough)]...)
		case content.TextValue, content.CopyValue, content.StacksValue:
		}
		options = append(options, o)
	}
	w.openPicker("Add to "+section, options, -1)
}

// wouldLoad returns a test that passes if the pack loads with one of the values in a field.
func (w *Workshop) wouldLoad(field draft.Field, form draft.Form, values ...string) func() error {
	from := w.draft
	return func() (err error) {
		for _, value := range values {
			var edit draft.Edit
			if edit, err = field.Set(form, value); err == nil {
				_, err = from.With(edit)
			}
			if err == nil {
				break
			}
		}
		return err
	}
}
