//go:build !js

// Package cli is the command line. It needs no display: the one command that
// opens a window does so through the function given to [Run].
package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/spf13/cobra"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/game/internal/packs"
	"github.com/glasswick/glasswick/game/internal/packs/languages"
	"github.com/glasswick/glasswick/game/internal/platform/version"
)

// The exit statuses.
const (
	statusGood   = 0
	statusFailed = 1
	statusUsage  = 2
)

// ErrNoWindow is wrapped by the function given to [Run], if it cannot open one.
var ErrNoWindow = errors.New("cannot open a window")

// Launch is what the command line asks of the game.
type Launch struct {
	Library *content.Library
	// Seed fixes the seed of new runs, unless it is empty.
	Seed string
	// Challenge, unless it is empty, is the id of one to show in place of the title.
	Challenge string
	// DataDir is where saves go; empty means the platform's usual place.
	DataDir string
	// Debug receives the shuffle log, unless it is nil.
	Debug io.Writer
	// Language, unless it is nil, is a translation to play in.
	Language *say.Language
	// Workshop, unless it is empty, is the folder of a pack to edit in place of playing.
	Workshop string
	// Watch, unless it is nil, is a run to show in place of the title.
	Watch *record.Timeline
}

// Run carries out a command line and returns its exit status. Play opens the
// window, and checkMotif says why a motif cannot be drawn.
func Run(args []string, stdin io.Reader, stdout, stderr io.Writer, play func(Launch) error, checkMotif func(svg []byte) error) int {
	root := playCommand(play, checkMotif)
	root.AddCommand(pipeCommand(checkMotif), replayCommand(play), collectingRarely(reviewCommand()))
	root.AddCommand(collectingRarely(simCommand(checkMotif)), offersCommand())
	root.AddCommand(newCommand(), collectingRarely(checkCommand(checkMotif)), schemaCommand())
	root.AddCommand(exportCommand(checkMotif))
	headless := commandNames(root)
	root.AddCommand(workshopCommand(play, checkMotif))
	nameAfterEdition(root)
	root.SetArgs(append([]string{}, args...)) // given nil, cobra would read os.Args
	root.SetIn(stdin)
	root.SetOut(stdout)
	root.SetErr(stderr)

	command, err := root.ExecuteC()
	if err == nil {
		return statusGood
	}
	fmt.Fprintf(stderr, "%s: %v\n", ProgramName(), err)
	if errors.Is(err, ErrNoWindow) {
		fmt.Fprintf(stderr, "These commands need no display: %s.\nRun '%s --help' to see what they do.\n", headless, ProgramName())
	}
	if _, failed := errors.AsType[failure](err); failed {
		return statusFailed
	}
	fmt.Fprintf(stderr, "Run '%s --help' for usage.\n", command.CommandPath())
	return statusUsage
}

func commandNames(parent *cobra.Command) string {
	var names []string
	for _, command := range parent.Commands() {
		names = append(names, command.Name())
	}
	return strings.Join(names, ", ")
}

// A failure is an error in a command's input. Every other error is wrong usage,
// as all of cobra's own are.
type failure struct{ error }

func (f failure) Unwrap() error { return f.error }

func failed(err error) error {
	if err == nil {
		return nil
	}
	return failure{err}
}

func playCommand(play func(Launch) error, checkMotif content.MotifCheck) *cobra.Command {
	cobra.MousetrapHelpText = "" // a double click in Explorer should play
	var (
		launch   Launch
		packDirs []string
		debug    bool
		language string
	)
	command := &cobra.Command{
		Use:               "glasswick",
		Long:              "Glasswick is a roguelike deckbuilder in stained glass. With no command, it plays.",
		Version:           version.String(),
		SilenceErrors:     true,
		SilenceUsage:      true,
		CompletionOptions: cobra.CompletionOptions{HiddenDefaultCmd: true},
		RunE: func(command *cobra.Command, _ []string) (err error) {
			if launch.Library, err = packs.LoadChecked(checkMotif, packDirs...); err != nil {
				return failed(err)
			}
			if _, err := content.Find[*content.Challenge](launch.Library, launch.Challenge); launch.Challenge != "" && err != nil {
				return err
			}
			if language != "" {
				if launch.Language, err = languages.Read(language); err != nil {
					return failed(err)
				}
			}
			if debug {
				launch.Debug = command.ErrOrStderr()
			}
			return failed(play(launch))
		},
	}
	flags := command.Flags()
	flags.StringVar(&launch.Seed, "seed", "", "start every new run from this `word` or number")
	flags.StringVar(&launch.Challenge, "challenge", "", "open at the challenge with this `id`")
	flags.StringVar(&launch.DataDir, "data-dir", "", "keep saves in this `folder` (default: glasswick in the user's config folder)")
	flags.StringVar(&language, "language", "", "play in the translation in this `file`")
	flags.BoolVar(&debug, "debug", false, "log the next cards after each shuffle to standard error")
	flags.Bool("version", false, "print the version") // cobra's own would also take -v
	addPackFlag(command, &packDirs)
	return command
}

// oneArgument names what a command takes, which cobra.ExactArgs does not.
func oneArgument(what string) cobra.PositionalArgs {
	return func(command *cobra.Command, args []string) error {
		if len(args) != 1 {
			return fmt.Errorf("%s takes one %s, not %d", command.Name(), what, len(args))
		}
		return nil
	}
}

func addNeededPackFlag(command *cobra.Command, dirs *[]string) {
	command.Flags().StringArrayVar(dirs, "pack", nil, "first load this `folder` or zip file, which DIR builds on; may be repeated")
}

func addPackFlag(command *cobra.Command, dirs *[]string) {
	command.Flags().StringArrayVar(dirs, "pack", nil, "load the pack in this `folder` or zip file after the built-in one; may be repeated")
}
