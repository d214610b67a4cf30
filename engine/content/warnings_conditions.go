package content

import (
	"cmp"
	"fmt"
	"slices"
)

// A situation is what is certain whenever a condition is checked.
type situation struct {
	*survey
	name   string
	rooms  []Room
	hook   Hook      // of a rule; otherwise 0
	owner  ruleOwner // of a rule
	rule   *Rule     // or nil
	played *Card     // the card whose play it is
	cursed bool      // it is the pane of a curse
	// within is the condition of the rule whose effect it is.
	within *Condition
	// later is set for an effect, before which others may have changed HP, shield or the field.
	later         bool
	mayHaveKilled bool
	// waited is set for the effects of a rule that asks the player.
	waited bool
}

func (at situation) is(hooks Hook) bool { return at.hook&hooks != 0 }

// keeperOnly reports whether it is a rule that only the keeper can have.
func (at situation) keeperOnly() bool {
	return at.hook != 0 && at.owner != aFightersStatus && at.owner != anEnemy && at.owner != theEnemiesRun
}

// rulesOut says why a condition can never hold in the situation, or returns "".
func (at situation) rulesOut(d demands) string {
	rule := demandsOf(at.within)
	return cmp.Or(
		d.contradiction(), at.clash(d, d), at.clash(d, rule), at.clash(rule, d),
		at.wrongTime(d), at.wrongState(d), at.wrongSource(d), at.wrongCard(d), at.wrongWick(d))
}

// contradiction finds a number that nothing meets, or two fields of one condition that disagree about the fighters.
func (d demands) contradiction() string {
	for i, n := range [...]*int64{d.Turn, d.Every, d.Nth, d.HPBelow, d.TargetHPBelow} {
		if n != nil && *n == 0 {
			return fmt.Sprintf("`%s` starts from 1", [...]string{"turn", "every", "nth", "hp_below", "target_hp_below"}[i])
		}
	}
	switch {
	case d.hpBelow > 0 && d.HPAtLeast >= d.hpBelow:
		return fmt.Sprintf("`hp_below: %d` rules out `hp_at_least: %d`", d.hpBelow, d.HPAtLeast)
	case d.maxFoes > 0 && d.MinFoes > d.maxFoes:
		return fmt.Sprintf("`max_enemies: %d` rules out `min_enemies: %d`", d.maxFoes, d.MinFoes)
	case d.MinFoes > MostEnemies:
		return fmt.Sprintf("at most %d enemies are alive at once", MostEnemies)
	case d.noShield && d.MinShield > 0:
		return fmt.Sprintf("`no_shield` rules out `min_shield: %d`", d.MinShield)
	}
	return ""
}

func differ[T comparable](a, b T) bool {
	var unasked T
	return a != unasked && b != unasked && a != b
}

const damageHooks = 1<<DamageDealt | 1<<DamageTaken

var hitHooks = damageHooks | QDamageDealt.Hook() | QDamageTaken.Hook()

// clash finds a field of a that rules out one of b, among the facts that stay
// the same from a rule's condition to its last effect.
func (at situation) clash(a, b demands) string {
	pair := func(first, second string, args ...any) string {
		return fmt.Sprintf("`"+first+"` rules out `"+second+"`", args...)
	}
	switch {
	case differ(a.turn, b.turn):
		return pair("turn: %d", "turn: %d", a.turn, b.turn)
	case a.turn > 0 && b.MinTurn > a.turn:
		return pair("turn: %d", "min_turn: %d", a.turn, b.MinTurn)
	case a.turn > 0 && b.every > 0 && a.turn%b.every != 0:
		return pair("turn: %d", "every: %d", a.turn, b.every)
	case differ(a.Room, b.Room):
		return pair("room: %s", "room: %s", a.Room, b.Room)
	case differ(a.Type, b.Type):
		return pair("type: %s", "type: %s", a.Type, b.Type)
	case differ(a.Rarity, b.Rarity):
		return pair("rarity: %s", "rarity: %s", a.Rarity, b.Rarity)
	case differ(a.Status, b.Status):
		return pair("status: %s", "status: %s", a.Status.ID, b.Status.ID)
	case a.free && b.minCost > 0 && (a.Condition == b.Condition || !at.changesCosts):
		return pair("free", "min_cost: %d", b.minCost)
	case a.Type == b.Type && a.First != Always && b.nth > 1:
		return pair("first: %s", "nth: %d", a.First, b.nth)
	case a.Type == b.Type && differ(a.nth, b.nth):
		return pair("nth: %d", "nth: %d", a.nth, b.nth)
	case !at.rings && (a.Place == Leftmost && b.Pane == ToLeft || a.Place == Rightmost && b.Pane == ToRight):
		return pair("place: %s", "pane: %s", placeWords[a.Place], sideWords[b.Pane])
	case !at.rings && a.Pane == ToLeft && b.Pane == ToRight: // in a ring of two, the other pane is both
		return pair("pane: left", "pane: right")
	case a.Status != nil && b.cardOrMove() && at.is(hitHooks):
		return "damage from a status is no card's or attack's"
	case a.Pane != NoSide && b.cardOrMove():
		return "what a pane does is no card's or attack's"
	case a.Pane != NoSide && b.Status != nil && at.is(hitHooks):
		return "damage comes from a pane or from a status, and not from both"
	}
	return ""
}

