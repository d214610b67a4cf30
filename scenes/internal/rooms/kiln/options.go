package kiln

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
)

// An option is one thing that can be done at a kiln.
type option struct {
	ui.Control
	detail, scenery string
}

func (s *room) setsFree() bool { return s.session.View.FreeSets > 0 }

// usedFreeSets reports whether this visit had settings for free, and has none left.
func (s *room) usedFreeSets() bool { return !s.setsFree() && s.session.View.Form().KilnSets > 0 }

// wouldForfeit reports whether ending the visit now would leave a slot empty that could be filled for free.
// A free swap is there at nearly every visit, and is not worth a question.
func (s *room) wouldForfeit() bool {
	view := s.session.View
	return s.setsFree() && len(view.SetPanes()) < view.Slots && len(s.session.Pickable(engine.Set)) > 0
}

func (s *room) picking(kind engine.CommandType, label, detail, scenery string, confirm func(engine.Card, engine.Command)) option {
	none := len(s.session.Pickable(kind)) == 0
	if none {
		detail = cmp.Or(s.obstacleTo(kind), say.Text("You have no card for this."))
	}
	return option{ui.Control{ID: kind.String(), Label: label, Disabled: none, Command: engine.Command{Type: kind}, Tap: func() { s.session.Browse(label, kind, confirm) }}, detail, scenery}
}

// obstacleTo says what forbids a type of command that takes a card, if anything does.
func (s *room) obstacleTo(kind engine.CommandType) string {
	owned := slices.Concat(s.session.View.Deck, s.session.View.SetCards())
	if len(owned) == 0 {
		return ""
	}
	return s.session.Run().Obstacle(engine.Command{Type: kind, Card: owned[0].UID})
}

func (s *room) rest() option {
	resting, heals := engine.Command{Type: engine.Rest}, s.session.View.RestHeals
	detail, ban := say.Text("Heal %d HP.", heals), s.session.Run().Obstacle(resting)
	if heals == 0 {
		detail = say.Text("It would heal nothing.")
	}
	rest := func() {
		switch {
		case heals == 0:
			s.ask(say.Text("Rest anyway?"), say.Text("It would heal nothing, and use up the kiln."), say.Text("Rest"), resting)
		case s.wouldForfeit():
			s.ask(say.Text("Rest now?"), say.Text("Resting ends the visit."), say.Text("Rest"), resting)
		default:
			s.session.Issue(resting)
		}
	}
	return option{ui.Control{ID: "rest", Label: say.Text("Rest"), Command: resting, Final: true, Disabled: ban != "", Tap: rest}, cmp.Or(ban, detail), "deed_rest"}
}

func (s *room) temper() option {
	detail := say.Text("Improve it for good, on both faces.")
	if s.session.Lib.Paneless {
		detail = say.Text("Improve it for good.")
	}
	return s.picking(engine.Temper, say.Text("Temper a card"), detail, "deed_temper", func(card engine.Card, c engine.Command) {
		var warnings []ui.Note
		if s.wouldForfeit() {
			warnings = []ui.Note{{Title: say.Text("Your free setting is unused"), Icon: paint.Scenery("deed_set"), Body: say.Text("Tempering ends the visit. To set a card too, cancel and do that first.")}}
		}
		s.session.ConfirmTemper(card, c, warnings...)
	})
}

func (s *room) set() option {
	detail, price := say.Text("It leaves your deck and becomes a pane."), ""
	switch free := s.session.View.FreeSets; {
	case free > 0:
		detail, price = say.Plural(free, "Set or swap %d pane, and still rest or temper.", "Set or swap %d panes, and still rest or temper.", free), say.Text("free")
	case s.usedFreeSets():
		detail, price = say.Text("Setting another ends the visit."), say.Text("ends the visit")
	}
	return s.picking(engine.Set, say.Text("Set a card"), detail, "deed_set", func(card engine.Card, c engine.Command) { s.session.ConfirmSet(card, c, price) })
}

func (s *room) unset() option {
	detail := say.Text("Free: you can still do one of the others.")
	if s.setsFree() {
		detail = say.Text("It returns to your deck. As many as you like.")
	}
	return s.picking(engine.Unset, say.Text("Take a pane back"), detail, "deed_unset", s.session.ConfirmUnset)
}

func (s *room) askToLeave() {
	body := say.Text("You have not rested, tempered or set a card.")
	if s.session.Lib.Paneless || s.session.View.FreeSets < s.session.View.Form().KilnSets {
		body = say.Text("You have not rested or tempered.")
	}
	s.ask(say.Text("Leave the kiln?"), body, say.Text("Leave"), engine.Command{Type: engine.Leave})
}

// ask confirms a command that ends the visit, and offers any free setting that it would lose.
func (s *room) ask(title, body, verb string, c engine.Command) {
	host := s.session.Host
	dialog := &widget.Dialog{Host: host, Title: title, Body: body, Verb: verb, Command: c, Confirm: s.session.Does(c)}
	if s.wouldForfeit() {
		set := s.set()
		dialog.Body = say.Sentences(body, say.Text("You can set a card for free first."))
		dialog.Also = []ui.Button{{Look: ui.Bright, Control: ui.Control{ID: "set-first", Label: say.Text("Set a card first"), Command: set.Command, Tap: func() { host.Close(); set.Tap() }}}}
	}
	host.Open(dialog)
}
