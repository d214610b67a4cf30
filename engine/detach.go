package engine

import "slices"

// Detach gives a copy its own memory for all that an [Inspector] lends out. A copy otherwise
// shares with its original the slices that a fight does not change, such as the deck. After
// Detach, a caller that writes to them harms only the copy. The library is still shared.
func (r *Run) Detach() {
	s := &r.s
	s.Deck, s.Lantern, s.Oils = slices.Clone(s.Deck), slices.Clone(s.Lantern), slices.Clone(s.Oils)
	for i := range s.Fighters {
		s.Fighters[i].Worn = slices.Clone(s.Fighters[i].Worn)
	}
	s.Journey.Map, s.Journey.Path = cloneMap(s.Journey.Map), slices.Clone(s.Journey.Path)
}
