package shop

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// addWare adds the control for a card or an oil, and reports whether it is hot.
func (s *room) addWare(f *ui.Frame, sale engine.Sale, at spot, label string, tip func() []ui.Note) bool {
	return f.Add(ui.Control{
		ID: ui.ID("ware", sale.Command.Item), Label: say.Sentences(label, terms(sale)), Rect: at.whole, Key: ui.Digit(sale.Command.Item - 1), Command: sale.Command,
		Tap: func() { s.consider(sale) }, Tip: func() []ui.Note { return append(tip(), tips.LedgerNotes(sale.Price.Ledger)...) },
	}).Hot
}

func (s *room) buildOil(f *ui.Frame, sale engine.Sale, at spot) {
	if sale.Refusal != engine.SoldOut {
		hot := s.addWare(f, sale, at, phrase.Sentence(sale.Oil.Title), func() []ui.Note { return s.session.OilNotes(sale.Oil) })
		drawGoods(f, s.session.Art(&sale.Oil.Info), sale.Oil.Title, at, hot, paint.White)
	}
	drawPriceTag(f, sale, at.tag)
}

// drawGoods stands an object in its spot, with its name.
func drawGoods(f *ui.Frame, art paint.Art, name string, at spot, hot bool, tint paint.Colour) {
	object := at.goods.Square()
	object.Y = at.goods.Bottom() - object.H
	ink, glow := paint.Parchment.Mix(paint.Slate, 1-float64(tint.R)), paint.Amber.Alpha(0.3*float64(tint.R))
	if hot {
		ink, glow = paint.Gold, paint.Amber
	}
	f.Light(decor.Scaled(object, 1.8), glow)
	f.Motif(art, object, tint)
	font, plate := typeset.Bold.At(geom.Clamp(at.name.W/8, typeset.Smallest, 15)), at.name.Inset(geom.Clamp((at.name.W-68)/4, 0, 6), 0)
	f.Paragraph(name, font, plate, paint.Centre, ink)
}

// drawPriceTag hangs a price in r. One that is out of reach is dark, with a hollow
// coin, and one that something has changed shows what it was or which way it went.
func drawPriceTag(f *ui.Frame, sale engine.Sale, r geom.Rect) {
	defer f.Mute()()
	font, small := theme.Label, theme.Footnote
	hang := func(width float64, paper, rim paint.Colour) geom.Rect {
		tag := r.Move(0, 1).Within(width+14, 22)
		f.Fill(tag, 5, paper)
		f.Stroke(tag, 5, 1.5, rim)
		return tag.Inset(6, 0)
	}
	if sale.Refusal == engine.SoldOut {
		sold := say.Text("Sold")
		f.Text(sold, theme.SmallName, hang(font.Width(sold), paint.Wine, paint.Lead), paint.Centre, paint.Parchment)
		return
	}
	if sale.Refusal == engine.LanternAtLargest {
		none := say.Text("Cannot grow")
		f.Text(none, small, hang(small.Width(none), paint.Lead, paint.Slate), paint.Centre, paint.Mist)
		return
	}
	const coin = 18
	price, was, struck := phrase.Number(sale.Price.Result), "", false
	if ledger := sale.Price.Ledger; ledger != nil && ledger.Base != sale.Price.Result {
		was = phrase.Number(ledger.Base)
		struck = small.Width(was)+font.Width(price)+coin+18 <= r.W
		if !struck {
			was = map[bool]string{true: "↓", false: "↑"}[sale.Price.Result < ledger.Base]
		}
	}
	paper, rim, ink, poor := paint.Parchment, paint.Lead, paint.Ink, sale.Refusal == engine.NotEnoughGold
	if poor {
		paper, rim, ink = paint.Lead, paint.Rose.Alpha(0.7), paint.Rose
	}
	width := coin + font.Width(price)
	if was != "" {
		width += small.Width(was) + 4
	}
	line := hang(width, paper, rim)
	if sign := line.CutLeft(coin).Move(-1, 0).Within(15, 15); poor {
		f.Stroke(sign.Inset(1, 1), 7, 1.5, ink)
	} else {
		f.Motif(paint.Scenery("sign_gold"), sign, paint.White)
	}
	f.Text(price, font, line.CutLeft(font.Width(price)+1), paint.Left, ink)
	f.Text(was, small, line, paint.Right, ink)
	if struck {
		f.Fill(line.CutRight(small.Width(was)).Inset(-1, 0).Within(r.W, 1.5), 0, paint.Ruby)
	}
}
