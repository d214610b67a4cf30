package paint

import (
	"fmt"
	"strconv"
)

// A Colour has straight alpha. The zero Colour draws nothing.
type Colour struct{ R, G, B, A float32 }

// RGB makes an opaque colour from 0xrrggbb.
func RGB(rgb uint32) Colour {
	return Colour{float32(rgb>>16&0xff) / 255, float32(rgb>>8&0xff) / 255, float32(rgb&0xff) / 255, 1}
}

// Grey makes an opaque grey. As a tint it dims, or above 1 it brightens.
func Grey(level float64) Colour { return Colour{float32(level), float32(level), float32(level), 1} }

// Alpha returns the colour with its opacity multiplied.
func (c Colour) Alpha(alpha float64) Colour {
	c.A *= float32(alpha)
	return c
}

// Mix returns the colour a fraction t of the way to d.
func (c Colour) Mix(d Colour, t float64) Colour {
	k := float32(t)
	return Colour{c.R + (d.R-c.R)*k, c.G + (d.G-c.G)*k, c.B + (d.B-c.B)*k, c.A + (d.A-c.A)*k}
}

func (c Colour) tinted(t Colour) Colour { return Colour{c.R * t.R, c.G * t.G, c.B * t.B, c.A * t.A} }

// The palette.
var (
	White     = RGB(0xffffff)
	Night     = RGB(0x0b0812)
	Lead      = RGB(0x120d1a)
	Ink       = RGB(0x241a2e)
	Plum      = RGB(0x3a2d4c)
	Slate     = RGB(0x6b6180)
	Mist      = RGB(0xcfc3e6)
	Parchment = RGB(0xf6ecd4)
	Brass     = RGB(0x8d7750)
	Sepia     = RGB(0x66543a)

	Gold    = RGB(0xffdf8a)
	Amber   = RGB(0xffb23e)
	Flame   = RGB(0xf2692e)
	Ruby    = RGB(0xd8324a)
	Wine    = RGB(0x7a1c3c)
	Rose    = RGB(0xff8f9c)
	Sky     = RGB(0x8fd0ff)
	Cobalt  = RGB(0x2f6fe0)
	Mint    = RGB(0x7ff0b8)
	Emerald = RGB(0x0f7a48)
	Lilac   = RGB(0xc9a6ff)
	Gloam   = RGB(0x8a4fe0)
)

// UnmarshalText reads a colour written as rrggbb.
func (c *Colour) UnmarshalText(text []byte) error {
	rgb, err := strconv.ParseUint(string(text), 16, 24)
	if err != nil || len(text) != 6 {
		return fmt.Errorf("the colour %q is not rrggbb", text)
	}
	*c = RGB(uint32(rgb))
	return nil
}
