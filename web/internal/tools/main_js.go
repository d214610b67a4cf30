// Command tools is the program of the Web Worker in which the workshop checks, compares and hunts.
// It does the one request that web/tools.js has left for it, and posts each [job.Message] as JSON.
package main

import (
	"context"
	"encoding/json"
	"runtime/debug"
	"syscall/js"
	"time"

	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/engine/job/runner"
)

func main() {
	debug.SetGCPercent(200) // it has no other thread to collect on, but a tablet has little memory
	var (
		request job.Request
		result  job.Result
		last    job.Progress
		posted  time.Time
	)
	err := json.Unmarshal([]byte(js.Global().Get("request").String()), &request)
	if err == nil {
		// The page cancels by ending the worker.
		result, err = runner.Small().Run(context.Background(), request, func(p job.Progress) {
			if p.Doing != last.Doing || time.Since(posted) > time.Second/10 {
				last, posted = p, time.Now()
				post(job.Message{Progress: &p})
			}
		})
	}
	if err != nil {
		post(job.Message{Error: err.Error()})
	} else {
		post(job.Message{Result: &result})
	}
}

func post(m job.Message) {
	data, err := json.Marshal(m)
	if err != nil {
		panic(err) // a message is plain data
	}
	js.Global().Call("postMessage", string(data))
}
