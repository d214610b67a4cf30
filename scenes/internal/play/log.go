package play

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/screen"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// logViewer shows what has happened in this room, as sentences.
type logViewer struct {
	host   screen.Host
	lines  []logLine
	scroll ui.Scroll
}

type logLine struct {
	text   string
	font   typeset.Font
	colour paint.Colour
	indent float64
}

func newLogViewer(s *Session) *logViewer {
	v := &logViewer{host: s.Host, scroll: ui.Scroll{Offset: math.MaxFloat32}}
	shown, earlier := record.LatestEvents(s.Log, record.ShownEvents)
	if earlier > 0 {
		v.lines = append(v.lines, logLine{say.Plural(earlier, "%d earlier event is not shown.", "%d earlier events are not shown.", earlier), theme.Small, paint.Mist, 0})
	}
	for _, e := range shown {
		line := logLine{e.String(), theme.Small, paint.Parchment, 14}
		switch {
		case line.text == "":
			continue
		case e.Kind == engine.TurnStarted || e.Kind == engine.Entered:
			line.font, line.colour, line.indent = theme.Strong, paint.Gold, 0
		case e.Kind == engine.CardPlayed || e.Kind == engine.OilUsed || e.Kind == engine.EnemyActed || e.Kind == engine.TurnEnded:
			line.font.Face, line.indent = typeset.Bold, 0
		case (e.Kind == engine.Damaged || e.Kind == engine.HPLost) && e.Fighter == engine.Keeper:
			line.colour = paint.Rose
		}
		v.lines = append(v.lines, line)
		if e.Ledger != nil {
			v.lines = append(v.lines, logLine{e.Ledger.String(), theme.Caption, paint.Lilac, 28})
		}
	}
	if len(v.lines) == 0 {
		v.lines = []logLine{{say.Text("Nothing has happened yet."), theme.Small, paint.Mist, 0}}
	}
	return v
}

func (l logLine) height(f *ui.Frame, width float64) float64 {
	return f.Large(l.font).Height(l.text, width-l.indent) + 5
}

func (v *logViewer) Build(f *ui.Frame) {
	widget.Page(v.host, f, say.Text("Log"), v.host.Close, []ui.Button{widget.CloseButton(v.host, say.Text("Close"), ui.Log)}, func(window geom.Rect) {
		window = window.Within(560, window.H)
		theme.TextPanel.Draw(f, window)
		window = window.Inset(2, 6)
		height := 0.0
		for _, line := range v.lines {
			height += line.height(f, window.W-20)
		}
		f.Scroll(&v.scroll, window, height, func(list geom.Rect) {
			list = list.Inset(10, 0)
			for _, line := range v.lines {
				r := list.CutTop(line.height(f, list.W))
				r.CutLeft(line.indent)
				if f.Transcribing() || !r.Intersect(window).Empty() {
					f.Paragraph(line.text, line.font, r, paint.Left, line.colour)
				}
			}
		})
	})
}
