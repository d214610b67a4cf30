package newrun

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A lanternPage lists a library's lanterns. Picking one closes it.
type lanternPage struct {
	host   screen.Host
	lib    *content.Library
	chosen *content.Lantern
	choose func(*content.Lantern)
	scroll ui.Scroll
}

const (
	lanternPicture = 68
	lanternName    = 24
	lanternPadding = 7
	lanternGap     = 6
)

func (p *lanternPage) Build(f *ui.Frame) {
	buttons := []ui.Button{widget.CloseButton(p.host, say.Text("Back"), ui.NoKey)}
	widget.Page(p.host, f, say.Text("Choose a Lantern"), p.host.Close, buttons, func(r geom.Rect) {
		r = r.Within(1000, r.H)
		if spare := r.H - widget.HeightOf(p.rows(f, r.W)) - 60; spare > 0 {
			r.CutTop(spare / 2)
		}
		widget.ScrollStrips(f, &p.scroll, r, p.rows)
	})
}

// rows lays the lanterns out in one or two columns. Each row is as high as its longest text needs.
func (p *lanternPage) rows(f *ui.Frame, width float64) (strips []widget.Strip) {
	columns, font, picture := 1, f.Large(theme.Caption), float64(lanternPicture)
	if f.Form != ui.Portrait {
		columns = min(2, len(p.lib.Lanterns))
	}
	if f.Form == ui.Wide {
		font, picture = f.Large(theme.Large), 2*lanternPicture
	}
	cellWidth := (width+lanternGap)/float64(columns) - lanternGap
	textWidth := cellWidth - picture - 3*lanternPadding
	for row := range slices.Chunk(p.lib.Lanterns, columns) {
		height := picture
		for _, l := range row {
			height = max(height, lanternName+font.Height(ruleAndDescription(l), textWidth))
		}
		strips = append(strips, widget.Strip{Height: height + 2*lanternPadding + lanternGap, Build: func(r geom.Rect) {
			r.CutBottom(lanternGap)
			for _, l := range row {
				p.buildLantern(f, l, r.CutLeft(cellWidth), picture, font)
				r.CutLeft(lanternGap)
			}
		}})
	}
	return strips
}

func ruleAndDescription(l *content.Lantern) string {
	return strings.TrimSpace(wording.Lantern(l) + "\n" + l.Description)
}

func (p *lanternPage) buildLantern(f *ui.Frame, l *content.Lantern, r geom.Rect, picture float64, font typeset.Font) {
	chosen := l == p.chosen
	widget.AddPanel(f, ui.Control{ID: "lantern:" + l.ID, Label: lanternLabel(l), Rect: r, Toggle: ui.OnIf(chosen), Primary: chosen, Tap: func() {
		p.host.Close()
		p.choose(l)
	}})
	defer f.Mute()()
	if chosen {
		f.Fill(r, 9, theme.ChosenNiche.Alpha(0.45))
		f.Stroke(r, 9, 2.5, paint.Gold)
	}
	r = r.Inset(lanternPadding, lanternPadding)
	drawLantern(f, p.lib, l, r.CutLeft(picture), chosen)
	r.CutLeft(lanternPadding)
	r = r.Within(r.W, lanternName+font.Height(ruleAndDescription(l), r.W))
	name := r.CutTop(lanternName)
	if chosen {
		mark := say.Text("chosen")
		f.Text(mark, theme.Tag, name.CutRight(theme.Tag.Width(mark)+4), paint.Right, paint.Gold)
	}
	f.Text(l.Title, typeset.Smallcaps.At(min(font.Size+5, 22)), name, paint.Left, paint.Gold)
	spans := []paint.Span{{Text: wording.Lantern(l), Colour: paint.Parchment}}
	if l.Description != "" {
		spans = append(spans, paint.Span{Text: "\n" + l.Description, Colour: theme.Quiet})
	}
	f.Spans(spans, font, r, paint.Left)
}
