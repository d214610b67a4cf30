package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/ui/keymap"
)

// An Input is one thing that the player did, on whatever device.
type Input struct {
	Kind InputKind
	// X and Y are the pointer's place in dp. For Scroll, Y is the distance down.
	X, Y float64
	// A press has a Name if it is a keyboard's, and otherwise a Key.
	Key  Key
	Name KeyName
	// Held marks a press that is the repeat of a key being held down.
	Held    bool
	Gamepad bool
	// Rune is what was typed.
	Rune rune
	// Control is the ID that a screen reader acts on, and Text is what Rewrite puts there.
	Control, Text string
}

// The runes that erase.
const (
	Backspace = '\b'
	Delete    = '\x7f'
)

// InputKind says what an input is. There is one pointer, be it a finger or a mouse.
type InputKind uint8

// The kinds of input.
const (
	PointerDown InputKind = iota
	PointerMove
	PointerUp
	// PointerCancel ends a press that must do nothing.
	PointerCancel
	// PointerHover is a mouse moving with no button held.
	PointerHover
	Scroll
	KeyPress
	// Typed is a character, as the keyboard's layout gives it.
	Typed
	// Reach, Activate and Rewrite are a screen reader's: it has moved to a control,
	// pressed one, or changed the text of one.
	Reach
	Activate
	Rewrite
)

// Key is what a key or a gamepad button means.
type Key uint8

// A KeyName is what is printed on a key of a keyboard, such as "E" or "Enter".
type KeyName = keymap.Name

// The keys. KeyDigit0+n is the digit n.
const (
	KeyLeft     = Key(ui.Left)
	KeyRight    = Key(ui.Right)
	KeyUp       = Key(ui.Up)
	KeyDown     = Key(ui.Down)
	KeyNext     = Key(ui.Next)
	KeyPrevious = Key(ui.Previous)
	KeyConfirm  = Key(ui.Confirm)
	KeyCancel   = Key(ui.Cancel)
	KeyEndTurn  = Key(ui.EndTurn)
	KeyUndo     = Key(ui.Undo)
	KeyLog      = Key(ui.Log)
	KeyMap      = Key(ui.Map)
	KeyDeck     = Key(ui.Deck)
	KeyInspect  = Key(ui.Inspect)
	KeyHint     = Key(ui.Hint)
	KeyDigit0   = Key(ui.Digit0)
)

// A Control is something on the screen that the player can act on or ask about.
type Control struct {
	// ID stays the same while the control is there; Label says what it is.
	ID, Label string
	// The part that can be seen, in dp. It has no area when scrolled out of view.
	X, Y, Width, Height float64
	// Enabled is whether tapping it does something other than explain it.
	Enabled bool
	Focused bool
	// Advised is whether a lesson or a hint points at it.
	Advised bool
}

// Controls lists what is on the screen, in the order that the Tab key visits it.
func (a *App) Controls() []Control {
	a.catchUp()
	var list []Control
	zoom := a.metrics.Zoom
	for _, c := range a.control.Controls() {
		if r := c.Visible(); c.Named() {
			list = append(list, Control{
				ID: c.ID, Label: c.Name(), X: r.X * zoom, Y: r.Y * zoom, Width: max(0, r.W) * zoom, Height: max(0, r.H) * zoom,
				Enabled: c.Tap != nil && !c.Disabled, Focused: c.ID == a.control.Focus(),
				Advised: a.table != nil && slices.Contains(a.table.guide.says.points, c.ID),
			})
		}
	}
	return list
}

// Unready lists the controls that a tap would not work just now, but will after a wait.
func (a *App) Unready() (ids []string) {
	a.catchUp()
	controls := a.control.Controls()
	for i := range controls {
		if c := &controls[i]; c.Tap != nil && c.Named() && (a.control.Obscured(c) || c.Final && a.control.Guarding()) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

func (a *App) handle(in Input) {
	if in.Name != "" {
		in.Key = Key(a.settings.Keys.Meaning(in.Name))
	}
	if in.Gamepad || in.Name != "" {
		a.gamepad = in.Gamepad
	}
	// Holding Enter or E must not play on.
	if in.Held && !ui.Key(in.Key).Moves() || a.typeInto(in) {
		return
	}
	at := geom.Pt(in.X/a.metrics.Zoom, in.Y/a.metrics.Zoom)
	switch in.Kind {
	case PointerDown:
		a.control.Down(at)
		if !a.fastForward() {
			a.control.Abort()
		}
	case PointerMove:
		a.control.Move(at)
	case PointerUp:
		a.control.Up(at)
	case PointerCancel:
		a.control.Abort()
	case PointerHover:
		a.control.Hover(at)
	case Typed: // there is nothing to type into
	case Reach, Activate, Rewrite:
		a.handleReader(in)
	case Scroll:
		a.control.Wheel(at.Y)
	case KeyPress:
		a.press(ui.Key(in.Key))
		if in.Key == KeyCancel && (in.Gamepad || in.Name != "") {
			a.control.ShowFocus()
		}
	}
}

// press handles a key. As with a tap, Confirm reaches only what had the focus before the animation was hurried.
func (a *App) press(key ui.Key) {
	switch focus := a.control.Focus(); {
	case key == ui.NoKey:
	case a.fastForward() && (key != ui.Confirm || a.control.Focus() == focus):
		a.control.Press(key)
	default:
		a.control.Spend(key)
	}
}

// legend names the key or the button that has a meaning, on the device last used.
func (a *App) legend(key ui.Key) string {
	switch i := keymap.Index(key); {
	case i < 0:
		return ""
	case a.gamepad:
		return keymap.Actions[i].Button
	default:
		return a.settings.Keys[i].String()
	}
}

// fastForward finishes the animation, because input never waits for one. It
// reports whether the same scene is still showing, so that the input can go on to it.
func (a *App) fastForward() bool {
	if a.table == nil || a.watching() != nil || !a.table.player.Busy() {
		return true
	}
	before := a.scene
	a.table.skip()
	a.layOut()
	if a.scene != before {
		a.control.Swallow()
	}
	return a.scene == before
}
