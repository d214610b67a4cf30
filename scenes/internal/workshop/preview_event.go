package workshop

import (
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/art/decor"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/story"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// portrayEvent shows an event's options as they are written, each with the outcome that a player reads only afterwards.
func portrayEvent(x tips.Explainer, def *content.Event) portrayal {
	var stakes [][]story.Stake
	for i := range def.Options {
		option := &def.Options[i]
		stakes = append(stakes, story.Stakes(option.Effects))
		if option.If != nil {
			stakes[i] = append(stakes[i], story.Gamble(wording.Condition(option.If)))
		}
	}
	p := portrayal{draw: func(f *ui.Frame, r geom.Rect) {
		r = r.Within(r.H*1.1, r.W*1.2)
		decor.Window(f.Canvas, x.Art(&def.Info), r, 1)
	}}
	if def.If != nil {
		p.notes = []ui.Note{{Title: "To be met", Body: wording.Condition(def.If)}}
	}
	p.strips = func(f *ui.Frame, width float64) []widget.Strip {
		strips := []widget.Strip{widget.TextStrip(f, "event-title", def.Title, theme.Section, width, paint.Gold), proseStrip(f, def.Description, width)}
		for i := range def.Options {
			strips = append(strips, optionStrip(f, ui.ID("answer", i+1), &def.Options[i], stakes[i], width))
		}
		return strips
	}
	return p
}

func proseStrip(f *ui.Frame, prose string, width float64) widget.Strip {
	spans, font := story.Speech(prose), theme.Small
	var set strings.Builder
	for _, span := range spans {
		set.WriteString(span.Text)
	}
	return widget.Strip{Height: f.Large(font).Height(set.String(), width) + 10, Build: func(r geom.Rect) {
		f.Add(ui.Control{ID: "story", Label: prose, Rect: r})
		f.Spans(spans, font, r, paint.Centre)
	}}
}

func optionStrip(f *ui.Frame, id string, option *content.Option, stakes []story.Stake, width float64) widget.Strip {
	const margin, padding, gap = 10, 5, 6
	outcome, font := option.Outcome, theme.Caption
	if option.Then != nil {
		outcome += " → " + option.Then.Title
	}
	width -= 2 * margin
	titleHeight, outcomeHeight := f.Large(theme.Strong).Height(option.Title, width)+2, f.Large(font).Height(outcome, width)
	places, stakesHeight := story.Flow(stakes, f.Large(font), width)
	return widget.Strip{Height: titleHeight + stakesHeight + outcomeHeight + 2*padding + gap, Build: func(r geom.Rect) {
		r.CutBottom(gap)
		label := say.Sentences(say.List(option.Title, wording.Effects(option.Effects, nil).String()), outcome)
		look, _ := widget.AddOption(f, ui.Control{ID: id, Label: label, Rect: r})
		look.Draw(f, r)
		r = r.Inset(margin, padding)
		f.Paragraph(option.Title, theme.Strong, r.CutTop(titleHeight), paint.Left, look.Ink)
		for i, stake := range stakes {
			stake.Draw(f, font, places[i].Move(r.X, r.Y), false)
		}
		f.Paragraph(outcome, font, r.CutBottom(outcomeHeight), paint.Left, paint.Mist)
	}}
}
