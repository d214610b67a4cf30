package replay

import (
	"fmt"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/theme"
)

// replayRow is the height of one row of the bar, with the progress line or the gap above it.
const replayRow = ui.Touch + 6

// Measure takes the bar from the foot of the safe area, so that the screens lay themselves out above it.
// It has two rows on a tall phone, and otherwise one.
func (p *Replay) Measure(bounds, safe geom.Rect) ui.Metrics {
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
	// A screen can spare a little height, where zooming out would leave its buttons too small for a finger.
	if m.Zoom < 1 && m.Zoom > 0.9 && whole.Zoom == 1 {
		m = whole
		m.Safe.CutBottom(height)
	}
	p.barHeight = height / m.Zoom
	return m
}

// Overlay takes the screen's controls out of the player's hands, and adds the bar under it.
func (p *Replay) Overlay(f *ui.Frame) {
	host, s := p.host, p.run
	var tapped []geom.Rect
	f.Rework(func(c *ui.Control) {
		if p.next != nil && p.next.tapped != nil && p.next.tapped(c) && !c.Visible().Empty() {
			tapped = append(tapped, c.Visible())
		}
		c.Primary, c.Drag, c.Drop = false, nil, nil
		switch tap := c.Tap; {
		case tap == nil || s.Phase.Over(): // the last screen has no command to issue
		case c.Views:
			c.Tap = func() { s.Skip(); tap() }
		case c.Command.Type == engine.GiveUp: // the menu
			c.Tap, c.Key = p.openFloors, ui.NoKey
		case c.Tip != nil:
			c.Tap, c.Key = nil, ui.NoKey
		default:
			c.Label, c.Key, c.Tap = "", ui.NoKey, func() {
				host.Toasts().Clear()
				host.Toasts().Tell(say.Text("This is a replay. Take over to play on from here."))
			}
		}
	})
	f.Scope, f.Cancel = "replay", nil
	for _, r := range tapped {
		widget.DrawBrackets(f, r.Inset(-4-2*f.Pulse(), -4-2*f.Pulse()), paint.White)
	}

	bar := geom.R(f.Safe.X, f.Safe.Bottom(), f.Safe.W, p.barHeight)
	foot := geom.R(0, bar.Y, f.Bounds.W, f.Bounds.H-bar.Y)
	f.Block(foot)
	f.Gradient(foot, 0, paint.Lead, paint.Night)
	p.drawProgress(f, geom.R(0, bar.Y, f.Bounds.W, 3))
	p.buildBar(f, bar.Inset(6, 0))
}

// drawProgress is a line with a notch where each act begins.
func (p *Replay) drawProgress(f *ui.Frame, r geom.Rect) {
	along := func(commands int) float64 { return r.W * float64(commands) / float64(max(1, len(p.timeline.Commands))) }
	f.Fill(r, 0, paint.Plum)
	f.Fill(geom.R(r.X, r.Y, along(p.done), r.H), 0, paint.Amber)
	floor := 1
	for _, leg := range p.timeline.Route[:max(0, len(p.timeline.Route)-1)] {
		floor += len(leg.Rooms)
		f.Fill(geom.R(along(p.timeline.StartOf(floor))-1.5, r.Y, 3, r.H), 0, paint.Night)
	}
	f.Light(geom.Around(geom.Pt(along(p.done), r.Centre().Y), 26, 26), paint.Gold)
}

func (p *Replay) buildBar(f *ui.Frame, bar geom.Rect) {
	// Where the bar has made the screen zoom out, its own buttons keep their size.
	touch := ui.Touch / min(1, f.Zoom)
	bar.CutTop(5)
	if f.Form == ui.Wide {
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
	if f.Form == ui.Portrait && upper.Empty() && p.mistake != nil { // the menu still leads to the floors
		button := p.takeOverButton()
		button.Rect = row.CutRight(104)
		p.buildTransport(f, row.Inset(4, 0).Row(3, 56, 4))
		f.Button(button)
		return
	}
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
	p.buildTransport(f, transport.Row(4, 56, 4))
	if !caption.Empty() {
		p.drawCaption(f, caption)
		button := p.takeOverButton()
		button.Rect = takeOver
		f.Button(button)
	}
	f.Button(floors)
}

func (p *Replay) takeOverButton() ui.Button {
	return ui.Button{Control: ui.Control{ID: "take-over", Label: say.Text("Take over"), Final: true, Disabled: p.run.Run().Phase().Over(), Tap: func() {
		p.paused = true
		p.run.Skip()
		play.TakeOver(p.host, p.timeline, p.done)
	}}}
}

func (p *Replay) drawCaption(f *ui.Frame, r geom.Rect) {
	state, caption := say.Text("Replay"), p.caption
	if p.ended() && !p.run.Player.Busy() {
		caption = say.Text("The replay ends here")
	} else if p.paused {
		state = say.Text("Paused")
	}
	r = r.Within(r.W, 38)
	f.Text(say.Facts(state, say.Text("move %d of %d", p.done, len(p.timeline.Commands))), theme.Footnote, r.CutTop(17), paint.Left, paint.Mist)
	ink := paint.Gold
	if p.run.Watch.Mistake != nil {
		ink = paint.Rose
	}
	f.Text(caption, theme.Strong, r, paint.Left, ink)
}

// buildTransport leaves out the speed if it has only three cells.
func (p *Replay) buildTransport(f *ui.Frame, cells []geom.Rect) {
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

	if len(cells) == 3 {
		return
	}
	speed := fmt.Sprintf("%d×", p.speed)
	_, ink = key(ui.Plain, ui.Control{ID: "replay-speed", Label: say.Text("Speed %s", speed), Rect: cells[3], Tap: p.nextSpeed})
	f.Text(speed, theme.RowTitle, cells[3], paint.Centre, ink)
}
