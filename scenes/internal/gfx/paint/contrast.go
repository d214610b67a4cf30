package paint

import "math"

// Luminance is how light a colour looks, from 0 to 1, as WCAG 2 defines it.
func (c Colour) Luminance() float64 {
	linear := func(v float32) float64 {
		if v <= 0.04045 {
			return float64(v) / 12.92
		}
		return math.Pow((float64(v)+0.055)/1.055, 2.4)
	}
	return 0.2126*linear(c.R) + 0.7152*linear(c.G) + 0.0722*linear(c.B)
}

// The luminance under which an ink is taken to lie on something light, and those
// that give 7:1 on amber and on plum.
const (
	darkInk     = 0.06
	darkEnough  = 0.03
	lightEnough = 0.55
)

// HighContrast returns an ink for high contrast: a dark one darker, and any other paler.
func (c Colour) HighContrast() Colour {
	if c.Luminance() < darkInk {
		return c.deepened()
	}
	for c.Luminance() < lightEnough {
		c = c.Mix(Colour{1, 1, 1, c.A}, 0.12)
	}
	return c
}

func (c Colour) deepened() Colour {
	for c.Luminance() > darkEnough {
		c = c.Mix(Colour{A: c.A}, 0.08)
	}
	return c
}

// IsHighContrast reports whether the canvas writes in high contrast.
func (c Canvas) IsHighContrast() bool { return c.renderer != nil && c.renderer.HighContrast }

// OnPaper marks an ink of middling lightness as lying on something light, so that
// high contrast darkens it.
func (c Canvas) OnPaper(ink Colour) Colour {
	if c.IsHighContrast() {
		return ink.deepened()
	}
	return ink
}
