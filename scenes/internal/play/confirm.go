package play

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// The flows here pick a card and confirm what is done to it. Kilns, shops,
// rewards and events all share them, each with its own command.

// Pickable returns the owned cards for which some command of the type is legal.
func (s *Session) Pickable(kind engine.CommandType) []engine.Card {
	legal := s.Run().Legal(nil)
	owned := slices.Concat(s.View.Deck, s.View.SetCards())
	return slices.DeleteFunc(owned, func(card engine.Card) bool {
		return !slices.ContainsFunc(legal, func(c engine.Command) bool { return c.Type == kind && c.Card == card.UID })
	})
}

// Browse opens the cards that a type of command can take, and confirms the one picked.
func (s *Session) Browse(title string, kind engine.CommandType, confirm func(engine.Card, engine.Command)) {
	s.Host.Open(s.newPicker(title, s.Pickable(kind), kind, confirm))
}

// firstEventOf tries a command on a copy of the run, and returns its first event of a kind.
func (s *Session) firstEventOf(c engine.Command, kind engine.EventKind) *engine.Event {
	var trial engine.Run
	s.Run().CopyTo(&trial)
	events, _ := trial.Apply(c) // a refusal has no events, and the sheet shows its reason
	if i := slices.IndexFunc(events, func(e engine.Event) bool { return e.Kind == kind }); i >= 0 {
		return &events[i]
	}
	return nil
}

// ConfirmTemper shows a card before and after the command that tempers it. The warnings come first on its sheet.
func (s *Session) ConfirmTemper(card engine.Card, c engine.Command, warnings ...ui.Note) {
	after := card.AfterTempering()
	if result := s.firstEventOf(c, engine.CardTempered); result != nil {
		after = result.Card
	}
	sheet := s.NewSheet(say.Text("Temper %s", card.Title()), card, after)
	sheet.Notes = slices.Concat(warnings, sheet.Notes)
	s.Host.Open(sheet.Offer(say.Text("Temper"), "", c))
}

// DoesSafely is [Session.Does], but asks first if the command could kill the keeper in a fight.
func (s *Session) DoesSafely(c engine.Command) func() {
	return func() {
		p := s.Run().Preview(c)
		if p == nil || p.Fighters[engine.Keeper].HP.Min > 0 {
			s.Issue(c)
			return
		}
		keeper, title := &p.Fighters[engine.Keeper], say.Text("This will kill you")
		if keeper.HP.Max > 0 {
			title = say.Text("This may kill you")
		}
		body := say.Text("You have %d HP, and would take %s damage from %s. The run would end.",
			s.View.Fighters[engine.Keeper].HP, phrase.Span(keeper.Damage.Total), say.List(tips.SourcesOf(keeper.Damage)...))
		s.Host.Open(&widget.Dialog{Host: s.Host, Title: title, Body: body, Verb: say.Text("Do it anyway"), Command: c, Confirm: s.Does(c)})
		s.guard()
	}
}
