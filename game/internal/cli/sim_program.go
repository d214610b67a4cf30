//go:build !js

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/glasswick/glasswick/engine/sim"
)

// A botProgram is what the flags say of a program that plays in place of a built-in bot.
type botProgram struct {
	command, name string
	timeout       time.Duration
	reuse         bool
}

func (b *botProgram) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.StringVar(&b.command, "bot-command", "", "play with the program that this shell `command` starts, which speaks the protocol of pipe")
	flags.StringVar(&b.name, "bot-name", "", "call the program by this `name` in reports (default: its command)")
	flags.DurationVar(&b.timeout, "bot-timeout", sim.DefaultTimeout, "stop if the program takes this `long` over a move, such as 500ms or 2m")
	flags.BoolVar(&b.reuse, "bot-reuse", false, "give a program one run after another, and not a process for each")
}

func (b *botProgram) check(command *cobra.Command) error {
	given := command.Flags().Changed
	if !given("bot-command") {
		for _, flag := range []string{"bot-name", "bot-timeout", "bot-reuse"} {
			if given(flag) {
				return fmt.Errorf("--%s is for a program, and needs --bot-command", flag)
			}
		}
		return nil
	}
	switch {
	case given("bot"):
		return errors.New("give either --bot or --bot-command, not both")
	case strings.TrimSpace(b.command) == "":
		return errors.New(`--bot-command needs the command that starts a program, such as "node bot.js"`)
	case b.timeout <= 0:
		return fmt.Errorf("--bot-timeout must be above 0, not %v", b.timeout)
	}
	return nil
}

// ownBot is nil if there is no program. Its processes are killed when abort ends.
func (b *botProgram) ownBot(abort context.Context, stderr io.Writer) *sim.OwnBot {
	if b.command == "" {
		return nil
	}
	return &sim.OwnBot{
		Name: cmp.Or(b.name, b.command), Timeout: b.timeout,
		NewDriver: func() sim.Driver { return &programDriver{botProgram: b, abort: abort, stderr: stderr} },
	}
}

// shareable returns a writer that the progress bar and several programs can use at once.
func shareable(w io.Writer) io.Writer {
	if _, isFile := w.(*os.File); isFile {
		return w
	}
	return &lockedWriter{w: w}
}

type lockedWriter struct {
	mu sync.Mutex
	w  io.Writer
}

func (l *lockedWriter) Write(p []byte) (int, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.w.Write(p)
}
