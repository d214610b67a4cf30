package engine_test

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/internal/invariant"
)

func pick[T any](rolls *rand.Rand, list []T) T { return list[rolls.IntN(len(list))] }

// wander plays at random while the condition holds, and fails the test if an invariant breaks.
func (g *game) wander(seed, mostSteps int, while func() bool) {
	g.t.Helper()
	w, err := invariant.NewWalk(g.Run, g.log, uint64(seed))
	for steps := 0; err == nil && steps < mostSteps && while(); steps++ {
		g.log, err = w.Do(w.Choose())
	}
	if err != nil {
		g.t.Fatalf("%v:\n%s", err, strings.Join(g.sentences(), "\n"))
	}
}

func TestInvariantsOverWholeRuns(t *testing.T) {
	t.Parallel()
	// The first keeper, made strong enough for random play to get through.
	keeper := et.Core(t).Keepers[0]
	var deck []string
	for _, card := range keeper.Deck {
		deck = append(deck, card.ID)
	}
	lib := et.Core(t, et.Pane("edge", dealing("add: 6, if: {type: attack}")),
		et.Define("lanterns", "hand_lantern", "slots: 4, most_slots: 7, rules: ["+dealing("add: 6, if: {type: attack}")+"]"), // random play breaks every pane
		et.Define("keepers", keeper.ID, "hp: 50000, gold: 400, pane: edge, deck: ["+strings.Join(deck, ", ")+"]"))

	const mostSteps = 3000
	seen := map[string]bool{}
	for seed := 0; seed < 12 || !seen["won"] && seed < 60; seed += 3 { // how soon one wins depends on the balance
		run, log, err := engine.New(lib, engine.Setup{Seed: strconv.Itoa(seed), Dusk: seed % (len(lib.Dusks) + 1)})
		if err != nil {
			t.Fatal(err)
		}
		g := &game{run, t, lib, log}
		g.wander(seed, mostSteps, func() bool {
			seen[g.Phase().String()] = true
			for _, e := range g.events(engine.Entered) {
				seen[e.Room.String()] = true
			}
			return !g.Phase().Over()
		})
	}
	for place := range strings.FieldsSeq("fight elite boss event shop kiln reliquary reward won") {
		if !seen[place] {
			t.Errorf("no run got to %s", place)
		}
	}
}

func TestInvariantsOverRandomFights(t *testing.T) {
	t.Parallel()
	lib := et.Core(t)
	for seed := range 120 {
		rolls := rand.New(rand.NewPCG(uint64(seed), 1))
		some := func(least, most int, id func() string) string {
			words := make([]string, least+rolls.IntN(most-least+1))
			for i := range words {
				words[i] = id()
			}
			return strings.Join(words, " ")
		}
		card := func() string { return pick(rolls, lib.Cards).ID + pick(rolls, []string{"", "+"}) }
		lantern := lib.Lanterns[seed%len(lib.Lanterns)]
		tb := table{
			seed: strconv.Itoa(seed), lantern: lantern.ID, hp: 1 + rolls.Int64N(60), hand: some(3, 10, card), draw: some(0, 8, card),
			panes:   some(0, int(lantern.MostSlots), card),
			oils:    some(0, 3, func() string { return pick(rolls, lib.Oils).ID }),
			enemies: some(1, 4, func() string { return pick(rolls, lib.Enemies).ID }),
		}
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Logf("%+v", tb)
			g := fightIn(t, lib, tb)
			g.wander(seed, 25, func() bool { return g.Phase() == engine.InCombat })
		})
	}
}
