//go:build webkit && linux

package webkit

import (
	"archive/zip"
	"path/filepath"
	"strings"
	"testing"
)

const sampleExport = "../../game/testdata/format1/saves.zip"

// importSaves picks an export from the title, and takes the offer, which must mention something.
func (p *page) importSaves(path, offered string) {
	p.t.Helper()
	p.click("settings", "import")
	p.pick(path)
	p.wantMessage(offered)
	p.click("confirm")
}

// download waits for an export to be whole, and returns its path.
func (b *browser) download() (path string) {
	b.t.Helper()
	waitFor(b.t, "the download", func() bool {
		found, err := filepath.Glob(filepath.Join(b.home, "glasswick-saves-*.zip"))
		check(b.t, err)
		if len(found) == 0 {
			return false
		}
		path = found[0]
		archive, err := zip.OpenReader(path)
		return err == nil && archive.Close() == nil
	})
	return path
}

// watch opens a past run's replay from the title, and steps through its first command.
func (p *page) watch(run string) {
	p.t.Helper()
	p.click("history", run, "watch", "step")
}

func TestAnExportIsPickedInAnotherProfileAndOutlastsARestart(t *testing.T) {
	p := launch(t)
	p.importSaves(sampleExport, "3 past runs")
	p.click("settings", "export")
	export := p.download()
	p.quit()

	b := p.browser
	b.home = t.TempDir()
	b.start(b.site.gameURL()).importSaves(export, "3 past runs")
	b.quit()

	p = b.start(b.site.gameURL())
	if label := p.control("continue").Label; !strings.Contains(label, "Apprentice") {
		t.Errorf("the title offers %q, want the sample's run", label)
	}
	p.click("packs")
	p.control("pack:0")
	p.click("cancel")
	p.watch("run:3")
}

// ownTab presses a frame's main button, and returns the page that it opens.
func (p *page) ownTab() *page {
	p.t.Helper()
	p.xdotool(p.clickOn("own-tab")...) // the frame may then be hidden, and never settle
	tab := p.nextPage()
	tab.focus(gameTitle)
	tab.settle()
	return tab
}

func TestAnotherSitesFrameOpensATabWhoseSavesOutlastARestart(t *testing.T) {
	b := newBrowser(t)
	frame := b.start(b.site.portalURL())
	if frame.shows("new-run") {
		t.Error("the frame offers a new run, which WebKit would forget")
	}
	tab := frame.ownTab()
	tab.click("new-run", "begin", "menu", "give-up", "confirm", "title", "new-run", "begin")
	b.quit()

	tab = b.start(b.site.portalURL()).ownTab()
	tab.control("continue")
	tab.click("keep-saves")
	tab.wantMessage("Add to Home Screen")
	tab.click("cancel")
	tab.watch("run:1")
}
