package review

import (
	"flag"
	"math"
	"strconv"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

var (
	fitRuns = flag.Int("fit", 0, "fit the model to this many runs of each of two bots")
	fitSeed = flag.String("fit-seed", "fit", "what their seeds begin with")
)

// A forecast is a checkpoint of a bot's run, with what came of it.
type forecast struct {
	way          *way
	hp           int64
	through, won bool
}

// forecasts has a bot play runs, with the keepers and three Dusks in turn.
func forecasts(t *testing.T, kind bot.Kind, seed string, runs int) (all []forecast) {
	lib := et.Core(t)
	for n := range runs {
		setup := engine.Setup{Seed: seed + strconv.Itoa(n), Keeper: lib.Keepers[n%len(lib.Keepers)].ID, Dusk: n / len(lib.Keepers) % 3 * len(lib.Dusks) / 2}
		told := storyOf(t, lib, played(t, lib, setup, kind, nil))
		newReviewer(func() {}).chart(told)
		for i := n % 3; i < len(told.checkpoints); i += 3 { // neighbours say much the same
			at := told.checkpoints[i]
			w, won := at.outlook.way, told.ending == Won
			all = append(all, forecast{w, at.position.Inspect().Vitals(engine.Keeper).HP, won || told.end.Inspect().ActsLeft() < w.actsLeft, won})
		}
	}
	return all
}

func (f *forecast) chances(m *model) (through, win float64) {
	o := m.outlook(f.way)
	win = o.chance(f.way.first, f.hp)
	return win / o.later, win
}

func surprise(chance float64, happened bool) float64 {
	if !happened {
		chance = 1 - chance
	}
	return -math.Log(max(chance, 0.002))
}

// loss is the mean surprise at how the act and the run ended.
func loss(m *model, all []forecast) (sum float64) {
	for i := range all {
		through, win := all[i].chances(m)
		sum += surprise(through, all[i].through) + surprise(win, all[i].won)
	}
	return sum / float64(len(all))
}

// fit moves one value at a time, by ever smaller steps, for as long as that lowers the loss.
func fit(m model, all []forecast) model {
	best := loss(&m, all)
	for step := 0.4; step > 0.02; step /= 2 {
		for improved := true; improved; {
			improved = false
			for _, value := range []*float64{
				&m.fightSkill, &m.bossSkill, &m.growth, &m.maturity, &m.sharpness, &m.haze,
				&m.laterOdds, &m.laterSlope, &m.furtherActs, &m.duskGrowth, &m.duskOdds,
			} {
				for _, sign := range []float64{1, -1} {
					was := *value
					*value += sign * step * max(math.Abs(was), 0.01)
					if now := loss(&m, all); now < best-1e-4 {
						best, improved = now, true
						break
					}
					*value = was
				}
			}
		}
	}
	return m
}

// byFifths returns, for each fifth of the range of chances, what was foretold and what happened.
func byFifths(m *model, all []forecast) (foretold, won [5]tally) {
	for i := range all {
		_, win := all[i].chances(m)
		fifth, outcome := min(int(5*win), 4), 0.0
		if all[i].won {
			outcome = 1
		}
		foretold[fifth].add(win)
		won[fifth].add(outcome)
	}
	return foretold, won
}

func logFifths(t *testing.T, m *model, all []forecast) {
	t.Logf("%+.3v has a loss of %.3f", *m, loss(m, all))
	foretold, won := byFifths(m, all)
	for i := range foretold {
		t.Logf("%5d floors: foretold %3d%%, won %3d%%", won[i].n, Percent(foretold[i].mean()), Percent(won[i].mean()))
	}
}

func TestRunsThatAreWonHadTheBetterProspects(t *testing.T) {
	chances := map[bool]*tally{true: {}, false: {}}
	for _, f := range forecasts(t, bot.Greedy, "better", 27) {
		_, win := f.chances(&fitted)
		chances[f.won].add(win)
	}
	if won, lost := chances[true].mean(), chances[false].mean(); won < lost+0.1 {
		t.Errorf("the mean prospects are %.2f in runs that were won, and %.2f in those that were lost", won, lost)
	}
}

func TestFitTheModel(t *testing.T) {
	if *fitRuns == 0 {
		t.Skip("it needs -fit RUNS")
	}
	all := append(forecasts(t, bot.Greedy, *fitSeed+"g", *fitRuns), forecasts(t, bot.Search, *fitSeed, *fitRuns)...)
	logFifths(t, &fitted, all)
	logFifths(t, new(fit(fitted, all)), all)
}
