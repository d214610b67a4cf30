package content

import "slices"

func (c *compiler) encounter(e *Encounter) {
	if !e.gave("act") && !c.ledTo[e] && !c.unparsed.contains(e.ID) {
		c.fail(&e.origin, "act", "this field is required, unless an event starts the fight")
		c.unplacedEncounter = true
	}
	c.tiers[actTier{e.Act, e.Tier}] = true
	c.unplacedEncounter = c.unplacedEncounter || e.faulty("act", "tier") || e.Act != nil && e.Act.ID == ""
	c.checkRange(&e.origin, "enemies", int64(len(e.Enemies)), 1, MostEnemies)
	if len(e.Enemies) > 0 && !slices.ContainsFunc(e.Enemies, func(e *Enemy) bool { return !e.Minion }) {
		c.fail(&e.origin, "enemies", "these are all minions, so the fight would be won before it began")
	}
}

func (c *compiler) act(a *Act) {
	c.checkRange(&a.origin, "floors", a.Floors, 1, 30)
	c.checkRange(&a.origin, "rest_percent", a.RestHeals, 0, 100)
	if !a.faulty("rooms") {
		c.checkRange(&a.origin, "rooms.fight", a.Rooms.Fight, 1, mostWeight)
	}
	c.checkRange(&a.origin, "rooms", max(a.Rooms.Elite, a.Rooms.Event, a.Rooms.Shop, a.Rooms.Kiln), 0, mostWeight)
	if !a.faulty("shop") {
		c.checkRange(&a.origin, "shop.cards", a.Shop.Cards, 1, mostWares)
		c.checkRange(&a.origin, "shop.oils", a.Shop.Oils, 0, 3)
		c.checkRange(&a.origin, "shop.reroll", a.Shop.Reroll, 1, MaxNumber)
	}
	for _, odds := range []Odds{a.Fight.Odds, a.Elite.Odds, a.Boss.Odds, a.Reliquary.Odds, a.Shop.Odds} {
		c.checkRange(&a.origin, "odds", max(odds.Common, odds.Uncommon, odds.Rare), 0, mostWeight)
	}
	needed := [...]bool{EasyTier: a.EasyFights > 0, HardTier: a.Floors > 1, EliteTier: a.Rooms.Elite > 0, BossTier: true}
	for tier, wanted := range needed {
		if wanted && !c.tiers[actTier{a, Tier(tier)}] && !c.unplacedEncounter && !c.unparsed.contains("tier") {
			c.fail(&a.origin, "id", "no encounter has this act and tier %s", tierWords[tier])
		}
	}
}
