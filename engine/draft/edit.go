package draft

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
)

// ErrChanged refuses an edit of something that has changed since it was read.
var ErrChanged = errors.New("the file was changed outside the workshop, so this edit was not made")

// An Edit is a change to one file of a pack.
type Edit struct {
	File          string
	Before, After []byte
	// Creates is set if there is no such file before, and Deletes if there is none after.
	Creates, Deletes bool
	// Along are edits of other files, without which the pack would not load. They have none of their own.
	Along []Edit
}

// Parts returns the edit of each file.
func (e Edit) Parts() []Edit {
	along := e.Along
	e.Along = nil
	return append([]Edit{e}, along...)
}

// Reverse returns the edit that takes e back.
func (e Edit) Reverse() Edit {
	back := Edit{File: e.File, Before: e.After, After: e.Before, Creates: e.Deletes, Deletes: e.Creates}
	for _, other := range e.Along {
		back.Along = append(back.Along, other.Reverse())
	}
	return back
}

// Idle reports whether the edit changes nothing.
func (e Edit) Idle() bool {
	return !e.Creates && !e.Deletes && slices.Equal(e.Before, e.After) && len(e.Along) == 0
}

// With returns the draft that an edit would lead to, or why that would not load.
// It may be called from any goroutine.
func (d *Draft) With(edit Edit) (*Draft, error) {
	pack := content.Pack{Name: d.pack.Name, Files: map[string][]byte{}}
	maps.Copy(pack.Files, d.pack.Files)
	for _, e := range edit.Parts() {
		if before, inPack := pack.Files[e.File]; inPack == e.Creates || !slices.Equal(before, e.Before) {
			return nil, ErrChanged
		}
		if e.Creates && !content.IsPackFile(e.File) {
			return nil, fmt.Errorf("a pack cannot have a file named %q: %w", e.File, fs.ErrInvalid)
		}
		if pack.Files[e.File] = e.After; e.Deletes {
			delete(pack.Files, e.File)
		}
	}
	return d.reopen(pack)
}

// Write returns the edit that replaces a file, such as a motif, or creates it.
func (d *Draft) Write(file string, data []byte) Edit {
	file = d.spelling(file)
	before, inPack := d.pack.Files[file]
	return Edit{File: file, Before: before, After: data, Creates: !inPack}
}

// spelling returns the pack's own name for a file, since many disks take no notice of letter case.
func (d *Draft) spelling(file string) string {
	if _, exact := d.pack.Files[file]; !exact {
		for _, other := range slices.Sorted(maps.Keys(d.pack.Files)) {
			if strings.EqualFold(other, file) {
				return other
			}
		}
	}
	return file
}

// Append returns the edit that adds an item to a top-level list, and makes the list or the file if need be.
// The item is one YAML mapping, with no dash. It is indented as the file is or, if it has comments, as it is given.
func (d *Draft) Append(file string, list content.List, item string) (Edit, error) {
	v, err := parseValue(item)
	if err != nil {
		return Edit{}, err
	}
	if v.blank() {
		return Edit{}, errors.New("an item is fields, written as `name: value`")
	}
	return d.rewrite(file, func(doc *document) (*document, error) { return doc.add(list, v) })
}

// add appends an item to a top-level list.
func (d *document) add(list content.List, item value) (*document, error) {
	at := d.place(string(list))
	return d.put(at.item(len(d.value.at(at).parts)), item)
}

// rewrite returns the edit that makes a change to a YAML file, which need not exist.
func (d *Draft) rewrite(file string, change func(*document) (*document, error)) (Edit, error) {
	doc, err := d.document(d.spelling(file))
	if err == nil {
		doc, err = change(doc)
	}
	if err != nil {
		return Edit{}, err
	}
	return d.Write(file, doc.data), nil
}
