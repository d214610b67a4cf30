//go:build !js

package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/hunt"
	"github.com/glasswick/glasswick/engine/sim"
	"github.com/glasswick/glasswick/engine/sim/simreport"
	"github.com/glasswick/glasswick/game/internal/packs"
)

type simOptions struct {
	plan     sim.Plan
	packDirs []string
	workers  int
	program  botProgram
	output   simOutput
}

func simCommand(checkMotif content.MotifCheck) *cobra.Command {
	var o simOptions
	command := &cobra.Command{
		Use:   "sim",
		Short: "Have a bot play many runs, and report on them",
		Long: "Sim has a bot play many runs on every core. It reports the win rate, where runs die,\n" +
			"endless loops, and how each encounter and card fared. Ctrl-C gives the results so far.",
		Example: "  glasswick sim --runs 5000 --html report.html\n  glasswick sim --pack my-pack --compare my_card\n  glasswick sim --bot-command \"node bot.js\"",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return o.run(command, checkMotif) },
	}
	o.addFlags(command)
	flags := command.Flags()
	flags.BoolVar(&o.plan.AllKeepers, "all-keepers", false, "have the keepers take the runs in turn")
	flags.StringVar(&o.plan.Compare, "compare", "", "measure what each face of the card with this `id` does to the win rate")
	command.AddCommand(collectingRarely(screenCommand(checkMotif)), collectingRarely(huntCommand(checkMotif)), mergeCommand())
	return command
}

func screenCommand(checkMotif content.MotifCheck) *cobra.Command {
	o := simOptions{plan: sim.Plan{Screen: true}}
	command := &cobra.Command{
		Use:   "screen [CARD...]",
		Short: "Measure every collectible card, or the named ones, against its rarity",
		Long: "Screen plays each seed as it is, and again beginning with each card that its keeper can find.\n" +
			"The keepers take the seeds in turn, so with four of them --runs 4000 gives each card 1,000 runs.",
		Example: "  glasswick sim screen --runs 4000\n  glasswick sim screen --bot search --runs 300 my_card my_other_card",
		RunE: func(command *cobra.Command, ids []string) error {
			o.plan.Cards = ids
			return o.run(command, checkMotif)
		},
	}
	o.addFlags(command)
	return command
}

func (o *simOptions) addFlags(command *cobra.Command) {
	flags := command.Flags()
	flags.TextVar(&o.plan.Bot, "bot", bot.Greedy, "play with this `bot`: random, greedy or search")
	flags.Int64Var(&o.plan.Runs, "runs", 1000, "play this `number` of runs, in all shards together")
	flags.StringVar(&o.plan.Seed, "seed", "sim", "give run N the seed `word`-N")
	flags.StringVar(&o.plan.Keeper, "keeper", "", "play the keeper with this `id` (default: whose cards are measured, or the first)")
	flags.StringVar(&o.plan.Lantern, "lantern", "", "carry the lantern with this `id` (default: the first)")
	flags.IntVar(&o.plan.Dusk, "dusk", 0, "play at this `level` of difficulty")
	flags.StringVar(&o.plan.Challenge, "challenge", "", "play the challenge with this `id`, which fixes the keeper and the lantern")
	flags.TextVar(&o.plan.Panes, "panes", sim.NormalPanes, "use the lantern by this `policy`: normal, still (never light, keep or break), eager (always light), removed (set cards only leave) or starters")
	flags.TextVar(&o.plan.Shard, "shard", sim.Shard{}, "play only part `I/N` of the runs, for sim merge to join")
	flags.IntVar(&o.workers, "workers", 0, "play this `number` of runs at once (default: one for each core)")
	o.program.addFlags(command)
	addPackFlag(command, &o.packDirs)
	o.output.addFlags(command)
}

func checkWorkers(command *cobra.Command, workers int) error {
	if workers < 1 && command.Flags().Changed("workers") {
		return fmt.Errorf("the number of workers must be at least 1, not %d", workers)
	}
	return nil
}

