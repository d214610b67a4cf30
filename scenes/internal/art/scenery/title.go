package scenery

import (
	"math"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

// DrawRose draws the great window in the square r. The glass is still, and the
// light behind it turns and breathes.
func DrawRose(c paint.Canvas, r geom.Rect, clock float64) {
	if !c.Draws() {
		return
	}
	breath := 0.5 + 0.5*math.Sin(clock*0.9)
	glass := roseGlass(r)
	c.Sprite(c.Flat(paint.Scenery("rose_frame"), c.BakeSize(r.W)), r, 0, paint.Grey(0.9))
	c.Motif(paint.Scenery("rose"), glass, paint.Grey(1.05+0.15*breath))

	shade := c.Mask("rose shade", 128, func(x, y float64) float64 {
		radius := math.Hypot(x, y)
		return smooth(0.5+0.6*math.Sin(3*math.Atan2(y, x)+radius*1.6)) * smooth((radius-0.2)*3) * smooth((0.99-radius)*30)
	})
	c.Sprite(shade, glass, clock*0.16, paint.Night.Alpha(0.58))

	rays := c.Mask("rose rays", 256, func(x, y float64) float64 {
		radius, angle := math.Hypot(x, y), math.Atan2(y, x)
		beams := smooth(0.35 + 0.5*math.Sin(angle*9) + 0.3*math.Sin(angle*14+1))
		return beams * smooth(radius*3.4) * math.Pow(max(0, 1-radius), 1.6)
	})
	reach := r.Inset(-r.W*0.75, -r.W*0.75)
	deep, pale := paint.Cobalt.Mix(paint.Gloam, 0.35).Alpha(0.42-0.14*breath), paint.Sky.Alpha(0.06+0.14*breath)
	c.Patch(rays, paint.Patch{Corners: reach.TurnedAbout(r.Centre(), clock*0.035), Top: deep, Bottom: deep, Shine: true})
	c.Patch(rays, paint.Patch{Corners: reach.TurnedAbout(r.Centre(), 1-clock*0.022), Top: pale, Bottom: pale, Shine: true})
	Shine(c, glass.Inset(r.W*0.14, r.W*0.14), paint.Amber.Alpha(0.25+0.25*breath))
}

// LogoAspect is the width of the logo over its height, flame included.
const LogoAspect = 3.7

// DrawLogo draws the game's name across r, with a flame on its candle.
func DrawLogo(c paint.Canvas, r geom.Rect, clock float64) {
	square := geom.Around(r.Centre().Add(0, r.W*0.022), r.W, r.W)
	c.Glow(r.Inset(r.W*0.1, r.H*0.3).Move(0, r.H*0.1), r.H*0.2, r.H*0.7, paint.Night.Alpha(0.8))
	// The glass pass alone would cut letters this slender to pieces.
	logo := paint.Scenery("logo")
	c.Sprite(c.Flat(logo, square.W), square, 0, paint.White)
	c.Motif(logo, square, paint.White.Alpha(0.4))

	wick, flicker := geom.Pt(square.X+0.7147*r.W, square.Y+0.458*r.W), Flicker(clock)
	side := r.W * 0.115
	Shine(c, geom.Around(wick.Add(0, -side*0.4), side*4.5, side*4.5), paint.Amber.Alpha(0.6*flicker))
	flame, tint := geom.R(wick.X-side*0.42, wick.Y-side*flicker, side*0.84, side*flicker), paint.Grey(1.1)
	lean := 0.07 * math.Sin(clock*2.3) * math.Sin(clock*1.1)
	c.Patch(c.Glass(paint.Scenery("flame"), side), paint.Patch{Corners: flame.TurnedAbout(wick, lean), Top: tint, Bottom: tint})
}
