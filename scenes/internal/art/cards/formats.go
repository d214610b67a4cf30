package cards

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

// The least size of a whole card. It may be drawn larger, in proportion.
const (
	Width  = 156
	Height = 250
)

// fitted returns the largest size of a font at which s fits in r.
func fitted(font typeset.Font, s string, r geom.Rect) typeset.Font {
	for font.Size > typeset.Smallest && font.Height(s, r.W) > r.H {
		font.Size = max(typeset.Smallest, font.Size-1)
	}
	return font
}

// wholeLayout divides a whole card. Long text takes room from the picture, then stops growing with the card, and then narrows.
type wholeLayout struct {
	art, name, paper, kind, rules, pane geom.Rect
	// textScale is how much larger than the least the text may be.
	textScale float64
}

func (f Face) layOutWhole(r geom.Rect) wholeLayout {
	const leastArt = 70
	k := r.W / Width
	for _, textScale := range [...]float64{k, min(k, (k+1)/2), min(k, 1)} {
		if l := f.layOutText(r, textScale, 0); l.art.H >= leastArt*k {
			return l
		}
	}
	return f.layOutText(r, min(k, 1), typeset.MostNarrowed)
}

func (f Face) layOutText(r geom.Rect, textScale, narrowed float64) wholeLayout {
	k := r.W / Width
	least := func(face typeset.Face) typeset.Font {
		font := face.At(typeset.Smallest * textScale)
		font.Narrowed = narrowed
		return font
	}
	l := wholeLayout{textScale: textScale}
	inner := r.Inset(5*k, 0)
	foot, roomy := 5*k, k
	if narrowed > 0 { // the margins close up too
		roomy = 0
	}
	if f.Card.Def.HasPane() {
		foot = max(42*roomy, least(typeset.Regular).Height(f.paneWords(), inner.W-paneSign*textScale)+5*k+3*roomy)
	}
	l.pane = inner.CutBottom(foot)
	l.paper = inner.CutBottom(max(73*roomy, 115*k-foot, least(typeset.Bold).Height(f.rules().String(), inner.W-6*k)+21*k+4*roomy))
	l.name = inner.CutBottom(22*k+2*roomy).Inset(-5*k, 0)
	l.art = geom.R(inner.X, inner.Y+6*k, inner.W, inner.H-6*k)
	l.rules = l.paper.Inset(3*k, 2*k+roomy)
	l.kind = l.rules.CutTop(16*k + roomy)
	return l
}

func (f Face) drawWhole(c paint.Canvas, r geom.Rect) {
	k := r.W / Width
	l := f.layOutWhole(r)
	c.Shape(paint.Arch, r, paint.Ink, paint.Ink)
	c.Window(f.Art, l.art, f.artTint())
	c.Outline(paint.Arch, l.art, 2*k, paint.Lead)

	c.Fill(l.paper, 0, f.paper(c))
	c.Text(wording.Kind(f.play()), typeset.Regular.At(typeset.Smallest*k), l.kind, paint.Centre, c.OnPaper(paint.Sepia))
	f.drawRules(c, typeset.Bold.At(16*k), l.rules, paint.Centre)
	f.drawPaneText(c, l.pane, l.textScale)

	c.Outline(paint.Arch, r, 2.4*k, f.rim())
	c.Fill(l.name, 4*k, paint.Lead)
	c.Stroke(l.name, 4*k, 1.2*k, f.rim())
	c.Text(f.Card.Title(), typeset.Smallcaps.At(17*k), l.name.Inset(4, 0), paint.Centre, f.titleColour())
	f.drawRarity(c, geom.Pt(r.Centre().X, r.Y+3))
	counters, why := l.art.Inset(2*k, 0), l.art.Centre().Add(0, 14*k)
	if len(f.shownCounters()) > 0 {
		why.Y = min(why.Y, l.art.Bottom()-34*k)
	}
	f.drawCost(c, geom.Pt(r.X+14*k-4, min(r.Y+32*k, l.art.Centre().Y-6*k)), 36*k) // over a short picture it rises, clear of the refusal
	counters.CutTop(40 * k)
	if f.Refusal != engine.Allowed {
		c.Pill(f.Why(), typeset.Bold.At(14*k), why, l.art.W, paint.Rose)
		counters.CutTop(why.Y + 13*k - counters.Y)
	}
	f.drawCounters(c, geom.R(counters.X, l.art.Bottom()-counters.H, counters.W, counters.H), k)
}

