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

// NewWithGift is [New] with one more card. A [Setup] does not hold the gift,
// so such a run is for simulation and cannot be recorded.
func NewWithGift(lib *content.Library, setup Setup, gift Gift) (*Run, []Event, error) {
	r, events, err := New(lib, setup)
	if err != nil || gift.Card == nil || r.s.Phase.Over() {
		return r, events, err
	}
	card := r.newCard(gift.Card)
	r.gainCard(card)
	if gift.Set {
		r.setCard(card.UID, 0)
		// Everything else has already heard the run start.
		r.fire(content.RunStart, &facts{subject: Keeper, other: nobody})
		r.queue = slices.DeleteFunc(r.queue, func(re reaction) bool { return re.source.UID != card.UID })
		r.drain()
	}
	return r, append(events, r.takeEvents()...), nil
}

// RemoveSetCards makes every card that is set from now on leave the run, and never
// reach the lantern, to measure what panes are worth. Copies of the run do the same,
// so a bot knows. Like a gift, it is for simulation and cannot be recorded.
func (r *Run) RemoveSetCards() { r.s.settingRemoves = true }
