package play

import "github.com/glasswick/glasswick/scenes/internal/gfx/paint"

// UpcomingArt lists the motifs that the next screens may show, the likeliest first.
func (s *Session) UpcomingArt() []paint.Art {
	lib := s.Game.Library()
	var arts []paint.Art
	add := func(icon string) { arts = append(arts, lib.Motif(icon)) }
	if s.View.Reward != nil { // the fight's end may still be playing
		for _, card := range s.View.Reward.Cards {
			add(card.Icon)
		}
	}
	add(s.View.Keeper.Icon)
	for _, card := range s.View.Deck {
		add(card.Def.Icon)
	}
	for _, encounter := range lib.Encounters {
		if encounter.Act == s.View.Act {
			for _, enemy := range encounter.Enemies {
				add(enemy.Icon)
			}
		}
	}
	return arts
}
