package wording

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

var paneTerms = []Term{TermCrack, TermLantern, TermPane, TermSet, TermSlot, TermNeighbour, TermLoosen, TermReorder, TermWorn, TermSteal, TermMimic}

// AppliesTo reports whether a library has the thing that a term explains, for the terms that a whole game can do without.
func (t Term) AppliesTo(lib *content.Library) bool {
	if slices.Contains(paneTerms, t) {
		return !lib.Paneless
	}
	anyLantern := func(has func(*content.Lantern) bool) bool { return slices.ContainsFunc(lib.Lanterns, has) }
	hasWick := anyLantern(func(l *content.Lantern) bool { return l.Wicks > 0 })
	applies, optional := map[Term]bool{
		TermDusk: len(lib.Dusks) > 0, TermOil: len(lib.Oils) > 0,
		TermLight: hasWick, TermKeep: hasWick, TermWick: hasWick,
		TermBreak: anyLantern(func(l *content.Lantern) bool { return l.Breaks > 0 }),
	}[t]
	return applies || !optional
}
