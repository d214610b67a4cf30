package newrun

import (
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// ruleStrips writes notes in little room, each title run into its text.
func ruleStrips(f *ui.Frame, width float64, notes []ui.Note, title, body paint.Colour) []widget.Strip {
	const margin, gap = 10, 6
	font := theme.Caption
	if f.Form == ui.Wide {
		font.Size = 16
	}
	var strips []widget.Strip
	for _, n := range notes {
		spans := []paint.Span{{Text: n.Title + ". ", Colour: title}, {Text: n.Body, Colour: body}}
		if n.Title == "" {
			spans = spans[1:]
		}
		strips = append(strips, widget.Strip{Height: f.Large(font).Height(phrase.Titled(n.Title, n.Body), width-2*margin) + gap, Build: func(r geom.Rect) {
			f.Spans(spans, font, r.Inset(margin, 0), paint.Left)
		}})
	}
	return strips
}

// buildRules lists the rules in force, and then, dimmed, those still to come. If the first overflow, a tap shows them on a page.
func buildRules(host screen.Host, f *ui.Frame, scroll *ui.Scroll, r geom.Rect, inForce, toCome []ui.Note) {
	strips := ruleStrips(f, r.W, inForce, paint.Gold, paint.Parchment)
	control := ui.Control{ID: "rules", Label: widget.NotesLabel(inForce), Rect: r}
	if widget.HeightOf(strips) > r.H && r.H >= ui.Touch {
		control.Tap = func() { host.Open(&widget.NotesPage{Host: host, Title: say.Text("This run's rules"), Notes: inForce}) }
		control.Tip = func() []ui.Note { return []ui.Note{{Body: say.Text("Opens a page with all of this run's rules.")}} }
	}
	f.Add(control)
	if len(toCome) > 0 {
		dim := theme.Future
		strips = append(strips, widget.Strip{Height: 28, Build: func(r geom.Rect) {
			f.Text(say.Text("Darker still"), theme.SmallName, r, paint.Centre, paint.Lilac)
		}})
		strips = append(strips, ruleStrips(f, r.W, toCome, dim, dim)...)
	}
	f.Scroll(scroll, r, widget.HeightOf(strips), func(list geom.Rect) { widget.Stack(list, strips) })
}
