package draft

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
)

// This file edits the definitions of other packs, by way of `change` and `remove`.

const (
	changeKey = "change"
	removeKey = "remove"
	// appendKey, in a change to a list, holds items to put at its end.
	appendKey   = "add"
	changesFile = "changes.yaml"
)

func changesOf(list content.List) path { return path{}.field(changeKey).field(string(list)) }

func removalsOf(list content.List) path { return path{}.field(removeKey).field(string(list)) }

// Others returns the definitions of a list that earlier packs wrote, and that this one leaves as they are.
func (d *Draft) Others(list content.List) []content.Definition {
	return slices.DeleteFunc(d.Library.Definitions(list), func(def content.Definition) bool {
		file, _ := d.Source(def)
		return file != ""
	})
}

// Borrow returns the edit that lists one of the [Draft.Others] under `change`. It is then among the Definitions.
func (d *Draft) Borrow(def content.Definition) (Edit, error) {
	item := value{}.with(path{}.field("id"), prose(content.InfoOf(def).ID))
	return d.addUnder(changeKey, content.ListOf(def), item)
}

// Withdraw returns the edit that lists one of the [Draft.Others] under `remove`, unless it is still needed.
func (d *Draft) Withdraw(def content.Definition) (Edit, error) {
	edit, err := d.addUnder(removeKey, content.ListOf(def), prose(content.InfoOf(def).ID))
	if err != nil {
		return Edit{}, err
	}
	return edit, d.checkUnneeded(def, edit)
}

func (d *Draft) addUnder(key string, list content.List, item value) (Edit, error) {
	doc, err := d.documentWith(key, changesFile)
	if err != nil {
		return Edit{}, err
	}
	return d.rewrite(doc.name, func(doc *document) (*document, error) {
		at := doc.place(key).field(string(list))
		if item.kind == mapping && doc.value.at(at).blank() {
			item.spread = true // fields will be added to it
		}
		return doc.put(at.item(len(doc.value.at(at).parts)), item)
	})
}

// Withdrawn returns the ids that the pack has under `remove`, in one list.
func (d *Draft) Withdrawn(list content.List) (ids []string) {
	for _, file := range mentioning(d.pack, removeKey) {
		if doc, err := d.document(file); err == nil {
			for _, body := range doc.value.parts {
				for _, id := range body.at(removalsOf(list)).parts {
					ids = append(ids, fold(id.text))
				}
			}
		}
	}
	return ids
}

// Restore returns the edit that takes an id out of [Draft.Withdrawn].
func (d *Draft) Restore(list content.List, id string) (Edit, error) {
	for _, file := range mentioning(d.pack, removeKey) {
		doc, err := d.document(file)
		if err != nil {
			return Edit{}, err
		}
		for n, body := range doc.value.parts {
			if i := slices.IndexFunc(body.at(removalsOf(list)).parts, func(v value) bool { return fold(v.text) == id }); i >= 0 {
				at := slices.Concat(path{}.item(n), removalsOf(list)).item(i)
				return d.rewrite(file, func(doc *document) (*document, error) { return doc.remove(doc.value.emptied(at, 2)) })
			}
		}
	}
	return Edit{}, ErrChanged
}

// beforeChange returns a definition as the packs that load before this one leave it.
func (d *Draft) beforeChange(list content.List, id string) (v value, err error) {
	for _, pack := range d.Library.Packs() {
		if pack.Name == d.pack.Name {
			break
		}
		for _, file := range mentioning(pack, id) {
			doc, err := readDocument(file, pack.Files[file])
			if err != nil {
				return value{}, err
			}
			if at := doc.definition(path{}.field(string(list)), id); at != nil {
				v = doc.value.at(at)
			} else if at := doc.definition(changesOf(list), id); at != nil {
				v = merged(v, doc.value.at(at))
			}
		}
	}
	if v.blank() {
		err = fmt.Errorf("no earlier pack defines the %s %q", list.One(), id)
	}
	return v, err
}

// merged returns a value with a change made to it, as the loader makes it.
func merged(v, change value) value {
	switch added := change.field(appendKey); {
	case change.kind != mapping:
		return change
	case v.kind == scalar && len(change.parts) == 1 && added.kind == sequence:
		return added
	case v.kind == scalar:
		return change
	case v.kind == sequence:
		list := value{kind: sequence, flow: v.flow}
		for i, item := range v.parts {
			if j := change.indexOf(step{key: strconv.Itoa(i + 1)}); j < 0 {
				list.parts = append(list.parts, item)
			} else if !change.parts[j].null() {
				list.parts = append(list.parts, merged(item, change.parts[j]))
			}
		}
		list.parts = append(list.parts, added.parts...)
		return list
	}
	for i, key := range change.keys {
		if at := (path{{key: key}}); change.parts[i].null() {
			v = v.without(at)
		} else {
			v = v.with(at, merged(v.at(at), change.parts[i]))
		}
	}
	return v
}

// amended returns the change that makes before into wanted, if one is needed. It keeps all that it can of the change so far.
func amended(change, before, wanted value) (_ value, needed bool) {
	switch {
	case !change.null() && merged(before, change).equal(wanted):
		return change, true
	case before.equal(wanted) && change.field("id").null():
		return value{}, false
	case before.kind != wanted.kind || wanted.kind == scalar || change.kind == sequence || len(wanted.parts) < len(before.parts) && wanted.kind == sequence:
		return wanted, true
	}
	result := value{kind: mapping}
	amend := func(key string, before, wanted value) {
		if part, needed := amended(change.field(key), before, wanted); needed {
			result = result.with(path{{key: key}}, part)
		}
	}
	if wanted.kind == sequence {
		for i, item := range before.parts {
			amend(strconv.Itoa(i+1), item, wanted.parts[i])
		}
		amend(appendKey, value{}, value{kind: sequence, parts: wanted.parts[len(before.parts):]})
		return result, true
	}
	keys := slices.Concat(wanted.keys, before.keys)
	for i, key := range keys {
		if slices.Index(keys, key) == i {
			amend(key, before.field(key), wanted.field(key))
		}
	}
	if id := change.field("id"); !id.null() {
		result = result.with(path{{key: "id"}}, id)
	}
	return result, true
}
