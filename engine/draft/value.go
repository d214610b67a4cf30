package draft

import (
	"slices"
	"strings"

	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/token"
)

// A value is what some YAML says, apart from where it stands. It is never changed
// in place, so that many variations of a definition can share their parts.
type value struct {
	kind  valueKind
	text  string
	keys  []string // of a mapping, one for each of its parts
	parts []value
	// prose marks a scalar that must read as text, and flow a collection that is written in brackets.
	prose, flow bool
	// spread marks a mapping that takes a line for each key, however small it is.
	spread bool
	// verbatim, if set, has the lines to write for it in a block, comments and all.
	verbatim []string
}

type valueKind uint8

const (
	scalar valueKind = iota
	mapping
	sequence
)

func word(text string) value { return value{text: text} }

func prose(text string) value { return value{text: text, prose: true} }

func valueOf(node ast.Node) (v value) {
	switch node := node.(type) {
	case *ast.MappingNode:
		v = value{kind: mapping, flow: node.IsFlowStyle, spread: !node.IsFlowStyle}
		for _, entry := range node.Values {
			v.keys, v.parts = append(v.keys, keyOf(entry)), append(v.parts, valueOf(entry.Value))
		}
	case *ast.SequenceNode:
		v = value{kind: sequence, flow: node.IsFlowStyle}
		for _, item := range node.Values {
			v.parts = append(v.parts, valueOf(item))
		}
	case *ast.NullNode:
	case *ast.LiteralNode:
		v = prose(strings.TrimSpace(node.Value.Value))
	case ast.ScalarNode:
		t := node.GetToken()
		v = value{text: strings.TrimSpace(t.Value), prose: t.Type == token.DoubleQuoteType || t.Type == token.SingleQuoteType}
	}
	return v
}

// parseValue reads some YAML that is one mapping. If it has comments, it keeps its lines.
func parseValue(text string) (value, error) {
	d, err := readDocument("the new text", []byte(text))
	if err != nil {
		return value{}, err
	}
	v := d.value.at(path{}.item(0))
	if d.comments() > 0 {
		v.verbatim = strings.Split(strings.TrimSpace(text), "\n")
	}
	return v, nil
}

// blank reports whether the value says nothing: it is left out, null or empty.
func (v value) blank() bool { return v.text == "" && len(v.parts) == 0 }

// null reports whether the value is left out or null, and not even an empty collection.
func (v value) null() bool { return v.kind == scalar && v.text == "" }

// equal reports whether two values say the same, whatever their style and the order of their keys.
func (v value) equal(other value) bool {
	if v.text != other.text || len(v.parts) != len(other.parts) || v.kind != other.kind && !v.blank() {
		return false
	}
	for i, part := range v.parts {
		if j := other.indexOf(v.stepTo(i)); j < 0 || !part.equal(other.parts[j]) {
			return false
		}
	}
	return true
}

func (v value) stepTo(i int) step {
	if v.kind == mapping {
		return step{key: v.keys[i]}
	}
	return step{index: i}
}

// indexOf returns which of the parts a step leads to, or −1.
func (v value) indexOf(s step) int {
	switch {
	case s.key != "":
		return slices.Index(v.keys, s.key)
	case v.kind == sequence && s.index < len(v.parts):
		return s.index
	}
	return -1
}

// at returns a part, which is blank if it is not there.
func (v value) at(p path) value {
	for _, s := range p {
		i := v.indexOf(s)
		if i < 0 {
			return value{}
		}
		v = v.parts[i]
	}
	return v
}

func (v value) field(key string) value { return v.at(path{{key: key}}) }

// with returns v with a part replaced or added, and with whatever must hold that part.
func (v value) with(p path, part value) value {
	if len(p) == 0 {
		return part
	}
	kind := mapping
	if p[0].key == "" {
		kind = sequence
	}
	if v.kind != kind || v.blank() {
		v = value{kind: kind, spread: v.spread}
	}
	v.parts = slices.Clone(v.parts)
	if i := v.indexOf(p[0]); i >= 0 {
		v.parts[i] = v.parts[i].with(p[1:], part)
		return v
	}
	if kind == mapping {
		v.keys = append(slices.Clip(v.keys), p[0].key)
	}
	v.parts = append(v.parts, value{}.with(p[1:], part))
	return v
}

// without returns v less a part.
func (v value) without(p path) value {
	holder := v.at(p.parent())
	i := holder.indexOf(p.last())
	if i < 0 {
		return v
	}
	holder.parts = slices.Delete(slices.Clone(holder.parts), i, i+1)
	if holder.kind == mapping {
		holder.keys = slices.Delete(slices.Clone(holder.keys), i, i+1)
	}
	return v.with(p.parent(), holder)
}

// emptied returns the outermost part that holds nothing but what p leads to. Its path has at least so many steps.
func (v value) emptied(p path, least int) path {
	for len(p) > least && len(v.at(p.parent()).parts) == 1 {
		p = p.parent()
	}
	return p
}

// withCopy returns v with an item of a list repeated.
func (v value) withCopy(p path) value {
	list := v.at(p.parent())
	list.parts = slices.Insert(slices.Clone(list.parts), p.last().index, v.at(p))
	return v.with(p.parent(), list)
}

// withSwap returns v with an item of a list and the next in each other's places.
func (v value) withSwap(p path) value {
	next := p.parent().item(p.last().index + 1)
	return v.with(p, v.at(next)).with(next, v.at(p))
}

// node builds what the loader would parse the value's text into.
func (v value) node() ast.Node {
	t := &token.Token{Type: token.StringType, Value: v.text, Position: &token.Position{Line: 1, Column: 1}}
	switch {
	case v.kind == mapping:
		node := ast.Mapping(t, true)
		for i, part := range v.parts {
			key := ast.String(&token.Token{Type: token.StringType, Value: v.keys[i], Position: t.Position})
			node.Values = append(node.Values, ast.MappingValue(t, key, part.node()))
		}
		return node
	case v.kind == sequence:
		node := ast.Sequence(t, true)
		for _, part := range v.parts {
			node.Values = append(node.Values, part.node())
		}
		return node
	case v.text == "":
		return ast.Null(t)
	}
	return ast.String(t)
}

// mustParse reads one of this package's own constants.
func mustParse(text string) value {
	v, err := parseValue("value: " + text)
	if err != nil {
		panic(err)
	}
	return v.field("value")
}

// loose returns the value with no brackets of its own, to be written as its neighbours are.
func (v value) loose() value {
	v.flow, v.parts = false, slices.Clone(v.parts)
	for i, part := range v.parts {
		v.parts[i] = part.loose()
	}
	return v
}
