package play

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// Choosing reports whether the room is covered by the cards that a waiting effect can pick.
func (s *Session) Choosing() bool { return s.choice != nil && !s.Player.Busy() }

// BuildChoice covers the room with those cards, if there are any.
func (s *Session) BuildChoice(f *ui.Frame) {
	if s.Choosing() {
		s.choice.Build(f)
	}
}

// choiceBrowser returns the list for the view's choice, or nil if it needs none.
func (s *Session) choiceBrowser() *browser {
	choice := s.View.Choice
	if choice == nil || looks.MadeInHand(choice) {
		return nil
	}
	pick := looks.OfVerb(choice.Verb).Pick
	b := s.newPicker(pick.Prompt(choice.Picks), choice.Cards, engine.Choose, func(card engine.Card, c engine.Command) {
		switch pick.By {
		case looks.BeforeAndAfter:
			s.ConfirmTemper(card, c)
		case looks.InLantern:
			s.ConfirmSet(card, c, "")
		case looks.OnSheet, looks.InHand:
			s.Host.Open(s.NewSheet(pick.Title.Text(card.Title()), card).Offer(pick.Confirm.Text(), "", c))
		}
	})
	b.cancel, b.buttons = nil, []ui.Button{{Control: s.menuControl()}}
	if undo := s.UndoButton(geom.Rect{}); !undo.Disabled {
		b.buttons = append(b.buttons, undo)
	}
	return b
}

// UndoButton takes back the last play. It is disabled if there is none to take back.
func (s *Session) UndoButton(r geom.Rect) ui.Button {
	undo := engine.Command{Type: engine.Undo}
	return ui.Button{Control: ui.Control{ID: "undo", Label: say.Text("Undo"), Rect: r, Key: ui.Undo, Command: undo, Disabled: !s.Allows(undo), Tap: s.Does(undo)}}
}
