// Package shop is the screen on which the Chandler sells cards, oils and services.
package shop

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

type room struct {
	session  *play.Session
	chandler chandler
	stocked  widget.Stopwatch
	scroll   ui.Scroll
}

// New returns the screen of the shop that a session is in.
func New(s *play.Session) screen.Screen {
	return &room{session: s, chandler: newChandler(s)}
}

// Applied has the chandler answer what has happened.
func (s *room) Applied(events []engine.Event) {
	for i := range events {
		if r := remarkOn(&events[i]); r != nil {
			s.chandler.answer(r)
			s.session.Host.Announce(s.chandler.quoted())
		}
	}
}

// ToastsCoverHeading is true upright, where the sign is better hidden than the chandler's words under it.
func (*room) ToastsCoverHeading(form ui.Form) bool { return form == ui.Portrait }

func (s *room) Build(f *ui.Frame) {
	var wares, oils, offered []engine.Sale
	for _, sale := range s.session.View.Shop {
		switch {
		case sale.Card != nil:
			wares = append(wares, sale)
		case sale.Oil != nil:
			oils = append(oils, sale)
		default:
			offered = append(offered, sale)
		}
	}
	l := layOut(f.Metrics, len(oils), len(offered))
	s.session.DrawBackdrop(f, "shop", l.counter.Y)
	l.drawFurniture(f.Canvas, f.Ambient())
	f.DimBackdrop()
	decor.Signboard(f.Canvas, l.sign)
	f.Heading(s.chandler.name(), l.sign.Inset(8, 0))
	s.chandler.draw(f, l.booth, l.speech)

	if len(l.oils) < len(oils) {
		s.buildList(f, l.wares, wares, oils)
	} else if !s.buildShelf(f, l.wares, wares) {
		s.buildList(f, l.wares, wares, nil)
	}
	for i, at := range l.oils {
		s.buildOil(f, oils[i], at)
	}
	for i, at := range l.services {
		s.buildService(f, offered[i], at)
	}
	play.AddExit(f, l.exit, say.Text("Leave"), ui.Plain, s.session.Does(engine.Command{Type: engine.Leave}))
	s.session.BuildHUD(f, nil, 0)
}

func priceText(sale engine.Sale) string { return say.Text("%d gold", sale.Price.Result) }

// terms says what a sale costs, and why it cannot be had if it cannot.
func terms(sale engine.Sale) string {
	if sale.Refusal == engine.Allowed {
		return priceText(sale)
	}
	if sale.Refusal == engine.LanternAtLargest {
		return say.Text("not for sale, since %s", sale.Refusal.Label())
	}
	return say.List(priceText(sale), sale.Refusal.Label())
}

func (s *room) consider(sale engine.Sale) {
	var sheet *play.Sheet
	if sale.Card != nil {
		sheet = s.session.OfferSheet(engine.Card{Def: sale.Card})
	} else {
		sheet = s.session.NewSheet(sale.Oil.Title)
		sheet.Art, sheet.Notes = s.session.Art(&sale.Oil.Info), s.session.OilNotes(sale.Oil)
	}
	s.chandler.answer(remarkOnRefusal(sale.Refusal))
	s.sell(sheet, sale)
}

// priceNotes explains a price, and the chandler's word on a sale that is refused.
func (s *room) priceNotes(sale engine.Sale) []ui.Note {
	notes := tips.LedgerNotes(sale.Price.Ledger)
	if r := remarkOnRefusal(sale.Refusal); r != nil {
		notes = append(notes, ui.Note{Title: s.chandler.name(), Icon: s.chandler.art(), Body: say.Text("“%s”", s.chandler.line(r))})
	}
	return notes
}

func (s *room) sell(sheet *play.Sheet, sale engine.Sale) {
	sheet.Notes = append(sheet.Notes, s.priceNotes(sale)...)
	sheet.Offer(say.Text("Buy"), priceText(sale), sale.Command)
	if sale.Command.Type == engine.Reroll {
		sheet.Actions[0].Tap = func() {
			s.session.Issue(sale.Command)
			s.stocked, s.scroll = widget.Stopwatch{}, ui.Scroll{}
			s.chandler.answer(onRestocking)
		}
	}
	s.session.Host.Open(sheet)
}
