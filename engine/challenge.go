package engine

import (
	"cmp"
	"fmt"

	"github.com/glasswick/glasswick/engine/content"
)

// findChallenge returns the challenge of a setup, if it has one, and fills in the keeper and the lantern that it fixes.
func findChallenge(lib *content.Library, setup *Setup) (*content.Challenge, error) {
	if setup.Challenge == "" {
		return nil, nil //nolint:nilnil // most runs are no challenge
	}
	ch, err := content.Find[*content.Challenge](lib, setup.Challenge)
	if err != nil {
		return nil, err
	}
	setup.Keeper = cmp.Or(setup.Keeper, ch.Keeper.ID)
	if ch.Lantern != nil {
		setup.Lantern = cmp.Or(setup.Lantern, ch.Lantern.ID)
	}
	return ch, nil
}

// takeUp gives a run that has no cards yet a challenge's rule, HP and gold.
func (s *state) takeUp(ch *content.Challenge) error {
	if s.Keeper != ch.Keeper || s.Kind != ch.Lantern || s.Dusk > 0 || len(s.Twists) > 0 {
		return fmt.Errorf("the challenge %q has its own keeper and lantern, and takes no Dusk or twist", ch.ID)
	}
	s.Challenge, s.Gold, s.Fighters[Keeper].Vitals = ch, ch.Gold, Vitals{HP: ch.HP, MaxHP: ch.HP}
	return nil
}

// dealStartingCards gives the keeper a deck and panes: their own, or a challenge's.
func (r *Run) dealStartingCards() {
	s := &r.s
	if ch := s.Challenge; ch != nil {
		for _, c := range ch.Deck {
			s.Deck = append(s.Deck, r.newCardLike(Card{Def: c.Def, Tempered: c.Tempered && c.Def.CanTemper}))
		}
		for _, c := range ch.Panes {
			s.Lantern = append(s.Lantern, Pane{Card: r.newCardLike(Card{Def: c.Def, Tempered: c.Tempered && c.Def.CanTemper})})
		}
		return
	}
	s.Deck = make([]Card, 0, len(s.Keeper.Deck))
	for _, def := range s.Keeper.Deck {
		s.Deck = append(s.Deck, r.newCard(def))
	}
	if def := s.Keeper.Pane; def != nil {
		s.Lantern = []Pane{{Card: r.newCard(def)}}
	}
}
