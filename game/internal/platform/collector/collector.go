// Package collector tunes the garbage collector for play, except in a browser.
package collector

import (
	"os"
	"runtime/debug"
)

// CollectOften trades a little time on other threads for about 20 MB. It does nothing if GOGC is set.
func CollectOften() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(40)
	}
}
