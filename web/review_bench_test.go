//go:build browser && !js

package main

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

// frameWatch notes how long each frame takes.
const frameWatch = `globalThis.frameTimes = [];
globalThis.requestAnimationFrame = ((request) => (frame) => request((time) => {
	const began = performance.now();
	frame(time);
	frameTimes.push(performance.now() - began);
}))(requestAnimationFrame)`

// wonRun returns the first run that the greedy bot wins.
func wonRun(tb testing.TB, keeper int) *record.Session {
	lib := core(tb)
	for seed := 0; ; seed++ {
		setup := engine.Setup{Seed: strconv.Itoa(seed), Keeper: lib.Keepers[keeper].ID}
		session, _, err := record.Start(lib, setup)
		for player := bot.New(bot.Greedy, ""); err == nil && !session.Run().Phase().Over(); {
			_, err = session.Apply(player.Choose(session.Run()))
		}
		if err != nil {
			tb.Fatal(err)
		}
		if session.Run().Phase() == engine.Won {
			return session
		}
	}
}

func (p *phone) cpuSeconds() float64 {
	for _, metric := range send(p, performance.GetMetrics, cdp.Empty{}).Metrics {
		if metric.Name == "ThreadTime" {
			return metric.Value
		}
	}
	p.Fatal("Chromium has no ThreadTime")
	return 0
}

// BenchmarkReview reviews a whole won run from History. The CPU time is the main thread's, with the frames that it lays out meanwhile.
func BenchmarkReview(b *testing.B) {
	for i, keeper := range core(b).Keepers {
		b.Run(keeper.ID, func(b *testing.B) {
			files := store.Memory{}
			saves := store.New(files)
			if err := history.Open(saves).Add(wonRun(b, i), time.Now()); err != nil {
				b.Fatal(err)
			}
			saves.Flush()
			var wall, cpu, median, longest float64
			for b.Loop() {
				p := newPhone(b, site(siteDir))
				p.beforeEachPage(frameWatch)
				p.storeAsFormat1(files)
				p.play("")
				p.tap("history", "run:1")
				send(p, performance.Enable, performance.EnableParams{})
				p.run("frameTimes = []")
				began, before := time.Now(), p.cpuSeconds()
				p.do(chromedp.TapXY(p.middle("review")))
				for !p.shows("basis") || p.shows("progress") {
					time.Sleep(200 * time.Millisecond)
				}
				wall, cpu = wall+time.Since(began).Seconds(), cpu+p.cpuSeconds()-before
				times := slices.Sorted(slices.Values(evaluate[[]float64](p, "frameTimes")))
				median, longest = max(median, times[len(times)/2]), max(longest, times[len(times)-1])
				p.check(chromedp.Cancel(p.tab))
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(wall/float64(b.N), "s")
			b.ReportMetric(cpu/float64(b.N), "s-of-CPU")
			b.ReportMetric(median, "ms-median-frame")
			b.ReportMetric(longest, "ms-longest-frame")
		})
	}
}
