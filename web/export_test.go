//go:build browser && !js

package main

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/starter"
	"github.com/glasswick/glasswick/scenes"
)

const exampleGame = "../docs/games/touchpaper"

// export runs the command on the suite's site.
func export(tb testing.TB, pack, out string) {
	tb.Helper()
	if printed, err := exec.Command("go", "run", module, "export", pack, "--web", out, "--site", siteDir).CombinedOutput(); err != nil {
		tb.Fatalf("%v\n%s", err, printed)
	}
}

// storedHash returns the state's hash in a game's current run, which is stored under a key of local storage.
func (p *phone) storedHash(key string) string {
	p.Helper()
	return evaluate[string](p, fmt.Sprintf(`JSON.parse(localStorage.getItem(%q))?.run.hash ?? ""`, key))
}

// winningCommands returns a bot's commands for a seed if it wins. They move no pane, which the screens do a slot at a time.
func winningCommands(lib *content.Library, seed string) (commands []engine.Command) {
	run, _, _ := engine.New(lib, engine.Setup{Seed: seed})
	for player := bot.New(bot.Search, seed); !run.Phase().Over(); {
		var arranged engine.Run
		run.CopyTo(&arranged)
		c := player.Choose(&arranged)
		for ; c.Type == engine.MovePane; c = player.Choose(&arranged) {
			_, _ = arranged.Apply(c) // a bot's commands are legal
		}
		if _, err := run.Apply(c); err != nil {
			return nil
		}
		commands = append(commands, c)
	}
	if run.Phase() != engine.Won {
		return nil
	}
	return commands
}

// scrollTo drags the middle of the screen until a control can be tapped.
func (p *phone) scrollTo(id string) {
	p.Helper()
	const mostDrags, distance = 30, 120
	for range mostDrags {
		c := p.control(id)
		if c.Height >= 30 {
			return
		}
		from := &input.TouchPoint{X: evaluate[float64](p, "innerWidth / 2"), Y: evaluate[float64](p, "innerHeight / 2")}
		to := &input.TouchPoint{X: from.X, Y: from.Y - distance}
		if c.Y+c.Height < from.Y {
			to.Y = from.Y + distance
		}
		p.do(touch(input.DispatchTouchEventTypeTouchStart, from), touch(input.DispatchTouchEventTypeTouchMove, to))
		p.hurryUntil(fmt.Sprintf("%s.Tick > %d", inspect, p.view().Tick+40)) // a finger that rests does not flick
		p.instantly(touch(input.DispatchTouchEventTypeTouchEnd))
	}
	p.Fatalf("the control %q is out of reach", id)
}

func TestTheExportedExampleGameIsPlayedToAWin(t *testing.T) {
	h := &host{dir: t.TempDir()}
	p := newPhone(t, h)
	export(t, exampleGame, h.dir)
	pack, err := content.ReadPack("example", os.DirFS(exampleGame))
	p.check(err)
	lib, err := content.Load(pack)
	p.check(err)
	var seed string
	var commands []engine.Command
	for n := range 20 {
		if found := winningCommands(lib, strconv.Itoa(n)); found != nil && (commands == nil || len(found) < len(commands)) {
			seed, commands = strconv.Itoa(n), found
		}
	}
	if commands == nil {
		t.Fatal("the bot wins on no seed")
	}
	t.Logf("seed %s is won in %d commands", seed, len(commands))

	const runKey = "glasswick-touchpaper.game-touchpaper.run.json"
	p.beforeEachPage(`localStorage["glasswick-touchpaper.settings.json"] ??= '{"speed":0}'`)
	p.play(seed)
	if title := evaluate[string](p, "document.title"); title != "Touchpaper" {
		t.Errorf("the page's title is %q", title)
	}
	p.begin()
	run, _, _ := engine.New(lib, engine.Setup{Seed: seed})
	for i, c := range commands {
		if i == len(commands)/2 {
			p.reload()
			p.tap("continue")
		}
		taps, err := scenes.ControlsFor(run, c)
		p.check(err)
		for _, id := range taps {
			p.scrollTo(id)
			p.tap(id)
		}
		_, err = run.Apply(c)
		p.check(err)
		if got := p.storedHash(runKey); got != run.Hash() {
			t.Fatalf("after tapping %v for command %d the state is %s, want %s", taps, i+1, got, run.Hash())
		}
	}

	p.reload()
	p.tap("history")
	if label := p.control("run:1").Label; !strings.Contains(label, "Victory") || p.shows("run:2") {
		t.Errorf("after a reload the history begins with %q, want one win", label)
	}
}

