package content

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/internal/enum"
)

// Limits that the engine and the screens rely on.
const (
	// MostEnemies can be alive at once.
	MostEnemies = 5
	// MostOils can be carried.
	MostOils    = 3
	mostMoves   = 32
	mostOptions = 4
	mostWeight  = 1_000_000
	mostWares   = 8
)

// A compiler fills in defaults and derived fields, and reports whatever could
// otherwise go wrong in the middle of a run.
type compiler struct {
	lib      *Library
	problems *Problems
	unread   unread
	speller  *enum.Speller
	tags     []string         // of every card, sorted
	motifs   []string         // sorted
	levels   map[int64]*Dusk  // the first to claim each
	tiers    map[actTier]bool // those that have an encounter
	// An encounter's act or tier is unknown, so it may be any that is needed.
	strayEncounter bool
}

type actTier struct {
	act  *Act
	tier Tier
}

func (c *compiler) fail(s *site, field, format string, args ...any) {
	if written := s.at.file != ""; written && !s.faulty(field) && !c.problems.full() {
		c.problems.add(s.field(field), fmt.Sprintf(format, args...))
	}
}

func (c *compiler) within(s *site, field string, value, least, most int64) {
	if value < least || value > most {
		c.fail(s, field, "must be from %d to %d, not %d", least, most, value)
	}
}

func each[T Definition](c *compiler, defs []T, compile func(T)) {
	for _, def := range defs {
		c.icon(def)
		compile(def)
	}
}

func (c *compiler) compile() {
	c.gatherTags()
	c.motifs, c.levels, c.tiers = slices.Sorted(maps.Keys(c.lib.motifs)), map[int64]*Dusk{}, map[actTier]bool{}
	each(c, c.lib.Statuses, c.status)
	each(c, c.lib.Cards, c.card)
	each(c, c.lib.Enemies, c.enemy)
	each(c, c.lib.Encounters, c.encounter)
	each(c, c.lib.Keepers, c.keeper)
	each(c, c.lib.Oils, c.oil)
	each(c, c.lib.Events, c.event)
	each(c, c.lib.Acts, c.act)
	each(c, c.lib.Dusks, c.dusk)
	each(c, c.lib.Twists, c.twist)
	for _, s := range c.lib.Scenarios {
		c.scenario(s)
	}
}

func (c *compiler) gatherTags() {
	for _, card := range c.lib.Cards {
		for i, tag := range card.Tags {
			card.Tags[i] = fold(tag)
		}
		c.tags = append(c.tags, card.Tags...)
	}
	slices.Sort(c.tags)
	c.tags = slices.Compact(c.tags)
}

func (c *compiler) icon(def Definition) {
	info := def.info()
	if info.Icon = strings.TrimSuffix(fold(info.Icon), ".svg"); info.Icon == "" {
		info.Icon = info.ID
	} else if _, drawn := c.lib.motifs[info.Icon]; !drawn {
		c.fail(def.where(), "icon", "there is no motif %s.svg%s", info.Icon, c.speller.Hint(info.Icon, c.motifs))
	}
}

func (c *compiler) status(s *Status) {
	s.Passive.site = s.site
	c.passive(&s.Passive, aFightersStatus)
	c.within(&s.site, "delay", s.Delay, 0, mostThings)
	switch due := s.Passive.Hooks&Due.Hook() != 0; {
	case s.Delay > 0 && s.Fade != FadeNever:
		c.fail(&s.site, "fade", "a status with a delay counts down at `fade_on`, and does not fade")
	case s.Delay == 0 && due:
		c.fail(&s.site, "delay", "a rule with `on: due` needs a delay to count down")
	}
}

func (c *compiler) twist(t *Twist) {
	t.Passive.site = t.site
	c.passive(&t.Passive, runRule(t.OnEnemies))
}

