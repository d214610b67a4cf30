package engine

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// Obstacle says, in a sentence, why a play or an oil cannot be aimed at the living
// enemy that it names. It is empty unless Check refuses the command with [NoTarget].
func (r *Run) Obstacle(c Command) string {
	if r.Check(c) != NoTarget || !listed(r.s.Fighters[Keeper+1:], c.Target) {
		return ""
	}
	var card *Card
	var played pendingPlay
	if i := indexOf(r.s.Fight.Piles[content.Hand], c.Card); i >= 0 {
		card = &r.s.Fight.Piles[content.Hand][i]
		played = r.pendingPlayOf(card)
	}
	if ban := r.findBan(played, content.BanTargeting, c.Target); ban != nil {
		return say.Text("%s cannot be targeted, because of %s.", r.s.Fighters[c.Target].Enemy.Title, ban.source)
	}
	if card == nil {
		return ""
	}
	return say.Text("%s: %s", card.Title(), wording.Requirement(&card.Faces().Play))
}
