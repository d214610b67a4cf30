package scenes

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A sheet shows a card or a thing up close, explains it, and offers what can be
// done with it. Whatever cannot be taken back is confirmed on one.
type sheet struct {
	lore
	app *App
	// table is the run that the sheet offers commands in, if there is one.
	table *table
	title string
	// cards is one card, or a card before and after. With none, art is shown.
	cards []engine.Card
	art   paint.Art
	// grander is how much larger than usual the art may be.
	grander float64
	// lantern, if set, is the lantern as it would be, with the first card in it.
	lantern *engine.Collection
	notes   []ui.Note
	actions []ui.Button
	scroll  ui.Scroll
}

func (t *table) newSheet(title string, shown ...engine.Card) *sheet {
	s := t.cardSheet(t.app, title, shown...)
	s.table = t
	return s
}

// cardSheet shows cards outside a run, where there is nothing to offer.
func (l lore) cardSheet(a *App, title string, shown ...engine.Card) *sheet {
	s := &sheet{lore: l, app: a, title: title, cards: shown}
	if len(shown) > 0 {
		card := shown[len(shown)-1]
		s.notes = append(l.cardNotes(card), ui.Note{Body: say.Sentences(sentence(wording.Rarity(card.Def.Rarity)), card.Def.Description)})
	}
	return s
}

// offer adds a button that issues a command, or shows why it would be refused.
func (s *sheet) offer(label, detail string, c engine.Command) *sheet {
	button := ui.Button{Look: ui.Bright, Detail: detail, Control: ui.Control{ID: "confirm", Label: label, Final: true, Primary: true, Tap: s.table.plays(c)}}
	if why := s.table.run().Check(c); why != engine.Allowed {
		button.Disabled, button.Detail = true, why.Label()
	}
	s.actions = append(s.actions, button)
	return s
}

func (s *sheet) build(f *ui.Frame) {
	label := say.Text("Close")
	if len(s.actions) > 0 && s.table != nil {
		label = say.Text("Cancel")
	}
	s.app.page(f, s.title, s.app.back, append([]ui.Button{s.app.closer(label, ui.NoKey)}, s.actions...), func(r geom.Rect) {
		count := float64(max(1, len(s.cards)))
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
		if len(s.notes) > 0 {
			f.Panel(r, 12, paint.Sepia)
		}
		r = r.Inset(0, margin)
		f.Scroll(&s.scroll, r, s.textHeight(f, r.W-20), func(list geom.Rect) {
			list = list.Inset(10, 0)
			if s.lantern != nil {
				s.drawLantern(f, list.CutTop(lanternPreview).Inset(0, 14).Move(0, -4))
			}
			f.Notes(s.text(f), list)
		})
	})
}

const lanternPreview = 96

// text is the sheet's notes. A card's face cannot grow, so large text repeats it first.
func (s *sheet) text(f *ui.Frame) []ui.Note {
	var faces []ui.Note
	if f.Enlarged() {
		for _, card := range s.cards {
			faces = append(faces, ui.Note{Body: s.face(card).Label()})
		}
	}
	return append(faces, s.notes...)
}

func (s *sheet) textHeight(f *ui.Frame, width float64) float64 {
	if s.lantern != nil {
		return f.NotesHeight(s.text(f), width) + lanternPreview
	}
	return f.NotesHeight(s.text(f), width)
}

func (s *sheet) drawPicture(f *ui.Frame, r geom.Rect, gap float64) {
	glow := s.app.palette().Glow
	decor.Glory(f.Canvas, r.Centre(), r.H*1.1, s.app.ambient()*0.03, glow.Alpha(0.3))
	cells := r.Row(len(s.cards), r.H*cards.Width/cards.Height, gap)
	stood := r.Within(190+s.grander, 190+s.grander).Square()
	if len(s.cards) == 0 {
		f.Figure(s.art, stood)
	} else {
		stood = cells[0].Union(cells[len(cells)-1])
	}
	decor.Ledge(f.Canvas, geom.R(stood.X-10, stood.Bottom(), stood.W+20, 11))
	for i, cell := range cells {
		face := s.face(s.cards[i])
		face.Lit = i > 0
		face.Draw(f.Canvas, cards.Whole, cell, paint.White)
		if i > 0 {
			f.Text("→", typeset.Bold.At(min(36, gap-4)), geom.R(cell.X-gap, cell.Y, gap, cell.H), paint.Centre, paint.Gold)
		}
	}
}

func (s *sheet) drawLantern(f *ui.Frame, r geom.Rect) {
	const roof = 30
	r.CutTop(roof - 10)
	slots := r.Inset(12, 0).Row(s.lantern.Slots, r.H*0.8, 5)
	decor.Lantern(f.Canvas, slots[0].Union(slots[len(slots)-1]), roof, s.app.ambient())
	for slot, at := range slots {
		if slot >= len(s.lantern.Lantern) {
			cards.DrawEmptySlot(f.Canvas, at)
			continue
		}
		pane, flare := s.lantern.Lantern[slot], 0.0
		if pane.UID == s.cards[0].UID {
			flare = 0.4 + 0.4*s.app.pulse()
		}
		cards.DrawPane(f.Canvas, s.lore.art(&pane.Def.Info), pane, at, flare)
	}
}
