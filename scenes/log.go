package scenes

import (
	"math"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// logViewer shows what has happened in this room, as sentences.
type logViewer struct {
	app    *App
	lines  []logLine
	scroll ui.Scroll
}

type logLine struct {
	text   string
	font   typeset.Font
	colour paint.Colour
	indent float64
}

func newLogViewer(t *table) *logViewer {
	v := &logViewer{app: t.app, scroll: ui.Scroll{Offset: math.MaxFloat32}}
	shown, earlier := record.LatestEvents(t.log, record.ShownEvents)
	if earlier > 0 {
		v.lines = append(v.lines, logLine{say.Plural(earlier, "%d earlier event is not shown.", "%d earlier events are not shown.", earlier), typeset.Regular.At(15), paint.Mist, 0})
	}
	for _, e := range shown {
		line := logLine{e.String(), typeset.Regular.At(15), paint.Parchment, 14}
		switch {
		case line.text == "":
			continue
		case e.Kind == engine.TurnStarted || e.Kind == engine.Entered:
			line.font, line.colour, line.indent = typeset.Bold.At(16), paint.Gold, 0
		case e.Kind == engine.CardPlayed || e.Kind == engine.OilUsed || e.Kind == engine.EnemyActed || e.Kind == engine.TurnEnded:
			line.font.Face, line.indent = typeset.Bold, 0
		case (e.Kind == engine.Damaged || e.Kind == engine.HPLost) && e.Fighter == engine.Keeper:
			line.colour = paint.Rose
		}
		v.lines = append(v.lines, line)
		if e.Ledger != nil {
			v.lines = append(v.lines, logLine{e.Ledger.String(), typeset.Regular.At(14), paint.Lilac, 28})
		}
	}
	if len(v.lines) == 0 {
		v.lines = []logLine{{say.Text("Nothing has happened yet."), typeset.Regular.At(15), paint.Mist, 0}}
	}
	return v
}

func (l logLine) height(f *ui.Frame, width float64) float64 {
	return f.Large(l.font).Height(l.text, width-l.indent) + 5
}

func (v *logViewer) build(f *ui.Frame) {
	v.app.page(f, say.Text("Log"), v.app.back, []ui.Button{v.app.closer(say.Text("Close"), ui.Log)}, func(window geom.Rect) {
		window = window.Within(560, window.H)
		f.Panel(window, 12, paint.Sepia)
		window = window.Inset(2, 6)
		height := 0.0
		for _, line := range v.lines {
			height += line.height(f, window.W-20)
		}
		f.Scroll(&v.scroll, window, height, func(list geom.Rect) {
			list = list.Inset(10, 0)
			for _, line := range v.lines {
				r := list.CutTop(line.height(f, list.W))
				if r.CutLeft(line.indent); f.Transcribing() || !r.Intersect(window).Empty() {
					f.Paragraph(line.text, line.font, r, paint.Left, line.colour)
				}
			}
		})
	})
}
