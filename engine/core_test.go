package engine_test

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestTheCorePackIsAWholeGame(t *testing.T) {
	lib := et.Core(t)
	tiers, ordinary := map[content.Tier]int{}, map[*content.Enemy]bool{}
	for _, e := range lib.Encounters {
		tiers[e.Tier]++
		for _, enemy := range e.Enemies {
			if e.Tier <= content.HardTier && !enemy.Minion {
				ordinary[enemy] = true
			}
		}
	}
	for what, n := range map[string][2]int{
		"keepers": {count(lib.Keepers, func(k *content.Keeper) bool { return k.Ending != "" && k.Pane != nil }), 4}, "acts": {len(lib.Acts), 4},
		"enemies": {len(lib.Enemies), 70}, "ordinary enemies": {len(ordinary), 30}, "elites": {tiers[content.EliteTier], 12}, "bosses": {tiers[content.BossTier], 10},
		"oils": {len(lib.Oils), 24}, "events": {count(lib.Events, (*content.Event).OnMaps), 50}, "boons": {count(lib.Events, func(e *content.Event) bool { return e.Opening }), 1},
		"Dusk levels": {len(lib.Dusks), 20}, "lanterns": {len(lib.Lanterns), 6}, "twists": {len(lib.Twists), 20}, "challenges": {len(lib.Challenges), 12},
		"feats": {len(lib.Feats), 30}, "climbs": {len(lib.Climbs), 1},
	} {
		if n[0] < n[1] {
			t.Errorf("%d %s, want at least %d", n[0], what, n[1])
		}
	}
}

func count[T any](list []T, counts func(T) bool) (n int) {
	for _, item := range list {
		if counts(item) {
			n++
		}
	}
	return n
}

func infos[T any](defs []T, info func(T) content.Info) []content.Info {
	list := make([]content.Info, len(defs))
	for i, def := range defs {
		list[i] = info(def)
	}
	return list
}

func TestEverythingInTheCorePackHasItsOwnMotif(t *testing.T) {
	lib, owners := et.Core(t), map[string]string{}
	for _, info := range slices.Concat(
		infos(lib.Cards, func(d *content.Card) content.Info { return d.Info }),
		infos(lib.Enemies, func(d *content.Enemy) content.Info { return d.Info }),
		infos(lib.Keepers, func(d *content.Keeper) content.Info { return d.Info }),
		infos(lib.Lanterns, func(d *content.Lantern) content.Info { return d.Info }),
		infos(lib.Counters, func(d *content.Counter) content.Info { return d.Info }),
		infos(lib.Oils, func(d *content.Oil) content.Info { return d.Info }),
		infos(lib.Statuses, func(d *content.Status) content.Info { return d.Info }),
		infos(lib.Events, func(d *content.Event) content.Info { return d.Info }),
	) {
		motif := string(lib.Motif(info.Icon))
		if motif == "" {
			t.Errorf("%s has no motif", info.ID)
		} else if owner, taken := owners[motif]; taken {
			t.Errorf("%s has the motif of %s", info.ID, owner)
		}
		owners[motif] = info.ID
	}
}

func TestEveryKeeperStartsWithSparkGuardAndQuickStudy(t *testing.T) {
	lib := et.Core(t, et.Enemy("dummy", "hp: 100, moves: [{title: Wait}]"))
	for _, keeper := range lib.Keepers {
		copies := map[string]int{}
		for _, card := range keeper.Deck {
			copies[card.ID]++
		}
		if copies["spark"] == 0 || copies["guard"] == 0 || copies["draw2"] != 1 {
			t.Errorf("%s starts with %v", keeper.ID, copies)
		}
	}
	g := fightIn(t, lib, table{hand: "spark guard draw2", draw: "spark spark spark"})
	equal(t, "Quick Study's limit", g.View().Piles.Hand[2].Def.Limit, 1)
	g.play("spark guard draw2")
	equal(t, "damage, shield, energy", [3]int64{g.harm(1), g.keeper().Shield, g.View().Energy}, [3]int64{4, 5, 1})
	equal(t, "hand", g.hand(), "spark spark")
}

func TestTheCorePackProducesAllFiveRefusals(t *testing.T) {
	lib, seen := et.Core(t), map[engine.Reason]bool{}
	look := func(g *game) {
		for _, shown := range g.View().Plays {
			seen[shown.Refusal] = true
		}
	}
	for _, card := range lib.Cards {
		g := fightIn(t, lib, table{hand: times(5, card.ID), enemies: lib.Encounters[0].Enemies[0].ID})
		for plays := 0; plays < 5 && g.Phase() == engine.InCombat; plays++ {
			look(g)
			g.do(g.Legal(nil)[0])
		}
	}
	for _, enemy := range lib.Enemies {
		g := fightIn(t, lib, table{hand: "guard draw2", enemies: enemy.ID, hp: 999})
		for turn := 0; turn < 6 && g.Phase() == engine.InCombat; turn++ {
			look(g.play("end"))
		}
	}
	for why := engine.NotEnoughEnergy; why <= engine.AlreadyUsed; why++ {
		if !seen[why] {
			t.Errorf("no card shows %q", why)
		}
	}
}
