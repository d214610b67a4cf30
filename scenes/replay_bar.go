package scenes

import (
	"fmt"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// replayRow is the height of one row of the bar, with the progress line or the gap above it.
const replayRow = ui.Touch + 6

// measure takes the bar from the foot of the safe area, so that the scenes lay themselves out above it.
// It has two rows on a tall phone, and otherwise one.
func (p *replay) measure(bounds, safe geom.Rect) ui.Metrics {
	whole := ui.Measure(bounds, safe)
	height := float64(replayRow)
	if whole.Form == ui.Portrait && whole.Safe.H >= 700 {
		height += replayRow
	}
	if whole.Form != ui.Compact {
		height += 4
	}
	height *= whole.Zoom
	safe.CutBottom(height)
	m := ui.Measure(bounds, safe)
	// A scene can spare a little height, where zooming out would leave its buttons too small for a finger.
	if m.Zoom < 1 && m.Zoom > 0.9 && whole.Zoom == 1 {
		m = whole
		m.Safe.CutBottom(height)
	}
	p.barHeight = height / m.Zoom
	return m
}

// looksOnly reports whether the control with an ID shows something and changes nothing.
func looksOnly(id string) bool {
	return strings.HasPrefix(id, "pile:") || slices.Contains([]string{"log", "map", "deck", "lantern"}, id)
}

// build takes the scene's controls out of the player's hands, and adds the bar under it.
func (p *replay) build(f *ui.Frame) {
	a, t := p.app, p.app.table
	var cued []geom.Rect
	f.Rework(func(c *ui.Control) {
		if p.cue != nil && slices.Contains(p.cue.controls, c.ID) && !c.Visible().Empty() {
			cued = append(cued, c.Visible())
		}
		c.Primary, c.Drag, c.Drop = false, nil, nil
		switch tap := c.Tap; {
		case tap == nil || t.phase.Over(): // the last screen has no command to issue
		case looksOnly(c.ID):
			c.Tap = func() { t.skip(); tap() }
		case c.ID == "menu":
			c.Tap, c.Key = p.openFloors, ui.NoKey
		case c.Tip != nil:
			c.Tap, c.Key = nil, ui.NoKey
		default:
			c.Label, c.Key, c.Tap = "", ui.NoKey, func() { a.toasts = nil; a.toasts.tell(say.Text("This is a replay. Take over to play on from here.")) }
		}
	})
	f.Scope, f.Cancel = "replay", nil
	for _, r := range cued {
		drawBrackets(f, r.Inset(-4-2*a.pulse(), -4-2*a.pulse()), paint.White)
	}

	bar := geom.R(f.Safe.X, f.Safe.Bottom(), f.Safe.W, p.barHeight)
	foot := geom.R(0, bar.Y, f.Bounds.W, f.Bounds.H-bar.Y)
	f.Block(foot)
	f.Gradient(foot, 0, paint.Lead, paint.Night)
	p.drawProgress(f, geom.R(0, bar.Y, f.Bounds.W, 3))
	p.buildBar(f, bar.Inset(6, 0))
}

// drawProgress is a line with a notch where each act begins.
func (p *replay) drawProgress(f *ui.Frame, r geom.Rect) {
	along := func(commands int) float64 { return r.W * float64(commands) / float64(max(1, len(p.Commands))) }
	f.Fill(r, 0, paint.Plum)
	f.Fill(geom.R(r.X, r.Y, along(p.done), r.H), 0, paint.Amber)
	floor := 1
	for _, leg := range p.Route[:max(0, len(p.Route)-1)] {
		floor += len(leg.Rooms)
		f.Fill(geom.R(along(p.StartOf(floor))-1.5, r.Y, 3, r.H), 0, paint.Night)
	}
	f.Light(geom.Around(geom.Pt(along(p.done), r.Centre().Y), 26, 26), paint.Gold)
}

func (p *replay) buildBar(f *ui.Frame, bar geom.Rect) {
	// Where the bar has made the scene zoom out, its own buttons keep their size.
	touch := ui.Touch / min(1, f.Zoom)
	if bar.CutTop(5); f.Form == ui.Wide {
		bar = bar.Inset(8, 0).Move(0, 1)
	}
	var upper geom.Rect
	if bar.H >= 2*touch {
		upper = bar.CutTop(touch)
		bar.CutTop(5)
	}
	row := bar.CutTop(touch)
	side := 62.0
	if f.Form == ui.Wide {
		side = 110
	}
	f.Button(ui.Button{Control: ui.Control{ID: "close", Label: say.Text("Close"), Rect: row.CutLeft(side), Key: ui.Cancel, Tap: p.close}})
	floors := ui.Button{Control: ui.Control{ID: "floors", Label: say.Text("Floors"), Rect: row.CutRight(side), Tap: p.openFloors}}

	var transport, caption, takeOver geom.Rect
	switch {
	case f.Form != ui.Portrait:
		row.CutRight(6)
		takeOver = row.CutRight(max(side, 96))
		transport = row.CutRight(4*56+16).Inset(8, 0)
		caption = row.Inset(10, 0)
	case !upper.Empty():
		takeOver, transport = upper.CutRight(104), row.Inset(4, 0)
		caption = upper.Inset(6, 0)
	default:
		transport = row.Inset(4, 0)
	}
	p.buildTransport(f, transport)
	if !caption.Empty() {
		p.drawCaption(f, caption)
		button := p.takeOverButton()
		button.Rect = takeOver
		f.Button(button)
	}
	f.Button(floors)
}

func (p *replay) takeOverButton() ui.Button {
	return ui.Button{Control: ui.Control{ID: "take-over", Label: say.Text("Take over"), Final: true, Disabled: p.session.Run().Phase().Over(), Tap: func() {
		p.paused = true
		p.app.table.skip()
		p.app.takeOver(p.Timeline, p.done)
	}}}
}

func (p *replay) drawCaption(f *ui.Frame, r geom.Rect) {
	state, caption := say.Text("Replay"), p.caption
	if p.ended() && !p.app.table.player.Busy() {
		caption = say.Text("The replay ends here")
	} else if p.paused {
		state = say.Text("Paused")
	}
	r = r.Within(r.W, 38)
	f.Text(say.Facts(state, say.Text("move %d of %d", p.done, len(p.Commands))), typeset.Regular.At(13), r.CutTop(17), paint.Left, paint.Mist)
	f.Text(caption, typeset.Bold.At(16), r, paint.Left, paint.Gold)
}

func (p *replay) buildTransport(f *ui.Frame, r geom.Rect) {
	cells := r.Row(4, 56, 4)
	// key adds a button that has a sign in place of its label, and returns where and in what colour to draw that.
	key := func(look ui.Look, c ui.Control) (geom.Point, paint.Colour) {
		c.Repeats = true
		f.Button(ui.Button{Control: c, Look: look, Unwritten: true})
		switch {
		case c.Disabled:
			return c.Rect.Centre(), paint.Slate
		case look == ui.Bright:
			return c.Rect.Centre(), paint.Lead
		default:
			return c.Rect.Centre(), paint.Parchment
		}
	}
	stroke := func(at geom.Point, ink paint.Colour) { f.Fill(geom.Around(at, 4, 16), 1, ink) }
	arrow := func(shape paint.Shape, at geom.Point, ink paint.Colour) {
		f.Shape(shape, geom.Around(at, 14, 17), ink, ink)
	}

	at, ink := key(ui.Plain, ui.Control{ID: "step-back", Label: say.Text("Step back"), Rect: cells[0], Key: ui.Undo, Disabled: p.done == 0, Tap: p.stepBack})
	stroke(at.Add(-7, 0), ink)
	arrow(paint.Backward, at.Add(3, 0), ink)

	play := ui.Control{ID: "pause", Label: say.Text("Pause"), Rect: cells[1], Primary: true, Tap: p.togglePause}
	if p.paused || p.ended() {
		play.Label = say.As("replay", "Play")
		at, ink = key(ui.Bright, play)
		arrow(paint.Forward, at.Add(1, 0), ink)
	} else {
		at, ink = key(ui.Bright, play)
		stroke(at.Add(-4, 0), ink)
		stroke(at.Add(4, 0), ink)
	}

	at, ink = key(ui.Plain, ui.Control{ID: "step", Label: say.Text("Step"), Rect: cells[2], Key: ui.EndTurn, Disabled: p.ended(), Tap: p.stepForward})
	arrow(paint.Forward, at.Add(-3, 0), ink)
	stroke(at.Add(7, 0), ink)

	speed := fmt.Sprintf("%d×", p.speed)
	_, ink = key(ui.Plain, ui.Control{ID: "replay-speed", Label: say.Text("Speed %s", speed), Rect: cells[3], Tap: p.nextSpeed})
	f.Text(speed, typeset.Bold.At(17), cells[3], paint.Centre, ink)
}

// floorPicker jumps a replay to a floor.
type floorPicker struct {
	*replay
	scroll ui.Scroll
}

func (p *replay) openFloors() {
	p.app.table.skip()
	p.app.open(&floorPicker{replay: p})
}

func (p *floorPicker) build(f *ui.Frame) {
	a := p.app
	chart := routeChart{legs: p.Route, marked: p.FloorAfter(p.done), markColour: paint.Gold, pick: func(stop routeStop) { p.seek(p.StartOf(stop.floor)) }}
	buttons := []ui.Button{
		a.closer(say.Text("Back"), ui.NoKey),
		{Control: ui.Control{ID: id("floor", 0), Label: say.Text("Beginning"), Tap: func() { p.seek(0) }}},
		p.takeOverButton(),
	}
	const margins, footer = 16, 56
	width := min(740, f.Safe.W-48)
	r := a.card(f, say.Text("Jump to a floor"), width, chart.height(width)+margins+footer)
	addRow(f, r.CutBottom(footer).Inset(0, 4), 170, buttons)
	scrollStrips(f, &p.scroll, r.Inset(-margins/2, 0), func(f *ui.Frame, width float64) []strip {
		return []strip{chart.strip(f, width)}
	})
}
