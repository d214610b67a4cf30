package cards

import (
	"hash/crc32"
	"strconv"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// Back returns the picture on the back of every card.
func Back(c paint.Canvas, ornament paint.Art) Picture {
	const w, h = Width / 2, Height / 2
	name := "card back " + strconv.FormatUint(uint64(crc32.ChecksumIEEE(ornament)), 16)
	return Picture{w: w, h: h, sprite: c.Bake(name, w+2*overhang, h+2*overhang, func(c paint.Canvas) {
		r := geom.R(overhang, overhang, w, h)
		c.Shape(paint.Arch, r, paint.Gloam, paint.RGB(0x1d2f7a))
		c.Outline(paint.Arch, r.Inset(7, 8), 1.5, paint.Lead)
		c.Motif(ornament, r.Inset(9, 9), paint.Grey(1.15))
		c.Outline(paint.Arch, r, 4, paint.Brass.Mix(paint.Gold, 0.5))
	})}
}

// DrawPile draws a pile of cards in small, or the place for one if it is empty.
func DrawPile(c paint.Canvas, r geom.Rect, size int) {
	size = min(size, 3)
	c.Cached("pile "+strconv.Itoa(size), r, func(c paint.Canvas, r geom.Rect) { drawPile(c, r, size) })
}

func drawPile(c paint.Canvas, r geom.Rect, size int) {
	if size == 0 {
		c.Outline(paint.Arch, r, 1.5, paint.Slate)
	}
	for depth := size - 1; depth >= 0; depth-- {
		card, shade := r.Move(-2.5*float64(depth)+2, 0), 0.3*float64(depth)
		c.Shape(paint.Arch, card, paint.Gloam.Mix(paint.Lead, shade), paint.Cobalt.Mix(paint.Lead, 0.4+shade))
		c.Outline(paint.Arch, card, 1.5, paint.Gold.Mix(paint.Lead, 0.2+shade))
		if depth == 0 {
			c.Shape(paint.Sparkle, card.Within(11, 13).Move(0, 2), paint.Gold, paint.Amber)
		}
	}
}
