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

const (
	shiftKey  = '^'
	keyHeight = 52
)

// keyboardFor gives an upright phone the alphabet in order, because ten keys to
// a row would each be too narrow for a finger.
func keyboardFor(form ui.Form) keyboard {
	if form == ui.Portrait {
		return keyboard{"abcdefg", "hijklmn", "opqrstu", "vwxyz-0", "123456\b", "789^  \b"}
	}
	return keyboard{"1234567890\b\b", "qwertyuiop--", "asdfghjkl^^^", "zxcvbnm     "}
}

func (k keyboard) height() float64 { return float64(len(k)) * keyHeight }

func (k keyboard) build(f *ui.Frame, r geom.Rect, capitals *bool, enter func(rune)) {
	unit, height := r.W/float64(len(k[0])), min(keyHeight, r.H/float64(len(k)))
	var keys []byte
	areas := map[byte]geom.Rect{}
	for y, row := range k {
		for x, key := range []byte(row) {
			if areas[key].Empty() {
				keys = append(keys, key)
			}
			areas[key] = areas[key].Union(geom.R(r.X+float64(x)*unit, r.Y+float64(y)*height, unit, height))
		}
	}
	for _, key := range keys {
		typed := rune(key)
		if *capitals {
			typed = unicode.ToUpper(typed)
		}
		control := ui.Control{ID: "key:" + string(key), Label: string(typed), Rect: areas[key], Repeats: true, Tap: func() { enter(typed) }}
		switch key {
		case Backspace:
			control.ID, control.Label = "key:erase", say.Text("Erase")
		case ' ':
			control.ID, control.Label = "key:space", say.Text("Space")
		case shiftKey:
			control.ID, control.Label, control.Tap = "key:shift", say.Text("Shift"), func() { *capitals = !*capitals }
			control.Toggle = ui.OnIf(*capitals)
		}
		buildKey(f, control, key == shiftKey && *capitals)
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
