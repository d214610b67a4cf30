package sim_test

import (
	"bytes"
	"context"
	"fmt"
	"runtime"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/sim"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s (-want +got):\n%s", what, diff)
	}
}

func plan(kind bot.Kind, runs int64) sim.Plan {
	return sim.Plan{Bot: kind, Runs: runs, Setup: engine.Setup{Seed: "s"}}
}

func play(lib *content.Library, p sim.Plan, workers int) *sim.Report {
	return must(must(sim.New(lib, p)).Play(context.Background(), workers, nil))
}

// fightsOnly has nine fights, a reliquary on floor 6, a kiln on floor 11, and the boss.
var fightsOnly = et.Define("acts", "first", `number: 1, floors: 12, rooms: {fight: 1}, rest_percent: 30,
  fight: {odds: {common: 1}}, elite: {odds: {common: 1}}, boss: {odds: {common: 1}}, reliquary: {odds: {common: 1}},
  shop: {cards: 2, odds: {common: 1}, removal: 20, setting: 25, slot: 30, reroll: 5}`)

// giant takes 50 HP in five turns, and no strike will fell it. Every encounter of the base pack is a gnat.
var giant = et.Enemy("gnat", "hp: 9000, moves: [{title: Club, effects: [{do: damage, amount: 10}]}]")

func deck(cards string) string { return et.Keeper("hp: 50, deck: [" + cards + "]") }

func cardRow(r *sim.Report, id string) sim.Card {
	for _, card := range r.Cards {
		if card.ID == id {
			return card
		}
	}
	panic("no row for " + id)
}

func TestAHopelessGame(t *testing.T) {
	r := play(et.Load(t, giant, deck("strike, strike, strike")), plan(bot.Random, 7), 2)
	plain := sim.Name{ID: "plain", Title: "Plain"}
	equal(t, "runs, wins and turns", []int64{r.Runs, r.Wins, r.Turns}, []int64{7, 0, 35})
	equal(t, "deaths", r.Deaths, []sim.Death{{Floor: 1, Room: content.FightRoom, Name: plain, Runs: 7}})
	equal(t, "encounter", r.Encounters[0], sim.Encounter{
		Name: plain, Act: "first", Tier: "hard",
		Fighting: sim.Fighting{Fights: 7, Deaths: 7, Damage: 350, Turns: 35, DeathRate: 1, LossShare: 1, MeanDamage: 50, MeanTurns: 5},
	})
}

func TestTheShareOfWholeHands(t *testing.T) {
	picky := et.Card("picky", "type: attack, cost: 0, target: enemy, requires: {target_has: mark}, effects: [{do: damage, amount: 1}]")
	for cards, want := range map[string]float64{"strike, strike, strike": 1, "strike, strike, strike, strike": 0, "strike, picky": 0} {
		equal(t, cards, play(et.Load(t, giant, picky, deck(cards)), plan(bot.Random, 3), 1).WholeHandRate, want)
	}
}

func TestAGameThatCannotBeLost(t *testing.T) {
	r := play(et.Load(t, fightsOnly, deck("strike, strike"), et.Ware("prize", "rarity: common")), plan(bot.Greedy, 4), 2)
	equal(t, "win rate", r.WinRate, 1)
	equal(t, "fights by encounter", []int64{r.Encounters[0].Fights, r.Encounters[1].Fights, r.Encounters[2].Fights}, []int64{36, 0, 4})
	prize, strike := cardRow(r, "prize"), cardRow(r, "strike")
	equal(t, "offers of each face", []int64{prize.Play.Offers, prize.Pane.Offers}, []int64{40, 4})
	equal(t, "offer rates", []float64{prize.Play.OfferRate, prize.Pane.OfferRate, strike.Play.OfferRate}, []float64{1, 1, 0})
	equal(t, "runs that held a strike, and won", []int64{strike.Play.RunsHeld, strike.Play.Wins}, []int64{4, 4})
}

