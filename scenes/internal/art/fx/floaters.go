package fx

import (
	"fmt"
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A Caption is a number or a word that rises from a place. With both, the word
// gives way to the icon where there is no room for it.
type Caption struct {
	Amount int64
	Word   string
	Icon   paint.Art
	Colour paint.Colour
	// Size is that of the letters.
	Size float64
}

type floater[P comparable] struct {
	Caption
	at  P
	age float64
}

const (
	floaterLife = 62
	mostInPlace = 3
)

// ShowCaption floats a caption. A recent one of the same word and colour is added to it,
// so that a flurry of blows reads as one growing number.
func (s *Animator[P]) ShowCaption(at P, c Caption) {
	const recent = 40
	var here []int
	for i, f := range s.floaters {
		if f.at == at {
			here = append(here, i)
		}
	}
	if twin := slices.IndexFunc(s.floaters, func(f floater[P]) bool {
		return f.at == at && f.age < recent && f.Word == c.Word && f.Colour == c.Colour && f.Amount < 0 == (c.Amount < 0)
	}); twin >= 0 {
		c.Amount, c.Size = c.Amount+s.floaters[twin].Amount, max(c.Size, s.floaters[twin].Size)
		s.floaters = slices.Delete(s.floaters, twin, twin+1)
	} else if len(here) == mostInPlace {
		s.floaters = slices.Delete(s.floaters, here[0], here[0]+1)
	}
	s.floaters = append(s.floaters, floater[P]{Caption: c, at: at})
}

// fit returns the caption's text and font for a place of some width, and how wide they come out.
func (c Caption) fit(room float64) (text string, font typeset.Font, width float64) {
	const leastSize = 16
	font, text = typeset.Bold.At(math.Round(c.Size)), c.Word
	measure := func() float64 { return font.Width(text) + c.iconSide(font) + 8 }
	if c.Amount != 0 {
		amount := "+" + say.Brief(c.Amount)
		if c.Amount < 0 {
			amount = "−" + say.Brief(-c.Amount)
		}
		text = say.Text("%s %s", amount, c.Word)
		if c.Word == "" || c.Icon != nil && measure() > room {
			text = amount
		}
	}
	for font.Size > leastSize && measure() > room {
		font.Size--
	}
	return text, font, measure()
}

func (c Caption) iconSide(font typeset.Font) float64 {
	if c.Icon == nil {
		return 0
	}
	return min(font.Size*1.2, 26)
}

// placeFloaters gives each floater a rectangle. Those of one place stand in a
// column, with the newest at the bottom, that is kept on the screen as a whole.
func (s *Animator[P]) placeFloaters(m ui.Metrics, locate func(P) geom.Rect) []geom.Rect {
	rects, columns := make([]geom.Rect, len(s.floaters)), map[P]geom.Rect{}
	for i, f := range slices.Backward(s.floaters) {
		place := locate(f.at)
		_, font, width := f.fit(place.W)
		r := geom.Around(place.Centre().Add(0, -place.H*0.08), width, font.Size*1.25)
		if !m.ReducedMotion {
			r.Y -= min(36, place.H*0.25) * EaseOut(f.age/floaterLife)
		}
		if below, ok := columns[f.at]; ok {
			r.Y = min(r.Y, below.Y-r.H)
		}
		rects[i], columns[f.at] = r, columns[f.at].Union(r)
	}
	for i, f := range s.floaters {
		column := columns[f.at]
		kept := column.KeptIn(m.Safe.Inset(4, 4))
		rects[i] = rects[i].Move(kept.X-column.X, kept.Y-column.Y)
	}
	return rects
}

func (fl floater[P]) draw(f *ui.Frame, r geom.Rect, room float64) {
	text, font, _ := fl.fit(room)
	alpha := min(1, 4*(1-fl.age/floaterLife))
	f.Light(r.Inset(-r.W*0.5, -r.H*0.6), paint.Night.Alpha(alpha))
	if fl.Word != "" {
		f.Fill(r.Inset(-4, 0), r.H/2, paint.Night.Alpha(0.8*alpha))
	}
	if fl.Icon != nil {
		f.Motif(fl.Icon, r.CutLeft(fl.iconSide(font)), paint.White.Alpha(alpha))
	}
	// The letters are baked so that they can swell without new glyphs for every size.
	letters := f.Bake(fmt.Sprint("floater ", text, font.Size), r.W, r.H, func(c paint.Canvas) {
		c.Leaded(text, font, geom.R(0, 0, r.W, r.H), paint.White)
	})
	colour := fl.Colour
	if swell := 1 - EaseOut(fl.age/12); !f.ReducedMotion {
		r, colour = r.Inset(-r.W*0.25*swell, -r.H*0.25*swell), colour.Mix(paint.White, swell*0.4)
	}
	f.Sprite(letters, r, 0, colour.Alpha(alpha))
}
