//go:build !js

package cli

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/sim"
	"github.com/glasswick/glasswick/game/internal/platform/child"
)

var errGone = errors.New("it ended before the run did")

// A conversation is one run of the pipe's protocol, with a program that sim has started.
//
// A pipe refuses a line that is blank or is no command, and answers it. A program that printed such a line by
// accident would be an answer behind from then on, and its report would be worthless. So here the first is
// passed over and the second is a fault.
type conversation struct {
	match   *sim.Match
	process *child.Process
	lines   *bufio.Reader
	// reused is set if the process has played a run before.
	reused bool

	// said is the program's last line that was not blank, and refusal is why that was refused, if it was.
	said    []byte
	refusal error
}

func (c *conversation) play() error {
	a, events := answer{OK: true, BotSeed: new(uint32(c.match.BotSeed()))}, c.match.Opening()
	for {
		line, err := a.line(c.match, events)
		if err != nil {
			return err
		}
		// A program that is gone may have left lines to read, which tell more than this error.
		_, err = c.process.Input.Write(line)
		if c.match.Phase().Over() {
			return nil
		}
		if limit := context.Cause(c.match.Context()); limit != nil {
			return c.pastLimit(limit, err != nil, nil)
		}
		first := c.said == nil
		command, err := c.listen()
		if err != nil {
			return err
		}
		events, c.refusal = c.match.Apply(command)
		a = answer{OK: c.refusal == nil}
		if c.refusal != nil {
			a.Reason = c.refusal.Error()
			if first && c.reused {
				return fmt.Errorf("with --bot-reuse it must not reply to the last answer of a run, as it seems to have done%s", c.lastWords())
			}
		}
	}
}

// listen returns the program's next command.
func (c *conversation) listen() (engine.Command, error) {
	for {
		line, err := c.lines.ReadSlice('\n')
		limit := context.Cause(c.match.Context())
		switch {
		case limit != nil && err == nil:
			return engine.Command{}, c.pastLimit(limit, false, nil)
		case limit != nil:
			return engine.Command{}, c.pastLimit(limit, false, lineText(line))
		case len(lineText(line)) > 0 || errors.Is(err, bufio.ErrBufferFull):
			c.said = bytes.Clone(line)
			command, err := parseCommand(line)
			if err != nil {
				advice := "\nStandard output is for commands alone, one to a line; print anything else to standard error"
				if text := lineText(line); bytes.HasPrefix(text, []byte("{")) && json.Valid(text) { // it was meant as one
					advice = ""
				}
				err = fmt.Errorf("it said %s, which is not a command: %w%s", quoted(line), err, advice)
			}
			return command, err
		case err != nil:
			return engine.Command{}, c.gone()
		}
	}
}

// gone explains the end of the program's output.
func (c *conversation) gone() error {
	_ = c.process.Input.Close() // so that one which only closed its output exits too
	status := c.process.Wait()
	if c.match.Context().Err() != nil {
		status = "it closed its standard output"
	}
	return fmt.Errorf("%w (%s)%s", errGone, status, c.lastWords())
}

// pastLimit names the likeliest cause of a limit being passed. Unfinished is the line that the program was writing.
func (c *conversation) pastLimit(limit error, inputFull bool, unfinished []byte) error {
	advice := "Check that it reads one line at a time and flushes its output after each command, or raise --bot-timeout"
	switch {
	case !errors.Is(limit, sim.ErrTimeout):
		return fmt.Errorf("%w%s", limit, c.lastWords())
	case len(unfinished) > 0:
		return fmt.Errorf("%w; it wrote %s with no newline after it", limit, quoted(unfinished))
	case inputFull:
		advice = "It had stopped reading its standard input"
	}
	return fmt.Errorf("%w%s\n%s", limit, c.lastWords(), advice)
}

func (c *conversation) lastWords() string {
	switch {
	case c.said == nil:
		return "; it had sent no command"
	case c.refusal != nil:
		return fmt.Sprintf("; it last said %s, which was refused: %v", quoted(c.said), c.refusal)
	}
	return "; it last said " + quoted(c.said)
}

// quoted shows the start of a line, with nothing in it that could act on a terminal.
func quoted(line []byte) string {
	const mostShown = 120
	if text := lineText(line); len(text) <= mostShown {
		return fmt.Sprintf("%#q", text)
	}
	return fmt.Sprintf("%#.*q…", mostShown, lineText(line))
}
