// Package draft reads the definitions of a pack as typed fields, says what could be added
// to them, and works out the bytes of a file after each edit. It touches no disk.
//
// A file is never printed again from its syntax tree. An edit splices the text of
// what it changes, so comments, layout, line endings and encoding stay as they are.
package draft

import (
	"maps"
	paths "path"
	"slices"
	"sync"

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
	stock     Stock
	shape     content.Shape
	lists     map[content.List][]content.Definition
	files     map[string]string // from the name that the loader uses to the one in the pack
	tags      func() []string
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
	d.lists, d.tags = map[content.List][]content.Definition{}, sync.OnceValue(lib.Tags)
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

// Packs is [content.Library.Packs], but has the draft's own pack whole, with its files of scenarios.
func (d *Draft) Packs() []content.Pack {
	packs := slices.Clone(d.Library.Packs())
	for i, pack := range slices.Backward(packs) {
		if pack.Name == d.pack.Name {
			packs[i] = d.pack
			break
		}
	}
	return packs
}

// IsGame reports whether the pack is a standalone game, and not one that adds to another.
func (d *Draft) IsGame() bool {
	return d.Library.Game().Standalone && d.Library.Packs()[0].Name == d.pack.Name
}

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

// apart returns a copy that shares nothing which changes, for another goroutine.
func (d *Draft) apart() *Draft {
	own := *d
	own.documents = maps.Clone(d.documents)
	return &own
}