func (f Face) drawRules(c paint.Canvas, largest typeset.Font, r geom.Rect, align paint.Align) {
	drawOnPaper(c, f.rules(), largest, r, align)
}

func drawOnPaper(c paint.Canvas, text wording.Text, largest typeset.Font, r geom.Rect, align paint.Align) {
	c.Spans(spans(text, c.OnPaper(paint.Ruby), paint.Ink, c.OnPaper(paint.Emerald)), fitted(largest, text.String(), r), r, align)
}

func (f Face) drawPaneText(c paint.Canvas, r geom.Rect, k float64) {
	if !f.Card.Def.HasPane() {
		return
	}
	if sign := r.CutLeft(paneSign*k).Within(11*k, 16*k); f.Fit.Dark {
		c.Outline(paint.Arch, sign, 1.5, paint.Mist)
	} else {
		c.Shape(paint.Arch, sign, paint.Gold, paint.Amber)
	}
	c.Spans(f.paneSpans(), typeset.Regular.At(typeset.Smallest*k), r, paint.Left)
}

// plaqueArt is the width of the picture on a plaque of the given width.
func (f Face) plaqueArt(width float64) float64 {
	if f.Wordy || width < 250 {
		return 0
	}
	return min(92, width*0.26)
}

func (f Face) plaqueHeights(width float64) (rules, pane float64) {
	width -= f.plaqueArt(width) + 10
	rules = typeset.Bold.At(typeset.Smallest).Height(f.rules().String(), width-10) + 22
	if len(f.shownCounters()) > 0 {
		rules += badgeHeight + 2
	}
	if !f.Card.Def.HasPane() {
		return rules, 5
	}
	return rules, typeset.Regular.At(typeset.Smallest).Height(f.paneWords(), width-paneSign) + 7
}

// PlaqueHeight returns the least height of the face as a plaque of the given width.
func (f Face) PlaqueHeight(width float64) float64 {
	rules, pane := f.plaqueHeights(width)
	return 27 + rules + pane + f.remarkHeight(width-f.plaqueArt(width)-10)
}

func (f Face) drawPlaque(c paint.Canvas, r geom.Rect) {
	c.Fill(r, 9, paint.Ink)
	c.Stroke(r, 9, 2, f.rim())
	_, paneHeight := f.plaqueHeights(r.W)
	spare := max(0, r.H-f.PlaqueHeight(r.W))
	inner := r.Inset(5, 0)
	if width := f.plaqueArt(r.W); width > 0 {
		art := inner.CutLeft(width).Inset(0, 6)
		art.W -= 5
		c.Window(f.Art, art, f.artTint())
		c.Outline(paint.Arch, art, 1.5, f.rim())
	}
	name := inner.CutTop(27)
	name.CutLeft(max(2, r.X+24-name.X))
	if f.Refusal != engine.Allowed {
		why := typeset.Bold.At(typeset.Smallest)
		c.Text(f.why()[1], why, name.CutRight(why.Width(f.why()[1])+4), paint.Left, paint.Rose)
	} else {
		f.drawRarity(c, name.CutRight(24).Centre())
	}
	c.Text(f.Card.Title(), typeset.Smallcaps.At(17), name, paint.Left, f.titleColour())
	if f.Card.Def.HasPane() {
		paneHeight += spare * 0.4
	}
	f.drawRemark(c, &inner)
	f.drawPaneText(c, inner.CutBottom(paneHeight), 1)
	c.Fill(inner, 4, f.paper(c))
	inner = inner.Inset(5, 2)
	kind := inner.CutTop(17)
	if f.costChange() != 0 { // clear of the arrowhead
		kind.CutLeft(max(0, r.X+20-kind.X))
	}
	c.Text(wording.Kind(f.play()), typeset.Regular.At(typeset.Smallest), kind, paint.Left, c.OnPaper(paint.Sepia))
	if counters := f.shownCounters(); len(counters) > 0 {
		row := inner.CutBottom(badgeHeight + 2)
		for _, counter := range counters {
			if text := CounterTitle(counter); badgeWidth(text) <= row.W {
				drawBadge(c, text, row.CutLeft(badgeWidth(text)).Inset(0, 1))
				row.CutLeft(3)
			}
		}
	}
	f.drawRules(c, typeset.Bold.At(15), inner, paint.Left)
	f.drawCost(c, geom.Pt(r.X+8, r.Y+10), 30)
}
