package content

import (
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/textfile"
)

// A Shape is what a pack may write under one key, for an editor to go by.
type Shape struct {
	Key      string
	Kind     ValueKind
	Required bool
	// Type names the group, the set of keywords or the kind of definition, such as "Effect" or "Status".
	Type string
	// Refers is set when Choices are ids or motifs, to which another pack may add.
	Refers bool
	// List is set when the key holds several values of the kind.
	List bool
	// Tempers is set when the value may be written "plain -> tempered".
	Tempers bool
	// Choices are the keywords or ids that a ChoiceValue may be in this place.
	Choices []string
	// Words are all the keywords of the Type, of which Choices may be only some.
	Words []string
	// Fields are the keys of a GroupValue.
	Fields []Shape
}

// ValueKind is the type of a value in a pack.
type ValueKind uint8

// The kinds of value.
const (
	TextValue ValueKind = iota
	NumberValue
	FactorValue
	SwitchValue
	ChoiceValue
	GroupValue
	// CopyValue and StacksValue are a [Copy] and [Stacks]. Only scenarios have them.
	CopyValue
	StacksValue
)

// CardShape returns the shape of a card, whose references may be to anything in the library.
func (lib *Library) CardShape() Shape {
	return Shape{Kind: GroupValue, Fields: lib.shapesOf(reflect.TypeFor[Card](), false, nil)}
}

// FileShape returns the shape of a whole file of a pack.
func (lib *Library) FileShape() Shape {
	return Shape{Kind: GroupValue, Type: "File", Fields: lib.shapesOf(reflect.TypeFor[Library](), false, nil)}
}

// Source returns where the card is defined, as a [Problem] would name the place.
func (c *Card) Source() (file string, line int) { return c.at.file, c.at.line }

// SourceText decodes a YAML file twice: as it was written, and as the loader
// parses it, with blanks, line endings and accents made uniform.
func SourceText(data []byte) (written, parsed string, err error) {
	written, _ = textfile.Decode(data) // cleanLines gives the same error
	lines, err := cleanLines(data)
	return written, strings.Join(lines, "\n"), err
}

func (lib *Library) shapesOf(group reflect.Type, inFace bool, owners []ruleOwner) []Shape {
	var shapes []Shape
	for _, f := range schemaOf(group) {
		s, field := Shape{Key: f.key, Required: f.required}, fieldKey{group, f.key}
		t := group.FieldByIndex(f.index).Type
		if t.Kind() == reflect.Pointer && t.Elem().Kind() != reflect.Struct {
			t = t.Elem() // a value for which 0 is not the same as none
		}
		s.List = t.Kind() == reflect.Slice && t != reflect.TypeFor[Stacks]()
		if s.List {
			t = t.Elem()
		}
		if t.Kind() == reflect.Pointer && (!t.Implements(definitionType) || group == reflect.TypeFor[Library]()) {
			t = t.Elem()
		}
		s.Type = t.Name()
		switch kind, isKeyword := reflect.TypeAssert[keyword](reflect.Zero(t)); {
		case isKeyword:
			s.Kind, s.Words = ChoiceValue, slices.DeleteFunc(slices.Clone(kind.words()), func(w string) bool { return w == "" })
			s.Choices = choicesFor(field, kind.words(), owners)
			if len(s.Choices) == 0 || t == reflect.TypeFor[form]() && !inFace {
				continue
			}
		case t.Implements(definitionType):
			s.Kind, s.Type, s.Refers = ChoiceValue, t.Elem().Name(), true
			s.Choices = lib.ids(t)
			slices.Sort(s.Choices)
		case f.key == "icon":
			s.Kind, s.Type, s.Refers, s.Choices = ChoiceValue, "Motif", true, slices.Sorted(maps.Keys(lib.motifs))
		case t == reflect.TypeFor[Copy]():
			s.Kind = CopyValue
		case t == reflect.TypeFor[Stacks]():
			s.Kind = StacksValue
		case t.Kind() == reflect.Struct:
			s.Kind, s.Fields = GroupValue, lib.shapesOf(t, inFace || f.key == "play" || f.key == "pane", slices.Concat(owners, ownersUnder[field]))
		case t.Kind() == reflect.Bool || t == reflect.TypeFor[Switch]():
			s.Kind = SwitchValue
		case t == reflect.TypeFor[Factor]():
			s.Kind = FactorValue
		case t.Kind() == reflect.Int64:
			s.Kind = NumberValue
		}
		s.Tempers = inFace && s.Kind != TextValue && s.Kind != GroupValue && t != reflect.TypeFor[form]()
		shapes = append(shapes, s)
	}
	return shapes
}
