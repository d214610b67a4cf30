package wording

import (
	"reflect"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
)

func TestEveryVerbIsWorded(t *testing.T) {
	for verb := range content.Verbs() {
		if int(verb) >= len(verbs) || verbs[verb].phrase == nil {
			t.Errorf("the verb %s has no row with a phrase in engine/wording/verbs_*.go", verb)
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

func TestEveryHookGaugeAndZoneIsWorded(t *testing.T) {
	for k := range content.Triggers() {
		hasRow(t, "triggers", triggers[:], k)
	}
	for k := range content.Quantities() {
		hasRow(t, "quantities", quantities[:], k)
	}
	for k := range content.Bans() {
		hasRow(t, "bans", bans[:], k)
	}
	for k := range content.Gauges() {
		hasRow(t, "gauges", gauges[:], k)
	}
	for k := range content.Zones() {
		hasRow(t, "zones", zones[:], k)
	}
	for k := range content.EveryKeyword.All() {
		hasRow(t, "keywords", keywords[:], k)
	}
}

func hasRow[K ~uint8, V any](t *testing.T, name string, table []V, kind K) {
	t.Helper()
	if int(kind) >= len(table) || reflect.ValueOf(table[kind]).IsZero() {
		t.Errorf("the table of %s has no row for %v", name, kind)
	}
}

// A field that is added to a condition must be added to asks.isEmpty, and have a clause.
func TestEveryFieldOfAConditionHasAClause(t *testing.T) {
	for field := range reflect.TypeFor[content.Condition]().Fields() {
		if key := field.Tag.Get("yaml"); key == "" || key == ",inline" {
			continue
		}
		var a asks
		switch value := reflect.ValueOf(&a).Elem().FieldByIndex(field.Index); {
		case value.CanUint():
			value.SetUint(1)
		case value.CanInt():
			value.SetInt(1)
		case value.Kind() == reflect.String:
			value.SetString("flame")
		case value.Kind() == reflect.Slice:
			value.Set(reflect.ValueOf([]content.Condition{{Type: content.Attack}}))
		default:
			value.Set(reflect.New(field.Type.Elem()))
			if info := value.Elem().FieldByName("Title"); info.IsValid() {
				info.SetString("Thing")
			}
		}
		if (voice{}).conditions(&a) == "" {
			t.Errorf("a condition with only %s reads as nothing", field.Name)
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
