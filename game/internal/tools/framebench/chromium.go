//go:build linux

package main

import (
	"cmp"
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"slices"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/profiler"
	"github.com/chromedp/cdproto/tracing"
	"github.com/chromedp/chromedp"
)

func openBrowser() (context.Context, func()) {
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("use-angle", "swiftshader"), chromedp.Flag("enable-unsafe-swiftshader", true))
	if path := os.Getenv("CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium refuses to start as root otherwise
	}
	browser, closeBrowser := chromedp.NewExecAllocator(context.Background(), options...)
	tab, closeTab := chromedp.NewContext(browser)
	return tab, func() { closeTab(); closeBrowser() }
}

// A traceEvent has its times in microseconds.
type traceEvent struct {
	Name        string
	Start       float64 `json:"ts"`
	Length      float64 `json:"dur"`
	ThreadStart float64 `json:"tts"`
	ThreadTime  float64 `json:"tdur"`
	Args        struct{ Data struct{ Message string } }
}

// trace returns what Chromium's timeline recorded during some work.
func trace(tab context.Context, work func() error) ([]traceEvent, error) {
	var events []traceEvent
	done := make(chan struct{})
	err := chromedp.Listen(tab, func(message any) {
		switch message := message.(type) {
		case *tracing.EventDataCollected:
			for _, data := range message.Value {
				if e := (traceEvent{}); json.Unmarshal(data, &e) == nil { // some other events have other shapes
					events = append(events, e)
				}
			}
		case *tracing.EventTracingComplete:
			close(done)
		}
	})
	if err != nil {
		return nil, err
	}
	config := &tracing.TraceConfig{IncludedCategories: []string{"devtools.timeline"}, ExcludedCategories: []string{"*"}}
	if _, err := chromedp.Call(tab, tracing.Start, tracing.StartParams{TraceConfig: config}); err != nil {
		return nil, err
	}
	if err := work(); err != nil {
		return nil, err
	}
	if _, err := chromedp.Call(tab, tracing.End, cdp.Empty{}); err != nil {
		return nil, err
	}
	<-done
	slices.SortStableFunc(events, func(a, b traceEvent) int { return cmp.Compare(a.Start, b.Start) })
	return events, nil
}

// profiled does some work, and if profiles are wanted saves one that Chromium's developer tools open.
func profiled(tab context.Context, work func() error) error {
	if *profile == "" {
		return work()
	}
	for _, command := range [...]cdp.Command[cdp.Empty, cdp.Empty]{profiler.Enable, profiler.Start} {
		if _, err := chromedp.Call(tab, command, cdp.Empty{}); err != nil {
			return err
		}
	}
	if err := work(); err != nil {
		return err
	}
	stopped, err := chromedp.Call(tab, profiler.Stop, cdp.Empty{})
	if err != nil {
		return err
	}
	data, err := json.Marshal(stopped.Profile)
	return cmp.Or(err, os.WriteFile(filepath.Join(*profile, "wasm.cpuprofile"), data, 0o600))
}
