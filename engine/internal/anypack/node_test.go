package anypack_test

import (
	"slices"
	"strings"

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

func (n *node) isGroup() bool {
	return n.shape.Kind == content.GroupValue && !n.shape.List && n.text == ""
}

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

// word is the plain form of a field's text, or is empty if the field is not written.
func (n *node) word(key string) string {
	if f := n.field(key); f != nil && f.state == written {
		plain, _, _ := strings.Cut(f.text, " ")
		return plain
	}
	return ""
}

func (n *node) clone() *node {
	c := *n
	c.parts = cloneAll(n.parts)
	return &c
}

func cloneAll(nodes []*node) []*node {
	clones := make([]*node, len(nodes))
	for i, n := range nodes {
		clones[i] = n.clone()
	}
	return clones
}
