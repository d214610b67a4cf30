package review

import (
	"flag"
	"slices"
	"strconv"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/record"
)

var plantRuns = flag.Int("plant", 0, "plant each kind of blunder in this many whole runs, and count those that are found")

// A blunder returns what to do in place of the search bot's choice, or the zero command if this is not the moment.
type blunder func(run *engine.Run, chosen engine.Command) engine.Command

func hpBelow(in engine.Inspector, percent int64) bool {
	v := in.Vitals(engine.Keeper)
	return 100*v.HP < percent*v.MaxHP
}

func when(moment bool, c engine.Command) engine.Command {
	if !moment {
		return engine.Command{}
	}
	return c
}

// after returns an imagined run after a command.
func after(run *engine.Run, c engine.Command) engine.Inspector {
	then := seen(run)
	follow(then, []engine.Command{c})
	return then.Inspect()
}

// firstLegal returns the first legal command that suits, or the zero command.
func firstLegal(run *engine.Run, suits func(engine.Command) bool) engine.Command {
	legal := append(run.Legal(nil), engine.Command{})
	return legal[slices.IndexFunc(legal, func(c engine.Command) bool { return c.Type == 0 || suits(c) })]
}

var endTurn, leave = engine.Command{Type: engine.EndTurn}, engine.Command{Type: engine.Leave}

// hpLostBy is how much less HP one command leaves than the keeper has.
func hpLostBy(run *engine.Run, c engine.Command) int64 {
	return run.Inspect().Vitals(engine.Keeper).HP - after(run, c).Vitals(engine.Keeper).HP
}

var blunders = []struct {
	name    string
	instead blunder
}{
	{"a turn thrown away under a boss's blow", func(run *engine.Run, _ engine.Command) engine.Command {
		in := run.Inspect()
		return when(in.Room() == content.BossRoom && in.Energy() >= engine.TurnEnergy && run.Check(endTurn) == engine.Allowed && hpLostBy(run, endTurn) >= 12, endTurn)
	}},
	{"a turn thrown away in an ordinary fight", func(run *engine.Run, _ engine.Command) engine.Command {
		in := run.Inspect()
		return when(in.Room() == content.FightRoom && in.Energy() >= engine.TurnEnergy && run.Check(endTurn) == engine.Allowed && hpLostBy(run, endTurn) >= 12, endTurn)
	}},
	{"a good pane broken as a fight begins", func(run *engine.Run, _ engine.Command) engine.Command {
		in := run.Inspect()
		return firstLegal(run, func(c engine.Command) bool {
			rare := slices.ContainsFunc(in.Collection().Lantern, func(p engine.Pane) bool { return p.UID == c.Card && p.Def.Rarity == content.Rare })
			return c.Type == engine.Break && rare && in.Room() == content.FightRoom && in.Turn() == 1
		})
	}},
	{"no rest at a kiln when badly hurt", func(run *engine.Run, chosen engine.Command) engine.Command {
		return when(chosen.Type == engine.Rest && hpBelow(run.Inspect(), 45), firstLegal(run, func(c engine.Command) bool { return c.Type == engine.Temper }))
	}},
	{"a reliquary's pane left behind", func(run *engine.Run, chosen engine.Command) engine.Command {
		return when(chosen.Type == engine.TakePane && chosen.Swap == 0 && run.Inspect().Room() == content.ReliquaryRoom, leave)
	}},
	{"a shop left with a full purse", func(run *engine.Run, chosen engine.Command) engine.Command {
		return when(chosen.Type == engine.Buy && run.Inspect().Gold() >= 150, leave)
	}},
	{"blood paid at an event when hurt", func(run *engine.Run, chosen engine.Command) engine.Command {
		return firstLegal(run, func(c engine.Command) bool {
			return c.Type == engine.Answer && c != chosen && hpBelow(run.Inspect(), 50) && hpLostBy(run, c)-hpLostBy(run, chosen) >= 12
		})
	}},
	{"an elite sought when badly hurt", func(run *engine.Run, chosen engine.Command) engine.Command {
		nodes, _ := run.Inspect().Map()
		return firstLegal(run, func(c engine.Command) bool {
			return chosen.Type == engine.Travel && hpBelow(run.Inspect(), 50) && nodes[chosen.Item-1].Room != content.EliteRoom && nodes[c.Item-1].Room == content.EliteRoom
		})
	}},
}

