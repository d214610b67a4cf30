package hunt

import (
	"slices"
)

// How many steps a search climbs towards each goal at first.
var firstSteps = [mostCards + 1]int{1: 60, 2: 16, 3: 6, 4: 6}

const (
	// fewAdded is the most added cards whose sets all get a thorough survey.
	fewAdded = 10
	// fourthCards is how many cards are tried with a set of three that comes near to a finding.
	fourthCards = 8
)

// A glimpse is what the first look at a single card or a pair showed.
type glimpse struct {
	// found has the kinds of finding that it is, or that a card of it is alone.
	found kinds
	// heat is the logarithm of its greatest burst, and plays the length of its longest turn.
	heat, plays int
	// burst and long are the tactics for those. Either may be nil.
	burst, long *tactic
}

// An examiner does one job.
type examiner struct {
	*crew
	bench *bench
	job
	Tally
	findings []Finding
}

// examine searches the job's set, and returns a glimpse of it if it has one or two cards.
func (e *examiner) examine() *glimpse {
	size, known := e.cards.size(), e.knownOf(e.cards)
	if known.has(Loop) {
		return &glimpse{found: known}
	}
	s := e.bench.search(e.pool, e.cards)
	s.known = known
	e.buildOnSmallerSets(s)
	added := e.cards.added()
	few := e.plan.OnlyAdded && len(e.added) <= fewAdded
	s.survey(firstSteps[size], size == 1 || few && (size == 2 || size == 3 && added == size))
	var seen *glimpse
	if size <= 2 {
		seen = s.glimpse() // before a finding is searched further, which only one shard does
	}
	if e.own {
		e.conclude(s)
	}
	if size == mostCards-1 {
		e.grow(s)
	}
	return seen
}

func (s *search) glimpse() *glimpse {
	nearest := s.nearestBurst()
	g := &glimpse{found: s.known, heat: log2(s.best[nearest].score >> nearest), plays: int(s.best[longTurn].size)}
	for _, goal := range s.findings() {
		g.found = g.found.with(goal.kind())
	}
	if s.best[nearest].score > 0 {
		g.burst = s.best[nearest].clone()
	}
	if s.promises(longTurn, 1) {
		g.long = s.best[longTurn].clone()
	}
	return g
}

// knownOf returns the kinds of finding that the glimpses have for the smaller sets within one.
func (c *crew) knownOf(s set) (known kinds) {
	for i := range s.cards() {
		smaller := s.without(i)
		if g := c.glimpses[smaller]; g != nil && smaller.size() <= 2 {
			known |= g.found
		} else {
			known |= c.knownOf(smaller)
		}
	}
	return known
}

// buildOnSmallerSets adds the missing card to the best tactics that have been glimpsed for the rest.
func (e *examiner) buildOnSmallerSets(s *search) {
	var hottest *glimpse
	var missing *card
	for i, c := range e.cards.cards() {
		g := e.glimpses[e.cards.without(i)]
		if g == nil {
			continue
		}
		if g.long != nil && c.traits.has(recycles|fuels) {
			s.tryAdding(g.long, c, longTurn)
		}
		if g.burst != nil && (hottest == nil || g.heat > hottest.heat) {
			hottest, missing = g, c
		}
	}
	if hottest != nil && !s.known.has(Burst) {
		s.tryAdding(hottest.burst, missing, longTurn)
	}
}

// conclude counts a set as tried, and reports what its search has found.
func (e *examiner) conclude(s *search) {
	e.Sets[s.cards.size()-1]++
	for _, g := range s.findings() {
		e.confirm(s, g)
	}
}

// grow tries a set that has come near to a finding with each of the cards that are most likely to complete it.
func (e *examiner) grow(s *search) {
	if len(s.findings()) > 0 {
		return
	}
	for _, g := range [...]goal{s.nearestBurst(), longTurn, stalling} {
		if s.known.has(g.kind()) || !s.promises(g, 2) || !e.outdoesItsPairs(s, g) {
			continue
		}
		for _, c := range e.bestCompany(s.cards, g) {
			larger := e.bench.search(e.pool, s.cards.with(c))
			if larger.known = e.knownOf(larger.cards); larger.known.has(Loop) || larger.known.has(g.kind()) {
				continue
			}
			larger.tryAdding(&s.best[g].tactic, c, g)
			larger.climb(g, 4*firstSteps[mostCards])
			if larger.promises(g, 3) {
				larger.climb(g, 16*firstSteps[mostCards])
			}
			e.conclude(larger)
		}
	}
}

// outdoesItsPairs reports whether a set of three comes half as far again towards a goal as any two of its cards were seen to.
func (e *examiner) outdoesItsPairs(s *search, g goal) bool {
	for i := range s.cards.cards() {
		pair := e.glimpses[s.cards.without(i)]
		switch {
		case pair == nil:
		case g == longTurn && 2*int(s.best[g].size) < 3*pair.plays, g < longTurn && log2(2*s.best[g].score>>g/3) < pair.heat:
			return false
		}
	}
	return true
}

// bestCompany returns the few cards that are likeliest to bring a set to a goal.
func (e *examiner) bestCompany(s set, g goal) []*card {
	promise := e.feeding
	switch g.kind() {
	case Burst:
		promise = e.heat
	case Loop:
		promise = e.tempo
	case Stall:
	}
	var ranked []rankedSet
	for _, c := range e.pool.cards {
		if s.admits(c) {
			ranked = append(ranked, rankedSet{set{c}, promise(e.pool, s.with(c))})
		}
	}
	var company []*card
	for _, r := range best(ranked, fourthCards) {
		company = append(company, r.set[0])
	}
	return slices.Clip(company)
}
