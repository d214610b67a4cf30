package paint

import (
	"hash/crc32"
	"image"
	"image/color"
	"io/fs"
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/motif"
)

// Sizes in pixels.
const (
	// With its margin, the largest glass just fits a texture of 4 MB. A pixel more would take 16.
	largestGlass = 1022
	// A sketch is a small copy of a motif, which stands in until the real one is made.
	sketchSide = 96
	// A band is as much as is rasterised between two looks at the clock.
	bandArea = 6 << 10
	// The tray carries flat shapes to the glass pass.
	trayRows = 256

	haloSide, haloMargin = 48, 8
)

// A glazier is the part of a studio that turns motifs into glass.
type glazier struct {
	pace
	drawings  map[*byte]*drawing
	orders    map[key]*order
	expected  []Art
	sketching *order

	raster motif.Raster
	pixels []byte
	tray   *ebiten.Image
	shader *ebiten.Shader
}

// A drawing is art, and what has been made of it.
type drawing struct {
	art      Art
	sum      uint32
	shapes   []motif.Shape // nil until it is first rasterised
	glow     Colour
	finished map[kind][]*picture
}

func (g *glazier) drawing(art Art) *drawing {
	const mostRemembered = 1024 // each load of a library brings new copies
	if len(art) == 0 {
		art = Scenery("quarry")
	}
	d, ok := g.drawings[&art[0]]
	if !ok {
		if len(g.drawings) >= mostRemembered {
			clear(g.drawings)
		}
		d = &drawing{art: art, sum: crc32.ChecksumIEEE(art), finished: map[kind][]*picture{}}
		g.drawings[&art[0]] = d
	}
	return d
}

func (d *drawing) read() {
	if d.shapes != nil {
		return
	}
	var err error
	if d.shapes, err = motif.Parse(d.art); err != nil {
		d.shapes, _ = motif.Parse(Scenery("quarry")) // a test reads all scenery
	}
	d.glow = dominantColour(d.shapes)
}

// key names the drawing's picture at a side in pixels, for showing at a size in layout units.
func (d *drawing) key(finish kind, side int32, size float64) key {
	// Pieces keep to a size that the eye can enjoy: finer on a great window, coarser on an icon.
	cell := geom.Clamp(30*math.Sqrt(160/size), 14, 70)
	return key{kind: finish, w: side, h: side, a: int32(d.sum), b: int32(cell)}
}

func (d *drawing) sketchKey(finish kind) key { return d.key(finish, sketchSide, 160) }

// standIn returns the finished picture that is nearest to a side, or nil.
func (d *drawing) standIn(finish kind, side int32) *picture {
	d.finished[finish] = slices.DeleteFunc(d.finished[finish], func(p *picture) bool { return p.texture == nil })
	if len(d.finished[finish]) == 0 {
		return nil
	}
	distance := func(p *picture) int { return max(p.rect.Dx()-int(side), 2*(int(side)-p.rect.Dx())) }
	return slices.MinFunc(d.finished[finish], func(p, q *picture) int { return distance(p) - distance(q) })
}

// dominantColour is the colour of the light that a motif casts.
func dominantColour(shapes []motif.Shape) Colour {
	weights := map[color.RGBA]float64{}
	var best color.RGBA
	for _, shape := range shapes {
		var bounds geom.Rect
		for _, segment := range shape.Path {
			bounds = bounds.Union(geom.Around(segment.Points[2], 1, 1))
		}
		c := shape.Fill
		weights[c] += bounds.W * bounds.H * float64(max(c.R, c.G, c.B)-min(c.R, c.G, c.B))
		if weights[c] > weights[best] {
			best = c
		}
	}
	peak := float32(max(best.R, best.G, best.B, 1))
	return Colour{float32(best.R) / peak, float32(best.G) / peak, float32(best.B) / peak, 1}
}

// blank returns clear pixels, which last until it is next called.
func (g *glazier) blank(r image.Rectangle) *image.RGBA {
	n := 4 * area(r.Size())
	g.pixels = slices.Grow(g.pixels[:0], n)[:n]
	clear(g.pixels)
	return &image.RGBA{Pix: g.pixels, Stride: 4 * r.Dx(), Rect: r}
}

