package reference

import (
	"cmp"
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

A key in **bold** is required. A number is whole, a multiplier has up to two decimals, and only a signed one may be negative.
`

// Manual returns the reference page in Markdown. It fails if the glossary and
// the loader disagree about which keys and words there are.
func Manual() (string, error) {
	m := manual{glossary: theGlossary(), shapes: map[string]content.Shape{}, places: map[string][]placed{}}
	m.collect(new(content.Library).WholeFileShape())
	m.page.WriteString(preamble + "\n")
	for _, e := range m.Entries {
		fmt.Fprintf(&m.page, "- %s\n", e.link())
	}
	for i := range m.Entries {
		m.section(&m.Entries[i])
	}
	for _, name := range slices.Sorted(maps.Keys(m.shapes)) {
		if m.shapes[name].Kind == content.GroupValue && m.entry(name) == nil && !slices.Contains(listsByKind, name) {
			m.gaps = append(m.gaps, fmt.Errorf("the glossary has no entry for %s", name))
		}
	}
	return m.page.String(), errors.Join(m.gaps...)
}

// listsByKind are the groups that repeat the keys of a file, and so have no section.
var listsByKind = []string{"Changes", "Removals"}

// longestList is how many of a type's keywords a field's row spells out.
const longestList = 10

type manual struct {
	*glossary
	shapes map[string]content.Shape // each group and each set of keywords, by type
	places map[string][]placed      // wherever each group is written, by type
	page   strings.Builder
	gaps   []error
}

// collect keeps the shape of each type that has the most keys, which is a card's if it has one.
func (m *manual) collect(file content.Shape) {
	for path, group := range file.Groups() {
		if len(group.Fields) > len(m.shapes[group.Type].Fields) {
			m.shapes[group.Type] = group
		}
		m.places[group.Type] = append(m.places[group.Type], placed{path, group})
		for _, field := range group.Fields {
			if field.Kind == content.ChoiceValue && !field.Refers {
				m.shapes[field.Type] = field
			}
		}
	}
}

func (e *entry) link() string {
	return fmt.Sprintf("[%s](#%s)", e.Heading, strings.ReplaceAll(strings.ToLower(e.Heading), " ", "-"))
}

func (m *manual) section(e *entry) {
	shape := m.shapes[e.Type]
	var terms []string
	var rows []row
	if shape.Kind == content.ChoiceValue {
		for _, word := range shape.Words {
			terms, rows = append(terms, word), append(rows, m.row(e, word, cell{"Word", code(word)}))
		}
	}
	for _, field := range shape.Fields {
		if usage, _ := content.UsageOf(e.Type, field.Key); usage.Short && e.Terms[field.Key] == "" {
			continue
		}
		key := emphasised(field.Key, field.Required)
		if field.Kind == content.ChoiceValue {
			field.Choices = m.anywhere(e.Type, field)
		}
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
	if short := m.shortNames(e, shape); len(short) > 0 {
		fmt.Fprintf(&m.page, "\n%s\n\n", strings.TrimSpace(e.AboutShort))
		m.table(short)
	}
}

// shortNames has a row for each of a group's words and keys that the loader rewrites.
func (m *manual) shortNames(e *entry, group content.Shape) []row {
	names := slices.Clone(group.Words)
	for _, field := range group.Fields {
		names = append(names, field.Key)
	}
	var rows []row
	for _, name := range names {
		usage, _ := content.UsageOf(e.Type, name)
		if short := e.Short[name]; usage.Short && short.General == "" {
			m.gaps = append(m.gaps, fmt.Errorf("the glossary has no general form of %s.%s", e.Type, name))
		} else if usage.Short {
			cells := row{{"Short name", code(cmp.Or(short.Written, name))}, {"Stands for", code(short.General)}, {"Meaning", short.Means}}
			rows = append(rows, append(cells, usageCells(e, usage)...))
		}
	}
	if len(rows) < len(e.Short) {
		m.gaps = append(m.gaps, fmt.Errorf("the glossary has a short name of %s that the loader does not know", e.Type))
	}
	return rows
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
	if usage.Short { // a general key too, which needs nothing as such
		usage = content.Usage{Where: "anywhere"}
	}
	return slices.Concat(cells, row{{"Meaning", meaning}}, usageCells(e, usage))
}

func usageCells(e *entry, usage content.Usage) row {
	var fields []string
	for _, field := range usage.Fields {
		fields = append(fields, emphasised(field, slices.Contains(usage.Required, field)))
	}
	facts := "Needs"
	if e.Type == "Trigger" || e.Type == "Quantity" || e.Type == "Ban" {
		facts = "Knows"
	}
	return row{{"Where", usage.Where}, {facts, strings.Join(usage.Facts, ", ")}, {"Takes", strings.Join(fields, ", ")}}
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
	case slices.Contains(listsByKind, field.Type):
		value = "a list for each kind"
	case field.Refers:
		value = strings.ToLower(field.Type) + " id"
	case field.Type == "Decimal" || field.Type == "Colour":
		value = strings.ToLower(field.Type)
	case field.Signed:
		value = "signed " + value
	case field.Kind == content.NumberValue && len(field.Choices) > 0:
		value += ", " + code(strings.Join(field.Choices, "`, `"))
	case e != nil && field.OrNumber:
		value = "number, " + e.link()
	case e != nil && (field.Kind == content.GroupValue || len(field.Choices) == len(field.Words)):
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
