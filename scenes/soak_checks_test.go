package scenes

import (
	"errors"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/scenes/internal/play"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// checkScreen holds what must be true after every gesture.
func (s *sitting) checkScreen() error {
	for _, toast := range s.toasts {
		if toast.Warning && s.workshop == nil { // the workshop warns of an edit that it refuses
			return fmt.Errorf("the player is warned: %s", toast.Text)
		}
	}
	t := s.session
	if t == nil || t.Player.Busy() {
		return nil
	}
	if t.View != s.compared {
		s.compared = t.View
		if shown, truth := playtest.BoardText(t.Shown()), playtest.BoardText(&t.Run().View().Board); shown != truth {
			return fmt.Errorf("the screen shows %s\nbut the run is at %s", shown, truth)
		}
	}
	if t.Phase != t.Run().Phase() {
		return fmt.Errorf("the screen shows the phase %s, but the run is in %s", t.Phase, t.Run().Phase())
	}
	if room, ok := t.Room.(play.Selector); ok {
		if selected := room.Selection(); selected.Card.UID != 0 && selected.Card.Def == nil || selected.Oil > len(t.View.Oils) {
			return fmt.Errorf("%+v is selected, and the keeper does not hold it", selected)
		}
	}
	return nil
}

func (s *sitting) selecting() bool {
	return s.replay == nil && s.selection().Any()
}

// backOut presses Cancel until nothing is open or selected. That must issue no command.
func (s *sitting) backOut() error {
	saves := s.saves
	// One press may go to a tip, one to an animation and one to the selection.
	for spare := s.stack.Depth() + 3; s.stack.Depth() > 0 || s.selecting(); spare-- {
		if spare == 0 {
			return fmt.Errorf("cancelling does not get out of %s", nameOf(s.top()))
		}
		s.tick(Input{Kind: KeyPress, Key: KeyCancel, Gamepad: true})
	}
	if s.saves != saves {
		return errors.New("cancelling changed the run")
	}
	return nil
}

// settle waits for the App to be ready, as it must be soon after any command.
func (s *sitting) settle() error {
	const mostTicks = 20 * 60
	for range mostTicks {
		s.tick()
		if !s.Busy() {
			return nil
		}
	}
	return errors.New("the screen stays busy")
}

// leadOn shows that there is a way on from here, by taking it: a command in a run, and elsewhere the way to a new one.
func (s *sitting) leadOn() error {
	if err := s.backOut(); err != nil {
		return err
	}
	if s.replay == nil {
		if err := s.settle(); err != nil {
			return err
		}
	}
	if err := s.turnToCards(); err != nil {
		return err
	}
	from, run := s.stack.Base(), s.session
	var view *engine.View
	if run != nil {
		view = run.View
	}
	// The longest way picks a card, then the pane that it replaces, and confirms.
	for range 4 {
		if err := s.useOnward(); err != nil {
			return err
		}
		if s.stack.Base() != from || run != nil && run.View != view {
			return nil
		}
	}
	return fmt.Errorf("no control leads on from %s", nameOf(from))
}

// turnToCards leaves a kind of which the workshop can try nothing.
func (s *sitting) turnToCards() error {
	if !slices.ContainsFunc(s.Controls(), func(c Control) bool { return c.ID == "try" && !c.Enabled }) {
		return nil
	}
	for range 3 { // a narrow screen has the kinds in the list's menu
		controls := s.readyControls()
		i := slices.IndexFunc(controls, func(c Control) bool {
			return slices.Contains([]string{"kinds", "list", "option::kinds", "option:cards"}, c.ID)
		})
		if i < 0 {
			break
		}
		if err := s.use(controls[i]); err != nil || controls[i].ID == "option:cards" {
			return err
		}
	}
	return errors.New("no control leads to the workshop's cards")
}

func (s *sitting) readyControls() []Control {
	for patience := 0; s.control.Arming() || s.control.Guarding() || len(s.Unready()) > 0 || patience < 2; patience++ {
		s.tick()
	}
	return s.Controls()
}

// useOnward uses the control that is most like a way on.
func (s *sitting) useOnward() error {
	kinds := []string{"confirm", "end-turn", "rest", "leave", "option", "branch", "done", "to-choice", "node", "pick", "card"}
	switch {
	case s.replay != nil:
		kinds = []string{"close"}
	case s.session == nil || s.session.Phase.Over():
		kinds = []string{"confirm", "resume", "continue", "new-run", "title", "try", "close-workshop", "cancel", "tools"}
	}
	controls := s.readyControls()
	if s.replay == nil && s.session != nil && s.session.View.Choice != nil {
		controls = slices.DeleteFunc(controls, func(c Control) bool {
			return kindOf(c) == "card" && !slices.ContainsFunc(s.session.View.Choice.Cards, func(card engine.Card) bool { return c.ID == ui.ID("card", card.UID) })
		})
	}
	for _, kind := range kinds {
		if i := slices.IndexFunc(controls, func(c Control) bool { return c.Enabled && kindOf(c) == kind }); i >= 0 {
			return s.use(controls[i])
		}
	}
	return fmt.Errorf("%s has no way on among %+v", nameOf(s.top()), controls)
}

// use taps a control, or walks the focus to it and confirms.
func (s *sitting) use(c Control) error {
	const finger = 30
	controls := s.control.Controls()
	covered := s.control.Covered(&controls[slices.IndexFunc(controls, func(other ui.Control) bool { return other.ID == c.ID })]) // as by scrolling
	if min(c.Width, c.Height) >= finger && s.dice.IntN(4) > 0 && !covered {
		s.tap(centre(c))
		return nil
	}
	if showing, _ := s.control.Tip(); showing != nil { // or the keys might move among tips
		s.tick(Input{Kind: KeyPress, Key: KeyInspect, Gamepad: true}, Input{Kind: PointerHover, X: -1, Y: -1})
	}
	// A replay plays on and takes controls away, which puts the focus back on Pause. Close comes before that.
	step := KeyNext
	if s.replay != nil {
		step = KeyPrevious
	}
	for range len(s.control.Controls()) + 1 {
		s.refreshControls()
		if s.control.Focus() == c.ID {
			s.tick(Input{Kind: KeyPress, Key: KeyConfirm, Gamepad: true})
			return nil
		}
		s.tick(Input{Kind: KeyPress, Key: step, Gamepad: true})
	}
	return fmt.Errorf("the focus never comes to %s", c.ID)
}

// relaunch quits with no warning. The run must come back as it was.
func (s *sitting) relaunch() error {
	before, size := s.profile.Current(), s.size
	s.App = s.launch(s.dice)
	s.Resize(size)
	if after := s.profile.Current(); before != nil && (after == nil || after.Run().Hash() != before.Run().Hash()) {
		return errors.New("the run is not the same after a relaunch")
	}
	return nil
}
