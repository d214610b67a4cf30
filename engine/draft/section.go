package draft

import (
	"iter"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A Section is one mapping of a definition: the whole of it, a face, an effect, a rule, or any group within those.
type Section struct {
	// Field is the mapping itself. Its Path is empty for the whole.
	Field
	// Fields are its single values, and the items of its lists of them. Inner are its groups.
	Fields []Field
	Inner  []Section
	// Absent are the keys that it leaves out, and for each list the item that would come next.
	Absent []Field
}

func (s *subject) section(shape content.Shape, at path) Section {
	section, group := Section{Field: s.field(shape, at)}, s.value.at(at)
	visit := func(shape content.Shape, p path) {
		if v := s.value.at(p); v.kind == mapping {
			section.Inner = append(section.Inner, s.section(shape, p))
		} else if v.text != "" {
			section.Fields = append(section.Fields, s.field(shape, p))
		}
	}
	for n, key := range group.keys {
		if inner, known := fieldOf(shape, key); known && !s.isID(at.field(key)) {
			visit(inner, at.field(key))
			for i := 0; inner.List && i < len(group.parts[n].parts); i++ {
				visit(inner, at.field(key).item(i))
			}
		}
	}
	section.Absent = s.absent(shape, at)
	return section
}

// isID reports whether a path leads to a definition's id, which stays, since other files and saves refer to it.
func (s *subject) isID(p path) bool { return s.id != "" && slices.Equal(p, path{{key: "id"}}) }

func (s *subject) absent(group content.Shape, at path) (fields []Field) {
	for _, shape := range group.Fields {
		switch p := at.field(shape.Key); {
		case shape.List:
			next := s.field(shape, p.item(len(s.value.at(p).parts)))
			next.Path = p.String()
			fields = append(fields, next)
		case s.value.at(p).blank() && s.value.at(p).kind != mapping:
			fields = append(fields, s.field(shape, p))
		}
	}
	return fields
}

// All yields the section, and then those within it.
func (s Section) All() iter.Seq[Section] {
	return func(yield func(Section) bool) { s.walk(yield) }
}

func (s Section) walk(yield func(Section) bool) bool {
	return yield(s) && !slices.ContainsFunc(s.Inner, func(inner Section) bool { return !inner.walk(yield) })
}

// Find returns the field, group or absent key with a path, however deep.
func (s Section) Find(path string) (Field, bool) {
	for section := range s.All() {
		for _, f := range slices.Concat([]Field{section.Field}, section.Fields, section.Absent) {
			if f.Path == path && f.subject != nil {
				return f, true
			}
		}
	}
	return Field{}, false
}

// leadKeys says, for a type of group, by which keys it can be begun. The first choice settles what else it takes.
var leadKeys = map[string][]string{
	"Effect":   {"do"},
	"Rule":     {"on", "modify", "forbid", "grant", "waive", "grant_tag"},
	"Passive":  {"rules", "mirrors"},
	"Count":    {"value", "cards", "counter", "stacks", "happened", "result"},
	"Selector": {"in"},
	"Grant":    {"status"},
	"Prop":     {"art"},
}

// Ways returns the keys by which a group that is absent, or written as a word, can be begun.
// With none, [Field.Adding] fills it in.
func (f Field) Ways() (ways []Field) {
	if f.Kind != content.GroupValue {
		return nil
	}
	for _, way := range f.subject.absent(f.Shape, f.at) {
		switch {
		case f.Type == "Passive" && way.Key == "rules":
			ways = append(ways, way.Ways()...)
		case f.Type == "Condition" || slices.Contains(leadKeys[f.Type], way.Key):
			ways = append(ways, way)
		}
	}
	return ways
}
