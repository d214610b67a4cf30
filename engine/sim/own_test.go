package sim_test

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/sim"
)

type chooser func(*engine.Run) engine.Command

func (c chooser) Choose(run *engine.Run) engine.Command { return c(run) }

type driver func(*sim.Match) error

func (d driver) Play(m *sim.Match) error { return d(m) }
func (driver) Close() error              { return nil }

func firstLegal(run *engine.Run) engine.Command { return run.Legal(nil)[0] }

func ownPlan(runs int64, newPlayer func(seed uint64) sim.Player) sim.Plan {
	p := plan(0, runs)
	p.Own = &sim.OwnBot{Name: "mine", NewPlayer: newPlayer}
	return p
}

func choosing(runs int64, c chooser) sim.Plan {
	return ownPlan(runs, func(uint64) sim.Player { return c })
}

func driving(runs int64, d driver) sim.Plan {
	p := ownPlan(runs, nil)
	p.Own.NewDriver = func() sim.Driver { return d }
	return p
}

func randomPlayer(seed uint64) sim.Player { return bot.New(bot.Random, fmt.Sprint(seed)) }

func TestAnOwnBotIsCountedByTheRules(t *testing.T) {
	r := play(et.Load(t, giant, deck("strike, strike, strike")), choosing(7, firstLegal), 2)
	equal(t, "fights", r.Encounters[0].Fighting, sim.Fighting{Fights: 7, Deaths: 7, Damage: 350, Turns: 35, DeathRate: 1, LossShare: 1, MeanDamage: 50, MeanTurns: 5})
	equal(t, "runs that played a strike", cardRow(r, "strike").RunsPlayed, 7)
}

func TestWorkersAndShardsChangeNoByteOfAnOwnBot(t *testing.T) {
	lib, compared, screen := et.Core(t), ownPlan(3, randomPlayer), ownPlan(5, randomPlayer)
	compared.Compare, screen.Screen, screen.Cards = "draw2", true, []string{"prism"}
	for _, p := range []sim.Plan{ownPlan(21, randomPlayer), compared, screen} {
		whole := string(play(lib, p, 1).JSON())
		equal(t, "with five workers", string(play(lib, p, 5).JSON()), whole)
		equal(t, "from shards", string(must(sim.Merge(shard(lib, p, 2, 2), shard(lib, p, 1, 2))).JSON()), whole)
		if want := `"plan":{"bot":"mine","own_bot":true,"seed":"s",`; !strings.Contains(whole, want) {
			t.Errorf("%s is not in %.200s", want, whole)
		}
	}
}

func TestShardsOfDifferentBotsDoNotMerge(t *testing.T) {
	lib, named := et.Load(t, giant), choosing(2, firstLegal)
	named.Own.Name = "random"
	for want, other := range map[string]sim.Plan{`"mine"`: choosing(2, firstLegal), "random": plan(bot.Random, 2)} {
		_, err := sim.Merge(shard(lib, named, 1, 2), shard(lib, other, 2, 2))
		if want = `the bot is "random" in one and ` + want + " in the other"; err == nil || !strings.HasSuffix(err.Error(), want) {
			t.Errorf("the error is %v, want it to say %q", err, want)
		}
	}
}

func TestAPlayerCannotForeseeADraw(t *testing.T) {
	lib := et.Load(t, giant, deck(strings.Repeat("strike, ", 29)+"block"))
	var foretold, draws int
	play(lib, ownPlan(5, func(uint64) sim.Player {
		var expected []engine.Card
		return chooser(func(run *engine.Run) engine.Command {
			if run.Phase() != engine.InCombat {
				return firstLegal(run)
			}
			if expected != nil {
				draws++
				if slices.Equal(expected, run.Inspect().Hand()) {
					foretold++
				}
			}
			if strings.Contains(string(run.Snapshot()), `"s-`) {
				t.Error("the copy has the run's seed")
			}
			end := engine.Command{Type: engine.EndTurn}
			must(run.Apply(end))
			expected = run.Inspect().Hand()
			return end
		})
	}), 1)
	equal(t, "hands foretold, of those drawn", []int{foretold, draws}, []int{0, 5 * 4})
}

