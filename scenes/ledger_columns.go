package scenes

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A working is a sum on show: columns that come, from left to right, to the last.
type working struct {
	columns []ledgerColumn
	// totals has each value that the last column takes while it is counted up.
	totals []string
	// sentence is the same sum, for where the columns do not fit.
	sentence func() string
	// counted is how many columns after the first are counted, and swell falls from 1 to 0 after each.
	counted int
	swell   float64
}

func (l lore) sourceColumn(value string, source engine.Source, colour paint.Colour) ledgerColumn {
	return ledgerColumn{value: value, label: source.String(), icon: l.art(source.Def), colour: colour, pane: source.Kind == engine.FromPane}
}

func (l lore) modifierColumns(base string, lines []engine.Entry, more int) []ledgerColumn {
	columns := []ledgerColumn{{value: base, label: say.Text("base"), colour: paint.Parchment}}
	for _, line := range lines {
		c := l.sourceColumn(line.Change(), line.Source, paint.Sky)
		switch c.lost = line.Lost; line.Op {
		case content.OpAdd:
			c.colour = paint.Amber
		case content.OpMultiply:
			c.colour = paint.Lilac
		default:
		}
		columns = append(columns, c)
	}
	if more > 0 {
		columns = append(columns, ledgerColumn{value: "…", label: say.Plural(more, "%d more change", "%d more changes", more), colour: paint.Sky})
	}
	return columns
}

// countedWorking is the ledger of one hit or shield of a play, as it is counted up.
func (l lore) countedWorking(t *tally) working {
	ledger, label := t.event.Ledger, say.Text("damage")
	if t.event.Kind == engine.ShieldGained {
		label = say.Text("shield")
	}
	w := working{sentence: ledger.String, counted: t.counted, swell: t.swell}
	for n := range len(ledger.Lines) + 1 {
		w.totals = append(w.totals, "= "+number(ledger.After(n)))
	}
	w.columns = append(l.modifierColumns(number(ledger.Base), ledger.Lines, ledger.More), ledgerColumn{value: w.totals[t.counted], label: label, colour: paint.Mint})
	return w
}

// accountWorking works an account's first part out in full, and adds the others to it. The label says whose total it is.
func (l lore) accountWorking(a engine.Account, label string) working {
	first := a.Parts[0]
	columns := l.modifierColumns(span(first.Base), first.Lines, first.More)
	switch {
	case !first.Even():
		columns = []ledgerColumn{l.sourceColumn(span(first.Total), first.Source, paint.Parchment)}
	case first.Times != exactly(1):
		if roundsOrLimits(first) {
			columns = append(columns, ledgerColumn{value: "→ " + span(first.Each), label: say.Text("each"), colour: paint.Parchment})
		}
		columns = append(columns, ledgerColumn{value: "×" + span(first.Times), label: say.Text("times"), colour: paint.Rose})
	}
	for _, part := range a.Parts[1:min(len(a.Parts), mostParts)] {
		c := l.sourceColumn("+"+span(part.Total), part.Source, paint.Rose)
		if part.Source == first.Source {
			c.label, c.icon = say.Text("more"), nil
		}
		columns = append(columns, c)
	}
	if len(a.Parts) > mostParts {
		columns = append(columns, ledgerColumn{value: "+" + span(restOf(a.Parts[mostParts:])), label: say.Text("others"), colour: paint.Rose})
	}
	total := "= " + span(a.Total)
	return working{
		columns: append(columns, ledgerColumn{value: total, label: label, colour: paint.Mint}), totals: []string{total}, counted: len(columns),
		sentence: func() string {
			steps := make([]string, len(columns))
			for i, c := range columns {
				if steps[i] = say.As("change, source", "%s %s", c.value, c.label); c.lost {
					steps[i] = say.Text("%s (lost)", steps[i])
				}
			}
			return say.As("steps, total, whose", "%s %s %s", say.List(steps...), total, label)
		},
	}
}

// roundsOrLimits reports whether a part's total would not follow from its lines without the amount of each hit.
func roundsOrLimits(part engine.Part) bool {
	return slices.ContainsFunc(part.Lines, func(line engine.Entry) bool { return line.Op != content.OpAdd })
}

// mostParts of an account are listed, and the rest are summed.
const mostParts = 8

func restOf(parts []engine.Part) (total engine.Range) {
	for _, part := range parts {
		total = engine.Range{Min: min(total.Min+part.Total.Min, content.MaxNumber), Max: min(total.Max+part.Total.Max, content.MaxNumber)}
	}
	return total
}

// plain reports whether an account is one amount that nothing changes.
func plain(a engine.Account) bool {
	return len(a.Parts) == 0 || len(a.Parts) == 1 && len(a.Parts[0].Lines) == 0 && a.Parts[0].Times == exactly(1)
}

func sameAccount(a, b engine.Account) bool {
	return a.Total == b.Total && slices.EqualFunc(a.Parts, b.Parts, func(p, q engine.Part) bool {
		return p.Forecast == q.Forecast && p.Base == q.Base && slices.EqualFunc(p.Lines, q.Lines, func(e, f engine.Entry) bool {
			return e.Op == f.Op && e.Value == f.Value && e.Times == f.Times && e.Source.Def == f.Source.Def
		})
	})
}

func sourcesOf(a engine.Account) (names []string) {
	for _, part := range a.Parts[:min(len(a.Parts), mostParts)] {
		if name := part.Source.String(); !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// partLines writes each part of an account as a line that ends in its total.
func partLines(a engine.Account) []string {
	var lines []string
	for _, part := range a.Parts[:min(len(a.Parts), mostParts)] {
		steps := (&engine.Ledger{Lines: part.Lines, More: part.More}).Steps()
		if part.Times != exactly(1) && roundsOrLimits(part) {
			steps = append(steps, say.Text("so %s each", span(part.Each)))
		}
		if part.Times != exactly(1) {
			steps = append(steps, say.Text("%s times", span(part.Times)))
		}
		sum := span(part.Total)
		if len(steps) > 0 && part.Even() {
			sum = say.List(append([]string{say.Text("%s base", span(part.Base))}, steps...)...) + " = " + sum
		}
		lines = append(lines, say.Text("%s: %s", part.Source, sum))
	}
	if len(a.Parts) > mostParts {
		lines = append(lines, say.Text("Others: %s", span(restOf(a.Parts[mostParts:]))))
	}
	return lines
}

// accountNotes shows how an account comes to its total, unless that is plain.
func accountNotes(a engine.Account) []ui.Note {
	if plain(a) {
		return nil
	}
	return []ui.Note{{Title: say.Text("Why %s", span(a.Total)), Body: strings.Join(partLines(a), "\n")}}
}
