package widget

import (
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A stub is a screen that opens an act, and whose room has been picked.
type stub struct{ act *content.Act }

func (stub) Build(*ui.Frame)              {}
func (s stub) OpensAct() *content.Act     { return s.act }
func (stub) IrisFrom() (geom.Point, bool) { return geom.Pt(3, 4), true }

func TestTransitionsFollowTheSettings(t *testing.T) {
	for name, c := range map[string]struct {
		settings      prefs.Settings
		toMap, toRoom reveal
	}{
		"default":        {prefs.Settings{Speed: 1}, byQuarries, byIris},
		"reduced motion": {prefs.Settings{Speed: 1, ReducedMotion: true}, byFade, byFade},
		"instant":        {prefs.Settings{Speed: prefs.Instant}, atOnce, atOnce},
	} {
		theMap := stub{&content.Act{}}
		if got := NewTransition(nil, theMap, &c.settings); got.reveal != c.toMap || (got.act == nil) != (c.toMap == atOnce) {
			t.Errorf("%s: the map comes in by %+v", name, got)
		}
		got := NewTransition(theMap, stub{}, &c.settings)
		if got.reveal != c.toRoom || got.act != nil {
			t.Errorf("%s: the room comes in by %+v", name, got)
		}
		for range revealTicks {
			got.Tick()
		}
		if got.reveal != atOnce {
			t.Errorf("%s: the transition outlasts its time", name)
		}
	}
}
