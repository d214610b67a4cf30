package sim_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/sim"
)

// wickGame cannot be lost, has two acts, and has a card that can be lit in every hand.
func wickGame(t *testing.T) *content.Library {
	t.Helper()
	return et.Load(t, fightsOnly, deck("strike, strike, strike, glow, glow"), et.Pane("glow", "{modify: damage_dealt, add: 1}"),
		et.Enemy("gnat", "hp: 12, moves: [{title: Wait}]"),
		et.Define("lanterns", "tin", "slots: 2"), et.Define("lanterns", "bare", "slots: 2, wicks: 0, breaks: 0"),
		et.Define("acts", "last", `number: 2, floors: 3, rooms: {fight: 1}, rest_percent: 30, fight: {odds: {common: 1}}, elite: {odds: {common: 1}},
  boss: {odds: {common: 1}}, reliquary: {odds: {common: 1}}, shop: {cards: 2, odds: {common: 1}, removal: 20, setting: 25, slot: 30, reroll: 5}`),
		"encounters: [{id: late, title: Late, act: last, tier: hard, enemies: [gnat]}, {id: end, title: End, act: last, tier: boss, enemies: [gnat]}]")
}

func TestChangesToTheLanternAgreeWithTheEventLog(t *testing.T) {
	lib, p := wickGame(t), plan(bot.Random, 9)
	var changes, lastActChanges []int
	var breaks int64
	for n := range p.Runs {
		run, _, err := engine.New(lib, engine.Setup{Seed: p.RunSeed(n + 1)})
		must(run, err)
		all, last := 0, 0
		for player := bot.New(p.Bot, p.RunSeed(n+1)); !run.Phase().Over(); {
			inLastAct := run.Inspect().ActsLeft() == 0
			for _, e := range must(run.Apply(player.Choose(run))) {
				if e.Kind == engine.PaneBroken {
					breaks++
				}
				if slices.Contains([]engine.EventKind{engine.PaneSet, engine.PaneUnset, engine.PaneKept, engine.PaneBroken}, e.Kind) {
					if all++; inLastAct {
						last++
					}
				}
			}
		}
		changes, lastActChanges = append(changes, all), append(lastActChanges, last)
	}
	slices.Sort(changes)
	slices.Sort(lastActChanges)
	r := play(lib, p, 2)
	if m := r.Moves; r.Wins != 9 || m.MedianLastActChanges == 0 || m.MedianChanges <= m.MedianLastActChanges {
		t.Fatalf("%d runs are won, with %+v", r.Wins, m)
	}
	equal(t, "medians", []int{r.Moves.MedianChanges, r.Moves.MedianLastActChanges}, []int{changes[4], lastActChanges[4]})
	equal(t, "breaks in a won run", r.Moves.BreaksPerWin, float64(breaks)/9)

	var shards []sim.File
	for i := range 4 {
		shards = append(shards, shard(lib, p, i+1, 4))
	}
	equal(t, "from four shards", string(must(sim.Merge(shards...)).JSON()), string(r.JSON()))
}

func TestPoliciesAndLanternsDecideTheMoves(t *testing.T) {
	lib := wickGame(t)
	for _, kind := range []bot.Kind{bot.Greedy, bot.Search} {
		p := plan(kind, 1)
		p.Panes = sim.StillPanes
		still := play(lib, p, 1)
		equal(t, "the lantern by default", still.Plan.Lantern, "tin")
		equal(t, "moves when still", still.Moves.Lights+still.Moves.Keeps+still.Moves.Breaks, 0)
		p.Panes = sim.EagerPanes
		if eager := play(lib, p, 1).Moves; eager.Lights == 0 {
			t.Errorf("an eager %s bot lights nothing in %d fights", kind, eager.Fights)
		}
		p.Lantern = "bare"
		bare := play(lib, p, 1).Moves
		equal(t, "moves with no wick and no breaks", bare.Lights+bare.Keeps+bare.Breaks, 0)
	}
}

func TestShardsOfFormat1StillMerge(t *testing.T) {
	lib, p := et.Load(t, fightsOnly), plan(bot.Random, 4)
	inFormat1 := func(r *sim.Report) []byte {
		var keys map[string]json.RawMessage
		must(0, json.Unmarshal(r.JSON(), &keys))
		delete(keys, "lantern_moves")
		keys["sim_format"] = []byte("1")
		return must(json.Marshal(keys))
	}
	merged := must(sim.Merge(sim.File{Data: inFormat1(play(lib, sharded(p, 1, 2), 1))}, sim.File{Data: inFormat1(play(lib, sharded(p, 2, 2), 1))}))
	want := play(lib, p, 1)
	want.Format, want.Moves = 1, sim.Moves{}
	equal(t, "report", string(merged.JSON()), string(want.JSON()))
}