// The simulator counts from a quiet run's state. This counts the same runs from their event logs.
func TestCountsAgreeWithTheEventLog(t *testing.T) {
	lib, p := et.Core(t), plan(bot.Random, 60)
	want, lit := map[string]int64{}, map[int64]bool{}
	for n := range p.Runs {
		seed := p.RunSeed(n + 1)
		run, _, err := engine.New(lib, engine.Setup{Seed: seed})
		must(run, err)
		held := map[string]bool{}
		for player := bot.New(p.Bot, seed); !run.Phase().Over(); {
			command := player.Choose(run)
			picked := map[engine.CommandType]string{engine.Take: "play", engine.Buy: "play", engine.TakePane: "pane"}[command.Type]
			for _, e := range must(run.Apply(command)) {
				switch {
				case e.Kind == engine.TurnStarted:
					want["turns"]++
				case e.Kind == engine.PaneLit:
					want["lights"]++
					held["pane held of "+e.Card.Def.ID], lit[want["fights"]] = true, true
				case e.Kind == engine.PaneKept:
					want["keeps"]++
				case e.Kind == engine.PaneBroken:
					want["breaks"]++
				case e.Kind == engine.CardGained && picked != "":
					want[picked+" picks of "+e.Card.Def.ID]++
				case e.Kind == engine.Offered && !e.Offer.Trace.Oils:
					for _, id := range e.Offer.IDs {
						want["offers of "+id]++
					}
				case e.Kind == engine.FightStarted:
					want["fights"]++
					for _, card := range e.Board.Deck {
						held["play held of "+card.Def.ID] = true
					}
					for _, pane := range e.Board.Lantern {
						held["pane held of "+pane.Def.ID] = true
					}
				}
			}
		}
		for face := range held {
			want[face]++
		}
	}

	r := play(lib, p, 2)
	got := map[string]int64{"turns": r.Turns, "lights": r.Moves.Lights, "keeps": r.Moves.Keeps, "breaks": r.Moves.Breaks}
	equal(t, "fights, and those with a card lit", []int64{r.Moves.Fights, r.Moves.FightsLit}, []int64{want["fights"], int64(len(lit))})
	for _, e := range r.Encounters {
		got["fights"] += e.Fights
	}
	for _, card := range r.Cards {
		for what, n := range map[string]int64{
			"offers": card.Play.Offers, "play picks": card.Play.Picks, "pane picks": card.Pane.Picks,
			"play held": card.Play.RunsHeld, "pane held": card.Pane.RunsHeld,
		} {
			if n > 0 {
				got[what+" of "+card.ID] = n
			}
		}
	}
	equal(t, "counts", got, want)
}

func TestFreeCardsThatDrawEachOtherAreALoop(t *testing.T) {
	// Each deals damage, so that a bot wants to go round, and the giant cannot be worn down in time.
	const effects = "{do: damage, amount: 1, to: all_enemies}, {do: draw, amount: 1}"
	lib := et.Load(t, et.Enemy("gnat", "hp: 900000, moves: [{title: Club, effects: [{do: damage, amount: 50}]}]"),
		et.Skill("ping", effects), et.Skill("pong", effects), deck("pong, ping"))
	for _, kind := range []bot.Kind{bot.Greedy, bot.Search} {
		r := play(lib, plan(kind, 3), 2)
		equal(t, kind.String(), r.Loops, []sim.Loop{{Kind: sim.Plays, IDs: []string{"ping", "pong"}, Runs: 3, FirstRun: 1}})
		equal(t, "stalled runs", r.Stalled, 0)
	}
}

func TestACutChainIsALoop(t *testing.T) {
	lib := et.Load(t, et.Enemy("gnat", "hp: 9000, moves: [{title: Club, effects: [{do: lose_hp, amount: 50}]}]"),
		et.Pane("echo", "{on: turn_start, effects: [{do: shield, amount: 1}]}, {on: shield_gained, effects: [{do: shield, amount: 1}]}"),
		et.Keeper("hp: 50, deck: [strike], pane: echo"))
	equal(t, "loops", play(lib, plan(bot.Random, 1), 1).Loops, []sim.Loop{{Kind: sim.Triggers, IDs: []string{"echo"}, Runs: 1, FirstRun: 1}})
}

