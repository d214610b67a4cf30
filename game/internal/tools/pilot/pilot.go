package pilot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/scenes"
)

// Device is what the pilot plays with.
type Device uint8

// The devices.
const (
	Touch Device = iota
	Mouse
	Keyboard
	Gamepad
)

// A Pilot operates an App that has no window, and keeps its saves in memory.
type Pilot struct {
	App    *scenes.App
	Store  *Store
	Device Device
	// Hasty makes it act as soon as a double tap is ruled out, without waiting for animations.
	Hasty bool
	// Mirror, if set, is given each tick's input, to repeat it on another copy of the game.
	Mirror func(inputs []scenes.Input)

	screen scenes.Screen
}

// New returns a pilot at the title screen.
func New(lib *content.Library, seed string, screen scenes.Screen, store *Store) *Pilot {
	config := scenes.Config{Profile: store.open(lib), Browser: store.Browser, Files: store.Home, Seed: seed}
	config.Entropy = rand.New(rand.NewPCG(1, 1)).Uint64
	config.Now = func() time.Time { return store.Now }
	config.Clipboard = store.copy
	config.PickFile = func(string) {}
	config.Export = func(name string, data []byte) (string, error) {
		store.Exported, store.ExportedName = data, name
		return "/home/player/Downloads/" + name, nil
	}
	config.Languages = store.Languages
	config.Jobs = store.jobs()
	config.Version = "v1.0.0"
	config.Address, config.Link, store.Link = store.Address, store.Link, ""
	p := &Pilot{App: scenes.New(config), Store: store, screen: screen}
	p.App.Resize(screen)
	return p
}

// Resume returns a pilot who has continued a run.
func Resume(session *record.Session, screen scenes.Screen) (*Pilot, error) {
	p := New(session.Library(), session.Setup().Seed, screen, &Store{Session: session})
	return p, p.Use("continue")
}

// Begin starts a run from the title. An empty keeper is the one that is offered, and a locked one is opened first.
func (p *Pilot) Begin(keeper string) error {
	if p.Store.profile.KeeperLock(keeper, false) != nil {
		p.OpenAll()
	}
	return p.Use(Opening(keeper)...)
}

// Resize changes the screen.
func (p *Pilot) Resize(screen scenes.Screen) {
	p.screen = screen
	p.App.Resize(screen)
}

// Run returns the run as it was last saved.
func (p *Pilot) Run() *engine.Run { return p.Store.Session.Run() }

// Tick runs one tick with the given input.
func (p *Pilot) Tick(inputs ...scenes.Input) {
	p.App.Update(inputs)
	if p.Mirror != nil {
		p.Mirror(inputs)
	}
}

// Wait runs some ticks with no input.
func (p *Pilot) Wait(ticks int) {
	for range ticks {
		p.Tick()
	}
}

// Settle waits until the App is not busy.
func (p *Pilot) Settle() {
	for p.Tick(); p.App.Busy(); {
		p.Tick()
	}
}

// Find returns the control with an ID.
func (p *Pilot) Find(id string) (scenes.Control, bool) {
	controls := p.App.Controls()
	if i := slices.IndexFunc(controls, func(c scenes.Control) bool { return c.ID == id }); i >= 0 {
		return controls[i], true
	}
	return scenes.Control{}, false
}

// Do issues a command by way of the screen.
func (p *Pilot) Do(c engine.Command) error {
	saves := p.Store.Saves
	if err := p.Use(Route(p.Run(), c)...); err != nil {
		return fmt.Errorf("%+v: %w", c, err)
	}
	if done := p.Store.Saves - saves; done != 1 {
		return fmt.Errorf("%+v: its controls issued %d commands", c, done)
	}
	return nil
}

// Use operates controls one after another, each when the App is ready for it.
func (p *Pilot) Use(ids ...string) error {
	for _, id := range ids {
		p.ready(id)
		if control, ok := p.Find(id); !ok || !control.Enabled {
			return fmt.Errorf("there is no enabled control %q among %+v", id, p.App.Controls())
		}
		if err := p.operate(id); err != nil {
			return err
		}
	}
	return nil
}

func (p *Pilot) ready(id string) {
	const doubleTap = 21
	if p.Hasty {
		p.Wait(doubleTap)
		// A new turn moves the focus, so in the enemies' turn Confirm would only skip it.
		_, enemiesTurn := p.Find("hurry")
		if control, ok := p.Find(id); ok && control.Enabled && (!enemiesTurn || !control.Focused || p.Device < Keyboard) {
			return
		}
	}
	p.Settle()
}

func (p *Pilot) operate(id string) error {
	const mostSteps = 500 // enough to tab through every card
	for step := range mostSteps {
		for slices.Contains(p.App.Unready(), id) {
			p.Tick()
		}
		c, found := p.Find(id)
		switch {
		case p.Device == Keyboard && c.Focused:
			p.PressNamed("Enter")
			return nil
		case p.Device == Keyboard:
			p.PressNamed("Tab")
		case p.Device == Gamepad && c.Focused:
			p.Press(scenes.KeyConfirm)
			return nil
		case p.Device == Gamepad:
			p.Press(p.towards(c, step))
		case c.Height >= 30:
			p.TapAt(c.X+c.Width/2, c.Y+c.Height/2)
			return nil
		case found && c.Y+c.Height < p.screen.Height/2: // a hint may have scrolled past it
			p.drag(100)
		default:
			p.drag(-100)
		}
	}
	return fmt.Errorf("the control %q is out of reach", id)
}

// Press presses a key and lets it go.
func (p *Pilot) Press(key scenes.Key) {
	p.Tick(scenes.Input{Kind: scenes.KeyPress, Key: key, Gamepad: p.Device == Gamepad})
	p.Tick()
}

// TapAt taps or clicks a point.
func (p *Pilot) TapAt(x, y float64) {
	x, y = float64(int(x)), float64(int(y)) // a real pointer reports whole pixels
	if p.Device == Mouse {
		p.Tick(scenes.Input{Kind: scenes.PointerHover, X: x, Y: y})
	}
	p.Tick(scenes.Input{Kind: scenes.PointerDown, X: x, Y: y})
	p.Tick(scenes.Input{Kind: scenes.PointerUp, X: x, Y: y})
}

// drag moves the middle of the screen down by a distance, and rests so as not to flick it.
func (p *Pilot) drag(distance float64) {
	x, y := p.screen.Width/2, p.screen.Height/2
	p.Tick(scenes.Input{Kind: scenes.PointerDown, X: x, Y: y})
	p.Tick(scenes.Input{Kind: scenes.PointerMove, X: x, Y: y + distance})
	p.Wait(40)
	p.Tick(scenes.Input{Kind: scenes.PointerUp, X: x, Y: y + distance})
}
