//go:build webkit && linux

package webkit

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// writePack returns the path of a new zip that holds a pack.
func writePack(t *testing.T) string {
	t.Helper()
	file, err := os.Create(filepath.Join(t.TempDir(), "picked.zip"))
	check(t, err)
	w := zip.NewWriter(file)
	pack := fstest.MapFS{"pack.yaml": {Data: []byte("keepers: [{id: lamplighter, title: Picked, hp: 7, deck: [spark]}]")}}
	check(t, errors.Join(w.AddFS(pack), w.Close(), file.Close()))
	return file.Name()
}

// readerPress makes F9 stand in for a screen reader, whose gesture reaches the page as a click alone.
const readerPress = `probe.onKey = (event) => {
	if (event.key !== "F9") return;
	event.stopImmediatePropagation();
	[...document.querySelectorAll("#mirror button")].find((button) => button.textContent.startsWith("Add a zip")).click();
}`

// slowDrawing makes the frame that reads the next click take longer than a gesture lasts.
const slowDrawing = `addEventListener("pointerup", () => {
	const before = ` + inspect + `.Tick;
	probe.onDraw = () => {
		if (` + inspect + `.Tick === before) return;
		for (const end = performance.now() + 1200; performance.now() < end; );
		probe.onDraw = () => {};
		probe.drewSlowly = true;
	};
}, { once: true, capture: true })`

func TestAddAZipOpensThePickerHoweverItIsPressed(t *testing.T) {
	p := launch(t)
	p.click("packs")
	for _, way := range []struct {
		name  string
		press func()
	}{
		{"a key", func() {
			waitFor(t, "Tab to reach the button", func() bool {
				p.key("Tab")
				return p.control("add-pack").Focused
			})
			p.key("Return")
		}},
		{"a screen reader", func() {
			p.run(readerPress)
			p.key("F9")
		}},
		{"a click in a slow frame", func() {
			p.run(slowDrawing)
			p.click("add-pack")
			p.until("probe.drewSlowly === true")
		}},
	} {
		t.Log("by", way.name)
		way.press()
		p.dismissPicker()
	}
	p.click("add-pack")
	p.pick(writePack(t))
	p.control("pack:0")
}

func TestCopyResultReachesTheClipboard(t *testing.T) {
	p := launch(t)
	p.click("new-run", "begin", "menu", "give-up", "confirm")
	p.run(slowDrawing)
	p.click("share")
	waitFor(t, "the result on the clipboard", func() bool { return strings.HasPrefix(p.clipboard(), "Glasswick · seed bells\n") })
	p.until("probe.drewSlowly === true")
}

func TestThePageGoesFullscreen(t *testing.T) {
	p := launch(t)
	p.click("settings", "tab:display", "fullscreen:on")
	p.until("document.fullscreenElement === document.documentElement")
}

func TestAnotherSitesFrameImportsAndCopies(t *testing.T) {
	b := newBrowser(t)
	p := b.start(b.site.portalURL())
	p.importSaves(sampleExport, "3 past runs")
	p.click("continue", "menu", "give-up", "confirm", "share")
	waitFor(t, "the result on the clipboard", func() bool { return strings.HasPrefix(p.clipboard(), "Glasswick · seed fourth\n") })
}
