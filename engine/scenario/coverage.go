package scenario

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// untried returns those of the cards that no scenario tries together with
// another card, pane or status. To be tried, a card is played, is a pane, or is
// held for its rules or keywords: lying in a pile does not count, for it or for its company.
func untried(cards []*content.Card, scenarios []*content.Scenario) []*content.Card {
	tried := map[*content.Card]bool{}
	for _, s := range scenarios {
		active := activeCards(s)
		hasStatus := len(s.Given.Statuses) > 0 || slices.ContainsFunc(s.Given.Enemies, func(f content.Foe) bool {
			return len(f.Statuses)+len(f.Enemy.Statuses) > 0
		})
		for card := range active {
			tried[card] = tried[card] || hasStatus || len(active) > 1
		}
	}
	return slices.DeleteFunc(slices.Clone(cards), func(card *content.Card) bool { return tried[card] })
}

func activeCards(s *content.Scenario) map[*content.Card]bool {
	active := map[*content.Card]bool{}
	for _, pane := range s.Given.Panes {
		active[pane.Def] = true
	}
	for _, card := range s.Given.Hand {
		if actsUnplayed(card) {
			active[card.Def] = true
		}
	}
	for i := range s.Commands {
		if card := s.Commands[i].Card.Def; card != nil {
			active[card] = true
		}
	}
	return active
}

// actsUnplayed reports whether a card in hand does something without being played.
func actsUnplayed(card content.Copy) bool {
	play := &card.Def.Plain.Play
	if card.Tempered {
		play = &card.Def.Tempered.Play
	}
	return play.Held != nil || play.Has.Without(content.Shatters) != 0
}
