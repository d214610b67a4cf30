package content

import (
	"cmp"
	"fmt"
	"iter"
	"maps"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml/ast"
)

// appendKey, among the places of a list, holds items to put at its end.
const appendKey = "add"

// Changed reports whether this is another pack's definition, of which its own pack gives only some fields.
func (s *origin) Changed() bool { return s.changed }

// applyChanges reads each changed definition again, from its own text with the changes merged into it.
// The trees of its file were let go after the first reading, and only one file's are held now.
func (l *loader) applyChanges() {
	fileOf := map[defKey]position{}
	for key := range l.edits.changes {
		at := l.lib.byID[key].writtenAt().at
		fileOf[key] = position{pack: at.pack, file: at.file}
	}
	files := slices.SortedFunc(maps.Values(fileOf), func(a, b position) int { return cmp.Or(a.pack-b.pack, cmp.Compare(a.file, b.file)) })
	for _, file := range slices.Compact(files) {
		for key, node := range l.definitionsIn(file) {
			if fileOf[key] == file && !l.problems.full() {
				delete(fileOf, key) // the file may have the id twice
				l.change(key, node)
			}
		}
	}
}

// definitionsIn yields those of a file that has been read. One with a syntax error, which has been reported, has none.
func (l *loader) definitionsIn(file position) iter.Seq2[defKey, *ast.MappingNode] {
	return func(yield func(defKey, *ast.MappingNode) bool) {
		lines, _ := cleanLines(l.sources[file])
		tree, err := passage{lines: lines}.parse(nil)
		if err != nil {
			return
		}
		library := reflect.TypeFor[Library]()
		for _, doc := range tree.Docs {
			for _, f := range schemaOf(library) {
				list, ok := child(doc.Body, f.key).(*ast.SequenceNode)
				if !ok {
					continue
				}
				for _, item := range list.Values {
					if id := child(item, "id"); !isNull(id) {
						fields, _ := item.(*ast.MappingNode)
						if !yield(defKey{library.FieldByIndex(f.index).Type.Elem(), fold(strings.TrimSpace(id.GetToken().Value))}, fields) {
							return
						}
					}
				}
			}
		}
	}
}

func (l *loader) change(key defKey, node *ast.MappingNode) {
	all := l.edits.changes[key]
	var d merger
	taken := takenOut{by: map[ast.Node]int{}}
	for _, e := range all {
		// It loaded as it was, so whatever is wrong now is the change's doing, and is reported at its line.
		ast.Walk(toLine(e.at.line-e.offset), node)
		d = merger{decoder{loader: l, offset: e.offset}, &taken}
		d.mergeFields(node, e.fields, e.at)
	}
	for _, list := range taken.lists {
		taken.closeUp(list, func(int) bool { return true })
	}
	def := l.lib.byID[key]
	l.withdraw(key)
	l.begin(key, def)
	d.fill(def, key.id, node, all[len(all)-1].at)
	def.writtenAt().changed = true
}

// toLine moves every node that it visits to one line.
type toLine int

func (line toLine) Visit(node ast.Node) ast.Visitor {
	if node != nil && node.GetToken() != nil {
		node.GetToken().Position.Line = int(line)
	}
	return line
}

// A merger makes one pack's changes to a definition.
type merger struct {
	decoder
	taken *takenOut
}

// takenOut keeps the places of the items that changes have taken out of lists. A pack that does
// not know of such a change counts its places with the item still there.
type takenOut struct {
	by    map[ast.Node]int // the null that stands in the place, and the pack that put it there
	lists []*ast.SequenceNode
}

func (t *takenOut) closeUp(list *ast.SequenceNode, known func(pack int) bool) {
	list.Values = slices.DeleteFunc(list.Values, func(item ast.Node) bool {
		pack, taken := t.by[item]
		return taken && known(pack)
	})
}

// merge returns a value with a change made to it. The value is nil if its key was left out.
func (d *merger) merge(value, change ast.Node, at position) ast.Node {
	given, ok := change.(*ast.MappingNode)
	if !ok {
		return change
	}
	switch value := value.(type) {
	case *ast.MappingNode:
		d.mergeFields(value, given, at)
		return value
	case *ast.SequenceNode:
		d.mergeItems(value, given, at)
		return value
	}
	if added, ok := child(given, appendKey).(*ast.SequenceNode); ok && len(given.Values) == 1 {
		return added
	}
	return change
}

func (d *merger) mergeFields(fields, change *ast.MappingNode, at position) {
	entries, _ := d.pairs(change, at)
	for _, entry := range entries {
		key := keyOf(entry)
		i := slices.IndexFunc(fields.Values, func(e *ast.MappingValueNode) bool { return keyOf(e) == key })
		var old ast.Node
		if i >= 0 {
			old = fields.Values[i].Value
			fields.Values = slices.Delete(fields.Values, i, i+1)
		} else {
			i = len(fields.Values)
		}
		if isNull(entry.Value) && old != nil {
			continue
		}
		merged := *entry // a null stays if it replaces nothing, so that a misspelt key is reported
		merged.Value = d.merge(old, entry.Value, at.child(key, d.lineOf(entry.Key)))
		fields.Values = slices.Insert(fields.Values, i, &merged)
	}
}

func (d *merger) mergeItems(list *ast.SequenceNode, change *ast.MappingNode, at position) {
	entries, _ := d.pairs(change, at)
	var added []ast.Node
	d.taken.closeUp(list, func(pack int) bool { return d.lib.needs(at.pack, pack) })
	for _, entry := range entries {
		key, line := keyOf(entry), d.lineOf(entry.Key)
		if key == appendKey {
			d.items(entry.Value, at.child(key, line), func(item ast.Node, _ position) { added = append(added, item) })
			continue
		}
		switch place, err := strconv.Atoi(key); {
		case err != nil:
			d.problems.add(at.child(key, line), "this is a list: write all of it, or name an item by its place, as in `1: {...}`, or put more under `add`")
		case place < 1 || place > len(list.Values):
			d.problems.add(at.child("["+key+"]", line), fmt.Sprintf("the places of this list are from 1 to %d; a new item goes under `add`", len(list.Values)))
		case isNull(list.Values[place-1]) && !isNull(entry.Value):
			remover := d.lib.packTitle(d.taken.by[list.Values[place-1]])
			d.problems.add(at.child("["+key+"]", line), fmt.Sprintf("it cannot be changed, since the pack %q takes it out", remover))
		case isNull(entry.Value):
			list.Values[place-1], d.taken.by[entry.Value], d.taken.lists = entry.Value, at.pack, append(d.taken.lists, list)
		default:
			list.Values[place-1] = d.merge(list.Values[place-1], entry.Value, at.child("["+key+"]", line))
		}
	}
	list.Values = append(list.Values, added...)
}
