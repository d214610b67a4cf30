package content

import (
	"iter"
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
	// Unless, for a key that is not Required, names another that must be given if this one is not.
	Unless string
	// Type names the group, the set of keywords or the kind of definition, such as "Effect" or "Status".
	Type string
	// Refers is set when Choices are ids or motifs, to which another pack may add.
	Refers bool
	// List is set when the key holds several values of the kind.
	List bool
	// Tempers is set when the value may be written "plain -> tempered".
	Tempers bool
	// Signed is set when a number or a multiplier may be negative.
	Signed bool
	// OrNumber is set when a number may stand for the group, as for most counts.
	OrNumber bool
	// Choices are the keywords or ids that a ChoiceValue may be in this place. For any other kind they
	// are the words that may stand for it: a count's names, a selector's zones, or a cost's x.
	Choices []string
	// Words are all the keywords of the Type, of which Choices may be only some.
	Words []string
	// Fields are the keys of a GroupValue. They lead round in circles, since a condition
	// holds conditions: follow them beside something finite, or use [Shape.Groups].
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
	// ChangeValue is an id with any of the Fields, each of which may be only a part of its value.
	ChangeValue
)

// ManifestShape returns the shape of what a file has under `pack`.
func (lib *Library) ManifestShape() Shape {
	return Shape{Key: "pack", Kind: GroupValue, Type: "Manifest", Fields: lib.shapesOf(reflect.TypeFor[Manifest]())}
}

// WholeFileShape is [Library.FileShape] with the keys that define nothing: `pack`, `theme`, `change` and `remove`.
func (lib *Library) WholeFileShape() Shape {
	file := lib.FileShape()
	change, remove := Shape{Key: "change", Kind: GroupValue, Type: "Changes"}, Shape{Key: "remove", Kind: GroupValue, Type: "Removals"}
	library := reflect.TypeFor[Library]()
	for _, list := range file.Fields {
		f, _ := fieldNamed(schemaOf(library), list.Key)
		if t := library.FieldByIndex(f.index).Type; t.Kind() == reflect.Slice && t.Elem().Implements(definitionType) {
			change.Fields = append(change.Fields, Shape{Key: list.Key, Kind: ChangeValue, Type: list.Type, List: true, Fields: list.Fields})
			ids := slices.Sorted(slices.Values(lib.ids(t.Elem())))
			remove.Fields = append(remove.Fields, Shape{Key: list.Key, Kind: ChoiceValue, Type: list.Type, List: true, Refers: true, Choices: ids})
		}
	}
	file.Fields = slices.Concat([]Shape{lib.ManifestShape(), lib.ThemeShape()}, file.Fields, []Shape{change, remove})
	return file
}

// FileShape returns the shape of the lists that a file of a pack can hold.
func (lib *Library) FileShape() Shape {
	return Shape{Kind: GroupValue, Type: "File", Fields: lib.shapesOf(reflect.TypeFor[Library]())}
}

// SourceText decodes a YAML file twice: as it was written, and as the loader
// parses it, with blanks, line endings and accents made uniform.
func SourceText(data []byte) (written, parsed string, err error) {
	written, _ = textfile.Decode(data) // cleanLines gives the same error
	lines, err := cleanLines(data)
	return written, strings.Join(lines, "\n"), err
}

// Groups yields s and each group within it, with its shortest path, such as cards.pane.rules.
// A type comes once for each sort of place in which its fields may differ.
func (s Shape) Groups() iter.Seq2[string, Shape] {
	type placed struct {
		path  string
		group Shape
	}
	return func(yield func(string, Shape) bool) {
		queue, seen := []placed{{"", s}}, map[*Shape]bool{}
		for i := 0; i < len(queue) && yield(queue[i].path, queue[i].group); i++ {
			for _, f := range queue[i].group.Fields {
				if f.Kind == GroupValue && !seen[&f.Fields[0]] {
					seen[&f.Fields[0]] = true
					queue = append(queue, placed{strings.TrimPrefix(queue[i].path+"."+f.Key, "."), f})
				}
			}
		}
	}
}

// A site is a group with all that decides which fields and words it takes.
type site struct {
	group  reflect.Type
	inFace bool
	// rulesUnder is the key of ownersUnder that the group is within, down as far as a rule.
	rulesUnder fieldKey
}

// A shaper makes the fields of each site once, which closes the circles.
type shaper struct {
	lib  *Library
	made map[site][]Shape
}

func (lib *Library) shapesOf(group reflect.Type) []Shape {
	return shaper{lib, map[site][]Shape{}}.fields(site{group: group})
}

