//go:build linux

package main

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

//go:embed page.html
var pageSource []byte

// A result is what the page has found once it has played every tick.
type result struct {
	Calls  []float64
	Memory float64 // linear, in bytes. It never shrinks.
	Save   string
}

// wasm plays the script in Chromium, and reads each frame's CPU time from a trace.
func wasm(screen scenes.Screen) error {
	ticks, hash, err := rehearse(screen)
	if err != nil {
		return err
	}
	dir, err := os.MkdirTemp("", "framebench")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }() // the figures matter more than a stray folder
	if err := errors.Join(writePage(dir), writeScript(dir, ticks)); err != nil {
		return err
	}
	server := httptest.NewServer(http.FileServer(http.Dir(dir)))
	defer server.Close()
	tab, closeBrowser := openBrowser()
	defer closeBrowser()
	if err := chromedp.Do(tab, chromedp.EmulateViewport(int64(screen.Width), int64(screen.Height), chromedp.EmulateScale(screen.Density), chromedp.EmulateTouch)); err != nil {
		return err
	}

	var found result
	events, err := trace(tab, func() error {
		if err := chromedp.Do(tab, chromedp.Navigate(server.URL)); err != nil {
			return err
		}
		return profiled(tab, func() (err error) {
			found, err = chromedp.Run(tab, chromedp.Poll[result]("globalThis.result", chromedp.WithPollingInterval(time.Second), chromedp.WithPollingTimeout(10*time.Minute)))
			return err
		})
	})
	if err != nil {
		return err
	}
	if !strings.Contains(found.Save, hash) {
		return errors.New("the browser did not play the run that was rehearsed")
	}
	own, drawn, whole := frameTimes(events)
	if len(own) != len(ticks) {
		return fmt.Errorf("the trace has %d of %d frames", len(own), len(ticks))
	}
	report(ticks, own, "ms of Update and Draw")
	report(ticks, drawn, "ms from the animation frame's start to the end of Draw")
	report(ticks, whole, "ms of a whole animation frame")
	report(ticks, found.Calls, "draw calls")
	fmt.Printf("%.1f MB of linear memory\n", found.Memory/megabyte)
	return nil
}

// writePage builds the game from the repository, which must be the working directory.
func writePage(dir string) error {
	build := exec.Command("sh", "-c", `go build -trimpath -o "$0/game.wasm" ./game/internal/tools/framebench &&
		cp web/mirror.js web/files.js web/migration.js web/storage.js "$(go env GOROOT)/lib/wasm/wasm_exec.js" "$0"`, dir)
	build.Env, build.Stderr = append(os.Environ(), "GOOS=js", "GOARCH=wasm"), os.Stderr
	return cmp.Or(build.Run(), os.WriteFile(filepath.Join(dir, "index.html"), pageSource, 0o600))
}

// writeScript gives the page the saves to start from, and each frame's pointer events.
func writeScript(dir string, ticks []tick) error {
	type pointer struct {
		Type string
		X, Y float64
	}
	session, err := pilot.Busiest()
	if err != nil {
		return err
	}
	settings, err := new(pilot.Store).Read("settings.json")
	if err != nil {
		return err
	}
	saves := map[string]string{"run.json": string(session.Export()), "settings.json": string(settings)}
	types := map[scenes.InputKind]string{scenes.PointerDown: "pointerdown", scenes.PointerUp: "pointerup"}
	pointers := make([][]pointer, len(ticks))
	for i, t := range ticks {
		for _, in := range t.inputs {
			pointers[i] = append(pointers[i], pointer{types[in.Kind], in.X, in.Y})
		}
	}
	data, err := json.Marshal(struct {
		Saves    map[string]string
		Pointers [][]pointer
	}{saves, pointers})
	return cmp.Or(err, os.WriteFile(filepath.Join(dir, "script.json"), data, 0o600))
}

// frameTimes returns how long each frame ran until the page stamped it with its number,
// counted from the stamp before its Update and from its start, and how long it ran in all.
func frameTimes(events []traceEvent) (own, drawn, whole []float64) {
	var frame, update traceEvent
	for _, e := range events {
		switch {
		case e.Name == "FireAnimationFrame":
			frame, update = e, e
		case e.Name != "TimeStamp" || e.Start > frame.Start+frame.Length:
		case e.Args.Data.Message == "update" && update.Name != e.Name:
			update = e
		case e.Args.Data.Message == strconv.Itoa(len(own)):
			own, drawn = append(own, (e.ThreadStart-update.ThreadStart)/1000), append(drawn, (e.ThreadStart-frame.ThreadStart)/1000)
			whole = append(whole, frame.ThreadTime/1000)
		}
	}
	return own, drawn, whole
}