func TestAPlayerCannotHarmTheRealRun(t *testing.T) {
	lib := et.Core(t)
	vandal := func(seed uint64) sim.Player {
		player := randomPlayer(seed)
		return chooser(func(run *engine.Run) engine.Command {
			command, in := player.Choose(run), run.Inspect()
			nodes, path := in.Map()
			_, picks := in.Choice()
			clear(in.Reachable())
			for _, cards := range [][]engine.Card{picks, in.Hand(), in.Top(), in.Collection().Deck} {
				clear(cards)
			}
			clear(in.Collection().Lantern)
			clear(in.Marks().Counters)
			clear(in.Marks().Changes)
			clear(in.Oils())
			clear(nodes)
			clear(path)
			return command
		})
	}
	equal(t, "report", string(play(lib, ownPlan(30, vandal), 1).JSON()), string(play(lib, ownPlan(30, randomPlayer), 1).JSON()))
}

// fails plays a plan that must end in a fault, and returns its report with the fault.
func fails(t *testing.T, lib *content.Library, p sim.Plan, workers int) (*sim.Report, *sim.BotError) {
	t.Helper()
	r, err := must(sim.New(lib, p)).Play(context.Background(), workers, nil)
	fault, ok := errors.AsType[*sim.BotError](err)
	if !ok || r == nil {
		t.Fatalf("the error is %v and the report %v, want a fault and a report", err, r)
	}
	return r, fault
}

// failingIn is a plan whose nth player goes wrong in its first fight.
func failingIn(nth int64, runs int64, wrong chooser) sim.Plan {
	var made atomic.Int64
	return ownPlan(runs, func(uint64) sim.Player {
		goesWrong := made.Add(1) == nth
		return chooser(func(run *engine.Run) engine.Command {
			if goesWrong && run.Phase() == engine.InCombat {
				return wrong(run)
			}
			return firstLegal(run)
		})
	})
}

// isPartOf holds that a partial report is that of a plan's first runs, and no more.
func isPartOf(t *testing.T, r *sim.Report, lib *content.Library, first sim.Plan) {
	t.Helper()
	equal(t, "partial", r.Partial, true)
	r.Partial, r.Plan.Runs = false, first.Runs
	equal(t, "report", string(r.JSON()), string(play(lib, first, 1).JSON()))
}

func TestAFaultLosesNoFinishedRun(t *testing.T) {
	lib := et.Load(t, giant)
	for want, wrong := range map[string]chooser{
		"it panicked: oops":      func(*engine.Run) engine.Command { panic("oops") },
		"it ended its goroutine": func(*engine.Run) engine.Command { runtime.Goexit(); return engine.Command{} },
		"it made no move for 10s": func(run *engine.Run) engine.Command {
			time.Sleep(time.Minute)
			return firstLegal(run)
		},
		`it chose {"type":"rest"}, which is refused: not possible now`: func(*engine.Run) engine.Command { return engine.Command{Type: engine.Rest} },
		`it chose {"type":""}, which is refused: malformed command`:    func(*engine.Run) engine.Command { return engine.Command{} },
	} {
		synctest.Test(t, func(t *testing.T) {
			r, fault := fails(t, lib, failingIn(3, 9, wrong), 1)
			if want = `the bot "mine" failed in run 3 (seed "s-3", keeper tester, floor 1, phase combat): ` + want; !strings.HasPrefix(fault.Error(), want) {
				t.Errorf("the error is %q, want %q", fault, want)
			}
			isPartOf(t, r, lib, choosing(2, firstLegal))
			time.Sleep(time.Minute) // for the player that was abandoned to wake, and stop
		})
	}
}

func TestTheRunsOfASeedCountTogetherOrNotAtAll(t *testing.T) {
	lib := et.Load(t, giant)
	// A comparison plays each seed five times, and the third has the card.
	p, first := failingIn(5+3, 4, func(*engine.Run) engine.Command { panic("oops") }), choosing(1, firstLegal)
	p.Compare, first.Compare = "study", "study"
	r, fault := fails(t, lib, p, 1)
	if want := `run 2 (seed "s-2", keeper tester, beginning with study,`; !strings.Contains(fault.Error(), want) {
		t.Errorf("the error is %q, want it to say %q", fault, want)
	}
	isPartOf(t, r, lib, first)
}

func TestOtherWorkersFinishTheirRunsAfterAFault(t *testing.T) {
	lib := et.Load(t, giant)
	synctest.Test(t, func(t *testing.T) {
		var made atomic.Int64
		r, _ := fails(t, lib, ownPlan(100, func(uint64) sim.Player {
			goesWrong := made.Add(1) == 3
			return chooser(func(run *engine.Run) engine.Command {
				time.Sleep(9 * time.Second) // a whole run takes far longer than the timeout
				if goesWrong {
					panic("oops")
				}
				return firstLegal(run)
			})
		}), 4)
		equal(t, "runs", r.Runs, 3)
	})
}

