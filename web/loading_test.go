//go:build browser && !js

package main

import (
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// stopAtTheProgram ends a launch once the program has come whole and compiled, which spares starting it.
const stopAtTheProgram = `WebAssembly.instantiateStreaming = async (response) => {
	const [bytes] = await Promise.all([response.clone().arrayBuffer(), WebAssembly.compileStreaming(response)]);
	const hash = [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes), 0, 6)].map((b) => b.toString(16).padStart(2, "0")).join("");
	if (!build.program.includes(hash)) throw new Error("the program is not the one that was built");
	document.getElementById("loader").hidden = true;
	return new Promise(() => {});
}`

func TestEachHostSendsTheSmallestCopyThatItCan(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		quirk quirk
		want  []string
	}{
		"Brotli":                 {brotliUpTo(math.MaxInt), []string{".wasm"}},
		"Brotli for small files": {brotliUpTo(10 << 20), []string{".wasm", ".gz"}},
		"gz declared as an encoding": {func(w http.ResponseWriter, r *http.Request, _ []byte) bool {
			if path.Ext(r.URL.Path) == ".gz" {
				w.Header().Set("Content-Encoding", "gzip")
			}
			return false
		}, []string{".gz"}},
		"gz forbidden": {func(w http.ResponseWriter, r *http.Request, _ []byte) bool {
			if path.Ext(r.URL.Path) == ".gz" {
				w.WriteHeader(http.StatusForbidden)
			}
			return path.Ext(r.URL.Path) == ".gz"
		}, []string{".gz", ".wasm"}},
	} {
		t.Run(name, func(t *testing.T) {
			h := newHost(c.quirk)
			p := newPhone(t, h)
			p.beforeEachPage(stopAtTheProgram)
			if complaint := p.open(""); complaint != "" {
				t.Fatal(complaint)
			}
			h.wantPrograms(t, c.want...)
		})
	}
}

func (p *phone) wantComplaint(part string) {
	p.Helper()
	if got := p.loaded(); !strings.Contains(got, part) {
		p.Fatalf("the page says %q, want %q", got, part)
	}
}

func (p *phone) tryAgain() {
	p.Helper()
	at := evaluate[[2]float64](p, `(r => [r.x + r.width / 2, r.y + r.height / 2])(document.querySelector("#loader button").getBoundingClientRect())`)
	p.do(chromedp.TapXY(at[0], at[1]))
}

func TestProgressIsShownAndABrokenDownloadIsTriedAgain(t *testing.T) {
	cut := make(chan struct{})
	h := newHost(func(w http.ResponseWriter, r *http.Request, data []byte) bool {
		if !isProgram(r.URL.Path) {
			return false
		}
		stream(w, data[:len(data)/2])
		select {
		case <-cut:
		case <-r.Context().Done():
		}
		panic(http.ErrAbortHandler)
	})
	p := newPhone(t, h)
	p.do(chromedp.Navigate(p.url + "?inspect"))
	p.until(`(bar => bar.checkVisibility() && bar.value > 0.35 && bar.value < 0.65)(document.querySelector("progress"))`)
	close(cut)
	p.wantComplaint("could not be downloaded")

	h.change(siteDir, nil)
	p.tryAgain()
	p.until(`"glasswickInspect" in globalThis`)
	p.settle()
	if !p.shows("new-run") {
		t.Error("the second try did not reach the title")
	}
}

func TestAPageOfAReplacedBuildOffersToReload(t *testing.T) {
	h := newHost(func(w http.ResponseWriter, r *http.Request, _ []byte) bool {
		if isProgram(r.URL.Path) {
			http.NotFound(w, r)
		}
		return isProgram(r.URL.Path)
	})
	p := newPhone(t, h)
	p.open("")
	p.wantComplaint("no longer on the site")
	evaluate[bool](p, "globalThis.stale = true")
	p.tryAgain()
	p.untilAcrossLoads(`!("stale" in globalThis)`)
	if kind := evaluate[string](p, `performance.getEntriesByType("navigation")[0].type`); kind != "reload" {
		t.Errorf("the page came by a %s, want a reload", kind)
	}
}

func TestLoaderSaysWhatTheBrowserLacks(t *testing.T) {
	h := newHost(nil)
	p := newPhone(t, h)
	p.beforeEachPage("HTMLCanvasElement.prototype.getContext = () => null")
	p.open("")
	p.wantComplaint("needs WebGL 2")
	p.beforeEachPage("delete globalThis.WebAssembly")
	p.open("")
	p.wantComplaint("needs WebAssembly")
	h.wantPrograms(t)
}

func TestItPlaysInAnotherOriginsFrameAndAsksNothingOfAnyOther(t *testing.T) {
	// The policy has the browser block and report any request that would leave the game's origin.
	h := newHost(func(w http.ResponseWriter, _ *http.Request, _ []byte) bool {
		w.Header().Set("Content-Security-Policy", "default-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'")
		return false
	})
	p := newPhone(t, h)
	const top = 60
	portal := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprintf(w, `<!doctype html><meta name="viewport" content="width=device-width"><iframe src="%sindex.html?inspect&seed=framed"
			style="position: fixed; left: 0; top: %dpx; width: 360px; height: 640px; border: 0"></iframe>`, p.url, top)
	}))
	t.Cleanup(portal.Close)
	// A page cannot look into another origin's frame, so the frame tells it.
	p.beforeEachPage(`if (window === top) addEventListener("message", ({data}) => { globalThis.framed = data; });
		else {
			const strays = [];
			addEventListener("securitypolicyviolation", ({blockedURI}) => strays.push(blockedURI));
			setInterval(() => globalThis.glasswickInspect && top.postMessage({
				...` + inspect + `, strays, saved: localStorage.getItem("glasswick.run.json") ?? "",
			}, "*"), 50);
		}`)
	p.do(chromedp.Navigate(portal.URL))
	entries := evaluate[int](p, "history.length")
	for _, id := range []string{"new-run", "begin"} {
		find := fmt.Sprintf("framed.Controls.find(c => c.ID === %q)", id)
		p.until("Boolean(globalThis.framed && !framed.Busy && " + find + ")")
		at := evaluate[[2]float64](p, "(c => [c.X + c.Width / 2, c.Y + c.Height / 2])("+find+")")
		p.do(chromedp.TapXY(at[0], at[1]+top))
	}
	p.until(`framed.saved.includes("framed")`)
	if strays := evaluate[[]string](p, "framed.strays"); len(strays) > 0 {
		t.Errorf("it asked for %q", strays)
	}
	if evaluate[int](p, "history.length") != entries {
		t.Error("the frame added to its page's history")
	}
}
