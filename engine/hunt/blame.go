package hunt

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A blame is what the cards of the first pack do in the places of a finding's added cards.
type blame struct {
	// bystanders is set if a plain card does as well in each place, or most cards do. plain is the id of such a card.
	bystanders bool
	plain      string
	// like and already are as in a [Finding].
	like, already []StandIn
}

// blame weighs the part that each added card has in a finding.
func (e *examiner) blame(found *champion, g goal) blame {
	all, isNew := blame{bystanders: true}, false
	for i, p := range found.pieces {
		if !p.added {
			continue
		}
		one := e.blamePiece(found, g, i)
		all.bystanders = all.bystanders && one.bystanders
		isNew = isNew || !one.bystanders && one.like == nil
		if all.plain == "" {
			all.plain = one.plain
		}
		all.like, all.already = append(all.like, one.like...), append(all.already, one.already...)
	}
	if isNew {
		all.like = nil
	}
	sameCards := func(a, b StandIn) bool { return a.InPlaceOf == b.InPlaceOf }
	all.like, all.already = slices.CompactFunc(all.like, sameCards), slices.CompactFunc(all.already, sameCards)
	return all
}

// blamePiece tries the cards of the first pack in one piece's place. For a burst, half its size is as good.
func (e *examiner) blamePiece(found *champion, g goal, i int) (b blame) {
	enough := int64(proven)
	if g.kind() == Burst {
		enough = found.score / 2
	}
	candidates, good, poor := e.standIns(found, g, i), 0, 0
	for _, c := range candidates {
		plain := isPlain(c.def, g)
		if !plain && b.like != nil && 2*poor >= len(candidates) {
			break
		}
		s := e.tryInPlace(found, g, i, c, enough)
		standIn := func(r reading) []StandIn {
			return []StandIn{{c.def.ID, found.pieces[i].def.ID, r.size, r.unit, r.turn}}
		}
		best := &s.best[g]
		asWell := best.score >= enough
		if asWell && plain && (e.hasPlainPane(c) || !best.usesAsPane(c.def)) {
			return blame{bystanders: true, plain: c.def.ID}
		}
		if !asWell && !s.found(longTurn) {
			poor++
		} else if good++; 2*good > len(candidates) {
			return blame{bystanders: true}
		}
		if b.like == nil && asWell && s.found(g) {
			b.like = standIn(best.reading)
		}
		if others := s.findings(); b.already == nil && g.kind() == Burst && len(others) > 0 && others[0].kind() == Burst {
			b.already = standIn(s.best[others[0]].reading)
		}
	}
	if b.like != nil {
		b.already = nil
	}
	return b
}

// standIns returns the cards of the first pack that can be owned in a piece's place: the plain ones, and then the most alike.
func (e *examiner) standIns(found *champion, g goal, i int) []*card {
	rest := found.clone()
	rest.dropPiece(i)
	others := rest.set()
	rank := func(c *card) (shared int) {
		if isPlain(c.def, g) {
			return len(found.pieces[i].gives) + 1
		}
		for t := range c.gives {
			if found.pieces[i].gives[t] {
				shared++
			}
		}
		return shared
	}
	candidates := slices.DeleteFunc(slices.Clone(e.pool.cards), func(c *card) bool { return others.size() == 0 || c.added || !others.admits(c) })
	slices.SortStableFunc(candidates, func(a, b *card) int { return rank(b) - rank(a) })
	return candidates
}

// tryInPlace searches a finding's set with another card as one piece, until that scores enough.
func (e *examiner) tryInPlace(found *champion, g goal, i int, c *card, enough int64) *search {
	rest, swapped := found.clone(), found.clone()
	rest.dropPiece(i)
	swapped.replacePiece(i, c)
	s := e.bench.search(e.pool, swapped.set())
	if s.try(swapped, g); s.best[g].score >= max(enough, s.bar(s.cards, g)) {
		return s
	}
	s.tryAdding(rest, c, g)
	s.climb(g, closerSteps)
	if s.best[g].score < enough && s.cards.size() < mostCards {
		s.survey(firstSteps[s.cards.size()], false)
	}
	return s
}

// isPlain reports whether playing a card only deals or shields a fixed amount. It may draw too, except in a loop, which that drives.
func isPlain(def *content.Card, g goal) bool {
	play := newProfile()
	play.visitor().Play(&def.Tempered.Play)
	effects := def.Tempered.Play.Effects
	return len(effects) > 0 && len(play.wants) == 0 && (g.kind() != Loop || !play.traits.has(recycles)) &&
		!slices.ContainsFunc(effects, func(e content.Effect) bool {
			return e.Do != content.DoDamage && e.Do != content.DoShield && e.Do != content.DoDraw
		})
}

// hasPlainPane reports whether a card is of the starting deck, and gives no status, cards or energy even as a pane.
func (e *examiner) hasPlainPane(c *card) bool {
	for t := range c.gives {
		if t.status != nil {
			return false
		}
	}
	return slices.Contains(e.pool.keeper.Deck, c.def) && !c.traits.has(recycles|fuels)
}

// usesAsPane reports whether a tactic sets or lights a card.
func (t *tactic) usesAsPane(def *content.Card) bool {
	return slices.ContainsFunc(t.pieces, func(p piece) bool { return p.def == def && p.set }) ||
		slices.ContainsFunc(t.moves, func(m move) bool { return m.def == def && m.do == engine.Light })
}
