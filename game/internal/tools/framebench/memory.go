//go:build linux

package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/metrics"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

const megabyte = 1e6

// A footprint is the most bytes that were held at once, and the most draw calls in a frame.
type footprint struct{ heap, textures, both, resident, calls int }

// note takes in a frame that has been drawn on a screen.
func (f *footprint) note(screen scenes.Screen, cost scenes.Cost) {
	samples := []metrics.Sample{{Name: "/memory/classes/total:bytes"}, {Name: "/memory/classes/heap/released:bytes"}}
	metrics.Read(samples)
	var gpu ebiten.DebugInfo
	ebiten.ReadDebugInfo(&gpu)
	window := int(4 * screen.Width * screen.Height * screen.Density * screen.Density) // the benchmark's own is tiny
	heap, textures := int(samples[0].Value.Uint64()-samples[1].Value.Uint64()), int(gpu.TotalGPUImageMemoryUsageInBytes)+cost.FreedBytes+window
	*f = footprint{max(f.heap, heap), max(f.textures, textures), max(f.both, heap+textures), max(f.resident, resident()), max(f.calls, cost.DrawCalls)}
}

func (f *footprint) print(name string) {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	fmt.Printf("%-6s", name)
	for _, bytes := range [...]int{int(stats.HeapAlloc), f.heap, f.textures, f.both, f.resident} {
		fmt.Printf("%10.1f", float64(bytes)/megabyte)
	}
	fmt.Printf("%12d\n", f.calls)
}

// memory plays whole runs in one App, and changes the window's size as it goes.
func memory(largest scenes.Screen) error {
	if *profile != "" {
		runtime.MemProfileRate = 32 << 10
	}
	return inGame(func(endFrame func()) error {
		fmt.Printf("%-6s%10s%10s%10s%10s%10s%12s\n", "MB", "live heap", "Go", "textures", "together", "resident", "draw calls")
		var held footprint
		frame := imageFor(largest)
		for range 10 {
			frame.Clear()
			endFrame()
			held.note(largest, scenes.Cost{})
		}
		held.print("empty")

		lib := pilot.With(pilot.Sturdy())
		v := &visitor{Pilot: pilot.New(lib, "", largest, &pilot.Store{}), largest: largest, screen: largest}
		v.Hasty = true
		v.App.SetClock(threadTime)
		v.draw = func() bool {
			if !v.App.Draw(frame) {
				return false
			}
			held.note(v.screen, v.App.Cost())
			endFrame()
			return true
		}
		for run := range *runs {
			held = footprint{}
			if err := v.visit(lib.Keepers[run%len(lib.Keepers)].ID); err != nil {
				return err
			}
			held.print(fmt.Sprint("run ", run+1))
		}
		defer runtime.KeepAlive(v)
		return saveHeapProfile()
	})
}

// resident returns the bytes of the process that are in memory, or 0 if Linux does not say.
func resident() int {
	var size, pages int
	status, _ := os.ReadFile("/proc/self/statm")
	_, _ = fmt.Sscan(string(status), &size, &pages)
	return pages * os.Getpagesize()
}
