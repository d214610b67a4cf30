//go:build !js

package cli

import (
	"os"
	"os/signal"
	"syscall"
)

// onInterrupts takes one step at each Ctrl-C or SIGTERM, until stop is called. A signal after the last step ends the process.
func onInterrupts(steps ...func()) (stop func()) {
	signals, stopped := make(chan os.Signal, len(steps)), make(chan struct{})
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM)
	go func() {
		defer signal.Stop(signals)
		for _, step := range steps {
			select {
			case <-signals:
				step()
			case <-stopped:
				return
			}
		}
	}()
	return func() { close(stopped) }
}
