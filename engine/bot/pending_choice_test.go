package bot_test

import (
	"runtime"
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/internal/enginetest"
)

// positions calls visit before each command of a greedy run.
func positions(tb testing.TB, seed string, visit func(*engine.Run)) {
	tb.Helper()
	run := begin(tb, enginetest.Core(tb), engine.Setup{Seed: seed})
	for player := bot.New(bot.Greedy, seed); !run.Phase().Over(); {
		visit(run)
		do(tb, run, player.Choose(run))
	}
}

func TestAPendingChoiceEndsAtTheChoiceThatTheBotWouldMake(t *testing.T) {
	seen, mostSteps := 0, 0
	positions(t, "thought", func(run *engine.Run) {
		seen++
		if seen > 40 {
			return
		}
		pending, steps := bot.StartChoice(bot.Search, "a", run), 1
		got, done := pending.Step()
		for ; !done; steps++ {
			got, done = pending.Step()
		}
		if want := bot.New(bot.Search, "a").Choose(run); got != want {
			t.Fatalf("it thought of %+v, want %+v", got, want)
		}
		mostSteps = max(mostSteps, steps)
	})
	if mostSteps < 100 {
		t.Errorf("no search took more than %d steps, so it is not being sliced", mostSteps)
	}
}

func TestACancelledChoiceLeavesNothingBehind(t *testing.T) {
	run := begin(t, enginetest.Core(t), engine.Setup{Seed: "dropped"})
	playWhile(t, bot.New(bot.Greedy, ""), run, func() bool { return run.Phase() != engine.InCombat })
	hash, goroutines := run.Hash(), runtime.NumGoroutine()
	for steps := range 5 {
		pending := bot.StartChoice(bot.Search, "a", run)
		for range steps {
			pending.Step()
		}
		pending.Cancel()
	}
	if left := runtime.NumGoroutine() - goroutines; left > 0 || run.Hash() != hash {
		t.Errorf("%d goroutines are left, or the run changed", left)
	}
}

// BenchmarkPendingChoice takes a hint at every position of a run. A tick's slice overruns
// its budget by at most one step. Each step is timed three times and the least is
// kept, which leaves out the scheduler and the collector.
func BenchmarkPendingChoice(b *testing.B) {
	var longestStep time.Duration
	var thoughts []time.Duration
	for n := 0; b.Loop(); n++ {
		positions(b, strconv.Itoa(n), func(run *engine.Run) {
			steps := stepTimes(run)
			for range 2 {
				for i, took := range stepTimes(run) {
					steps[i] = min(steps[i], took)
				}
			}
			var whole time.Duration
			for _, took := range steps {
				whole += took
			}
			longestStep, thoughts = max(longestStep, slices.Max(steps)), append(thoughts, whole)
		})
	}
	slices.Sort(thoughts)
	b.ReportMetric(longestStep.Seconds()*1e3, "longest-step-ms")
	b.ReportMetric(thoughts[len(thoughts)/2].Seconds()*1e3, "median-hint-ms")
	b.ReportMetric(thoughts[len(thoughts)-1].Seconds()*1e3, "longest-hint-ms")
}

func stepTimes(run *engine.Run) (times []time.Duration) {
	pending := bot.StartChoice(bot.Search, "hint", run)
	for done := false; !done; {
		began := time.Now()
		_, done = pending.Step()
		times = append(times, time.Since(began))
	}
	return times
}

// Each hint comes from a new bot, which remembers nothing that would break a cycle of advice.
func TestFollowingFreshChoicesGetsThroughAnAct(t *testing.T) {
	run := begin(t, enginetest.Core(t), engine.Setup{Seed: "follow"})
	acts := run.Inspect().ActsLeft()
	for commands := 0; !run.Phase().Over() && run.Inspect().ActsLeft() == acts; commands++ {
		if commands > 2000 {
			t.Fatalf("the advice goes round in circles at %s", run.Phase())
		}
		do(t, run, bot.New(bot.Search, "hint").Choose(run))
	}
}
