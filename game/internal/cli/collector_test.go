//go:build !js

package cli_test

import (
	"io"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/game/internal/cli"
)

// BenchmarkSimCommand times the whole command, as a user would, from loading the packs on.
func BenchmarkSimCommand(b *testing.B) {
	const runs = 3000
	for _, workers := range []string{"1", "2"} {
		b.Run("workers="+workers, func(b *testing.B) {
			args := []string{"sim", "--bot", "greedy", "--runs", strconv.Itoa(runs), "--workers", workers}
			for b.Loop() {
				var stderr strings.Builder
				if cli.Run(args, nil, io.Discard, &stderr, nil, nil) != 0 {
					b.Fatal(stderr.String())
				}
			}
			b.ReportMetric(float64(b.N*runs)/b.Elapsed().Seconds(), "runs/s")
		})
	}
}
