package scenes

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/ui/keymap"
	"github.com/glasswick/glasswick/scenes/internal/widget"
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
	// FromEnd is how many characters of that text follow the caret.
	FromEnd int
}

// The runes that erase.
const (
	Backspace = widget.Backspace
	Delete    = widget.Delete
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
	case Reach:
		a.control.Summon(in.Control, a.metrics, a.build)
		a.control.Reach(in.Control)
	case Rewrite:
		a.control.Summon(in.Control, a.metrics, a.build)
		a.control.Rewrite(in.Control, in.Text, in.FromEnd)
	case Activate:
		a.control.Summon(in.Control, a.metrics, a.build)
		a.activate(in.Control)
	case Scroll:
		a.control.Wheel(at.Y)
	case KeyPress:
		a.press(ui.Key(in.Key))
		if in.Key == KeyCancel && (in.Gamepad || in.Name != "") {
			a.control.ShowFocus()
		}
	}
}

// typeInto gives a key to an overlay that takes text, and reports whether it took it.
func (a *App) typeInto(in Input) bool {
	typist, ok := a.stack.Overlay().(screen.Typist)
	return ok && (in.Kind == Typed || in.Kind == KeyPress) &&
		typist.Type(screen.Keystroke{Typed: in.Kind == Typed, Rune: in.Rune, Name: in.Name, Key: ui.Key(in.Key), Held: in.Held, Gamepad: in.Gamepad})
}

// press handles a key. As with a tap, Confirm reaches only what had the focus before the animation was hurried.
func (a *App) press(key ui.Key) {
	if key == ui.NoKey {
		return
	}
	focus := a.control.Focus()
	sameScreen := a.fastForward()
	if sameScreen && (key != ui.Confirm || a.control.Focus() == focus) {
		a.control.Press(key)
	} else {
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
// reports whether the same screen is still showing, so that the input can go on to it.
func (a *App) fastForward() bool {
	if !a.animating() || a.replay != nil {
		return true
	}
	before := a.stack.Base()
	a.session.Skip()
	a.layOut()
	if a.stack.Base() != before {
		a.control.Swallow()
	}
	return a.stack.Base() == before
}
