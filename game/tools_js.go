package game

import (
	"context"
	"encoding/json"
	"errors"
	"syscall/js"

	"github.com/glasswick/glasswick/engine/job"
)

// A workerRunner is a [job.Runner], through web/tools.js. The page has one thread, and its program lacks the tools.
type workerRunner struct{ script js.Value }

// newRunner returns nil on a page that lacks the script.
func newRunner() job.Runner {
	if script := js.Global().Get("glasswickTools"); script.Truthy() {
		return workerRunner{script}
	}
	return nil
}

func (w workerRunner) Run(ctx context.Context, r job.Request, progress func(job.Progress)) (job.Result, error) {
	request, err := json.Marshal(r)
	if err != nil {
		return job.Result{}, err
	}
	last := make(chan job.Message, 1)
	tell := js.FuncOf(func(_ js.Value, args []js.Value) any {
		var m job.Message
		if err := json.Unmarshal([]byte(args[0].String()), &m); err != nil {
			m = job.Message{Error: err.Error()}
		}
		if m.Progress != nil {
			progress(*m.Progress)
		} else if len(last) == 0 {
			last <- m
		}
		return nil
	})
	defer tell.Release()
	end := w.script.Invoke(string(request), tell)
	defer end.Invoke()
	select {
	case <-ctx.Done():
		return job.Result{}, ctx.Err()
	case m := <-last:
		if m.Result == nil {
			return job.Result{}, errors.New(m.Error)
		}
		return *m.Result, nil
	}
}
