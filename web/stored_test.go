//go:build browser && !js

package main

import (
	"encoding/base64"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

// These read the browser's storage itself, and not the page's view of it.

// askDatabase is a script for the result of a request of the game's files, or undefined if it has no database.
func askDatabase(request string) string {
	return `new Promise((resolve) => {
		const open = indexedDB.open("glasswick");
		open.onupgradeneeded = () => open.transaction.abort();
		open.onerror = () => resolve();
		open.onsuccess = () => {
			open.result.transaction("files").objectStore("files").` + request + `.onsuccess = ({target}) => resolve(target.result);
			open.result.close();
		};
	})`
}

func (p *phone) inDatabase(prefix string) []string {
	p.Helper()
	names := evaluate[[]string](p, askDatabase("getAllKeys()")+".then((names) => names ?? [])")
	return slices.DeleteFunc(names, func(name string) bool { return !strings.HasPrefix(name, prefix) })
}

func (p *phone) inLocalStorage() []string {
	p.Helper()
	return evaluate[[]string](p, `Object.keys(localStorage).flatMap((key) => key.match(/^glasswick\.(.*)/)?.[1] ?? []).sort()`)
}

// file returns a file from wherever it is stored.
func (p *phone) file(name string) ([]byte, error) {
	p.Helper()
	text := evaluate[string](p, fmt.Sprintf(`localStorage.getItem(%q) ?? ""`, "glasswick."+name))
	if text != "" && !strings.HasSuffix(name, ".gz") {
		return []byte(text), nil
	} else if text == "" {
		text = evaluate[string](p, askDatabase(fmt.Sprintf("get(%q)", name))+
			`.then((data) => btoa(Array.from(data ?? [], (byte) => String.fromCharCode(byte)).join("")))`)
	}
	if text == "" {
		return nil, fs.ErrNotExist
	}
	return base64.StdEncoding.DecodeString(text)
}

// saved returns the current run as it is stored, or nil.
func (p *phone) saved() *record.Session {
	p.Helper()
	data, err := p.file(store.Run)
	if err != nil {
		return nil
	}
	file, err := record.Parse(data)
	p.check(err)
	lib, err := file.Library(core(p), nil)
	if err != nil { // it has added packs
		bundle := record.PacksName(file.Recording().Content)
		data, err = p.file(bundle)
		p.check(err)
		lib, err = file.Library(nil, store.New(store.Memory{bundle: data}))
	}
	p.check(err)
	session, err := file.Continue(lib)
	p.check(err)
	return session
}

// wantPastRuns checks from the title that the history has so many runs, and that the replays of those with some numbers open.
func (p *phone) wantPastRuns(count int, watched ...int) {
	p.Helper()
	p.tap("history")
	p.control(fmt.Sprint("run:", count))
	if p.shows(fmt.Sprint("run:", count+1)) {
		p.Errorf("the history has more than %d runs", count)
	}
	if replays := p.inDatabase(store.ReplayPrefix); len(replays) != count {
		p.Errorf("the database has the replays %q, want %d", replays, count)
	}
	for _, number := range watched {
		p.tap(fmt.Sprint("run:", number), "watch", "step", "close", "cancel")
	}
	p.tap("cancel")
}

// wantRunsInProgress checks from the title that Continue offers the runs of two or more seeds.
func (p *phone) wantRunsInProgress(seeds ...string) {
	p.Helper()
	p.tap("continue")
	for i, seed := range seeds {
		if label := p.control(fmt.Sprint("resume:", i)).Label; !strings.Contains(label, "Seed "+seed) {
			p.Errorf("run %d is %q, want that of %q", i, label, seed)
		}
	}
	if p.shows(fmt.Sprint("resume:", len(seeds))) {
		p.Errorf("there are more runs in progress than %q", seeds)
	}
}
