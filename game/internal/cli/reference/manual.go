package reference

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

const preamble = `# Pack reference

Every key and word that a pack can hold. Start with [Making cards](making-cards.md); the order in which
things resolve is in [Rules](rules.md). This page is generated from the loader's tables by
` + "`go test ./game/internal/cli/reference -update`" + `, so change ` + "`game/internal/cli/reference/glossary.yaml`" + ` and not the page.

A key in **bold** is required. A number is whole and not negative unless its line says otherwise.
`

// Manual returns the reference page in Markdown. It fails if the glossary and
// the loader disagree about which keys and words there are.
func Manual() (string, error) {
	m := manual{glossary: theGlossary(), shapes: map[string]content.Shape{}, places: map[string][]placed{}}
	m.collect(new(content.Library).FileShape(), "")
	m.page.WriteString(preamble + "\n")
	for _, e := range m.Entries {
		fmt.Fprintf(&m.page, "- %s\n", e.link())
	}
	for i := range m.Entries {
		m.section(&m.Entries[i])
	}
	for _, name := range slices.Sorted(maps.Keys(m.shapes)) {
		if m.shapes[name].Kind == content.GroupValue && m.entry(name) == nil {
			m.gaps = append(m.gaps, fmt.Errorf("the glossary has no entry for %s", name))
		}
	}
	return m.page.String(), errors.Join(m.gaps...)
}

// longestList is how many of a type's keywords a field's row spells out.
const longestList = 10

type manual struct {
	*glossary
	shapes map[string]content.Shape // each group and each set of keywords, by type
	places map[string][]placed      // wherever each group is written, by type
	page   strings.Builder
	gaps   []error
}

// collect keeps the first shape of each type. That is a card's if it has one, which has every key.
func (m *manual) collect(s content.Shape, path string) {
	if _, known := m.shapes[s.Type]; !known && (s.Kind == content.GroupValue || s.Kind == content.ChoiceValue && !s.Refers) {
		m.shapes[s.Type] = s
	}
	if s.Kind == content.GroupValue {
		m.places[s.Type] = append(m.places[s.Type], placed{path, s})
	}
	for _, field := range s.Fields {
		m.collect(field, strings.TrimPrefix(path+"."+field.Key, "."))
	}
}

func (e *entry) link() string {
	return fmt.Sprintf("[%s](#%s)", e.Heading, strings.ReplaceAll(strings.ToLower(e.Heading), " ", "-"))
}

func (m *manual) section(e *entry) {
	shape := m.shapes[e.Type]
	var terms []string
	var rows []row
	for _, word := range shape.Words {
		terms, rows = append(terms, word), append(rows, m.row(e, word, cell{"Word", code(word)}))
	}
	for _, field := range shape.Fields {
		key := emphasised(field.Key, field.Required)
		field.Choices = m.anywhere(e.Type, field)
		terms, rows = append(terms, field.Key), append(rows, m.row(e, field.Key, cell{"Key", key}, cell{"Value", m.valueOf(field)}))
	}
	for term := range e.Terms {
		if !slices.Contains(terms, term) {
			m.gaps = append(m.gaps, fmt.Errorf("the glossary explains %s.%s, which the loader does not know", e.Type, term))
		}
	}
	fmt.Fprintf(&m.page, "\n## %s\n\n", e.Heading)
	if e.About != "" {
		fmt.Fprintf(&m.page, "%s\n\n", strings.TrimSpace(e.About))
	}
	m.table(rows)
	if exceptions := m.exceptions(shape); len(exceptions) > 0 {
		m.page.WriteString("\n")
		m.table(exceptions)
	}
}

type (
	cell struct{ heading, text string }
	row  []cell
)

func (m *manual) row(e *entry, term string, cells ...cell) row {
	meaning := m.explain(e.Type, term)
	if meaning == "" {
		m.gaps = append(m.gaps, fmt.Errorf("the glossary does not explain %s.%s", e.Type, term))
	}
	usage, _ := content.UsageOf(e.Type, term)
	var fields []string
	for _, field := range usage.Fields {
		fields = append(fields, emphasised(field, slices.Contains(usage.Required, field)))
	}
	facts := "Knows"
	if e.Type == "Condition" || e.Type == "Count" {
		facts = "Needs"
	}
	return append(cells, cell{"Meaning", meaning}, cell{"Where", usage.Where},
		cell{facts, strings.Join(usage.Facts, ", ")}, cell{"Takes", strings.Join(fields, ", ")})
}

// table writes the rows, less any column that is blank in all of them.
func (m *manual) table(rows []row) {
	if len(rows) == 0 {
		return
	}
	line := func(r row, text func(cell) string) {
		for i, c := range r {
			if slices.ContainsFunc(rows, func(r row) bool { return r[i].text != "" }) {
				fmt.Fprintf(&m.page, "| %s ", text(c))
			}
		}
		m.page.WriteString("|\n")
	}
	line(rows[0], func(c cell) string { return c.heading })
	line(rows[0], func(cell) string { return "---" })
	for _, r := range rows {
		line(r, func(c cell) string { return c.text })
	}
}

func (m *manual) valueOf(field content.Shape) string {
	value := [...]string{
		content.TextValue: "text", content.NumberValue: "number", content.FactorValue: "multiplier",
		content.SwitchValue: "`true`, `false`", content.CopyValue: "card id, with `+` if tempered", content.StacksValue: "`{status: stacks}`",
	}[field.Kind]
	switch e := m.entry(field.Type); {
	case field.Refers:
		value = strings.ToLower(field.Type) + " id"
	case e != nil && len(field.Choices) == len(field.Words):
		value = e.link()
	case e != nil && len(field.Choices) > longestList:
		refused := slices.DeleteFunc(slices.Clone(field.Words), func(word string) bool { return slices.Contains(field.Choices, word) })
		value = e.link() + " but " + code(strings.Join(refused, "`, `"))
	case field.Kind == content.ChoiceValue:
		value = code(strings.Join(field.Choices, "`, `"))
	}
	if field.List {
		return "list: " + value
	}
	return value
}

func code(word string) string { return "`" + word + "`" }

func emphasised(key string, required bool) string {
	if required {
		return "**" + code(key) + "**"
	}
	return code(key)
}
