// Package playtest shows one room with no shell round it, for the tests beside that room.
package playtest

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/sound"
)

// A Host is a [play.Host] that shows the room of one phase, and a blank screen for any other.
type Host struct {
	T       *testing.T
	Session *play.Session

	phase    engine.Phase
	newRoom  func(*play.Session) screen.Screen
	size     geom.Rect
	stack    screen.Stack
	toasts   ui.Toasts
	control  *ui.Controller
	profile  *profile.Profile
	settings *prefs.Store
	device   screen.Device
	ticks    int
}

// NewHost returns a host of a wide screen, which shows nothing until [Host.Play].
func NewHost(t *testing.T, lib *content.Library, phase engine.Phase, newRoom func(*play.Session) screen.Screen) *Host {
	p := profile.Open(store.New(store.Memory{}), lib, nil)
	return &Host{T: t, phase: phase, newRoom: newRoom, size: geom.R(0, 0, 1280, 720), control: ui.NewController(), profile: p, settings: prefs.Open(p)}
}

// Play shows a run, whose room so far has the given log.
func (h *Host) Play(run *engine.Run, log []engine.Event) {
	h.toasts.Clear()
	h.Session = play.NewSession(h, play.Sandbox(run.Inspect().Library(), run, engine.Setup{}), log)
	h.Session.Start()
}

// OnPhone shows a run by itself, on an upright phone with animation skipped.
func OnPhone(t *testing.T, run *engine.Run, newRoom func(*play.Session) screen.Screen) *Host {
	h := NewHost(t, run.Inspect().Library(), run.Phase(), newRoom)
	h.settings.Speed = prefs.Instant
	h.Resize(390, 844)
	h.Play(run, nil)
	h.Rest()
	return h
}

// Blank is a screen with nothing on it.
type Blank struct{}

//revive:disable:exported These implement interfaces that describe them.

func (Blank) Build(*ui.Frame) {}

func (h *Host) ShowRoom(s *play.Session) screen.Screen {
	var room screen.Screen = Blank{}
	if s.Phase == h.phase {
		room = h.newRoom(s)
	}
	h.Show(room)
	return room
}

func (h *Host) Metrics() ui.Metrics {
	m := ui.Measure(h.size, h.size)
	m.Comfort = h.settings.Comfort()
	return m
}

func (h *Host) Go(to screen.Route)         { h.T.Fatalf("the room leads out, to %v", to) }
func (h *Host) Show(s screen.Screen)       { h.stack.Reset(s) }
func (h *Host) Open(s screen.Screen)       { h.stack.Open(s) }
func (h *Host) ReturnTo(s *play.Session)   { h.Show(s.Room) }
func (h *Host) Close()                     { h.stack.Close() }
func (h *Host) Stack() *screen.Stack       { return &h.stack }
func (h *Host) Profile() *profile.Profile  { return h.profile }
func (h *Host) Settings() *prefs.Store     { return h.settings }
func (h *Host) Device() *screen.Device     { return &h.device }
func (h *Host) Toasts() *ui.Toasts         { return &h.toasts }
func (h *Host) Controller() *ui.Controller { return h.control }
func (*Host) Backdrop() screen.Backdrop    { return screen.Backdrop{Set: scenery.For("", 1), InRun: true} }
func (*Host) Advising() bool               { return false }
func (*Host) Copy(string)                  {}
func (*Host) Sound(sound.Effect)           {}
func (*Host) Announce(string)              {}
func (*Host) Redraw()                      {}
func (*Host) Applied([]engine.Event)       {}
