package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// An Account itemises the damage or the shield that a command would give one fighter.
// However chance falls, the totals of its parts add up to its own.
type Account struct {
	Parts []Part
	Total Range
}

// A Part is the amounts that one effect gives under the same modifiers.
type Part struct {
	Source Source
	Forecast
	// Base is each amount before Lines, the modifiers, of which More are not listed.
	Base  Range
	Lines []Entry
	More  int
}

// mostParts is how many parts one effect has. Amounts under any other modifiers share one more, with no lines.
const mostParts = 4

// An accountBuilder builds an account over the tries of a trial.
type accountBuilder struct {
	all   forecastBuilder
	parts []*partBuilder
	index map[partKey][]*partBuilder
}

type partKey struct {
	source Source
	effect *content.Effect
}

type partBuilder struct {
	forecastBuilder
	source Source
	ledger *Ledger
	base   Range
}

func (a *accountBuilder) add(source Source, effect *content.Effect, n Number) {
	key := partKey{source, effect}
	parts := a.index[key]
	find := func() int {
		return slices.IndexFunc(parts, func(p *partBuilder) bool { return sameLines(p.ledger, n.Ledger) })
	}
	i := find()
	if i < 0 && len(parts) >= mostParts {
		n.Ledger = nil
		i = find()
	}
	base := n.Result
	if n.Ledger != nil {
		base = n.Ledger.Base
	}
	if i < 0 {
		if a.index == nil {
			a.index = map[partKey][]*partBuilder{}
		}
		part := &partBuilder{source: source, ledger: n.Ledger, base: Range{base, base}}
		i, parts = len(parts), append(parts, part)
		a.parts, a.index[key] = append(a.parts, part), parts
	}
	parts[i].base.widen(base, false)
	parts[i].add(n.Result)
	a.all.add(n.Result)
}

func (a *accountBuilder) endTry(first bool) {
	a.all.endTry(first)
	for _, part := range a.parts {
		part.endTry(first)
	}
}

func (a *accountBuilder) account() Account {
	account := Account{Total: a.all.Total}
	for _, p := range a.parts {
		part := Part{Source: p.source, Forecast: p.Forecast, Base: p.base}
		if p.ledger != nil {
			part.Lines, part.More = p.ledger.Lines, p.ledger.More
		}
		account.Parts = append(account.Parts, part)
	}
	return account
}