func (at situation) wrongTime(d demands) string {
	switch {
	case at.is(FightStart.Hook()) && max(d.turn, d.MinTurn, d.every) > 1:
		return "fight_start is on turn 1; use turn_start for a later one"
	case at.is(QShieldLost.Hook()) && at.keeperOnly() && d.turn == 1:
		return "the keeper has no shield to lose as turn 1 starts"
	case d.Room != NoRoom && !slices.Contains(at.rooms, d.Room) && !at.waited:
		return fmt.Sprintf("%s never happens in %s rooms", at.name, d.Room)
	}
	return ""
}

func (at situation) wrongState(d demands) string {
	switch dead := at.is(Death.Hook()) || at.is(OnLoss.Hook()) && at.keeperOnly(); {
	case dead && !at.later && d.HPAtLeast > 0:
		return "at " + at.name + " the owner has 0 HP"
	case at.is(QShieldLost.Hook()) && d.noShield:
		return "shield is lost only by an owner who has some"
	case d.killed && !at.mayHaveKilled && !at.is(damageHooks):
		return "nothing before it can have killed"
	}
	return ""
}

// dealerHooks is the hooks whose card, for an enemy, would have to be its own.
var dealerHooks = DamageDealt.Hook() | StatusApplied.Hook() | QDamageDealt.Hook() | QStacks.Hook()

func (at situation) wrongSource(d demands) string {
	switch onOffer := at.is(QPrice.Hook() | QOfferWeight.Hook()); {
	case d.realCard() && at.keeperOnly() && at.is(DamageTaken.Hook()|QDamageTaken.Hook()):
		return "no hit on the keeper comes from a card; an enemy's move has only `type: attack`"
	case d.realCard() && at.owner == theEnemiesRun && at.is(dealerHooks):
		return "enemies play no cards; their moves have only `type: attack`"
	case d.Status != nil && at.is(hitHooks) && !d.Status.dealsDamage():
		return d.Status.ID + " deals no damage; to ask who has it, use `has` or `target_has`"
	case onOffer && !permits(offerRarities, d.Rarity):
		return fmt.Sprintf("%s cards are never offered or sold", d.Rarity)
	case onOffer && d.tempered:
		return "cards are offered and sold untempered"
	}
	return ""
}

func (s *Status) dealsDamage() bool {
	return slices.ContainsFunc(s.Passive.Rules, func(r Rule) bool {
		return anyEffect(r.Effects, func(e Effect) bool { return e.Do.has(hits) })
	})
}

// wrongCard holds a play's condition against its own card. One that suits either form is meant to tell them apart.
func (at situation) wrongCard(d demands) string {
	card := at.played
	if card == nil {
		return ""
	}
	plain, tempered := &card.Plain.Play, &card.Tempered.Play
	fixedCost := !at.changesCosts && !plain.CostsAll && !tempered.CostsAll
	var fact string
	switch {
	case differ(d.Type, plain.Type) && differ(d.Type, tempered.Type):
		fact = "its type is " + plain.Type.String()
	case differ(d.Rarity, card.Rarity):
		fact = "its rarity is " + card.Rarity.String()
	case d.Tag != "" && !slices.Contains(card.Tags, d.Tag) && !at.givenTags[d.Tag]:
		fact = fmt.Sprintf("it has no tag %q", d.Tag)
	case fixedCost && (d.minCost > max(plain.Cost, tempered.Cost) || d.free && min(plain.Cost, tempered.Cost) > 0):
		fact = fmt.Sprint("its printed cost is ", plain.Cost)
	case d.tempered && !card.CanTemper:
		fact = "it has no tempered form"
	default:
		return ""
	}
	return "it asks about this very card, and " + fact
}

// countsNothing reports whether a count is 0 whenever its condition holds.
func (at situation) countsNothing(per *Count, d demands) bool {
	rule := demandsOf(at.within)
	first := func(d demands) bool { return d.Type == AnyType && (d.First != Always || d.nth == 1) }
	switch per.name {
	case "shield":
		return d.noShield
	case "card_in_hand":
		return d.emptyHand
	case "pane_to_left":
		return d.Place == Leftmost || rule.Place == Leftmost
	case "pane_to_right":
		return d.Place == Rightmost || rule.Place == Rightmost
	case "card_played":
		early := at.is(FightStart.Hook()) || at.is(TurnStart.Hook()) && at.keeperOnly()
		return first(d) || first(rule) || early && !at.waited && !at.playsCards
	case "blocked":
		return !at.is(damageHooks | HPLost.Hook() | QUnblocked.Hook() | QHPLoss.Hook())
	}
	return false
}
