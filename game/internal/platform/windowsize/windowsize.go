// Package windowsize remembers the size of the desktop's window between launches.
package windowsize

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"github.com/glasswick/glasswick/game/internal/platform/replace"
)

// The window's size in dp: at first, and at least.
const (
	firstWidth   = 1280
	firstHeight  = 720
	SmallestSide = 320
)

const fileName = "window.json"

// A Size is a window's, in dp. That of a maximised window is the one that it is restored to.
type Size struct {
	Width     int  `json:"width"`
	Height    int  `json:"height"`
	Maximised bool `json:"maximised"`
}

// A Tracker follows a window's size, and stores it whenever the player has changed it.
type Tracker struct {
	path string
	// A window opens as kept. Seen is the latest reading, which the next must confirm.
	kept, seen Size
}

// Load returns the tracker for a folder, and the size to open at on a monitor. A
// monitor's side of 0 is unknown. A missing or damaged file means the first size.
func Load(dir string, monitorWidth, monitorHeight int) (*Tracker, Size) {
	path := filepath.Join(dir, fileName)
	size, chosen := read(path)
	size.Width = fit(size.Width, monitorWidth, chosen)
	size.Height = fit(size.Height, monitorHeight, chosen)
	return &Tracker{path: path, kept: size, seen: size}, size
}

func read(path string) (size Size, ok bool) {
	const largestSide = 16384 // of a texture, on any GPU
	data, err := os.ReadFile(path)
	if err != nil || json.Unmarshal(data, &size) != nil || min(size.Width, size.Height) <= 0 || max(size.Width, size.Height) > largestSide {
		return Size{Width: firstWidth, Height: firstHeight}, false
	}
	return size, true
}

// fit leaves a tenth of the monitor for the title bar and the system's panels,
// unless the player chose a side that the monitor can hold.
func fit(side, monitor int, chosen bool) int {
	if monitor > 0 && (!chosen || side >= monitor) {
		side = min(side, monitor*9/10)
	}
	return max(side, SmallestSide)
}

// Observe takes a reading of a window that is neither fullscreen nor minimised.
// Only two alike in a row are believed: a drag would write many files, and a
// window that is being maximised can grow before it says why.
func (m *Tracker) Observe(now Size) error {
	if now.Maximised {
		now.Width, now.Height = m.kept.Width, m.kept.Height
	}
	if now != m.seen {
		m.seen = now
		return nil
	}
	return m.Flush()
}

// Flush stores the latest reading without waiting for another. A failure is reported once for each size.
func (m *Tracker) Flush() error {
	if m.seen == m.kept {
		return nil
	}
	m.kept = m.seen
	data, err := json.Marshal(m.kept)
	if err == nil {
		err = replace.File(m.path, append(data, '\n'))
	}
	if err != nil {
		return fmt.Errorf("cannot remember the window's size: %w", err)
	}
	return nil
}