func TestGivingUpIsADeathAndGoingRoundIsAStall(t *testing.T) {
	r := play(et.Load(t), choosing(2, func(*engine.Run) engine.Command { return engine.Command{Type: engine.GiveUp} }), 1)
	equal(t, "deaths, when read back", must(sim.Merge(sim.File{Data: r.JSON()})).Deaths, []sim.Death{{Runs: 2}})

	r = play(et.Load(t, deck("block")), choosing(1, firstLegal), 1)
	equal(t, "stalled runs and turns of a fight that cannot end", []int64{r.Stalled, r.Turns}, []int64{1, 101})
	r = play(et.Load(t, deck("study, study")), choosing(1, firstLegal), 1)
	equal(t, "stalled runs and turns of a loop", []int64{r.Stalled, r.Turns}, []int64{1, 1})
}

func TestWhatIsUndoneIsNotCounted(t *testing.T) {
	const lamp = "lanterns: [{id: lamp, title: Lamp, slots: 2, wicks: 1}]"
	lib := et.Load(t, giant, lamp, et.Pane("glow", "{on: turn_end, effects: [{do: shield, amount: 1}]}"),
		et.Skill("sift", "{do: discard, cards: {in: hand, pick: any}}"), deck("strike, strike, glow, sift"))
	undone := 0
	// It tries each play and light, with a pick if that asks for one, and keeps none.
	r := play(lib, driving(2, func(m *sim.Match) error {
		for !m.Phase().Over() {
			legal := m.Legal(nil)
			for _, command := range legal {
				if command.Type == engine.Play || command.Type == engine.Light {
					must(m.Apply(command))
					if m.View().Choice != nil {
						must(m.Apply(m.Legal(nil)[0]))
					}
					must(m.Apply(engine.Command{Type: engine.Undo}))
					undone++
				}
			}
			must(m.Apply(legal[len(legal)-1]))
		}
		return nil
	}), 1)
	equal(t, "commands undone in two runs of five turns", undone, 2*5*(4+1))
	passive := choosing(2, func(run *engine.Run) engine.Command { return run.Legal(nil)[len(run.Legal(nil))-1] })
	equal(t, "report", string(r.JSON()), string(play(lib, passive, 1).JSON()))
}

func TestTalkingWithoutMovingIsAFault(t *testing.T) {
	lib := et.Load(t, giant, et.Keeper("hp: 50, deck: [strike], pane: block"), "lanterns: [{id: lamp, title: Lamp, slots: 2}]")
	for name, c := range map[string]struct {
		talk func(*sim.Match)
		want string
	}{
		"refusals": {func(m *sim.Match) { _, _ = m.Apply(engine.Command{Type: engine.Rest}) }, "1000 commands in a row were refused or only moved a pane"},
		"moving a pane": {
			func(m *sim.Match) { must(m.Apply(engine.Command{Type: engine.MovePane, Card: 2, Item: 1})) }, "1000 commands in a row were refused or only moved a pane",
		},
		"undoing": {func(m *sim.Match) {
			if must(m.Apply(m.Legal(nil)[0])); m.View().Energy < engine.TurnEnergy {
				must(m.Apply(engine.Command{Type: engine.Undo}))
			}
			time.Sleep(time.Second)
		}, "it made no move for 10s"},
	} {
		synctest.Test(t, func(t *testing.T) {
			_, fault := fails(t, lib, driving(1, func(m *sim.Match) error {
				for m.Context().Err() == nil {
					c.talk(m)
				}
				return context.Cause(m.Context())
			}), 1)
			equal(t, name, fault.Err.Error(), c.want)
		})
	}
}

func TestAnOwnBotThatCannotPlayIsRefused(t *testing.T) {
	for want, spoil := range map[string]func(*sim.Plan){
		"needs a name":                     func(p *sim.Plan) { p.Own.Name = "" },
		"either NewPlayer or NewDriver":    func(p *sim.Plan) { p.Own.NewPlayer = nil },
		"above 0, not -1s":                 func(p *sim.Plan) { p.Own.Timeout = -time.Second },
		`"still" instructs a built-in bot`: func(p *sim.Plan) { p.Panes = sim.StillPanes },
	} {
		p := choosing(1, firstLegal)
		spoil(&p)
		if _, err := sim.New(et.Load(t), p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want it to say %q", err, want)
		}
	}
}
