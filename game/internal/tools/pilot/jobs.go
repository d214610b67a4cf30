package pilot

import (
	"context"
	"fmt"
	"time"

	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/engine/job/runner"
)

func (s *Store) jobs() job.Runner {
	if s.Jobs == nil {
		return runner.Runner{Pairs: 1, Runs: 40, Sets: 60}
	}
	return s.Jobs
}

// Stuck is a [job.Runner] that comes part of the way, and stays there. It sends on itself when it is stopped.
type Stuck chan struct{}

// Run implements [job.Runner].
func (s Stuck) Run(ctx context.Context, _ job.Request, progress func(job.Progress)) (job.Result, error) {
	progress(job.Progress{Doing: "trying sets of cards", Done: 2460, Total: 6000})
	<-ctx.Done()
	s <- struct{}{}
	return job.Result{}, ctx.Err()
}

// Await lets time pass until work in the background has led to something.
func (p *Pilot) Await(what string, done func() bool) error {
	for deadline := time.Now().Add(2 * time.Minute); !done(); time.Sleep(time.Millisecond) {
		if p.Tick(); time.Now().After(deadline) {
			return fmt.Errorf("%s never came", what)
		}
	}
	return nil
}

// AwaitVerdict waits for the job on show to end.
func (p *Pilot) AwaitVerdict() error {
	return p.Await("the verdict", func() bool {
		_, shown := p.Find("verdict")
		return shown
	})
}

// AwaitProgress waits for the job on show to say how far it has come.
func (p *Pilot) AwaitProgress() error {
	return p.Await("progress", func() bool {
		c, shown := p.Find("progress")
		return shown && c.Label != "Starting: 0%"
	})
}
