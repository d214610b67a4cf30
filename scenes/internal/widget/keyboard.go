package widget

import (
	"unicode"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A keyboard is rows of drawn keys, all of one length. A character that is
// repeated makes one wide key.
type keyboard []string

// The keys that type nothing.
const (
	shiftKey = '^'
	signsKey = '\t'
	leftKey  = '\r'
	rightKey = '\f'
)

const keyHeight = 52

// A keySet has the alphabet in order for an upright phone, where ten keys to a row would each be too narrow for a finger.
type keySet struct{ narrow, wide keyboard }

var (
	nameKeys = keySet{
		keyboard{"abcdefg", "hijklmn", "opqrstu", "vwxyz-0", "123456\b", "789^  \b"},
		keyboard{"1234567890\b\b", "qwertyuiop--", "asdfghjkl^^^", "zxcvbnm     "},
	}
	letterKeys = keySet{
		keyboard{"abcdefg", "hijklmn", "opqrstu", "vwxyz_\b", "^,   .\b", "\t\t\t\r\r\f\f"},
		keyboard{"qwertyuiop\b\b", "asdfghjkl'-_", "^^zxcvbnm,.?", "\t\t      \r\r\f\f"},
	}
	signKeys = keySet{
		keyboard{"1234567", "890-+>x", `!?:;'"/`, "(){}%=\b", "&,   .\b", "\t\t\t\r\r\f\f"},
		keyboard{"1234567890\b\b", "-+>x%=*/(){}", `!:;"&#@[],.?`, "\t\t      \r\r\f\f"},
	}
)

// Keys are the drawn keys of an editor.
type Keys struct {
	// Prose gives them a second page, of digits and signs, and keys that move the caret.
	Prose bool
	// Capitals and Signs are what they show now.
	Capitals, Signs bool
}

func (k *Keys) keyboard(width float64) keyboard {
	set := nameKeys
	if k.Signs {
		set = signKeys
	} else if k.Prose {
		set = letterKeys
	}
	if width < float64(len(set.wide[0]))*ui.Touch {
		return set.narrow
	}
	return set.wide
}

// Heights returns the least that the keys need in a width, and the most that they use.
func (k *Keys) Heights(width float64) (least, most float64) {
	rows := float64(len(k.keyboard(width)))
	return rows * ui.Touch, rows * keyHeight
}

// Build draws the keys from the top of r.
func (k *Keys) Build(f *ui.Frame, r geom.Rect, editor *Editor) {
	rows := k.keyboard(r.W)
	unit, height := r.W/float64(len(rows[0])), min(keyHeight, r.H/float64(len(rows)))
	var keys []byte
	areas := map[byte]geom.Rect{}
	for y, row := range rows {
		for x, key := range []byte(row) {
			if areas[key].Empty() {
				keys = append(keys, key)
			}
			areas[key] = areas[key].Union(geom.R(r.X+float64(x)*unit, r.Y+float64(y)*height, unit, height))
		}
	}
	for _, key := range keys {
		control := k.control(key, editor)
		control.Rect, control.Repeats = areas[key], true
		buildKey(f, control, control.Toggle == ui.On)
	}
}

func (k *Keys) control(key byte, editor *Editor) ui.Control {
	typed := rune(key)
	if k.Capitals && !k.Signs {
		typed = unicode.ToUpper(typed)
	}
	enter := func() { editor.Enter(typed) }
	switch key {
	case Backspace:
		return ui.Control{ID: "key:erase", Label: say.Text("Erase"), Tap: enter}
	case ' ':
		return ui.Control{ID: "key:space", Label: say.Text("Space"), Tap: enter}
	case shiftKey:
		return ui.Control{ID: "key:shift", Label: say.Text("Shift"), Toggle: ui.OnIf(k.Capitals), Tap: func() { k.Capitals = !k.Capitals }}
	case signsKey:
		return ui.Control{ID: "key:signs", Label: "123", Toggle: ui.OnIf(k.Signs), Tap: func() { k.Signs = !k.Signs }}
	case leftKey:
		return ui.Control{ID: "key:left", Label: say.As("caret", "Left"), Tap: func() { editor.Move(ui.Left) }}
	case rightKey:
		return ui.Control{ID: "key:right", Label: say.As("caret", "Right"), Tap: func() { editor.Move(ui.Right) }}
	default:
		return ui.Control{ID: "key:" + string(key), Label: string(typed), Tap: enter}
	}
}

// buildKey draws a key smaller than its control, so that no tap falls between two.
func buildKey(f *ui.Frame, control ui.Control, lit bool) {
	state, r := f.Add(control), control.Rect.Inset(2, 2)
	top, bottom, rim, ink := paint.Plum, paint.Ink, paint.Sepia, paint.Parchment
	if state.Hot || lit {
		top, rim, ink = top.Mix(paint.White, 0.14), paint.Gold, paint.Gold
	}
	if state.Pressed {
		r, top, bottom = r.Move(0, 1), bottom, top
	}
	font := theme.Key
	if len(control.Label) > 1 {
		font = theme.Small
	}
	f.Gradient(r, 8, top, bottom)
	f.Stroke(r, 8, 1.2, rim)
	f.Text(control.Label, font, r, paint.Centre, ink)
}
