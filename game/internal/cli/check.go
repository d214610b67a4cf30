//go:build !js

package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/scenario"
	"github.com/glasswick/glasswick/game/internal/cli/proofs"
	"github.com/glasswick/glasswick/game/internal/packs"
)

type checkReport struct {
	OK bool `json:"ok"`
	scenario.Report
	Text []proofs.Entry `json:"text,omitzero"`
}

// checkOptions say what check does with a pack that loads.
type checkOptions struct {
	// showText, unless it is nil, is given the pack's text before anything is played.
	showText func([]proofs.Entry)
	// titled, unless it is empty, has the words of the only scenarios to run.
	titled string
	scenario.Options
}

func checkCommand(checkMotif func(svg []byte) error) *cobra.Command {
	var (
		o                checkOptions
		asJSON, withText bool
		allPairs         bool
		needed           []string
	)
	command := &cobra.Command{
		Use:   "check [DIR]",
		Short: "Find the mistakes in a pack and run its scenarios",
		Long: "Check loads a pack, from a folder or a zip file, and reports every mistake in it. It then runs the pack's\n" +
			"scenarios and plays its dangerous pairs of cards. With no DIR, it checks the built-in pack.",
		Args: cobra.MaximumNArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if command.Flags().Changed("scenario") && strings.TrimSpace(o.titled) == "" {
				return errors.New("--scenario needs some words of a title")
			}
			var text []proofs.Entry
			if withText && asJSON {
				o.showText = func(entries []proofs.Entry) { text = entries }
			} else if withText {
				o.showText = func(entries []proofs.Entry) { proofs.Write(command.OutOrStdout(), entries) }
			}
			if allPairs {
				o.Budget = scenario.AllPairs
			}
			line := newProgressLine(command.ErrOrStderr(), time.Now)
			o.Progress = line.show
			report := o.check(slices.Concat(needed, args), checkMotif)
			line.clear()
			if asJSON {
				report.Text = text
				encoder := json.NewEncoder(command.OutOrStdout())
				encoder.SetEscapeHTML(false)
				if err := encoder.Encode(report); err != nil {
					return failed(err)
				}
			} else {
				report.write(command.OutOrStdout())
			}
			if !report.OK {
				return failed(errors.New(report.Verdict()))
			}
			return nil
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print the result as JSON")
	command.Flags().BoolVar(&withText, "text", false, "also print the pack's rule text, as the player sees it")
	command.Flags().StringVar(&o.titled, "scenario", "", "run only the scenarios whose titles have all these `words`, and no pairs")
	command.Flags().BoolVar(&allPairs, "all-pairs", false, "play every dangerous pair, and not a sample, however many there are")
	addNeededPackFlag(command, &needed)
	return command
}

// check checks the last of the packs, or the built-in one if there are none.
func (o checkOptions) check(paths []string, checkMotif content.MotifCheck) *checkReport {
	var (
		lib       *content.Library
		badMotifs content.Problems
		report    checkReport
	)
	all, err := packs.ReadAll(paths...)
	if err == nil {
		badMotifs = checkMotif.Problems(all[min(1, len(paths)):]...) // the built-in pack's only when it is alone
		lib, err = content.Load(all...)
	}
	if err == nil {
		if loaded, dir := lib.Packs(), all[len(all)-1].Name; loaded[len(loaded)-1].Name != dir {
			err = fmt.Errorf("--pack is for packs that %s builds on, but %s goes on top of it", dir, loaded[len(loaded)-1].Name)
		}
	}
	if problems, ok := errors.AsType[content.Problems](err); ok {
		report.Errors = problems
	} else if err != nil {
		report.Errors = content.Problems{{File: strings.Join(paths, ", "), Message: err.Error()}}
	} else {
		if o.showText != nil {
			say.Rename(lib.Theme().Nouns)
			o.showText(proofs.Of(lib))
			say.Rename(nil) // scenarios quote the log in the usual words
		}
		report.Report = o.play(lib)
	}
	// JSON gets empty lists, not null.
	report.Errors = append(content.Problems{}, append(report.Errors, badMotifs...)...)
	report.Warnings = append(content.Problems{}, report.Warnings...)
	report.OK = len(report.Errors) == 0
	return &report
}

func (o checkOptions) play(lib *content.Library) scenario.Report {
	if o.titled == "" {
		return o.Check(context.Background(), lib)
	}
	report := scenario.CheckMatching(lib, o.titled)
	if packs := lib.Packs(); report.Counts.Scenarios == 0 {
		report.Errors = append(report.Errors, content.Problem{File: packs[len(packs)-1].Name, Message: fmt.Sprintf("no scenario's title has the words %q", o.titled)})
	}
	return report
}

func (r *checkReport) write(w io.Writer) {
	for _, p := range r.FoldedWarnings() {
		fmt.Fprintf(w, "%s:%d: warning: %s\n", p.File, p.Line, p.Message)
	}
	for _, p := range r.Errors {
		if p.Line > 0 {
			fmt.Fprintf(w, "%s:%d: ", p.File, p.Line)
		}
		fmt.Fprintln(w, p.Message)
	}
	if r.Sample != nil {
		fmt.Fprintf(w, "%s; --all-pairs plays them all\n", r.Sample)
	}
	if r.OK {
		fmt.Fprintln(w, r.Verdict())
	}
}