// fill works on an order for at least one band, and then for as long as there is time.
func (s *Renderer) fill(o *order) {
	o.drawing.read()
	if o.key.kind == halo {
		o.picture = s.upload(s.haloOf(o.drawing))
	} else {
		if o.picture == nil || o.picture.texture == nil {
			o.picture, o.rows = s.allot(o.key.size()), 0
		}
		for s.glaze(o); o.rows < int(o.key.h); s.glaze(o) {
			if !s.hasTime() {
				return
			}
		}
		o.drawing.finished[o.key.kind] = append(o.drawing.finished[o.key.kind], o.picture)
	}
	s.pictures[o.key], o.over = o.picture, true
	delete(s.orders, o.key)
}

// glaze rasterises up to a tray of an order's next rows, and puts them in its picture.
func (s *Renderer) glaze(o *order) {
	side, top := int(o.key.w), o.rows
	unit := float64(side) / motif.Size
	pixels := s.blank(image.Rect(0, top, side, min(side, top+trayRows)))
	for o.rows < pixels.Rect.Max.Y && (o.rows == top || s.hasTime()) {
		band, _ := pixels.SubImage(image.Rect(0, o.rows, side, o.rows+bandArea/side)).(*image.RGBA)
		s.raster.Draw(band, o.drawing.shapes, unit)
		o.rows = band.Rect.Max.Y
	}

	done := image.Rect(0, 0, side, o.rows-top)
	to, rows := done.Add(o.picture.rect.Min).Add(image.Pt(0, top)), pixels.Pix[:4*area(done.Size())]
	if o.key.kind == flat {
		part(o.picture.texture, to).WritePixels(rows)
		return
	}
	if s.tray == nil {
		s.tray, s.shader = s.newTexture(image.Pt(largestGlass, trayRows)), compile("glass")
	}
	part(s.tray, done).WritePixels(rows)
	var vertices [4]ebiten.Vertex
	upright(vertices[:], rectOf(to), rectOf(done), ink{}, ink{})
	o.picture.texture.DrawTrianglesShader32(vertices[:], quadIndices, s.shader, &ebiten.DrawTrianglesShaderOptions{
		Images: [4]*ebiten.Image{s.tray}, Blend: ebiten.BlendCopy,
		Uniforms: map[string]any{"Unit": unit, "Cell": float64(o.key.b), "Seed": float64(o.drawing.sum % 64), "Top": float64(top)},
	})
	s.passes++
	s.cost.DrawCalls++
}

func compile(name string) *ebiten.Shader {
	var shader *ebiten.Shader
	source, err := fs.ReadFile(assets.Shaders(), name+".kage")
	if err == nil {
		shader, err = ebiten.NewShader(source)
	}
	if err != nil {
		panic(err) // the shaders are compiled in, and a test compiles each
	}
	return shader
}

func (g *glazier) haloOf(d *drawing) *image.RGBA {
	const inner = haloSide - 2*haloMargin
	pixels := g.blank(image.Rect(0, 0, haloSide, haloSide).Sub(image.Pt(haloMargin, haloMargin)))
	middle, _ := pixels.SubImage(image.Rect(0, 0, inner, inner)).(*image.RGBA)
	g.raster.Draw(middle, d.shapes, float64(inner)/motif.Size)
	blur(pixels, 2)
	return pixels
}

// blur is nearly Gaussian: two box blurs each way.
func blur(img *image.RGBA, radius int) {
	w, h := img.Rect.Dx(), img.Rect.Dy()
	sums := make([]int, max(w, h)+1)
	along := func(first, step, n int) {
		for range 2 {
			for i := range n {
				sums[i+1] = sums[i] + int(img.Pix[first+i*step])
			}
			for i := range n {
				img.Pix[first+i*step] = uint8((sums[min(n, i+radius+1)] - sums[max(0, i-radius)]) / (2*radius + 1))
			}
		}
	}
	for i := range 4 * h {
		along(i/4*img.Stride+i%4, 4, w)
	}
	for i := range 4 * w {
		along(i, img.Stride, h)
	}
}
