package cards

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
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
func plaqueArt(width float64) float64 {
	if width < 250 {
		return 0
	}
	return min(92, width*0.26)
}

func (f Face) plaqueHeights(width float64) (rules, pane float64) {
	width -= plaqueArt(width) + 10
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
	return 27 + rules + pane + f.remarkHeight(width-plaqueArt(width)-10)
}

func (f Face) drawPlaque(c paint.Canvas, r geom.Rect) {
	c.Fill(r, 9, paint.Ink)
	c.Stroke(r, 9, 2, f.rim())
	_, paneHeight := f.plaqueHeights(r.W)
	spare := max(0, r.H-f.PlaqueHeight(r.W))
	inner := r.Inset(5, 0)
	if width := plaqueArt(r.W); width > 0 {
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

func (f Face) drawTile(c paint.Canvas, r geom.Rect) {
	const lowest = 61
	text := r.Inset(2, 2)
	if r.H < lowest { // it lies on its side, with the picture at one end
		text.CutLeft(min(r.H*0.66, r.W-82))
	}
	rows := 2
	if r.H >= 96 || !squeezes(typeset.Bold, f.Card.Title(), text.W) {
		rows = 3
	}
	line := min(15, text.H/float64(rows))
	if r.H >= lowest {
		text = text.CutBottom(line * float64(rows))
	} else {
		text = text.Within(text.W, line*float64(rows))
	}
	titleFont := typeset.Bold.At(geom.Clamp(r.W/7, typeset.Smallest, 15)).Shrunk(f.Card.Title(), text.W)
	title, lines := f.tileLines(titleFont, text.W, rows)
	gem := geom.Pt(r.X+9, r.Y+13)
	aim := geom.Pt(r.Right()-9, gem.Y)
	marks := geom.R(r.X+20, text.Y-badgeHeight-1, r.W-22, badgeHeight)
	if r.H >= lowest {
		c.Shape(paint.Arch, r, paint.Ink, paint.Ink)
		c.Window(f.Art, geom.R(r.X+3, r.Y+3, r.W-6, text.Y-r.Y-4), f.artTint())
		c.Outline(paint.Arch, r, 2, f.rim())
		f.drawRarity(c, geom.Pt(r.Centre().X, r.Y+2))
	} else {
		c.Fill(r, 6, paint.Ink)
		if art := geom.R(r.X+3, r.Y+3, text.X-r.X-4, r.H-6); art.W >= 20 {
			c.Window(f.Art, art, f.artTint())
		}
		c.Stroke(r, 6, 1.5, f.rim())
		gem, aim = geom.Pt(r.X+7, r.Y+7), geom.Pt(r.X+8, r.Bottom()-9)
		marks = geom.R(r.X+14, r.Centre().Y-badgeHeight/2, text.X-r.X-14, badgeHeight)
	}
	f.drawCost(c, gem, geom.Clamp(r.H*0.25, 19, 30))
	drawAim(c, f.play().Target, aim)
	f.drawTileMarks(c, marks)

	for _, part := range title {
		c.Text(part, titleFont, text.CutTop(line), paint.Centre, f.titleColour().Mix(paint.Slate, 0.7*(1-float64(f.artTint().R))))
	}
	if f.Refusal != engine.Allowed {
		c.Text(f.why()[1], typeset.Bold.At(typeset.Smallest), text, paint.Centre, paint.Rose)
		return
	}
	for i, row := range text.Column(len(lines), line, 0) {
		if font := typeset.Regular.At(typeset.Smallest); font.Width(lines[i].String()) <= row.W-1 {
			c.Spans(spans(lines[i], paint.Rose, paint.Parchment, paint.Mint), font, row, paint.Centre)
		} else {
			c.Text(lines[i].String(), font, row, paint.Centre, paint.Parchment)
		}
	}
}

// tileLines shares a tile's rows between the title and the effects. A long title
// takes two if there are three, and a "…" stands for effects that have no row. The
// card's type stands for an effect that is too wide.
func (f Face) tileLines(titleFont typeset.Font, width float64, rows int) (title []string, effects []wording.Text) {
	title = []string{f.Card.Title()}
	if rows > 2 && titleFont.Width(title[0]) > width {
		title = splitTitle(title[0], width)
	}
	effects = wording.Brief(f.play(), f.Live)
	shown := min(len(effects), rows-len(title))
	if shown > 1 && typeset.Regular.At(typeset.Smallest).Width(effects[1].String()) > width {
		shown = 1
	}
	if shown < len(effects) {
		effects[shown-1] = append(effects[shown-1], wording.Piece{Text: "…"})
	}
	if !squeezes(typeset.Regular, effects[0].String(), width) {
		return title, []wording.Text{{{Text: wording.CardType(f.play().Type)}}}
	}
	return title, effects[:shown]
}

// squeezes reports whether s fits a width in the smallest and narrowest letters.
func squeezes(face typeset.Face, s string, width float64) bool {
	font := face.At(typeset.Smallest)
	font.Narrowed = typeset.MostNarrowed
	return font.Width(s) <= width
}

// splitTitle breaks a title at a space or, if it cannot be squeezed in otherwise, with a hyphen.
func splitTitle(title string, width float64) []string {
	for space, r := range title {
		if r == ' ' && squeezes(typeset.Bold, title[:space], width) && squeezes(typeset.Bold, title[space+1:], width) {
			return []string{title[:space], title[space+1:]}
		}
	}
	if squeezes(typeset.Bold, title, width) {
		return []string{title}
	}
	letters := []rune(title)
	return []string{string(letters[:len(letters)/2]) + "-", string(letters[len(letters)/2:])}
}

// drawAim draws the glyph for whom a card is played on: a sight for one enemy,
// three points for all, a question mark for one at random, a figure for the keeper.
func drawAim(c paint.Canvas, aim content.Aim, at geom.Point) {
	c.Panel(geom.Around(at, 19, 19), 9.5, paint.Brass)
	switch aim {
	case content.AimEnemy:
		c.Stroke(geom.Around(at, 12, 12), 6, 1.5, paint.Rose)
		c.Dot(at, 2, paint.Rose)
	case content.AimAllEnemies:
		for _, offset := range [...]geom.Point{{Y: -3.4}, {X: -3.4, Y: 2.4}, {X: 3.4, Y: 2.4}} {
			c.Dot(at.Add(offset.X, offset.Y), 2.4, paint.Rose)
		}
	case content.AimRandomEnemy:
		c.Text("?", typeset.Bold.At(typeset.Smallest), geom.Around(at, 19, 19), paint.Centre, paint.Rose)
	case content.AimDefault, content.AimSelf, content.AimTarget, content.AimKeeper:
		c.Dot(at.Add(0, -3.5), 2.5, paint.Sky)
		c.Shape(paint.Arch, geom.Around(at.Add(0, 3), 9, 6), paint.Sky, paint.Sky)
	}
}
