//go:build browser && !js

package main

import (
	"archive/zip"
	"bytes"
	"encoding/base64"
	"fmt"
	"io/fs"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

// catchDownloads keeps each file that the page would download, in base64.
const catchDownloads = `HTMLAnchorElement.prototype.click = async function () {
	const bytes = new Uint8Array(await (await fetch(this.href)).arrayBuffer());
	globalThis.downloaded = {name: this.download, data: btoa(Array.from(bytes, (b) => String.fromCharCode(b)).join(""))};
}`

// exported returns the files of the zip that was downloaded, and the run among them.
func (p *phone) exported() (fs.FS, *record.Session) {
	p.Helper()
	p.until(`/^glasswick-saves-.*\.zip$/.test(globalThis.downloaded?.name)`)
	data, err := base64.StdEncoding.DecodeString(evaluate[string](p, "downloaded.data"))
	p.check(err)
	files, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	p.check(err)
	saves, err := profile.OpenArchive(data)
	p.check(err)
	file, err := record.Parse(saves[store.Run])
	p.check(err)
	lib, err := file.Library(nil, store.New(saves))
	p.check(err)
	session, err := file.Continue(lib)
	p.check(err)
	return files, session
}

func (p *phone) wantMessage(part string) {
	p.Helper()
	p.untilShown("message")
	if !strings.Contains(p.control("message").Label, part) {
		p.Fatalf("the message is %q, want %q", p.control("message").Label, part)
	}
}

// noteNews keeps all that a screen reader is told, which includes each message that passes by itself.
const noteNews = `globalThis.news = "";
new MutationObserver((changes) => {
	for (const {target, addedNodes} of changes) {
		if (target.matches?.("[aria-live]")) addedNodes.forEach((node) => { news += node.textContent; });
	}
}).observe(document, {childList: true, subtree: true})`

const importedNews = "The saves were imported"

func (p *phone) untilTold(part string) {
	p.Helper()
	p.until(fmt.Sprintf("news.includes(%q)", part))
}

func (p *phone) importSample() {
	p.Helper()
	p.drop(transferFile("saves.zip", sampleZip(p)))
	p.wantMessage("3 past runs")
	p.tap("confirm")
}

func TestADesktopsSavesAreImportedAndExportedAgain(t *testing.T) {
	p := launchWith(t, catchDownloads+";"+noteNews)
	p.importSample()
	p.untilTold(importedNews)

	p.reload()
	p.tap("settings")
	p.press(p.await("button", "^Export"))
	files, run := p.exported()
	if replays, _ := fs.Glob(files, "replay-*"); len(replays) != 3 || run.Setup().Seed != "fourth" || run.Run().Hash() != p.saved().Run().Hash() {
		t.Errorf("the export has the replays %q, and the run of %q", replays, run.Setup().Seed)
	}
}

func TestWithStorageBlockedARunIsPlayedAndExported(t *testing.T) {
	p := launchWith(t, catchDownloads+`;
		Object.defineProperty(globalThis, "localStorage", {get() { throw new DOMException("", "SecurityError"); }})`)
	p.wantMessage("storage is blocked")
	p.tap("cancel")
	p.begin()
	p.tap("menu")
	p.tap("export")
	if _, run := p.exported(); run.Setup().Seed != "bells" {
		t.Errorf("the export has the run of %q", run.Setup().Seed)
	}
}
