//go:build linux

package main

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// report prints a sample for each tick, summed up by phase.
func report(ticks []tick, samples []float64, unit string) {
	fmt.Printf("%-14s %7s %7s %7s %7s  %s\n", "", "frames", "median", "p99", "worst", unit)
	for _, p := range []phase{launch, entering, firstShowing, fight} {
		var frames []int
		for i, t := range ticks {
			if t.phase == p {
				frames = append(frames, i)
			}
		}
		slices.SortFunc(frames, func(i, j int) int { return cmp.Compare(samples[i], samples[j]) })
		at := func(share float64) float64 { return samples[frames[int(math.Ceil(share*float64(len(frames))))-1]] }
		fmt.Printf("%-14s %7d %7.2f %7.2f %7.2f\n", p, len(frames), at(0.5), at(0.99), at(1))
		for _, i := range slices.Backward(frames[max(0, len(frames)-*slowest):]) {
			fmt.Printf("%46.2f  %d frames after pressing %s\n", samples[i], ticks[i].after, ticks[i].id)
		}
	}
}
