package title

import (
	"math"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/art/scenery"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A poster is what a standalone game shows in place of the rose and the logo.
type poster struct {
	lib           *content.Library
	game          content.Manifest
	set           *scenery.Set
	picture, logo paint.Art
	// inked is the part of the logo's square that is drawn on, in fractions of it.
	inked geom.Rect
}

func newPoster(lib *content.Library) *poster {
	own := lib.Theme()
	p := &poster{lib: lib, game: lib.Game(), set: scenery.OfTitle(lib), picture: lib.Motif(lib.Keepers[0].Icon)}
	if own.Picture != "" {
		p.picture = p.set.Palette.Picture(lib, own.Picture)
	}
	if own.Logo != "" {
		p.logo = p.set.Palette.Picture(lib, own.Logo)
		p.inked = p.logo.Extent()
	}
	return p
}

func (p *poster) credit() string {
	var author, version string
	if p.game.Author != "" {
		author = say.Text("By %s", p.game.Author)
	}
	if p.game.Version != "" {
		version = say.Text("Version %s", p.game.Version)
	}
	return say.Facts(author, version)
}

// build stacks the words upwards from the buttons, and gives the picture what they leave.
func (p *poster) build(f *ui.Frame, l layout) {
	const widestWords, ruleHeight = 700, 14
	r := l.above.Within(widestWords, l.above.H)
	r.CutBottom(8)
	credit := r.CutBottom(theme.Footnote.Height(p.credit(), r.W))
	mottoFont := widget.Fitted(p.game.Description, theme.Motto, r.Within(r.W, r.H*0.3))
	measure, height := widget.EvenMeasure(p.game.Description, mottoFont, r.W)
	r.CutBottom(4)
	motto := r.CutBottom(height).Within(measure, height)
	rule := r.CutBottom(ruleHeight).Within(min(r.W*0.7, 320), ruleHeight)

	picture, horizon, name := l.rose.Inset(20, 30), f.Bounds.H*0.85, r
	if f.Form != ui.Compact {
		name = r.CutBottom(p.nameHeight(r.Within(r.W, min(r.H*0.42, 170))))
		picture = r.Inset(0, 10).Within(460, r.H).Square()
		picture.Y = r.Bottom() - 10 - picture.H
		horizon = picture.Bottom() - picture.H*0.08
	}
	p.set.Draw(f.Canvas, f.Bounds, horizon, lighting(f))
	scenery.Shine(f.Canvas, decor.Scaled(picture, 1.7), p.set.Palette.Glow.Alpha(0.3))
	f.Figure(p.picture, picture)

	f.Glow(name.Union(credit).Inset(20, 10), 30, 60, p.set.Palette.Shadow.Alpha(0.75))
	p.drawName(f, name)
	decor.Flourish(f.Canvas, rule, paint.Brass)
	f.Canvas.Paragraph(p.game.Description, mottoFont, motto, paint.Centre, paint.Parchment)
	f.Canvas.Paragraph(p.credit(), theme.Footnote, credit, paint.Centre, paint.Mist)
}

// nameHeight is how much of r's height the logo or the title takes.
func (p *poster) nameHeight(r geom.Rect) float64 {
	if p.logo != nil {
		return min(r.H, r.W*p.inked.H/p.inked.W)
	}
	return min(r.H, nameFont(p.game.Title, r).Height(p.game.Title, r.W)+1)
}

// nameFont is the largest in which a title fits r with its words whole.
func nameFont(title string, r geom.Rect) typeset.Font {
	font := typeset.Smallcaps.At(88)
	for ; font.Size > typeset.Smallest; font.Size -= math.Ceil(font.Size / 24) {
		lines, whole := font.Wrap(title, r.W), true
		for i := 1; i < len(lines); i++ {
			whole = whole && lines[i].Start > lines[i-1].End
		}
		const leastForWholeWords = 22
		if float64(len(lines))*font.Leading() <= r.H && (whole || font.Size <= leastForWholeWords) {
			break
		}
	}
	return font
}

func (p *poster) drawName(f *ui.Frame, r geom.Rect) {
	defer f.Mute()() // it is the screen's name already
	if p.logo != nil {
		side := min(r.W/p.inked.W, r.H/p.inked.H)
		ink := geom.Around(r.Centre(), side*p.inked.W, side*p.inked.H)
		// The glass pass alone would cut slender letters to pieces.
		for _, layer := range [...]struct {
			sprite paint.Sprite
			tint   paint.Colour
		}{{f.Flat(p.logo, side), paint.White}, {f.Glass(p.logo, side), paint.White.Alpha(0.4)}} {
			f.Patch(layer.sprite, paint.Patch{Part: p.inked, Corners: ink.Corners(), Top: layer.tint, Bottom: layer.tint})
		}
		return
	}
	title, font := p.game.Title, nameFont(p.game.Title, r)
	measure, height := widget.EvenMeasure(title, font, r.W)
	r = r.Within(r.W, height)
	scenery.Shine(f.Canvas, r.Inset(0, -font.Size), p.set.Palette.Glow.Alpha(0.22))
	for _, line := range font.Wrap(title, measure) {
		f.Canvas.Leaded(title[line.Start:line.End], font, r.CutTop(font.Leading()), p.set.Palette.Glow.Mix(paint.Parchment, 0.35))
	}
}
