package content

import (
	"fmt"
	"path"
	"reflect"
	"slices"
	"strings"
	"sync"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"

	"github.com/glasswick/glasswick/engine/internal/enum"
	"github.com/glasswick/glasswick/engine/internal/yamlfile"
)

// MaxNumber is the largest number in a pack or a run: 2^53−1, which every JSON
// reader holds exactly.
const MaxNumber = 1<<53 - 1

// A decoder fills the schema's structs from YAML nodes. Unlike a stock decoder
// it goes on after a mistake, resolves ids, and reads a card in both its forms.
type decoder struct {
	*loader
	offset    int // turns a node's line into a line of the file
	inFace    bool
	tempered  bool
	sawTemper bool
	// takes is the entry of narrowFields for the field being read, or nil.
	takes func(word uint8) bool
}

// A schemaField is one YAML key of a struct, with inlined structs flattened.
type schemaField struct {
	key      string
	index    []int
	required bool
}

var schemaCache sync.Map // reflect.Type → []schemaField

func schemaOf(t reflect.Type) []schemaField {
	if cached, ok := schemaCache.Load(t); ok {
		fields, _ := cached.([]schemaField)
		return fields
	}
	var fields []schemaField
	for f := range t.Fields() {
		key, option, _ := strings.Cut(f.Tag.Get("yaml"), ",")
		if option == "inline" {
			for _, inner := range schemaOf(f.Type) {
				inner.index = slices.Concat(f.Index, inner.index)
				fields = append(fields, inner)
			}
		} else if key != "" {
			fields = append(fields, schemaField{key, f.Index, option == "required"})
		}
	}
	schemaCache.Store(t, fields)
	return fields
}

func fieldNamed(fields []schemaField, key string) (schemaField, bool) {
	for _, f := range fields {
		if f.key == key {
			return f, true
		}
	}
	return schemaField{}, false
}

func (d *decoder) lineOf(node ast.Node) int { return node.GetToken().Position.Line + d.offset }

func keyOf(entry *ast.MappingValueNode) string { return fold(entry.Key.GetToken().Value) }

func isNull(node ast.Node) bool { return node == nil || node.Type() == ast.NullType }

func child(node ast.Node, key string) ast.Node {
	if mapping, ok := node.(*ast.MappingNode); ok {
		for _, entry := range mapping.Values {
			if keyOf(entry) == key {
				return entry.Value
			}
		}
	}
	return nil
}

// pairs returns the entries of a mapping, less any key that is repeated.
func (d *decoder) pairs(node ast.Node, at position) ([]*ast.MappingValueNode, bool) {
	mapping, ok := node.(*ast.MappingNode)
	if !ok {
		d.problems.add(at, "expected fields, written as `name: value`")
		return nil, false
	}
	pairs := make([]*ast.MappingValueNode, 0, len(mapping.Values))
	lines := map[string]int{}
	for _, entry := range mapping.Values {
		key, line := keyOf(entry), d.lineOf(entry.Key)
		if first, twice := lines[key]; twice {
			d.problems.add(at.child(key, line), fmt.Sprintf("this is already given on line %d", first))
			continue
		}
		lines[key], pairs = line, append(pairs, entry)
	}
	return pairs, true
}

