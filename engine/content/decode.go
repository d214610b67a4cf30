package content

import (
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/goccy/go-yaml/ast"

	"github.com/glasswick/glasswick/engine/internal/enum"
)

// MaxNumber is the largest number in a pack or a run: 2^53−1, which every JSON
// reader holds exactly.
const MaxNumber = 1<<53 - 1

// A decoder fills the schema's structs from YAML nodes. Unlike a stock decoder
// it goes on after a mistake, resolves ids, and reads a card in both its forms.
type decoder struct {
	*loader
	inFace    bool
	tempered  bool
	sawTemper bool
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

func lineOf(node ast.Node) int { return node.GetToken().Position.Line }

func keyOf(entry *ast.MappingValueNode) string { return strings.ToLower(entry.Key.GetToken().Value) }

func isNull(node ast.Node) bool { return node == nil || node.Type() == ast.NullType }

// entries calls visit for each key of a mapping that the struct type t knows.
func (d *decoder) entries(node ast.Node, t reflect.Type, at place, visit func(schemaField, ast.Node, place)) bool {
	mapping, ok := node.(*ast.MappingNode)
	if !ok {
		d.problems.add(at, "expected fields, written as `name: value`")
		return false
	}
	fields := schemaOf(t)
	for _, entry := range mapping.Values {
		key := keyOf(entry)
		if i := slices.IndexFunc(fields, func(f schemaField) bool { return f.key == key }); i >= 0 {
			visit(fields[i], entry.Value, at.child(key, lineOf(entry.Key)))
			continue
		}
		known := wordsOf(fields, func(f schemaField) string { return f.key })
		d.problems.add(at.child(key, lineOf(entry.Key)), "unknown field"+enum.Hint(key, known))
	}
	return true
}

// items calls visit for each item of a list.
func (d *decoder) items(node ast.Node, at place, visit func(ast.Node, place)) {
	list, ok := node.(*ast.SequenceNode)
	if !ok {
		if !isNull(node) {
			d.problems.add(at, "expected a list: start each item with `- `, or write [a, b]")
		}
		return
	}
	for i, item := range list.Values {
		visit(item, at.child(fmt.Sprintf("[%d]", i+1), lineOf(item)))
	}
}

// library reads a whole file: lists of definitions.
func (d *decoder) library(node ast.Node, at place) {
	t := reflect.TypeFor[Library]()
	d.entries(node, t, at, func(f schemaField, list ast.Node, at place) {
		d.items(list, at, func(item ast.Node, at place) {
			d.definition(item, t.FieldByIndex(f.index).Type.Elem(), at)
		})
	})
}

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

var validID = regexp.MustCompile(`^[\p{Ll}\p{Lo}0-9_]+$`)

func (d *decoder) definition(node ast.Node, kind reflect.Type, at place) {
	idNode := child(node, "id")
	if isNull(idNode) {
		d.problems.add(at, fmt.Sprintf("each %s needs an `id`", kindName(kind)))
		return
	}
	id := strings.ToLower(idNode.GetToken().Value)
	at.owner, at.field = fmt.Sprintf("%s %q", kindName(kind), id), ""
	if !validID.MatchString(id) {
		d.problems.add(at, "an id is made of letters, digits and underscores")
	}
	def := d.define(defKey{kind, id}, at)
	d.tempered, d.sawTemper = false, false
	d.fields(node, reflect.ValueOf(def).Elem(), at)
	def.info().ID = id

	if card, ok := def.(*Card); ok {
		var second Card
		d.tempered = true
		d.fields(node, reflect.ValueOf(&second).Elem(), at)
		card.Tempered, card.CanTemper = second.Plain, d.sawTemper
	}
}

func (d *decoder) fields(node ast.Node, v reflect.Value, at place) {
	s := site{at: at}
	before := len(d.problems)
	_, isCard := reflect.TypeAssert[*Card](v.Addr())
	isMapping := d.entries(node, v.Type(), at, func(f schemaField, value ast.Node, at place) {
		if isNull(value) {
			return
		}
		if isCard {
			d.inFace = f.key == "play" || f.key == "pane"
			defer func() { d.inFace = false }()
		}
		s.given = append(s.given, givenField{f.key, at.line})
		d.value(value, v.FieldByIndex(f.index), at)
	})
	for _, f := range schemaOf(v.Type()) {
		if isMapping && f.required && !s.gave(f.key) {
			d.problems.add(s.field(f.key), "this field is required")
		}
	}
	s.faulty = len(d.problems) > before
	if sited, ok := reflect.TypeAssert[interface{ where() *site }](v.Addr()); ok {
		*sited.where() = s
	}
}

func (d *decoder) value(node ast.Node, v reflect.Value, at place) {
	switch kind := v.Kind(); {
	case node.Type() == ast.AliasType || node.Type() == ast.AnchorType || node.Type() == ast.TagType:
		d.problems.add(at, "packs do not use YAML anchors, aliases or tags; write the value out, in quotes if it starts with & * or !")
	case kind == reflect.Struct:
		d.fields(node, v, at)
	case kind == reflect.Slice:
		d.items(node, at, func(item ast.Node, at place) {
			element := reflect.New(v.Type().Elem()).Elem()
			d.value(item, element, at)
			if d.belongsToForm(element, at) {
				v.Set(reflect.Append(v, element))
			}
		})
	case kind == reflect.Pointer && !v.Type().Implements(definitionType):
		v.Set(reflect.New(v.Type().Elem()))
		d.fields(node, v.Elem(), at)
	default:
		if text, ok := d.scalar(node, v, at); ok {
			if err := d.set(v, text, at); err != nil {
				d.problems.add(at, err.Error())
			}
		}
	}
}

// belongsToForm applies the `only` field of effects and rules. It also keeps
// out of a list any reference that could not be read.
func (d *decoder) belongsToForm(element reflect.Value, at place) bool {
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

// scalar returns the text of a single value, taking this form's side of an arrow.
func (d *decoder) scalar(node ast.Node, v reflect.Value, at place) (string, bool) {
	if _, ok := node.(ast.ScalarNode); !ok {
		d.problems.add(at, "expected a single value")
		return "", false
	}
	text := node.GetToken().Value
	if block, ok := node.(*ast.LiteralNode); ok {
		text = block.Value.Value
	}
	plain, tempered, arrow := strings.Cut(strings.ReplaceAll(text, "→", "->"), "->")
	switch {
	case !arrow || v.Kind() == reflect.String:
	case !d.inFace:
		d.problems.add(at, "`plain -> tempered` belongs in a card's play or pane")
		return "", false
	case d.tempered:
		text, d.sawTemper = tempered, true
	default:
		text = plain
	}
	return strings.TrimSpace(text), true
}

func (d *decoder) set(v reflect.Value, text string, at place) error {
	word := strings.ToLower(text)
	if kind, ok := reflect.TypeAssert[keyword](v); ok {
		var i uint8
		err := enum.Parse(kind.words(), []byte(word), &i)
		v.SetUint(uint64(i))
		return err
	}
	switch kind := v.Kind(); {
	case kind == reflect.Pointer:
		key := defKey{v.Type(), word}
		d.mentions = append(d.mentions, mention{key, at})
		v.Set(reflect.ValueOf(d.refer(key)))
	case kind == reflect.String:
		v.SetString(text)
	case kind == reflect.Bool:
		if !slices.Contains([]string{"true", "yes", "false", "no"}, word) {
			return fmt.Errorf("expected true or false, not %q", text)
		}
		v.SetBool(word == "true" || word == "yes")
	case v.Type() == reflect.TypeFor[Factor]():
		f, err := parseFactor(text)
		v.SetInt(int64(f))
		return err
	default:
		n, err := strconv.ParseInt(text, 10, 64)
		if err != nil || n > MaxNumber || n < -MaxNumber {
			return fmt.Errorf("expected a whole number within ±%d, not %q", int64(MaxNumber), text)
		}
		if n < 0 && !mayBeNegative(at.field) {
			return fmt.Errorf("this cannot be negative, but is %d", n)
		}
		v.SetInt(n)
	}
	return nil
}

func mayBeNegative(field string) bool {
	return strings.HasSuffix(field, ".add") || strings.HasSuffix(field, ".priority")
}

var factorPattern = regexp.MustCompile(`^(\d{1,6})(?:\.(\d{1,2})0*)?$`)

func parseFactor(text string) (Factor, error) {
	parts := factorPattern.FindStringSubmatch(text)
	if parts == nil {
		return 0, fmt.Errorf("expected a multiplier with at most two decimals, such as 1.5, not %q", text)
	}
	hundredths, err := strconv.ParseInt(parts[1]+(parts[2] + "00")[:2], 10, 64)
	return Factor(hundredths), err
}

// String writes the factor as a pack does: 2, 1.5, 0.75.
func (f Factor) String() string {
	text := fmt.Sprintf("%d.%02d", f/Whole, f%Whole)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}
