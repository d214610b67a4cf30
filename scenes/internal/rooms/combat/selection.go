package combat

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/art/lantern"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A selection is a card in hand, a pane, or an oil, counted from 1. The zero selection is none.
type selection struct {
	card, pane engine.UID
	oil        int
	// breaking is set once the pane's Break button has been pressed. Until then it has no targets.
	breaking bool
}

func (s selection) name() string {
	return ui.ID("card", s.card) + ui.ID(" oil", s.oil) + ui.ID(" pane", s.pane) + strconv.FormatBool(s.breaking)
}

// use is the command that aims the selection, with no target.
func (s selection) use() engine.Command {
	switch {
	case s.breaking:
		return engine.Command{Type: engine.Break, Card: s.pane}
	case s.oil > 0:
		return engine.Command{Type: engine.UseOil, Item: s.oil}
	case s.card != 0:
		return engine.Command{Type: engine.Play, Card: s.card}
	}
	return engine.Command{}
}

// An aim is one way to use the selection, and what would come of it.
type aim struct {
	command engine.Command
	preview *engine.Preview
	final   bool // Undo could not take it back, or it breaks a pane
}

func (s *fight) deselect() { s.selected, s.aims, s.barred, s.offer = selection{}, nil, nil, nil }

// toggle selects something, or lets go of it if it is selected already.
func (s *fight) toggle(what selection) {
	if what == s.selected {
		s.deselect()
	} else {
		s.choose(what)
	}
}

func (s *fight) choose(what selection) {
	s.selected, s.aims, s.count, s.hand.raised = what, nil, ledgerCount{}, 0
	s.fx.DismissBanner()
	if s.session.View.Choice == nil { // during a pick, it may have been meant as a play
		s.session.Host.Controller().Unguard()
	}
	if card, ok := s.selectedCard(); ok {
		s.hand.lastPicked = s.handFace(card)
	} else if index := s.selectedPane(); index >= 0 {
		s.hand.lastPicked = s.paneFace(s.session.Shown().Lantern[index])
	}
	s.offer = s.offerWick()
	var plays []engine.Command
	for _, c := range s.session.Run().Legal(nil) {
		if use := what.use(); c.Type == use.Type && c.Card == use.Card && c.Item == use.Item {
			plays = append(plays, c)
			s.aims = append(s.aims, aim{c, s.session.Run().Preview(c), what.breaking || !s.undoable(c)})
		}
	}
	s.barred, s.anyAim, s.breakage = s.findBarred(), nil, s.breakResults()
	if len(plays) > 1 {
		s.anyAim = s.session.Run().Preview(plays[0], plays[1:]...)
	}
	if card, ok := s.selectedCard(); ok && s.handFace(card).Refusal != engine.Allowed {
		s.session.Host.Announce(s.whyUnplayable(card))
	}
}

// undoable tries a play on a copy of the run, and reports whether Undo is then allowed.
func (s *fight) undoable(play engine.Command) bool {
	var twin engine.Run
	s.session.Run().CopyTo(&twin)
	_, err := twin.Apply(play)
	return err == nil && twin.Check(engine.Command{Type: engine.Undo}) == engine.Allowed
}

func (s *fight) selectedCard() (engine.Card, bool) {
	hand := s.session.Shown().Piles.Hand
	if i := slices.IndexFunc(hand, func(c engine.Card) bool { return c.UID == s.selected.card }); i >= 0 {
		return hand[i], true
	}
	return engine.Card{}, false
}

// selectedPane is the index of the selected pane in the lantern, or −1.
func (s *fight) selectedPane() int { return paneIndex(s.session.Shown().Collection, s.selected.pane) }

// subject is the card that is selected, in the hand or in the lantern.
func (s *fight) subject() (engine.Card, bool) {
	if index := s.selectedPane(); index >= 0 {
		return s.session.Shown().Lantern[index].Card, true
	}
	return s.selectedCard()
}

// selectedAim is whom the selection is played on.
func (s *fight) selectedAim() content.Aim {
	if card, ok := s.subject(); ok {
		return card.Faces().Play.Target
	}
	if s.selected.oil > 0 {
		return s.session.View.Oils[s.selected.oil-1].Target
	}
	return content.AimDefault
}

// focusedAim is the aim whose ledger is shown: the one under the pointer or the focus, or else the first.
func (s *fight) focusedAim(f *ui.Frame) *aim {
	if len(s.aims) == 0 {
		return nil
	}
	hot := slices.IndexFunc(s.aims, func(a aim) bool { return f.State(ui.ID("target", a.command.Target)).Hot })
	return &s.aims[max(hot, 0)]
}

// Select selects what a command will use, aimed only where it will go.
func (s *fight) Select(c engine.Command) {
	switch {
	case c.Type == engine.Play, c.Type == engine.Light, c.Type == engine.Choose && looks.MadeInHand(s.session.View) && c.Card != 0:
		s.choose(selection{card: c.Card})
	case c.Type == engine.UseOil:
		s.choose(selection{oil: c.Item})
	case c.Type == engine.Break:
		s.choose(selection{pane: c.Card, breaking: true})
	}
	s.aims = slices.DeleteFunc(s.aims, func(a aim) bool { return a.command != c })
	if c.Type != engine.Light {
		s.offer = nil
	}
}

func (s *fight) Selection() play.Selection {
	card, _ := s.subject()
	card.UID = cmp.Or(s.selected.card, s.selected.pane)
	selected := play.Selection{Card: card, Pane: s.selected.pane != 0, Breaking: s.selected.breaking, Oil: s.selected.oil, Aim: s.selectedAim()}
	if len(s.aims) > 0 {
		selected.First = s.aims[0].command
		_, _, selected.FirstName = s.targetArea(s.layOut(), &s.aims[0])
	}
	return selected
}

func (*fight) FighterID(who int) string { return ui.ID("fighter", who) }

func (s *fight) PaneID(uid engine.UID) string {
	owned := s.session.View.Collection
	return ui.ID("slot", lantern.PlaceOf(owned, paneIndex(owned, uid)))
}
