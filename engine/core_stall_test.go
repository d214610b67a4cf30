package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

const (
	stallTurns = 30
	// wall is more shield than a deck makes turn after turn without also winning the fight.
	wall = 60
	// ampleShield blocks everything, so that no enemy grows by getting past it.
	ampleShield = 1_000_000
)

// stallersCore has a keeper who cannot be hurt, finds double gold, and has free cards that take a share of an enemy's HP.
func stallersCore(t *testing.T) *content.Library {
	t.Helper()
	tool := func(id, share string) string {
		return et.Define("cards", id, "rarity: special, play: {type: attack, cost: 0, target: enemy, then: hand, keywords: [kept], effects: "+
			"[{do: lose_hp, to: target, per: {value: hp, of: target}, unmodified: true"+share+"}]}")
	}
	return et.Core(t, tool("test_kill", ""), tool("test_wound", ", each: 3, batch: 4"), et.Enemy("dummy", "hp: 1000, moves: [{title: Wait}]"),
		et.Define("twists", "staller", fmt.Sprintf("rules: [{modify: cost, override: 0}, {modify: gold, multiply: 2}, "+
			"{on: turn_end, effects: [{do: shield, amount: %d, unmodified: true}]}]", ampleShield)))
}

func stallAgainst(t *testing.T, lib *content.Library, enemies string) *game {
	t.Helper()
	fixture := table{hand: "test_kill test_wound", enemies: enemies, hp: ampleShield}.fixture()
	fixture.Twists = []string{"staller"}
	run, log, err := engine.NewFight(lib, fixture)
	if err != nil {
		t.Fatal(err)
	}
	return &game{run, t, lib, log}
}

// strikeEach plays a card at each living enemy of those chosen that it can be played at.
func (g *game) strikeEach(id string, chosen func(*content.Enemy) bool) {
	g.t.Helper()
	for who := 1; g.Phase() == engine.InCombat && who < g.Inspect().Fighters(); who++ {
		for _, card := range g.Inspect().Hand() {
			c := engine.Command{Type: engine.Play, Card: card.UID, Target: who}
			if card.Def.ID == id && chosen(g.Inspect().Enemy(who)) && g.Check(c) == engine.Allowed {
				g.do(c)
				break
			}
		}
	}
}

// damageToKeeper sums the last command's hits on the keeper, blocked or not.
func (g *game) damageToKeeper() (total int64) {
	for _, e := range g.events(engine.Damaged) {
		if e.Fighter == engine.Keeper {
			total += e.Amount
		}
	}
	return total
}

// coreLineUps lists every encounter, and every enemy that could be the last one standing.
func coreLineUps(lib *content.Library) (lineUps []string) {
	seen := map[string]bool{"dummy": true}
	add := func(lineUp string) {
		if !seen[lineUp] {
			seen[lineUp], lineUps = true, append(lineUps, lineUp)
		}
	}
	for _, encounter := range lib.Encounters {
		var ids []string
		for _, enemy := range encounter.Enemies {
			ids = append(ids, enemy.ID)
		}
		add(strings.Join(ids, " "))
	}
	for _, enemy := range lib.Enemies {
		if !enemy.Minion {
			add(enemy.ID)
		}
	}
	return lineUps
}

// A fight that can go on for ever lets any gain that repeats, or any summons to kill, be farmed.
func TestNoCoreEnemyCanBeBlockedForEver(t *testing.T) {
	const longestCycle = 5
	lib := stallersCore(t)
	minion := func(e *content.Enemy) bool { return e.Minion }
	for _, lineUp := range coreLineUps(lib) {
		for _, style := range []struct {
			name          string
			wounds, farms bool
		}{{"left alone", false, false}, {"with its minions killed", false, true}, {"wounded, with its minions killed", true, true}} {
			g, worst := stallAgainst(t, lib, lineUp), int64(0)
			if style.wounds {
				g.strikeEach("test_wound", func(e *content.Enemy) bool { return !e.Minion })
			}
			for turn := 1; turn <= stallTurns && g.Phase() == engine.InCombat; turn++ {
				if style.farms {
					g.strikeEach("test_kill", minion)
				}
				if g.Phase() != engine.InCombat {
					break
				}
				if dealt := g.do(endTurn).damageToKeeper(); turn > stallTurns-longestCycle {
					worst = max(worst, dealt)
				}
			}
			if g.Phase() == engine.InCombat && worst <= wall {
				t.Errorf("%s, %s, deals at most %d a round by turn %d, want over %d", lineUp, style.name, worst, stallTurns, wall)
				break
			}
		}
	}
}

func TestNoCoreEnemyReturnsMoreGoldThanItTook(t *testing.T) {
	lib := stallersCore(t)
	for _, enemy := range lib.Enemies {
		for turns := 1; turns <= 5; turns++ {
			g := stallAgainst(t, lib, enemy.ID+" dummy") // the dummy keeps the spoils out of the sum
			before := g.Inspect().Gold()
			g.play(times(turns, "end")).strikeEach("test_kill", func(e *content.Enemy) bool { return e.ID != "dummy" })
			if after := g.Inspect().Gold(); after > before {
				t.Errorf("%s, killed after %d turns, turns %d gold into %d", enemy.ID, turns, before, after)
			}
		}
	}
}
