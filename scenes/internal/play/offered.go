package play

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
)

// OfferedFace returns a card that could be had or set, marked if its pane could not be lit.
func (s *Session) OfferedFace(card engine.Card) cards.Face {
	face := s.Face(card)
	face.Unlightable = s.View.Form().Wicks > 0 && card.Def.HasPane() && card.WhyNotLit() != engine.Allowed
	return face
}

// OfferSheet shows a card that is offered or sold.
func (s *Session) OfferSheet(card engine.Card) *Sheet {
	return s.NewSheet(card.Title(), card)
}
