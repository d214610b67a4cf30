package content

import "slices"

// A ruleOwner is a kind of thing that has rules.
type ruleOwner uint8

const (
	aSetCard ruleOwner = iota
	aHeldCard
	aFightersStatus
	anEnemy
	aCardsCounter
	aLantern
	// Dusk levels and twists.
	theKeepersRun
	theEnemiesRun
)

func runRuleOwner(onEnemies bool) ruleOwner {
	if onEnemies {
		return theEnemiesRun
	}
	return theKeepersRun
}

// keeperOnlyHooks is the hooks that are never put to an enemy.
var keeperOnlyHooks = RunStart.Hook() | BeforeChoice.Hook() | AfterWin.Hook() |
	QCost.Hook() | QDraw.Hook() | QHand.Hook() | QEnergy.Hook() | QCardRepeats.Hook() | QPaneRepeats.Hook() |
	QEnemyHP.Hook() | QGold.Hook() | QPrice.Hook() | QOfferSize.Hook() | QOfferWeight.Hook() |
	BanNonAttacks.Hook() | BanDrawing.Hook() | BanCracking.Hook() | BanHandDiscard.Hook() |
	BanPlaying.Hook() | BanResting.Hook() | BanTempering.Hook() | Grants

// checkOwner reports a rule that could never apply to its kind of owner.
func (c *compiler) checkOwner(owner ruleOwner, r *Rule, spec hookSpec) {
	hookField := "on"
	if r.On == NoTrigger {
		hookField, _ = r.waitsFor()
	}
	if lasts := map[ruleOwner]string{aFightersStatus: "has a status", aHeldCard: "holds a card", anEnemy: "fights"}[owner]; lasts != "" && spec.timing == outOfFight {
		c.fail(&r.origin, hookField, "%s happens between fights, when nobody %s", spec.word, lasts)
		return
	}
	switch {
	case owner == aFightersStatus && r.Once == PerRun:
		c.fail(&r.origin, "once", "a status lasts one fight at most")
	case owner == aHeldCard && r.Once == PerRun:
		c.fail(&r.origin, "once", "a card is held for one fight at most")
	case owner == anEnemy && r.Once == PerRun:
		c.fail(&r.origin, "once", "an enemy lasts one fight at most")
	case owner == anEnemy && r.Hook&keeperOnlyHooks != 0:
		c.fail(&r.origin, hookField, "%s goes by the keeper's rules alone", spec.word)
	case owner == aCardsCounter && r.Once != Always:
		c.fail(&r.origin, "once", "a counter's rule always applies; have it `lower` the counter")
	case owner == aCardsCounter && (spec.facts&aCard == 0 || r.On == DamageTaken || r.Modify == QDamageTaken || r.Modify == QPrice || r.Modify == QOfferWeight):
		c.fail(&r.origin, hookField, "a counter's rules are about the card that holds it, and %s is about no card of the keeper's", spec.word)
	case owner == aLantern && r.Once != Always:
		c.fail(&r.origin, "once", "a lantern's rule always applies; use a condition such as `turn: 1`")
	case owner >= theKeepersRun && r.Once != Always:
		c.fail(&r.origin, "once", "a Dusk rule always applies, as does a twist; use a condition such as `turn: 1`")
	case (owner == aFightersStatus || owner == aHeldCard) && r.altersOpening():
		c.fail(&r.origin, hookField, "the opening hand is drawn before this rule can be there")
	case owner != aFightersStatus && r.On == Due:
		c.fail(&r.origin, "on", "only a status with a delay comes due")
	}
	if slices.Contains([]ruleOwner{aSetCard, aHeldCard, aLantern, theKeepersRun}, owner) {
		if r.On == Death {
			c.fail(&r.origin, "on", "death is an enemy's own; use enemy_death, or on_loss for the keeper's")
		}
		if r.Forbid == BanTargeting {
			c.fail(&r.origin, "forbid", "only an enemy can be kept from being targeted")
		}
	}
	switch ownMoment := r.On == PaneSet || r.On == CardGained || r.On == PaneLit || r.Forbid == BanBreaking; {
	case !r.If.AboutItself(), owner == aHeldCard, owner == aSetCard && ownMoment:
	case owner == aSetCard && r.On == PaneBroken:
		c.fail(&r.If.origin, "this_card", "a pane is gone before its own break is heard; give an effect of its `play` the condition `broken: true`")
	default:
		c.fail(&r.If.origin, "this_card", "only a card in hand can be the card concerned; put the rule under `held`")
	}
}
