package combat

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A pane is broken in three steps: it is selected, its Break button is pressed, and a target is tapped.

func (s *fight) breakView(uid engine.UID) *engine.BreakView {
	if i := slices.IndexFunc(s.session.View.Breaks, func(b engine.BreakView) bool { return b.Card == uid }); i >= 0 {
		return &s.session.View.Breaks[i]
	}
	return nil
}

// paneFace is a pane's card, with the numbers that breaking it would have.
func (s *fight) paneFace(pane engine.Pane) cards.Face {
	face := s.session.Face(pane.Card)
	if view := s.breakView(pane.UID); view != nil {
		face.Cost, face.Live = 0, view.Live()
	}
	face.Lit = true
	return face
}

// whyUnbreakable is a sentence, or empty for a pane that can be broken.
func (s *fight) whyUnbreakable(pane engine.Pane) string {
	c := engine.Command{Type: engine.Break, Card: pane.UID}
	refusal := s.session.Run().Check(c)
	if view := s.breakView(pane.UID); view != nil {
		refusal = view.Refusal
	}
	if refusal == engine.Allowed {
		return ""
	}
	return cmp.Or(s.session.Run().Obstacle(c), phrase.Sentence(refusal.Label()))
}

// paneFacts are sentences about a pane in this fight: why it is dark, what it is linked to, and what it has done.
func (s *fight) paneFacts(index int) (standing, done string) {
	g := &s.lamp.now
	var linked []string
	for i, other := range g.standings {
		if slices.Contains(other.Links, index) || slices.Contains(g.standings[index].Links, i) {
			linked = append(linked, g.Lantern[i].Title())
		}
	}
	standing = say.Sentences(g.standings[index].Why, g.standings[index].Note)
	if linked != nil {
		standing = say.Sentences(standing, say.Text("Linked with %s.", say.List(linked...)))
	}
	if g.CountsTwice(index) {
		standing = say.Sentences(standing, say.Text("It counts twice."))
	}
	if pane, next := g.Lantern[index], g.InBeam(index, s.session.Shown().Turn+1); pane.Shaded && next {
		standing = say.Sentences(standing, say.Text("The beam reaches it next turn."))
	} else if !pane.Shaded && !next {
		standing = say.Sentences(standing, say.Text("The beam leaves it next turn."))
	}
	return standing, s.lamp.records.Of(g.Lantern[index].UID).String()
}

// paneLabel says all that is shown of a pane, for a reader who cannot see it.
func (s *fight) paneLabel(index int) string {
	pane := s.lamp.now.Lantern[index]
	text := wording.Passive(&pane.Faces().Pane, 1)
	label := say.Text("%s pane: %s", pane.Title(), text)
	if pane.Lit {
		label = say.Text("%s, lit: %s", pane.Title(), text)
	}
	standing, done := s.paneFacts(index)
	return say.Sentences(label, tips.Mirroring(s.lamp.now.Collection, index), cards.CounterWords(s.session.PaneCounters(pane)), standing, done)
}

// breakResults says which other panes would go dark, or stop being so, if the selected one were broken.
func (s *fight) breakResults() []string {
	if !s.selected.breaking || len(s.aims) == 0 {
		return nil
	}
	after, _ := s.session.Run().CollectionAfter(s.aims[0].command)
	return darkChanges(glazingOf(s.session.View.Collection), glazingOf(after))
}

// buildPaneSheet shows the selected pane's card and, in the place of the hand, what breaking it means.
func (s *fight) buildPaneSheet(f *ui.Frame, l *frameLayout) {
	const leastSheet = ui.Touch + 12
	index := s.selectedPane()
	if index < 0 {
		return
	}
	pane := s.lamp.now.Lantern[index]
	face, sheet := l.fitted(s.paneFace(pane)), l.hand.Inset(0, 2)
	if f.Form == ui.Wide {
		sheet = geom.R(sheet.X, sheet.Y+40, sheet.W, 130).Within(620, 130)
	}
	card := l.plaque(face.PlaqueHeight(l.detail.W))
	if over := card.Inset(0, -4).Intersect(sheet); !over.Empty() {
		sheet.CutTop(min(over.H, sheet.H-leastSheet))
	}
	face.Draw(f.Canvas, cards.Plaque, card, paint.White.Alpha(min(1, 0.2+s.hand.raised)))
	f.Block(card)
	f.Explain("detail", card, func() []ui.Note { return s.session.FaceNotes(face) })

	f.NewTextLayer()
	f.Block(sheet)
	theme.FactsPanel.Draw(f, sheet)
	sheet = sheet.Inset(8, 5)
	if s.lamp.now.Form().Breaks > 0 && !pane.Lit {
		s.buildBreakButton(f, pane, sheet.CutRight(92).Within(92, 56))
	}
	notes := []ui.Note{s.sheetNote(index)}
	height := f.NotesHeight(notes, sheet.W-10)
	f.Scroll(&s.sheet, sheet.Within(sheet.W, height), height, func(list geom.Rect) {
		list.CutRight(10)
		f.Notes(notes, list)
	})
}

func (s *fight) buildBreakButton(f *ui.Frame, pane engine.Pane, r geom.Rect) {
	button := ui.Button{Look: ui.Danger, Caption: wording.TermBreak.Name(), Control: ui.Control{
		ID: "break", Label: say.Text("Break %s", pane.Title()), Rect: r, Command: engine.Command{Type: engine.Break, Card: pane.UID},
		Primary: true, Disabled: s.whyUnbreakable(pane) != "", Tap: func() { s.choose(selection{pane: pane.UID, breaking: true}) },
		Tip: func() []ui.Note { return []ui.Note{tips.TermNote(wording.TermBreak)} },
	}}
	if s.selected.breaking {
		button.Caption, button.Detail, button.Disabled = "", say.Text("pick a target"), true
		button.Label = wording.TermBreak.Name()
	}
	f.Button(button)
}

// sheetNote says what can be done with a pane, and then whatever of its place and its deeds the plinth has not said.
func (s *fight) sheetNote(index int) (note ui.Note) {
	pane := s.lamp.now.Lantern[index]
	switch why := s.whyUnbreakable(pane); {
	case pane.Lit:
		note = ui.Note{Title: say.Text("Lit"), Body: say.Text("It works until the fight ends or it goes out. After a win you can keep it.")}
	case s.lamp.now.Form().Breaks == 0:
		note = ui.Note{Title: say.Text("%s pane", pane.Title()), Body: say.Text("It is set in your lantern, and not in your deck.")}
	case why != "":
		note = ui.Note{Title: say.Text("It cannot be broken now"), Body: why}
	default:
		note = ui.Note{Title: say.Text("Break it to play it free"), Body: say.Text("It leaves the lantern and goes back to your deck.")}
	}
	standing, done := s.paneFacts(index)
	said, _ := s.caption(&s.lamp.now)
	for _, fact := range [...]string{standing, done} {
		if fact != said[0] || theme.Footnote.Width(fact) > plinthWidth { // the plinth may have cut it short
			note.Body = say.Sentences(note.Body, fact)
		}
	}
	return note
}
