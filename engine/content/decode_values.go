package content

import (
	"errors"
	"fmt"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/goccy/go-yaml/ast"

	"github.com/glasswick/glasswick/engine/internal/enum"
)

// scalar returns the text of a single value, taking this form's side of an arrow.
func (d *decoder) scalar(node ast.Node, v reflect.Value, at position) (string, bool) {
	if _, ok := node.(ast.ScalarNode); !ok {
		d.problems.add(at, notSingle(v))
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

// notSingle is the complaint about a list or fields in place of a single value. Quotes help only with text.
func notSingle(v reflect.Value) string {
	switch {
	case v.Kind() == reflect.String:
		return "expected a single value; put text that starts with a bracket in double quotes"
	case v.Type().Implements(definitionType) || v.Type() == reflect.TypeFor[Copy]():
		return "expected a single id, with no brackets"
	}
	return "expected a single value, with no brackets"
}

// isBlankSide reports whether the node is an arrow with nothing on this form's side, as in "-> shield".
func (d *decoder) isBlankSide(node ast.Node) bool {
	_, isText := node.(*ast.StringNode)
	if !isText || !d.inFace {
		return false
	}
	text, _ := d.scalar(node, reflect.Value{}, position{})
	return text == ""
}

// blanksRefused are the keys at which a keyword's zero would mean nothing, so that neither side of an arrow may be blank.
var blanksRefused = []string{".value", ".happened", ".this", ".in", ".cards"}

func (d *decoder) set(v reflect.Value, text string, at position) error {
	word := fold(text)
	if card, ok := reflect.TypeAssert[*Copy](v.Addr()); ok {
		word, card.Tempered = strings.CutSuffix(word, "+")
		v = reflect.ValueOf(&card.Def).Elem()
	}
	if kind, ok := reflect.TypeAssert[keyword](v); ok {
		if word == "" && slices.Contains(blanksRefused, path.Ext(at.field)) {
			return errors.New("this needs a word on each side of the arrow")
		}
		i, err := d.word(word, kind.words(), d.takes)
		v.SetUint(uint64(i))
		return err
	}
	switch kind := v.Kind(); {
	case kind == reflect.Pointer:
		key := defKey{v.Type(), word}
		d.references = append(d.references, &reference{key, at, d.reading})
		if v.Type() == reflect.TypeFor[*Status]() {
			d.lib.statusUses[word]++
		}
		v.Set(reflect.ValueOf(d.refer(key)))
	case kind == reflect.String:
		v.SetString(text)
	case kind == reflect.Bool || v.Type() == reflect.TypeFor[Switch]():
		if !slices.Contains([]string{"true", "yes", "false", "no"}, word) {
			return fmt.Errorf("expected true or false, not %q", text)
		}
		switch on := word == "true" || word == "yes"; {
		case kind == reflect.Bool:
			v.SetBool(on)
		case on:
			v.SetUint(uint64(Yes))
		default:
			v.SetUint(uint64(No))
		}
	case v.Type() == reflect.TypeFor[Colour]():
		colour, err := parseColour(word)
		v.SetUint(uint64(colour))
		return err
	case v.Type() == reflect.TypeFor[Decimal]():
		n, err := parseDecimal(word)
		v.SetInt(int64(n))
		return err
	case word == "x" && strings.HasSuffix(at.field, "play.cost"):
		v.SetInt(costOfAll)
	case v.Type() == reflect.TypeFor[Factor]():
		size, negative := strings.CutPrefix(strings.Replace(word, "−", "-", 1), "-")
		if negative && mayBeNegative(at.field) {
			f, err := parseFactor(size)
			v.SetInt(-int64(f))
			return err
		}
		f, err := parseFactor(word)
		v.SetInt(int64(f))
		return err
	default:
		n, err := parseNumber(word)
		if err != nil {
			return err
		}
		if n < 0 && !mayBeNegative(at.field) {
			return fmt.Errorf("this cannot be negative, but is %d", n)
		}
		v.SetInt(n)
	}
	return nil
}

// word returns the place of a word among those that are known, or 0 and an error.
// The error suggests only what takes allows, unless that is nil.
func (d *decoder) word(word string, known []string, takes func(uint8) bool) (int, error) {
	if i := slices.Index(known, word); i >= 0 {
		return i, nil
	}
	var taken []string
	for i, known := range known {
		if takes == nil || takes(uint8(i)) {
			taken = append(taken, known)
		}
	}
	return 0, fmt.Errorf("unknown word %q%s", word, d.lib.hint(word, taken, hintOrAll))
}

// hintOrAll lists the known words however many they are, since the vocabulary does not grow with a pack.
func hintOrAll(word string, known []string) string {
	if hint := enum.Hint(word, known); hint != "" {
		return hint
	}
	return "; use one of: " + strings.TrimPrefix(strings.Join(known, ", "), ", ")
}

func parseNumber(text string) (int64, error) {
	n, err := strconv.ParseInt(strings.Replace(text, "−", "-", 1), 10, 64)
	switch {
	case errors.Is(err, strconv.ErrRange) || n > MaxNumber || n < -MaxNumber:
		return 0, fmt.Errorf("expected a whole number within ±%d, not %q", int64(MaxNumber), text)
	case err != nil && strings.ContainsAny(text, ">/"):
		return 0, fmt.Errorf("expected a whole number, not %q; a tempered value is written as in `4 -> 7`", text)
	case err != nil:
		return 0, fmt.Errorf("expected a whole number, not %q", text)
	}
	return n, nil
}

func mayBeNegative(field string) bool {
	return slices.Contains([]string{".add", ".priority", ".each", ".cost_by"}, path.Ext(field))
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
	if f < 0 {
		return "−" + (-f).String()
	}
	text := fmt.Sprintf("%d.%02d", f/Whole, f%Whole)
	return strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
}

// costOfAll is how `cost: x` is read, for the compiler to turn into [Play.CostsAll].
const costOfAll = -1

// count reads a count in any of its three spellings: fields, a word or a number.
func (d *decoder) count(node ast.Node, c *Count, at position) {
	if node.Type() == ast.MappingType {
		d.fields(node, reflect.ValueOf(c).Elem(), at)
		if where := child(node, "where"); where != nil {
			c.whereText = where.String()
		}
		return
	}
	c.origin = origin{at: at, word: true, unreadable: true}
	text, ok := d.scalar(node, reflect.ValueOf(c), at)
	if !ok {
		return
	}
	var err error
	if word := fold(text); strings.IndexFunc(word, unicode.IsLetter) == 0 {
		if _, err = d.word(word, countWords, nil); err == nil {
			c.name = word
		}
	} else {
		err = d.set(reflect.ValueOf(&c.Number).Elem(), text, at)
	}
	if err != nil {
		d.problems.add(at, err.Error())
	}
	c.unreadable = err != nil
}