// entries calls visit for each key of a mapping that the struct type t knows,
// and notes in s what it could not place. A misspelt key is reported and then
// read as the likely one, so that one slip makes one message.
func (d *decoder) entries(node ast.Node, t reflect.Type, s *origin, visit func(schemaField, ast.Node, position)) {
	pairs, ok := d.pairs(node, s.at)
	s.unreadable = !ok
	fields := schemaOf(t)
	for _, entry := range pairs {
		if d.problems.full() {
			return
		}
		key := keyOf(entry)
		at := s.at.child(key, d.lineOf(entry.Key))
		if f, known := fieldNamed(fields, key); known {
			visit(f, entry.Value, at)
			continue
		}
		keys := wordsOf(fields, func(f schemaField) string { return f.key })
		if name, _, tight := strings.Cut(key, ":"); tight {
			d.problems.add(at, fmt.Sprintf("put a space after `%s:`", name))
		} else if t == reflect.TypeFor[Condition]() && slices.Contains(countWords, key) {
			d.problems.add(at, fmt.Sprintf("unknown field; to compare it, write `count: %s` with `is`, `at_least` or `at_most`", key))
			s.hasUnknownField = true
			continue
		} else {
			d.problems.add(at, "unknown field"+d.lib.hint(key, keys, enum.Hint))
		}
		meant, usual := ourWord(key, keys)
		if meant == "" && (usual == nil || usual != usualFor(key)) {
			meant = enum.Likely(key, keys)
		}
		f, likely := fieldNamed(fields, meant)
		if likely && child(node, f.key) == nil {
			if d.fits(entry.Value, t.FieldByIndex(f.index).Type) {
				visit(f, entry.Value, at)
				continue
			}
			s.faults = append(s.faults, f.key)
		}
		s.hasUnknownField = true
		d.unparsed.add(entry.Value.String())
	}
}

// fits reports whether a node could be the value of a field of type t, which
// tells a good guess at a misspelt key from a bad one.
func (d *decoder) fits(node ast.Node, t reflect.Type) bool {
	switch node.(type) {
	case *ast.SequenceNode:
		return t.Kind() == reflect.Slice
	case *ast.MappingNode:
		return t.Kind() == reflect.Struct || t.Kind() == reflect.Pointer && !t.Implements(definitionType)
	}
	trial := *d
	trial.loader = &loader{lib: d.lib, pending: map[defKey]Definition{}, unparsed: unparsedWords{}}
	trial.value(node, reflect.New(t).Elem(), position{})
	return !isNull(node) && len(trial.problems) == 0
}

// items calls visit for each item of a list.
func (d *decoder) items(node ast.Node, at position, visit func(ast.Node, position)) {
	list, ok := node.(*ast.SequenceNode)
	if !ok {
		if !isNull(node) {
			d.problems.add(at, "expected a list: start each item with `- `, or write [a, b]")
		}
		return
	}
	for i, item := range list.Values {
		if d.problems.full() {
			return
		}
		visit(item, at.child(fmt.Sprintf("[%d]", i+1), d.lineOf(item)))
	}
}

func (d *decoder) fields(node ast.Node, v reflect.Value, at position) {
	s := origin{at: at}
	_, isCard := reflect.TypeAssert[*Card](v.Addr())
	d.entries(node, v.Type(), &s, func(f schemaField, value ast.Node, at position) {
		if isNull(value) && value.GetToken().Type == token.ImplicitNullType && v.FieldByIndex(f.index).Type() == reflect.TypeFor[Colour]() {
			d.problems.add(at, colourIsComment)
			s.faults = append(s.faults, f.key)
		}
		if text, ok := value.(*ast.StringNode); isNull(value) || ok && strings.TrimSpace(text.Value) == "" {
			return
		}
		if isCard {
			d.inFace = f.key == "play" || f.key == "pane" || f.key == "light_cost"
			defer func() { d.inFace = false }()
		}
		s.given = append(s.given, givenField{f.key, at.line})
		if !d.spendParts(f.key, value, at) {
			s.faults = append(s.faults, f.key)
			return
		}
		before, field := len(d.problems), v.FieldByIndex(f.index)
		d.takes = narrowFields[fieldKey{v.Type(), f.key}]
		d.value(value, field, at)
		d.takes = nil
		// The items of a list answer for their own mistakes, which a keyword cannot.
		if len(d.problems) > before && (field.Kind() != reflect.Slice || field.Len() == 0 || f.key == "keywords") {
			s.faults = append(s.faults, f.key)
		}
	})
	for _, f := range schemaOf(v.Type()) {
		reported := s.unreadable || slices.Contains(s.faults, f.key) || f.key == "id" // definition reports a missing id
		if f.required && !s.gave(f.key) && !reported {
			d.problems.add(s.field(f.key), "this field is required")
			s.faults = append(s.faults, f.key)
		}
	}
	if target, ok := reflect.TypeAssert[interface{ writtenAt() *origin }](v.Addr()); ok {
		*target.writtenAt() = s
	}
}

