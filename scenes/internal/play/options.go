package play

import (
	"cmp"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// An optionPage asks for one option of a choose.
type optionPage struct {
	session *Session
	choice  *engine.Choice
	buttons []ui.Button
	scroll  ui.Scroll
}

func (p *optionPage) Build(f *ui.Frame) {
	s := p.session
	widget.Page(s.Host, f, p.choice.Source.String(), nil, p.buttons, func(r geom.Rect) {
		r = r.Inset(4, 0).Within(520, r.H)
		strips := []widget.Strip{captionStrip(f, s.Prompt(), r.W)}
		for i := range p.choice.Options {
			strips = append(strips, p.optionStrip(f, i, r.W))
		}
		height := widget.HeightOf(strips)
		if side := min(r.H-height-16, 170); side >= 70 && s.Art(p.choice.Source.Def) != nil {
			r = r.Within(r.W, height+side+12)
			p.drawSource(f, r.CutTop(side).Inset(0, 4))
		}
		f.Scroll(&p.scroll, r.Within(r.W, height).Inset(-6, 0), height, func(list geom.Rect) { widget.Stack(list.Inset(6, 0), strips) })
	})
}

// drawSource pictures what asks. A card's motif fills a window, and any other stands by itself.
func (p *optionPage) drawSource(f *ui.Frame, r geom.Rect) {
	source := p.choice.Source
	if source.Kind != engine.FromCard && source.Kind != engine.FromPane {
		f.Figure(p.session.Art(source.Def), r.Square())
		return
	}
	r = r.Within(r.H*0.8, r.H)
	f.ArchGlow(r, paint.Amber.Alpha(0.6))
	f.Window(p.session.Art(source.Def), r, paint.White)
	f.Outline(paint.Arch, r, 2, paint.Brass)
}

func (p *optionPage) optionStrip(f *ui.Frame, i int, width float64) widget.Strip {
	const margin, padding, gap = 14, 8, 8
	option, c := p.choice.Options[i], engine.Command{Type: engine.Choose, Item: i + 1}
	text, title := cmp.Or(option.Text, say.Text("Nothing happens.")), 0.0
	if option.Title != "" {
		title = f.Large(theme.OptionTitle).Size + 6
	}
	height := title + f.Large(theme.Body).Height(text, width-2*margin)
	return widget.Strip{Height: max(ui.Touch+8, height+2*padding) + gap, Build: func(r geom.Rect) {
		r.CutBottom(gap)
		label := text
		if option.Title != "" {
			label = phrase.Labelled(option.Title, text)
		}
		look, _ := widget.AddOption(f, ui.Control{
			ID: ui.ID("branch", i+1), Label: label, Rect: r, Key: ui.Digit(i), Command: c, Primary: true, Final: true, Tap: p.session.DoesSafely(c),
			Tip: func() []ui.Note { return p.session.EffectNotes(p.choice.Effect.Options[i].Effects) },
		})
		look.Draw(f, r)
		words := r.Inset(margin, 0).Within(r.W, height)
		if option.Title != "" {
			f.Text(option.Title, theme.OptionTitle, words.CutTop(title), paint.Left, look.Title)
		}
		f.Paragraph(text, theme.Body, words, paint.Left, look.Ink)
	}}
}

// captionStrip is the line under a page's heading that says what is asked, or how its list is ordered.
func captionStrip(f *ui.Frame, text string, width float64) widget.Strip {
	return widget.Strip{Height: f.Large(theme.Strong).Height(text, width) + 8, Build: func(r geom.Rect) {
		f.Paragraph(text, theme.Strong, r, paint.Centre, paint.Parchment)
	}}
}
