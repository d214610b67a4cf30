//go:build browser && !js

package main

import (
	"net/http"
	"path"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// mostUncompressed is the budget for a first visit to a host that compresses nothing.
const mostUncompressed = 6_500_000

func (p *phone) awaitWorker() {
	p.Helper()
	evaluate[bool](p, `navigator.serviceWorker.ready.then(({active}) => { globalThis.worker = active; }), true`)
	p.until(`globalThis.worker?.state === "activated"`)
}

func TestOneVisitIsWithinBudgetAndEnoughToPlayOffline(t *testing.T) {
	h := newHost(nil)
	p := newPhone(t, h)
	p.beforeEachPage(`navigator.storage.persist = async () => globalThis.askedToPersist = true`)
	p.play("first")
	p.awaitWorker()
	h.wantPrograms(t, ".gz")
	if _, sent := h.programs(); sent > mostUncompressed {
		t.Errorf("a first visit takes %d bytes, want at most %d", sent, mostUncompressed)
	} else {
		t.Logf("a first visit takes %d bytes", sent)
	}
	for _, obstacle := range send(p, page.GetInstallabilityErrors, cdp.Empty{}).InstallabilityErrors {
		if obstacle.ErrorID != "in-incognito" { // as each test's profile is
			t.Errorf("it cannot be installed: %s", obstacle.ErrorID)
		}
	}

	p.server.Close()
	p.play("offline")
	p.begin()
	if p.saved().Setup().Seed != "offline" {
		t.Error("offline, the link's seed was not played")
	}
	if !evaluate[bool](p, `"askedToPersist" in globalThis`) {
		t.Error("it did not ask for persistent storage")
	}
}

// update has the browser look for a new build, and returns the state in which that comes to rest.
func (p *phone) update() string {
	p.Helper()
	return evaluate[string](p, `navigator.serviceWorker.ready.then((r) => r.update()).then(({installing, waiting}) => new Promise((resolve) => {
		if (!installing) return resolve(waiting?.state ?? "absent");
		installing.onstatechange = () => resolve(installing.state);
	}))`)
}

func (p *phone) wantBuild(want stamp, when string) {
	p.Helper()
	if got := evaluate[stamp](p, "build"); got != want {
		p.Fatalf("%s the build is %+v, want %+v", when, got, want)
	}
}

const noteLinksAtTakeOver = `ServiceWorker.prototype.postMessage = ((post) => function (message) {
	globalThis.linksAtTakeOver ??= [...document.querySelectorAll("link")].map(({href}) => href).filter((href) => !href.startsWith("data:"));
	post.call(this, message);
})(ServiceWorker.prototype.postMessage)`

func TestAnUpdateWaitsUntilItIsWholeAndNoGameIsOpen(t *testing.T) {
	h := newHost(nil)
	p := newPhone(t, h)
	nextDir := nextBuild(p)
	old, next := stampOf(t, siteDir), stampOf(t, nextDir)
	if left, _ := filepath.Glob(filepath.Join(nextDir, old.Program+"*")); len(left) > 0 || old.ID == next.ID {
		t.Fatalf("building %+v over %+v left %q", next, old, left)
	}
	p.play("update")
	p.awaitWorker()
	p.reload() // now under the worker
	p.begin()
	evaluate[bool](p, "globalThis.undisturbed = true")

	h.change(nextDir, func(w http.ResponseWriter, r *http.Request, _ []byte) bool {
		if path.Base(r.URL.Path) == pageName {
			newHost(nil).ServeHTTP(w, r)
		}
		return path.Base(r.URL.Path) == pageName
	})
	if p.update() != "redundant" {
		t.Fatal("an update with the old page was not thrown away")
	}
	h.change(nextDir, func(w http.ResponseWriter, r *http.Request, data []byte) bool {
		if isProgram(r.URL.Path) {
			stream(w, data[:len(data)/20])
		}
		return isProgram(r.URL.Path)
	})
	if p.update() != "redundant" {
		t.Fatal("an update with part of a program was not thrown away")
	}
	h.change(nextDir, nil)
	if p.update() != "installed" {
		t.Fatal("the whole update is not waiting")
	}
	h.wantPrograms(t, ".gz")
	p.server.Close() // all that follows needs no network

	other, closeOther := p.newTab()
	other.beforeEachPage(stopAtTheProgram)
	other.beforeEachPage(noteLinksAtTakeOver)
	if complaint := other.open(""); complaint != "" {
		t.Fatal(complaint)
	}
	other.wantBuild(old, "beside an open game")
	if links := evaluate[[]string](other, "linksAtTakeOver"); len(links) > 0 {
		t.Errorf("the page links to %q while an update takes over, which can leave it waiting", links)
	}
	other.do(chromedp.Navigate("about:blank"))
	closeOther()
	p.tap("option:1")
	hash := p.saved().Run().Hash()
	if !evaluate[bool](p, `"undisturbed" in globalThis`) {
		t.Fatal("the update reloaded the page during a run")
	}

	evaluate[bool](p, "setTimeout(() => location.reload()), true") // the page will then reload itself once more
	p.untilAcrossLoads(`!("undisturbed" in globalThis) && ` + loaderIsDone)
	p.settle()
	p.wantBuild(next, "at the next launch")
	p.tap("continue")
	if p.saved().Run().Hash() != hash || !p.shows("menu") {
		t.Error("the run did not outlast the update")
	}
	if got, want := evaluate[[]string](p, "caches.keys()"), evaluate[string](p, "cacheName"); !slices.Equal(got, []string{want}) {
		t.Errorf("the caches are %q, want only %q", got, want)
	}
}