func (c *compiler) dusk(d *Dusk) {
	d.Passive.site = d.site
	c.passive(&d.Passive, runRule(d.OnEnemies))
	if !c.unread.holds("level") {
		c.within(&d.site, "level", d.Level, 1, int64(len(c.lib.Dusks)))
	}
	if first, taken := c.levels[d.Level]; taken {
		c.fail(&d.site, "level", "dusk %q already has level %d", first.ID, d.Level)
	} else {
		c.levels[d.Level] = d
	}
}

func (c *compiler) card(card *Card) {
	if !card.gave("weight") {
		card.Weight = 100
	}
	c.within(&card.site, "weight", card.Weight, 0, mostWeight)
	if card.Offered() && !card.gave("price") {
		c.fail(&card.site, "price", "a %s card can turn up in a shop, so it needs a price", card.Rarity)
	}
	if card.Rarity == Rare {
		if card.Limit > 1 {
			c.fail(&card.site, "limit", "a rare is unique across deck and lantern")
		}
		card.Limit = 1
	}
	for _, other := range card.Excludes {
		if other == card {
			c.fail(&card.site, "excludes", "a card cannot exclude itself; use `limit: 1`")
		}
	}
	c.play(&card.Plain.Play)
	c.passive(&card.Plain.Pane, aSetCard)
	card.numberSlots()
	c.play(&card.Tempered.Play)
	c.passive(&card.Tempered.Pane, aSetCard)
	card.identifyRules()
}

// Offered reports whether the card's rarity lets it into rewards and shops.
func (c *Card) Offered() bool { return c.Rarity >= Common && c.Rarity <= Rare }

// action returns the scope of a card or oil with the given target.
func (c *compiler) action(s *site, target *Aim) scope {
	sc := scope{name: "an action with no enemy target", setting: inFight, facts: aCard, asks: true}
	if s.faulty("target") && *target == AimDefault {
		*target = AimEnemy // the fault may be a misspelt target, which is no fault of the effects
	}
	switch *target {
	case AimDefault, AimSelf:
		*target = AimSelf
	case AimEnemy:
		sc.foe, sc.facts = AimTarget, aCard|aTarget
	case AimAllEnemies, AimRandomEnemy:
		sc.foe = *target
	default:
	}
	if !permits(actionTargets, *target) {
		c.fail(s, "target", "use self, enemy, all_enemies or random_enemy")
	}
	if sc.foe != AimDefault {
		sc.name = "an action with target " + target.String()
	}
	return sc
}

func (c *compiler) play(p *Play) {
	sc := c.action(&p.site, &p.Target)
	c.effects(p.Effects, sc)
	p.Draws = slices.ContainsFunc(p.Effects, func(e Effect) bool { return e.Do == DoDraw })
	c.wasted(p)
	c.condition(p.Requires, sc)
	if p.Requires != nil && p.Target != AimEnemy {
		c.fail(&p.site, "requires", "this says which enemies are valid targets, so it needs `target: enemy`")
	}
	switch {
	case !permits(playedTo, p.Then):
		c.fail(&p.site, "then", "use discard, shattered, hand or draw")
	case p.Then != NoPile:
	case p.Type == Power:
		p.Then = Shattered
	default:
		p.Then = DiscardPile
	}
	if !permits(fightSpans, p.Once) {
		c.fail(&p.site, "once", "a card can be limited to once a turn or once a fight")
	}
	if p.Held != nil {
		c.passive(p.Held, aHeldCard)
	}
	if !p.faulty("effects") {
		c.wording(&p.site, p.Wording, countSlots(p.slots, len(p.Effects)))
	}
}

// wasted reports a status that an attack gains after its last hit, only to lose it as the attack ends.
func (c *compiler) wasted(p *Play) {
	for i := len(p.Effects) - 1; p.Type == Attack && i >= 0 && p.Effects[i].Do != DoDamage; i-- {
		e := &p.Effects[i]
		if e.Do == DoApply && e.To == AimSelf && e.Status != nil && e.Status.Fade == FadeAll && e.Status.FadeOn == AfterAttack {
			c.fail(&e.site, "status", "%s ends after an attack, this one included; gain it before the damage", e.Status.ID)
		}
	}
}

