package game

import (
	"errors"
	"sync/atomic"
	"time"

	"github.com/glasswick/glasswick/game/internal/platform/collector"
	"github.com/glasswick/glasswick/scenes/sound"
)

// A Phone is a [Game] inside a host app.
//
// It takes touches from the host, not from Ebitengine, which samples them once a
// frame and so loses a quick tap. A cancelled touch there is also a tap on iOS,
// and stays down on Android.
type Phone struct {
	*Game
	host    atomic.Pointer[Host]
	claimed bool // what the host was last told of Back
}

// NewPhone returns a game that must be attached to a host before its first Update.
func NewPhone() *Phone {
	collector.CollectOften()
	p := &Phone{Game: newGame()}
	p.config.Now = func() time.Time { return time.Now().In(time.FixedZone("", p.attached().ZoneOffset())) }
	p.config.Vibrate = func(buzz sound.Vibration) { p.attached().Vibrate(buzz.Length.Seconds(), buzz.Strength) }
	return p
}

// Attach gives the game its host, and the directory for saves.
func (p *Phone) Attach(dataDir string, host Host) {
	p.setDataDir(dataDir)
	p.setClipboard(func(text string) error {
		host.CopyText(text)
		return nil
	})
	p.setExporter(host.Share)
	p.setFilePicker(func(string) { host.PickFile() })
	p.host.Store(&host)
}

func (p *Phone) attached() Host { return *p.host.Load() }

// Update advances the game by one tick.
func (p *Phone) Update() error {
	if p.host.Load() == nil {
		return errors.New("the host showed the game before calling Attach")
	}
	if err := p.Game.Update(); err != nil {
		return err
	}
	if claimed := p.canGoBack(); claimed != p.claimed {
		p.claimed = claimed
		p.attached().ClaimBack(claimed)
	}
	return nil
}

// TouchDown reports that a finger has landed, at a point in dp.
func (p *Phone) TouchDown(finger int, x, y float64) { p.input.TouchDown(finger, x, y) }

// TouchMove reports where a finger is now.
func (p *Phone) TouchMove(finger int, x, y float64) { p.input.TouchMove(finger, x, y) }

// TouchUp reports that a finger has lifted.
func (p *Phone) TouchUp(finger int, x, y float64) { p.input.TouchUp(finger, x, y) }

// Suspend abandons any touch, and silences the game until its next Update.
// There is nothing to save, since every move already is.
func (p *Phone) Suspend() {
	p.CancelTouch()
	p.config.Speaker.Set(sound.Mood{})
}
