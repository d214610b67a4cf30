package combat

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// The least size of a sheet that has its words and its button side by side.
const leastSheetWidth, leastSheetHeight = 230, ui.Touch + 12

// sheetBy returns the part of the hand's place that a pane's card leaves free: under it or, failing that, beside it.
func (l *frameLayout) sheetBy(card geom.Rect, form ui.Form) geom.Rect {
	sheet := l.hand.Inset(0, 2)
	if form == ui.Wide {
		sheet = geom.R(sheet.X, sheet.Y+40, sheet.W, 130).Within(620, 130)
	}
	over := card.Inset(-3, -4).Intersect(sheet)
	if over.Empty() {
		return sheet
	}
	under := geom.R(sheet.X, over.Bottom(), sheet.W, sheet.Bottom()-over.Bottom())
	beside := geom.R(over.Right(), sheet.Y, sheet.Right()-over.Right(), sheet.H)
	if left := over.X - sheet.X; left > beside.W {
		beside.X, beside.W = sheet.X, left
	}
	if under.H >= leastSheetHeight && (beside.W < leastSheetWidth || under.W*under.H > beside.W*beside.H) {
		return under
	}
	return beside
}

// buildPaneSheet shows the selected pane's card and, in the place of the hand, what breaking it means.
func (s *fight) buildPaneSheet(f *ui.Frame, l *frameLayout) {
	index := s.selectedPane()
	if index < 0 {
		return
	}
	pane := s.lamp.now.Lantern[index]
	face := l.fitted(s.paneFace(pane))
	card := l.plaque(face.PlaqueHeight(l.detail.W))
	face.Draw(f.Canvas, cards.Plaque, card, paint.White.Alpha(min(1, 0.2+s.hand.raised)))
	f.Block(card)
	f.Explain("detail", card, func() []ui.Note { return s.session.FaceNotes(face) })

	sheet := l.sheetBy(card, f.Form)
	f.NewTextLayer()
	f.Block(sheet)
	theme.FactsPanel.Draw(f, sheet)
	words, button := sheet.Inset(8, 4), geom.Rect{}
	switch {
	case s.lamp.now.Form().Breaks == 0 || pane.Lit || s.selected.breaking:
	case sheet.W < leastSheetWidth:
		words = sheet.Inset(4, 3)
		button = words.CutBottom(ui.Touch)
	default:
		button = words.CutRight(92).Within(92, 56)
		words.CutRight(6)
	}
	if !button.Empty() {
		s.buildBreakButton(f, pane, button)
	}
	s.buildSheetWords(f, words, index)
}

func (s *fight) buildBreakButton(f *ui.Frame, pane engine.Pane, r geom.Rect) {
	f.Button(ui.Button{Look: ui.Danger, Caption: wording.TermBreak.Name(), Control: ui.Control{
		ID: "break", Label: say.Text("Break %s", pane.Title()), Rect: r, Command: engine.Command{Type: engine.Break, Card: pane.UID},
		Primary: true, Disabled: s.whyUnbreakable(pane) != "", Tap: func() { s.choose(selection{pane: pane.UID, breaking: true}) },
		Tip: func() []ui.Note { return []ui.Note{tips.TermNote(wording.TermBreak)} },
	}})
}

// buildSheetWords says what can be done with a pane, and then whatever of its place and its deeds the plinth has not said.
// Where that is too much, it writes the gist and the facts that fit, and the rest is a tip.
func (s *fight) buildSheetWords(f *ui.Frame, r geom.Rect, index int) {
	note, gist := s.sheetNote(s.lamp.now.Lantern[index])
	standing, done := s.paneFacts(index)
	said, _, _ := s.caption(&s.lamp.now)
	facts := []string{standing, done}
	if s.selected.breaking {
		facts = slices.Concat(s.breakage.losses, s.breakage.gains)
	} else if len(said) > 0 && theme.Footnote.Width(said[0]) <= plinthWidth { // or the plinth may have cut it short
		facts = slices.DeleteFunc(facts, func(fact string) bool { return fact == said[0] })
	}
	note.Body = say.Sentences(note.Body, say.Sentences(facts...))
	notes := []ui.Note{note}
	if height := f.NotesHeight(notes, r.W); height <= r.H {
		f.Notes(notes, r.Within(r.W, height))
		return
	}
	f.Explain("sheet", r, func() []ui.Note { return notes })
	writeWhatFits(f, r, []string{gist}, facts, paint.Left, paint.Parchment)
}

func (s *fight) sheetNote(pane engine.Pane) (note ui.Note, gist string) {
	switch why := s.whyUnbreakable(pane); {
	case pane.Lit:
		note = ui.Note{Title: say.Text("Lit"), Body: say.Text("It works until the fight ends or it goes out. After a win you can keep it.")}
	case s.lamp.now.Form().Breaks == 0:
		note = ui.Note{Title: say.Text("%s pane", pane.Title()), Body: say.Text("It is set in your lantern, and not in your deck.")}
	case why != "":
		note = ui.Note{Title: say.Text("It cannot be broken now"), Body: why}
	case s.selected.breaking:
		note = ui.Note{Title: say.Text("Breaking %s", pane.Title()), Body: say.Text("It plays free and goes back to your deck. Cancel keeps the pane.")}
	default:
		note = ui.Note{Title: say.Text("Break it to play it free"), Body: say.Text("It leaves the lantern and goes back to your deck.")}
		return note, say.Text("Play it free, but lose the pane.")
	}
	return note, note.Body
}
