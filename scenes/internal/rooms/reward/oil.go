package reward

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// oilWarnings is for the sheet of anything that leaves the room while an oil is spare.
func (s *room) oilWarnings() []ui.Note {
	oil := s.session.View.Reward.SpareOil
	if oil == nil {
		return nil
	}
	return []ui.Note{{Title: oil.Title, Icon: s.session.Art(&oil.Info), Body: say.Text("It stays behind, unless you swap for it first.")}}
}

// oilSwap asks which carried oil makes room for the one that a reward has spare.
type oilSwap struct {
	session *play.Session
	spare   *content.Oil
	scroll  ui.Scroll
}

func (s *oilSwap) Build(f *ui.Frame) {
	widget.Page(s.session.Host, f, say.Text("Swap an oil"), s.session.Host.Close, []ui.Button{widget.CloseButton(s.session.Host, say.Text("Keep mine"), ui.NoKey)}, func(r geom.Rect) {
		r = r.Within(560, r.H)
		width := r.W - 12
		strips := []widget.Strip{
			s.oilStrip(f, s.spare, say.Text("You found %s", s.spare.Title), width, ui.Control{ID: "spare"}),
			widget.TextStrip(f, "prompt", say.Text("Your oils are full. Leave one behind to take it."), theme.Small, width, paint.Mist),
		}
		for i, oil := range s.session.View.Oils {
			swap := engine.Command{Type: engine.SwapOil, Item: i + 1}
			control := ui.Control{ID: ui.ID("swap", i+1), Key: ui.Digit(i), Command: swap, Final: true, Tap: s.session.Does(swap)}
			strips = append(strips, s.oilStrip(f, oil, say.Text("Leave %s", oil.Title), width, control))
		}
		height := widget.HeightOf(strips)
		f.Scroll(&s.scroll, r.Within(r.W, height), height, func(list geom.Rect) { widget.Stack(list.Inset(6, 0), strips) })
	})
}

// oilStrip shows an oil and what it does, as an option if the control can be tapped.
func (s *oilSwap) oilStrip(f *ui.Frame, oil *content.Oil, title string, width float64, control ui.Control) widget.Strip {
	const margin, gap = 10, 6
	side, padding := 56.0, 8.0
	if f.Form == ui.Compact {
		side, padding = 40, 2
	}
	font, text := theme.Small, wording.Effects(oil.Effects, nil).String()
	heading := f.Large(font).Size + 8
	words := heading + f.Large(font).Height(text, width-side-3*margin)
	return widget.Strip{Height: max(side, words) + 2*padding + gap, Build: func(r geom.Rect) {
		r.CutBottom(gap)
		control.Rect, control.Label, control.Tip = r, say.Text("%s: %s", title, text), func() []ui.Note { return s.session.OilNotes(oil) }
		if control.Tap == nil {
			f.Add(control)
		} else {
			look, _ := widget.AddOption(f, control)
			look.Draw(f, r)
		}
		r = r.Inset(margin, padding)
		f.Motif(s.session.Art(&oil.Info), r.CutLeft(side).Square(), paint.White)
		r.CutLeft(margin)
		r = r.Within(r.W, words)
		f.Text(title, theme.RowTitle, r.CutTop(heading), paint.Left, paint.Gold)
		f.Paragraph(text, font, r, paint.Left, paint.Parchment)
	}}
}
