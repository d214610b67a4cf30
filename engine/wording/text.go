package wording

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Text is generated rule text, in pieces so that a screen can colour the
// numbers that panes and statuses have changed.
type Text []Piece

// A Piece is a run of text. Change is the sign of a live number's difference
// from the printed one.
type Piece struct {
	Text   string
	Change int
}

func (t Text) String() string {
	var b strings.Builder
	for _, piece := range t {
		b.WriteString(piece.Text)
	}
	return b.String()
}

// Slice is the text between two offsets of its String.
func (t Text) Slice(from, to int) (part Text) {
	for _, piece := range t {
		size := len(piece.Text)
		if start, end := max(0, from), min(size, to); start < end {
			part = append(part, Piece{piece.Text[start:end], piece.Change})
		}
		from, to = from-size, to-size
	}
	return part
}

// placeholderFor is the {N} that stands for the value with that index. Generated text
// is a template like an author's, so both kinds are filled in the same way.
func placeholderFor(index int) string { return "{" + strconv.Itoa(index+1) + "}" }

func fill(template string, values []Piece) Text {
	var text Text
	from := 0
	for at, r := range template { // every frame fills its cards, so this does without the pattern
		if r != '{' {
			continue
		}
		name, _, closed := strings.Cut(template[at+1:], "}")
		if n := content.PlaceholderIndex(name); closed && n >= 0 && n < len(values) {
			text = append(text, Piece{Text: template[from:at]}, values[n])
			from = at + len(name) + 2
		}
	}
	return append(text, Piece{Text: template[from:]})
}

// inSlots puts the values of a card's face in the order that its author's text numbers them.
func inSlots(slots []content.Slot, values []Piece) []Piece {
	if slots == nil {
		return values
	}
	shown := make([]Piece, len(slots))
	for i, slot := range slots {
		if slot.Absent {
			shown[i].Text = absentValue(slot.Rule)
		} else {
			shown[i] = values[slot.Value]
		}
	}
	return shown
}

// absentValue is what a slot shows in the form that lacks its rule, or its effect if the rule is nil.
func absentValue(r *content.Rule) string {
	switch {
	case r == nil:
		return "0"
	case r.Op == content.OpAdd:
		return Modifier(content.OpAdd, 0)
	case r.Op == content.OpMultiply:
		return Modifier(content.OpMultiply, int64(content.Whole))
	}
	return "–"
}

// sentences makes a sentence of each part that is not empty.
func sentences(parts []string) string {
	parts = slices.DeleteFunc(parts, func(part string) bool { return part == "" })
	for i, part := range parts {
		parts[i] = say.As("sentence", "%s.", upperFirst(part))
	}
	return say.Sentences(parts...)
}

// asClause turns whole sentences into a part of another.
func asClause(text string) string { return lowerFirst(strings.TrimRight(text, ".。")) }

// both lists items with "and", and either with "or".
func both(items []string) string {
	if last := len(items) - 1; last > 0 {
		return say.As("list", "%s and %s", say.List(items[:last]...), items[last])
	}
	return say.List(items...)
}

func either(items []string) string {
	if last := len(items) - 1; last > 0 {
		return say.As("list", "%s or %s", say.List(items[:last]...), items[last])
	}
	return say.List(items...)
}

func choosePhrase(first bool, a, b say.Phrase) say.Phrase {
	if first {
		return a
	}
	return b
}

func choose(first bool, a, b say.Phrase) string { return choosePhrase(first, a, b).Text() }

func upperFirst(s string) string { return mapFirst(s, unicode.ToUpper) }
func lowerFirst(s string) string { return mapFirst(s, unicode.ToLower) }

func mapFirst(s string, change func(rune) rune) string {
	if s == "" {
		return s
	}
	first, size := utf8.DecodeRuneInString(s)
	return string(change(first)) + s[size:]
}