func TestAChainIsFoundInTheCommandThatWins(t *testing.T) {
	lib := et.Load(t, et.Keeper("hp: 50, deck: [strike], pane: echo"),
		et.Pane("echo", "{on: turn_end, effects: [{do: damage, amount: 9000, to: all_enemies}, {do: shield, amount: 1}]}, "+
			"{on: shield_gained, effects: [{do: shield, amount: 1}]}"))
	equal(t, "loops", play(lib, plan(bot.Random, 1), 1).Loops, []sim.Loop{{Kind: sim.Triggers, IDs: []string{"echo"}, Runs: 1, FirstRun: 1}})
}

func TestAFightThatCannotEndStalls(t *testing.T) {
	r := play(et.Load(t, deck("block")), plan(bot.Random, 2), 1)
	equal(t, "stalled runs, stalled fights, lost fights and places of death",
		[]int64{r.Stalled, r.Encounters[0].Stalled, r.Encounters[0].Deaths, int64(len(r.Deaths))}, []int64{2, 2, 0, 0})
}

func TestAnInterruptionKeepsTheRunsPlayed(t *testing.T) {
	lib := et.Core(t)
	ctx, interrupt := context.WithCancel(context.Background())
	defer interrupt()
	r := must(must(sim.New(lib, plan(bot.Random, 1<<40))).Play(ctx, 3, interrupt))
	if !r.Partial || r.Runs < 1 || r.Runs > 3 {
		t.Fatalf("%d runs were played, and partial is %v", r.Runs, r.Partial)
	}
	r.Partial, r.Plan.Runs = false, r.Runs
	if whole := play(lib, r.Plan, 1); !bytes.Equal(r.JSON(), whole.JSON()) {
		t.Errorf("the partial report is not that of the first %d runs", r.Runs)
	}
}

func TestMemoryDoesNotGrowWithRuns(t *testing.T) {
	const runs, leak = 3000, 16 // bytes a run
	var played int
	var live [2]int64
	must(must(sim.New(et.Load(t, giant), plan(bot.Random, 2*runs))).Play(context.Background(), 1, func() {
		played++
		if played%runs == 0 {
			var stats runtime.MemStats
			runtime.GC()
			runtime.ReadMemStats(&stats)
			live[played/runs-1] = int64(stats.HeapAlloc)
		}
	}))
	if grown := live[1] - live[0]; grown > runs*leak {
		t.Errorf("the live heap grew by %d bytes in %d runs", grown, runs)
	}
}

func TestABadPlanIsRefused(t *testing.T) {
	for want, p := range map[string]sim.Plan{
		"at least 1, not 0":           {},
		`did you mean "strike"`:       {Runs: 1, Compare: "strik"},
		"is a starter card":           {Runs: 1, Screen: true, Cards: []string{"strike"}},
		"no common, uncommon or rare": {Runs: 1, Screen: true},
		"one card and one keeper":     {Runs: 1, Compare: "strike", AllKeepers: true},
		"one keeper or all":           {Runs: 1, AllKeepers: true, Setup: engine.Setup{Keeper: "tester"}},
		`did you mean "tester"`:       {Runs: 1, Setup: engine.Setup{Keeper: "testr"}},
	} {
		if _, err := sim.New(et.Load(t), p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want it to say %q", err, want)
		}
	}
}

func BenchmarkSim(b *testing.B) {
	lib := et.Core(b)
	for _, kind := range []bot.Kind{bot.Random, bot.Greedy} {
		for _, workers := range []int{1, 2} {
			b.Run(fmt.Sprintf("%s/workers=%d", kind, workers), func(b *testing.B) {
				b.ReportAllocs()
				play(lib, plan(kind, int64(b.N)), workers)
				b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "runs/s")
			})
		}
	}
}
