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
	unparsed unparsedWords
	speller  *enum.Speller
	tags     []string         // of every card, sorted
	motifs   []string         // sorted
	levels   map[int64]*Dusk  // the first to claim each
	tiers    map[actTier]bool // those that have an encounter
	// An encounter's act or tier is unknown, so it may be any that is needed.
	unplacedEncounter bool
}

type actTier struct {
	act  *Act
	tier Tier
}

func (c *compiler) fail(s *origin, field, format string, args ...any) {
	if written := s.at.file != ""; written && !s.faulty(field) && !c.problems.full() {
		c.problems.add(s.field(field), fmt.Sprintf(format, args...))
	}
}

func (c *compiler) checkRange(s *origin, field string, value, least, most int64) {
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
	info.Icon = strings.TrimSuffix(fold(info.Icon), ".svg")
	if info.Icon == "" {
		info.Icon = info.ID
	} else if _, drawn := c.lib.motifs[info.Icon]; !drawn {
		c.fail(def.writtenAt(), "icon", "there is no motif %s.svg%s", info.Icon, c.speller.Hint(info.Icon, c.motifs))
	}
}

func (c *compiler) status(s *Status) {
	s.Passive.origin = s.origin
	c.passive(&s.Passive, aFightersStatus)
	c.checkRange(&s.origin, "delay", s.Delay, 0, mostThings)
	switch due := s.Passive.Hooks&Due.Hook() != 0; {
	case s.Delay > 0 && s.Fade != FadeNever:
		c.fail(&s.origin, "fade", "a status with a delay counts down at `fade_on`, and does not fade")
	case s.Delay == 0 && due:
		c.fail(&s.origin, "delay", "a rule with `on: due` needs a delay to count down")
	}
}

func (c *compiler) twist(t *Twist) {
	t.Passive.origin = t.origin
	c.passive(&t.Passive, runRuleOwner(t.OnEnemies))
}

func (c *compiler) dusk(d *Dusk) {
	d.Passive.origin = d.origin
	c.passive(&d.Passive, runRuleOwner(d.OnEnemies))
	if !c.unparsed.contains("level") {
		c.checkRange(&d.origin, "level", d.Level, 1, int64(len(c.lib.Dusks)))
	}
	if first, taken := c.levels[d.Level]; taken {
		c.fail(&d.origin, "level", "dusk %q already has level %d", first.ID, d.Level)
	} else {
		c.levels[d.Level] = d
	}
}

func (c *compiler) card(card *Card) {
	if !card.gave("weight") {
		card.Weight = 100
	}
	c.checkRange(&card.origin, "weight", card.Weight, 0, mostWeight)
	if card.Offered() && !card.gave("price") {
		c.fail(&card.origin, "price", "a %s card can turn up in a shop, so it needs a price", card.Rarity)
	}
	if card.Rarity == Rare {
		if card.Limit > 1 {
			c.fail(&card.origin, "limit", "a rare is unique across deck and lantern")
		}
		card.Limit = 1
	}
	for _, other := range card.Excludes {
		if other == card {
			c.fail(&card.origin, "excludes", "a card cannot exclude itself; use `limit: 1`")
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

// actionScope returns the scope of a card or oil with the given target.
func (c *compiler) actionScope(s *origin, target *Aim) scope {
	sc := scope{name: "an action with no enemy target", timing: inFight, facts: aCard, asks: true}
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
	case AimTarget, AimKeeper: // refused below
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
	sc := c.actionScope(&p.origin, &p.Target)
	c.effects(p.Effects, sc)
	p.Draws = slices.ContainsFunc(p.Effects, func(e Effect) bool { return e.Do.has(draws) })
	c.checkWastedStatus(p)
	c.condition(p.Requires, sc)
	if p.Requires != nil && p.Target != AimEnemy {
		c.fail(&p.origin, "requires", "this says which enemies are valid targets, so it needs `target: enemy`")
	}
	switch {
	case !permits(playedTo, p.Then):
		c.fail(&p.origin, "then", "use discard, shattered, hand or draw")
	case p.Then != NoPile:
	case p.Type == Power:
		p.Then = Shattered
	default:
		p.Then = DiscardPile
	}
	if !permits(fightSpans, p.Once) {
		c.fail(&p.origin, "once", "a card can be limited to once a turn or once a fight")
	}
	if p.Held != nil {
		c.passive(p.Held, aHeldCard)
	}
	if !p.faulty("effects") {
		c.checkPlaceholders(&p.origin, p.Wording, countSlots(p.slots, len(p.Effects)))
	}
}

// checkWastedStatus reports a status that an attack gains after its last hit, only to lose it as the attack ends.
func (c *compiler) checkWastedStatus(p *Play) {
	for i := len(p.Effects) - 1; p.Type == Attack && i >= 0 && !p.Effects[i].Do.has(hits); i-- {
		e := &p.Effects[i]
		if e.Do.has(addsStacks) && e.To == AimSelf && e.Status != nil && e.Status.Fade == FadeAll && e.Status.FadeOn == AfterAttack {
			c.fail(&e.origin, "status", "%s ends after an attack, this one included; gain it before the damage", e.Status.ID)
		}
	}
}

func (c *compiler) oil(o *Oil) {
	sc := c.actionScope(&o.origin, &o.Target)
	sc.facts &^= aCard
	c.effects(o.Effects, sc)
}

func (c *compiler) enemy(e *Enemy) {
	c.checkRange(&e.origin, "hp", e.HP, 1, MaxNumber)
	if !e.gave("hp_up_to") {
		e.HPUpTo = e.HP
	}
	c.checkRange(&e.origin, "hp_up_to", e.HPUpTo, e.HP, MaxNumber)
	if !e.gave("size") {
		e.Size = 100
	}
	c.checkRange(&e.origin, "size", e.Size, 40, 150)
	c.checkRange(&e.origin, "moves", int64(len(e.Moves)), 1, mostMoves)
	for i := range e.Moves {
		move := &e.Moves[i]
		if !move.gave("weight") {
			move.Weight = 1
		}
		c.checkRange(&move.origin, "weight", move.Weight, 1, mostWeight)
		c.condition(move.If, scope{name: "an enemy's choice of move", timing: inFight})
		c.effects(move.Effects, scope{name: "an enemy's move", timing: inFight, facts: aTarget, foe: AimTarget})
		for j := range move.Effects {
			move.Effects[j].inMove = true
		}
	}
}

func (c *compiler) encounter(e *Encounter) {
	c.tiers[actTier{e.Act, e.Tier}] = true
	c.unplacedEncounter = c.unplacedEncounter || e.faulty("act", "tier") || e.Act != nil && e.Act.ID == ""
	c.checkRange(&e.origin, "enemies", int64(len(e.Enemies)), 1, MostEnemies)
	if len(e.Enemies) > 0 && !slices.ContainsFunc(e.Enemies, func(e *Enemy) bool { return !e.Minion }) {
		c.fail(&e.origin, "enemies", "these are all minions, so the fight would be won before it began")
	}
}

func (c *compiler) keeper(k *Keeper) { c.checkRange(&k.origin, "hp", k.HP, 1, MaxNumber) }

func (c *compiler) event(e *Event) {
	c.checkRange(&e.origin, "options", int64(len(e.Options)), 1, mostOptions)
	if e.Opening && len(e.Acts) > 0 {
		c.fail(&e.origin, "acts", "an opening event comes before the first act")
	}
	for i := range e.Options {
		c.effects(e.Options[i].Effects, scope{name: "an event", timing: outOfFight, asks: true, offers: true})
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
