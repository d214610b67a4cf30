// Package replay plays a recorded run through the rooms' own screens. It takes the
// actions off their controls, and adds its bar.
package replay

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/advice"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/review"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
	"github.com/glasswick/glasswick/scenes/internal/screen"
)

// A Host is what a replay needs of the shell, beyond what any screen does.
type Host interface {
	screen.Host
	// ShowReplay puts a replay's run on show, whose room so far has the given log. With cut set, no transition leads to it.
	ShowReplay(r *Replay, run *play.Watch, log []engine.Event, cut bool) *play.Session
}

var replaySpeeds = []prefs.Speed{1, 2, 4, 8}

// A Replay is a recorded run on show. Each command is first previewed, so
// that the viewer sees what is about to be chosen, and then carried out.
type Replay struct {
	timeline *record.Timeline
	host     Host
	run      *play.Session
	done     int // commands
	speed    prefs.Speed
	paused   bool
	next     *nextMove // while it is being previewed
	wait     float64   // ticks until the next preview or command
	// caption is that of the latest preview.
	caption   string
	barHeight float64
	leave     func()
	// mistake is set if the viewer has come to try another move, and so must have Take over in sight.
	mistake *review.Mistake
}

// Show starts a replay.
func Show(host Host, route screen.Watch) {
	p := &Replay{timeline: route.Timeline, host: host, speed: replaySpeeds[0], leave: route.Leave}
	p.mistake, p.paused = route.Mistake, route.Mistake != nil
	p.seek(route.From, false)
}

// Done is how many of the run's commands have been carried out.
func (p *Replay) Done() int { return p.done }

func (p *Replay) seek(commands int, cut bool) {
	recorded, log := p.timeline.Seek(commands)
	recorded.Mark(p.timeline.Marks)
	p.done, p.next, p.wait, p.caption = commands, nil, pauseTicks, ""
	p.run = p.host.ShowReplay(p, &play.Watch{Session: recorded, Speed: p.speed}, log, cut)
	p.noteMistake()
}

// noteMistake has the better move shown for as long as the replay is paused just before the mistake.
func (p *Replay) noteMistake() {
	p.run.Watch.Mistake = nil
	if p.paused && p.next == nil && p.mistake != nil && p.done == p.mistake.After {
		p.run.Watch.Mistake = p.mistake
		p.caption = say.Text("Yours: %s", advice.Words(p.run.View, p.timeline.Commands[p.done]))
	}
}

func (p *Replay) close() {
	p.host.Toasts().Clear()
	p.leave()
}

func (p *Replay) ended() bool { return p.done == len(p.timeline.Commands) }

func (p *Replay) togglePause() {
	p.paused = !p.paused && !p.ended()
	p.noteMistake()
	if p.ended() {
		p.seek(0, false)
	}
}

func (p *Replay) nextSpeed() {
	p.speed = replaySpeeds[(slices.Index(replaySpeeds, p.speed)+1)%len(replaySpeeds)]
	p.run.Watch.Speed = p.speed
}

func (p *Replay) stepForward() {
	p.paused = true
	p.advance()
}

func (p *Replay) stepBack() {
	p.paused = true
	p.seek(p.done-1, true)
}

// advance carries out the next command.
func (p *Replay) advance() {
	c := p.timeline.Commands[p.done]
	p.run.Skip()
	p.caption = describeMove(p.run, c).caption
	events, err := p.run.Watch.Session.Apply(c)
	if err != nil {
		panic(err) // the timeline has played it before
	}
	p.done, p.next, p.wait = p.done+1, nil, pauseTicks
	p.run.Present(events)
	p.noteMistake()
}

// Tick reports whether the replay is moving. It holds still under an overlay, and at a mistake,
// where a preview of the played move would hide the board and pass for the better one.
func (p *Replay) Tick() bool {
	if p.ended() || p.run.Player.Busy() || p.host.Stack().Covered() || p.paused && p.next != nil || p.run.Watch.Mistake != nil {
		return false
	}
	p.wait -= float64(p.speed)
	if p.wait > 0 {
		return true
	}
	if p.next != nil {
		p.advance()
		return true
	}
	c := p.timeline.Commands[p.done]
	p.next = new(describeMove(p.run, c))
	p.caption, p.wait = p.next.caption, p.next.ticks
	if room, ok := p.run.Room.(play.Selector); ok {
		room.Select(c)
	}
	return true
}
