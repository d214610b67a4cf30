package play

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// ConfirmSet shows the lantern as it would be, after asking which pane makes room if one must.
// The notes, if any, explain its price, or what it would leave behind.
func (s *Session) ConfirmSet(card engine.Card, c engine.Command, price string, notes ...ui.Note) {
	if s.Run().Check(c) == engine.LanternFull {
		s.askForSwap(card, c, func(_ engine.Card, swap engine.Command) { s.ConfirmSet(card, swap, price, notes...) })
		return
	}
	title, verb, anyway := say.Text("Set %s", card.Title()), say.Text("Set it"), say.Text("Set it anyway")
	if c.Type == engine.Keep {
		title, verb, anyway = say.Text("Keep %s", card.Title()), say.Text("Keep it"), say.Text("Keep it anyway")
	}
	sheet, now := s.NewSheet(title, card), s.memo().now
	sheet.Offer(verb, price, c)
	after := s.arrangementAfter(c)
	if after == nil || after.newcomer(now) < 0 {
		sheet.Notes = append(sheet.Notes, notes...)
		s.Host.Open(sheet)
		return
	}
	slot := after.newcomer(now)
	deck := ui.Note{Title: say.Text("Your deck"), Body: say.Text("%s will not be in your deck.", card.Title())}
	if out := now.slotOf(c.Swap); out >= 0 {
		deck.Body = say.Sentences(deck.Body, say.Text("%s returns to it.", now.owned.Lantern[out].Title()))
	}
	sheet.Cards[0], sheet.lantern, sheet.slot = after.owned.Lantern[slot].Card, after, slot
	sheet.Notes = slices.Concat(after.beamNotes(), after.changeNotes(now), notes, s.paneNotesWith(after, slot, deck))
	if after.standings[slot].Dark {
		sheet.Actions[0].Label, sheet.Actions[0].Look = anyway, ui.Danger
	}
	s.Host.Open(sheet)
}

// askForSwap lists the set panes, each with how a card would fare in its place.
func (s *Session) askForSwap(card engine.Card, c engine.Command, confirm func(engine.Card, engine.Command)) {
	now := s.memo().now
	numbered := func(pane engine.Card) cardPlace {
		slot := now.slotOf(pane.UID) + 1
		return cardPlace{say.Text("slot %d", slot), say.Text("In slot %d.", slot), true}
	}
	b := newBrowser(s.Host, s.Explainer, say.Text("Swap out which pane?"), s.View.SetCards(), numbered, func(pane engine.UID) engine.Command {
		c.Swap = pane
		return c
	})
	b.caption, b.pick = say.Text("It returns to your deck, and %s takes its slot.", card.Title()), confirm
	b.remark(func(pane engine.Card, swap engine.Command) cards.Fit {
		fit := cards.Fit{Remark: s.swapRemark(card, swap), Dark: now.standings[now.slotOf(pane.UID)].Dark}
		if fit.Dark {
			fit.Remark.Text = say.Sentences(say.Text("This one is dark now."), fit.Remark.Text)
		}
		if now.owned.CountsTwice(now.slotOf(pane.UID)) {
			fit.Remark.Text = say.Sentences(say.Text("This slot counts twice."), fit.Remark.Text)
		}
		return fit
	})
	s.Host.Open(b)
}

func (s *Session) swapRemark(card engine.Card, swap engine.Command) cards.Remark {
	after := s.arrangementAfter(swap)
	if after == nil || after.newcomer(s.memo().now) < 0 {
		return cards.Remark{}
	}
	slot := after.newcomer(s.memo().now)
	if standing := after.standings[slot]; standing.Dark {
		return cards.Remark{Text: say.Sentences(after.takingTurns(slot), say.Text("%s would be dark here.", card.Title()), standing.Why), Warns: true}
	}
	remark := s.effectOnOthers(after, slot)
	if remark.Text != "" {
		remark.Text = say.Text("%s here: %s", card.Title(), remark.Text)
	}
	remark.Text = say.Sentences(after.takingTurns(slot), remark.Text)
	return remark
}

// ConfirmUnset shows the lantern as it would be without a pane.
func (s *Session) ConfirmUnset(card engine.Card, c engine.Command) {
	sheet := s.NewSheet(say.Text("Take back %s", card.Title()), card)
	if after := s.arrangementAfter(c); after != nil {
		sheet.lantern, sheet.slot = after, -1
		sheet.Notes = slices.Concat(after.changeNotes(s.memo().now), sheet.Notes)
	}
	s.Host.Open(sheet.Offer(say.Text("To deck"), "", c))
}
