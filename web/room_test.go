//go:build browser && !js

package main

import (
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/chromedp/cdproto/storage"

	"github.com/glasswick/glasswick/engine/store"
)

// largePack is a script for a DataTransfer that holds a pack of 2 MB, even when it is compressed.
func largePack(p *phone) string {
	files := fstest.MapFS{"pack.yaml": {Data: []byte("keepers: [{id: lamplighter, title: Large, hp: 7, deck: [spark]}]")}}
	random, noise := rand.NewChaCha8([32]byte{}), make([]byte, 125_000)
	for n := range 16 {
		_, _ = random.Read(noise) // it never fails
		files[fmt.Sprintf("motifs/noise_%d.svg", n)] = &fstest.MapFile{Data: fmt.Appendf(nil,
			`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 200 200"><!-- %s --><rect fill="#24407a" width="200" height="200"/></svg>`,
			base64.StdEncoding.EncodeToString(noise))}
	}
	return transferFile("large.zip", zipOf(p, files))
}

const fillLocalStorage = `for (let size = 1 << 23, n = 0; size > 0;) {
	try { localStorage.setItem("filler" + n++, "x".repeat(size)); } catch { size >>= 1; }
}`

// fillQuota gives what is left of the origin's quota to another database.
const fillQuota = `new Promise((resolve) => {
	const open = indexedDB.open("filler");
	open.onupgradeneeded = () => open.result.createObjectStore("filler", {autoIncrement: true});
	function fill(size) {
		if (size === 0) return resolve(open.result.close());
		const transaction = open.result.transaction("filler", "readwrite");
		transaction.objectStore("filler").add(crypto.getRandomValues(new Uint8Array(size)));
		transaction.oncomplete = () => fill(size);
		transaction.onabort = () => fill(size >> 2);
	}
	open.onsuccess = () => fill(1 << 16);
})`

func (p *phone) setQuota(bytes float64) {
	p.Helper()
	send(p, storage.OverrideQuotaForOrigin, storage.OverrideQuotaForOriginParams{Origin: p.server.URL, QuotaSize: &bytes})
}

func TestARunWithALargePackIsSavedAndEarlierReplaysStay(t *testing.T) {
	p := launch(t, "large")
	p.begin()
	p.giveUp()
	p.tap("title", "packs")
	p.drop(largePack(p))
	p.untilShown("pack:0")
	p.tap("cancel")
	p.begin()
	if p.shows("message") {
		t.Fatalf("Begin says %q", p.control("message").Label)
	}

	p.reload()
	p.wantPastRuns(1, 1)
	p.tap("continue", "option:1")
	if run := p.saved(); run.Run().View().Keeper.Title != "Large" || len(run.Commands()) != 1 {
		t.Errorf("the saved run is %s's, with %d commands", run.Run().View().Keeper.Title, len(run.Commands()))
	}
}

func TestWithLocalStorageFullTheRunIsSavedInTheDatabase(t *testing.T) {
	p := launch(t, "lantern")
	p.run(fillLocalStorage)
	p.begin()
	p.tap("option:1")
	if slices.Contains(p.inLocalStorage(), store.Run) {
		t.Fatal("local storage was not full")
	}

	p.reload()
	p.run("localStorage.removeItem(Object.keys(localStorage).sort((a, b) => localStorage[b].length - localStorage[a].length)[0])")
	p.tap("continue")
	p.giveUp()
	if got := len(p.saved().Commands()); got != 2 || !slices.Contains(p.inLocalStorage(), store.Run) {
		t.Errorf("with room again the run has %d commands, want 2, and local storage has %q", got, p.inLocalStorage())
	}
}

func TestWithAllStorageFullNoReplayIsDeletedAndThePlayerIsTold(t *testing.T) {
	p := newPhone(t, site(siteDir))
	p.setQuota(4 << 20)
	p.play("full")
	p.begin()
	p.giveUp()
	p.tap("title")
	replays := p.inDatabase(store.ReplayPrefix)
	// The next run, whose seed is new, could be small enough to take the place of the finished one.
	p.run(`Object.keys(localStorage).filter((key) => key.startsWith("glasswick.run.")).forEach((key) => localStorage.removeItem(key))`)
	p.run(fillLocalStorage)
	p.run(fillQuota)

	p.begin()
	p.wantMessage("storage is full")
	p.tap("cancel", "option:1")
	p.giveUp()
	p.tap("title", "unsaved")
	p.wantMessage("export it")
	p.tap("cancel")
	if now := p.inDatabase(store.ReplayPrefix); len(replays) != 1 || !slices.Equal(now, replays) {
		t.Fatalf("the replays were %q, and are %q", replays, now)
	}

	// What was refused is stored with the first change for which there is room.
	p.setQuota(1 << 30)
	p.begin()
	p.reload()
	p.control("continue")
	p.wantPastRuns(2, 1)
}
