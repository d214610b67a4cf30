//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/hunt"
	"github.com/glasswick/glasswick/engine/hunt/huntreport"
	"github.com/glasswick/glasswick/engine/sim"
	"github.com/glasswick/glasswick/game/internal/packs"
)

type huntOptions struct {
	plan     hunt.Plan
	packDirs []string
	all      bool
	workers  int
	output   simOutput
}

func huntCommand(checkMotif content.MotifCheck) *cobra.Command {
	var o huntOptions
	command := &cobra.Command{
		Use:   "hunt",
		Short: "Search for a few cards that break the game together",
		Long: "Hunt tries sets of up to four cards that one keeper can own. It reports bursts far beyond their rarities,\n" +
			"endless loops, and gains that grow by stalling, each with a scenario. The output can be saved as a pack's file.\n" +
			"With --pack it tries the sets that have an added card, or all of a standalone game's. Ctrl-C gives the results so far.",
		Example: "  glasswick sim hunt --pack my-pack\n  glasswick sim hunt --keeper glazier --html hunt.html",
		Args:    packsByFlag,
		RunE:    func(command *cobra.Command, _ []string) error { return o.run(command, checkMotif) },
	}
	flags := command.Flags()
	flags.StringVar(&o.plan.Keeper, "keeper", "", "try only the cards of the keeper with this `id` (default: every keeper's)")
	flags.BoolVar(&o.all, "all", false, "with --pack, also try the sets that have no added card")
	flags.TextVar(&o.plan.Shard, "shard", sim.Shard{}, "try only part `I/N` of the sets, for sim merge to join")
	flags.IntVar(&o.workers, "workers", 0, "try this `number` of sets at once (default: one for each core)")
	addPackFlag(command, &o.packDirs)
	o.output.addFlags(command)
	return command
}

// packsByFlag refuses arguments, which are as a rule folders that were meant for --pack.
func packsByFlag(command *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	meant := command.CommandPath()
	for _, dir := range args {
		if strings.ContainsFunc(dir, unicode.IsSpace) {
			dir = `"` + dir + `"`
		}
		meant += " --pack " + dir
	}
	return fmt.Errorf("hunt takes no arguments. To hunt in a pack, type: %s", meant)
}

func (o *huntOptions) run(command *cobra.Command, checkMotif content.MotifCheck) error {
	if err := checkWorkers(command, o.workers); err != nil {
		return err
	}
	lib, err := packs.LoadChecked(checkMotif, o.packDirs...)
	if err != nil {
		return failed(err)
	}
	o.plan.OnlyAdded = len(o.packDirs) > 0 && !o.all
	h, err := hunt.New(lib, o.plan)
	if err != nil {
		return err
	}
	if err := o.output.check(); err != nil {
		return failed(err)
	}

	ctx, finishUp := context.WithCancel(context.Background())
	defer finishUp()
	defer onInterrupts(finishUp)()

	stderr, began := command.ErrOrStderr(), time.Now()
	var bar *progressbar.ProgressBar
	report := h.Search(ctx, o.workers, func(p hunt.Progress) {
		if bar == nil {
			bar = newProgressBar(stderr, p.Total)
		} else if p.Total != bar.GetMax64() {
			bar.ChangeMax64(p.Total)
		}
		_ = bar.Set64(p.Done) // a bar that cannot be drawn stops nothing
	})
	if bar != nil {
		fmt.Fprintln(stderr)
	}
	fmt.Fprintf(stderr, "Hunted for %v.\n", time.Since(began).Round(time.Millisecond))
	return failed(o.output.writeHunt(command.OutOrStdout(), report))
}

// writeHunt is [simOutput.write] for a hunt.
func (o *simOutput) writeHunt(stdout io.Writer, report *hunt.Report) error {
	err := writeForms(o, stdout, report, huntreport.Text, (*hunt.Report).JSON, huntreport.HTML)
	if report.Partial {
		err = errors.Join(err, errors.New("the results are partial: the hunt was interrupted"))
	}
	return err
}
