package scenario

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A watch holds a run to what must be true whatever its cards do.
type watch struct {
	cut bool // an endless chain was cut
}

// observe looks at a run after a command, with that command's events.
func (w *watch) observe(phase engine.Phase, view *engine.View, log []engine.Event, legal []engine.Command) error {
	if phase.Over() != (len(legal) == 0) {
		return fmt.Errorf("there are %d legal moves in phase %s", len(legal), phase)
	}
	if alive := view.Fighters[engine.Keeper].HP > 0; alive == (phase == engine.Lost) {
		return fmt.Errorf("the keeper has %d HP in phase %s", view.Fighters[engine.Keeper].HP, phase)
	}
	return cmp.Or(checkNumbers(view), checkPlaces(phase, view), w.checkLog(view, log))
}

func checkNumbers(view *engine.View) error {
	numbers := []int64{view.Gold, view.Energy}
	for _, f := range view.Fighters {
		numbers = append(numbers, f.HP, f.MaxHP-f.HP, f.Shield)
		for _, stack := range f.Statuses {
			numbers = append(numbers, stack.Count)
		}
	}
	if slices.Min(numbers) < 0 || slices.Max(numbers) > content.MaxNumber {
		return fmt.Errorf("gold, energy, HP, shield or stacks are out of range: %v", numbers)
	}
	return nil
}

func checkPlaces(phase engine.Phase, view *engine.View) error {
	p := &view.Piles
	cards := view.Deck
	if phase == engine.InCombat {
		cards = slices.Concat(p.Draw, p.Hand, p.Play, p.Discard, p.Shattered)
		if len(p.Play) > 0 && view.Choice == nil {
			return fmt.Errorf("%s is stuck in the play area", p.Play[0].Title())
		}
	}
	placed := map[engine.UID]bool{}
	for _, card := range slices.Concat(cards, panesOf(view)) {
		if placed[card.UID] {
			return fmt.Errorf("%s is in two places", card.Title())
		}
		placed[card.UID] = true
	}
	for _, card := range view.Deck {
		if !placed[card.UID] {
			return fmt.Errorf("%s is in no pile", card.Title())
		}
	}
	if len(view.Lantern) > view.Slots {
		return errors.New("the lantern is overfull")
	}
	return nil
}

func (w *watch) checkLog(view *engine.View, log []engine.Event) error {
	saved := false
	for i := range log {
		switch e := &log[i]; e.Kind {
		case engine.ChainCut:
			w.cut = true
		case engine.Damaged, engine.HPLost:
			saved = saved && e.Fighter != engine.Keeper
		case engine.LossCancelled:
			if saved {
				return errors.New("one loss was cancelled twice")
			}
			saved = true
		case engine.Offered:
			if err := checkOffer(view); err != nil {
				return err
			}
		default:
		}
	}
	return nil
}

func checkOffer(view *engine.View) error {
	var owned []*content.Card
	for _, card := range slices.Concat(view.Deck, panesOf(view)) {
		owned = append(owned, card.Def)
	}
	offered := onOffer(view)
	for i, card := range offered {
		var copies int64
		for _, other := range slices.Concat(owned, offered[:i]) {
			if slices.Contains(card.Excludes, other) || slices.Contains(other.Excludes, card) {
				return fmt.Errorf("%s is offered in spite of %s", card.Title, other.Title)
			}
			if other == card {
				copies++
			}
		}
		if slices.Contains(offered[:i], card) || card.Limit > 0 && copies >= card.Limit {
			return fmt.Errorf("%s is offered once too often", card.Title)
		}
	}
	return nil
}
