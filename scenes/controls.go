package scenes

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A Control is something on the screen that the player can act on or ask about.
type Control struct {
	// ID stays the same while the control is there; Label says what it is.
	ID, Label string
	// The part that can be seen, in dp. It has no area when scrolled out of view.
	X, Y, Width, Height float64
	// Enabled is whether tapping it does something other than explain it.
	Enabled bool
	Focused bool
	// Advised is whether a lesson or a hint points at it.
	Advised bool
}

// Controls lists what is on the screen, in the order that the Tab key visits it.
func (a *App) Controls() []Control {
	a.refreshControls()
	var list []Control
	zoom := a.metrics.Zoom
	for _, c := range a.control.Controls() {
		if r := c.Visible(); c.Named() {
			list = append(list, Control{
				ID: c.ID, Label: c.Name(), X: r.X * zoom, Y: r.Y * zoom, Width: max(0, r.W) * zoom, Height: max(0, r.H) * zoom,
				Enabled: c.Tap != nil && !c.Disabled, Focused: c.ID == a.control.Focus(),
				Advised: a.advises(&c),
			})
		}
	}
	return list
}

// Unready lists the controls that a tap would not work just now, but will after a wait.
func (a *App) Unready() (ids []string) {
	a.refreshControls()
	controls := a.control.Controls()
	for i := range controls {
		if c := &controls[i]; c.Tap != nil && c.Named() && (a.control.Obscured(c) || c.Final && a.control.Guarding()) {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

func (a *App) advises(c *ui.Control) bool { return a.guide != nil && a.guide.PointsAt(c) }

// Unlabelled lists the IDs of what can be tapped but has no label, and so is in no outline.
func (a *App) Unlabelled() (ids []string) {
	a.refreshControls()
	for _, c := range a.control.Controls() {
		if c.Tap != nil && !c.Named() {
			ids = append(ids, c.ID)
		}
	}
	return ids
}

// ControlsFor returns the IDs of the controls that a player would use, in order, to issue a
// command that a run allows. It tries them with no window, and leaves the run as it is.
func ControlsFor(run *engine.Run, c engine.Command) ([]string, error) {
	const mostSteps = 8
	lib := run.Inspect().Library()
	a := New(Config{Profile: profile.Open(store.New(store.Memory{}), lib, nil)})
	game := &rehearsal{Game: play.Sandbox(lib, run, engine.Setup{})}
	host{a}.showRun(game, nil, nil)
	if reward := run.View().Reward; c.Type == engine.Keep && reward != nil && len(reward.Lit) > 0 && c.Card == reward.Lit[0].UID {
		c.Card = 0 // the screen leaves out the newest card
	}
	var ids []string
	for game.issued.Type == 0 {
		a.layOut()
		next := nextControl(a.control.Controls(), c, ids)
		if next == nil || len(ids) == mostSteps {
			return nil, fmt.Errorf("no control leads on to %+v after %v", c, ids)
		}
		c.Card = cmp.Or(next.Command.Card, c.Card) // a list shows one of the cards that are alike
		ids = append(ids, next.ID)
		next.Tap()
	}
	if game.issued != c {
		return nil, fmt.Errorf("%v lead to %+v, and not to %+v", ids, game.issued, c)
	}
	if a.stack.Covered() {
		ids = append(ids, ui.CancelID)
	}
	return ids, nil
}

// A rehearsal notes a command in place of applying it.
type rehearsal struct {
	play.Game
	issued engine.Command
}

func (r *rehearsal) Apply(c engine.Command) ([]engine.Event, error) {
	r.issued = c
	return nil, nil
}

// nextControl returns one that picks a command out and has not been used, or else one that confirms it.
func nextControl(controls []ui.Control, c engine.Command, used []string) (next *ui.Control) {
	for i := range controls {
		switch control := &controls[i]; {
		case control.Tap == nil || control.Disabled || !control.LeadsTo(c):
		case control.Confirms:
			next = control
		case !slices.Contains(used, control.ID):
			return control
		}
	}
	return next
}
