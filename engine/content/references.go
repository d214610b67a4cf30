package content

import (
	"fmt"
	"reflect"
)

// A writing is one text of a definition. Once a later pack has withdrawn it, what it names need not exist.
type writing struct {
	of        defKey // zero for scenarios
	withdrawn bool
}

type reference struct {
	key defKey
	at  position
	in  *writing
}

// refer returns the one pointer that stands for key, whether or not its
// definition has been read yet.
func (l *loader) refer(key defKey) Definition {
	if def, ok := l.lib.byID[key]; ok {
		return def
	}
	if _, ok := l.pending[key]; !ok {
		l.pending[key] = asDefinition(reflect.New(key.kind.Elem()))
	}
	return l.pending[key]
}

// define returns the blank definition to read key's fields into. One whose id
// is missing or taken is listed all the same, so that its other mistakes are found.
func (l *loader) define(key defKey, at position) Definition {
	first, twice := l.inThisPack[key]
	if twice {
		l.problems.add(at, fmt.Sprintf("this id is already used at %s:%d", first.file, first.line))
	}
	if twice || key.id == "" {
		key.id = fmt.Sprintf("%s:%d", at.file, at.line)
	}
	l.inThisPack[key], l.bearsOnPlay = at, true
	delete(l.edits.removals, key)
	def := l.refer(key)
	if _, replacing := l.lib.byID[key]; !replacing {
		l.lib.byID[key] = def
		list := l.lib.list(key.kind)
		list.Set(reflect.Append(list, reflect.ValueOf(def)))
	} else if earlier := def.writtenAt().at; earlier.pack < at.pack {
		l.lib.replaced.add(at, fmt.Sprintf("this replaces the one at %s:%d; if it is meant to be new, give it another id", earlier.file, earlier.line))
		if earlier.pack > 0 && len(l.edits.touched[key]) == 0 {
			l.edits.twins = append(l.edits.twins, twin{earlier, at})
		}
		l.touch(key, touch{replaces, at})
		l.withdraw(key)
	}
	l.begin(key, def)
	return def
}

// begin blanks a definition, whose fields are about to be read.
func (l *loader) begin(key defKey, def Definition) {
	l.reading = &writing{of: key}
	l.writings[key] = l.reading
	reflect.ValueOf(def).Elem().SetZero()
}

// withdraw sets aside all that has been written of a definition so far.
func (l *loader) withdraw(key defKey) {
	l.writings[key].withdrawn = true
	delete(l.edits.changes, key)
}

func (l *loader) checkReferences() {
	missing := map[defKey]string{} // one slip may be copied many times
	ids := map[reflect.Type][]string{}
	for _, m := range l.references {
		if _, defined := l.lib.byID[m.key]; defined || m.in.withdrawn || l.unparsed.defines(m.key.id) || l.problems.full() {
			continue
		}
		if removal, removed := l.edits.removals[m.key]; removed {
			l.reportDangling(m, removal)
			continue
		}
		if ids[m.key.kind] == nil {
			ids[m.key.kind] = l.lib.ids(m.key.kind)
		}
		if missing[m.key] == "" {
			missing[m.key] = m.key.missing() + l.lib.hint(m.key.id, ids[m.key.kind], l.speller.Hint)
		}
		l.problems.add(m.at, missing[m.key])
	}
}
