package wording

import (
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

func TestEveryVerbIsWorded(t *testing.T) {
	for verb := range content.Verbs() {
		if int(verb) >= len(verbs) || verbs[verb].phrase == nil {
			t.Errorf("the verb %s has no row with a phrase in verbs.go", verb)
		}
	}
}

func TestEveryRoomIsWorded(t *testing.T) {
	for room := range content.Rooms() {
		if row := rooms[room]; row.label == "" || room != content.BossRoom && (row.title == "" || row.tip == "") {
			t.Errorf("the room %s has no full row in rooms.go", room)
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