func (b shaper) fields(at site) []Shape {
	if shapes, made := b.made[at]; made {
		return shapes
	}
	var shapes []Shape
	var types []reflect.Type
	for _, f := range schemaOf(at.group) {
		if s, t := b.field(at, f); at.takes(f.key) && (s.Kind != ChoiceValue || s.Refers || len(s.Choices) > 0) {
			shapes, types = append(shapes, s), append(types, t)
		}
	}
	b.made[at] = shapes
	for i := range shapes {
		if shapes[i].Kind == GroupValue {
			shapes[i].Fields = b.fields(at.below(shapes[i].Key, types[i]))
		}
	}
	return shapes
}

// below returns the site of the group that is written under one of this one's keys.
func (at site) below(key string, group reflect.Type) site {
	inner := site{group: group, inFace: at.inFace || at.group == reflect.TypeFor[Card]()}
	if field := (fieldKey{at.group, key}); ownersUnder[field] != nil {
		inner.rulesUnder = field
	} else if group == reflect.TypeFor[Rule]() {
		inner.rulesUnder = at.rulesUnder
	}
	return inner
}

// field returns the shape of one key, less its Fields, and the type of one of its values.
func (b shaper) field(at site, f schemaField) (Shape, reflect.Type) {
	s, t := Shape{Key: f.key, Required: f.required}, at.group.FieldByIndex(f.index).Type
	if unless, needed := neededUnless[fieldKey{at.group, f.key}]; needed {
		s.Required, s.Unless = unless == "" || !at.takes(unless), unless
	}
	if t.Kind() == reflect.Pointer && t.Elem().Kind() != reflect.Struct {
		t = t.Elem() // a value for which 0 is not the same as none
	}
	s.List = t.Kind() == reflect.Slice && t != reflect.TypeFor[Stacks]()
	if s.List {
		t = t.Elem()
	}
	if t.Kind() == reflect.Pointer && (!t.Implements(definitionType) || at.group == reflect.TypeFor[Library]()) {
		t = t.Elem()
	}
	s.Type = t.Name()
	switch kind, isKeyword := reflect.TypeAssert[keyword](reflect.Zero(t)); {
	case isKeyword:
		s.Kind, s.Words = ChoiceValue, slices.DeleteFunc(slices.Clone(kind.words()), func(w string) bool { return w == "" })
		s.Choices = at.choices(f.key, kind.words())
	case t.Implements(definitionType):
		s.Kind, s.Type, s.Refers = ChoiceValue, t.Elem().Name(), true
		s.Choices = b.lib.ids(t)
		slices.Sort(s.Choices)
	case f.key == "icon":
		s.Kind, s.Type, s.Refers, s.Choices = ChoiceValue, "Motif", true, slices.Sorted(maps.Keys(b.lib.motifs))
	case t == reflect.TypeFor[Picture]():
		s.Kind, s.Refers, s.Choices = ChoiceValue, true, append(slices.Sorted(maps.Keys(b.lib.motifs)), StockPictures...)
	case t == reflect.TypeFor[Tune]():
		s.Kind, s.Type, s.Refers, s.Choices = ChoiceValue, "Score", true, b.lib.scoreNames(len(b.lib.scores))
	case t == reflect.TypeFor[Decimal]():
		s.Kind, s.Signed = FactorValue, true
	case t == reflect.TypeFor[Copy]():
		s.Kind = CopyValue
	case t == reflect.TypeFor[Stacks]():
		s.Kind = StacksValue
	case t == reflect.TypeFor[Count]():
		s.Kind, s.Words, s.Choices, s.OrNumber = GroupValue, slices.Clone(countWords), at.countWords(f.key), !slices.Contains(countedKeys, f.key)
	case t == reflect.TypeFor[Selector]():
		s.Kind, s.Words, s.Choices = GroupValue, slices.Clone(zoneWords[1:]), at.choices(f.key, zoneWords)
	case t.Kind() == reflect.Struct:
		s.Kind = GroupValue
	case t.Kind() == reflect.Bool || t == reflect.TypeFor[Switch]():
		s.Kind = SwitchValue
	case t == reflect.TypeFor[Factor]():
		s.Kind, s.Signed = FactorValue, mayBeNegative("."+f.key)
	case t.Kind() == reflect.Int64:
		s.Kind, s.Signed = NumberValue, mayBeNegative("."+f.key)
		if at.group == reflect.TypeFor[Play]() && f.key == "cost" {
			s.Choices = []string{"x"}
		}
	}
	single := s.Kind != GroupValue || len(s.Choices) > 0
	s.Tempers = (at.inFace || s.Key == "light_cost") && single && s.Kind != TextValue && t != reflect.TypeFor[form]()
	return s, t
}
