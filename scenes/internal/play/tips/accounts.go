package tips

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// RoundsOrLimits reports whether a part's total would not follow from its lines without the amount of each hit.
func RoundsOrLimits(part engine.Part) bool {
	return slices.ContainsFunc(part.Lines, func(line engine.Entry) bool { return line.Op != content.OpAdd })
}

// MostParts of an account are listed, and the rest are summed.
const MostParts = 8

// RestOf adds up the totals of some parts.
func RestOf(parts []engine.Part) (total engine.Range) {
	for _, part := range parts {
		total = engine.Range{Min: min(total.Min+part.Total.Min, content.MaxNumber), Max: min(total.Max+part.Total.Max, content.MaxNumber)}
	}
	return total
}

// PlainAccount reports whether an account is one amount that nothing changes.
func PlainAccount(a engine.Account) bool {
	return len(a.Parts) == 0 || len(a.Parts) == 1 && len(a.Parts[0].Lines) == 0 && a.Parts[0].Times == Exactly(1)
}

// SourcesOf names what an account comes from.
func SourcesOf(a engine.Account) (names []string) {
	for _, part := range a.Parts[:min(len(a.Parts), MostParts)] {
		if name := part.Source.String(); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// PartLines writes each part of an account as a line that ends in its total.
func PartLines(a engine.Account) []string {
	var lines []string
	for _, part := range a.Parts[:min(len(a.Parts), MostParts)] {
		steps := (&engine.Ledger{Lines: part.Lines, More: part.More}).Steps()
		if part.Times != Exactly(1) && RoundsOrLimits(part) {
			steps = append(steps, say.Text("so %s each", phrase.Span(part.Each)))
		}
		if part.Times != Exactly(1) {
			steps = append(steps, say.Text("%s times", phrase.Span(part.Times)))
		}
		sum := phrase.Span(part.Total)
		if len(steps) > 0 && part.Even() {
			sum = say.List(append([]string{say.Text("%s base", phrase.Span(part.Base))}, steps...)...) + " = " + sum
		}
		lines = append(lines, say.Text("%s: %s", part.Source, sum))
	}
	if len(a.Parts) > MostParts {
		lines = append(lines, say.Text("Others: %s", phrase.Span(RestOf(a.Parts[MostParts:]))))
	}
	return lines
}

// AccountNotes shows how an account comes to its total, unless that is plain.
func AccountNotes(a engine.Account) []ui.Note {
	if PlainAccount(a) {
		return nil
	}
	return []ui.Note{{Title: say.Text("Why %s", phrase.Span(a.Total)), Body: strings.Join(PartLines(a), "\n")}}
}

// Exactly is the range of one number.
func Exactly(n int64) engine.Range { return engine.Range{Min: n, Max: n} }
