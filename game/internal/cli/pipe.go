//go:build !js

package cli

import (
	"bufio"
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/packs"
)

type pipeOptions struct {
	setup          engine.Setup
	packDirs       []string
	record, resume string
}

func pipeCommand(checkMotif content.MotifCheck) *cobra.Command {
	var o pipeOptions
	command := &cobra.Command{
		Use:   "pipe (--seed WORD | --resume FILE)",
		Short: "Play over JSON Lines on standard input and output",
		Long: "Pipe prints one line of JSON at the start and one for each line that it reads.\n" +
			"Send back any element of an answer's \"actions\". It ends at the end of input.",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error {
			if o.setup.Seed == "" && o.resume == "" {
				return errors.New("pipe needs --seed WORD to start a run, or --resume FILE to continue one")
			}
			files, err := openRecorder(o.resume, o.record)
			if err != nil {
				return failed(err)
			}
			defer files.close()
			session, events, err := o.open(checkMotif)
			if err != nil {
				return err
			}
			p := pipe{session: session, files: files, out: command.OutOrStdout()}
			return failed(p.serve(events, command.InOrStdin()))
		},
	}
	flags := command.Flags()
	flags.StringVar(&o.setup.Seed, "seed", "", "start a run from this `word` or number")
	flags.StringVar(&o.setup.Keeper, "keeper", "", "play the keeper with this `id` (default: the first)")
	flags.StringVar(&o.setup.Lantern, "lantern", "", "carry the lantern with this `id` (default: the first)")
	flags.IntVar(&o.setup.Dusk, "dusk", 0, "play at this `level` of difficulty")
	flags.StringSliceVar(&o.setup.Twists, "twist", nil, "add the twist with this `id`; may be repeated")
	flags.BoolVar(&o.setup.Endless, "endless", false, "go round the acts again in place of winning, until the run is lost")
	flags.StringVar(&o.setup.Challenge, "challenge", "", "play the challenge with this `id`, which fixes the keeper and the lantern")
	flags.StringVar(&o.record, "record", "", "save the run to this `file` before each answer")
	flags.StringVar(&o.resume, "resume", "", "continue the run in this `file`, and keep saving to it")
	addPackFlag(command, &o.packDirs)
	for _, setup := range []string{"seed", "keeper", "lantern", "dusk", "twist", "endless", "challenge"} {
		command.MarkFlagsMutuallyExclusive("resume", setup)
	}
	return command
}

// open starts or resumes the run.
func (o *pipeOptions) open(checkMotif content.MotifCheck) (*record.Session, []engine.Event, error) {
	if o.resume != "" && len(o.packDirs) == 0 { // a file that carries its packs needs no others compiled
		if session, err := resume(o.resume, nil); err == nil {
			return session, nil, nil
		}
	}
	lib, err := packs.LoadChecked(checkMotif, o.packDirs...)
	if err != nil {
		return nil, nil, failed(err)
	}
	if o.resume == "" {
		return record.Start(lib, o.setup) // it refuses only a setup that the flags got wrong
	}
	session, err := resume(o.resume, lib)
	if err != nil {
		return nil, nil, failed(fmt.Errorf("cannot resume %s: %w", o.resume, err))
	}
	return session, nil, nil
}

func resume(path string, current *content.Library) (*record.Session, error) {
	file, lib, err := readRun(path, current)
	if err != nil {
		return nil, err
	}
	return file.Continue(lib)
}

// A pipe is a run played over JSON Lines.
type pipe struct {
	session *record.Session
	files   *recorder
	out     io.Writer
}

func (p *pipe) serve(opening []engine.Event, in io.Reader) error {
	lines := bufio.NewReaderSize(in, longestLine)
	err := p.accept(opening, false)
	for err == nil {
		var line []byte
		line, err = readLine(lines)
		if errors.Is(err, io.EOF) {
			return nil
		} else if err != nil {
			return fmt.Errorf("reading standard input: %w", err)
		}
		if events, refusal := p.apply(line); refusal != nil {
			err = p.answer(answer{Reason: refusal.Error()}, nil)
		} else {
			err = p.accept(events, true)
		}
	}
	return err
}

func (p *pipe) apply(line []byte) ([]engine.Event, error) {
	command, err := parseCommand(line)
	if err != nil {
		return nil, err
	}
	return p.session.Apply(command)
}

// accept saves first, so that no command is answered and then lost.
func (p *pipe) accept(events []engine.Event, commanded bool) error {
	if err := p.files.save(p.session, commanded); err != nil {
		return err
	}
	return p.answer(answer{OK: true}, events)
}

func (p *pipe) answer(a answer, events []engine.Event) error {
	line, err := a.line(p.session.Run(), events)
	if err == nil {
		_, err = p.out.Write(line)
	}
	return err
}
