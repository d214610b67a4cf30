package workshop

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// card returns the definition that is picked if it is a card, and otherwise nil.
func (w *Workshop) card() *content.Card {
	card, _ := w.picked.(*content.Card)
	return card
}

// forms returns the card plain and, if tempering changes it, tempered.
func (w *Workshop) forms() []engine.Card {
	if !w.card().CanTemper {
		return []engine.Card{{Def: w.card()}}
	}
	return []engine.Card{{Def: w.card()}, {Def: w.card(), Tempered: true}}
}

func (w *Workshop) buildFaces(f *ui.Frame, r geom.Rect) {
	cells := r.Row(2, r.H*cards.Width/cards.Height, faceGap)
	for i, card := range w.forms() {
		face := cards.Printed(w.draft.Library, card)
		face.Draw(f.Canvas, cards.Whole, cells[i], paint.White)
		f.Add(ui.Control{ID: ui.ID("face", i), Label: face.Label(), Rect: cells[i], Tip: func() []ui.Note { return w.notes(card) }})
	}
	f.Text("→", theme.Entry, r, paint.Centre, paint.Gold)
	if !w.card().CanTemper {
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
