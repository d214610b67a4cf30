package draft

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/textfile"
)

// A subject is what is being edited: a definition, or the pack's manifest or theme.
type subject struct {
	draft *Draft
	list  content.List
	id    string
	shape content.Shape
	value value
	// doc has it at root. For another pack's definition, that is only this pack's change to what it was before.
	doc    *document
	root   path
	before value

	vetter *content.Vetter // nil until it is needed
}

// Section returns the fields of one of the Definitions or, with no id, of [content.ManifestKey] or [content.ThemeKey].
func (d *Draft) Section(list content.List, id string) (Section, error) {
	s, err := d.subject(list, id)
	if err != nil {
		return Section{}, err
	}
	return s.section(s.shape, nil), nil
}

func (d *Draft) subject(list content.List, id string) (_ *subject, err error) {
	s := &subject{draft: d, list: list, id: id, shape: d.shapeOf(list)}
	if id == "" {
		s.doc, err = d.documentWith(string(list), string(list)+".yaml")
		if err == nil {
			s.root = s.doc.place(string(list))
			s.value = s.doc.value.at(s.root)
		}
		return s, err
	}
	def := d.Library.Definition(list, id)
	if !slices.Contains(d.lists[list], def) {
		return nil, ErrChanged
	}
	file, _ := d.Source(def)
	if s.doc, err = d.document(file); err != nil {
		return nil, err
	}
	if s.root = s.doc.definition(path{}.field(string(list)), id); s.root != nil {
		s.value = s.doc.value.at(s.root)
		return s, nil
	}
	if s.root = s.doc.definition(changesOf(list), id); s.root == nil {
		return nil, fmt.Errorf("%s does not define the %s %q", file, list.One(), id)
	}
	s.before, err = d.beforeChange(list, id)
	s.value = merged(s.before, s.doc.value.at(s.root))
	return s, err
}

// shapeOf returns the shape of one item of a list.
func (d *Draft) shapeOf(list content.List) content.Shape {
	var shape content.Shape
	switch list {
	case content.ThemeKey:
		shape = d.Library.ThemeShape()
	case content.ManifestKey:
		shape = d.Library.ManifestShape()
	default:
		shape, _ = fieldOf(d.shape, string(list))
	}
	shape.List = false
	return shape
}

func fieldOf(group content.Shape, key string) (content.Shape, bool) {
	if i := slices.IndexFunc(group.Fields, func(s content.Shape) bool { return s.Key == key }); i >= 0 {
		return group.Fields[i], true
	}
	return content.Shape{}, false
}

// shapeAt returns the shape of the key that a path leads to, or to an item of.
func (s *subject) shapeAt(p path) (shape content.Shape, known bool) {
	shape, known = s.shape, true
	for _, step := range p {
		if step.key != "" && known {
			shape, known = fieldOf(shape, step.key)
		}
	}
	return shape, known
}

// documentWith returns the pack's file that has a top-level key, or else the one of the given name, which need not exist.
func (d *Draft) documentWith(key, otherwise string) (*document, error) {
	for _, file := range mentioning(d.pack, key) {
		if doc, err := d.document(file); err != nil || doc.find(key) != nil {
			return doc, err
		}
	}
	return d.document(d.spelling(otherwise))
}

// mentioning returns the YAML files of a pack that have a word in them, which spares the parsing of the rest.
func mentioning(pack content.Pack, word string) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(pack.Files)), func(file string) bool {
		if name := strings.ToLower(file); !strings.HasSuffix(name, ".yaml") && !strings.HasSuffix(name, ".yml") {
			return true
		}
		text, _ := textfile.Decode(pack.Files[file]) // the pack loads
		return !strings.Contains(fold(text), word)
	})
}

func (s *subject) vet(v value) (objections []content.Objection, unsettles bool) {
	if s.vetter == nil {
		s.vetter = s.draft.Library.Vetter(s.list, s.id)
	}
	if v.blank() {
		v = value{kind: mapping}
	}
	return s.vetter.Vet(v.node())
}

// write returns the edit after which the subject says what is wanted. It begins with a splice that the difference
// of the two would not show, such as the removal of one item of several, if there is one.
func (s *subject) write(wanted value, first func(*document) (*document, error)) (Edit, error) {
	return s.draft.rewrite(s.doc.name, func(doc *document) (_ *document, err error) {
		if !s.before.blank() {
			change, _ := amended(doc.value.at(s.root), s.before, wanted)
			return doc.put(s.root, change)
		}
		if wanted.blank() {
			return doc.remove(s.root)
		}
		if first != nil {
			if doc, err = first(doc); err != nil {
				return nil, err
			}
		}
		return doc.put(s.root, wanted)
	})
}
