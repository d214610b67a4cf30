package reference

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// placed is a group as it is in one place of a file, such as cards.pane.rules.
type placed struct {
	path string
	content.Shape
}

func (p *placed) takes(key, word string) bool {
	return slices.ContainsFunc(p.Fields, func(f content.Shape) bool { return f.Key == key && slices.Contains(f.Choices, word) })
}

// anywhere lists the keywords that a group's field takes in one place or another.
func (m *manual) anywhere(group string, field content.Shape) []string {
	return slices.DeleteFunc(slices.Clone(field.Words), func(word string) bool {
		return !slices.ContainsFunc(m.places[group], func(p placed) bool { return p.takes(field.Key, word) })
	})
}

// exceptions has a row for each place that refuses keywords which the group's table lists.
// It names those that are taken instead, for a key of which most are refused.
func (m *manual) exceptions(group content.Shape) []row {
	var rows []row
	for _, p := range m.places[group.Type] {
		var refused, only []string
		for _, field := range group.Fields {
			if field.Key == "only" { // its meaning says that it is for cards
				continue
			}
			var taken, others []string
			for _, word := range m.anywhere(group.Type, field) {
				if p.takes(field.Key, word) {
					taken = append(taken, code(field.Key+": "+word))
				} else {
					others = append(others, code(field.Key+": "+word))
				}
			}
			switch {
			case !slices.ContainsFunc(p.Fields, func(f content.Shape) bool { return f.Key == field.Key }):
				refused = append(refused, code(field.Key))
			case len(others) > len(taken):
				only = append(only, taken...)
			default:
				refused = append(refused, others...)
			}
		}
		if len(refused)+len(only) > 0 {
			rows = append(rows, row{{"Under", code(p.path)}, {"These are refused", strings.Join(refused, ", ")}, {"Only these are taken", strings.Join(only, ", ")}})
		}
	}
	return rows
}
