package scenario

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// mostEndless is how many endless pairs of one face are found. A cut chain is slow to play, and a few show what is wrong.
const mostEndless = 3

// A pairResults is the outcome of playing the dangerous pairs.
type pairResults struct {
	pairs int
	// sample is nil unless the budget ran out.
	sample *Sample
	findings
}

// A pairResult is the outcome of playing one pair.
type pairResult struct {
	pair
	work Work
	findings
}

// playPairs plays the pairs of faces, a face with itself included, in which both
// guard against duplicates, multiply rewards, cancel a loss, change the
// available actions or heed lighting and breaking, and at least one is from the pack of the given index.
// It leaves out the faces that are faulty alone, and stops when the budget is spent.
func (c checker) playPairs(lib *content.Library, pack int, faulty map[face]bool) (all pairResults) {
	if !hasFights(lib) {
		return all
	}
	var (
		members       = slices.DeleteFunc(membersOf(lib.Cards), func(m member) bool { return faulty[m.face] })
		pairs         = pairing{members, pack}
		total, budget = pairs.count(), cmp.Or(c.Budget, UsualBudget)
		least         = min(len(pairs.essential()), total)
		endless       = make([]int, len(members))
		batch         []pair
		found         []pairResult
		spent         Work
	)
	flush := func() {
		for _, r := range playBatch(c, batch, func(p pair) pairResult { return playPair(lib, members, p) }) {
			if spent += r.work; endless[r.a] == mostEndless {
				continue
			}
			all.pairs, endless[r.a] = all.pairs+1, endless[r.a]+len(r.endless)
			if len(r.broken)+len(r.endless) > 0 {
				found = append(found, r)
			}
		}
		if batch = batch[:0]; spent > 0 {
			affordable := int(min(budget/(spent/Work(all.pairs)+1), Work(total)))
			c.report(Pairs, all.pairs, max(affordable, least, all.pairs))
		}
	}
	for p, essential := range pairs.inOrder() {
		if c.ctx.Err() != nil || !essential && spent >= budget {
			all.sample = &Sample{Of: total}
			break
		}
		if endless[p.a] < mostEndless {
			batch = append(batch, p)
		}
		if len(batch) == batchSize {
			flush()
		}
	}
	flush()
	if all.sample != nil {
		all.sample.Played = all.pairs
	}
	slices.SortFunc(found, func(x, y pairResult) int { return cmp.Or(x.a-y.a, x.b-y.b) })
	for _, r := range found {
		all.add(r.findings)
	}
	return all
}

// What a pair's rooms cost. Most of a room's is saving and loading it, and an offer weighs every card.
const (
	roomWork     Work = 150
	eventWork    Work = 1
	cardsPerWork      = 12
)

func playPair(lib *content.Library, members []member, p pair) pairResult {
	r, a, b := pairResult{pair: p}, members[p.a], members[p.b]
	count := func(e engine.Event) {
		r.work += eventWork
		if e.Offer != nil {
			r.work += Work(len(lib.Cards) / cardsPerWork)
		}
	}
	for i, s := range pairSetups(lib, (a.families|b.families)&heedsWick != 0) {
		// Between them, the setups try each card in both its forms.
		b.addTo(&s.given, i == 1)
		a.addTo(&s.given, i > 0)
		r.work, s.how.observe = r.work+roomWork, count
		if len(lib.Lanterns) > 0 && int64(len(s.given.Panes)) > lib.Lanterns[0].MostSlots {
			break // the lantern has no room for both
		}
		if cut, err := walk(lib, &s.given, s.how); err != nil {
			r.broken = append(r.broken, a.problem(fmt.Sprintf("with %s, %s: %v", b, s.name, err)))
			break
		} else if cut != nil {
			r.endless = append(r.endless, a.problem(fmt.Sprintf("with %s, %s", b, endless(cut))))
			break
		}
	}
	return r
}

type pairSetup struct {
	name  string
	given content.Given
	how   manner
}

// pairSetups returns the places where the families meet: a win and its reward, a loss, a shop, and perhaps a fight that lights and breaks.
func pairSetups(lib *content.Library, withWick bool) []pairSetup {
	var deck []content.Copy
	for _, card := range lib.Keepers[0].Deck {
		deck = append(deck, content.Copy{Def: card})
	}
	hand, draw := slices.Clip(deck[:min(len(deck), 2)]), deck[min(len(deck), 2):]
	setups := []pairSetup{
		{"winning a fight", content.Given{Room: content.EliteRoom, HP: plenty, MaxHP: plenty, Hand: hand, Draw: draw, Enemies: firstFoes(lib, 1)}, manner{}},
		{"losing a fight", content.Given{Room: content.FightRoom, HP: 1, MaxHP: plenty, Hand: hand, Draw: draw, Enemies: firstFoes(lib, plenty)}, manner{}},
		{"in a shop", content.Given{Room: content.ShopRoom, HP: plenty, MaxHP: plenty, Gold: plenty, Draw: deck}, manner{}},
	}
	if withWick && len(lib.Lanterns) > 0 {
		g := startingFight(lib, lib.Keepers[0])
		if i := slices.IndexFunc(deck, func(c content.Copy) bool { return c.Def.HasPane() }); i >= 0 && lib.Lanterns[0].MostSlots > 2 {
			g.Panes = []content.Copy{deck[i]} // the first to break, while both of the pair are there to hear it
		}
		setups = append(setups, pairSetup{"lighting and breaking", *g, restless})
	}
	return setups
}
