package draft

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"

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

	doc    *document
	leaf   string // its name among the document's leaves
	parent *ast.MappingNode
	entry  *ast.MappingValueNode // nil for an item of a list, and a key that is not there
	node   ast.Node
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
	return f.Written != "" && f.entry != nil && !f.Required && len(f.parent.Values) > 1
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

// A sectionBuilder walks a card's syntax tree beside its shape.
type sectionBuilder struct {
	doc      *document
	card     string // the card's name among the document's leaves
	sections []Section
}

func (o *sectionBuilder) group(node *ast.MappingNode, shape content.Shape, at string) {
	index := len(o.sections)
	o.sections = append(o.sections, Section{})
	section := Section{Path: at}
	field := func(s content.Shape, path string) Field {
		return Field{Shape: s, Path: path, doc: o.doc, leaf: join(o.card, path), parent: node}
	}
	visit := func(f Field, value ast.Node) {
		if mapping, ok := value.(*ast.MappingNode); ok {
			o.group(mapping, f.Shape, f.Path)
		} else if written := valueOf(value); written != "" {
			f.node, f.Written = value, written
			section.Fields = append(section.Fields, f)
		}
	}
	for _, entry := range node.Values {
		i := slices.IndexFunc(shape.Fields, func(s content.Shape) bool { return s.Key == keyOf(entry) })
		if i < 0 || keyOf(entry) == "id" { // other files refer to the id
			continue
		}
		f := field(shape.Fields[i], join(at, keyOf(entry)))
		if list, ok := entry.Value.(*ast.SequenceNode); ok {
			for n, item := range list.Values {
				visit(field(f.Shape, nth(f.Path, n)), item)
			}
		} else {
			f.entry = entry
			visit(f, entry.Value)
		}
	}
	for _, s := range shape.Fields {
		f := field(s, join(at, s.Key))
		f.entry = entryOf(node, s.Key)
		if f.entry != nil {
			f.node = f.entry.Value
		}
		_, hasFields := f.node.(*ast.MappingNode)
		switch {
		case s.List && s.Kind == content.ChoiceValue && !s.Refers && f.entry == nil:
			f.leaf = nth(f.leaf, 0) // it is added as a list of one
		case s.List, s.Kind == content.GroupValue && len(s.Choices) == 0, hasFields, valueOf(f.node) != "":
			continue
		}
		section.Absent = append(section.Absent, f)
	}
	o.sections[index] = section
}

func join(path, key string) string { return strings.TrimPrefix(path+"."+key, ".") }

func nth(path string, i int) string { return fmt.Sprintf("%s[%d]", path, i+1) }
