//go:build browser && !js

package main

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io/fs"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/glasswick/glasswick/engine/store"
)

// sampleHash is that of the sample's run in progress.
const sampleHash = "dd6695a806cbb94eb9e8398809e2a2cb"

func sampleZip(p *phone) []byte {
	p.Helper()
	data, err := os.ReadFile("../game/testdata/format1/saves.zip")
	p.check(err)
	return data
}

// sample returns the saves of format 1, with the spare copies that an export leaves out.
func sample(p *phone) store.Memory {
	p.Helper()
	data, files := sampleZip(p), store.Memory{}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	p.check(err)
	for _, entry := range archive.File {
		if store.IsSave(entry.Name) {
			files[entry.Name], err = fs.ReadFile(archive, entry.Name)
			p.check(err)
		}
	}
	for _, name := range []string{store.Settings, store.Shelf, "history-1.json.gz"} {
		files["spare."+name] = files[name]
	}
	return files
}

// storeAsFormat1 leaves the game, and puts files in local storage as a page of format 1 does.
func (p *phone) storeAsFormat1(files store.Memory) {
	p.Helper()
	items := map[string]string{}
	for name, data := range files {
		items["glasswick."+name] = string(data)
		if strings.HasSuffix(name, ".gz") {
			items["glasswick."+name] = base64.StdEncoding.EncodeToString(data)
		}
	}
	literal, err := json.Marshal(items)
	p.check(err)
	p.leave()
	p.run(fmt.Sprintf("Object.entries(%s).forEach(([key, text]) => localStorage.setItem(key, text))", literal))
}

// leave goes to a page of the game's origin that is not the game.
func (p *phone) leave() {
	p.Helper()
	p.do(chromedp.Navigate(p.url + "icons/"))
}

// staysLocal is all that local storage is for.
var staysLocal = []string{store.Run, store.PreviousRun, store.Settings, "spare." + store.Settings}

func (p *phone) wantLocalStorageFreed() {
	p.Helper()
	p.settle() // what was merged is removed at the tick after it is stored
	if left := slices.DeleteFunc(p.inLocalStorage(), func(name string) bool { return slices.Contains(staysLocal, name) }); len(left) > 0 {
		p.Errorf("local storage still has %q", left)
	}
}

// wantSample checks from the title that the game has all of the sample.
func (p *phone) wantSample() {
	p.Helper()
	p.wantLocalStorageFreed()
	p.wantPastRuns(3, 1, 2, 3)
	p.tap("packs")
	p.control("pack:0")
	if p.shows("pack:1") {
		p.Error("the pack is there twice")
	}

	p.tap("cancel", "settings", "speed:1", "cancel") // which stores all that the game made of the settings
	var want, got map[string]json.RawMessage
	stored, err := p.file(store.Settings)
	p.check(err)
	p.check(json.Unmarshal(stored, &got))
	p.check(json.Unmarshal(sample(p)[store.Settings], &want))
	for name, value := range want {
		if changed := !bytes.Equal(got[name], value); changed != (name == "speed") {
			p.Errorf("the setting %s was %s, and is %s", name, value, got[name])
		}
	}

	p.tap("continue")
	if p.saved().Run().Hash() != sampleHash {
		p.Errorf("the run has the hash %s", p.saved().Run().Hash())
	}
	p.tap("undo")
	if p.saved().Run().Hash() == sampleHash {
		p.Error("a move in the run was not saved")
	}
}

func TestFormat1OpensWholeAndFreesLocalStorage(t *testing.T) {
	p := newPhone(t, site(siteDir))
	p.storeAsFormat1(sample(p))
	p.play("")
	p.wantSample()

	// A browser that is killed may have written the database to disk, and not yet the removals from local storage.
	p.storeAsFormat1(sample(p))
	p.play("")
	p.wantLocalStorageFreed()
	p.wantPastRuns(3)
}

