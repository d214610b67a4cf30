// Package screen is the contract between the shell and its screens. A [Screen] knows only
// its [Host], and reaches another package's screen by a [Route]. The shell never asks which
// screen is showing: the small interfaces here say what one can do.
package screen

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/ui/keymap"
)

// A Screen is a room, a menu, or an overlay on one.
type Screen interface {
	// Build lays the screen out, draws it and declares its controls. It may run any number of
	// times between two ticks, so it changes nothing but caches of its own layout.
	Build(*ui.Frame)
}

// A Refresher was made from the packs and the history, and can be made again when they change.
type Refresher interface{ Refresh() }

// A Poller has work that goes on while the screen is at rest.
type Poller interface {
	// Poll is called each tick while it is on top, and reports whether there is something new to draw.
	Poll() bool
	// Working reports whether any work is left.
	Working() bool
}

// A Typist is an overlay that takes keys before its controls do. Type reports whether it used one.
type Typist interface{ Type(Keystroke) bool }

// A Keystroke is a character that was typed, or else a key or a button that was pressed.
type Keystroke struct {
	Typed bool
	Rune  rune
	// Name is empty for a gamepad's button, and Key is what the key or the button means.
	Name keymap.Name
	Key  ui.Key
	// Held marks the repeat of a key that is being held down.
	Held    bool
	Gamepad bool
}

// Titled is a screen that may show no heading. Title names it for a screen reader.
type Titled interface{ Title() string }

// Home is the screen that has nothing to go back to.
type Home interface{ IsHome() }

// CoreOnly is a screen whose runs leave out the player's packs.
type CoreOnly interface{ IsCoreOnly() }

// A ToastPlacer may have toasts cover its heading, to spare what is under that.
type ToastPlacer interface{ ToastsCoverHeading(ui.Form) bool }

// An IrisOrigin may have the next screen open from a point of its own.
type IrisOrigin interface{ IrisFrom() (geom.Point, bool) }

// An ActOpener may come in under the title card of an act. OpensAct is otherwise nil.
type ActOpener interface{ OpensAct() *content.Act }
