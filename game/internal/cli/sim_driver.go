//go:build !js

package cli

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"

	"github.com/glasswick/glasswick/engine/sim"
	"github.com/glasswick/glasswick/game/internal/platform/child"
)

// A programDriver starts and ends the processes that play one worker's runs.
type programDriver struct {
	*botProgram
	abort  context.Context
	stderr io.Writer

	// process is nil between runs, unless it is to be reused.
	process *child.Process
	lines   *bufio.Reader
}

func (d *programDriver) Play(m *sim.Match) error {
	if d.process != nil {
		// A program may exit after any run, which shows only when it does not answer in the next.
		talk := conversation{match: m, reused: true}
		if err := d.hold(&talk); talk.said != nil || !errors.Is(err, errGone) {
			return err
		}
	}
	var err error
	if d.process, err = child.Start(d.command, d.stderr); err != nil {
		return fmt.Errorf("it could not be started: %w", err)
	}
	d.lines = bufio.NewReaderSize(d.process.Output, longestLine)
	return d.hold(&conversation{match: m})
}

// hold has the process play a run, and leaves it alive only if it is to play another.
func (d *programDriver) hold(talk *conversation) error {
	ctx := talk.match.Context()
	talk.process, talk.lines = d.process, d.lines
	spare := d.killWhenDone(ctx)
	err := talk.play()
	spare()
	switch {
	case err != nil:
		d.kill()
		return err
	case d.reuse && ctx.Err() == nil:
		return nil
	}
	return d.Close()
}

// Close ends the program's input, and gives it time to save what it has learnt. Its runs
// are whole by now, so neither what it prints nor its exit status matters.
func (d *programDriver) Close() error {
	if d.process == nil {
		return nil
	}
	defer d.kill()
	ctx, cancel := context.WithTimeout(context.Background(), d.timeout)
	defer cancel()
	defer d.killWhenDone(ctx)()
	_ = d.process.Input.Close() // it may be gone already
	if _, err := d.lines.Discard(longestLine); err == nil {
		return nil // it prints without reading, and would never see the end
	}
	d.process.Wait()
	if ctx.Err() != nil {
		return fmt.Errorf("it was still running %v after its input ended; it should exit then, or needs a longer --bot-timeout", d.timeout)
	}
	return nil
}

// killWhenDone kills the process if ctx ends before spare is called, or on an abort. That ends any read or write.
func (d *programDriver) killWhenDone(ctx context.Context) (spare func()) {
	onLimit, onAbort := context.AfterFunc(ctx, d.process.Kill), context.AfterFunc(d.abort, d.process.Kill)
	return func() {
		onLimit()
		onAbort()
	}
}

func (d *programDriver) kill() {
	d.process.Kill()
	d.process = nil
}
