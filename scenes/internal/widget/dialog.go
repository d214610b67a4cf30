package widget

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// Window draws a small panel in the middle of the screen, with a title, and
// returns the room under it.
func Window(host screen.Host, f *ui.Frame, title string, width, height float64) geom.Rect {
	f.Cover(title, 0.8, host.Close)
	r := f.Safe.Inset(8, 4).Within(width+32, height+64)
	f.Casement(r)
	f.Block(r) // a tap that just misses a button does not close it
	r = r.Inset(16, 0)
	f.Heading(title, r.CutTop(50).Inset(0, 6).Move(0, 3))
	r.CutBottom(14)
	return r
}

// A Dialog says something, and may ask for a yes.
type Dialog struct {
	Host        screen.Host
	Title, Body string
	Verb        string
	Confirm     func()
	// Command is what Confirm issues, if it issues one.
	Command engine.Command
	// Also are further answers. Where there is the height, they stand in a row above the others.
	Also []ui.Button
	// Harmless is whether confirming costs the player nothing.
	Harmless bool
	// Over, if set, is the page that shows behind it.
	Over screen.Screen
}

// Build implements [screen.Screen].
func (d *Dialog) Build(f *ui.Frame) {
	if d.Over != nil {
		d.Over.Build(f)
	}
	font, width := f.Large(theme.Body), min(380, f.Safe.W-48)
	if f.Form == ui.Compact && (len(d.Also) > 0 || font.Height(d.Body, width) > f.Safe.H/2) {
		width = min(560, f.Safe.W-48)
	}
	const row = 48
	height := font.Height(d.Body, width) + row + 18
	if len(d.Also) > 0 && f.Form != ui.Compact {
		height += row + 6
	}
	r := Window(d.Host, f, d.Title, width, height)
	buttons := []ui.Button{CloseButton(d.Host, say.Text("Close"), ui.NoKey)}
	if d.Confirm != nil {
		buttons = []ui.Button{
			CloseButton(d.Host, say.Text("Cancel"), ui.NoKey),
			{Look: ui.Danger, Control: ui.Control{ID: "confirm", Label: d.Verb, Command: d.Command, Confirms: true, Final: true, Tap: d.Confirm}},
		}
		if d.Harmless {
			buttons[0], buttons[1].Look = CloseButton(d.Host, say.Text("Not now"), ui.NoKey), ui.Bright
		}
	}
	footer, above := r.CutBottom(row), geom.Rect{}
	if len(d.Also) > 0 && f.Form == ui.Compact {
		buttons = slices.Insert(buttons, 1, d.Also...)
	} else if len(d.Also) > 0 {
		r.CutBottom(6)
		above = r.CutBottom(row)
	}
	r.CutBottom(14)
	f.Paragraph(d.Body, font, r, paint.Centre, paint.Parchment)
	f.Add(ui.Control{ID: "message", Label: d.Body, Rect: r}) // for a reader who cannot see it
	if above.H > 0 {
		AddRow(f, above, 2*170+6, slices.Clone(d.Also))
	}
	AddRow(f, footer, 170, buttons)
}
