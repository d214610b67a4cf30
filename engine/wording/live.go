package wording

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
)

// A LiveAmount is the least and the most that an effect comes to as things stand.
type LiveAmount struct{ Min, Max int64 }

func (a LiveAmount) String() string {
	if a.Min == a.Max {
		return strconv.FormatInt(a.Min, 10)
	}
	return fmt.Sprintf("%d–%d", a.Min, a.Max)
}

// Live holds, for each of a list of effects, the amount that it would have now.
// A missing or negative entry means that the printed amount stands.
type Live []LiveAmount

func (live Live) known(i int) bool { return i < len(live) && live[i].Min >= 0 }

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
