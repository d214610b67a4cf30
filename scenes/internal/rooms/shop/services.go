package shop

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// A service is something that the chandler does, and the object that stands for it.
type service struct {
	name, about say.Phrase
	scenery     string
	// confirm is set if it needs a card, and is given the one that is picked.
	confirm func(s *play.Session, card engine.Card, c engine.Command, price string, notes ...ui.Note)
}

var services = map[engine.CommandType]service{
	engine.Remove:  {say.Mark("Remove a card"), say.Mark("One card leaves your deck for good. It costs more each time."), "deed_remove", confirmRemoval},
	engine.Set:     {say.Mark("Set a card"), say.Mark("It leaves your deck and becomes a pane."), "deed_set", (*play.Session).ConfirmSet},
	engine.BuySlot: {say.Mark("Lantern slot"), say.Mark("Room for one more pane. The shop has only one to sell in a run."), "deed_slot", nil},
	engine.Reroll:  {say.Mark("New cards"), say.Mark("The shop puts out different cards. It costs more each time."), "deed_reroll", nil},
}

func (s *room) buildService(f *ui.Frame, sale engine.Sale, at spot) {
	service := services[sale.Command.Type]
	name, art, tint := service.name.Text(), paint.Scenery(service.scenery), paint.White
	control := ui.Control{
		ID: sale.Command.Type.String(), Label: say.List(name, terms(sale)), Rect: at.whole, Disabled: sale.Refusal != engine.Allowed,
		Command: sale.Command, Tap: func() { s.order(sale) },
		Tip: func() []ui.Note {
			return append([]ui.Note{{Title: name, Icon: art, Body: say.Sentences(service.about.Text(), phrase.Sentence(terms(sale)))}}, s.priceNotes(sale)...)
		},
	}
	if control.Disabled {
		tint = paint.Grey(0.55)
	}
	drawGoods(f, art, name, at, f.Add(control).Hot && !control.Disabled, tint)
	drawPriceTag(f, sale, at.tag)
}

// order leads to the sheet that confirms a service, by way of a card if it needs one.
func (s *room) order(sale engine.Sale) {
	kind := sale.Command.Type
	service, price, notes := services[kind], priceText(sale), tips.LedgerNotes(sale.Price.Ledger)
	if service.confirm != nil {
		s.session.Browse(service.name.Text(), kind, func(card engine.Card, c engine.Command) { service.confirm(s.session, card, c, price, notes...) })
		return
	}
	sheet := s.session.NewSheet(service.name.Text())
	sheet.Art, sheet.Notes = paint.Scenery(service.scenery), []ui.Note{{Body: service.about.Text()}}
	s.sell(sheet, sale)
}

func confirmRemoval(s *play.Session, card engine.Card, c engine.Command, price string, notes ...ui.Note) {
	sheet := s.NewSheet(say.Text("Remove %s", card.Title()), card)
	sheet.Notes = append(sheet.Notes, notes...)
	s.Host.Open(sheet.Offer(say.Text("Remove"), price, c))
}
