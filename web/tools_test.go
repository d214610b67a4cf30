//go:build browser && !js

package main

import (
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"
)

// countWorkers keeps the number that have been started and not ended.
const countWorkers = `globalThis.workers = 0;
globalThis.Worker = class extends Worker {
	constructor(...args) { super(...args); workers++; }
	terminate() { super.terminate(); workers--; }
}`

// openNewPack opens the workshop on the start of a pack of cards.
func (p *phone) openNewPack() {
	p.Helper()
	p.tap("packs", "new-pack", "start:card", "create")
}

func (p *phone) wantVerdict(part string) {
	p.Helper()
	p.untilShown("verdict")
	if got := p.control("verdict").Label; !strings.Contains(got, part) {
		p.Fatalf("the verdict is %q, want %q", got, part)
	}
}

func TestTheWorkshopChecksInAWorkerAndCancelsAHunt(t *testing.T) {
	h := newHost(func(w http.ResponseWriter, r *http.Request, _ []byte) bool {
		refused := strings.HasPrefix(path.Base(r.URL.Path), "tools-")
		if refused {
			w.WriteHeader(http.StatusServiceUnavailable)
		}
		return refused
	})
	p := newPhone(t, h)
	p.beforeEachPage(countWorkers)
	p.play("tools")
	p.awaitWorker()
	p.openNewPack()
	h.wantPrograms(t, ".gz") // the game's alone
	p.tap("tools", "check")
	p.wantVerdict("could not be downloaded")

	h.change(siteDir, nil)
	p.tap("run-again")
	p.wantVerdict("Ok: 1 card")

	p.server.Close()
	p.reload()
	p.tap("packs", "about-pack:0", "edit-pack", "tools", "hunt")
	p.until(inspect + `.Controls.some(c => c.Label.startsWith("Trying sets"))`)
	if running := evaluate[int](p, "workers"); running != 1 {
		t.Fatalf("%d workers are running, want one", running)
	}
	p.tap("cancel")
	p.until("workers === 0")
}

func TestThePageLeavesTheToolsToTheWorker(t *testing.T) {
	linked, err := runGo("list", "-deps", module)
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range within(module+"/engine/", "sim hunt scenario") {
		if slices.Contains(strings.Fields(linked), name) {
			t.Errorf("the page's program imports %s", name)
		}
	}
}

// BenchmarkTools times each job on a new pack, from its button to its verdict.
func BenchmarkTools(b *testing.B) {
	for _, route := range [][]string{{"check"}, {"compare", "compare-card"}, {"compare", "compare-pack"}, {"hunt"}} {
		b.Run(route[len(route)-1], func(b *testing.B) {
			for b.Loop() {
				b.StopTimer()
				p := newPhone(b, site(siteDir))
				p.play("tools")
				p.openNewPack()
				p.tap("tools")
				b.StartTimer()
				p.tap(route...)
				p.untilAcrossLoads(showing("verdict")) // it asks seldom, and so leaves the cores to the worker
				b.Log(p.control("verdict").Label)
			}
		})
	}
}
