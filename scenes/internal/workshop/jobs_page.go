package workshop

import (
	"fmt"

	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// A jobPage shows an inquiry's progress, and then its verdict.
type jobPage struct {
	w *Workshop
	*inquiry
}

var gradeInks = [...]paint.Colour{job.Good: paint.Mint, job.Doubtful: paint.Amber, job.Bad: paint.Rose}

const jobPadding, jobGap = 12, 6

func (p *jobPage) Build(f *ui.Frame) {
	host := p.w.host
	if !p.Over {
		cancel := ui.Button{Control: ui.Control{ID: ui.CancelID, Label: "Cancel", Key: ui.Cancel, Tap: p.cancel}}
		hide := ui.Button{Control: ui.Control{ID: "hide", Label: "Keep editing", Primary: true, Tap: host.Close}}
		widget.Page(host, f, p.title, nil, []ui.Button{cancel, hide}, func(r geom.Rect) { p.buildProgress(f, r.Inset(8, 0).Within(460, 132)) })
		return
	}
	stale := p.w.stale(p.inquiry)
	buttons := []ui.Button{widget.CloseButton(host, "Close", ui.NoKey)}
	switch {
	case stale || p.Err != nil:
		buttons = append(buttons, p.runButton("run-again", "Run again", p.request.Longer, ui.Bright))
	case p.Result.Partial && p.request.Longer < job.Longest:
		buttons = append(buttons, p.runButton("run-longer", "Run 4× longer", p.request.Longer+1, ui.Plain))
	}
	widget.Page(host, f, p.title, host.Close, buttons, func(r geom.Rect) {
		widget.ScrollStrips(f, &p.scroll, r.Within(680, r.H), func(f *ui.Frame, width float64) []widget.Strip { return p.strips(f, width, stale) })
	})
}

func (p *jobPage) cancel() {
	p.w.drop(p.inquiry)
	p.w.host.Close()
	p.w.host.Toasts().Tell(p.title + " was cancelled.")
}

// runButton is Final, since it appears where "Keep editing" was.
func (p *jobPage) runButton(id, label string, longer int, look ui.Look) ui.Button {
	return ui.Button{Look: look, Control: ui.Control{ID: id, Label: label, Final: true, Tap: func() {
		p.request.Longer = longer
		p.w.start(p.inquiry)
	}}}
}

func (p *jobPage) buildProgress(f *ui.Frame, r geom.Rect) {
	// A screen reader is told in tenths, or it would never stop talking.
	f.Add(ui.Control{ID: "progress", Label: fmt.Sprintf("%s: %d%%", p.doing(), p.percent()/10*10), Rect: r})
	defer f.Mute()()
	theme.TextPanel.Draw(f, r)
	r = r.Inset(20, 18)
	f.Text(p.doing(), theme.RowTitle, r.CutTop(30), paint.Centre, paint.Gold)
	count := r.CutBottom(26)
	bar := r.Within(r.W, 16)
	f.Fill(bar, 8, paint.Night)
	if p.Total > 0 {
		lit := geom.R(bar.X, bar.Y, bar.H+(bar.W-bar.H)*float64(p.Done)/float64(p.Total), bar.H)
		f.Gradient(lit, 8, theme.Energy.Top, theme.Energy.Bottom)
		f.Text(fmt.Sprintf("%d of %d", p.Done, p.Total), theme.Small, count, paint.Centre, paint.Mist)
	}
	f.Stroke(bar, 8, 1.5, paint.Brass)
}

func (p *jobPage) strips(f *ui.Frame, width float64, stale bool) (strips []widget.Strip) {
	ink := gradeInks[p.Result.Grade]
	switch {
	case p.Err != nil:
		return []widget.Strip{noteStrip(f, ui.Control{ID: "verdict"}, "It could not run", phrase.Sentence(p.Err.Error()), width, paint.Rose)}
	case stale:
		strips = append(strips, noteStrip(f, ui.Control{ID: "stale"}, "Out of date", "The pack has been edited since this was run.", width, paint.Amber))
		ink = paint.Mist
	}
	strips = append(strips, noteStrip(f, ui.Control{ID: "verdict", Primary: true}, p.verdict(), phrase.Capital(p.Result.Ran), width, ink))
	for i, finding := range p.Result.Findings {
		control := ui.Control{ID: ui.ID("finding", i), Tap: p.wayTo(finding)}
		strips = append(strips, noteStrip(f, control, phrase.Capital(finding.Title), finding.Body, width, gradeInks[finding.Grade]))
	}
	return strips
}

// noteStrip is a panel with a title and a body, and an arrow if a tap leads somewhere.
func noteStrip(f *ui.Frame, c ui.Control, title, body string, width float64, ink paint.Colour) widget.Strip {
	arrow := 0.0
	if c.Tap != nil {
		arrow = 24
	}
	titleFont, font, inner := f.Large(theme.RowTitle), f.Large(theme.Small), width-2*jobPadding-arrow
	titleHeight := titleFont.Height(title, inner) + 4
	return widget.Strip{Height: titleHeight + font.Height(body, inner) + 2*jobPadding + jobGap, Build: func(r geom.Rect) {
		r.CutBottom(jobGap)
		c.Label, c.Rect = phrase.JoinWith(": ", title, body), r
		rim := ink.Mix(paint.Lead, 0.55)
		if f.Add(c).Hot && c.Tap != nil {
			rim = paint.Gold
		}
		if r.Intersect(f.Bounds).Empty() {
			return
		}
		f.Panel(r, 9, rim)
		r = r.Inset(jobPadding, jobPadding)
		if c.Tap != nil {
			f.Text("→", theme.Entry, r.CutRight(arrow), paint.Right, paint.Gold)
		}
		f.Paragraph(title, titleFont, r.CutTop(titleHeight), paint.Left, ink)
		f.Paragraph(body, font, r, paint.Left, paint.Parchment)
	}}
}
