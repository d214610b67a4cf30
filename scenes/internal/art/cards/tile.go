package cards

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

const (
	// lowest is the least height of a tile that stands upright.
	lowest = 61
	// tileArt is the height that an upright tile's text leaves to its picture, if it can.
	tileArt = 36
	// tightestRow is the least height of a row of text.
	tightestRow = 13
)

func (f Face) drawTile(c paint.Canvas, r geom.Rect) {
	text := r.Inset(2, 2)
	if r.H < lowest { // it lies on its side, with the picture at one end
		text.CutLeft(min(r.H*0.66, r.W-82))
	}
	titleFont := typeset.Bold.At(geom.Clamp(r.W/7, typeset.Smallest, 15)).Shrunk(f.Card.Title(), text.W)
	title, gists := splitTitle(f.Card.Title(), titleFont, text.W, r.H), wording.Brief(f.play(), f.Live)
	if f.Refusal == engine.Allowed && len(title) > 1 && mostTileRows(r.H)-len(title) < min(2, len(wrapGist(gists[0], text.W))) { // half a phrase would mislead
		title = f.abbreviated(title, text.W)
	}
	lines, more := f.tileLines(gists, text.W, mostTileRows(r.H)-len(title))
	rows := float64(max(len(title)+len(lines), leastTileRows(r.H)))
	line := min(15, text.H/rows)
	if r.H >= lowest {
		line = geom.Clamp((text.H-tileArt)/rows, tightestRow, line)
		text = text.CutBottom(line * rows)
	} else {
		text = text.Within(text.W, line*rows)
	}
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
	for i, row := range text.Column(len(lines), line, 0) {
		font := narrowedTo(typeset.Regular.At(typeset.Smallest), lines[i].text.String(), row.W)
		switch {
		case f.Refusal != engine.Allowed && i == len(lines)-1:
			c.Text(lines[i].text.String(), typeset.Bold.At(typeset.Smallest), row, paint.Centre, paint.Rose)
		case f.Refusal != engine.Allowed || lines[i].qualifies:
			c.Spans(spans(lines[i].text, paint.Mist, paint.Mist, paint.Mist), font, row, paint.Centre)
		default:
			c.Spans(spans(lines[i].text, paint.Rose, paint.Parchment, paint.Mint), font, row, paint.Centre)
		}
	}
	if more {
		drawEllipsis(c, geom.Pt(r.Right()-15, r.Bottom()+0.5))
	}
}

// drawEllipsis sits on a tile's rim, since its rows may have no room for one more letter.
func drawEllipsis(c paint.Canvas, at geom.Point) {
	c.Fill(geom.Around(at, 20, 5), 2.5, paint.Ink)
	for _, offset := range [...]float64{-5.5, 0, 5.5} {
		c.Dot(at.Add(offset, 0), 1.6, paint.Parchment)
	}
}

// narrowedTo returns the font with letters just narrow enough for s to fit a width.
func narrowedTo(font typeset.Font, s string, width float64) typeset.Font {
	font.Narrowed = geom.Clamp(1-(width-0.5)/font.Width(s), 0, typeset.MostNarrowed)
	return font
}

func leastTileRows(height float64) int {
	if height < 96 {
		return 2
	}
	return 3
}

// mostTileRows is how many rows of text, the title's included, leave a tile enough of its picture.
func mostTileRows(height float64) int {
	return max(3, min(5, int((height-4-tileArt)/14)))
}

// A tileLine is one row of a tile's text. It qualifies if it says when or to whom the row above applies.
type tileLine struct {
	text      wording.Text
	qualifies bool
}

// tileLines has what the card does, or as much as fits below its title, and last of all why it cannot be played.
func (f Face) tileLines(gists []wording.Gist, width float64, rows int) (lines []tileLine, more bool) {
	lead := len(wrapGist(gists[0], width))
	switch {
	case f.Refusal != engine.Allowed:
		if lead < rows {
			lines, more = fitGists(gists, width, rows-1)
		}
		return append(lines, tileLine{text: wording.Text{{Text: f.why()[1]}}}), more
	case lead == 0:
		return []tileLine{{text: wording.Text{{Text: wording.CardType(f.play().Type)}}}}, true
	}
	return fitGists(gists, width, rows)
}

// fitGists fills some rows with whole gists, or else with the start of the first, and reports whether any of it is left out.
func fitGists(gists []wording.Gist, width float64, rows int) (lines []tileLine, more bool) {
	for i, gist := range gists {
		switch wrapped := wrapGist(gist, width); {
		case len(wrapped) > 0 && len(lines)+len(wrapped) <= rows:
			lines, more = append(lines, wrapped...), more || gist.Partial
		case i == 0:
			return wrapped[:min(rows, len(wrapped))], true
		default:
			return lines, true
		}
	}
	return lines, more
}

// wrapGist breaks each line that is too wide at its spaces. It returns nil if a word is too wide.
func wrapGist(gist wording.Gist, width float64) (lines []tileLine) {
	font := typeset.Regular.At(typeset.Smallest)
	font.Narrowed = typeset.MostNarrowed
	for i, line := range gist.Lines {
		whole := line.String()
		if slices.ContainsFunc(strings.Fields(whole), func(word string) bool { return font.Width(word) > width }) {
			return nil
		}
		for _, part := range font.Wrap(whole, width) {
			lines = append(lines, tileLine{line.Slice(part.Start, part.End), i > 0})
		}
	}
	return lines
}

// squeezes reports whether a title fits a width in the smallest and narrowest letters.
func squeezes(s string, width float64) bool {
	font := typeset.Bold.At(typeset.Smallest)
	font.Narrowed = typeset.MostNarrowed
	return font.Width(s) <= width
}

// splitTitle breaks a title that is too wide at a space or, failing that, with a hyphen. A low tile squeezes it if it can.
func splitTitle(title string, font typeset.Font, width, height float64) []string {
	if font.Width(title) <= width || mostTileRows(height) < 5 && squeezes(title, width) {
		return []string{title}
	}
	for space, r := range title {
		if r == ' ' && squeezes(title[:space], width) && squeezes(title[space+1:], width) {
			return []string{title[:space], title[space+1:]}
		}
	}
	if squeezes(title, width) {
		return []string{title}
	}
	letters := []rune(title)
	return []string{string(letters[:len(letters)/2]) + "-", string(letters[len(letters)/2:])}
}

// abbreviated is the title on one row, as in "Eternal F.", or else the rows that it has.
func (f Face) abbreviated(rows []string, width float64) []string {
	words, temper := strings.Fields(f.Card.Def.Title), strings.TrimPrefix(f.Card.Title(), f.Card.Def.Title)
	if last := len(words) - 1; last > 0 {
		if short := words[0] + " " + string([]rune(words[last])[:1]) + "." + temper; squeezes(short, width) {
			return []string{short}
		}
	}
	return rows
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
