package scenes

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// shopScene sells cards, oils and services.
type shopScene struct {
	*table
	chandler chandler
	// heard is how much of the room's log the chandler has answered.
	heard   int
	stocked stopwatch
}

func newShopScene(t *table) *shopScene {
	return &shopScene{table: t, heard: len(t.log), chandler: chandler{remark: onArriving, turn: t.view.Stats.Floors}}
}

// A service is something that the chandler does, and the object that stands for it.
type service struct {
	name, about say.Phrase
	scenery     string
}

var services = map[engine.CommandType]service{
	engine.Remove:  {say.Mark("Remove a card"), say.Mark("One card leaves your deck for good. It costs more each time."), "deed_remove"},
	engine.Set:     {say.Mark("Set a card"), say.Mark("It leaves your deck and becomes a pane."), "deed_set"},
	engine.BuySlot: {say.Mark("Lantern slot"), say.Mark("Room for one more pane. The chandler has only one to sell in a run."), "deed_slot"},
	engine.Reroll:  {say.Mark("New cards"), say.Mark("The chandler puts out different cards. It costs more each time."), "deed_reroll"},
}

func (s *shopScene) build(f *ui.Frame) {
	for ; s.heard < len(s.log); s.heard++ {
		if r := remarkOn(&s.log[s.heard]); r != nil {
			s.chandler.answer(r)
			s.app.remark(s.chandler.quoted())
		}
	}
	var wares, oils, deeds []engine.Sale
	for _, sale := range s.view.Shop {
		switch {
		case sale.Card != nil:
			wares = append(wares, sale)
		case sale.Oil != nil:
			oils = append(oils, sale)
		default:
			deeds = append(deeds, sale)
		}
	}
	l := layOutStall(f.Metrics, len(wares), len(oils), len(deeds))
	s.setStage(f, "shop", l.counter.Y)
	l.drawFurniture(f.Canvas, s.app.ambient())
	f.DimBackdrop()
	decor.Signboard(f.Canvas, l.sign)
	f.Heading(say.Text("The Chandler"), l.sign.Inset(8, 0))
	s.chandler.draw(f, s.app, l.booth, l.speech)

	sales := slices.Concat(wares, oils, deeds)
	for i, sale := range sales {
		switch {
		case sale.Card != nil:
			s.buildCard(f, sale, l.format, l.berths[i], s.stocked.read(s.app).eased(0.06*float64(i), 0.35))
		case sale.Oil != nil:
			s.buildOil(f, sale, l.berths[i])
		default:
			s.buildService(f, sale, l.berths[i])
		}
	}
	for i, sale := range sales {
		drawPriceTag(f, sale, l.berths[i].tag)
	}
	addExit(f, l.exit, say.Text("Leave"), ui.Plain, s.does(engine.Command{Type: engine.Leave}))
	s.buildHUD(f, nil, 0)
}

func priceText(sale engine.Sale) string { return say.Text("%d gold", sale.Price.Result) }

// terms says what a sale costs, and why it cannot be had if it cannot.
func terms(sale engine.Sale) string {
	if sale.Refusal == engine.Allowed {
		return priceText(sale)
	}
	return say.List(priceText(sale), sale.Refusal.Label())
}

// addWare adds the control for a card or an oil, and reports whether it is hot.
func (s *shopScene) addWare(f *ui.Frame, sale engine.Sale, at berth, label string, tip func() []ui.Note) bool {
	return f.Add(ui.Control{
		ID: id("ware", sale.Command.Item), Label: say.Sentences(label, terms(sale)), Rect: at.whole, Key: ui.Digit(sale.Command.Item - 1),
		Tap: func() { s.consider(sale) }, Tip: func() []ui.Note { return append(tip(), ledgerNotes(sale.Price.Ledger)...) },
	}).Hot
}

func (s *shopScene) buildCard(f *ui.Frame, sale engine.Sale, format cards.Format, at berth, placed float64) {
	if sale.Refusal == engine.SoldOut {
		cards.DrawEmptySlot(f.Canvas, at.goods.Inset(4, 0))
		return
	}
	card := engine.Card{Def: sale.Card}
	face := s.face(card)
	face.Lit = s.addWare(f, sale, at, face.Label(), func() []ui.Note {
		if format == cards.Whole {
			return s.glossary(card.Faces().Mentions())
		}
		return s.cardSummary(sale.Card)
	})
	if placed >= 1 {
		face.Draw(f.Canvas, format, at.goods, paint.White)
		return
	}
	face.Bake(f.Canvas, format, at.goods.W, at.goods.H).Draw(f.Canvas, flown(f, at.goods.Move(0, -24), at.goods, placed), 0, paint.White.Alpha(placed))
}

