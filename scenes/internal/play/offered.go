package play

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/art/cards"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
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

// RemarksHeight is the room that the remarks of whole cards need under them, each at a width.
func RemarksHeight(faces []cards.Face, width float64) (height float64) {
	for _, face := range faces {
		if face.Remark.Text != "" {
			height = max(height, theme.Caption.Height(face.Remark.Text, width))
		}
	}
	return height
}

// DrawRemark writes a whole card's remark from the top of r.
func DrawRemark(f *ui.Frame, remark cards.Remark, r geom.Rect) {
	if remark.Text != "" {
		defer f.Mute()() // the card's label has it
		r.H = theme.Caption.Height(remark.Text, r.W)
		f.Paragraph(remark.Text, theme.Caption, r, paint.Centre, remark.Colour())
	}
}
