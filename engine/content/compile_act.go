package content

import (
	"cmp"
	"fmt"
	"slices"
)

func (c *compiler) encounter(e *Encounter) {
	if !e.gave("act") && !c.ledTo[e] && !c.unparsed.contains(e.ID) {
		c.fail(&e.origin, "act", "this field is required, unless an event starts the fight")
		c.unplacedEncounter = true
	}
	c.tiers[actTier{e.Act, e.Tier}] = true
	c.unplacedEncounter = c.unplacedEncounter || e.faulty("act", "tier") || e.Act != nil && e.Act.ID == ""
	if e.Drops != nil && e.Tier != BossTier && !e.faulty("tier") {
		c.fail(&e.origin, "drops", "only a boss drops a card")
	}
	c.checkRange(&e.origin, "enemies", int64(len(e.Enemies)), 1, MostEnemies)
	if len(e.Enemies) > 0 && !slices.ContainsFunc(e.Enemies, func(e *Enemy) bool { return !e.Minion }) {
		c.fail(&e.origin, "enemies", "these are all minions, so the fight would be won before it began")
	}
}

// DroppedBy returns the first boss that drops a card, or nil.
func (lib *Library) DroppedBy(card *Card) *Encounter {
	if i := slices.IndexFunc(lib.Encounters, func(e *Encounter) bool { return e.Drops == card }); i >= 0 {
		return lib.Encounters[i]
	}
	return nil
}

// actDefaults requires the fields that the act's rooms go by, and fills in those that a path lets it leave out.
func (c *compiler) actDefaults(a *Act) {
	straight := len(a.Path) > 0 || a.faulty("path")
	for _, field := range [...]struct {
		key  string
		room Room
	}{{"floors", NoRoom}, {"rooms", NoRoom}, {"fight", FightRoom}, {"elite", EliteRoom}, {"reliquary", ReliquaryRoom}, {"shop", ShopRoom}, {"rest_percent", KilnRoom}} {
		switch {
		case a.gave(field.key) || a.faulty(field.key):
			continue
		case !straight:
			c.fail(&a.origin, field.key, "this field is required")
		case field.room != NoRoom && slices.Contains(a.Path, field.room):
			c.fail(&a.origin, field.key, "this field is required, since `path` has a room that goes by it")
		default:
			continue
		}
		a.faults = append(a.faults, field.key)
	}
	if straight && !a.gave("floors") {
		a.Floors = int64(len(a.Path)) + 1
	}
	// An event can still offer cards, or start a fight.
	for key, spoils := range map[string]*Spoils{"fight": &a.Fight, "elite": &a.Elite, "reliquary": &a.Reliquary} {
		if !a.gave(key) {
			spoils.Odds = a.Boss.Odds
		}
	}
}

func (c *compiler) act(a *Act) {
	c.actDefaults(a)
	c.staging(&a.origin, &a.Staging)
	c.checkRange(&a.origin, "floors", a.Floors, 1, 30)
	c.checkRange(&a.origin, "rest_percent", a.RestHeals, 0, 100)
	if a.gave("rooms") && !a.faulty("rooms") {
		c.checkRange(&a.origin, "rooms.fight", a.Rooms.Fight, 1, mostWeight)
	}
	c.checkRange(&a.origin, "rooms", max(a.Rooms.Elite, a.Rooms.Event, a.Rooms.Shop, a.Rooms.Kiln), 0, mostWeight)
	if a.gave("shop") && !a.faulty("shop") {
		c.checkRange(&a.origin, "shop.cards", a.Shop.Cards, 1, mostWares)
		c.checkRange(&a.origin, "shop.oils", a.Shop.Oils, 0, 3)
		c.checkRange(&a.origin, "shop.reroll", a.Shop.Reroll, 1, MaxNumber)
	}
	for _, odds := range []Odds{a.Fight.Odds, a.Elite.Odds, a.Boss.Odds, a.Reliquary.Odds, a.Shop.Odds} {
		c.checkRange(&a.origin, "odds", max(odds.Common, odds.Uncommon, odds.Rare), 0, mostWeight)
	}
	c.condition(a.If, scope{name: "an act", timing: outOfFight, keepers: true})
	if a.If != nil && a == c.lib.Acts[0] {
		c.fail(&a.origin, "if", "a run needs an act with no `if` to begin in")
	}
	if slices.Contains(a.Path, BossRoom) {
		c.fail(&a.origin, "path", "the boss follows the path, and is not listed in it")
	} else if len(a.Path) > 0 && int64(len(a.Path)) != a.Floors-1 && !a.faulty("path") {
		c.fail(&a.origin, "floors", "must be %d: one for each room of `path`, and the boss's", len(a.Path)+1)
	}
	for tier := EasyTier; tier <= BossTier; tier++ {
		switch removal, removed := c.removedTiers[actTier{a, tier}]; {
		case !a.needs(tier) || c.tiers[actTier{a, tier}] || c.unplacedEncounter || c.unparsed.contains("tier"):
		case removed:
			c.problems.add(removal, fmt.Sprintf("this leaves act %q with no %s encounter; add one, or remove the act too", a.ID, tier))
		default:
			c.fail(&a.origin, "id", "no encounter has this act and tier %s", tierWords[tier])
		}
	}
}

// needs reports whether the act's map may call for an encounter of a tier. An event's room with no event to show has a fight.
func (a *Act) needs(tier Tier) bool {
	fights, elites := a.Floors > 1, a.Rooms.Elite > 0
	if len(a.Path) > 0 {
		fights, elites = slices.Contains(a.Path, FightRoom) || slices.Contains(a.Path, EventRoom), slices.Contains(a.Path, EliteRoom)
	}
	return [...]bool{EasyTier: a.EasyFights > 0, HardTier: fights, EliteTier: elites, BossTier: true}[tier]
}

// compareActs gives the order of play: by number, with the optional acts last.
func compareActs(a, b *Act) int {
	switch {
	case a.If == nil && b.If != nil:
		return -1
	case a.If != nil && b.If == nil:
		return 1
	}
	return cmp.Compare(a.Number, b.Number)
}
