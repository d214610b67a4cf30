package workshop

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// workshopLayout places the parts of the workshop. Only a wide screen has room
// for the list and the notes; on the others a button opens the list.
type workshopLayout struct{ list, heading, faces, notes, inspector, footer geom.Rect }

// faceGap is the room between a card's two forms.
const faceGap = 24

func layOutWorkshop(m ui.Metrics) workshopLayout {
	var l workshopLayout
	r := m.Safe.Inset(8, 4)
	switch m.Form {
	case ui.Wide:
		r = r.Within(1400, r.H).Inset(8, 12)
		l.list, l.inspector = r.CutLeft(220), r.CutRight(440)
		r = r.Inset(20, 0)
		l.heading, l.footer = r.CutTop(58), r.CutBottom(48)
		l.faces = r.CutTop(min(1.4, (r.W-faceGap)/2/cards.Width)*cards.Height+28).Inset(0, 14)
		l.notes = r.Within(2*1.4*cards.Width+faceGap, r.H).Inset(0, 6)
	case ui.Portrait:
		r = r.Within(520, r.H)
		l.heading, l.footer = r.CutTop(geom.Clamp(r.H/15, 24, 52)), r.CutBottom(56).Inset(0, 4)
		l.faces = r.CutTop(geom.Clamp((r.W-faceGap-8)/2/cards.Width, 1, 1.3)*cards.Height+20).Inset(0, 10)
		l.inspector = r
	case ui.Compact:
		column := r.CutLeft(2*cards.Width + faceGap)
		r.CutLeft(4)
		l.inspector, l.footer = r, column.CutBottom(ui.Touch)
		l.heading = column.CutTop(min(52, column.H-cards.Height-16))
		l.faces = column.Within(column.W, cards.Height)
	}
	return l
}

// Build implements [screen.Screen].
func (w *Workshop) Build(f *ui.Frame) {
	f.Scope = "workshop"
	w.host.Backdrop().DrawVault(f)
	if w.card == nil {
		w.buildEmpty(f)
		return
	}
	l := layOutWorkshop(f.Metrics)
	w.drawHeading(f, l.heading)
	w.buildFaces(f, l.faces)
	w.drawNotes(f, l.notes)
	widget.AddRow(f, l.footer, 150, w.buttons(l.list.Empty()))
	w.buildFaults(f, &l.inspector)
	w.buildInspector(f, l.inspector)
	if !l.list.Empty() {
		w.buildList(f, l.list)
	}
}

func (w *Workshop) buildEmpty(f *ui.Frame) {
	r := f.Safe.Inset(16, 8).Within(520, 240)
	f.Heading("Workshop", r.CutTop(50))
	advice := "This pack has no cards. Write one in any .yaml file of its folder, and it will appear here."
	if w.draft == nil {
		advice = "This pack does not load. Mend it in your editor, and its cards will appear here."
	}
	f.Paragraph(advice, theme.Body, r.CutTop(64), paint.Centre, paint.Parchment)
	w.buildFaults(f, &r)
}

func (w *Workshop) buttons(withList bool) []ui.Button {
	list := w.control("cards", "Cards", w.openList)
	undo := w.control("undo", "Undo", w.undo)
	try := w.control("try", "Try it", func() { w.host.Open(&sandboxDialog{w}) })
	list.Key, undo.Key, undo.Disabled, undo.Repeats = ui.Deck, ui.Undo, len(w.history) == 0, true
	buttons := []ui.Button{{Control: list}, {Control: undo}, {Control: try, Look: ui.Bright}}
	if !withList {
		return buttons[1:]
	}
	return buttons
}

func (w *Workshop) drawHeading(f *ui.Frame, r geom.Rect) {
	file, line := w.draft.Source(w.card)
	f.Text(fmt.Sprintf("%s · %s, line %d", w.card.ID, file, line), theme.Caption, r.CutBottom(20), paint.Centre, paint.Mist)
	if r.H >= 28 {
		f.Heading("Workshop", r)
	}
}

// forms returns the card plain and, if tempering changes it, tempered.
func (w *Workshop) forms() []engine.Card {
	if !w.card.CanTemper {
		return []engine.Card{{Def: w.card}}
	}
	return []engine.Card{{Def: w.card}, {Def: w.card, Tempered: true}}
}

