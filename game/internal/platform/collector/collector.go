// Package collector tunes the garbage collector for play, except in a browser.
package collector

import (
	"os"
	"runtime/debug"
)

// Tighten trades a little time on other threads for about 20 MB. A GOGC that is set has the last word.
func Tighten() {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(40)
	}
}
