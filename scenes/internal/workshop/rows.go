package workshop

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
)

// A row is one line of the inspector.
type row struct {
	kind  rowKind
	field draft.Field
	// absent is what a heading can add to its group.
	absent []draft.Field
}

type rowKind uint8

const (
	headingRow rowKind = iota
	valueRow
	// A titleRow is the definition's first, and also opens what can be done with the whole.
	titleRow
	// An adderRow stands where the next item of a list would, or a group that most want.
	adderRow
)

// rowsOf puts what is changed most at the top: the title and then, for a card, its faces.
func rowsOf(whole draft.Section, list content.List) (rows []row) {
	if i := slices.IndexFunc(whole.Fields, func(f draft.Field) bool { return f.Key == "title" }); i >= 0 && list != content.ManifestKey {
		rows = append(rows, row{kind: titleRow, field: whole.Fields[i]})
		whole.Fields = slices.Delete(slices.Clone(whole.Fields), i, i+1)
	}
	if whole.Type == "Card" {
		return slices.Concat(rows, innerRows(whole), ownRows(whole))
	}
	return slices.Concat(rows, ownRows(whole), prompts(whole, list), innerRows(whole))
}

// prompts are rows for the optional fields that an author comes for: an event's story, and all of a theme.
func prompts(whole draft.Section, list content.List) (rows []row) {
	for _, field := range whole.Absent {
		if _, items := field.Place(); items == 0 && (list == content.ThemeKey || list == "events" && field.Key == "description") {
			rows = append(rows, adder(field)...)
		}
	}
	return rows
}

func ownRows(s draft.Section) []row {
	rows := []row{{kind: headingRow, field: s.Field, absent: s.Absent}}
	for _, field := range s.Fields {
		rows = append(rows, row{kind: valueRow, field: field})
		rows = append(rows, adderAfter(field, s)...)
	}
	return rows
}

func innerRows(s draft.Section) (rows []row) {
	for _, inner := range s.Inner {
		rows = slices.Concat(rows, ownRows(inner), innerRows(inner), adderAfter(inner.Field, s))
	}
	for _, field := range s.Absent {
		if _, items := field.Place(); items == 0 && slices.Contains([]string{"effects", "rules", "pane"}, field.Key) && field.Kind == content.GroupValue {
			rows = append(rows, adder(field)...)
		}
	}
	return rows
}

// adderAfter returns the row that follows the last item of a list.
func adderAfter(item draft.Field, s draft.Section) []row {
	if index, items := item.Place(); index+1 == items {
		return adder(s.Absent[slices.IndexFunc(s.Absent, func(f draft.Field) bool { return f.Key == item.Key })])
	}
	return nil
}

func adder(field draft.Field) []row {
	if field.Adding().Refused != nil {
		return nil
	}
	return []row{{kind: adderRow, field: field}}
}

// shows reports whether the row is for what was added at a path, or for a part of it.
func (r row) shows(path string) bool {
	rest, within := strings.CutPrefix(r.field.Path, path)
	return r.kind != adderRow && within && (rest == "" || rest[0] == '.')
}
