package draft

import (
	"errors"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// A Field is one place in a definition, which holds a value or a group of fields, or could.
type Field struct {
	content.Shape
	// Path is such as play.effects[1].amount. For the next item of a list, it is the list's.
	Path string
	// Within is the Type of the group that the field's key belongs to.
	Within string
	// Written is the value in the file, with its arrow if it has one. It is
	// empty for a group, and for a field that is left out.
	Written string

	subject *subject
	at      path
}

func (s *subject) field(shape content.Shape, at path) Field {
	f := Field{Shape: shape, Path: at.String(), Written: s.value.at(at).text, subject: s, at: at}
	if len(at) > 0 {
		group, _ := s.shapeAt(at.key().parent())
		f.Within = group.Type
	}
	return f
}

// Where is Path, but for the next item of a list has the place that it would take.
func (f Field) Where() string { return f.at.String() }

// Absent reports whether nothing is written in the field's place.
func (f Field) Absent() bool { return f.subject == nil || f.subject.value.at(f.at).null() }

// Place returns which item of its list the field is, counted from 0, and how many the list has. Both are 0 if it is in none.
func (f Field) Place() (index, of int) {
	if len(f.at) == 0 || f.at.last().key != "" {
		return 0, 0
	}
	return f.at.last().index, len(f.subject.value.at(f.at.parent()).parts)
}

// In returns the same field of a later draft. It fails if the field, or what holds it, has changed since.
func (f Field) In(d *Draft) (Field, error) {
	if f.subject.draft == d {
		return f, nil
	}
	s, err := d.subject(f.subject.list, f.subject.id)
	if err != nil {
		return Field{}, err
	}
	for n := range len(f.at) + 1 {
		was, is := f.subject.value.at(f.at[:n]), s.value.at(f.at[:n])
		if was.kind != is.kind || was.kind == sequence && len(was.parts) != len(is.parts) || n == len(f.at) && !was.equal(is) {
			return Field{}, ErrChanged
		}
	}
	f.subject = s
	return f, nil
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

// Overtakes reports whether a new plain value would lie on the other side of the tempered one.
func (f Field) Overtakes(plain string) bool {
	was, errWas := strconv.ParseFloat(f.Value(Plain), 64)
	is, errIs := strconv.ParseFloat(strings.TrimSpace(plain), 64)
	tempered, err := strconv.ParseFloat(f.Value(Tempered), 64)
	return f.Numeric() && errors.Join(errWas, errIs, err) == nil && (tempered-was)*(tempered-is) < 0
}

// Removable reports whether the field is there, and is not one that must always be.
func (f Field) Removable() bool {
	_, items := f.Place()
	return !f.Absent() && (!f.Required || items > 1)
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
