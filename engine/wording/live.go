package wording

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A LiveAmount is the least and the most that an effect comes to as things stand.
type LiveAmount struct {
	Min, Max int64
	Odds     Odds
	// Counted is set if how often it happens goes by a count, and is known to be Times.
	Counted bool
	Times   int64
}

// Odds is whether an effect's condition would hold, over every roll and target.
type Odds uint8

// The odds.
const (
	Uncertain Odds = iota
	Certain
	Never
)

var unknownAmount = LiveAmount{Min: -1, Max: -1}

func (a LiveAmount) String() string {
	if a.Min == a.Max {
		return say.Brief(a.Min)
	}
	return say.Brief(a.Min) + "–" + say.Brief(a.Max)
}

// Live holds, for each of a list of effects, the amount that it would have now.
// A missing or negative entry means that the printed amount stands.
type Live []LiveAmount

func (live Live) known(i int) bool { return i < len(live) && live[i].Min >= 0 }

// hasTotal reports whether an effect grows with a count, and what it comes to is known and is not just its printed base.
func (live Live) hasTotal(i int, e *content.Effect) bool {
	if e.Per == nil || !live.known(i) {
		return false
	}
	return e.Amount == 0 || live[i].Min != e.Amount || live[i].Max != max(e.Amount, e.UpTo)
}

// numerals has the placeholders for [Live.values].
func (live Live) numerals(effects []content.Effect) []numeral {
	numerals := make([]numeral, len(effects))
	for i := range effects {
		numerals[i].amount = placeholderFor(i)
		if live.hasTotal(i, &effects[i]) {
			numerals[i].total = live[i].String()
		}
	}
	return numerals
}

// onlyTotal follows an author's text with the total of its amount that grows. With several, it would not say whose.
func (live Live) onlyTotal(effects []content.Effect) (text Text) {
	for i := range effects {
		switch {
		case !live.hasTotal(i, &effects[i]):
		case text != nil:
			return nil
		default:
			text = Text{{Text: aside("", say.As("total", "= %s", live[i]))}}
		}
	}
	return text
}

func (live Live) values(effects []content.Effect) []Piece {
	values := make([]Piece, len(effects))
	for i := range effects {
		e := &effects[i]
		values[i].Text = printedAmount(e, 1)
		if live.known(i) && e.Per == nil && !e.TakesAll {
			values[i] = Piece{live[i].String(), sign(live[i].Min - e.Amount + live[i].Max - max(e.Amount, e.UpTo))}
		}
	}
	return values
}

// agreeing returns the effects with their live amounts, so that the words around a number agree with it.
func (live Live) agreeing(effects []content.Effect) []content.Effect {
	if len(live) == 0 {
		return effects
	}
	effects = slices.Clone(effects)
	for i := range effects {
		if e := &effects[i]; live.known(i) && e.Per == nil && !e.TakesAll {
			e.Amount, e.UpTo = live[i].Max, 0
			if live[i].Min < e.Amount {
				e.Amount = max(e.Amount, 2) // a range is plural
			}
		}
	}
	return effects
}

func sign(n int64) int { return int(max(-1, min(n, 1))) }
