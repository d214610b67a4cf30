package hunt

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A style is what is done with the cards of the starting deck.
type style uint8

const (
	// extrasLast plays them with the energy that is left, and extraFirst begins with the one that feeds the set.
	extrasLast style = iota
	extraFirst
	// extrasHeld never plays them, and noExtras has a deck of the set alone.
	extrasHeld
	noExtras
	// extrasHarmless plays those that do not hurt the enemy, and extrasTapping also its attack once a turn.
	extrasHarmless
	extrasTapping
	// paneOnly holds them, and sets the starting pane first.
	paneOnly
)

// startingPanes has the side on which each style sets the starting pane, if it does.
var startingPanes = [...]content.Side{extrasLast: content.ToLeft, extraFirst: content.ToRight, paneOnly: content.ToLeft}

// stylesFor returns the styles that are worth trying for a goal.
func stylesFor(s set, g goal) []style {
	switch {
	case g == stalling:
		return []style{extrasHarmless, extrasHeld, extrasTapping, paneOnly}
	case g == endlessTurns:
		return []style{extrasHeld}
	case s.traits().has(recycles):
		return []style{extrasLast, extraFirst, extrasHeld, noExtras}
	}
	return []style{extrasLast, extraFirst}
}

// tryOpenings tries every way to share a set between the lantern and the hand, in every order. Each is
// tried again with any one piece lit, broken, held or untempered, where the set's effects make that matter.
func (s *search) tryOpenings(g goal, base setting, untempered uint8) {
	cards, styles := s.cards.cards(), stylesFor(s.cards, g)
	all, extras := s.cards.traits(), s.extrasFor(s.cards)
	base.attacked = s.cards.wants(topic{trigger: content.DamageTaken}) || s.cards.wants(topic{trigger: content.HPLost})
	pieces := make([]piece, len(cards))
	for i, c := range cards {
		pieces[i] = piece{card: c, tempered: c.def.CanTemper && untempered>>i&1 == 0}
	}
	var layout tactic
	try := func(change func(*tactic)) {
		for _, st := range styles {
			s.draft.copyFrom(&layout)
			change(&s.draft)
			s.addExtras(&s.draft, st, extras)
			s.try(&s.draft, g)
		}
	}
	permute(pieces, 0, func() {
		for panes := 0; panes <= len(pieces) && !s.finished(g); panes++ {
			if panes > 0 && !pieces[panes-1].def.HasPane() {
				break
			}
			if panes > 1 && pieces[panes-1].index < pieces[panes-2].index && !all.has(positional) {
				break // the same panes have been tried in the pool's order
			}
			layout = tactic{pieces: append(layout.pieces[:0], pieces...), moves: layout.moves[:0], setting: base}
			for i := range pieces {
				if layout.pieces[i].set = i < panes; i >= panes {
					layout.moves = append(layout.moves, move{do: engine.Play, def: pieces[i].def})
				}
			}
			try(func(*tactic) {})
			s.tryVariants(&layout, panes, try)
		}
	})
}

// tryVariants calls try with each single change to a layout, whose first few pieces are set.
func (s *search) tryVariants(layout *tactic, panes int, try func(change func(*tactic))) {
	all, lantern := s.cards.traits(), s.lanternOf(layout)
	for i, p := range layout.pieces {
		// Only the first piece in hand is lit, and the last held: each piece has those places in some order.
		if i == panes && lantern.Wicks > 0 && p.def.HasPane() && (p.traits.has(changesWhenLit) || all.has(hearsLighting)) {
			try(func(t *tactic) { t.moves[0].do = engine.Light })
		}
		if i == panes-1 && lantern.Breaks > 0 && (p.traits.has(changesWhenBroken) || all.has(hearsBreaking)) {
			try(func(t *tactic) { t.insertMove(0, move{do: engine.Break, def: p.def}) })
			try(func(t *tactic) { t.insertMove(mostMoves, move{do: engine.Break, def: p.def}) })
		}
		if i >= panes && i == len(layout.pieces)-1 && p.traits.has(actsUnplayed|rewardsKills) {
			try(func(t *tactic) { t.moves, t.favourite = t.moves[:len(t.moves)-1], p.def })
		}
		if p.tempered && p.traits.has(differsUntempered) {
			try(func(t *tactic) { t.pieces[i].tempered = false })
		}
	}
	if all.has(offersOptions) {
		for option := uint8(1); option < mostOptions; option++ {
			try(func(t *tactic) { t.options = [...]uint8{option, option, option} })
		}
	}
}

// mostOptions is how many a choose can have.
const mostOptions = 4

// permute calls f with the pieces from the given one on in each different order.
func permute(pieces []piece, from int, f func()) {
	if from == len(pieces) {
		f()
	}
	for i := from; i < len(pieces); i++ {
		if slices.Contains(pieces[from:i], pieces[i]) {
			continue
		}
		pieces[from], pieces[i] = pieces[i], pieces[from]
		permute(pieces, from+1, f)
		pieces[from], pieces[i] = pieces[i], pieces[from]
	}
}

// extrasFor orders the extras for a set: the attack, and then by how much of what the set depends on each supplies.
func (p *pool) extrasFor(s set) []*card {
	feeds := func(c *card) (n int) {
		for t := range c.gives {
			if !s.wants(t) {
				continue
			}
			if n++; t.status != nil || t.gauge != content.NoGauge {
				n += 2
			}
		}
		return n
	}
	extras := slices.Clone(p.extras)
	if len(extras) > 1 {
		slices.SortStableFunc(extras[1:], func(a, b *card) int { return feeds(b) - feeds(a) })
	}
	return extras
}

// addExtras fills a tactic's hand, and gives it the moves of a style.
func (p *pool) addExtras(t *tactic, st style, extras []*card) {
	t.moves = append(t.moves, move{do: engine.Play})
	if st == noExtras {
		return
	}
	t.startingPane = startingPanes[st]
	for i := 0; len(extras) > 0 && t.deckSize() < engine.TurnHand; i++ {
		if i >= len(extras) && len(extras) > 1 { // more of the one that feeds the set
			t.extras = append(t.extras, extras[1].def)
			continue
		}
		c := extras[min(i, len(extras)-1)]
		t.extras = append(t.extras, c.def)
		m := move{do: engine.Play, def: c.def}
		switch harmless := !c.gives[topic{trigger: content.DamageDealt}]; {
		case st == extrasHeld || st == paneOnly || i >= len(extras):
		case st == extraFirst && i == 1:
			m.once = true
			t.insertMove(0, m)
		case st == extrasTapping && i == 0:
			m.once = true
			t.moves = append(t.moves, m)
		case st == extrasLast || st == extraFirst || harmless:
			t.moves = append(t.moves, m)
		}
	}
}
