// Package story sets the text of an event: its prose, and what each option puts at stake.
package story

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/play/looks"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A Stake is one effect of an event's option, as it is taken in at a glance.
type Stake struct {
	text  string
	glyph paint.Art
	look  stakeLook
}

type stakeLook struct {
	sign   string
	colour paint.Colour
}

var (
	bearingLooks = [...]stakeLook{content.Gamble: {"?", paint.Lilac}, content.Gain: {"+", paint.Mint}, content.Cost: {"−", paint.Rose}}
	// refusalLook is not that of an effect, but of why the option cannot be taken.
	refusalLook = stakeLook{"×", paint.Rose}
)

// Gamble is a stake that may go either way.
func Gamble(text string) Stake { return Stake{text: text, look: bearingLooks[content.Gamble]} }

// Refusal stands among the stakes of an option that cannot be taken, and says why.
func Refusal(text string) Stake { return Stake{text: text, look: refusalLook} }

// Stakes returns one for each effect that has words.
func Stakes(effects []content.Effect) []Stake {
	stakes := make([]Stake, len(effects))
	for i := range effects {
		e, s := &effects[i], &stakes[i]
		s.text, s.look = wording.Effects(effects[i:i+1], nil).String(), bearingLooks[e.Bearing()]
		s.glyph = looks.OfVerb(e.Do).Sign()
		if e.Card != nil && e.Bearing() == content.Cost {
			s.glyph = paint.Scenery("word_curse")
		}
		// A thinner deck is a gain, but a pane was set because it was wanted.
		if e.Do == content.DoRemoveCard && e.Cards.In.OfPanes() {
			s.look = bearingLooks[content.Cost]
		}
	}
	return slices.DeleteFunc(stakes, func(s Stake) bool { return s.text == "" })
}

// indent is the room that a stake's sign and glyph take.
func (s Stake) indent(font typeset.Font) float64 {
	if s.glyph == nil {
		return font.Size
	}
	return font.Size*2.3 + 4
}

// Flow places stakes along lines of a width, from the origin, and returns the height of them all.
func Flow(stakes []Stake, font typeset.Font, width float64) (places []geom.Rect, height float64) {
	const gap, air = 14, 4
	var at geom.Point
	for _, s := range stakes {
		indent := s.indent(font)
		w := min(width, indent+font.Width(s.text)+2)
		if at.X+w > width {
			at = geom.Pt(0, height)
		}
		r := geom.R(at.X, at.Y, w, font.Height(s.text, w-indent)+air)
		places, height, at.X = append(places, r), max(height, r.Bottom()), r.Right()+gap
	}
	return places, height
}

// Draw draws the stake in the place that [Flow] gave it.
func (s Stake) Draw(f *ui.Frame, font typeset.Font, r geom.Rect, dim bool) {
	look, tint := s.look, paint.White
	if dim && s.look != refusalLook {
		look.colour, tint = theme.Disabled, paint.Grey(0.5)
	}
	large := f.Large(font)
	signs := r.CutLeft(s.indent(large))
	signs.H = large.Leading() + 4
	f.Text(look.sign, typeset.Bold.At(font.Size+2), signs.CutLeft(large.Size*0.85), paint.Left, look.colour)
	if s.glyph != nil {
		f.Motif(s.glyph, signs.CutLeft(large.Size*1.45), tint)
	}
	f.Paragraph(s.text, font, r, paint.Left, look.colour)
}
