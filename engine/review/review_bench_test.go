package review

import (
	"strconv"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/record"
)

// BenchmarkReview reviews the first run that the greedy bot wins with each keeper.
func BenchmarkReview(b *testing.B) {
	lib := et.Core(b)
	for _, keeper := range lib.Keepers {
		b.Run(keeper.ID, func(b *testing.B) {
			var recording *record.Recording
			for seed := 0; recording == nil || storyOf(b, lib, recording).ending != Won; seed++ {
				recording = played(b, lib, engine.Setup{Seed: strconv.Itoa(seed), Keeper: keeper.ID}, bot.Greedy, nil)
			}
			b.ReportAllocs()
			var r *reviewer
			for b.Loop() {
				r = newReviewer(func() {})
				if err := r.review(recording, lib); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(r.steps), "steps")
		})
	}
}