// hangAt stops the page for good just before the nth call of a method, and tells the server so.
func hangAt(method string, n int) string {
	return fmt.Sprintf(`%[1]s = ((real, calls) => function (...args) {
		if (!String(args[0]).endsWith("owner") && ++calls === %[2]d) {
			const request = new XMLHttpRequest();
			request.open("GET", "hung", false);
			try { request.send(); } finally { for (;;); }
		}
		return real.apply(this, args);
	})(%[1]s, 0)`, method, n)
}

func TestFormat1OpensWholeAfterItsMoveIsKilled(t *testing.T) {
	hung, mux := make(chan struct{}, 1), http.NewServeMux()
	mux.Handle("/", site(siteDir))
	mux.HandleFunc("/hung", func(_ http.ResponseWriter, r *http.Request) {
		hung <- struct{}{}
		<-r.Context().Done()
	})
	p := newPhone(t, mux)
	files := sample(p)
	p.storeAsFormat1(files)
	moving := len(files) - len(staysLocal)

	// Each page begins with what the last one left.
	for _, kill := range []struct {
		when, script   string
		copied, remain int
	}{
		{"before the commit", hangAt("IDBObjectStore.prototype.put", moving), 0, moving},
		{"after the commit", hangAt("Storage.prototype.removeItem", 1), moving, moving},
		{"during the removal", hangAt("Storage.prototype.removeItem", 5), moving, moving - 4},
	} {
		victim, closeVictim := p.newTab()
		victim.beforeEachPage(kill.script)
		send(victim, page.Navigate, page.NavigateParams{URL: p.url})
		select {
		case <-hung:
		case <-time.After(*patience):
			t.Fatalf("the page never came to the point %s", kill.when)
		}
		closeVictim()
		p.untilLockIsFree()
		p.until(fmt.Sprintf(`Object.keys(localStorage).filter((key) => key.startsWith("glasswick.")).length === %d`, len(staysLocal)+kill.remain))
		if copied := p.inDatabase(""); len(copied) != kill.copied {
			t.Fatalf("killed %s, it has copied %q, want %d files", kill.when, copied, kill.copied)
		}
	}
	p.play("")
	p.wantSample()
}

func TestFormat1IsLeftWholeWhileTheDatabaseHasNoRoom(t *testing.T) {
	p := newPhone(t, site(siteDir))
	files := sample(p)
	p.storeAsFormat1(files)
	p.setQuota(1)
	p.play("")
	p.wantMessage("storage is full")
	p.tap("cancel")
	p.control("continue")
	if got, want := p.inLocalStorage(), slices.Sorted(maps.Keys(files)); !slices.Equal(got, want) {
		t.Errorf("local storage has %q, want %q", got, want)
	}
}

func TestWhatAnOldPageStoresAfterTheMoveIsMerged(t *testing.T) {
	p := launch(t, "newer")
	p.begin()
	p.giveUp()
	p.tap("title")
	p.begin()
	p.tap("option:1")
	seed := p.saved().Setup().Seed

	// A page of format 1 finds no history, so it begins another. It sets aside a run that it cannot open.
	strays := sample(p)
	displaced, err := p.file(store.Run)
	p.check(err)
	strays["run.kept-1.json"] = displaced
	p.storeAsFormat1(strays)
	p.play("")
	p.wantLocalStorageFreed()
	p.reload()
	p.wantPastRuns(4, 4)
	p.tap("packs")
	p.control("pack:0")
	p.tap("cancel")
	p.wantRunsInProgress("fourth", seed)
}

func TestARunThatAnOldPageSavesMeanwhileIsNotWrittenOver(t *testing.T) {
	p := launch(t, "newer")
	p.begin()
	// A page of format 1 does not notice that its lock has been taken.
	old, _ := p.newTab()
	old.storeAsFormat1(sample(p))
	old.run(`localStorage.setItem("stored", true)`)
	p.until(`localStorage.getItem("stored")`)
	p.tap("option:1")
	p.reload()
	p.wantRunsInProgress("newer", "fourth")
}
