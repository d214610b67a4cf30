package hunt

import (
	"hash/fnv"
	"math/rand/v2"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// mostEffort bounds the engine's work for one search, since a pack can make any command slow. It is about a second.
const mostEffort = 300_000_000

// A search looks for the best tactics of one set. Its dice are seeded by the
// set, so what it finds depends on nothing but the set and the tactics that it is given.
type search struct {
	*bench
	cards set
	dice  rand.PCG
	best  [goals]champion
	// known has the kinds of finding that a smaller set is known to be, which are not looked for.
	known kinds
	// draft is the tactic that is being tried.
	draft     tactic
	stopsFrom int64
}

// A champion is the best tactic so far for a goal.
type champion struct {
	tactic
	reading
}

func (b *bench) search(p *pool, cards set) *search {
	b.pool = p
	s := &search{bench: b, cards: cards, stopsFrom: b.effort() + mostEffort}
	seed := fnv.New64a()
	for _, c := range cards.cards() {
		seed.Write([]byte(c.def.ID + " "))
	}
	s.dice.Seed(seed.Sum64(), 0)
	return s
}

func (b *bench) effort() int64 { return b.fight.Effort() + b.aside.Effort() }

// goals returns the goals that need trials of their own. longTurn stands for the bursts too.
func (s *search) goals() []goal {
	wanted := []goal{longTurn}
	if s.cards.traits().has(skipsEnemies) {
		wanted = append(wanted, endlessTurns)
	}
	if s.cards.traits().has(lasts) && !s.known.has(Stall) {
		wanted = append(wanted, stalling)
	}
	return wanted
}

func (s *search) found(g goal) bool { return s.passes(s.cards, g, s.best[g].reading) }

// finished reports whether there is no point in more trials for a goal. A loop makes all else beside the point.
func (s *search) finished(g goal) bool {
	return s.found(longTurn) || g == endlessTurns && s.found(g) || s.effort() > s.stopsFrom
}

// try plays a tactic, and keeps it for each goal that it is best at. For g it need only be as good, so that a climb can cross a plateau.
func (s *search) try(t *tactic, g goal) {
	if s.finished(g) {
		return
	}
	for i, r := range s.trial(t, g) {
		if best := &s.best[i]; r.score > best.score || r.score == best.score && r.score > 0 && goal(i) == g && g != longTurn && !s.found(g) {
			best.copyFrom(t)
			best.reading = r
		}
	}
}

// survey gives a set its first look. A thorough one tries the openings in every form and lantern.
func (s *search) survey(steps int, thorough bool) {
	for _, g := range s.goals() {
		s.tryOpenings(g, setting{}, 0)
		// Lanterns differ most in where they put panes.
		if thorough || s.cards.size() == 2 && s.cards.traits().has(positional) {
			for _, lantern := range s.otherLanterns() {
				s.tryOpenings(g, setting{lantern: lantern}, 0)
			}
		}
		if !thorough {
			continue
		}
		for untempered := uint8(1); untempered < 1<<s.cards.size(); untempered++ {
			s.tryOpenings(g, setting{}, untempered)
		}
		s.tryOpenings(g, setting{charged: true, hurt: true, crowded: s.cards.traits().has(countsEnemies)}, 0)
	}
	s.improve(steps)
}

func (s *search) otherLanterns() []*content.Lantern {
	return s.lib.Lanterns[min(1, len(s.lib.Lanterns)):]
}

// improve climbs towards each goal for that many steps, and further the nearer it comes.
func (s *search) improve(steps int) {
	for g := range goals {
		if s.known.has(g.kind()) || g == longTurn && !s.cards.traits().has(recycles) {
			continue
		}
		s.climb(g, steps)
		if s.promises(g, 1) {
			s.trySettings(g)
			s.climb(g, 4*steps)
		}
		if s.promises(g, 2) && !s.found(g) {
			s.climb(g, 16*steps)
		}
	}
}

// promises reports whether a goal is at least that many quarters of the way to a finding.
func (s *search) promises(g goal, quarters int64) bool {
	if g == longTurn {
		return s.best[g].size >= 4+6*quarters
	}
	return 4*s.best[g].score >= quarters*s.bar(s.cards, g)
}

// climb tries random changes to a goal's champion. A stall that is proven is left alone, since it would only grow more contrived.
func (s *search) climb(g goal, steps int) {
	for ; steps > 0 && s.best[g].score > 0 && !s.finished(g) && (g != stalling || !s.found(g)); steps-- {
		s.draft.copyFrom(&s.best[g].tactic)
		s.mutate(&s.draft)
		s.try(&s.draft, g)
	}
}

// trySettings tries a goal's champion in each other lantern, with the starting pane on either side.
func (s *search) trySettings(g goal) {
	from := s.best[g].clone()
	for _, lantern := range s.otherLanterns() {
		for _, side := range [...]content.Side{from.startingPane, content.ToLeft} {
			s.draft.copyFrom(from)
			s.draft.lantern, s.draft.startingPane = lantern, side
			s.try(&s.draft, g)
		}
	}
}

// tryAdding tries a tactic of a smaller set with one more card, in each place in the lantern, at each point of a turn, and lit.
func (s *search) tryAdding(from *tactic, c *card, g goal) {
	add := func(slot int, set bool) {
		s.draft.copyFrom(from)
		s.draft.pieces = append(s.draft.pieces, piece{})
		copy(s.draft.pieces[slot+1:], s.draft.pieces[slot:])
		s.draft.pieces[slot] = piece{c, c.def.CanTemper, set}
		if s.draft.deckSize() > engine.TurnHand && !set && len(s.draft.extras) > 1 {
			s.draft.extras = s.draft.extras[:len(s.draft.extras)-1]
		}
	}
	for slot := range len(from.pieces) + 1 {
		if c.def.HasPane() && (slot == 0 || from.pieces[slot-1].set) {
			add(slot, true)
			s.try(&s.draft, g)
		}
	}
	for at := range min(len(from.moves), 5) + 1 {
		add(0, false)
		s.draft.insertMove(at, move{do: engine.Play, def: c.def})
		s.try(&s.draft, g)
	}
	if c.def.HasPane() && c.traits.has(changesWhenLit) {
		add(0, false)
		s.draft.insertMove(0, move{do: engine.Light, def: c.def})
		s.try(&s.draft, g)
	}
}

// findings returns the goal of each kind of finding that the search has reached: a loop alone, or else the earliest burst and a stall.
func (s *search) findings() (found []goal) {
	for _, g := range [...]goal{longTurn, endlessTurns} {
		if s.found(g) {
			return []goal{g}
		}
	}
	for g := range longTurn {
		if s.found(g) && !s.known.has(Burst) {
			found = append(found, g)
			break
		}
	}
	if s.found(stalling) {
		found = append(found, stalling)
	}
	return found
}

// nearestBurst returns the turn on which a burst comes nearest to its limit.
func (s *search) nearestBurst() (nearest goal) {
	for g := range longTurn {
		if s.best[g].score>>g > s.best[nearest].score>>nearest {
			nearest = g
		}
	}
	return nearest
}
