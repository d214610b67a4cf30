//go:build browser && !js

package main

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes"
)

// The emulated phone. Its screen is coarse, since software draws it. A density
// other than 1 makes a test fail if dp and pixels are confused.
const (
	phoneWidth, phoneHeight = 390, 844
	phoneDensity            = 0.5
)

// subPath is where every test's site is, as on a project host, so that an absolute URL fails.
const subPath = "/games/glasswick"

var (
	patience = flag.Duration("patience", 2*time.Minute, "bound each wait, only so that a hang ends")
	prebuilt = flag.String("site", "", "test the site in this `folder`, in place of building one")
)

// All tests share one site and one Chromium.
var (
	siteDir  string
	chromium context.Context
)

func TestMain(m *testing.M) {
	flag.Parse()
	if err := setUpAndTest(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func setUpAndTest(m *testing.M) (err error) {
	siteDir = *prebuilt
	if siteDir == "" {
		if siteDir, err = os.MkdirTemp("", "glasswick"); err != nil {
			return err
		}
		defer func() { err = errors.Join(err, os.RemoveAll(siteDir)) }()
		if err := build(siteDir, ""); err != nil {
			return fmt.Errorf("building the site: %w", err)
		}
	}

	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-audio-output", true), // Web Audio still runs, into no device
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("use-angle", "swiftshader"),
		chromedp.Flag("enable-unsafe-swiftshader", true),
		chromedp.Flag("disable-gpu-compositing", true), // the software compositor is far cheaper than an emulated GPU
		// After chromedp's own two come the pages and processes that each window would start and never use.
		chromedp.Flag("disable-features", "Translate,BlinkGenPropertyTrees,"+
			"WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI,SpareRendererForSitePerProcess"),
	)
	if flag.Lookup("test.bench").Value.String() == "" {
		// No page of a test lives long enough to repay the optimising compiler, which would be half of the work.
		options = append(options, chromedp.Flag("js-flags", "--liftoff-only"))
	}
	if path := os.Getenv("CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // Chromium refuses to start as root otherwise
	}
	allocator, closeAllocator := chromedp.NewExecAllocator(context.Background(), options...)
	defer closeAllocator()
	browser, closeBrowser := chromedp.NewContext(allocator)
	defer closeBrowser()
	if err := chromedp.Do(browser); err != nil {
		return fmt.Errorf("starting Chromium: %w", err)
	}
	chromium = browser
	m.Run() // the test binary exits with its result
	return nil
}

// A phone is a tab the size of a phone, with a profile and a server of its own.
type phone struct {
	testing.TB
	tab    context.Context
	server *httptest.Server
	url    string
}

// parallel holds the tests that have been made so, since one may have two phones.
var parallel sync.Map

// newPhone also lets its test run beside others, because a test mostly waits for frames.
func newPhone(tb testing.TB, files http.Handler) *phone {
	tb.Helper()
	if t, isTest := tb.(*testing.T); isTest {
		if _, already := parallel.LoadOrStore(t, true); !already {
			t.Parallel()
		}
	}
	server := httptest.NewServer(http.StripPrefix(subPath, files))
	tb.Cleanup(server.Close)
	p := &phone{TB: tb, server: server, url: server.URL + subPath + "/"}
	p.attach(chromedp.NewContext(chromium, chromedp.WithNewBrowserContext()))
	return p
}

// newTab returns the same phone with another tab in front, and a func that closes that.
func (p *phone) newTab() (*phone, context.CancelFunc) {
	p.Helper()
	other := *p
	tab, closeTab := chromedp.NewContext(p.tab)
	other.attach(tab, closeTab)
	return &other, closeTab
}

func (p *phone) attach(tab context.Context, closeTab context.CancelFunc) {
	p.Helper()
	p.tab = tab
	p.Cleanup(closeTab)
	p.resize(phoneWidth, phoneHeight, phoneDensity)
	send(p, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	p.beforeEachPage(frameGate)
	p.beforeEachPage(idleGPU)
	p.relayConsole()
}

func (p *phone) resize(width, height int64, density float64) {
	p.Helper()
	p.do(chromedp.EmulateViewport(width, height, chromedp.EmulateScale(density), chromedp.EmulateMobile, chromedp.EmulateTouch))
}

func (p *phone) beforeEachPage(script string) {
	p.Helper()
	send(p, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// idleGPU drops WebGL's draw calls, which are most of the work, unless a test has called showPixels.
const idleGPU = `WebGL2RenderingContext.prototype.drawElements = ((draw) => function (...args) {
	if (globalThis.showPixels) draw.apply(this, args);
})(WebGL2RenderingContext.prototype.drawElements)`

func (p *phone) showPixels() { p.beforeEachPage("globalThis.showPixels = true") }

// launch opens the game with a seed and waits for the title to settle.
func launch(t *testing.T, seed string) *phone {
	t.Helper()
	p := newPhone(t, site(siteDir))
	p.play(seed)
	return p
}

func (p *phone) play(seed string) {
	p.Helper()
	p.open("?inspect&seed=" + seed)
	p.settle()
}

func send[P, R any](p *phone, command cdp.Command[P, R], params P) R {
	p.Helper()
	result, err := chromedp.Call(p.tab, command, params)
	p.check(err)
	return result
}

// relayConsole puts the page's console, where a Go panic goes, in the test's log.
func (p *phone) relayConsole() {
	ctx, stop := context.WithCancel(p.tab)
	messages, done := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(done)
		for message, err := range messages {
			if err != nil {
				return
			}
			p.Log("console:", message.Text)
		}
	}()
	p.Cleanup(func() { stop(); <-done })
}

func (p *phone) check(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *phone) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	p.check(chromedp.Do(p.tab, steps...))
}

func evaluate[T any](p *phone, expression string) T {
	p.Helper()
	value, err := tryToEvaluate[T](p, expression)
	p.check(err)
	return value
}

func tryToEvaluate[T any](p *phone, expression string) (T, error) {
	ctx, stop := context.WithTimeout(p.tab, *patience)
	defer stop()
	return chromedp.Run(ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// run runs a script, and waits for the promise that it gives, if any.
func (p *phone) run(script string) {
	p.Helper()
	evaluate[chromedp.Void](p, script)
}

// until tests a condition, which may give a promise, at each frame. chromedp.Poll hangs on a page from the back-forward cache.
func (p *phone) until(condition string) {
	p.Helper()
	if _, err := tryToEvaluate[chromedp.Void](p, "(async () => { while (!await ("+condition+")) await new Promise(requestAnimationFrame); })()"); err != nil {
		p.Fatalf("waiting for %s: %v", condition, err)
	}
}

// untilAcrossLoads is for a wait in which the page is replaced, which would break off until.
func (p *phone) untilAcrossLoads(condition string) {
	p.Helper()
	for deadline := time.Now().Add(*patience); time.Now().Before(deadline); time.Sleep(50 * time.Millisecond) {
		if met, err := tryToEvaluate[bool](p, condition); err == nil && met {
			return
		}
	}
	p.Fatalf("waiting for %s: timeout", condition)
}

// open loads the page, and returns the loader's complaint, or "" once the game shows.
func (p *phone) open(query string) string {
	p.Helper()
	p.do(chromedp.Navigate(p.url + query))
	return p.loaded()
}

const loaderIsDone = `document.querySelector("#loader[hidden], #loader.failed") !== null`

func (p *phone) loaded() string {
	p.Helper()
	p.until(loaderIsDone)
	return evaluate[string](p, `document.querySelector(".failed #status")?.textContent ?? ""`)
}

// reload loads the page again and waits for the game to settle.
func (p *phone) reload() {
	p.Helper()
	p.do(chromedp.Reload())
	p.settle()
}

// A view is what glasswickInspect reports.
type view struct {
	Controls []scenes.Control
	Busy     bool
	Tick     int64
}

const inspect = "JSON.parse(glasswickInspect())"

func (p *phone) view() view {
	p.Helper()
	return evaluate[view](p, inspect)
}

// settle waits until the game has read its input and nothing is animating or arming.
func (p *phone) settle() {
	p.Helper()
	if complaint := p.loaded(); complaint != "" {
		p.Fatal(complaint)
	}
	p.hurryUntil(fmt.Sprintf("(view => view.Tick > %d && !view.Busy)(%s)", p.view().Tick+1, inspect))
}

// hurryUntil waits with the page's clock running fast.
func (p *phone) hurryUntil(condition string) {
	p.Helper()
	p.until("frameGate.hurryUntil(" + condition + ")")
}

func (p *phone) control(id string) scenes.Control {
	p.Helper()
	controls := p.view().Controls
	i := slices.IndexFunc(controls, func(c scenes.Control) bool { return c.ID == id })
	if i < 0 {
		p.Fatalf("there is no control %q among %+v", id, controls)
	}
	return controls[i]
}

func (p *phone) shows(id string) bool {
	p.Helper()
	return slices.ContainsFunc(p.view().Controls, func(c scenes.Control) bool { return c.ID == id })
}

// untilShown waits for a control that comes with no input, and settles.
func (p *phone) untilShown(id string) {
	p.Helper()
	p.until(showing(id))
	p.settle()
}

// showing is a script for whether a control is on the screen.
func showing(id string) string { return fmt.Sprintf("%s.Controls.some(c => c.ID === %q)", inspect, id) }

func (p *phone) middle(id string) (x, y float64) {
	p.Helper()
	c := p.control(id)
	return c.X + c.Width/2, c.Y + c.Height/2
}

// instantly does the steps with the game's frames held back, so that they all
// fall between two ticks however slow the machine is. Then it settles.
func (p *phone) instantly(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	p.do(chromedp.Evaluate[chromedp.Void]("frameGate.hold()"))
	p.do(steps...)
	p.do(chromedp.Evaluate[chromedp.Void]("frameGate.release()"))
	p.settle()
}

// frameGate wraps requestAnimationFrame, which drives the game's ticks. In a
// hurry each frame is worth four of them: any more, and Ebitengine would drop them.
const frameGate = `globalThis.frameGate = ((request, now) => {
	let waiting = null, hurrying = false, skipped = 0, last;
	performance.now = () => now() + skipped;
	globalThis.requestAnimationFrame = (frame) => request((time) => {
		if (hurrying && time > last) skipped += Math.max(0, 4000 / 60 - (time - last));
		last = time;
		if (waiting) waiting.push(frame); else frame(time);
	});
	return {
		hold() { waiting = []; },
		release() { const frames = waiting; waiting = null; frames.forEach((frame) => requestAnimationFrame(frame)); },
		hurryUntil(done) { hurrying = !done; return done; },
	};
})(requestAnimationFrame.bind(globalThis), performance.now.bind(performance))`

// touch is one event of a finger. Only a start or a move has a point.
func touch(kind input.DispatchTouchEventType, points ...*input.TouchPoint) chromedp.Action[chromedp.Void] {
	return chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: append([]*input.TouchPoint{}, points...)})
		return err
	})
}

// tap presses and releases each control in turn, within one frame.
func (p *phone) tap(ids ...string) {
	p.Helper()
	for _, id := range ids {
		p.instantly(chromedp.TapXY(p.middle(id)))
	}
}

// begin starts a run from the title.
func (p *phone) begin() {
	p.Helper()
	p.tap("new-run", "begin")
}

// giveUp ends the run that is on the screen.
func (p *phone) giveUp() {
	p.Helper()
	p.tap("menu", "give-up", "confirm")
}

var loadCore = sync.OnceValues(func() (*content.Library, error) {
	pack, err := content.ReadPack("core", assets.Core())
	if err != nil {
		return nil, err
	}
	return content.Load(pack)
})

func core(tb testing.TB) *content.Library {
	tb.Helper()
	lib, err := loadCore()
	if err != nil {
		tb.Fatal(err)
	}
	return lib
}

func (p *phone) screenshot() image.Image {
	p.Helper()
	data, err := chromedp.Run(p.tab, chromedp.CaptureScreenshot())
	p.check(err)
	picture, err := png.Decode(bytes.NewReader(data))
	p.check(err)
	return picture
}
