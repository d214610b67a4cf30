package scenario

import (
	"fmt"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/glasswick/glasswick/engine/content"
)

// A pairResults is the outcome of playing the dangerous pairs.
type pairResults struct {
	pairs int
	findings
}

// playPairs plays every pair of faces, a face with itself included, in which both
// guard against duplicates, multiply rewards, cancel a loss or change the
// available actions, and at least one is from the pack of the given index.
// It leaves out the faces that are faulty alone.
func playPairs(lib *content.Library, pack int, faulty map[face]bool) pairResults {
	// A cut chain is slow to play, and a few are enough to show what is wrong with a face.
	const mostEndless = 3
	if !hasFights(lib) {
		return pairResults{}
	}
	members := slices.DeleteFunc(membersOf(lib.Cards), func(m member) bool { return faulty[m.face] })
	rows := make([]pairResults, len(members))
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, a := range members {
		if a.card.PackIndex() != pack {
			continue
		}
		workers.Go(func() error {
			for j, b := range members {
				if (j <= i || b.card.PackIndex() != pack) && len(rows[i].endless) < mostEndless {
					rows[i].play(lib, a, b)
				}
			}
			return nil
		})
	}
	_ = workers.Wait() // no worker fails
	var all pairResults
	for _, row := range rows {
		all.pairs, all.broken, all.endless = all.pairs+row.pairs, append(all.broken, row.broken...), append(all.endless, row.endless...)
	}
	return all
}

func (m *pairResults) play(lib *content.Library, a, b member) {
	m.pairs++
	for i, s := range pairSetups(lib) {
		// Between them, the setups try each card in both its forms.
		b.addTo(&s.given, i == 1)
		a.addTo(&s.given, i > 0)
		if cut, err := walk(lib, &s.given); err != nil {
			m.broken = append(m.broken, a.problem(fmt.Sprintf("with %s, %s: %v", b, s.name, err)))
			return
		} else if cut != nil {
			m.endless = append(m.endless, a.problem(fmt.Sprintf("with %s, %s", b, endless(cut))))
			return
		}
	}
}

type pairSetup struct {
	name  string
	given content.Given
}

// pairSetups returns the places where the families meet: a win and its reward, a loss, and a shop.
func pairSetups(lib *content.Library) []pairSetup {
	var deck []content.Copy
	for _, card := range lib.Keepers[0].Deck {
		deck = append(deck, content.Copy{Def: card})
	}
	hand, draw := slices.Clip(deck[:min(len(deck), 2)]), deck[min(len(deck), 2):]
	return []pairSetup{
		{"winning a fight", content.Given{Room: content.EliteRoom, HP: plenty, MaxHP: plenty, Hand: hand, Draw: draw, Enemies: firstFoes(lib, 1)}},
		{"losing a fight", content.Given{Room: content.FightRoom, HP: 1, MaxHP: plenty, Hand: hand, Draw: draw, Enemies: firstFoes(lib, plenty)}},
		{"in a shop", content.Given{Room: content.ShopRoom, HP: plenty, MaxHP: plenty, Gold: plenty, Draw: deck}},
	}
}
