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
// guard against duplicates, multiply rewards, cancel a loss, change the
// available actions or heed lighting and breaking, and at least one is from the pack of the given index.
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
	for i, s := range pairSetups(lib, (a.families|b.families)&heedsWick != 0) {
		// Between them, the setups try each card in both its forms.
		b.addTo(&s.given, i == 1)
		a.addTo(&s.given, i > 0)
		if len(lib.Lanterns) > 0 && int64(len(s.given.Panes)) > lib.Lanterns[0].MostSlots {
			return // the lantern has no room for both
		}
		if cut, err := walk(lib, &s.given, s.how); err != nil {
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