func (d *decoder) value(node ast.Node, v reflect.Value, at position) {
	switch kind := v.Kind(); {
	case node.Type() == ast.AliasType || node.Type() == ast.AnchorType || node.Type() == ast.TagType:
		d.problems.add(at, yamlfile.NoAnchors)
	case v.Type() == reflect.TypeFor[Count]():
		count, _ := reflect.TypeAssert[*Count](v.Addr())
		d.count(node, count, at)
	case v.Type() == reflect.TypeFor[Selector]() && node.Type() != ast.MappingType:
		s, _ := reflect.TypeAssert[*Selector](v.Addr())
		d.value(node, reflect.ValueOf(&s.In).Elem(), at)
		s.origin = origin{at: at, unreadable: s.In == NoZone, word: true}
	case kind == reflect.Struct && v.Type() != reflect.TypeFor[Copy]():
		d.fields(node, v, at)
	case kind == reflect.Slice && lengthOf(node) > mostItems:
		d.problems.add(at, fmt.Sprintf("this list has more than %d items", mostItems))
	case v.Type() == reflect.TypeFor[Stacks]():
		v.Set(reflect.ValueOf(d.stacks(node, at)))
	case kind == reflect.Slice:
		d.list(node, v, at)
	case v.Type() == reflect.TypeFor[*Count]() && path.Ext(at.field) == ".per" && d.isBlankSide(node):
	case kind == reflect.Pointer && !v.Type().Implements(definitionType):
		v.Set(reflect.New(v.Type().Elem()))
		d.value(node, v.Elem(), at)
	default:
		if text, ok := d.scalar(node, v, at); ok {
			if err := d.set(v, text, at); err != nil {
				d.problems.add(at, err.Error())
			}
		}
	}
}

// list reads items in place, since effects and conditions are large and a list may be long.
func (d *decoder) list(node ast.Node, v reflect.Value, at position) {
	v.Grow(lengthOf(node))
	d.items(node, at, func(item ast.Node, at position) {
		n := v.Len()
		v.SetLen(n + 1)
		element := v.Index(n)
		if d.value(item, element, at); !d.belongsToForm(element, at) {
			element.SetZero()
			v.SetLen(n)
		}
	})
}

func lengthOf(node ast.Node) int {
	switch node := node.(type) {
	case *ast.SequenceNode:
		return len(node.Values)
	case *ast.MappingNode:
		return len(node.Values)
	}
	return 0
}

func (d *decoder) stacks(node ast.Node, at position) Stacks {
	pairs, _ := d.pairs(node, at)
	stacks := make(Stacks, len(pairs))
	for i, entry := range pairs {
		at := at.child(keyOf(entry), d.lineOf(entry.Key))
		d.value(entry.Key, reflect.ValueOf(&stacks[i].Status).Elem(), at)
		d.value(entry.Value, reflect.ValueOf(&stacks[i].Amount).Elem(), at)
	}
	return stacks
}

// belongsToForm applies the `only` field of effects and rules. It also keeps
// out of a list any reference that could not be read.
func (d *decoder) belongsToForm(element reflect.Value, at position) bool {
	if element.Kind() == reflect.Pointer {
		return !element.IsNil()
	}
	if element.Kind() != reflect.Struct {
		return true
	}
	only := element.FieldByName("Only")
	if !only.IsValid() || only.IsZero() {
		return true
	}
	if !d.inFace {
		d.problems.add(at, "`only` belongs in a card's play or pane")
	}
	d.sawTemper = true
	return (form(only.Uint()) == temperedOnly) == d.tempered
}
