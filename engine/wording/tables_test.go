package wording

import (
	"iter"
	"reflect"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

func TestEveryVerbIsWorded(t *testing.T) {
	for verb := range content.Verbs() {
		if int(verb) >= len(verbs) || verbs[verb].phrase == nil {
			t.Errorf("the verb %s has no row with a phrase in engine/wording/verbs.go", verb)
		}
	}
}

func TestEveryRoomIsWorded(t *testing.T) {
	for room := range content.Rooms() {
		if row := rooms[room]; row.label == "" || room != content.BossRoom && (row.title == "" || row.tip == "") {
			t.Errorf("the room %s has no full row in engine/wording/rooms.go", room)
		}
	}
}

func TestEveryHookAndCountIsWorded(t *testing.T) {
	hasEveryRow(t, "triggers", triggers, content.Triggers())
	hasEveryRow(t, "quantities", quantities, content.Quantities())
	hasEveryRow(t, "bans", bans, content.Bans())
	hasEveryRow(t, "counts", counts, content.Counts())
}

func hasEveryRow[K comparable, V any](t *testing.T, name string, table map[K]V, kinds iter.Seq[K]) {
	t.Helper()
	for kind := range kinds {
		if _, ok := table[kind]; !ok {
			t.Errorf("the table of %s has no row for number %v", name, kind)
		}
	}
}

func TestEveryFieldOfAConditionIsWordedOneWay(t *testing.T) {
	for field := range reflect.TypeFor[content.Condition]().Fields() {
		key := field.Tag.Get("yaml")
		if _, hasClause := fieldClauses[key]; key != "" && hasClause == slices.Contains(cardFields, key) {
			t.Errorf("%s must be in either fieldClauses or cardFields", key)
		}
	}
}

func TestEveryTermIsExplainedOnce(t *testing.T) {
	named := map[string]bool{}
	for term := NoTerm + 1; term < termCount; term++ {
		if term.Name() == "" || term.Meaning() == "" || named[term.Name()] {
			t.Errorf("term %d, %q, lacks a name or a meaning of its own", term, term)
		}
		named[term.Name()] = true
	}
}