// plant has the search bot play a run with one blunder. It returns how many commands come before that, or −1 if its moment never came.
func plant(tb testing.TB, lib *content.Library, seed int, instead blunder) (recording *record.Recording, at int) {
	at = -1
	setup := engine.Setup{Seed: "plant" + strconv.Itoa(seed), Keeper: lib.Keepers[seed%len(lib.Keepers)].ID}
	recording = played(tb, lib, setup, bot.Search, func(run *engine.Run, after int, chosen engine.Command) engine.Command {
		in := run.Inspect()
		if at >= 0 {
			return chosen
		}
		if c := instead(run, chosen); c.Type != 0 {
			at = after
			return c
		}
		return when(in.ActsLeft() > 0 || len(lib.Acts) == 1, chosen) // by the last act, most good runs can afford a blunder
	})
	return recording, at
}

// place returns the index of the mistake that has a run's command in it, or −1.
func place(report *Report, at int) int {
	return slices.IndexFunc(report.Mistakes, func(m Mistake) bool { return m.After <= at && at < m.After+len(m.Played.Commands) })
}

func TestAPlantedBlunderIsFoundAtItsCommand(t *testing.T) {
	lib := smallGame(t)
	for _, b := range blunders {
		t.Run(b.name, func(t *testing.T) {
			recording, at := plantSomewhere(t, lib, b.instead)
			report := reviewed(t, lib, recording)
			i := place(report, at)
			if i < 0 {
				t.Fatalf("command %d is not among %+v", at, report.Mistakes)
			}
			if m := report.Mistakes[i]; m.After != at || m.Better.Commands[0] == recording.Commands[at] {
				t.Errorf("the blunder is command %d, %+v; the review has %+v", at, recording.Commands[at], m)
			}
		})
	}
}

func TestABlunderIsFoundInAWholeRunOfTheCorePack(t *testing.T) {
	lib := et.Core(t)
	// The keeper stands still in the first fight, until most HP is gone.
	var turns []int
	recording := played(t, lib, engine.Setup{Seed: "still"}, bot.Search, func(run *engine.Run, after int, chosen engine.Command) engine.Command {
		in := run.Inspect()
		if in.Floor() == 1 && run.Check(endTurn) == engine.Allowed && !hpBelow(in, 40) {
			turns = append(turns, after)
			return endTurn
		}
		return chosen
	})
	report := reviewed(t, lib, recording)
	if !slices.ContainsFunc(turns, func(at int) bool { return place(report, at) >= 0 }) {
		t.Errorf("none of the commands %v is among %+v", turns, report.Mistakes)
	}
}

func plantSomewhere(t *testing.T, lib *content.Library, instead blunder) (*record.Recording, int) {
	t.Helper()
	for seed := range 100 {
		if recording, at := plant(t, lib, seed, instead); at >= 0 {
			return recording, at
		}
	}
	t.Fatal("its moment never comes")
	return nil, 0
}

func TestCountThePlantedBlundersThatAreFound(t *testing.T) {
	if *plantRuns == 0 {
		t.Skip("it needs -plant RUNS")
	}
	lib := et.Core(t)
	for _, b := range blunders {
		t.Run(b.name, func(t *testing.T) {
			var found, first int
			for seed, runs := 0, 0; runs < *plantRuns; seed++ {
				recording, at := plant(t, lib, seed, b.instead)
				if at < 0 {
					continue
				}
				runs++
				report := reviewed(t, lib, recording)
				if i := place(report, at); i >= 0 {
					found, first = found+1, first+1-min(i, 1)
				}
			}
			t.Logf("%d of %d are listed, and %d first", found, *plantRuns, first)
		})
	}
}
