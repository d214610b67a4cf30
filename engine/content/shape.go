package content

import (
	"maps"
	"reflect"
	"slices"
)

// A Shape is what a pack may write under one key, for an editor to go by.
type Shape struct {
	Key      string
	Kind     ValueKind
	Required bool
	// List is set when the key holds several values of the kind.
	List bool
	// Tempers is set when the value may be written "plain -> tempered".
	Tempers bool
	// Choices are the keywords or ids that a ChoiceValue may be.
	Choices []string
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
)

// CardShape returns the shape of a card, whose references may be to anything in the library.
func (lib *Library) CardShape() Shape {
	return Shape{Kind: GroupValue, Fields: lib.shapesOf(reflect.TypeFor[Card](), false)}
}

// Source returns where the card is defined, as a [Problem] would name the place.
func (c *Card) Source() (file string, line int) { return c.at.file, c.at.line }

func (lib *Library) shapesOf(group reflect.Type, inFace bool) []Shape {
	var shapes []Shape
	for _, f := range schemaOf(group) {
		s := Shape{Key: f.key, Required: f.required}
		t := group.FieldByIndex(f.index).Type
		if s.List = t.Kind() == reflect.Slice; s.List {
			t = t.Elem()
		}
		if t.Kind() == reflect.Pointer && !t.Implements(definitionType) {
			t = t.Elem()
		}
		switch kind, isKeyword := reflect.TypeAssert[keyword](reflect.Zero(t)); {
		case isKeyword:
			s.Kind, s.Choices = ChoiceValue, slices.DeleteFunc(slices.Clone(kind.words()), func(w string) bool { return w == "" })
		case t.Implements(definitionType):
			s.Kind = ChoiceValue
			for _, def := range lib.list(t).Seq2() {
				s.Choices = append(s.Choices, asDefinition(def).info().ID)
			}
			slices.Sort(s.Choices)
		case f.key == "icon":
			s.Kind, s.Choices = ChoiceValue, slices.Sorted(maps.Keys(lib.motifs))
		case t.Kind() == reflect.Struct:
			s.Kind, s.Fields = GroupValue, lib.shapesOf(t, inFace || f.key == "play" || f.key == "pane")
		case t.Kind() == reflect.Bool:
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
