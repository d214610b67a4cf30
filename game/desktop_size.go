//go:build !js && !android && !ios

package game

import (
	"cmp"
	"fmt"
	"os"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/game/internal/cli"
	"github.com/glasswick/glasswick/game/internal/platform/windowsize"
)

// restoreSize sizes the window, before it opens, as the player left it. The monitor may be nil.
func restoreSize(dataDir string, monitor *ebiten.MonitorType) *windowsize.Tracker {
	var width, height int
	if monitor != nil {
		width, height = monitor.Size()
	}
	memory, size := windowsize.Load(cmp.Or(dataDir, "glasswick"), width, height)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetWindowSizeLimits(windowsize.SmallestSide, windowsize.SmallestSide, -1, -1)
	ebiten.SetWindowSize(size.Width, size.Height)
	if size.Maximised {
		ebiten.MaximizeWindow()
	}
	return memory
}

// followSize takes a reading four times a second, as each waits for the window system.
func (w *window) followSize() {
	if ebiten.Tick()%(ebiten.DefaultTPS/4) != 0 || ebiten.IsFullscreen() || ebiten.IsWindowMinimized() {
		return
	}
	if width, height := ebiten.WindowSize(); width > 0 && height > 0 {
		warn(w.size.Observe(windowsize.Size{Width: width, Height: height, Maximised: ebiten.IsWindowMaximized()}))
	}
}

// warn reports a failure that is no reason to stop playing.
func warn(err error) {
	if err != nil {
		fmt.Fprintf(os.Stderr, "%s: %v\n", cli.ProgramName(), err)
	}
}
