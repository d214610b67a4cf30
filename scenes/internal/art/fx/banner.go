package fx

import (
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A Banner announces a turn or a great enemy.
type Banner struct {
	Title, Detail string
	Colour        paint.Colour
	// Grand makes it larger, and keeps it up longer and against lesser banners.
	Grand bool
}

const bannerFade = 10

func (b Banner) life() float64 {
	if b.Grand {
		return 150
	}
	return 52
}

// ShowBanner shows a banner, unless a grand one is showing.
func (s *Animator[P]) ShowBanner(b Banner) {
	if s.bannerLeft == 0 || !s.banner.Grand {
		s.banner, s.bannerLeft = b, b.life()
	}
}

// DismissBanner fades any banner out quickly.
func (s *Animator[P]) DismissBanner() { s.bannerLeft = min(s.bannerLeft, bannerFade/2) }

// DrawBanner draws the banner, if there is one, as near to a point as the screen allows.
func (s *Animator[P]) DrawBanner(f *ui.Frame, at geom.Point) {
	if s.bannerLeft == 0 {
		return
	}
	b, size := s.banner, 28.0
	if f.Form == ui.Wide {
		size = 36
	}
	if b.Grand {
		size *= 1.25
	}
	age := b.life() - s.bannerLeft
	alpha, open := min(1, (age+1)/bannerFade, s.bannerLeft/bannerFade), EaseOut(age/18)
	if f.ReducedMotion {
		open = 1
	}
	title, detail := typeset.Smallcaps.At(size), typeset.Smallcaps.At(size/2)
	r := geom.Around(at, min(f.Safe.W-16, max(title.Width(b.Title), detail.Width(b.Detail))+size*3.4), size*1.7)
	if b.Detail != "" {
		r = r.Inset(0, -size*0.3)
	}
	r = r.KeptIn(f.Safe.Inset(8, 8))
	if s.bannerLeft > bannerFade/2 {
		f.BlockBriefly(r, s.DismissBanner)
	}
	if !f.UsesText() {
		return
	}

	f.NewTextLayer()
	cloth := f.Bake("banner", r.W+8, r.H+16, func(c paint.Canvas) { drawCloth(c, geom.R(4, 8, r.W, r.H)) })
	Shine(f.Canvas, r.Inset(-r.W*0.3, -r.H*0.9), b.Colour, 0.45*alpha)
	f.Sprite(cloth, r.Inset(r.W*0.3*(1-open)-4, -8), 0, b.Colour.Alpha(alpha))
	words := r.Inset(size*0.8, size*0.14)
	if b.Detail != "" {
		f.Text(b.Detail, detail, words.CutBottom(size*0.75), paint.Centre, paint.Mist.Alpha(alpha*open))
	}
	f.Text(b.Title, title, words, paint.Centre, b.Colour.Mix(paint.White, 0.25).Alpha(alpha*open))
}

// drawCloth draws a leaded lozenge in greys, to be tinted.
func drawCloth(c paint.Canvas, r geom.Rect) {
	point, dark := r.H*0.36, paint.Grey(0.09)
	body := r.Inset(point, 0)
	for _, x := range [...]float64{body.X, body.Right()} {
		end := geom.Around(geom.Pt(x, r.Centre().Y), 2*point, r.H-2)
		c.Shape(paint.Diamond, end, paint.Grey(0.55), paint.Grey(0.25))
		c.Outline(paint.Diamond, end, 2, paint.White)
	}
	c.Gradient(body, 0, paint.Grey(0.2), dark)
	c.Stroke(body, 0, 2, paint.White)
	c.Stroke(body.Inset(5, 5), 0, 1, paint.Grey(0.4))
	for _, y := range [...]float64{r.Y + 1, r.Bottom() - 1} {
		boss := geom.Around(geom.Pt(r.Centre().X, y), 20, 14)
		c.Shape(paint.Diamond, boss, paint.White, paint.Grey(0.7))
		c.Outline(paint.Diamond, boss, 1.5, dark)
	}
}
