package anypack_test

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"pgregory.net/rapid"

	"github.com/glasswick/glasswick/engine/content"
)

// A node is a value in a pack: a text, a list of items, or a group of fields.
type node struct {
	shape content.Shape
	text  string
	parts []*node
	state state
	// moved marks a number that has been brought into a range.
	moved bool
}

type state uint8

const (
	written state = iota
	spare         // left out, unless the loader asks for it
	dropped
)

func (n *node) isGroup() bool { return n.shape.Kind == content.GroupValue && !n.shape.List }

func (n *node) writtenParts() []*node {
	return slices.DeleteFunc(slices.Clone(n.parts), func(part *node) bool { return part.state != written })
}

func (n *node) field(key string) *node {
	if i := slices.IndexFunc(n.parts, func(part *node) bool { return part.shape.Key == key }); i >= 0 && n.isGroup() {
		return n.parts[i]
	}
	return nil
}

// String is the node as YAML.
func (n *node) String() string {
	var parts []string
	for _, part := range n.writtenParts() {
		if n.shape.List {
			parts = append(parts, part.String())
		} else {
			parts = append(parts, part.shape.Key+": "+part.String())
		}
	}
	switch {
	case n.shape.List:
		return "[" + strings.Join(parts, ", ") + "]"
	case n.isGroup():
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return n.text
}

// below draws evenly, where rapid's own draws would favour the first words of the vocabulary. It shrinks to 0.
func below(t *rapid.T, n int) int {
	const goldenRatio = 0x9e3779b97f4a7c15
	var spread uint64
	for range 3 {
		spread = (spread + rapid.Uint64().Draw(t, "")) * goldenRatio
	}
	even, _ := bits.Mul64(spread, uint64(n))
	return int(even)
}

func oneIn(t *rapid.T, n int) bool { return below(t, n) == n-1 }

func oneOf[T any](t *rapid.T, choices ...T) T { return choices[below(t, len(choices))] }

// definitions draws the lists of a pack's file. It knows the schema, but few of the loader's rules.
func definitions(t *rapid.T, file content.Shape) []*node {
	var all []*node
	for _, list := range file.Fields {
		if list.Type == "Scenario" {
			continue
		}
		ids, kind := 3, list
		kind.List = false
		switch list.Type {
		case "Card":
			ids = 6
		case "Keeper":
			ids = 1
		case "Act":
			ids = 2
		}
		for i := range ids {
			def := rapid.Custom(func(t *rapid.T) *node {
				if below(t, 5) == 0 {
					return nil
				}
				return drawNode(t, kind)
			}).Draw(t, list.Key)
			if def != nil {
				def.field("id").text, def.field("title").text = fmt.Sprint(strings.ToLower(list.Type), "_", i), fmt.Sprint(list.Type, " ", i)
				all = append(all, def)
			}
		}
	}
	return all
}

func drawNode(t *rapid.T, s content.Shape) *node {
	n := &node{shape: s}
	switch {
	case s.List:
		item := s
		item.List, item.Required = false, false
		items := rapid.Custom(func(t *rapid.T) *node { return drawNode(t, item) })
		n.parts = rapid.SliceOfN(items, 1+below(t, 3), 4).Draw(t, s.Key)
	case n.isGroup():
		drawFields(t, n)
	default:
		n.text = drawText(t, s)
		if s.Tempers && oneIn(t, 10) {
			n.text += " -> " + drawText(t, s)
		}
	}
	return n
}

func drawFields(t *rapid.T, group *node) {
	fields, wanted := group.shape.Fields, []string{"effects", "amount"}
	switch group.shape.Type {
	case "Effect":
		do := drawNode(t, fields[0])
		usage, _ := content.UsageOf("Verb", strings.Fields(do.text)[0])
		group.parts = []*node{do}
		fields = slices.DeleteFunc(slices.Clone(fields), func(f content.Shape) bool {
			return !slices.Contains(usage.Fields, f.Key) && f.Key != "if" && f.Key != "only"
		})
	case "Condition": // these mean something else beside `held`, `to` or `requires`, and seldom meet them by chance
		wanted = []string{oneOf(t, "", "", "", "this_card", "this_card", "target_has", "target_attacks", "empty_hand", "min_energy")}
	case "Rule": // it must be one kind of rule, and a modifier has one operation
		operations := []string{"add", "multiply", "base", "override", "at_least", "at_most"}
		wanted = oneOf(t, []string{"on", "effects"}, []string{"on", "effects"}, []string{"modify", "add"}, []string{"modify", oneOf(t, operations...)}, []string{"forbid"})
		fields = slices.DeleteFunc(slices.Clone(fields), func(f content.Shape) bool {
			return !slices.Contains(wanted, f.Key) && slices.Contains(append(operations, "on", "effects", "modify", "forbid"), f.Key)
		})
	}
	for _, f := range fields {
		given := f.Required || slices.Contains(wanted, f.Key) || oneIn(t, max(3, len(fields)/2))
		if f.Kind == content.ChoiceValue && len(f.Choices) == 0 || !given && (f.Kind == content.GroupValue || group.shape.Type == "Condition") {
			continue
		}
		field := drawNode(t, f)
		if !given {
			field.state = spare
		}
		group.parts = append(group.parts, field)
	}
}

func drawText(t *rapid.T, s content.Shape) string {
	switch s.Kind {
	case content.ChoiceValue:
		if s.Type == "Count" && oneIn(t, 4) {
			return "target_stacks"
		}
		return oneOf(t, s.Choices...)
	case content.SwitchValue:
		return oneOf(t, "true", "true", "false")
	case content.FactorValue:
		return oneOf(t, "2", "0.5", "0.75", "1.25", "0", "1", "999999.99")
	case content.NumberValue:
		return strconv.FormatInt(drawNumber(t, s.Key), 10)
	case content.TextValue, content.GroupValue, content.CopyValue, content.StacksValue:
	}
	if s.Key == "text" {
		return oneOf(t, `"Gain {1}."`, `"{2} of {1}"`, `"{1}, then {3}"`)
	}
	return oneOf(t, "a", "b") // the stock's tags
}

func drawNumber(t *rapid.T, key string) int64 {
	n := oneOf[int64](t, 1, 1, 1, 2, 2, 3, 0, 5)
	switch {
	case oneIn(t, 25):
		n = oneOf[int64](t, 50, 100, 1000, 1<<31, content.MaxNumber)
	case key == "hp":
		n *= 15
	case key == "cost":
		n /= 2
	}
	if (key == "add" || key == "priority") && oneIn(t, 3) {
		return -n
	}
	return n
}