func (w *Workshop) buildFaces(f *ui.Frame, r geom.Rect) {
	cells := r.Row(2, r.H*cards.Width/cards.Height, faceGap)
	for i, card := range w.forms() {
		face := cards.Printed(w.draft.Library, card)
		face.Draw(f.Canvas, cards.Whole, cells[i], paint.White)
		f.Add(ui.Control{ID: ui.ID("face", i), Label: face.Label(), Rect: cells[i], Tip: func() []ui.Note { return w.notes(card) }})
	}
	f.Text("→", theme.Entry, r, paint.Centre, paint.Gold)
	if !w.card.CanTemper {
		cards.DrawEmptySlot(f.Canvas, cells[1])
		f.Paragraph("It cannot be tempered until a tempered value differs.", theme.Small, cells[1].Inset(16, 0), paint.Centre, paint.Mist)
	}
}

// notes is what the game tells a player about the card.
func (w *Workshop) notes(card engine.Card) []ui.Note {
	return play.CardSheet(w.host, tips.Explainer{Lib: w.draft.Library}, "", card).Notes
}

// drawNotes writes under each form as many of its notes as fit. Its tip has them all.
func (w *Workshop) drawNotes(f *ui.Frame, r geom.Rect) {
	if !f.UsesText() || r.Empty() {
		return
	}
	columns := r.Row(2, r.W, faceGap)
	for i, card := range w.forms() {
		notes := w.notes(card)
		for (ui.Comfort{}).NotesHeight(notes, columns[i].W) > r.H {
			notes = notes[1:]
		}
		f.Notes(notes, columns[i])
	}
}

// buildFaults takes room from the top of r for the first mistake, if there is one.
func (w *Workshop) buildFaults(f *ui.Frame, r *geom.Rect) {
	if len(w.faults) == 0 {
		return
	}
	first, font := w.faults[0], theme.Caption
	title := phrase.JoinWith(" · ", first.Title, "last good version shown")
	if w.draft == nil || theme.Tag.Width(title) > r.W-20 {
		title = first.Title
	}
	if more := len(w.faults) - 1; more > 0 {
		title = phrase.JoinWith(" · ", first.Title, fmt.Sprintf("and %d more", more))
	}
	control := w.control("faults", phrase.JoinWith(": ", title, first.Body), func() {
		const mostShown = 100
		w.host.Open(&widget.NotesPage{Host: w.host, Title: "Mistakes", Notes: w.faults[:min(len(w.faults), mostShown)]})
	})
	control.Rect = r.CutTop(34 + min(font.Height(first.Body, r.W-20), 4*font.Leading()))
	r.CutTop(6)
	rim := paint.Rose
	if f.Add(control).Hot {
		rim = paint.Gold
	}
	f.Fill(control.Rect, 10, paint.Wine.Mix(paint.Lead, 0.45))
	f.Stroke(control.Rect, 10, 1.5, rim)
	text := control.Rect.Inset(10, 7)
	f.Text(title, theme.Tag, text.CutTop(20), paint.Left, paint.Rose)
	f.Clipped(text).Paragraph(first.Body, font, geom.R(text.X, text.Y, text.W, font.Height(first.Body, text.W)), paint.Left, paint.Parchment)
}

func (w *Workshop) buildList(f *ui.Frame, r geom.Rect) {
	const row = ui.Touch + 2
	theme.ToolPanel.Draw(f, r)
	f.Text(fmt.Sprintf("Cards · %d", len(w.cards())), theme.Section, r.CutTop(40).Inset(14, 0), paint.Left, paint.Gold)
	window := r.Inset(2, 4)
	f.Scroll(&w.list, window, float64(len(w.cards()))*row, func(list geom.Rect) {
		for _, card := range w.cards() {
			control := w.control("pick:"+card.ID, card.Title, func() { w.pick(card.ID) })
			control.Rect = list.CutTop(row).Inset(6, 1)
			state, cell, ink := f.Add(control), control.Rect, paint.Parchment
			if cell.Intersect(window).Empty() {
				continue
			}
			if card == w.card || state.Hot {
				f.Fill(cell, 9, paint.Plum)
			}
			if card == w.card {
				f.Stroke(cell, 9, 1.5, paint.Gold)
				ink = paint.Gold
			}
			cards.DrawPane(f.Canvas, w.draft.Library.Motif(card.Icon), engine.Pane{}, cell.CutLeft(44).Within(28, 35), 0)
			f.Text(card.Title, theme.Strong, cell.Inset(4, 0), paint.Left, ink)
		}
	})
}

func (w *Workshop) openList() {
	var options []option
	for _, card := range w.cards() {
		options = append(options, option{id: card.ID, label: card.Title, art: w.draft.Library.Motif(card.Icon), take: func() error {
			w.pick(card.ID)
			return nil
		}})
	}
	w.openPicker(fmt.Sprintf("Cards · %d", len(options)), options, slices.Index(w.cards(), w.card))
}
