package hunt

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

const (
	// closerSteps is how many steps each goal is climbed for a set that may be a finding's least.
	closerSteps = 40
	// mostWorse is how many of the cards that make a burst worse are listed.
	mostWorse = 3
)

// confirm reports on a set whose search has reached a goal: on the least set within it that does the same, if the hunt concerns that.
func (e *examiner) confirm(s *search, g goal) {
	for i := 0; s.cards.size() > 1 && i < s.cards.size(); i++ {
		rest := s.best[g].clone()
		rest.dropPiece(i)
		smaller := e.bench.search(e.pool, rest.set())
		for _, side := range [...]content.Side{rest.startingPane, content.ToLeft, content.ToRight} { // perhaps any pane will do
			rest.startingPane = side
			smaller.try(rest, g)
		}
		smaller.climb(g, 4*closerSteps)
		smaller.survey(closerSteps, false)
		for _, other := range smaller.findings() {
			if other.kind() == g.kind() || other.kind() == Loop {
				e.confirm(smaller, other)
				return
			}
		}
	}
	if !e.concerns(s.cards) || s.isStartersDoing(g) {
		return
	}
	s.stopsFrom = s.effort() + mostEffort
	if g.kind() == Burst { // perhaps it can be had sooner
		s.improve(closerSteps)
		if first := s.findings()[0]; first != g {
			e.confirm(s, first)
			return
		}
	}
	var b blame
	if e.plan.OnlyAdded {
		if b = e.blame(&s.best[g], g); b.bystanders {
			e.Ordinary = append(e.Ordinary, LeftOut{g.kind(), s.cards.ids(), b.plain})
			return
		}
	}
	found := s.simplest(g)
	f := e.bench.describe(&found, g)
	f.Like, f.Already = b.like, b.already
	if g.kind() == Burst && s.cards.size() <= 2 {
		f.WorseWith = e.worseWith(&found, g)
	}
	e.findings = append(e.findings, f)
}

// isStartersDoing reports whether a single card's finding comes about without it, from the keeper's starting cards, which are then reported themselves.
func (s *search) isStartersDoing(g goal) bool {
	if s.cards.size() > 1 {
		return false
	}
	def, rest := s.cards[0].def, s.best[g].clone()
	rest.extras = slices.DeleteFunc(rest.extras, func(extra *content.Card) bool { return extra == def })
	if rest.dropPiece(0); def == s.keeper.Pane {
		rest.startingPane = content.NoSide
	}
	return s.passes(s.cards, g, s.trial(rest, g)[g])
}

// simplest strips from a goal's champion every circumstance that it is a finding without, and then all that adds nothing to it.
func (s *search) simplest(g goal) champion {
	found := champion{*s.best[g].clone(), s.best[g].reading}
	try := func(mayShrink bool, change func(*tactic)) bool {
		s.draft.copyFrom(&found.tactic)
		change(&s.draft)
		r := s.trial(&s.draft, g)[g]
		if !s.passes(s.cards, g, r) || !mayShrink && r.score < found.score {
			return false
		}
		found.copyFrom(&s.draft)
		found.reading = r
		return true
	}
	// Each is tried only if it changes something, since a chain that is cut is slow to play.
	for _, plainer := range []func(*setting){
		func(s *setting) { s.lantern = nil }, func(s *setting) { s.charged = false }, func(s *setting) { s.crowded = false },
		func(s *setting) { s.hurt = false }, func(s *setting) { s.attacked = false },
	} {
		plain := found.setting
		if plainer(&plain); plain != found.setting {
			try(true, func(t *tactic) { t.setting = plain })
		}
	}
	try(false, func(t *tactic) { t.startingPane = content.NoSide })
	try(false, func(t *tactic) { t.habits = habits{} })
	for i := len(found.moves) - 1; i >= 0; i-- {
		try(false, func(t *tactic) { t.moves = slices.Delete(t.moves, i, i+1) })
	}
	// A hand is kept full, so that the scenario shows whether the finding needs a thinner deck.
	for i := len(found.extras) - 1; i >= 0 && found.deckSize() > engine.TurnHand; i-- {
		try(false, func(t *tactic) { t.extras = slices.Delete(t.extras, i, i+1) })
	}
	for _, c := range s.extras {
		for found.deckSize() < engine.TurnHand && countOf(found.extras, c.def) < countOf(s.keeper.Deck, c.def) {
			if !try(false, func(t *tactic) { t.extras = append(t.extras, c.def) }) {
				break
			}
		}
	}
	return found
}

// worseWith returns the cards that multiply a burst most, if any doubles it.
func (e *examiner) worseWith(found *champion, g goal) (worse []Variant) {
	type result struct {
		reading
		id string
	}
	var results []result
	cards := found.set()
	for _, c := range e.pool.cards {
		if alone := e.glimpses[set{c}]; !cards.admits(c) || alone != nil && alone.found != 0 {
			continue
		}
		s := e.bench.search(e.pool, cards.with(c))
		s.tryAdding(&found.tactic, c, g)
		if r := s.best[g].reading; r.score >= 2*found.score && (r.unit != found.unit || r.size >= 2*found.size) {
			results = append(results, result{r, c.def.ID})
		}
	}
	slices.SortStableFunc(results, func(a, b result) int { return cmp.Compare(b.score, a.score) })
	for _, r := range results[:min(len(results), mostWorse)] {
		worse = append(worse, Variant{Card: r.id, Size: r.size, Unit: r.unit})
	}
	return worse
}
