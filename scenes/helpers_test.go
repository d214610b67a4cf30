package scenes

import (
	"reflect"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/screen"
)

// profileIn opens some saves, as a launch does.
func profileIn(files store.Device, lib *content.Library) *profile.Profile {
	return profile.Open(store.New(files), lib, nil)
}

func newProfile(lib *content.Library) *profile.Profile { return profileIn(store.Memory{}, lib) }

// nameOf is the name of a screen's type, with its package.
func nameOf(s screen.Screen) string { return reflect.Indirect(reflect.ValueOf(s)).Type().String() }

// spar opens a fight against a post, and waits for the deal.
func spar(t *testing.T, hand, panes string) (*App, *play.Session) {
	t.Helper()
	run, events := playtest.Spar(hand, panes)
	lib := run.Inspect().Library()
	a := New(Config{Profile: newProfile(lib)})
	host{a}.Play(play.Sandbox(lib, run, engine.Setup{}), events)
	pass(a, 60)
	return a, a.session
}

// selection is what is selected in a fight, if one is showing.
func (a *App) selection() play.Selection {
	if room, ok := a.stack.Base().(play.Selector); ok {
		return room.Selection()
	}
	return play.Selection{}
}

func pass(a *App, ticks int) {
	for range ticks {
		a.Update(nil)
	}
}

func controlWithID(t *testing.T, a *App, id string) Control {
	t.Helper()
	i := slices.IndexFunc(a.Controls(), func(c Control) bool { return c.ID == id })
	if i < 0 {
		t.Fatalf("there is no %q among %+v", id, a.Controls())
	}
	return a.Controls()[i]
}

// tapInOneTick presses and releases a control within a single update.
func tapInOneTick(t *testing.T, a *App, id string) {
	t.Helper()
	c := controlWithID(t, a, id)
	x, y := c.X+c.Width/2, c.Y+c.Height/2
	a.Update([]Input{{Kind: PointerDown, X: x, Y: y}, {Kind: PointerUp, X: x, Y: y}})
}
