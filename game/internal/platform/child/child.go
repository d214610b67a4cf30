//go:build unix || windows

// Package child runs a command line that the user gave, and sees that none of the processes which it starts is left behind.
//
// They are in a group of their own, so Ctrl-C does not reach them. The group is killed when its first process
// exits, on [Process.Kill], and when this process ends in any way.
package child

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"time"
)

// A Process is a running command line.
type Process struct {
	// Input and Output are its standard streams.
	Input  io.WriteCloser
	Output io.ReadCloser

	killGroup func()
	exited    chan struct{}
	status    string
}

// Start has the system's shell run a command line. One that is just the path of a program needs no quotes.
func Start(line string, stderr io.Writer) (*Process, error) {
	cmd := shellCommand(line)
	if _, err := exec.LookPath(line); err == nil && filepath.Base(line) != line {
		cmd = programCommand(line)
	}
	// These are not cmd's own pipes, which it would close at the exit with lines still unread.
	stdin, input, err := os.Pipe()
	if err != nil {
		return nil, err
	}
	defer closeAll(stdin)
	output, stdout, err := os.Pipe()
	if err != nil {
		closeAll(input)
		return nil, err
	}
	defer closeAll(stdout)
	cmd.Stdin, cmd.Stdout, cmd.Stderr = stdin, stdout, stderr
	cmd.WaitDelay = time.Second // for the copying of stderr, if something else still holds it
	killGroup, err := startInGroup(cmd)
	if err != nil {
		closeAll(input, output)
		return nil, err
	}
	p := &Process{Input: input, Output: output, killGroup: sync.OnceFunc(killGroup), exited: make(chan struct{})}
	go func() {
		_ = cmd.Wait() // the state says the same
		p.status = cmd.ProcessState.String()
		p.killGroup()
		close(p.exited)
	}()
	return p, nil
}

// Wait returns how the process ended, such as "exit status 1", once it has.
func (p *Process) Wait() (status string) {
	<-p.exited
	return p.status
}

// Kill ends the process and all that it started, and closes its streams. It must be called in the end, and may be called again, from any goroutine.
func (p *Process) Kill() {
	p.killGroup()
	closeAll(p.Input, p.Output)
	p.Wait()
}

// closeAll is for pipes, which have nothing to flush.
func closeAll(pipes ...io.Closer) {
	for _, pipe := range pipes {
		_ = pipe.Close()
	}
}
