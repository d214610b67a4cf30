package bot_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// An operation is one view, with its trials, at a moment of the greedy bot's runs. The screens take one after each command.
func BenchmarkView(b *testing.B) {
	lib := et.Core(b)
	var moments []*engine.Run
	for n := range 12 {
		setup := engine.Setup{Seed: fmt.Sprint("view-", n), Keeper: lib.Keepers[n%len(lib.Keepers)].ID}
		run, _, err := engine.New(lib, setup)
		for player := bot.New(bot.Greedy, setup.Seed); err == nil && !run.Phase().Over(); _, err = run.Apply(player.Choose(run)) {
			moments = append(moments, new(engine.Run))
			run.CopyTo(moments[len(moments)-1])
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	var took []time.Duration
	for b.Loop() {
		start := time.Now()
		moments[len(took)%len(moments)].View()
		took = append(took, time.Since(start))
	}
	slices.Sort(took)
	b.ReportMetric(float64(took[len(took)*99/100].Microseconds()), "p99-µs")
}
