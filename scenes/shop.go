package scenes

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/cards"
	"github.com/glasswick/glasswick/scenes/internal/geom"
	"github.com/glasswick/glasswick/scenes/internal/paint"
	"github.com/glasswick/glasswick/scenes/internal/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// shopScene sells cards, oils and services.
type shopScene struct{ *table }

const priceTag = 24

func (s *shopScene) build(f *ui.Frame) {
	st := s.setStage(f, "shop", "The Chandler")
	var wares, oils, services []engine.Sale
	for _, sale := range s.view.Shop {
		switch {
		case sale.Card != nil:
			wares = append(wares, sale)
		case sale.Oil != nil:
			oils = append(oils, sale)
		default:
			services = append(services, sale)
		}
	}

	area := st.content
	var counter []geom.Rect
	format, cells := cards.Tile, []geom.Rect(nil)
	switch f.Form {
	case ui.Wide:
		f.Figure(paint.Scenery("chandler"), area.CutLeft(280).Inset(6, 0))
		lower := area.CutBottom(min(190, area.H-cards.Height-priceTag-16))
		if area.W/float64(max(1, len(wares))) >= cards.Width+12 {
			format = cards.Whole
		}
		cells = area.Grid(len(wares), len(wares), cards.Width, cards.Height+priceTag, min(26, area.W/float64(max(1, len(wares)))*0.07+12))
		cells = append(cells, lower.CutLeft(lower.W*0.36).Grid(len(oils), len(oils), 110, 130, 12)...)
		counter = lower.Grid(len(services), 2, 250, 60, 10)
	case ui.Portrait:
		counter = area.CutBottom(108).Grid(len(services), 2, 220, 50, 6)
		if spare := area.H - 330; spare >= 70 {
			f.Figure(paint.Scenery("chandler"), area.CutTop(min(spare, 150)).Inset(0, 4))
		}
		cells = area.Inset(0, 4).Grid(len(wares)+len(oils), 4, 100, 150, 8)
	case ui.Compact:
		counter = area.CutBottom(50).Row(len(services), 190, 6)
		if area.W > 760 {
			f.Figure(paint.Scenery("chandler"), area.CutLeft(130).Inset(6, 6))
		}
		cells = area.Grid(len(wares)+len(oils), 11, 100, 160, 8)
	}
	for i, sale := range append(wares, oils...) {
		s.buildWare(f, sale, format, cells[i])
	}
	for i, sale := range services {
		s.buildService(f, sale, counter[i])
	}
	s.exit(f, st.footer, "Leave", ui.Plain, s.does(engine.Command{Type: engine.Leave}))
	s.buildHUD(f, nil, 0)
}

func priceText(sale engine.Sale) string { return number(sale.Price.Result) + " gold" }

func (s *shopScene) buildWare(f *ui.Frame, sale engine.Sale, format cards.Format, r geom.Rect) {
	control := ui.Control{ID: id("ware", sale.Command.Item), Rect: r, Key: ui.Digit(sale.Command.Item - 1), Tap: func() { s.consider(sale) }}
	tag := r.CutBottom(priceTag)
	if sale.Refusal == engine.SoldOut {
		cards.DrawEmptySlot(f.Canvas, r)
		f.Text("Sold", typeset.Smallcaps.At(18), r, paint.Centre, paint.Mist)
		return
	}
	hot := f.State(control.ID).Hot
	if sale.Card != nil {
		face := s.face(engine.Card{Def: sale.Card})
		face.Lit, control.Label = hot, face.Label()
		face.Draw(f.Canvas, format, r, paint.White)
	} else {
		control.Label = sale.Oil.Title + "."
		if hot {
			f.Light(r.Inset(-20, -20), paint.Amber.Alpha(0.6))
		}
		f.Text(sale.Oil.Title, typeset.Bold.At(14), r.CutBottom(22), paint.Centre, paint.Parchment)
		f.Figure(s.art(&sale.Oil.Info), r.CutBottom(min(r.W, r.H)).Inset(4, 4))
	}
	control.Label += " " + priceText(sale)
	f.Add(control)
	price, colour := "● "+number(sale.Price.Result), paint.Gold
	if sale.Refusal == engine.NotEnoughGold {
		price, colour = "○ "+number(sale.Price.Result), paint.Rose
	}
	f.Text(price, typeset.Bold.At(16), tag.Move(0, 2), paint.Centre, colour)
}

func (s *shopScene) consider(sale engine.Sale) {
	var sheet *sheet
	if sale.Card != nil {
		sheet = s.newSheet(sale.Card.Title, engine.Card{Def: sale.Card})
	} else {
		sheet = s.newSheet(sale.Oil.Title)
		sheet.art, sheet.notes = s.art(&sale.Oil.Info), s.oilNotes(sale.Oil)
	}
	s.sell(sheet, sale)
}

func (s *shopScene) sell(sheet *sheet, sale engine.Sale) {
	sheet.notes = append(sheet.notes, ledgerNotes(sale.Price.Ledger)...)
	s.app.open(sheet.offer("Buy", priceText(sale), sale.Command))
}

func (s *shopScene) buildService(f *ui.Frame, sale engine.Sale, r geom.Rect) {
	kind, price := sale.Command.Type, priceText(sale)
	button := ui.Button{Detail: price, Control: ui.Control{
		ID: kind.String(), Rect: r, Disabled: sale.Refusal != engine.Allowed, Tip: func() []ui.Note { return ledgerNotes(sale.Price.Ledger) },
	}}
	explained := func(art, body string) func() {
		return func() {
			sheet := s.newSheet(button.Label)
			sheet.art, sheet.notes = paint.Scenery(art), []ui.Note{{Body: body}}
			s.sell(sheet, sale)
		}
	}
	switch kind {
	case engine.Remove:
		button.Label, button.Tap = "Remove a card", func() {
			s.browse(button.Label, kind, func(card engine.Card, c engine.Command) {
				s.app.open(s.newSheet("Remove "+card.Title(), card).offer("Remove", price, c))
			})
		}
	case engine.Set:
		button.Label, button.Tap = "Set a card", func() {
			s.browse(button.Label, kind, func(card engine.Card, c engine.Command) { s.confirmSet(card, c, price) })
		}
	case engine.BuySlot:
		button.Label, button.Tap = "Lantern slot", explained("lantern", "Room for one more pane. The chandler has only one to sell in a run.")
	default:
		button.Label, button.Tap = "New cards", explained("chandler", "The chandler puts out different cards. It costs more each time.")
	}
	if sale.Refusal == engine.NotEnoughGold {
		button.Detail = "needs " + price
	} else if button.Disabled {
		button.Detail = sale.Refusal.Error()
	}
	f.Button(button)
}
