//go:build !js

package cli

import (
	"os"
	"runtime/debug"

	"github.com/spf13/cobra"
)

// collectingRarely makes a command trade some memory for fewer garbage collections,
// unless GOGC says otherwise. A simulation's live heap is tiny, so by default it is
// collected every few dozen runs, and each time every worker slows down.
func collectingRarely(command *cobra.Command) *cobra.Command {
	run := command.RunE
	command.RunE = func(command *cobra.Command, args []string) error {
		if os.Getenv("GOGC") == "" {
			defer debug.SetGCPercent(debug.SetGCPercent(400))
		}
		return run(command, args)
	}
	return command
}
