package scenes

import (
	"errors"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play/playback"
)

// takeOver starts a practice run from part-way through a recorded one.
func (a *App) takeOver(r *record.Timeline, commands int) {
	a.askToReplace(say.Text("Take over?"), func() {
		session, log := r.Seek(commands)
		a.begin(session, record.Marks{Practice: true, Hinted: r.Marks.Hinted}, nil)
		a.table.log = log
	})
}

// watched is a replay's run as its table has it. Being no [record.Session] it
// is never saved, and it refuses whatever a scene might issue.
type watched struct{ *record.Session }

func (watched) Apply(engine.Command) ([]engine.Event, error) {
	return nil, errors.New("a replay cannot be changed")
}

var replaySpeeds = []playback.Speed{1, 2, 4, 8}

// A replay plays a reel through the run's own scenes. Each command is first
// cued, so that the viewer sees what is about to be chosen, and then carried out.
type replay struct {
	*record.Timeline
	app     *App
	session *record.Session
	done    int // commands
	speed   playback.Speed
	paused  bool
	cue     *cue
	wait    float64 // ticks until the next cue or command
	// caption is that of the latest cue.
	caption   string
	barHeight float64
	leave     func()
}

// watch shows a reel from after some of its commands. Closing it calls leave.
func (a *App) watch(r *record.Timeline, commands int, leave func()) {
	p := &replay{Timeline: r, app: a, speed: replaySpeeds[0], leave: leave}
	p.seek(commands)
}

// watching returns the replay that is showing, if one is.
func (a *App) watching() *replay {
	if a.table == nil {
		return nil
	}
	return a.table.replay
}

// recorded returns the record of the table's run, played or watched. A workshop's trial has none.
func (t *table) recorded() (*record.Session, bool) {
	if t.replay != nil {
		return t.replay.session, true
	}
	recorded, ok := t.session.(*record.Session)
	return recorded, ok
}

// speed is how fast the table's animations play.
func (t *table) speed() playback.Speed {
	if t.replay != nil {
		return t.replay.speed
	}
	return t.app.settings.Speed
}

func (t *table) instant() bool { return t.speed() == playback.Instant }

func (p *replay) seek(commands int) {
	session, log := p.Seek(commands)
	session.Mark(p.Marks)
	p.session, p.done, p.cue, p.wait, p.caption = session, commands, nil, cuePause, ""
	p.app.toasts = nil
	p.app.table = newTable(p.app, watched{session}, log)
	p.app.table.replay = p
	p.app.table.enter(session.Run().Phase())
}

func (p *replay) close() {
	p.app.table, p.app.toasts = nil, nil
	p.leave()
}

func (p *replay) ended() bool { return p.done == len(p.Commands) }

func (p *replay) togglePause() {
	if p.paused = !p.paused; p.ended() {
		p.paused = false
		p.seek(0)
	}
}

func (p *replay) nextSpeed() {
	p.speed = replaySpeeds[(slices.Index(replaySpeeds, p.speed)+1)%len(replaySpeeds)]
}

func (p *replay) stepForward() {
	p.paused = true
	p.advance()
}

func (p *replay) stepBack() {
	p.paused = true
	p.seek(p.done - 1)
	p.app.transition = transition{}
}

// advance carries out the next command.
func (p *replay) advance() {
	t, c := p.app.table, p.Commands[p.done]
	t.skip()
	p.caption = t.cueFor(c).caption
	events, err := p.session.Apply(c)
	if err != nil {
		panic(err) // the reel has played it before
	}
	p.done, p.cue, p.wait = p.done+1, nil, cuePause
	t.present(events)
}

// tick reports whether the replay is moving. It holds still under an overlay.
func (p *replay) tick() bool {
	t := p.app.table
	if p.ended() || t.player.Busy() || len(p.app.overlays) > 0 || p.paused && p.cue != nil {
		return false
	}
	if p.wait -= float64(p.speed); p.wait > 0 {
		return true
	}
	if p.cue != nil {
		p.advance()
		return true
	}
	c := p.Commands[p.done]
	p.cue = new(t.cueFor(c))
	p.caption, p.wait = p.cue.caption, p.cue.ticks
	if combat, ok := p.app.scene.(*combatScene); ok {
		combat.foreshow(c)
	}
	return true
}
