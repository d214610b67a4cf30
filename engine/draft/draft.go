// Package draft reads the definitions of a pack as typed fields, says what could be added
// to them, and works out the bytes of a file after each edit. It touches no disk.
//
// A file is never printed again from its syntax tree. An edit splices the text of
// what it changes, so comments, layout, line endings and encoding stay as they are.
package draft

import (
	"fmt"
	paths "path"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A Draft is one version of a pack, which loads. Only [Draft.With] may be called from several goroutines.
type Draft struct {
	Library *content.Library
	// Definitions are those that the pack writes, list by list, in the library's order.
	Definitions []content.Definition

	pack      content.Pack
	under     []content.Pack
	parsed    *content.Parsed
	shape     content.Shape
	lists     map[content.List][]content.Definition
	files     map[string]string    // from the name that the loader uses to the one in the pack
	documents map[string]*document // those that have been read so far
}

// Open loads a pack on top of others. The error, if any, is [content.Problems].
func Open(under []content.Pack, pack content.Pack) (*Draft, error) {
	return open(under, content.Parse(under...), pack)
}

func open(under []content.Pack, parsed *content.Parsed, pack content.Pack) (*Draft, error) {
	lib, err := parsed.Load(pack)
	if err != nil {
		return nil, err
	}
	d := &Draft{Library: lib, pack: pack, under: under, parsed: parsed, shape: lib.FileShape(), files: map[string]string{}, documents: map[string]*document{}}
	for file := range pack.Files {
		d.files[paths.Join(pack.Name, file)] = file
	}
	d.lists = map[content.List][]content.Definition{}
	for _, list := range content.Lists() {
		for _, def := range lib.Definitions(list) {
			if file, _ := d.Source(def); file != "" {
				d.Definitions, d.lists[list] = append(d.Definitions, def), append(d.lists[list], def)
			}
		}
	}
	return d, nil
}

// Listed returns those of the Definitions that are in one list.
func (d *Draft) Listed(list content.List) []content.Definition { return d.lists[list] }

// Pack returns the files that the draft was read from.
func (d *Draft) Pack() content.Pack { return d.pack }

// Under returns the packs that the draft was opened on top of.
func (d *Draft) Under() []content.Pack { return d.under }

// Source returns the file of the pack that has a definition, and the line. The file is empty for another pack's.
func (d *Draft) Source(def content.Definition) (file string, line int) {
	file, line = content.SourceOf(def)
	return d.files[file], line
}

// document reads a YAML file of the pack. One that is not there is empty.
func (d *Draft) document(file string) (*document, error) {
	if doc, read := d.documents[file]; read {
		return doc, nil
	}
	doc, err := readDocument(file, d.pack.Files[file])
	if err == nil {
		d.documents[file] = doc
	}
	return doc, err
}

// Sections returns the fields of a definition, in the order of its file.
func (d *Draft) Sections(def content.Definition) ([]Section, error) {
	file, _ := d.Source(def)
	doc, err := d.document(file)
	if err != nil {
		return nil, err
	}
	list, id := content.ListOf(def), content.InfoOf(def).ID
	at := doc.definition(path{}.field(string(list)), id)
	if at == nil && len(doc.bodies) == 0 {
		return nil, fmt.Errorf("%s does not define the %s %q", file, list.One(), id)
	} else if at == nil {
		return nil, nil
	}
	shape := d.shape.Fields[slices.IndexFunc(d.shape.Fields, func(s content.Shape) bool { return s.Key == string(list) })]
	return sectionsOf(doc, at, nil, shape), nil
}
