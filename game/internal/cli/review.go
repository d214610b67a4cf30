//go:build !js

package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode"

	"github.com/spf13/cobra"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/review"
	"github.com/glasswick/glasswick/game/internal/packs"
)

// A reviewed is a run's review as it is printed.
type reviewed struct {
	OK bool `json:"ok"`
	engine.Setup
	// Lantern and Twists hide those of the Setup, which leaves out its defaults.
	Lantern string   `json:"lantern"`
	Twists  []string `json:"twists"`
	*review.Report
	standalone bool
}

func reviewCommand() *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "review FILE",
		Short: "Show a recorded run's prospects by floor, and the decisions that cost most",
		Args:  oneArgument("run file"),
		RunE: func(command *cobra.Command, args []string) error {
			out := command.OutOrStdout()
			r, err := reviewFile(args[0])
			if err != nil {
				err = fmt.Errorf("cannot review %s: %w", args[0], err)
			}
			switch {
			case asJSON && err != nil:
				err = errors.Join(err, json.NewEncoder(out).Encode(rejection{Reason: err.Error()}))
			case asJSON:
				err = json.NewEncoder(out).Encode(r)
			case err == nil:
				_, err = io.WriteString(out, r.text())
			}
			return failed(err)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the review as JSON")
	return command
}

func reviewFile(path string) (*reviewed, error) {
	core, err := packs.Load()
	if err != nil {
		return nil, err
	}
	file, lib, err := readRun(path, core)
	if err != nil {
		return nil, err
	}
	recording := file.Recording()
	report, err := review.Run(recording, lib)
	if err != nil {
		return nil, err
	}
	run, _, err := engine.NewUnder(recording.Rules, lib, recording.Setup)
	if err != nil {
		return nil, err
	}
	r := &reviewed{OK: true, Setup: recording.Setup, Twists: append([]string{}, recording.Twists...), Report: report, standalone: lib.Game().Standalone}
	if kind := run.Inspect().Collection().Kind; kind != nil {
		r.Lantern = kind.ID
	}
	return r, nil
}

func (r *reviewed) text() string {
	const barWidth = 40
	var b strings.Builder
	fmt.Fprintf(&b, "Seed %q, %s, Dusk %d: %s.\n\nfloor  room        HP  chance to win\n", r.Seed, r.Keeper, r.Dusk, strings.ReplaceAll(string(r.Ending), "_", " "))
	for _, p := range r.Prospects {
		room := ""
		if p.Floor > 0 {
			room = p.Room.String()
		}
		line := fmt.Sprintf("%5d  %-9s %4d  %3d%% %s", p.Floor, room, p.HP, review.Percent(p.Chance), strings.Repeat("#", int(p.Chance*barWidth+0.5)))
		fmt.Fprintln(&b, strings.TrimRight(line, " "))
	}
	if r.standalone {
		fmt.Fprintln(&b, "These chances are not fitted to this game: trust their ups and downs more than their level.")
	}
	for i, m := range r.Mistakes {
		fmt.Fprintf(&b, "\n%d. %s (after command %d)\n   %s\n   %s\n   %s\n", i+1, oneLine(m.Words.Where), m.After, oneLine(m.Words.Played), oneLine(m.Words.Better), m.Words.Cost)
		if len(m.Words.Steps) > review.MostSteps {
			fmt.Fprintf(&b, "   The better move in full: %s.\n", oneLine(strings.Join(m.Words.Steps, "; ")))
		}
	}
	if verdict := r.Verdict(); verdict != "" {
		fmt.Fprintf(&b, "\n%s\n", verdict)
	}
	return b.String()
}

// oneLine keeps a pack's titles from breaking a line or steering the terminal.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(text, unicode.IsControl), " ")
}
