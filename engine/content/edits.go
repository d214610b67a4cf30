package content

import (
	"fmt"
	"reflect"
	"strings"

	"github.com/goccy/go-yaml/ast"
)

// edits are what packs say, under `change` and `remove`, of the definitions of earlier ones.
type edits struct {
	// ofThisPack wait until all its files are read, so that their order does not matter.
	ofThisPack []edit
	changes    map[defKey][]edit
	removals   map[defKey]position
	// lastRemoval and lastOfTier are blamed if a run or an act is left with none of a kind.
	lastRemoval map[reflect.Type]position
	lastOfTier  map[actTier]position
	touched     map[defKey][]touch
	twins       []twin // of this pack
	// changingBytes is the size of the files whose syntax trees the changes hold on to.
	changingBytes int
}

func newEdits() edits {
	return edits{
		changes: map[defKey][]edit{}, removals: map[defKey]position{}, touched: map[defKey][]touch{},
		lastRemoval: map[reflect.Type]position{}, lastOfTier: map[actTier]position{},
	}
}

// An edit changes one definition or, if it has no fields, removes it.
type edit struct {
	key    defKey
	at     position
	fields *ast.MappingNode
	offset int // as a decoder's
}

// eachKind visits the items of the lists under `change` or `remove`.
func (d *decoder) eachKind(node ast.Node, at position, visit func(reflect.Type, ast.Node, position)) {
	if node.Type() != ast.MappingType {
		d.problems.add(at, "expected a list for each kind of definition, as in `cards: [...]`")
		return
	}
	library := reflect.TypeFor[Library]()
	d.entries(node, library, &origin{at: at}, func(f schemaField, list ast.Node, at position) {
		t := library.FieldByIndex(f.index).Type
		if t.Kind() != reflect.Slice || !t.Elem().Implements(definitionType) {
			d.problems.add(at, "these have no ids, so another pack cannot name them")
			return
		}
		d.items(list, at, func(item ast.Node, at position) { visit(t.Elem(), item, at) })
	})
}

// editedID reads the id of the definition that an edit is to.
func (d *decoder) editedID(node ast.Node, kind reflect.Type, at position) (edit, bool) {
	before, id := len(d.problems), ""
	if _, single := node.(ast.ScalarNode); !single || isNull(node) {
		d.problems.add(at, "expected the id of a "+kindName(kind)+" alone")
	} else {
		d.value(node, reflect.ValueOf(&id).Elem(), at)
	}
	at.owner, at.field = ownerName(kind, fold(id)), ""
	return edit{key: defKey{kind, fold(id)}, at: at, offset: d.offset}, len(d.problems) == before
}

func (d *decoder) readRemovals(node ast.Node, at position) {
	d.eachKind(node, at, func(kind reflect.Type, item ast.Node, at position) {
		if e, ok := d.editedID(item, kind, at); ok {
			d.edits.ofThisPack = append(d.edits.ofThisPack, e)
		}
	})
}

func (d *decoder) readChanges(node ast.Node, at position) {
	if d.edits.changingBytes, d.fileBytes = d.edits.changingBytes+d.fileBytes, 0; d.edits.changingBytes > mostChangingBytes {
		d.problems.add(at, fmt.Sprintf("with this, the files that have `change` come to more than %d MB", mostChangingBytes>>20))
		return
	}
	d.eachKind(node, at, func(kind reflect.Type, item ast.Node, at position) {
		fields, _ := item.(*ast.MappingNode)
		if isNull(child(item, "id")) {
			d.problems.add(at, fmt.Sprintf("each change needs the `id` of a %s, and then the fields to change", kindName(kind)))
		} else if e, ok := d.editedID(child(item, "id"), kind, at); ok {
			e.fields = fields
			d.edits.ofThisPack = append(d.edits.ofThisPack, e)
		}
	})
}

