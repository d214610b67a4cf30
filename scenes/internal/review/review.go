// Package review is the screen that looks back over a run: its prospects by floor, and the decisions that cost most.
package review

import (
	"reflect"
	"time"

	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/review"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

const (
	// workSlice is how much of a tick the review may take.
	workSlice = 9 * time.Millisecond
	// leastGap is between two slices. A tick that comes sooner is catching up after a slow frame, and must not slow the next.
	leastGap = 2 * time.Millisecond
	// entranceTicks are left to the transition, and to making the screen's pictures.
	entranceTicks = 20
)

// A Host is what a review needs of the shell, beyond what any screen does.
type Host interface {
	screen.Host
	// Announce has a sentence read out by a screen reader, if there is one.
	Announce(sentence string)
}

// A Cache keeps the last review, whole or not, so that coming back to it repeats no work. The zero Cache has none.
type Cache struct {
	recording *record.Recording
	language  *say.Language
	pending   *review.Pending
}

// Show shows a run's review.
func (c *Cache) Show(host Host, route screen.Review) {
	if c.language != say.Current() || !reflect.DeepEqual(c.recording, route.Recording) {
		if c.pending != nil {
			c.pending.Cancel()
		}
		c.recording, c.language, c.pending = route.Recording, say.Current(), review.Start(route.Recording, route.Library)
	}
	host.Show(&page{host: host, route: route, pending: c.pending})
}

// A page is the screen of one review.
type page struct {
	host    Host
	route   screen.Review
	pending *review.Pending
	// opened is the mistake last watched, where the focus comes back to.
	opened int
	scroll ui.Scroll
	// ticks counts the polls, and worked is when the last slice ended.
	ticks  int
	worked time.Time
}

func (p *page) mistakes() []review.Mistake { return p.pending.Report().Mistakes }

// Working implements [screen.Poller].
func (p *page) Working() bool { return !p.pending.Done() }

// Poll implements [screen.Poller].
func (p *page) Poll() bool {
	p.ticks++
	if p.ticks <= entranceTicks || time.Since(p.worked) < leastGap {
		return false
	}
	before := p.pending.Progress()
	for began := time.Now(); p.Working() && time.Since(began) < workSlice; {
		p.pending.Step()
	}
	p.worked = time.Now()
	if p.Working() {
		return p.pending.Progress() != before
	}
	if err := p.pending.Err(); err != nil {
		p.host.Announce(whyNot(err))
	} else {
		p.host.Announce(say.Sentences(say.Text("The review is ready."), p.pending.Report().Verdict()))
	}
	return true
}

func whyNot(err error) string { return say.Text("This run cannot be played back: %v.", err) }

func (p *page) Build(f *ui.Frame) {
	back := widget.BackButton(p.route.Leave)
	back.Primary = len(p.mistakes()) == 0
	widget.Page(p.host, f, say.Text("Review"), nil, []ui.Button{back}, func(r geom.Rect) {
		switch {
		case p.pending.Err() != nil:
			widget.ScrollStrips(f, &p.scroll, r.Within(560, r.H), func(f *ui.Frame, width float64) []widget.Strip {
				return []widget.Strip{noticeStrip(f, "no-review", whyNot(p.pending.Err()), width)}
			})
		case f.Form == ui.Compact:
			p.buildChart(f, r.CutLeft(r.W*0.5).Inset(4, 6))
			widget.ScrollStrips(f, &p.scroll, r, p.findings)
		case f.Form == ui.Portrait:
			r = r.Within(560, r.H)
			p.buildColumn(f, r, geom.Clamp(r.H*0.4, 250, 320))
		default:
			r = r.Within(1200, 800)
			p.buildColumn(f, r, r.H*0.5)
		}
	})
}

// buildColumn puts the chart over the findings.
func (p *page) buildColumn(f *ui.Frame, r geom.Rect, chartHeight float64) {
	widget.ScrollStrips(f, &p.scroll, r, func(f *ui.Frame, width float64) []widget.Strip {
		chart := widget.Strip{Height: chartHeight + gap, Build: func(r geom.Rect) { p.buildChart(f, r.CutTop(chartHeight)) }}
		return append([]widget.Strip{chart}, p.findings(f, width)...)
	})
}

// findings are the mistakes or, until there are any, how far the work has come.
func (p *page) findings(f *ui.Frame, width float64) []widget.Strip {
	var strips []widget.Strip
	if p.Working() {
		strips = append(strips, p.progressStrip(f, width))
	} else {
		strips = p.mistakeStrips(f, width)
		if verdict := p.pending.Report().Verdict(); verdict != "" {
			strips = append(strips, noticeStrip(f, "verdict", verdict, width))
		}
	}
	basis := say.Text("These are a bot's estimates. It sees only what you could see at the time.")
	return append(strips, widget.TextStrip(f, "basis", basis, f.Large(theme.Caption), width, theme.Quiet))
}

func noticeStrip(f *ui.Frame, id, text string, width float64) widget.Strip {
	line := widget.TextStrip(f, id, text, f.Large(theme.Body), width-2*padding, paint.Parchment)
	return widget.Strip{Height: line.Height + padding + gap, Build: func(r geom.Rect) {
		r.CutBottom(gap)
		theme.TextPanel.Draw(f, r)
		line.Build(r.Inset(padding, padding/2))
	}}
}

func (p *page) progressStrip(f *ui.Frame, width float64) widget.Strip {
	const gaugeHeight, windows = 36, 12
	progress := p.pending.Progress()
	text := widget.TextStrip(f, "progress", say.Text("Weighing your decisions: %d%%", int(100*progress)), f.Large(theme.Body), width-2*padding, paint.Parchment)
	return widget.Strip{Height: text.Height + gaugeHeight + 2*padding + gap, Build: func(r geom.Rect) {
		r.CutBottom(gap)
		theme.TextPanel.Draw(f, r)
		r = r.Inset(padding, padding)
		for i, window := range r.CutBottom(gaugeHeight).Row(windows, 24, 4) {
			lit := geom.Clamp(progress*windows-float64(i), 0, 1)
			f.Light(window.Inset(-12, -8), paint.Amber.Alpha(0.3*lit))
			f.Shape(paint.Arch, window, paint.Ink.Mix(paint.Gold, lit), paint.Night.Mix(paint.Flame, lit))
			f.Outline(paint.Arch, window, 1.2, paint.Sepia)
		}
		text.Build(r)
	}}
}
