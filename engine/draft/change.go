package draft

import (
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// A Change is something that could be done to a definition, with whatever else that calls for.
// Working one out does not load the pack or parse its file, so a menu can have one for each of its choices.
type Change struct {
	// Refused is why the definition would not load, or nil.
	Refused error
	// Unsettles is set if other definitions may rely on what it alters. Only [Change.Verify] can tell.
	Unsettles bool

	subject *subject
	// asked is the definition with just what was asked for, and wanted with all that goes with that.
	asked, wanted value
	first         func(*document) (*document, error)
}

// Edit returns the edit that makes the change, or why it is refused.
func (c Change) Edit() (Edit, error) {
	if c.Refused != nil {
		return Edit{}, c.Refused
	}
	return c.subject.write(c.wanted, c.first)
}

// Verify returns a function that loads the pack with the change, and may run on any goroutine.
func (c Change) Verify() func() error {
	own := *c.subject
	own.draft = c.subject.draft.apart()
	c.subject = &own
	return func() error {
		edit, err := c.Edit()
		if err == nil {
			_, err = own.draft.With(edit)
		}
		return err
	}
}

// Also describes what the change does to fields that were there, or to other groups, beyond what was asked.
func (c Change) Also() (notes []string) {
	var compare func(at path, asked, wanted value)
	compare = func(at path, asked, wanted value) {
		switch {
		case asked.equal(wanted), c.subject.value.at(at).null() && len(at) > 0 && c.subject.value.at(at.parent()).null():
		case wanted.null():
			notes = append(notes, at.key().last().key+" is left out")
		case asked.kind != wanted.kind || wanted.kind == scalar:
			notes = append(notes, at.key().last().key+" is now "+wanted.inline())
		case wanted.kind == sequence:
			for i := range min(len(asked.parts), len(wanted.parts)) {
				compare(at.item(i), asked.parts[i], wanted.parts[i])
			}
		default:
			for _, key := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(asked.keys, wanted.keys)))) {
				compare(at.field(key), asked.field(key), wanted.field(key))
			}
		}
	}
	if c.Refused == nil && !c.asked.blank() {
		compare(nil, c.asked, c.wanted)
	}
	return notes
}

// Setting gives the field a value in one form, and adds it if it is absent. An empty value leaves it out, in both forms.
func (f Field) Setting(form Form, text string) Change {
	s := f.subject
	_, text, err := content.SourceText([]byte(text))
	switch text = strings.TrimSpace(text); {
	case err != nil:
		return Change{Refused: err}
	case text == f.Value(form) && (text != "" || f.Absent()):
		return Change{subject: s, asked: s.value, wanted: s.value}
	case text == "":
		return f.Removing()
	}
	asked := s.value.with(f.at, value{text: f.with(form, text), prose: f.Kind == content.TextValue})
	m := mender{subject: s, pinned: f.at, replacing: !f.Absent()}
	change := m.mend(f.retitled(asked, text))
	if change.asked = asked; change.Refused == nil && f.Key == "do" && f.Absent() {
		change.wanted = s.withAmount(change.wanted, f.at.parent())
	}
	return change
}

// Stepping moves a number or a multiplier by some steps. A tempered value goes along
// with the plain one if it can, so that tempering makes the difference that it did.
func (f Field) Stepping(form Form, steps int64) Change {
	if plain, arrow, _ := f.sides(); form == Plain && arrow != "" && f.Steps(Tempered) {
		both := f
		both.Written = plain + arrow + f.Stepped(Tempered, steps)
		if change := both.Setting(Plain, f.Stepped(Plain, steps)); change.Refused == nil {
			return change
		}
	}
	return f.Setting(form, f.Stepped(form, steps))
}

// retitled has all that names an enemy's move follow its new title.
func (f Field) retitled(v value, title string) value {
	if f.Within != "Move" || f.Key != "title" {
		return v
	}
	spelt := func(title string) string { return strings.ReplaceAll(fold(title), " ", "_") }
	for section := range f.subject.section(f.subject.shape, nil).All() {
		for _, other := range section.Fields {
			if (other.Key == "next" || other.Key == "move") && spelt(other.Written) == spelt(f.Written) {
				v = v.with(other.at, prose(title))
			}
		}
	}
	return v
}

// withAmount spells out the amount of a new effect where it would be 1 anyway, or all, so that it is there to be stepped.
func (s *subject) withAmount(v value, effect path) value {
	if amount := effect.field("amount"); v.at(amount).null() {
		if objections, _ := s.vet(v.with(amount, word("1"))); objections == nil {
			return v.with(amount, word("1"))
		}
	}
	return v
}

// Set is [Field.Setting], and then [Change.Edit].
func (f Field) Set(form Form, text string) (Edit, error) { return f.Setting(form, text).Edit() }

// Adding fills in an absent field with the first of its usual values that would load.
func (f Field) Adding() Change {
	s := f.subject
	change := Change{Refused: fmt.Errorf("there is nothing yet for `%s` to name", f.Key)}
	for i, v := range s.seeds(s.value, f.Shape, f.at) {
		m := mender{subject: s, pinned: f.at, seeded: true}
		if next := m.mend(s.value.with(f.at, v)); next.Refused == nil {
			return next
		} else if i == 0 {
			change = next
		}
	}
	return change
}

// Value returns what the change would write in a field.
func (c Change) Value(f Field) string { return c.wanted.at(f.at).text }

// Removing takes out the field, and any group or list that it would leave empty.
func (f Field) Removing() Change {
	s := f.subject
	if !f.Removable() || len(f.at) == 0 {
		return Change{Refused: fmt.Errorf("%s cannot be left out", f.Path)}
	}
	at := s.value.emptied(f.at, 1)
	m := mender{subject: s, pinned: at.key(), replacing: true, removing: true}
	change := m.mend(s.value.without(at))
	change.first = func(doc *document) (*document, error) { return doc.remove(slices.Concat(s.root, at)) }
	return change
}

// Copying repeats an item of a list.
func (f Field) Copying() Change {
	s := f.subject
	index, _ := f.Place()
	asked := s.value.withCopy(f.at)
	if title := f.at.parent().item(index + 1).field("title"); !asked.at(title).null() { // a move is named by its title
		asked = asked.with(title, prose(freeTitle(asked.at(title).text, s.value.at(f.at.parent()))))
	}
	change := s.vetted(asked)
	change.first = func(doc *document) (*document, error) { return doc.duplicate(slices.Concat(s.root, f.at)) }
	return change
}

// Moving has an item of a list change places with the one before it, or with the one after.
func (f Field) Moving(earlier bool) Change {
	s := f.subject
	index, items := f.Place()
	if earlier {
		index--
	}
	if index < 0 || index+1 >= items {
		return Change{Refused: fmt.Errorf("%s can go no further", f.Path)}
	}
	at := f.at.parent().item(index)
	change := s.vetted(s.value.withSwap(at))
	change.first = func(doc *document) (*document, error) { return doc.swap(slices.Concat(s.root, at)) }
	return change
}

// vetted returns the change to a value, with nothing mended.
func (s *subject) vetted(v value) Change {
	objections, unsettles := s.vet(v)
	change := Change{subject: s, asked: v, wanted: v, Unsettles: unsettles}
	if objections != nil {
		change.Refused = objections[0]
	}
	return change
}
