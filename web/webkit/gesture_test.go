//go:build webkit && linux

package webkit

import (
	"archive/zip"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

const sampleExport = "../../game/testdata/format1/saves.zip"

func TestAPickedExportIsImportedOutlastsAReloadAndIsExportedAgain(t *testing.T) {
	p := launch(t)
	p.click("settings", "import")
	p.pick(sampleExport)
	p.wantMessage("3 past runs")
	p.click("confirm")

	p = p.reload()
	p.control("continue")
	p.click("settings", "export")
	var names []string
	waitFor(t, "the download", func() bool {
		found, err := filepath.Glob(filepath.Join(p.home, "glasswick-saves-*.zip"))
		check(t, err)
		if len(found) > 0 {
			names = zipped(t, found[0])
		}
		return names != nil
	})
	replays := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return !strings.HasPrefix(name, "replay-") })
	if len(replays) != 3 || !slices.Contains(names, "run.json") {
		t.Errorf("the export has %q, want the run and three replays", names)
	}
}

// zipped returns the names in a zip, or nil if it is not yet whole.
func zipped(t *testing.T, path string) (names []string) {
	t.Helper()
	archive, err := zip.OpenReader(path)
	if err != nil {
		return nil
	}
	for _, file := range archive.File {
		names = append(names, file.Name)
	}
	check(t, archive.Close())
	return names
}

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
	p.click("settings", "import")
	p.pick(sampleExport)
	p.wantMessage("3 past runs")
	p.click("confirm", "continue", "menu", "give-up", "confirm", "share")
	waitFor(t, "the result on the clipboard", func() bool { return strings.HasPrefix(p.clipboard(), "Glasswick · seed fourth\n") })
}