func (s *shopScene) buildOil(f *ui.Frame, sale engine.Sale, at berth) {
	if sale.Refusal != engine.SoldOut {
		hot := s.addWare(f, sale, at, sentence(sale.Oil.Title), func() []ui.Note { return s.oilNotes(sale.Oil) })
		drawGoods(f, s.art(&sale.Oil.Info), sale.Oil.Title, at, hot, paint.White)
	}
}

// drawGoods stands an object in its berth, with its name.
func drawGoods(f *ui.Frame, art paint.Art, name string, at berth, hot bool, tint paint.Colour) {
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
	font, small := typeset.Bold.At(15), typeset.Regular.At(typeset.Smallest)
	hang := func(width float64, paper, rim paint.Colour) geom.Rect {
		tag := r.Move(0, 1).Within(width+14, 22)
		f.Fill(tag, 5, paper)
		f.Stroke(tag, 5, 1.5, rim)
		return tag.Inset(6, 0)
	}
	if sale.Refusal == engine.SoldOut {
		sold := say.Text("Sold")
		f.Text(sold, typeset.Smallcaps.At(15), hang(font.Width(sold), paint.Wine, paint.Lead), paint.Centre, paint.Parchment)
		return
	}
	const coin = 18
	price, was, struck := number(sale.Price.Result), "", false
	if ledger := sale.Price.Ledger; ledger != nil && ledger.Base != sale.Price.Result {
		was = number(ledger.Base)
		if struck = small.Width(was)+font.Width(price)+coin+18 <= r.W; !struck {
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
	if f.Text(was, small, line, paint.Right, ink); struck {
		f.Fill(line.CutRight(small.Width(was)).Inset(-1, 0).Within(r.W, 1.5), 0, paint.Ruby)
	}
}

func (s *shopScene) consider(sale engine.Sale) {
	var sheet *sheet
	if sale.Card != nil {
		sheet = s.newSheet(sale.Card.Title, engine.Card{Def: sale.Card})
	} else {
		sheet = s.newSheet(sale.Oil.Title)
		sheet.art, sheet.notes = s.art(&sale.Oil.Info), s.oilNotes(sale.Oil)
	}
	s.chandler.answer(remarkOnRefusal(sale.Refusal))
	s.sell(sheet, sale)
}

// smallPrint is the working behind a price, and the chandler's word on a sale that is refused.
func (s *shopScene) smallPrint(sale engine.Sale) []ui.Note {
	notes := ledgerNotes(sale.Price.Ledger)
	if r := remarkOnRefusal(sale.Refusal); r != nil {
		notes = append(notes, ui.Note{Title: say.Text("The Chandler"), Icon: paint.Scenery("chandler"), Body: say.Text("“%s”", r.line(s.chandler.turn))})
	}
	return notes
}

func (s *shopScene) sell(sheet *sheet, sale engine.Sale) {
	sheet.notes = append(sheet.notes, s.smallPrint(sale)...)
	sheet.offer(say.Text("Buy"), priceText(sale), sale.Command)
	if sale.Command.Type == engine.Reroll {
		sheet.actions[0].Tap = func() { s.issue(sale.Command); s.stocked = stopwatch{}; s.chandler.answer(onRestocking) }
	}
	s.app.open(sheet)
}

func (s *shopScene) buildService(f *ui.Frame, sale engine.Sale, at berth) {
	deed := services[sale.Command.Type]
	name, art, tint := deed.name.Text(), paint.Scenery(deed.scenery), paint.White
	control := ui.Control{
		ID: sale.Command.Type.String(), Label: say.List(name, terms(sale)), Rect: at.whole, Disabled: sale.Refusal != engine.Allowed,
		Tap: func() { s.order(sale) },
		Tip: func() []ui.Note {
			return append([]ui.Note{{Title: name, Icon: art, Body: say.Sentences(deed.about.Text(), sentence(terms(sale)))}}, s.smallPrint(sale)...)
		},
	}
	if control.Disabled {
		tint = paint.Grey(0.55)
	}
	drawGoods(f, art, name, at, f.Add(control).Hot && !control.Disabled, tint)
}

// order leads to the sheet that confirms a service, by way of a card if it needs one.
func (s *shopScene) order(sale engine.Sale) {
	kind := sale.Command.Type
	deed, price, working := services[kind], priceText(sale), ledgerNotes(sale.Price.Ledger)
	switch kind {
	case engine.Remove:
		s.browse(deed.name.Text(), kind, func(card engine.Card, c engine.Command) {
			sheet := s.newSheet(say.Text("Remove %s", card.Title()), card)
			sheet.notes = append(sheet.notes, working...)
			s.app.open(sheet.offer(say.Text("Remove"), price, c))
		})
	case engine.Set:
		s.browse(deed.name.Text(), kind, func(card engine.Card, c engine.Command) { s.confirmSet(card, c, price, working...) })
	default:
		sheet := s.newSheet(deed.name.Text())
		sheet.art, sheet.notes = paint.Scenery(deed.scenery), []ui.Note{{Body: deed.about.Text()}}
		s.sell(sheet, sale)
	}
}
