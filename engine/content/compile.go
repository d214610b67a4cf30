package content

import (
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/internal/enum"
)

// Limits that the engine and the screens rely on.
const (
	// MostEnemies can be alive at once.
	MostEnemies = 5
	// MostOils can be carried.
	MostOils = 3
	// MostMoves is how many an enemy can have.
	MostMoves   = 32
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
	// removedTiers has where an encounter of each was last removed.
	removedTiers map[actTier]position

	// owner is the definition that is being compiled, and tempered says which form of a card.
	owner    *Info
	tempered bool
	tallies  map[tallyKey]*Tally
	inFeat   bool
	// scoresRead counts towards mostScores.
	scoresRead int
	// ledTo has the encounters and pages that some event leads to.
	ledTo map[Definition]bool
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

// checkFields reports each field that a group gave and that what does not take.
// It then clears the field, so that no later check makes a second message of it.
func (c *compiler) checkFields(group interface{ writtenAt() *origin }, allowed []string, what string) {
	s, v := group.writtenAt(), reflect.ValueOf(group).Elem()
	refused := func(g givenField) bool { return !slices.Contains(allowed, g.name) }
	for _, g := range s.given {
		if refused(g) {
			c.fail(s, g.name, "%s does not take this field", what)
			f, _ := fieldNamed(schemaOf(v.Type()), g.name)
			v.FieldByIndex(f.index).SetZero()
			s.faults = append(s.faults, g.name)
		}
	}
	s.given = slices.DeleteFunc(s.given, refused)
}

func each[T Definition](c *compiler, defs []T, compile func(T)) {
	for _, def := range defs {
		c.icon(def)
		c.owner = def.info()
		compile(def)
	}
}

func (c *compiler) compile() {
	c.gatherTags()
	c.motifs, c.levels, c.tiers = slices.Sorted(maps.Keys(c.lib.motifs)), map[int64]*Dusk{}, map[actTier]bool{}
	c.tallies, c.ledTo = map[tallyKey]*Tally{}, map[Definition]bool{}
	for _, k := range c.lib.Counters {
		k.fillDefaults() // one's rules may name another
	}
	each(c, c.lib.Counters, c.counter)
	each(c, c.lib.Statuses, c.status)
	each(c, c.lib.Cards, c.card)
	each(c, c.lib.Enemies, c.enemy)
	each(c, c.lib.Keepers, c.keeper)
	each(c, c.lib.Lanterns, c.lantern)
	each(c, c.lib.Oils, c.oil)
	each(c, c.lib.Events, c.event)
	c.checkPages()
	each(c, c.lib.Encounters, c.encounter)
	each(c, c.lib.Acts, c.act)
	each(c, c.lib.Dusks, c.dusk)
	each(c, c.lib.Twists, c.twist)
	each(c, c.lib.Challenges, c.challenge)
	each(c, c.lib.Climbs, func(climb *Climb) { c.twist((*Twist)(climb)) })
	each(c, c.lib.Feats, c.feat)
	c.theme(&c.lib.theme)
	c.lib.Paneless = c.lib.Game().Standalone && len(c.lib.Lanterns) == 0 && !slices.ContainsFunc(c.lib.Cards, (*Card).HasPane)
	c.checkLocks()
	c.markGrantedTags()
	c.markConditions()
	if len(*c.problems) == 0 {
		c.turnCards()
	}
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
	given := func(tag *string) {
		if *tag != "" {
			*tag = fold(*tag)
			c.tags = append(c.tags, *tag)
		}
	}
	byEffect := func(e *Effect) {
		if e.Do == DoLoosen {
			e.Tag = LooseTag
		}
		given(&e.Tag)
	}
	Visitor{Effect: byEffect, Rule: func(r *Rule) { given(&r.GrantTag) }}.Library(c.lib)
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
	c.passive(&s.Passive, aFightersStatus, scope{status: s})
	if s.FadeOn == AtRoundEnd {
		s.Passive.Hooks |= RoundEnd.Hook() // so that only a fight with such a status looks for one
	}
	ownCountersInto(&s.Counters, HeldByStatus).Passive(&s.Passive)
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
	c.passive(&t.Passive, runRuleOwner(t.OnEnemies), scope{keepers: !t.OnEnemies})
}

func (c *compiler) keeper(k *Keeper) {
	c.checkRange(&k.origin, "hp", k.HP, 1, MaxNumber)
	c.checkHasPane(&k.origin, "pane", k.Pane)
}

// checkHasPane reports a card, if there is one, that is put in the lantern with no face for it.
func (c *compiler) checkHasPane(s *origin, field string, card *Card) {
	if card != nil && card.ID != "" && !card.HasPane() && !card.faulty("pane") {
		c.fail(s, field, "%s has no pane face", card.ID)
	}
}