func (c *compiler) oil(o *Oil) {
	sc := c.action(&o.site, &o.Target)
	sc.facts &^= aCard
	c.effects(o.Effects, sc)
}

func (c *compiler) enemy(e *Enemy) {
	c.within(&e.site, "hp", e.HP, 1, MaxNumber)
	if !e.gave("hp_up_to") {
		e.HPUpTo = e.HP
	}
	c.within(&e.site, "hp_up_to", e.HPUpTo, e.HP, MaxNumber)
	if !e.gave("size") {
		e.Size = 100
	}
	c.within(&e.site, "size", e.Size, 40, 150)
	c.within(&e.site, "moves", int64(len(e.Moves)), 1, mostMoves)
	for i := range e.Moves {
		move := &e.Moves[i]
		if !move.gave("weight") {
			move.Weight = 1
		}
		c.within(&move.site, "weight", move.Weight, 1, mostWeight)
		c.condition(move.If, scope{name: "an enemy's choice of move", setting: inFight})
		c.effects(move.Effects, scope{name: "an enemy's move", setting: inFight, facts: aTarget, foe: AimTarget})
		for j := range move.Effects {
			move.Effects[j].inMove = true
		}
	}
}

func (c *compiler) encounter(e *Encounter) {
	c.tiers[actTier{e.Act, e.Tier}] = true
	c.strayEncounter = c.strayEncounter || e.faulty("act", "tier") || e.Act != nil && e.Act.ID == ""
	c.within(&e.site, "enemies", int64(len(e.Enemies)), 1, MostEnemies)
	if len(e.Enemies) > 0 && !slices.ContainsFunc(e.Enemies, func(e *Enemy) bool { return !e.Minion }) {
		c.fail(&e.site, "enemies", "these are all minions, so the fight would be won before it began")
	}
}

func (c *compiler) keeper(k *Keeper) { c.within(&k.site, "hp", k.HP, 1, MaxNumber) }

func (c *compiler) event(e *Event) {
	c.within(&e.site, "options", int64(len(e.Options)), 1, mostOptions)
	if e.Opening && len(e.Acts) > 0 {
		c.fail(&e.site, "acts", "an opening event comes before the first act")
	}
	for i := range e.Options {
		c.effects(e.Options[i].Effects, scope{name: "an event", setting: outOfFight, asks: true, offers: true})
	}
}

func (c *compiler) act(a *Act) {
	c.within(&a.site, "floors", a.Floors, 1, 30)
	c.within(&a.site, "rest_percent", a.RestHeals, 0, 100)
	if !a.faulty("rooms") {
		c.within(&a.site, "rooms.fight", a.Rooms.Fight, 1, mostWeight)
	}
	c.within(&a.site, "rooms", max(a.Rooms.Elite, a.Rooms.Event, a.Rooms.Shop, a.Rooms.Kiln), 0, mostWeight)
	if !a.faulty("shop") {
		c.within(&a.site, "shop.cards", a.Shop.Cards, 1, mostWares)
		c.within(&a.site, "shop.oils", a.Shop.Oils, 0, 3)
		c.within(&a.site, "shop.reroll", a.Shop.Reroll, 1, MaxNumber)
	}
	for _, odds := range []Odds{a.Fight.Odds, a.Elite.Odds, a.Boss.Odds, a.Reliquary.Odds, a.Shop.Odds} {
		c.within(&a.site, "odds", max(odds.Common, odds.Uncommon, odds.Rare), 0, mostWeight)
	}
	needed := [...]bool{EasyTier: a.EasyFights > 0, HardTier: a.Floors > 1, EliteTier: a.Rooms.Elite > 0, BossTier: true}
	for tier, wanted := range needed {
		if wanted && !c.tiers[actTier{a, Tier(tier)}] && !c.strayEncounter && !c.unread.holds("tier") {
			c.fail(&a.site, "id", "no encounter has this act and tier %s", tierWords[tier])
		}
	}
}
