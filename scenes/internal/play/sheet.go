package play

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A Sheet shows a card or a thing up close, explains it, and offers what can be
// done with it. Whatever cannot be taken back is confirmed on one.
type Sheet struct {
	explainer tips.Explainer
	host      screen.Host
	// session is the run that the sheet offers commands in, if there is one.
	session *Session
	Title   string
	// Cards is one card, or a card before and after. With none, Art is shown.
	Cards []engine.Card
	Art   paint.Art
	// ExtraSize is how much larger than usual the art may be.
	ExtraSize float64
	// lantern, if set, is the lantern as it would be. The first card's pane is in slot, unless that is −1.
	lantern *arrangement
	slot    int
	Notes   []ui.Note
	Actions []ui.Button
	scroll  ui.Scroll
}

// NewSheet shows cards of the run, on a sheet that can offer commands.
func (s *Session) NewSheet(title string, shown ...engine.Card) *Sheet {
	sheet := CardSheet(s.Host, s.Explainer, title, shown...)
	sheet.session = s
	return sheet
}

// CardSheet shows cards outside a run, where there is nothing to offer.
func CardSheet(host screen.Host, x tips.Explainer, title string, shown ...engine.Card) *Sheet {
	s := &Sheet{explainer: x, host: host, Title: title, Cards: shown}
	if len(shown) > 0 {
		card := shown[len(shown)-1]
		s.Notes = append(x.CardNotes(card), ui.Note{Body: say.Sentences(phrase.Sentence(wording.Rarity(card.Def.Rarity)), card.Def.Description)})
	}
	return s
}

// Offer adds a button that issues a command, or shows why it would be refused.
func (s *Sheet) Offer(label, detail string, c engine.Command) *Sheet {
	button := ui.Button{Look: ui.Bright, Detail: detail, Control: ui.Control{ID: "confirm", Label: label, Command: c, Confirms: true, Final: true, Primary: true, Tap: s.session.DoesSafely(c)}}
	if why := s.session.Run().Check(c); why != engine.Allowed {
		button.Disabled, button.Detail = true, why.Label()
	}
	s.Actions = append(s.Actions, button)
	return s
}

// Offers implements [Offerer], for the main button.
func (s *Sheet) Offers() (c engine.Command, confirms bool) {
	if len(s.Actions) > 0 {
		c = s.Actions[len(s.Actions)-1].Command
	}
	return c, true
}

// Build implements [screen.Screen].
func (s *Sheet) Build(f *ui.Frame) {
	label := say.Text("Close")
	if len(s.Actions) > 0 && s.session != nil {
		label = say.Text("Cancel")
	}
	widget.Page(s.host, f, s.Title, s.host.Close, append([]ui.Button{widget.CloseButton(s.host, label, ui.NoKey)}, s.Actions...), func(r geom.Rect) {
		count := float64(max(1, len(s.Cards)))
		arrow := 24.0
		if f.Form == ui.Wide {
			arrow = 56
		}
		const margin, sill = 12, 22
		var picture geom.Rect
		if f.Form == ui.Portrait {
			r = r.Within(r.W, r.H-8)
			text := s.textHeight(f, min(r.W, 420)-20) + 2*margin
			scale := geom.Clamp(min((r.W-16-arrow*(count-1))/count/cards.Width, max(r.H*0.5, r.H-text-sill-14)/cards.Height), 1, 1.5)
			r = r.Within(r.W, cards.Height*scale+sill+14+text)
			r.CutTop(14)
			picture = r.CutTop(cards.Height * scale)
			r.CutTop(sill)
			r = r.Within(420, r.H)
		} else {
			scale := geom.Clamp((r.H-24-sill)/cards.Height, 1, 1.6)
			width := count*(cards.Width*scale+arrow) + 16*scale*scale
			r = r.Within(width+360, r.H)
			picture = r.CutLeft(width).Within(width, cards.Height*scale)
			r = r.Within(r.W, s.textHeight(f, r.W-20)+2*margin)
		}
		s.drawPicture(f, picture, arrow)
		if len(s.Notes) > 0 {
			theme.TextPanel.Draw(f, r)
		}
		r = r.Inset(0, margin)
		f.Scroll(&s.scroll, r, s.textHeight(f, r.W-20), func(list geom.Rect) {
			list = list.Inset(10, 0)
			if s.lantern != nil {
				l := lantern.LayOut(s.lantern.owned, list.CutTop(lanternPreview).Inset(4, 4).Move(0, -4), 0)
				s.session.drawArrangement(f, s.lantern, &l, s.slot)
			}
			f.Notes(s.text(f), list)
		})
	})
}

const lanternPreview = 96

// text is the sheet's notes. A card's face cannot grow, so large text repeats it first.
func (s *Sheet) text(f *ui.Frame) []ui.Note {
	var faces []ui.Note
	if f.Enlarged() {
		for _, card := range s.Cards {
			faces = append(faces, ui.Note{Body: s.explainer.Face(card).Label()})
		}
	}
	return append(faces, s.Notes...)
}

func (s *Sheet) textHeight(f *ui.Frame, width float64) float64 {
	if s.lantern != nil {
		return f.NotesHeight(s.text(f), width) + lanternPreview
	}
	return f.NotesHeight(s.text(f), width)
}

func (s *Sheet) drawPicture(f *ui.Frame, r geom.Rect, gap float64) {
	glow := s.host.Backdrop().Palette.Glow
	decor.Glory(f.Canvas, r.Centre(), r.H*1.1, f.Ambient()*0.03, glow.Alpha(0.3))
	cells := r.Row(len(s.Cards), r.H*cards.Width/cards.Height, gap)
	stood := r.Within(190+s.ExtraSize, 190+s.ExtraSize).Square()
	if len(s.Cards) == 0 {
		f.Figure(s.Art, stood)
	} else {
		stood = cells[0].Union(cells[len(cells)-1])
	}
	decor.Ledge(f.Canvas, geom.R(stood.X-10, stood.Bottom(), stood.W+20, 11))
	for i, cell := range cells {
		face := s.explainer.Face(s.Cards[i])
		face.Lit, face.Fit.Dark = i > 0, s.lantern != nil && s.slot >= 0 && s.lantern.standings[s.slot].Dark
		face.Draw(f.Canvas, cards.Whole, cell, paint.White)
		if i > 0 {
			f.Text("→", typeset.Bold.At(min(36, gap-4)), geom.R(cell.X-gap, cell.Y, gap, cell.H), paint.Centre, paint.Gold)
		}
	}
}
