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
	// A preview is a small copy of a motif, which stands in until the real one is made.
	previewSide = 96
	// A band is as much as is rasterised between two looks at the clock.
	bandArea = 6 << 10
	// The height of the texture that holds flat shapes for the glass shader to read.
	glassSourceRows = 256

	haloSide, haloMargin = 48, 8
)

// A motifCache is the part of a renderer that rasterises motifs, and remembers them.
type motifCache struct {
	scheduler
	entries     map[*byte]*motifEntry
	jobs        map[key]*job
	prefetch    []Art
	prefetchJob *job

	raster      motif.Raster
	pixels      []byte
	glassSource *ebiten.Image
	shader      *ebiten.Shader
}

// A motifEntry is one motif: its source, its shapes, and the pictures made of it.
type motifEntry struct {
	art      Art
	sum      uint32
	shapes   []motif.Shape // nil until it is first rasterised
	glow     Colour
	finished map[kind][]*picture
}

func (g *motifCache) entryFor(art Art) *motifEntry {
	const mostRemembered = 1024 // each load of a library brings new copies
	if len(art) == 0 {
		art = Scenery("quarry")
	}
	d, ok := g.entries[&art[0]]
	if !ok {
		if len(g.entries) >= mostRemembered {
			clear(g.entries)
		}
		d = &motifEntry{art: art, sum: crc32.ChecksumIEEE(art), finished: map[kind][]*picture{}}
		g.entries[&art[0]] = d
	}
	return d
}

func (d *motifEntry) parse() {
	if d.shapes != nil {
		return
	}
	var err error
	if d.shapes, err = motif.Parse(d.art); err != nil {
		d.shapes, _ = motif.Parse(Scenery("quarry")) // a test reads all scenery
	}
	d.glow = dominantColour(d.shapes)
}

// key names the motif's picture at a side in pixels, for showing at a size in layout units.
func (d *motifEntry) key(finish kind, side int32, size float64) key {
	// Pieces keep to a size that the eye can enjoy: finer on a great window, coarser on an icon.
	cell := geom.Clamp(30*math.Sqrt(160/size), 14, 70)
	return key{kind: finish, w: side, h: side, a: int32(d.sum), b: int32(cell)}
}

func (d *motifEntry) previewKey(finish kind) key { return d.key(finish, previewSide, 160) }

// standIn returns the finished picture that is nearest to a side, or nil.
func (d *motifEntry) standIn(finish kind, side int32) *picture {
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
func (g *motifCache) blank(r image.Rectangle) *image.RGBA {
	n := 4 * area(r.Size())
	g.pixels = slices.Grow(g.pixels[:0], n)[:n]
	clear(g.pixels)
	return &image.RGBA{Pix: g.pixels, Stride: 4 * r.Dx(), Rect: r}
}

// runJob works on a job for at least one band, and then for as long as there is time.
func (s *Renderer) runJob(j *job) {
	j.entry.parse()
	if j.key.kind == halo {
		j.picture = s.upload(s.haloOf(j.entry))
	} else {
		if j.picture == nil || j.picture.texture == nil {
			j.picture, j.rows = s.allocate(j.key.size()), 0
		}
		for s.rasteriseRows(j); j.rows < int(j.key.h); s.rasteriseRows(j) {
			if !s.hasTime() {
				return
			}
		}
		j.entry.finished[j.key.kind] = append(j.entry.finished[j.key.kind], j.picture)
	}
	s.pictures[j.key], j.finished = j.picture, true
	delete(s.jobs, j.key)
}

// rasteriseRows rasterises up to glassSourceRows of a job's next rows, and puts them in its picture.
func (s *Renderer) rasteriseRows(j *job) {
	side, top := int(j.key.w), j.rows
	unit := float64(side) / motif.Size
	pixels := s.blank(image.Rect(0, top, side, min(side, top+glassSourceRows)))
	for j.rows < pixels.Rect.Max.Y && (j.rows == top || s.hasTime()) {
		band, _ := pixels.SubImage(image.Rect(0, j.rows, side, j.rows+bandArea/side)).(*image.RGBA)
		s.raster.Draw(band, j.entry.shapes, unit)
		j.rows = band.Rect.Max.Y
	}

	done := image.Rect(0, 0, side, j.rows-top)
	to, rows := done.Add(j.picture.rect.Min).Add(image.Pt(0, top)), pixels.Pix[:4*area(done.Size())]
	if j.key.kind == flat {
		subImage(j.picture.texture, to).WritePixels(rows)
		return
	}
	if s.glassSource == nil {
		s.glassSource, s.shader = s.newTexture(image.Pt(largestGlass, glassSourceRows)), compile("glass")
	}
	subImage(s.glassSource, done).WritePixels(rows)
	var vertices [4]ebiten.Vertex
	setQuad(vertices[:], rectOf(to), rectOf(done), premultiplied{}, premultiplied{})
	j.picture.texture.DrawTrianglesShader32(vertices[:], quadIndices, s.shader, &ebiten.DrawTrianglesShaderOptions{
		Images: [4]*ebiten.Image{s.glassSource}, Blend: ebiten.BlendCopy,
		Uniforms: map[string]any{"Unit": unit, "Cell": float64(j.key.b), "Seed": float64(j.entry.sum % 64), "Top": float64(top)},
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

func (g *motifCache) haloOf(d *motifEntry) *image.RGBA {
	const inner = haloSide - 2*haloMargin
	pixels := g.blank(image.Rect(0, 0, haloSide, haloSide).Sub(image.Pt(haloMargin, haloMargin)))
	middle, _ := pixels.SubImage(image.Rect(0, 0, inner, inner)).(*image.RGBA)
	g.raster.Draw(middle, d.shapes, float64(inner)/motif.Size)
	blur(pixels, 2)
	return pixels
}
