package content

import "slices"

// A holder is a kind of thing that has rules.
type holder uint8

const (
	aSetCard holder = iota
	aHeldCard
	aFightersStatus
	// Dusk levels and twists.
	theKeepersRun
	theEnemiesRun
)

func runRule(onEnemies bool) holder {
	if onEnemies {
		return theEnemiesRun
	}
	return theKeepersRun
}

// holds reports a rule that could never apply to its kind of holder.
func (c *compiler) holds(h holder, r *Rule, spec hookSpec) {
	hookField := "on"
	if r.On == NoTrigger {
		hookField = "modify"
	}
	if lasts := map[holder]string{aFightersStatus: "has a status", aHeldCard: "holds a card"}[h]; lasts != "" && spec.setting == outOfFight {
		c.fail(&r.site, hookField, "%s happens between fights, when nobody %s", spec.word, lasts)
	}
	switch {
	case h == aFightersStatus && r.Once == PerRun:
		c.fail(&r.site, "once", "a status lasts one fight at most")
	case h == aHeldCard && r.Once == PerRun:
		c.fail(&r.site, "once", "a card is held for one fight at most")
	case h >= theKeepersRun && r.Once != Always:
		c.fail(&r.site, "once", "a Dusk rule always applies, as does a twist; use a condition such as `turn: 1`")
	case h != aFightersStatus && r.On == Due:
		c.fail(&r.site, "on", "only a status with a delay comes due")
	}
	if slices.Contains([]holder{aSetCard, aHeldCard, theKeepersRun}, h) {
		if r.On == Death {
			c.fail(&r.site, "on", "death is an enemy's own; use enemy_death, or on_loss for the keeper's")
		}
		if r.Forbid == BanTargeting {
			c.fail(&r.site, "forbid", "only an enemy can be kept from being targeted")
		}
	}
	if r.If.AboutItself() && h != aHeldCard {
		c.fail(&r.If.site, "this_card", "only a card in hand can be the card concerned; put the rule under `held`")
	}
}
