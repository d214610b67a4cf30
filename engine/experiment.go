package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A Gift is one more card for a run to begin with, to measure what it is worth.
// The zero Gift is none.
type Gift struct {
	Card *content.Card
	// Set puts it in the lantern, and not in the deck.
	Set bool
}

// An Experiment is how a simulated run differs from a real one. The zero Experiment is no different.
type Experiment struct {
	Gift Gift
	// SettingRemoves makes every card that a command sets leave the run, and never reach
	// the lantern, to measure what panes are worth. Copies of the run do the same, so a bot knows.
	SettingRemoves bool
}

// NewExperiment is [New] for the simulator. Neither a [Setup] nor a snapshot
// holds the experiment, so such a run cannot be recorded.
func NewExperiment(lib *content.Library, setup Setup, x Experiment) (*Run, []Event, error) {
	r, events, err := New(lib, setup)
	if err != nil {
		return nil, nil, err
	}
	if x.Gift.Card != nil && !r.s.Phase.Over() {
		r.giveGift(x.Gift)
	}
	r.rules.settingRemoves = x.SettingRemoves // only now, so that a gift can be set
	return r, append(events, r.log.take()...), nil
}

func (r *Run) giveGift(gift Gift) {
	card := r.newCard(gift.Card)
	r.gainCard(card)
	if gift.Set && gift.Card.HasPane() {
		r.setCard(card.UID, 0)
		r.drain()
		// Everything else has already reacted to the start of the run.
		r.fire(content.RunStart, &facts{subject: Keeper, other: nobody})
		r.queue = slices.DeleteFunc(r.queue, func(re reaction) bool { return re.source.UID != card.UID })
	}
	r.settle()
}