func TestAnExportedGameIsApartFromGlasswickOnOneOrigin(t *testing.T) {
	const title = `</title></script><img src=x onerror="hacked=1">`
	dir, games, origin := t.TempDir(), &host{dir: t.TempDir()}, http.NewServeMux()
	origin.Handle("/", newHost(nil))
	origin.Handle("/table/", http.StripPrefix("/table", games))
	glasswick := newPhone(t, origin)
	pack := starter.Pack(starter.Game, "table")
	publishAs := func(version string) {
		pack.Files["pack.yaml"] = fmt.Appendf(nil, "pack: {id: table, standalone: true, version: %s, title: %q}", version, title)
		glasswick.check(os.WriteFile(filepath.Join(dir, "table.zip"), pack.Zip("table"), 0o600))
		export(t, filepath.Join(dir, "table.zip"), games.dir)
	}
	publishAs("first")
	glasswick.play("ours")
	glasswick.awaitWorker()
	glasswick.begin()

	const runKey = "glasswick-table.game-table.run.json"
	p, _ := glasswick.newTab()
	p.url += "table/"
	p.play("theirs")
	if p.shows("message") || p.shows("continue") {
		t.Fatal("the game has Glasswick's run, or waits for its lock")
	}
	named := `[document.title, document.querySelector("#loader h1").textContent, (await (await fetch("manifest.json")).json()).name, globalThis.hacked ?? ""]`
	if got := evaluate[[]string](p, "(async () => "+named+")()"); !slices.Equal(got, []string{title, title, title, ""}) {
		t.Errorf("the page, its loading screen and its manifest have %q", got)
	}
	p.begin()
	hash := p.storedHash(runKey)
	if hash == "" || glasswick.saved().Setup().Seed != "ours" || len(p.inDatabase("game-")) > 0 {
		t.Fatal("the game's run is not stored, or is among Glasswick's saves")
	}

	p.until(`navigator.serviceWorker.getRegistration().then((r) => r?.scope === home && r.active?.state === "activated")`)
	first := evaluate[string](p, "build.id")
	publishAs("second")
	p.reload() // now under its own worker
	p.until(`navigator.serviceWorker.getRegistration().then(async (r) => r.waiting ?? (await r.update()).waiting).then(Boolean)`)
	p.server.Close() // all that follows needs no network
	evaluate[bool](p, "setTimeout(() => location.reload()), true")
	p.untilAcrossLoads(fmt.Sprintf("build.id !== %q && %s", first, loaderIsDone))
	p.settle()
	p.tap("continue")
	if p.storedHash(runKey) != hash || !p.shows("menu") {
		t.Error("the run did not outlast the update")
	}
	p.do(chromedp.Navigate("about:blank"))

	// In Glasswick's own page the same game has other saves again, and Glasswick's cache is still whole.
	glasswick.reload()
	glasswick.drop(transferFile("table.zip", pack.Zip("table")))
	glasswick.until(fmt.Sprintf("document.title === %q", title))
	glasswick.settle()
	if glasswick.shows("continue") {
		t.Error("the added game has a run")
	}
	glasswick.begin()
	if glasswick.storedHash("glasswick.game-table.run.json") == "" || glasswick.saved().Setup().Seed != "ours" {
		t.Error("the added game's run is not stored beside Glasswick's")
	}
}
