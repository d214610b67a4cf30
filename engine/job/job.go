// Package job is how the workshop asks for a check, a comparison or a hunt, and what it gets back.
//
// It is plain data, and imports none of the code that does the work. That is in the package
// runner, which a browser keeps out of the page's program and runs in a worker.
package job

import (
	"context"
	"sync"
)

// A Kind is one thing that can be asked about a pack.
type Kind uint8

// The kinds.
const (
	Check Kind = iota
	// CompareCard measures one card against its peers.
	CompareCard
	// ComparePack measures the win rate with the pack and without it.
	ComparePack
	Hunt
)

// A Request asks about the last of some packs.
type Request struct {
	Kind  Kind
	Packs Packs
	// Card is the id of the one to compare.
	Card string
	// Longer is how many times the runner's budget is to be multiplied by four, up to [Longest].
	Longer int
}

// Longest is the most that a [Request] can have as Longer.
const Longest = 3

// Progress is how far one part of a job has come. Total is 0 if that is not known.
type Progress struct {
	Doing       string
	Done, Total int64
}

// A Grade is how much something should worry its author.
type Grade uint8

// The grades.
const (
	Good Grade = iota
	Doubtful
	Bad
)

// A Result is a job's outcome, in the words of the command line.
type Result struct {
	Grade   Grade
	Verdict string
	// Ran says what was played.
	Ran      string
	Findings []Finding
	// Partial is set if a longer job could tell more.
	Partial bool
}

// A Finding is one part of a result.
type Finding struct {
	Grade       Grade
	Title, Body string
	// File and Line are where its subject is written, as in a content.Problem. File is empty if it has none.
	File string
	Line int
}

// A Runner does jobs.
type Runner interface {
	// Run calls progress from any goroutine, one at a time. If ctx ends, it stops the work and returns an error.
	Run(ctx context.Context, r Request, progress func(Progress)) (Result, error)
}

// A State is what is known of a job so far. Result and Err are set once it is Over.
type State struct {
	Progress
	Over   bool
	Result Result
	Err    error
}

// A Job is a request that is being carried out in the background.
type Job struct {
	cancel context.CancelFunc

	lock  sync.Mutex
	state State
}

// Start returns at once.
func Start(runner Runner, r Request) *Job {
	ctx, cancel := context.WithCancel(context.Background())
	j := &Job{cancel: cancel}
	go func() {
		defer cancel()
		result, err := runner.Run(ctx, r, func(p Progress) { j.set(State{Progress: p}) })
		j.set(State{Over: true, Result: result, Err: err})
	}()
	return j
}

func (j *Job) set(s State) {
	j.lock.Lock()
	defer j.lock.Unlock()
	j.state = s
}

// State returns the latest.
func (j *Job) State() State {
	j.lock.Lock()
	defer j.lock.Unlock()
	return j.state
}

// Cancel stops the work, and does not wait for that.
func (j *Job) Cancel() { j.cancel() }
