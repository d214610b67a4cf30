package combat

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// A ledgerSum is a sum on show: columns that come, from left to right, to the last.
type ledgerSum struct {
	columns []ledgerColumn
	// totals has each value that the last column takes while it is counted up.
	totals []string
	// sentence is the same sum, for where the columns do not fit.
	sentence func() string
	// counted is how many columns after the first are counted, and swell falls from 1 to 0 after each.
	counted int
	swell   float64
}

func (s *fight) sourceColumn(value string, source engine.Source, colour paint.Colour) ledgerColumn {
	return ledgerColumn{value: value, label: source.String(), icon: s.session.Art(source.Def), colour: colour, pane: source.Kind == engine.FromPane}
}

func (s *fight) modifierColumns(base string, lines []engine.Entry, more int) []ledgerColumn {
	columns := []ledgerColumn{{value: base, label: say.Text("base"), colour: paint.Parchment}}
	for _, line := range lines {
		c := s.sourceColumn(line.Change(), line.Source, paint.Sky)
		c.lost = line.Lost
		switch line.Op {
		case content.OpAdd, content.OpAfterShield:
			c.colour = paint.Amber
		case content.OpMultiply:
			c.colour = paint.Lilac
		case content.OpBase, content.OpOverride, content.OpAtLeast, content.OpAtMost:
		}
		columns = append(columns, c)
	}
	if more > 0 {
		columns = append(columns, ledgerColumn{value: "…", label: say.Plural(more, "%d more change", "%d more changes", more), colour: paint.Sky})
	}
	return columns
}

// countedSum is the ledger of one hit or shield of a play, as it is counted up.
func (s *fight) countedSum(t *ledgerCount) ledgerSum {
	ledger, label := t.event.Ledger, say.Text("damage")
	if t.event.Kind == engine.ShieldGained {
		label = say.Text("shield")
	}
	w := ledgerSum{sentence: ledger.String, counted: t.counted, swell: t.swell}
	for n := range len(ledger.Lines) + 1 {
		w.totals = append(w.totals, "= "+phrase.Number(ledger.After(n)))
	}
	w.columns = append(s.modifierColumns(phrase.Number(ledger.Base), ledger.Lines, ledger.More), ledgerColumn{value: w.totals[t.counted], label: label, colour: paint.Mint})
	return w
}

// accountSum works an account's first part out in full, and adds the others to it. The label says whose total it is.
func (s *fight) accountSum(a engine.Account, label string) ledgerSum {
	first := a.Parts[0]
	columns := s.modifierColumns(phrase.Span(first.Base), first.Lines, first.More)
	switch {
	case !first.Even():
		columns = []ledgerColumn{s.sourceColumn(phrase.Span(first.Total), first.Source, paint.Parchment)}
	case first.Times != tips.Exactly(1):
		if tips.RoundsOrLimits(first) {
			columns = append(columns, ledgerColumn{value: "→ " + phrase.Span(first.Each), label: say.Text("each"), colour: paint.Parchment})
		}
		columns = append(columns, ledgerColumn{value: "×" + phrase.Span(first.Times), label: say.Text("times"), colour: paint.Rose})
	}
	for _, part := range a.Parts[1:min(len(a.Parts), tips.MostParts)] {
		c := s.sourceColumn("+"+phrase.Span(part.Total), part.Source, paint.Rose)
		if part.Source == first.Source {
			c.label, c.icon = say.Text("more"), nil
		}
		columns = append(columns, c)
	}
	if len(a.Parts) > tips.MostParts {
		columns = append(columns, ledgerColumn{value: "+" + phrase.Span(tips.RestOf(a.Parts[tips.MostParts:])), label: say.Text("others"), colour: paint.Rose})
	}
	total := "= " + phrase.Span(a.Total)
	return ledgerSum{
		columns: append(columns, ledgerColumn{value: total, label: label, colour: paint.Mint}), totals: []string{total}, counted: len(columns),
		sentence: func() string {
			steps := make([]string, len(columns))
			for i, c := range columns {
				steps[i] = say.As("change, source", "%s %s", c.value, c.label)
				if c.lost {
					steps[i] = say.Text("%s (lost)", steps[i])
				}
			}
			return say.As("steps, total, whose", "%s %s %s", say.List(steps...), total, label)
		},
	}
}

func sameAccount(a, b engine.Account) bool {
	return a.Total == b.Total && slices.EqualFunc(a.Parts, b.Parts, func(p, q engine.Part) bool {
		return p.Forecast == q.Forecast && p.Base == q.Base && slices.EqualFunc(p.Lines, q.Lines, func(e, f engine.Entry) bool {
			return e.Op == f.Op && e.Value == f.Value && e.Times == f.Times && e.Source.Def == f.Source.Def
		})
	})
}
