// Package draft reads the cards of a pack as typed fields, and works out the
// bytes of a file with one of them changed. It touches no disk.
//
// A file is never printed again from its syntax tree. An edit splices the text
// of one value, so comments, layout, line endings and encoding stay as they are.
package draft

import (
	"errors"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// ErrChanged refuses an edit of something that has changed since it was read.
var ErrChanged = errors.New("the file was changed outside the workshop, so this edit was not made")

// A Draft is one version of a pack, which loads.
type Draft struct {
	Library *content.Library
	// Cards are those that the pack defines, in the library's order.
	Cards []*content.Card

	pack  content.Pack
	under []content.Pack
	shape content.Shape
	files map[string]string // from the name that the loader uses to the one in the pack
}

// Open loads a pack on top of others. The error, if any, is [content.Problems].
func Open(under []content.Pack, pack content.Pack) (*Draft, error) {
	lib, err := content.Load(append(slices.Clip(under), pack)...)
	if err != nil {
		return nil, err
	}
	d := &Draft{Library: lib, pack: pack, under: under, shape: lib.CardShape(), files: map[string]string{}}
	for file := range pack.Files {
		d.files[path.Join(pack.Name, file)] = file
	}
	for _, card := range lib.Cards {
		if file, _ := d.Source(card); file != "" {
			d.Cards = append(d.Cards, card)
		}
	}
	return d, nil
}

// Pack returns the files that the draft was read from.
func (d *Draft) Pack() content.Pack { return d.pack }

// Source returns the file of the pack that defines a card, and the line.
func (d *Draft) Source(card *content.Card) (file string, line int) {
	file, line = card.Source()
	return d.files[file], line
}

// An Edit is a change to one file of a pack.
type Edit struct {
	File          string
	Before, After []byte
}

// Reverse returns the edit that takes e back.
func (e Edit) Reverse() Edit { return Edit{e.File, e.After, e.Before} }

// With returns the draft that an edit would lead to, or why that would not load.
// It may be called from any goroutine.
func (d *Draft) With(e Edit) (*Draft, error) {
	if before, inPack := d.pack.Files[e.File]; !inPack || !slices.Equal(before, e.Before) {
		return nil, ErrChanged
	}
	pack := content.Pack{Name: d.pack.Name, Files: maps.Clone(d.pack.Files)}
	pack.Files[e.File] = e.After
	return Open(d.under, pack)
}

// Sections returns the fields of a card, in the order of its file.
func (d *Draft) Sections(card *content.Card) ([]Section, error) {
	file, _ := d.Source(card)
	doc, err := readDocument(file, d.pack.Files[file])
	if err != nil {
		return nil, err
	}
	node, at := doc.card(card.ID)
	if node == nil {
		return nil, fmt.Errorf("%s does not define the card %q", file, card.ID)
	}
	o := sectionBuilder{doc: doc, card: at}
	o.group(node, d.shape, "")
	return o.sections, nil
}
