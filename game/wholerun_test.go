//go:build window && !js

package game

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/packs"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

func folderOf(t *testing.T, files map[string][]byte) string {
	t.Helper()
	dir := t.TempDir()
	for name, data := range files {
		if err := os.WriteFile(filepath.Join(dir, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

// begin starts a run from the title.
func (d *desktop) begin(activate func(*desktop, string)) {
	for _, id := range pilot.Opening("") {
		activate(d, id)
		d.settle()
	}
}

// The hash to reach comes from the engine alone. The binary then gets nothing
// but raw touches, clicks, keys or buttons, and is judged by the save that it writes.
// One device watches the animations and the rest skip them, so those cannot change the outcome either.
func TestAWholeRunEndsTheSameOnEveryDevice(t *testing.T) {
	sturdy, skipping := folderOf(t, pilot.Sturdy().Files), folderOf(t, map[string][]byte{"settings.json": []byte(`{"speed":0}`)})
	lib := must(packs.Load(sturdy))
	plan := must(pilot.FindWin(lib, "", engine.Travel, engine.Play, engine.UseOil, engine.Buy, engine.Temper, engine.TakePane, engine.Answer))
	final := plan.End.Hash()
	for _, way := range []struct {
		name          string
		activate      func(*desktop, string)
		width, height float64
		saves         string
		drawn         bool
	}{
		{"touch", (*desktop).tap, 390, 844, "", true},
		{"mouse", (*desktop).click, windowWidth, windowHeight, skipping, false},
		{"keyboard", (*desktop).enter, 844, 390, skipping, false},
		{"gamepad", (*desktop).steer, windowWidth, windowHeight, skipping, false},
	} {
		t.Run(way.name, func(t *testing.T) {
			t.Parallel() // each spends much of its time waiting for its guest
			d := launch(t, plan.Setup.Seed, way.width, way.height, way.saves, sturdy)
			d.begin(way.activate)
			run, _, err := engine.New(lib, plan.Setup)
			d.check(err)
			seen := map[engine.Phase]bool{}
			for _, c := range plan.Commands {
				for _, id := range pilot.Route(run, c) {
					d.settle()
					if way.name != "keyboard" && way.name != "gamepad" { // the focus scrolls a list by itself
						d.reveal(id)
					}
					way.activate(d, id)
				}
				must(run.Apply(c))
				if way.drawn && !seen[run.Phase()] { // a first frame takes a software renderer most of a second
					seen[run.Phase()] = true
					d.settle()
					d.frame()
				}
			}
			d.settle()
			if got := d.saved().Run(); got.Phase() != engine.Won || got.Hash() != final {
				t.Errorf("the run ended %s with hash %s, want won with %s", got.Phase(), got.Hash(), final)
			}
		})
	}
}
