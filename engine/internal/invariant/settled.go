package invariant

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// Some sentences have no number that a pattern could find, such as "temper all attacks" or "remove the
// leftmost pane". A change that one of them bears on is held to the amounts of the effects that the text words.

// makers has the verbs that make each change which such a sentence can bear on.
var makers = map[change][]content.Verb{
	"stacks":         {content.DoApply},
	"energy lost":    {content.DoLoseEnergy},
	"cards tempered": {content.DoTemperCard, content.DoChange},
	"cards set":      {content.DoSetCard},
	"cards removed":  {content.DoRemoveCard, content.DoTransformCard},
	"cards gained":   {content.DoAddCard, content.DoCopyCard, content.DoTransformCard},
}

// obscuredBy reports whether an effect's sentence keeps the change from being read in the text.
func (c change) obscuredBy(e content.Effect) bool {
	s := e.Cards
	switch {
	case e.Do == content.DoRaise: // a counter is gained in the same words as a status
		return c == "stacks"
	case !slices.Contains(makers[c], e.Do):
		return false
	case s == nil:
		return !e.IsSettled()
	}
	plain := s.Where == nil && (s.Pick == content.PickPlayer || s.Pick == content.PickRandom) && (s.In == content.InDeck || s.In == content.InOwned)
	return !plain || e.Do == content.DoChange
}

// settledIn adds up how much of the change some effects are to make.
func (c change) settledIn(effects []content.Effect) (total engine.Range) {
	for i := range effects {
		e := &effects[i]
		each := engine.Range{Min: e.Amount, Max: max(e.Amount, e.UpTo)}
		switch {
		case !slices.Contains(makers[c], e.Do), e.Do == content.DoChange && !e.Tempered:
			continue
		case e.Do == content.DoChange: // it also counts cards that it changes in some other way
			each.Min = 0
		case !e.IsSettled() && (e.TakesAll || e.Per != nil): // it takes what there is
			each = engine.Range{Max: content.MaxNumber}
		case !e.IsSettled():
			each.Min = 0
		}
		for range e.Times {
			total = engine.Range{Min: capped(total.Min + each.Min), Max: capped(total.Max + each.Max)}
		}
	}
	return total
}
