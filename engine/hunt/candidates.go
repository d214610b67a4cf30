package hunt

import (
	"cmp"
	"context"
	"slices"
)

// There are too many sets of three and four to try them all. Each ranking below picks its own best few, in
// proportion to the number of pairs, so that a hunt's time grows with the square of the cards.

// A ranking scores sets by how likely they are to be a finding of some sort. It rules one out with 0.
type ranking struct {
	score func(*crew, *pool, set) int
	// share is how many sets of three it picks for each pair of cards.
	share int
}

var rankings = [...]ranking{{(*crew).tempo, 2}, {(*crew).heat, 1}, {(*crew).feeding, 1}}

const (
	// leastPairs is what the number of pairs is taken to be in a small pool, which can afford to try more.
	leastPairs = 1000
	// foursShare is how many sets of three a ranking picks for each of four.
	foursShare = 24
	// addedBonus raises a set for each added card, since those of one pack are written for each other.
	addedBonus = 64
)

func pairsIn(p *pool) int { return max(len(p.cards)*(len(p.cards)+1)/2, leastPairs) }

// quota is how many sets of three a pool's rankings pick between them.
func quota(p *pool) (sets int) {
	for _, r := range rankings {
		sets += r.share * p.reach
	}
	return sets
}

// triplesIn is about how many sets of three the hunt concerns.
func (h *Hunt) triplesIn(p *pool) int {
	triples := func(cards int) int { return cards * (cards + 1) * (cards + 2) / 6 }
	others := slices.DeleteFunc(slices.Clone(p.cards), func(c *card) bool { return h.concerns(set{c}) })
	return triples(len(p.cards)) - triples(len(others))
}

// largerSets is about how many jobs [crew.candidates] returns.
func (h *Hunt) largerSets() (sets int64) {
	if h.onlySmall {
		return 0
	}
	for _, p := range h.pools {
		triples := min(h.triplesIn(p), quota(p))
		sets += int64(triples + triples/foursShare)
	}
	return sets
}

type rankedSet struct {
	set
	score int
}

// best returns the n highest of some sets, each once, in the same memory.
func best(sets []rankedSet, n int) []rankedSet {
	slices.SortFunc(sets, func(a, b rankedSet) int {
		if a.score != b.score {
			return cmp.Compare(b.score, a.score)
		}
		return compareSets(a.set, b.set)
	})
	sets = slices.Compact(sets)
	return sets[:min(len(sets), n)]
}

// A shortlist keeps the highest of the sets that it is shown.
type shortlist struct {
	most int
	sets []rankedSet
	// least is the lowest score that could still get in.
	least int
}

func (l *shortlist) consider(s set, score int) {
	if score <= 0 || score < l.least {
		return
	}
	if l.sets = append(l.sets, rankedSet{s, score}); len(l.sets) > 2*l.most {
		if l.sets = best(l.sets, l.most); len(l.sets) == l.most && l.most > 0 {
			l.least = l.sets[l.most-1].score
		}
	}
}

// candidates returns the sets of three and four to try. If ctx ends it returns only some.
func (c *crew) candidates(ctx context.Context) (jobs []job) {
	for _, p := range c.hunted() {
		var sets []set
		all := c.triplesIn(p) <= quota(p)
		var triples [len(rankings)]shortlist
		for i, r := range rankings {
			triples[i].most = r.share * min(p.reach, c.triplesIn(p)/len(rankings)+leastPairs/10)
		}
		c.eachTriple(ctx, p, func(s set) {
			if all {
				sets = append(sets, s)
			}
			for i, r := range rankings {
				triples[i].consider(s, c.rank(r, p, s))
			}
		})
		for i, r := range rankings {
			picked := best(triples[i].sets, triples[i].most)
			for _, s := range slices.Concat(picked, c.fours(r, p, picked)) {
				sets = append(sets, s.set)
			}
		}
		slices.SortFunc(sets, func(a, b set) int { return cmp.Or(a.size()-b.size(), compareSets(a, b)) })
		for _, s := range slices.Compact(sets) {
			jobs = append(jobs, job{pool: p, cards: s})
		}
	}
	return jobs
}

func (c *crew) rank(r ranking, p *pool, s set) int {
	score := r.score(c, p, s)
	if score > 0 && c.plan.OnlyAdded {
		score += addedBonus * s.added()
	}
	return score
}

// eachTriple visits each set of three that the hunt concerns, but for those with a loop within them.
func (c *crew) eachTriple(ctx context.Context, p *pool, visit func(set)) {
	for i, first := range p.cards {
		if ctx.Err() != nil {
			return
		}
		for j, second := range p.cards[i:] {
			pair := set{first, second}
			if !(set{first}).admits(second) {
				continue
			}
			for _, third := range p.cards[i+j:] {
				if s := (set{first, second, third}); c.concerns(s) && pair.admits(third) && !c.knownOf(s).has(Loop) {
					visit(s)
				}
			}
		}
	}
}

// fours extends the first of a ranking's sets of three by each card, and picks among those.
func (c *crew) fours(r ranking, p *pool, triples []rankedSet) []rankedSet {
	list := shortlist{most: max(len(triples)/foursShare, min(len(triples), leastPairs/10))}
	for _, triple := range triples[:list.most] {
		for _, fourth := range p.cards {
			if triple.admits(fourth) {
				s := triple.with(fourth)
				list.consider(s, c.rank(r, p, s))
			}
		}
	}
	return best(list.sets, list.most)
}

// feeding ranks a set by how well its least connected card, and then all of them, feed or are fed by another.
func (*crew) feeding(p *pool, s set) int {
	cards, weakest, sum := s.cards(), 1<<30, 0
	for i, a := range cards {
		strongest := 0
		for j, b := range cards {
			if link := p.links[a.index][b.index]; i != j && a != b {
				strongest, sum = max(strongest, link), sum+link
			}
		}
		weakest = min(weakest, strongest)
	}
	if weakest == 0 {
		return 0
	}
	score := weakest + sum/(len(cards)*(len(cards)-1))
	if s.traits().has(lasts | skipsEnemies) {
		score += score / 4
	}
	return score
}

// tempo ranks a set as a loop: something must bring cards back, and each card should give cards or energy, or feed one that does.
func (c *crew) tempo(p *pool, s set) int {
	if !s.traits().has(recycles) {
		return 0
	}
	cards, score := s.cards(), 1
	for i, a := range cards {
		part := 0
		for j, b := range cards {
			if i != j && b.traits.has(recycles|fuels) {
				part = max(part, min(p.links[a.index][b.index], 160)/2)
			}
			if g := c.glimpses[set{a}.with(b)]; j < i && g != nil {
				score += 4 * min(g.plays, 16)
			}
		}
		if a.traits.has(recycles | fuels) {
			part = 80 + part/4
		}
		score += part
	}
	return score
}

// heat ranks a set as a burst, by the size that it would have if each pair's gain over its two cards multiplied the others'.
func (c *crew) heat(p *pool, s set) int {
	if c.knownOf(s).has(Burst) {
		return 0
	}
	cards, nothing := s.cards(), log2(p.worth.ordinary())
	score := nothing
	for i, a := range cards {
		alone := c.glimpses[set{a}].heat - nothing
		score += alone
		for _, b := range cards[:i] {
			if pair := c.glimpses[set{b, a}]; pair != nil {
				score += pair.heat - c.glimpses[set{b}].heat - alone
			} else { // neither is added, and so the pair has not been measured
				score += p.links[a.index][b.index] / 16
			}
		}
	}
	return max(score, 1)
}