func (o *simOptions) run(command *cobra.Command, checkMotif content.MotifCheck) error {
	if err := checkWorkers(command, o.workers); err != nil {
		return err
	}
	if err := o.program.check(command); err != nil {
		return err
	}
	stderr := shareable(command.ErrOrStderr())
	abort, abortNow := context.WithCancel(context.Background())
	defer abortNow()
	o.plan.Own = o.program.ownBot(abort, stderr)
	lib, err := packs.LoadChecked(checkMotif, o.packDirs...)
	if err != nil {
		return failed(err)
	}
	simulation, err := sim.New(lib, o.plan)
	if err != nil {
		return err
	}
	if err := o.output.check(); err != nil {
		return failed(err)
	}

	ctx, finishUp := context.WithCancel(context.Background())
	defer finishUp()
	if o.plan.Own == nil {
		defer onInterrupts(finishUp)()
	} else {
		defer onInterrupts(func() {
			finishUp()
			fmt.Fprintln(stderr, "\nFinishing the runs under way. Press Ctrl-C again to drop them.")
		}, abortNow)()
	}

	began := time.Now()
	bar := newProgressBar(stderr, o.plan.Share())
	report, err := simulation.Play(ctx, o.workers, func() { _ = bar.Add(1) }) // a bar that cannot be drawn stops nothing
	fmt.Fprintln(stderr)
	if report == nil {
		return failed(err)
	}
	if abort.Err() != nil {
		err = nil // the programs died because they were killed
	}
	fmt.Fprintf(stderr, "Played %d of %d in %v.\n", report.Runs, o.plan.Share(), time.Since(began).Round(time.Millisecond))
	return failed(errors.Join(err, o.output.write(command.OutOrStdout(), report)))
}

func newProgressBar(out io.Writer, runs int64) *progressbar.ProgressBar {
	redraw := 5 * time.Second // into a job's log
	if file, ok := out.(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		redraw = 100 * time.Millisecond
	}
	return progressbar.NewOptions64(max(1, runs),
		progressbar.OptionSetWriter(out), progressbar.OptionThrottle(redraw), progressbar.OptionSetRenderBlankState(true),
		progressbar.OptionSetWidth(24), progressbar.OptionShowCount())
}

func mergeCommand() *cobra.Command {
	var output simOutput
	command := &cobra.Command{
		Use:   "merge FILE...",
		Short: "Join the shards of a simulation or a hunt",
		Long:  "Merge joins the output of sim --shard I/N --json, or of sim hunt, for every I, into the report of the whole.",
		RunE: func(command *cobra.Command, paths []string) error {
			if len(paths) == 0 {
				return errors.New("merge needs the files that sim --shard I/N --json wrote")
			}
			files, err := readShards(paths)
			switch {
			case err != nil:
			case hunt.IsReport(files[0].Data):
				var report *hunt.Report
				if report, err = hunt.Merge(files...); err == nil {
					return failed(output.writeHunt(command.OutOrStdout(), report))
				}
			default:
				var report *sim.Report
				if report, err = sim.Merge(files...); err == nil {
					return failed(output.write(command.OutOrStdout(), report))
				}
			}
			return failed(fmt.Errorf("cannot merge: %w", err))
		},
	}
	output.addFlags(command)
	return command
}

func readShards(paths []string) ([]sim.File, error) {
	var files []sim.File
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err == nil { // PowerShell's > writes UTF-16
			data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
		}
		if err != nil {
			return nil, err
		}
		files = append(files, sim.File{Name: path, Data: data})
	}
	return files, nil
}

// simOutput is where a report goes.
type simOutput struct {
	asJSON bool
	page   string
}

func (o *simOutput) addFlags(command *cobra.Command) {
	command.Flags().BoolVar(&o.asJSON, "json", false, "print the report as JSON")
	command.Flags().StringVar(&o.page, "html", "", "also write the report to this `file`, as one page")
}

// check finds a mistyped --html before the runs are played, and not after.
func (o *simOutput) check() error {
	if o.page == "" {
		return nil
	}
	if info, err := os.Stat(filepath.Dir(o.page)); err != nil || !info.IsDir() {
		return fmt.Errorf("cannot write the page to %s: there is no folder at %q", o.page, filepath.Dir(o.page))
	}
	if info, err := os.Stat(o.page); err == nil && info.IsDir() {
		return fmt.Errorf("cannot write the page to %s: it is a folder", o.page)
	}
	return nil
}

// write writes a partial report too, and is then an error, so that no job runner takes it for whole.
func (o *simOutput) write(stdout io.Writer, report *sim.Report) error {
	err := writeForms(o, stdout, report, simreport.Text, (*sim.Report).JSON, simreport.HTML)
	if report.Partial {
		err = errors.Join(err, fmt.Errorf("the results are partial: play was interrupted after %d of %d runs", report.Runs, report.Plan.Share()))
	}
	return err
}

// writeForms gives each form of a report that is wanted, even if the other fails.
func writeForms[R any](o *simOutput, stdout io.Writer, report R, asText, asJSON func(R) []byte, asPage func(R) ([]byte, error)) error {
	printed := asText
	if o.asJSON {
		printed = asJSON
	}
	_, err := stdout.Write(printed(report))
	if o.page != "" {
		page, pageErr := asPage(report)
		if pageErr == nil {
			pageErr = os.WriteFile(o.page, page, 0o666)
		}
		if pageErr != nil {
			err = errors.Join(err, fmt.Errorf("cannot write the page: %w", pageErr))
		}
	}
	return err
}
