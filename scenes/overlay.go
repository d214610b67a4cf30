package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// pageFoot is how far up the screen the buttons of a page reach.
const pageFoot = 60

// page covers the scene with a screen-sized overlay. It adds the title and the
// row of buttons, and calls fill for the space between.
func (a *App) page(f *ui.Frame, title string, cancel func(), buttons []ui.Button, fill func(geom.Rect)) {
	f.Cover(title, 0, cancel)
	if a.table == nil {
		a.drawVault(f)
	} else { // the run's pages open in the act that it has reached
		a.drawBackdrop(f, f.Bounds.H*0.8, 0.34)
	}
	r := f.Safe.Inset(8, 4)
	var heading, footer geom.Rect
	if f.Form == ui.Compact {
		footer = r.CutBottom(ui.Touch + 4)
		footer.CutTop(4)
		cut := footer.CutLeft
		if f.LeftHanded {
			cut = footer.CutRight
		}
		n := float64(len(buttons))
		heading = cut(footer.W - geom.Clamp(footer.W*0.5, n*118, n*156))
	} else {
		heading, footer = r.CutTop(52), r.CutBottom(pageFoot+4).Inset(0, 8)
	}
	f.Heading(title, heading.Within(heading.W, 44))
	fill(r)
	addRow(f, footer, 170, buttons)
}

// addRow puts the last button, which is the main one, under the player's thumb.
func addRow(f *ui.Frame, r geom.Rect, width float64, buttons []ui.Button) {
	cells := r.Row(len(buttons), width, 6)
	if f.LeftHanded {
		slices.Reverse(cells)
	}
	for i, cell := range cells {
		buttons[i].Rect = cell
		f.Button(buttons[i])
	}
}

// closer is the button that closes an overlay. The key that opened it closes it too.
func (a *App) closer(label string, key ui.Key) ui.Button {
	return ui.Button{Control: ui.Control{ID: "cancel", Label: label, Key: key, Tap: a.back}}
}

// card draws a small panel in the middle of the screen, with a title, and
// returns the room under it.
func (a *App) card(f *ui.Frame, title string, width, height float64) geom.Rect {
	f.Cover(title, 0.8, a.back)
	r := f.Safe.Inset(8, 4).Within(width+32, height+64)
	f.Casement(r)
	f.Block(r) // a tap that just misses a button does not close it
	r = r.Inset(16, 0)
	f.Heading(title, r.CutTop(50).Inset(0, 6).Move(0, 3))
	r.CutBottom(14)
	return r
}

// A dialog says something, and may ask for a yes.
type dialog struct {
	app         *App
	title, body string
	verb        string
	confirm     func()
	// also are further answers. Where there is the height, they stand in a row above the others.
	also []ui.Button
	// harmless is whether confirming costs the player nothing.
	harmless bool
	// over, if set, is the page that shows behind it.
	over scene
}

func (d *dialog) build(f *ui.Frame) {
	if d.over != nil {
		d.over.build(f)
	}
	font, width := f.Large(typeset.Regular.At(16)), min(380, f.Safe.W-48)
	if f.Form == ui.Compact && (len(d.also) > 0 || font.Height(d.body, width) > f.Safe.H/2) {
		width = min(560, f.Safe.W-48)
	}
	const row = 48
	height := font.Height(d.body, width) + row + 18
	if len(d.also) > 0 && f.Form != ui.Compact {
		height += row + 6
	}
	r := d.app.card(f, d.title, width, height)
	buttons := []ui.Button{d.app.closer(say.Text("Close"), ui.NoKey)}
	if d.confirm != nil {
		buttons = []ui.Button{
			d.app.closer(say.Text("Cancel"), ui.NoKey),
			{Look: ui.Danger, Control: ui.Control{ID: "confirm", Label: d.verb, Final: true, Tap: d.confirm}},
		}
		if d.harmless {
			buttons[0], buttons[1].Look = d.app.closer(say.Text("Not now"), ui.NoKey), ui.Bright
		}
	}
	footer, above := r.CutBottom(row), geom.Rect{}
	if len(d.also) > 0 && f.Form == ui.Compact {
		buttons = slices.Insert(buttons, 1, d.also...)
	} else if len(d.also) > 0 {
		r.CutBottom(6)
		above = r.CutBottom(row)
	}
	r.CutBottom(14)
	f.Paragraph(d.body, font, r, paint.Centre, paint.Parchment)
	f.Add(ui.Control{ID: "message", Label: d.body, Rect: r}) // for a reader who cannot see it
	if above.H > 0 {
		addRow(f, above, 2*170+6, slices.Clone(d.also))
	}
	addRow(f, footer, 170, buttons)
}

// menu is the pause menu of a run.
type menu struct{ *table }

func (m *menu) build(f *ui.Frame) {
	a := m.app
	giveUp := func() {
		body := say.Text("The run ends here, as a loss.")
		if m.isCurrent() && len(a.profile.Copies(a.profile.Current())) > 1 {
			body = say.Text("This copy of the run ends here. The other goes on, so it is no loss.")
		}
		a.open(&dialog{app: a, title: say.Text("Give up?"), body: body, verb: say.Text("Give up"), confirm: m.does(engine.Command{Type: engine.GiveUp})})
	}
	resume := a.closer(say.Text("Resume"), ui.NoKey)
	resume.Look = ui.Bright
	exits := []ui.Button{
		{Control: ui.Control{ID: "title", Label: say.Text("Back to title"), Tap: a.showTitle}},
		{Control: ui.Control{ID: "give-up", Label: say.Text("Give up"), Tap: giveUp}},
	}
	if a.workshop != nil {
		exits = a.workshop.trialButtons()
	}
	buttons := []ui.Button{resume}
	if m.mayHint() {
		buttons = append(buttons, m.hintButton(geom.Rect{}))
	}
	if rules := m.addedRules(); len(rules) > 0 {
		title := say.Text("This run's rules")
		buttons = append(buttons, ui.Button{Control: ui.Control{ID: "rules", Label: title, Tap: func() { a.open(&notesViewer{app: a, title: title, notes: rules}) }}})
	}
	if a.mayTakeOver() {
		buttons = append(buttons, a.playHereButton())
	} else if a.storage.unsaved != nil && a.mayExport() {
		buttons = append(buttons, a.exportButton(say.Text("Export your saves")))
	}
	buttons = append(append(buttons, a.commonButtons()...), exits...)
	columns := 1
	if f.Form == ui.Compact {
		columns = 2
	}
	rows := (len(buttons) + columns - 1) / columns
	note := textStrip(f, "particulars", m.particulars(), typeset.Regular.At(14), 250*float64(columns), paint.Mist)
	r := a.card(f, say.Text("Paused"), 250*float64(columns), float64(rows)*56+note.height)
	note.build(r.CutBottom(note.height))
	for i, cell := range r.Grid(len(buttons), columns, 250, 48, 8) {
		buttons[i].Rect = cell
		f.Button(buttons[i])
	}
}
