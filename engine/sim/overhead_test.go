package sim

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// BenchmarkOverhead plays the greedy bot's runs again with no bot: with the engine alone, and as the simulator counts them,
// also when a pack has cards that play others.
func BenchmarkOverhead(b *testing.B) {
	const runs = 20
	s, err := New(et.Core(b), Plan{Bot: bot.Greedy, Runs: runs, AllKeepers: true})
	if err != nil {
		b.Fatal(err)
	}
	w := newWorker(s)
	var played [runs][]engine.Command
	for i := range played {
		if _, err := w.play(int64(i+1), engine.Gift{}, nil); err != nil {
			b.Fatal(err)
		}
		played[i] = append(played[i], w.commands...)
	}
	each := func(name string, replay func(n int64, commands []engine.Command) error) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := int64(0); b.Loop(); i = (i + 1) % runs {
				if err := replay(i+1, played[i]); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	each("engine", func(n int64, commands []engine.Command) error {
		run, _, err := w.begin(n, engine.Gift{})
		run.SetQuiet(true)
		for i := 0; i < len(commands) && err == nil; i++ {
			_, err = run.Apply(commands[i])
		}
		return err
	})
	each("counted", func(n int64, commands []engine.Command) error {
		_, err := w.playMoves(n, engine.Gift{}, w.counter, listed(commands))
		return err
	})
	w.counter.needsEvents = true
	each("observed", func(n int64, commands []engine.Command) error {
		_, err := w.playMoves(n, engine.Gift{}, w.counter, listed(commands))
		return err
	})
}
