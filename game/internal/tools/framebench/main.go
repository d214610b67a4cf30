//go:build linux

// Framebench measures what frames cost: CPU time natively and in Chromium, draw
// calls, and memory. docs/performance.md gives the method and the figures.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/glasswick/glasswick/game/internal/platform/collector"
	"github.com/glasswick/glasswick/scenes"
)

var (
	size    = flag.String("size", "1280x720@1", "the screen, as WIDTHxHEIGHT@DENSITY")
	rounds  = flag.Int("rounds", 2, "for native and wasm, how many times to play through the hand")
	runs    = flag.Int("runs", 10, "for memory, how many runs to play")
	profile = flag.String("profile", "", "a folder for profiles")
	slowest = flag.Int("slowest", 0, "for native and wasm, how many of the costliest frames to list")
)

func main() {
	flag.Parse()
	var screen scenes.Screen
	if _, err := fmt.Sscanf(*size, "%gx%g@%g", &screen.Width, &screen.Height, &screen.Density); err != nil {
		log.Fatalf("the size %q: %v", *size, err)
	}
	measure, ok := map[string]func(scenes.Screen) error{"native": native, "wasm": wasm, "memory": memory}[flag.Arg(0)]
	if !ok {
		log.Fatal("usage: framebench [flags] native|wasm|memory")
	}
	collector.CollectOften()
	if err := measure(screen); err != nil {
		log.Fatal(err)
	}
	if load, err := os.ReadFile("/proc/loadavg"); err == nil {
		fmt.Printf("%s at %s; the load average is %s\n\n", flag.Arg(0), *size, strings.Fields(string(load))[0])
	}
}
