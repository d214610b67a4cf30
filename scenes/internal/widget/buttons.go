package widget

import (
	"slices"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// BackButton leaves a page that a stray tap should not.
func BackButton(tap func()) ui.Button {
	return ui.Button{Control: ui.Control{ID: ui.CancelID, Label: say.Text("Back"), Key: ui.Cancel, Tap: tap}}
}

// AddPanel adds a control drawn as a panel, and returns the room inside it.
func AddPanel(f *ui.Frame, c ui.Control) geom.Rect {
	rim := paint.Sepia
	if f.Add(c).Hot {
		rim = paint.Gold
	}
	f.Panel(c.Rect, 9, rim)
	return c.Rect.Inset(8, 4)
}

// AddRow puts the last button, which is the main one, under the player's thumb.
func AddRow(f *ui.Frame, r geom.Rect, width float64, buttons []ui.Button) {
	cells := r.Row(len(buttons), width, 6)
	if f.LeftHanded {
		slices.Reverse(cells)
	}
	for i, cell := range cells {
		buttons[i].Rect = cell
		f.Button(buttons[i])
	}
}

// CloseButton is the button that closes an overlay. The key that opened it closes it too.
func CloseButton(host screen.Host, label string, key ui.Key) ui.Button {
	return ui.Button{Control: ui.Control{ID: ui.CancelID, Label: label, Key: key, Tap: host.Close}}
}

// An OptionLook is how one of a room's choices is coloured.
type OptionLook struct{ Top, Bottom, Rim, Title, Ink, Art paint.Colour }

// AddOption adds the control for one of a room's choices, and returns its colours.
func AddOption(f *ui.Frame, c ui.Control) (look OptionLook, hot bool) {
	state := f.Add(c)
	look = OptionLook{theme.Option.Top, theme.Option.Bottom, paint.Brass, paint.Gold, paint.Parchment, paint.White}
	if f.HighContrast {
		look.Top, look.Bottom, look.Rim = paint.Night, paint.Night, paint.Parchment
	}
	switch {
	case c.Disabled:
		return OptionLook{paint.Lead, paint.Lead, paint.Plum, theme.Disabled, theme.Disabled, paint.Grey(0.45)}, false
	case state.Pressed:
		look.Top, look.Bottom, look.Rim = look.Bottom, look.Top, paint.Gold
	case state.Hot:
		look.Top, look.Rim, look.Art = look.Top.Mix(paint.Amber, 0.16), paint.Gold, paint.Grey(1.15)
	}
	return look, state.Hot
}

// Draw draws the option as a rounded slab.
func (t OptionLook) Draw(f *ui.Frame, r geom.Rect) {
	f.Gradient(r, 10, t.Top, t.Bottom)
	f.Stroke(r, 10, 1.5, t.Rim)
}

// AddGrid fills the width of r with buttons, in rows.
func AddGrid(f *ui.Frame, r geom.Rect, columns int, height float64, buttons []ui.Button) {
	const gap = 8
	for i, cell := range r.Grid(len(buttons), columns, (r.W+gap)/float64(columns)-gap, height, gap) {
		buttons[i].Rect = cell
		f.Button(buttons[i])
	}
}
