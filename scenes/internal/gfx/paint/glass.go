package paint

import (
	"image"
	"image/color"
	"io/fs"
	"sync"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/motif"
)

// Art is the SVG source of a motif. Art that is missing or cannot be read is
// drawn as a plain quarry of glass.
type Art []byte

var scenery sync.Map // name → Art

// Scenery returns one of the motifs that belong to the screens.
func Scenery(name string) Art {
	if cached, ok := scenery.Load(name); ok {
		art, _ := cached.(Art)
		return art
	}
	svg, err := fs.ReadFile(assets.Scenery(), name+".svg")
	if err != nil {
		panic(err) // scenery is compiled in
	}
	scenery.Store(name, Art(svg))
	return svg
}

// Glass returns a motif after the glass pass, for drawing at about the given size.
// Until that is made, it returns the motif at whatever size there is.
func (c Canvas) Glass(art Art, size float64) Sprite { return c.motifSprite(art, glass, size) }

// Flat is Glass without the glass pass, for what is stone or wood.
func (c Canvas) Flat(art Art, size float64) Sprite { return c.motifSprite(art, flat, size) }

func (c Canvas) motifSprite(art Art, finish kind, size float64) Sprite {
	if !c.Draws() {
		return Sprite{}
	}
	d, side := c.renderer.entryFor(art), min(c.whole(size), largestGlass)
	k := d.key(finish, side, size)
	if p := c.renderer.find(k); p != nil {
		if c.dst.baking {
			c.dst.motifs = append(c.dst.motifs, p)
		}
		return Sprite{picture: p}
	}
	standIn := d.standIn(finish, side)
	if p := c.request(k, d, standIn != nil && 3*standIn.rect.Dx() >= int(side)); p != nil {
		return Sprite{picture: p}
	}
	if standIn == nil && side > 2*previewSide {
		standIn = c.request(d.previewKey(finish), d, false)
	}
	return Sprite{picture: standIn}
}

// Motif draws a motif in the largest square that r holds.
func (c Canvas) Motif(art Art, r geom.Rect, tint Colour) {
	r = r.Square()
	if c.Draws() && !c.hidden(c.pixels(r)) {
		c.Sprite(c.Glass(art, r.W), r, 0, tint)
	}
}

// Halo draws the glow behind a motif that fills r: a blurred copy of it, the same at any size.
func (c Canvas) Halo(art Art, _ float64, r geom.Rect, strength float64) {
	if !c.Draws() {
		return
	}
	d := c.renderer.entryFor(art)
	p := c.request(key{kind: halo, w: haloSide, h: haloSide, a: int32(d.sum)}, d, false)
	grow := r.W * haloMargin / (haloSide - 2*haloMargin)
	c.Sprite(Sprite{picture: p}, r.Inset(-grow, -grow), 0, Grey(1.25).Alpha(strength))
}

// ArchGlow draws light spilling out from behind an arch that fills r.
func (c Canvas) ArchGlow(r geom.Rect, colour Colour) {
	if !c.Draws() {
		return
	}
	const w, h, margin = 60, 96, 10
	mask := c.renderer.rasterised(key{kind: archGlow, w: w + 2*margin, h: h + 2*margin}, func(img *image.RGBA) {
		arch := motif.Shape{Fill: color.RGBA{255, 255, 255, 255}}
		for _, p := range archEdge(geom.R(margin, margin, w, h).Inset(-1, -1)) {
			arch.Path = append(arch.Path, motif.Segment{Op: motif.Line, Points: [3]geom.Point{p, p, p}})
		}
		c.renderer.raster.Draw(img, []motif.Shape{arch}, 1)
		blur(img, 4)
	})
	c.Sprite(Sprite{picture: mask}, r.Inset(-r.W*margin/w, -r.H*margin/h), 0, colour)
}

// Pool draws the coloured light that a figure filling the square r casts on the floor.
func (c Canvas) Pool(art Art, r geom.Rect, strength float64) {
	if c.Draws() {
		c.Light(geom.Around(geom.Pt(r.Centre().X, r.Bottom()), r.W*1.15, r.W*0.2), c.renderer.entryFor(art).glow.Alpha(strength))
	}
}

// Figure draws a motif standing on the floor, with its glow.
func (c Canvas) Figure(art Art, r geom.Rect) {
	r = r.Square()
	c.Pool(art, r, 0.6)
	c.Halo(art, r.W, r, 0.6)
	c.Motif(art, r, White)
}

// Window draws a picture cropped to an arch that fills r.
func (c Canvas) Window(art Art, r geom.Rect, tint Colour) {
	if !c.Draws() || r.Empty() || c.hidden(c.pixels(r)) {
		return
	}
	side := max(r.W, r.H)
	c.Shape(Arch, r, Ink.tinted(tint), Ink.tinted(tint))
	if s := c.Glass(art, side); s.ready() {
		all := rectOf(s.picture.rect)
		w, h := all.W*r.W/side, all.H*r.H/side
		c.arch(s.picture, geom.R(all.X+(all.W-w)/2, all.Y+(all.H-h)*0.45, w, h), c.pixels(r), 0, tint, tint)
	}
}
