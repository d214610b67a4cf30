package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// holds checks a condition as its holder sees what is happening.
func (r *Run) holds(c *content.Condition, h *holder, about *facts) bool {
	return c == nil || r.cardMatches(c, h, about) && r.momentMatches(c, h, about) && r.ownerMatches(c, h.owner)
}

func (r *Run) cardMatches(c *content.Condition, h *holder, about *facts) bool {
	card := about.card
	if card.Def == nil {
		asksForCard := c.Tag != "" || c.Rarity != content.AnyRarity || c.MinCost > 0 || c.Owned || c.ThisCard ||
			c.First != content.Always || c.Nth > 0
		return !asksForCard && (c.Type == content.AnyType || c.Type == content.Attack && about.attack)
	}
	face, fight := &card.Faces().Play, &r.s.Fight
	return (c.Type == content.AnyType || c.Type == face.Type) &&
		(c.Tag == "" || slices.Contains(card.Def.Tags, c.Tag)) &&
		(c.Rarity == content.AnyRarity || c.Rarity == card.Def.Rarity) &&
		face.Cost >= c.MinCost &&
		(!c.Owned || r.copiesOwned(card.Def) > 0) &&
		(!c.ThisCard || card.UID == h.source.UID) &&
		(c.First != content.PerTurn || fight.ThisTurn[c.Type] == 0) &&
		(c.First != content.PerFight || fight.ThisFight[c.Type] == 0) &&
		(c.Nth == 0 || int64(fight.ThisTurn[c.Type])+1 == c.Nth)
}

func (r *Run) momentMatches(c *content.Condition, h *holder, about *facts) bool {
	other := about.otherThan(h.owner)
	return (c.Status == nil || c.Status == about.status) &&
		(!c.Unblocked || about.amount > 0) &&
		(!c.Killed || about.killed) &&
		(c.TargetHas == nil || other != nobody && r.s.Fighters[other].stacks(c.TargetHas) > 0) &&
		(c.Pane != content.ToLeft || h.source.Kind == FromPane && about.slot == h.slot-1) &&
		(c.Pane != content.ToRight || h.source.Kind == FromPane && about.slot == h.slot+1) &&
		(c.Turn == 0 || c.Turn == r.s.Fight.Turn) &&
		(c.Room == content.NoRoom || c.Room == r.s.Visit.Room) &&
		(c.MinFoes == 0 || r.livingEnemies() >= c.MinFoes) &&
		(c.MaxFoes == 0 || r.livingEnemies() <= c.MaxFoes) &&
		r.s.Fight.Energy >= c.MinEnergy
}

func (r *Run) ownerMatches(c *content.Condition, owner int) bool {
	f := &r.s.Fighters[owner]
	return (c.Has == nil || f.stacks(c.Has) > 0) &&
		(c.HPBelow == 0 || f.HP*100 < f.MaxHP*c.HPBelow) &&
		f.HP*100 >= f.MaxHP*c.HPAtLeast &&
		(!c.NoShield || f.Shield == 0)
}
