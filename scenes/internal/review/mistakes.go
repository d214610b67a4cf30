package review

import (
	"strconv"

	"github.com/glasswick/glasswick/engine/review"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

const (
	padding, gap = 12, 8
	gemSize      = 26
)

// mistakeStrips has a slab for each mistake: side by side on a wide screen, and otherwise one under another.
func (p *page) mistakeStrips(f *ui.Frame, width float64) []widget.Strip {
	var strips []widget.Strip
	if f.Form == ui.Wide {
		width = min(560, (width+gap)/float64(max(1, len(p.mistakes())))-gap)
	}
	var tallest float64
	for i := range p.mistakes() {
		strips = append(strips, p.mistakeStrip(f, i, width))
		tallest = max(tallest, strips[i].Height)
	}
	if f.Form != ui.Wide {
		return strips
	}
	return []widget.Strip{{Height: tallest, Build: func(r geom.Rect) {
		for i, cell := range r.Row(len(strips), width, gap) {
			strips[i].Build(cell)
		}
	}}}
}

func (p *page) mistakeStrip(f *ui.Frame, i int, width float64) widget.Strip {
	m, words := &p.mistakes()[i], p.mistakes()[i].Words
	inner := width - 2*padding
	cost, costInk := costFigure(m)
	costFont, titleFont := f.Large(theme.Strong), f.Large(theme.Name)
	costWidth := costFont.Width(cost) + gap
	titleHeight := max(gemSize, titleFont.Height(words.Where, inner-gemSize-gap-costWidth)) + 4
	line := func(text string, font typeset.Font, ink paint.Colour) widget.Strip {
		font = f.Large(font)
		return widget.Strip{Height: font.Height(text, inner) + 3, Build: func(r geom.Rect) { f.Paragraph(text, font, r, paint.Left, ink) }}
	}
	plain, bold, small := theme.Small, theme.Label, theme.Caption
	if f.Form == ui.Wide {
		plain, bold, small = theme.Large, theme.RowTitle, theme.Small
	}
	lines := []widget.Strip{line(words.Played, plain, paint.Rose), line(words.Better, bold, paint.Mint), line(words.Cost, small, paint.Mist)}
	invitation, invitationFont := say.Text("Replay from here"), f.Large(theme.Tag)

	return widget.Strip{Height: titleHeight + widget.HeightOf(lines) + invitationFont.Leading() + 2*padding + gap - 4, Build: func(r geom.Rect) {
		r.CutBottom(gap)
		look, _ := widget.AddOption(f, ui.Control{
			ID: ui.ID("mistake", i+1), Label: say.Sentences(phrase.Titled(words.Where, words.Played), words.Better, words.Cost, invitation),
			Rect: r, Key: ui.Digit(i), Primary: i == p.opened, Tap: func() { p.watch(i) },
		})
		defer f.Mute()()
		look.Draw(f, r)
		r = r.Inset(padding, padding-2)
		title, foot := r.CutTop(titleHeight), r.CutBottom(invitationFont.Leading())
		drawGem(f, title.CutLeft(gemSize).Centre(), i, m)
		title.CutLeft(gap)
		f.Text(cost, costFont, title.CutRight(costWidth), paint.Right, costInk)
		f.Paragraph(words.Where, titleFont, title, paint.Left, look.Title)
		widget.Stack(r, lines)
		f.Shape(paint.Forward, foot.CutRight(14).Within(9, 11), look.Title, look.Title)
		f.Text(invitation, invitationFont, foot, paint.Right, look.Title)
	}}
}

// costFigure is the fall in the chance to win. One that the bot is unsure of is grey.
func costFigure(m *review.Mistake) (string, paint.Colour) {
	better, played := m.Chances()
	if m.Sure {
		return say.As("chance lost", "%s→%s", better, played), paint.Rose
	}
	return say.As("chance lost", "%s→%s?", better, played), theme.Quiet
}

// drawGem numbers a mistake. One that the bot is unsure of is paler.
func drawGem(f *ui.Frame, at geom.Point, i int, m *review.Mistake) {
	light, dark := paint.Ruby, paint.Wine
	if !m.Sure {
		light, dark = paint.Slate, paint.Plum
	}
	f.Gem(at, gemSize, light, dark)
	f.Canvas.Text(strconv.Itoa(i+1), theme.Tag, geom.Around(at, gemSize, gemSize), paint.Centre, paint.White)
}

func (p *page) watch(i int) {
	m := &p.mistakes()[i]
	p.opened = i
	p.host.Go(screen.Watch{Timeline: p.pending.Timeline(), From: m.After, Mistake: m, Leave: func() { p.host.Show(p) }})
}
