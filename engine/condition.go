package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// holds checks a condition of a rule or an effect against the facts of what is happening.
func (r *Run) holds(c *content.Condition, from *origin, about *facts) bool {
	return c == nil || r.matches(c, from, about)
}

func (r *Run) matches(c *content.Condition, from *origin, about *facts) bool {
	if r.ignoresFalseAndZero() {
		rest := withoutFalseAndZero(c)
		c = &rest
	}
	return r.matchesButForOther(c, from, about) && r.otherMatches(c, about.otherThan(from.owner))
}

func (r *Run) matchesButForOther(c *content.Condition, from *origin, about *facts) bool {
	return r.cardMatches(c, from, about) && r.momentMatches(c, about) && r.ownerMatches(c, from.owner) && r.placeMatches(c, from, about)
}

func (r *Run) cardMatches(c *content.Condition, from *origin, about *facts) bool {
	card := about.card
	if card.Def == nil {
		return !c.AsksForCard() && (c.Type == content.AnyType || c.Type == content.Attack && about.attack)
	}
	face, fight := &card.Faces().Play, &r.s.Fight
	return (c.Type == content.AnyType || c.Type == face.Type) &&
		(c.Tag == "" || r.hasTag(card.Def, c.Tag)) &&
		(c.Rarity == content.AnyRarity || c.Rarity == card.Def.Rarity) &&
		(c.MinCost == nil || face.Cost >= *c.MinCost) && c.Free.Admits(face.Cost == 0) &&
		c.Tempered.Admits(card.Tempered) &&
		(c.Owned == content.Unasked || c.Owned.Admits(r.copiesOwned(card.Def) > 0)) &&
		c.ThisCard.Admits(card.UID != 0 && card.UID == from.source.UID) && // a card on offer has no UID yet
		(c.First != content.PerTurn || fight.ThisTurn[c.Type] == 0) &&
		(c.First != content.PerFight || fight.ThisFight[c.Type] == 0) &&
		(c.Nth == nil || int64(fight.ThisTurn[c.Type])+1 == *c.Nth)
}

func (r *Run) momentMatches(c *content.Condition, about *facts) bool {
	fight := &r.s.Fight
	return (c.Status == nil || c.Status == about.status) &&
		c.Unblocked.Admits(about.amount > 0) &&
		c.Killed.Admits(about.killed) &&
		(c.Turn == nil || *c.Turn == fight.Turn) && fight.Turn >= c.MinTurn &&
		(c.Every == nil || *c.Every > 0 && fight.Turn%*c.Every == 0) &&
		(c.EmptyHand == content.Unasked || c.EmptyHand.Admits(r.handSize(about) == 0)) &&
		c.Discarded.Admits(fight.Discards > 0) &&
		(c.Room == content.NoRoom || c.Room == r.s.Visit.Room) &&
		(c.MinFoes == 0 || r.livingEnemies() >= c.MinFoes) &&
		(c.MaxFoes == nil || r.livingEnemies() <= *c.MaxFoes) &&
		(c.MinEnergy == 0 || r.energyLeft(about) >= c.MinEnergy)
}

func (r *Run) ownerMatches(c *content.Condition, owner int) bool {
	f := &r.s.Fighters[owner]
	return (c.Has == nil || r.stacks(owner, c.Has) > 0) &&
		f.below(c.HPBelow) &&
		f.HP*100 >= f.MaxHP*c.HPAtLeast &&
		c.NoShield.Admits(f.Shield == 0) && f.Shield >= c.MinShield
}

func (r *Run) otherMatches(c *content.Condition, other int) bool {
	if other == nobody {
		return c.TargetHas == nil && c.TargetHPBelow == nil && c.TargetAttacks == content.Unasked
	}
	f := &r.s.Fighters[other]
	return (c.TargetHas == nil || r.stacks(other, c.TargetHas) > 0) &&
		f.below(c.TargetHPBelow) &&
		(c.TargetAttacks == content.Unasked || c.TargetAttacks.Admits(r.meansToAttack(f)))
}

// below reports whether the fighter's HP is under a percentage, if there is one.
func (f *fighter) below(percent *int64) bool { return percent == nil || f.HP*100 < *percent*f.MaxHP }

func (r *Run) meansToAttack(f *fighter) bool {
	if f.Enemy == nil || f.Move == noMove {
		return false
	}
	if f.Move == hiddenMove {
		return r.chance.roll(2) == 1
	}
	effects := f.Enemy.Moves[f.Move].Effects
	r.charge(lookupSteps * len(effects))
	for i := range effects {
		if AttacksKeeper(&effects[i]) {
			return true
		}
	}
	return false
}

// placeMatches checks what a pane asks about its place in the lantern.
func (r *Run) placeMatches(c *content.Condition, from *origin, about *facts) bool {
	return (c.Pane == content.NoSide || about.pane > 0 && OnSide(c.Pane, about.pane-1-from.slot)) &&
		inPlace(c, r.s.Lantern, from.slot, r.hasTag)
}

// InPlace reports whether the pane in slot is at the end, and beside the tag, that a condition asks for.
func InPlace(c *content.Condition, lantern []Pane, slot int) bool {
	return inPlace(c, lantern, slot, func(def *content.Card, tag string) bool { return slices.Contains(def.Tags, tag) })
}

// inPlace takes hasTag so that the resolver can charge for it.
func inPlace(c *content.Condition, lantern []Pane, slot int, hasTag func(*content.Card, string) bool) bool {
	tagged := func(slot int) bool { return listed(lantern, slot+1) && hasTag(lantern[slot].Def, c.Beside) }
	return (c.Place != content.Leftmost || slot == 0) && (c.Place != content.Rightmost || slot == len(lantern)-1) &&
		(c.Beside == "" || tagged(slot-1) || tagged(slot+1))
}

// OnSide reports whether a pane that many slots to the right is on the given side.
func OnSide(side content.Side, offset int) bool {
	return side == content.AnyPane || offset == -1 && side != content.ToRight || offset == 1 && side != content.ToLeft
}

func (r *Run) hasTag(def *content.Card, tag string) bool {
	r.charge(2 * len(def.Tags))
	return slices.Contains(def.Tags, tag)
}
