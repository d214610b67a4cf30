package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// staging is the texture on which bakes are drawn before they are copied to the atlas, since
// a texture cannot be drawn on itself. All pending bakes share two draw calls.
type staging struct {
	texture *ebiten.Image
	packer  packer
	pending []*picture
	draws   batch
	copies  batch
}

const stagingSide = 1024

// Bake returns the picture that draw makes on a canvas of the given size. It
// calls draw when it first meets the name at that size, and again only if the
// picture has been evicted or had stand-ins. A Sprite is good for one frame.
func (c Canvas) Bake(name string, w, h float64, draw func(Canvas)) Sprite {
	if c.log != nil && !c.Transcribing() {
		return loggedSprite(w, h, draw)
	}
	if !c.Draws() {
		return Sprite{}
	}
	s := c.renderer
	k, scale := c.bakeKey(name, w, h)
	p := s.find(k)
	if p == nil || s.canImprove(p) {
		p = s.bake(k, p, scale, draw)
	}
	for _, j := range p.missing {
		c.await(j)
	}
	for _, kept := range p.motifs {
		kept.lastUsed = s.frame
	}
	return Sprite{picture: p}
}

func (c Canvas) bakeKey(name string, w, h float64) (k key, scale float64) {
	c.scale = bakeScale(c.scale, w, h)
	k = key{kind: baked, name: hashOf(name), w: c.whole(w), h: c.whole(h), a: int32(c.scale * 256)}
	if c.renderer.HighContrast {
		k.b = 1
	}
	return k, c.scale
}

// DefersBake reports whether a Bake is better left for a later frame, with a stand-in
// drawn meanwhile. If the last frame deferred a bake, this one makes at least one.
func (c Canvas) DefersBake(name string, w, h float64, standIn Sprite) bool {
	s := c.renderer
	if !c.Draws() || s.now == nil || !standIn.ready() {
		return false
	}
	if k, _ := c.bakeKey(name, w, h); s.find(k) != nil {
		return false
	}
	if owed := s.deferredAt == s.frame-1 && s.passes == 0; owed || s.hasTime() {
		s.passes++
		return false
	}
	s.deferredAt, s.unfinished = s.frame, true
	return true
}

// Cached draws what draw would in r, but from a bake, which is far less work for something
// that is on screen for long. Drawings that look different must have different names.
func (c Canvas) Cached(name string, r geom.Rect, draw func(Canvas, geom.Rect)) {
	if !c.Draws() {
		draw(c, r)
		return
	}
	margin := nearest(5*c.scale) / c.scale // for outlines
	padded := r.Inset(-margin, -margin)
	c.Sprite(c.Bake(name, padded.W, padded.H, func(c Canvas) { draw(c, geom.R(margin, margin, r.W, r.H)) }), padded, 0, White)
}

// bakeScale keeps a bake within 16 MB. Only a backdrop on a very fine screen comes to that,
// and since it must then be enlarged anyway, it gets 8 MB.
func bakeScale(scale, w, h float64) float64 {
	switch long, short := max(w, h), min(w, h); {
	case long > 3*short:
		return min(scale, 4094/long, 1022/short)
	case long*scale > 2046:
		return min(2046/long, 1022/short)
	}
	return scale
}

// bake draws a picture, over an earlier version if there is one.
func (s *Renderer) bake(k key, p *picture, scale float64, draw func(Canvas)) *picture {
	s.depth++
	if s.depth == len(s.batches) {
		s.batches = append(s.batches, &batch{baking: true})
	}
	b, size := s.batches[s.depth], k.size()
	draw(Canvas{dst: b, clip: &image.Rectangle{Max: size}, scale: scale, renderer: s})
	s.depth--

	if p == nil || p.texture == nil {
		p = s.allocate(size)
		s.pictures[k] = p
	} else if p.texture != s.page {
		s.clearTexture(p.texture)
	}
	p.missing, p.motifs, b.missing, b.motifs = b.missing, b.motifs, nil, nil
	if len(p.missing) == 0 {
		p.motifs = nil
	}
	if p.texture != s.page {
		s.cost.DrawCalls += b.render(p.texture, p.rect.Min, ebiten.BlendSourceOver)
		return p
	}

	e := &s.staging
	at, ok := e.packer.put(size)
	if !ok {
		s.flushStaging()
		if e.texture == nil {
			e.texture = s.newTexture(image.Pt(stagingSide, stagingSide))
		} else {
			s.clearTexture(e.texture)
		}
		e.packer = packer{size: e.texture.Bounds().Size()}
		at, _ = e.packer.put(size) // whatever shares the page fits an empty staging texture
	}
	b.moveTo(&e.draws, at)
	e.copies.copyOf(e.texture, image.Rectangle{at, at.Add(size)}, p.rect.Min)
	e.pending, p.pending = append(e.pending, p), true
	return p
}

func (s *Renderer) clearTexture(texture *ebiten.Image) {
	texture.Clear()
	s.cost.DrawCalls++
}

// flushStaging draws the pending bakes on the staging texture, and copies them to the atlas.
func (s *Renderer) flushStaging() {
	s.cost.DrawCalls += s.staging.draws.render(s.staging.texture, image.Point{}, ebiten.BlendSourceOver)
	s.cost.DrawCalls += s.staging.copies.render(s.page, image.Point{}, ebiten.BlendCopy)
	for _, p := range s.staging.pending {
		p.pending = false
	}
	s.staging.pending = nil
}

// BakeSize returns the nearest of a few sizes to bake scenery at, so that screens
// which show it a little larger or smaller share one picture.
func (c Canvas) BakeSize(size float64) float64 {
	if !c.Draws() {
		return size
	}
	const smallest, largest = 128, 1024
	side := float64(smallest)
	for side < largest && side*1.15 < size*c.scale {
		side *= 2
	}
	return side / c.scale
}
