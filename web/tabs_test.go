//go:build browser && !js

package main

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/store"
)

const elsewhere = "Another window or tab"

func (p *phone) untilLockIsFree() {
	p.Helper()
	p.until("navigator.locks.query().then(({held}) => held.length === 0)")
}

// secondTab opens the game beside a tab that has the saves, and returns with its warning shown.
func (p *phone) secondTab(seed string, scripts ...string) (*phone, context.CancelFunc) {
	p.Helper()
	second, closeSecond := p.newTab()
	second.beforeEachPage(strings.Join(append(scripts, noteNews), ";"))
	second.play(seed)
	second.wantMessage(elsewhere)
	return second, closeSecond
}

// untilSaving waits for a tab with noteNews to have the saves again.
func (p *phone) untilSaving() {
	p.Helper()
	p.untilTold("being saved again")
	p.run(`news = ""`)
	p.settle()
}

func (p *phone) wantSaved(seed string, commands int) {
	p.Helper()
	if run := p.saved(); run.Setup().Seed != seed || len(run.Commands()) != commands {
		p.Fatalf("the saved run is %q with %d commands, want %q with %d", run.Setup().Seed, len(run.Commands()), seed, commands)
	}
}

func TestPlayHereMovesTheSavesBetweenTabsAndKeepsWhatBothPlayed(t *testing.T) {
	first := launchWith(t, noteNews)
	first.begin()
	second, closeSecond := first.secondTab("second")
	second.tap("cancel", "continue")
	second.giveUp()
	second.tap("title")
	second.begin()
	second.wantSaved("bells", 0)

	first.tap("option:1")
	second.tap("menu", "play-here")
	second.untilSaving()
	second.tap("option:1")
	second.wantSaved("second", 1)

	first.wantMessage(elsewhere)
	first.tap("cancel")
	first.giveUp()
	first.tap("title")
	first.control("play-here")
	second.wantSaved("second", 1)
	if replays := second.inDatabase(store.ReplayPrefix); len(replays) != 1 {
		t.Fatalf("the replays are %q, want only the second tab's", replays)
	}

	closeSecond()
	first.untilSaving()
	first.reload()
	first.wantPastRuns(2)
	first.wantRunsInProgress("second", "bells") // a copy that was given up ends no other
}

func TestWhatWasPlayedInATabThatClosedWithoutTheSavesIsKept(t *testing.T) {
	first := launch(t, "first")
	second, closeSecond := first.secondTab("second")
	second.tap("cancel")
	second.begin()
	before := second.inDatabase(store.HandoverPrefix)
	second.tap("option:1")
	after := second.inDatabase(store.HandoverPrefix)
	if len(after) != 1 || slices.Equal(before, after) {
		t.Fatalf("the handovers were %q, and after a move are %q", before, after)
	}
	closeSecond()
	first.reload()
	first.wantMessage("has been added")
	first.tap("cancel")
	first.wantSaved("second", 1)
}

func TestWithoutLocksTheNewestTabHasTheSaves(t *testing.T) {
	const noLocks = "delete Navigator.prototype.locks;" // as on a page without HTTPS
	first := launchWith(t, noLocks+noteNews)
	second, closeSecond := first.newTab()
	second.beforeEachPage(noLocks + noteNews)
	second.play("second")
	second.begin()

	first.wantMessage(elsewhere)
	if label := first.control("confirm").Label; label != "Play here" {
		t.Errorf("the first tab offers %q", label)
	}
	first.tap("confirm")
	first.untilSaving()
	first.tap("continue", "option:1")
	second.wantMessage(elsewhere)
	second.tap("confirm")
	second.untilSaving()
	second.tap("continue")
	second.giveUp()
	second.wantSaved("second", 2)

	first.wantMessage(elsewhere)
	closeSecond()
	first.untilSaving()
	first.wantPastRuns(1)
}

func TestAnImportInASecondTabIsStoredOnlyOnceTheFirstCloses(t *testing.T) {
	p := newPhone(t, site(siteDir))
	first, closeFirst := p.newTab()
	first.play("first")
	second, _ := p.secondTab("second")
	second.tap("cancel")
	second.importSample()
	second.wantMessage("not stored yet")
	second.rest()
	if strings.Contains(evaluate[string](second, "news"), importedNews) {
		t.Error("it says that the saves were imported")
	}

	closeFirst()
	second.untilSaving()
	second.reload()
	second.wantPastRuns(3)
	if hash := second.saved().Run().Hash(); hash != sampleHash {
		t.Errorf("the run has the hash %s", hash)
	}
	second.tap("packs")
	second.control("pack:0")
}

// hideable lets a test put a tab in the background, which headless Chromium never does.
const hideable = `Object.defineProperty(document, "hidden", {get: () => Boolean(globalThis.hidden)})`

func (p *phone) setHidden(hidden bool) {
	p.Helper()
	p.run(fmt.Sprintf(`globalThis.hidden = %t; document.dispatchEvent(new Event("visibilitychange"))`, hidden))
}

func TestATabInTheBackgroundTakesOverOnlyOnceItIsSeen(t *testing.T) {
	first := launch(t, "first")
	second, _ := first.secondTab("second", hideable)
	second.setHidden(true)
	first.reload()
	first.begin()
	seed := first.saved().Setup().Seed

	first.leave()
	second.setHidden(false)
	second.untilSaving()
	second.tap("continue", "option:1")
	second.wantSaved(seed, 1)
}

// comeBack returns to the game, and fails unless the back-forward cache has kept its page.
func (p *phone) comeBack() {
	p.Helper()
	p.run("setTimeout(() => history.back())")
	p.untilAcrossLoads(`"glasswickInspect" in globalThis`)
	if !evaluate[bool](p, `"undisturbed" in globalThis`) {
		p.Fatal("the page was loaded again:", evaluate[string](p, `JSON.stringify(performance.getEntriesByType("navigation")[0].notRestoredReasons)`))
	}
	p.until(`navigator.locks.query().then(({held}) => held.length === 1)`)
	p.settle()
	p.until("!" + showing("message"))
	p.settle()
}

func TestAPageFromTheBackForwardCacheTakesTheSavesAgain(t *testing.T) {
	p := launchWith(t, noteNews)
	p.begin()
	p.run("globalThis.undisturbed = true")
	p.leave()
	p.untilLockIsFree()
	p.comeBack()
	p.rest()
	if strings.Contains(evaluate[string](p, "news"), "saved") {
		t.Errorf("with no other tab, it says %q", evaluate[string](p, "news"))
	}
	other, closeOther := p.secondTab("other")
	p.tap("option:1")
	p.wantSaved("bells", 1)

	p.leave()
	other.untilSaving()
	other.tap("continue")
	other.giveUp()
	other.tap("title")
	other.begin()
	closeOther()
	p.untilLockIsFree()
	p.comeBack()
	p.untilShown("continue")
	p.wantPastRuns(1)
	p.tap("continue", "option:1")
	p.wantSaved("other", 1)
}
