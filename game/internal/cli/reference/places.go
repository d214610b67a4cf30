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
func (m *manual) exceptions(group content.Shape) []row {
	var rows []row
	for _, p := range m.places[group.Type] {
		var refused []string
		for _, field := range group.Fields {
			for _, word := range m.anywhere(group.Type, field) {
				if field.Key != "only" && !p.takes(field.Key, word) { // its meaning says that it is for cards
					refused = append(refused, code(field.Key+": "+word))
				}
			}
		}
		if len(refused) > 0 {
			rows = append(rows, row{{"Under", code(p.path)}, {"These are refused", strings.Join(refused, ", ")}})
		}
	}
	return rows
}