// takeEdits carries out the removals of the pack that has just been read, and files its changes.
func (l *loader) takeEdits() {
	if len(l.edits.ofThisPack) == 0 {
		return
	}
	l.dropEarlierScenarios()
	seen, ids := map[defKey]position{}, map[reflect.Type][]string{}
	for _, e := range l.edits.ofThisPack {
		if l.problems.full() {
			break
		}
		first, twice := seen[e.key]
		seen[e.key] = e.at
		own, isOwn := l.inThisPack[e.key]
		removal, removed := l.edits.removals[e.key]
		switch def := l.lib.byID[e.key]; {
		case twice:
			l.problems.add(e.at, fmt.Sprintf("this pack already changes or removes it, at %s:%d", first.file, first.line))
		case isOwn:
			l.problems.add(e.at, fmt.Sprintf("this pack itself defines it, at %s:%d; `change` and `remove` are for the definitions of other packs", own.file, own.line))
		case removed && e.fields != nil:
			l.problems.add(e.at, fmt.Sprintf("it cannot be changed, since the pack %q removes it, at %s:%d", l.lib.packTitle(removal.pack), removal.file, removal.line))
		case removed: // two packs may agree on that
		case def == nil:
			if ids[e.key.kind] == nil {
				ids[e.key.kind] = l.lib.ids(e.key.kind)
			}
			l.problems.add(e.at, "no earlier pack defines it"+l.unknownEdited(e, ids[e.key.kind]))
		case e.fields == nil:
			l.remove(e, def)
		default:
			l.edits.changes[e.key] = append(l.edits.changes[e.key], e)
			l.touch(e.key, changedFields(e)...)
		}
	}
	l.edits.ofThisPack = nil
	l.unlistRemoved()
}

func (l *loader) unknownEdited(e edit, ids []string) string {
	if hint := l.speller.Hint(e.key.id, ids); strings.Contains(hint, "?") || e.at.pack == 0 {
		return hint
	}
	return "; if it is another pack's, name that pack under `needs`"
}

func (l *loader) remove(e edit, def Definition) {
	l.touch(e.key, touch{how: removes, at: e.at})
	if encounter, ok := def.(*Encounter); ok {
		l.edits.lastOfTier[actTier{encounter.Act, encounter.Tier}] = e.at
	}
	l.edits.removals[e.key], l.edits.lastRemoval[e.key.kind] = e.at, e.at
	l.withdraw(e.key)
	delete(l.lib.byID, e.key)
	l.pending[e.key] = def // what names it will have the definition of a later pack, if there is one
	reflect.ValueOf(def).Elem().SetZero()
}

// unlistRemoved takes out of the lists what remove has blanked.
func (l *loader) unlistRemoved() {
	for kind := range l.edits.lastRemoval {
		list := l.lib.list(kind)
		kept := list.Slice(0, 0)
		for _, def := range list.Seq2() {
			if asDefinition(def).writtenAt().at.file != "" {
				kept = reflect.Append(kept, def)
			}
		}
		list.Set(kept)
	}
}

// dropEarlierScenarios forgets the tests of content that is no longer as they knew it.
func (l *loader) dropEarlierScenarios() {
	pack := len(l.lib.packs) - 1
	for _, w := range l.scenarioWritings[:pack] {
		w.withdrawn = true
	}
	own := l.lib.Scenarios[:0]
	for _, s := range l.lib.Scenarios {
		if s.PackIndex() == pack {
			own = append(own, s)
		}
	}
	l.lib.Scenarios = own
}

// reportDangling blames the removal, unless the reference was written with it in plain sight.
func (l *loader) reportDangling(r *reference, removal position) {
	name := ownerName(r.key.kind, r.key.id)
	switch {
	case r.at.pack >= removal.pack && removal.owner != name:
		l.problems.add(r.at, fmt.Sprintf("the %s is removed with the %s, at %s:%d", name, removal.owner, removal.file, removal.line))
	case r.at.pack >= removal.pack:
		l.problems.add(r.at, fmt.Sprintf("the %s is removed at %s:%d", name, removal.file, removal.line))
	case removal.owner != name:
		l.problems.add(removal, fmt.Sprintf("the %s goes with it, but %s names that in %s (%s:%d); change or remove that too", name, r.at.owner, r.at.field, r.at.file, r.at.line))
	default:
		l.problems.add(removal, fmt.Sprintf("it cannot be removed while %s names it in %s (%s:%d); change or remove that too", r.at.owner, r.at.field, r.at.file, r.at.line))
	}
}
