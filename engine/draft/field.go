package draft

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// A Section is one mapping of a card: the card itself, a face, an effect, a rule, or any group within those.
type Section struct {
	// Path is such as play.effects[1], and empty for the card itself.
	Path   string
	Fields []Field
	// Absent are the fields that could be added.
	Absent []Field
}

// Addable is Absent, less the fields of an effect that its verb does not take.
func (s Section) Addable() []Field {
	i := slices.IndexFunc(s.Fields, func(f Field) bool { return f.Key == "do" })
	if i < 0 {
		return s.Absent
	}
	usage, _ := content.UsageOf(s.Fields[i].Type, s.Fields[i].Value(Plain))
	return slices.DeleteFunc(slices.Clone(s.Absent), func(f Field) bool {
		return !slices.Contains(usage.Fields, f.Key) && !slices.Contains(content.EveryVerbTakes, f.Key)
	})
}

// A Field is one value of a card.
type Field struct {
	content.Shape
	// Path is such as play.effects[1].amount.
	Path string
	// Written is the value in the file, with its arrow if it has one. It is
	// empty for a field that is left out.
	Written string

	doc *document
	at  path
}

// Form is a side of "plain -> tempered".
type Form uint8

// The forms.
const (
	Plain Form = iota
	Tempered
)

var arrowPattern = regexp.MustCompile(`^(.*?)(\s*(?:->|→)\s*)(.*)$`)

// sides splits the value at its arrow, which is empty if the forms share one value.
func (f Field) sides() (plain, arrow, tempered string) {
	if parts := arrowPattern.FindStringSubmatch(f.Written); parts != nil && f.Tempers {
		return parts[1], parts[2], parts[3]
	}
	return f.Written, "", f.Written
}

// Value returns what the field is in one form. A switch is "true" or "false".
func (f Field) Value(form Form) string {
	value, _, tempered := f.sides()
	if form == Tempered {
		value = tempered
	}
	switch word := fold(value); {
	case value == "":
	case f.Kind == content.SwitchValue:
		return strconv.FormatBool(word == "true" || word == "yes")
	case f.Kind != content.TextValue:
		return strings.Replace(word, "−", "-", 1)
	}
	return value
}

// Numeric reports whether the field may be a number or a multiplier.
func (f Field) Numeric() bool {
	return f.Kind == content.NumberValue || f.Kind == content.FactorValue || f.OrNumber
}

// Steps reports whether the field is a number or a multiplier in one form, and not a word that stands for one.
func (f Field) Steps(form Form) bool {
	return f.Numeric() && !slices.Contains(f.Choices, f.Value(form))
}

// Stepped returns a number or a multiplier moved by some steps.
func (f Field) Stepped(form Form, steps int64) string {
	if f.Kind == content.FactorValue {
		const step = 5
		n, _ := strconv.ParseFloat(f.Value(form), 64) // the pack loads, so this parses
		moved := content.Factor(int64(math.Round(n*float64(content.Whole))) + steps*step)
		if !f.Signed {
			moved = max(0, moved)
		}
		return strings.Replace(moved.String(), "−", "-", 1)
	}
	n, _ := strconv.ParseInt(f.Value(form), 10, 64)
	return strconv.FormatInt(n+steps, 10)
}

// Removable reports whether the field is there and could be left out.
func (f Field) Removable() bool {
	return f.Written != "" && f.at.last().key != "" && !f.Required && len(f.doc.value.at(f.at.parent()).parts) > 1
}

// with returns Written with one form's value replaced. A value that the forms
// share changes for both with the plain one. The arrow goes only when the
// tempered value is set equal, so that stepping the plain one past it loses nothing.
func (f Field) with(form Form, value string) string {
	plain, arrow, tempered := f.sides()
	switch {
	case f.Written == "" || form == Plain && arrow == "":
		return value
	case form == Plain:
		return value + arrow + tempered
	case value == f.Value(Plain):
		return plain
	case arrow == "":
		arrow = " -> "
	}
	return plain + arrow + value
}

// sectionsOf walks a definition beside its shape.
func sectionsOf(doc *document, root, at path, shape content.Shape) []Section {
	var inner []Section
	section, group := Section{Path: at.String()}, doc.value.at(slices.Concat(root, at))
	field := func(s content.Shape, p path) Field {
		return Field{Shape: s, Path: p.String(), doc: doc, at: slices.Concat(root, p)}
	}
	visit := func(s content.Shape, p path, v value) {
		if f := field(s, p); v.kind == mapping {
			inner = append(inner, sectionsOf(doc, root, p, s)...)
		} else if f.Written = v.text; v.text != "" {
			section.Fields = append(section.Fields, f)
		}
	}
	for n, key := range group.keys {
		i := slices.IndexFunc(shape.Fields, func(s content.Shape) bool { return s.Key == key })
		if i < 0 || key == "id" { // other files refer to the id
			continue
		}
		visit(shape.Fields[i], at.field(key), group.parts[n])
		for j := 0; group.parts[n].kind == sequence && j < len(group.parts[n].parts); j++ {
			visit(shape.Fields[i], at.field(key).item(j), group.parts[n].parts[j])
		}
	}
	for _, s := range shape.Fields {
		switch f := field(s, at.field(s.Key)); {
		case !group.field(s.Key).blank():
		case s.List && s.Kind == content.ChoiceValue && !s.Refers:
			f.at = f.at.item(0)
			section.Absent = append(section.Absent, f)
		case !s.List && (s.Kind != content.GroupValue || len(s.Choices) > 0):
			section.Absent = append(section.Absent, f)
		}
	}
	return append([]Section{section}, inner...)
}

// Set returns the edit that gives the field a value in one form, adding the
// field if it is absent. An empty value leaves the field out, in both forms.
func (f Field) Set(form Form, text string) (Edit, error) {
	_, text, err := content.SourceText([]byte(text))
	after := f.doc
	switch text = strings.TrimSpace(text); {
	case err != nil, text == f.Value(form):
	case text != "":
		after, err = f.doc.put(f.at, value{text: f.with(form, text), prose: f.Kind == content.TextValue})
	case f.Removable():
		after, err = f.doc.remove(f.at)
	default:
		err = fmt.Errorf("%s cannot be left empty", f.Path)
	}
	if err != nil {
		return Edit{}, err
	}
	return Edit{File: f.doc.name, Before: f.doc.data, After: after.data}, nil
}
