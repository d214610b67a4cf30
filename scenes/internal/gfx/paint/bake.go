package paint

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
)

// An easel is where bakes are drawn before they are copied to the atlas, since
// a texture cannot be drawn on itself. All that are wet take two calls between them.
type easel struct {
	texture *ebiten.Image
	room    shelves
	wet     []*picture
	strokes batch
	copies  batch
}

const easelSide = 1024

// Bake returns the picture that draw makes on a canvas of the given size. It
// calls draw when it first meets the name at that size, and again only if the
// picture has been evicted or had stand-ins. A Sprite is good for one frame.
func (c Canvas) Bake(name string, w, h float64, draw func(Canvas)) Sprite {
	if c.proof != nil && !c.Transcribing() {
		return proofSprite(w, h, draw)
	}
	if !c.Draws() {
		return Sprite{}
	}
	s := c.studio
	k, scale := c.bakeKey(name, w, h)
	p := s.find(k)
	if p == nil || s.canImprove(p) {
		p = s.bake(k, p, scale, draw)
	}
	for _, o := range p.waits {
		c.await(o)
	}
	return Sprite{picture: p}
}

func (c Canvas) bakeKey(name string, w, h float64) (k key, scale float64) {
	c.scale = bakeScale(c.scale, w, h)
	k = key{kind: baked, name: hashOf(name), w: c.whole(w), h: c.whole(h), a: int32(c.scale * 256)}
	if c.studio.HighContrast {
		k.b = 1
	}
	return k, c.scale
}

// DefersBake reports whether a Bake is better left for a later frame, with a stand-in
// drawn meanwhile. Of two frames that are short of time, the second still makes one.
func (c Canvas) DefersBake(name string, w, h float64, standIn Sprite) bool {
	s := c.studio
	if !c.Draws() || s.now == nil || !standIn.ready() {
		return false
	}
	if k, _ := c.bakeKey(name, w, h); s.find(k) != nil {
		return false
	}
	if owed := s.postponed == s.frame-1 && s.passes == 0; owed || s.hasTime() {
		s.passes++
		return false
	}
	s.postponed, s.behind = s.frame, true
	return true
}

// Cached draws what draw would in r, but from a bake, which is far less work for something
// that is on screen for long. The name must tell it from all that looks different.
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
	draw(Canvas{dst: b, clip: &image.Rectangle{Max: size}, scale: scale, studio: s})
	s.depth--

	if p == nil || p.texture == nil {
		p = s.allot(size)
		s.pictures[k] = p
	} else if p.texture != s.page {
		s.wipe(p.texture)
	}
	p.waits, b.waits = b.waits, nil
	if p.texture != s.page {
		s.cost.DrawCalls += b.render(p.texture, p.rect.Min, ebiten.BlendSourceOver)
		return p
	}

	e := &s.easel
	at, ok := e.room.put(size)
	if !ok {
		s.dry()
		if e.texture == nil {
			e.texture = s.newTexture(image.Pt(easelSide, easelSide))
		} else {
			s.wipe(e.texture)
		}
		e.room = shelves{size: e.texture.Bounds().Size()}
		at, _ = e.room.put(size) // whatever shares the page fits an empty easel
	}
	b.pour(&e.strokes, at)
	e.copies.copyOf(e.texture, image.Rectangle{at, at.Add(size)}, p.rect.Min)
	e.wet, p.wet = append(e.wet, p), true
	return p
}

func (s *Renderer) wipe(texture *ebiten.Image) {
	texture.Clear()
	s.cost.DrawCalls++
}

// dry draws what is on the easel, and copies it to the atlas.
func (s *Renderer) dry() {
	s.cost.DrawCalls += s.easel.strokes.render(s.easel.texture, image.Point{}, ebiten.BlendSourceOver)
	s.cost.DrawCalls += s.easel.copies.render(s.page, image.Point{}, ebiten.BlendCopy)
	for _, p := range s.easel.wet {
		p.wet = false
	}
	s.easel.wet = nil
}
