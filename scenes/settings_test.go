package scenes

import (
	"testing"

	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
)

type fakeDisplay struct{ full bool }

func (d *fakeDisplay) Fullscreen() bool { return d.full }

func (d *fakeDisplay) SetFullscreen(full bool) { d.full = full }

func TestFullscreenOutlastsALaunch(t *testing.T) {
	lib, files := playtest.Library(), store.Memory{}
	for _, full := range []bool{true, false} {
		var first, second fakeDisplay
		New(Config{Profile: profileIn(files, lib), Display: &first}).SetFullscreen(full)
		New(Config{Profile: profileIn(files, lib), Display: &second})
		if first.full != full || second.full != full {
			t.Errorf("fullscreen is %v, and %v at the next launch, want %v", first.full, second.full, full)
		}
	}
}
