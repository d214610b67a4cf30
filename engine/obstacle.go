package engine

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// Obstacle says, in a sentence, what stands in the way of a command that Check refuses as [Forbidden], [Unmet] or [AlreadyUsed],
// or as [NoTarget] though it names a living enemy. For any other it is empty.
func (r *Run) Obstacle(c Command) string {
	why := r.Check(c)
	var card Card
	var played pendingPlay
	if i := indexOf(r.s.Fight.Piles[content.Hand], c.Card); i >= 0 {
		card = r.s.Fight.Piles[content.Hand][i]
		played = r.pendingPlayOf(&card)
	}
	if slot := r.slotOf(c.Card); slot >= 0 && c.Type == Break {
		card = r.s.Lantern[slot].Card
		played = r.pendingPlayOf(&card)
	}
	plays := c.Type == Play || c.Type == Break
	switch {
	case why == Forbidden && c.Type == Light:
		return say.Text("%s cannot be lit, because of %s.", card.Title(), r.banOn(content.BanLighting, card).source)
	case why == Forbidden && c.Type == Break && r.banOn(content.BanBreaking, card) != nil:
		return say.Text("%s cannot be broken, because of %s.", card.Title(), r.banOn(content.BanBreaking, card).source)
	case why == Forbidden && plays:
		return say.Text("%s cannot be played, because of %s.", card.Title(), r.findBan(played, content.BanPlaying, Keeper, card).source)
	case why == Forbidden && c.Type == Rest:
		return say.Text("You cannot rest, because of %s.", r.findBan(played, content.BanResting, Keeper, card).source)
	case why == Forbidden:
		return say.Text("You cannot temper, because of %s.", r.findBan(played, content.BanTempering, Keeper, card).source)
	case why == AlreadyUsed && plays:
		_, limit := wording.Limit(&card.Faces().Play)
		return say.Text("%s: %s", card.Title(), limit)
	case why == Unmet && plays:
		return say.Text("%s: %s", card.Title(), wording.Playable(&card.Faces().Play))
	case why == Unmet:
		return wording.Condition(r.s.Visit.Event.Options[c.Item-1].If)
	case why != NoTarget || !listed(r.s.Fighters[Keeper+1:], c.Target):
		return ""
	}
	if ban := r.findBan(played, content.BanTargeting, c.Target, Card{}); ban != nil {
		return say.Text("%s cannot be targeted, because of %s.", r.s.Fighters[c.Target].Enemy.Title, ban.source)
	}
	if card.Def == nil {
		return ""
	}
	return say.Text("%s: %s", card.Title(), wording.Requirement(&card.Faces().Play))
}
