package hunt

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A topic is something that one effect can supply and another can depend on. It has one of its fields.
type topic struct {
	trigger  content.Trigger
	gauge    content.Gauge
	zone     content.Zone
	cardType content.CardType
	keyword  content.Keyword
	status   *content.Status
	counter  *content.Counter
	card     *content.Card
	tag      string
}

func happenings(triggers ...content.Trigger) (topics []topic) {
	for _, t := range triggers {
		topics = append(topics, topic{trigger: t})
	}
	return topics
}

// traits is a set of the facts about a card that decide which ways to use it are worth trying.
type traits uint32

const (
	// recycles: it brings cards to hand or plays them, without which no turn is endless.
	recycles traits = 1 << iota
	// fuels: it gives energy, lowers costs or repeats things.
	fuels
	// lasts: it gives something that outlasts the fight.
	lasts
	skipsEnemies
	offersOptions
	// positional: it matters where in the lantern it is.
	positional
	// changesWhenLit and changesWhenBroken are about the card itself, and hearsLighting and hearsBreaking about any.
	changesWhenLit
	changesWhenBroken
	hearsLighting
	hearsBreaking
	// actsUnplayed: it has rules that apply from a pile.
	actsUnplayed
	readsEnemyHP
	countsEnemies
	rewardsKills
	// differsUntempered: tempering takes something away from it.
	differsUntempered
)

func (t traits) has(some traits) bool { return t&some != 0 }

// A supply is what a verb or a modifier gives to other effects.
type supply struct {
	topics []topic
	traits traits
}

var (
	moreCards  = supply{[]topic{{zone: content.InHand}, {trigger: content.CardPlayed}}, recycles}
	moreDraws  = supply{[]topic{{zone: content.InHand}, {trigger: content.CardDrawn}, {trigger: content.Shuffle}}, recycles}
	moreEnergy = supply{[]topic{{gauge: content.GaugeEnergy}, {gauge: content.GaugeEnergySpent}}, fuels}
	cheaper    = supply{[]topic{{gauge: content.GaugeEnergy}, {gauge: content.GaugeCost}}, fuels}
	moreDamage = supply{topics: happenings(content.DamageDealt)}
	moreShield = supply{topics: []topic{{trigger: content.ShieldGained}, {gauge: content.GaugeShield}}}
	moreHP     = supply{[]topic{{trigger: content.Healed}, {gauge: content.GaugeHP}}, lasts}
	moreGold   = supply{[]topic{{trigger: content.GoldGained}, {gauge: content.GaugeGold}}, lasts}
	wounds     = supply{topics: []topic{{trigger: content.HPLost}, {gauge: content.GaugeMissingHP}, {gauge: content.GaugeHPPercent}}}
	forTheRun  = supply{traits: lasts}
)

// verbSupplies has every verb. What depends on an effect's other fields is in [profile.effect].
var verbSupplies = map[content.Verb]supply{
	content.DoDamage:     moreDamage,
	content.DoLoseHP:     wounds,
	content.DoShield:     moreShield,
	content.DoHeal:       moreHP,
	content.DoApply:      {topics: happenings(content.StatusApplied)},
	content.DoHasten:     {topics: happenings(content.Due)},
	content.DoDraw:       moreDraws,
	content.DoEnergy:     moreEnergy,
	content.DoDiscard:    {topics: []topic{{trigger: content.CardDiscarded}, {zone: content.InDiscard}}},
	content.DoShatter:    {topics: []topic{{trigger: content.CardShattered}, {zone: content.InShattered}}},
	content.DoFetch:      moreCards,
	content.DoCreate:     moreCards,
	content.DoMove:       moreCards,
	content.DoCopy:       moreCards,
	content.DoPlay:       {moreCards.topics, recycles | fuels},
	content.DoChange:     cheaper,
	content.DoSummon:     {topics: []topic{{trigger: content.EnemyDeath}, {gauge: content.GaugeEnemies}, {gauge: content.GaugeKilled}}},
	content.DoCrack:      {topics: happenings(content.PaneCracked)},
	content.DoLoosen:     moreCards,
	content.DoReorder:    {},
	content.DoChoose:     {traits: offersOptions},
	content.DoEndTurn:    {topics: []topic{{gauge: content.GaugeTurn}}},
	content.DoExtraTurn:  {traits: skipsEnemies},
	content.DoGold:       moreGold,
	content.DoMaxHP:      {[]topic{{gauge: content.GaugeMaxHP}, {gauge: content.GaugeHP}}, lasts},
	content.DoOil:        {[]topic{{gauge: content.GaugeOils}, {trigger: content.OilUsed}}, lasts},
	content.DoAddCard:    forTheRun,
	content.DoCopyCard:   forTheRun,
	content.DoTemperCard: forTheRun,
	content.DoRemoveCard: forTheRun,
	content.DoSlot:       forTheRun,

	content.DoRaise: {}, content.DoLower: {}, content.DoRemove: {}, content.DoPick: {}, content.DoMend: {}, content.DoCancelLoss: {},
	content.DoLoseGold: {}, content.DoLoseShield: {}, content.DoLoseMaxHP: {}, content.DoLoseEnergy: {}, content.DoSetCard: {},
	content.DoTransformCard: {}, content.DoOffer: {}, content.DoIntend: {}, content.DoBecome: {}, content.DoFlee: {},
	content.DoStealPane: {}, content.DoMimic: {}, content.DoWear: {}, content.DoShed: {},
	content.DoFight: {}, content.DoTurnTo: {},
}

// A modification is what a modifier works on, and what it then supplies.
type modification struct {
	of content.Trigger
	supply
}

// modifications has every quantity.
var modifications = map[content.Quantity]modification{
	content.QDamageDealt: {content.DamageDealt, moreDamage},
	content.QUnblocked:   {content.DamageDealt, moreDamage},
	content.QDamageTaken: {of: content.DamageDealt},
	content.QHPLoss:      {of: content.HPLost},
	content.QShield:      {content.ShieldGained, moreShield},
	content.QShieldLost:  {content.ShieldGained, supply{topics: []topic{{gauge: content.GaugeShield}}}},
	content.QHealing:     {of: content.Healed},
	content.QGold:        {of: content.GoldGained},
	content.QStacks:      {of: content.StatusApplied},
	content.QStacksTaken: {of: content.StatusApplied},
	content.QCost:        {supply: cheaper},
	content.QEnergy:      {supply: supply{topics: moreEnergy.topics}},
	content.QDraw:        {content.CardDrawn, supply{moreDraws.topics, fuels}},
	content.QHand:        {supply: supply{topics: moreDraws.topics}},
	content.QCardRepeats: {content.CardPlayed, supply{traits: fuels}},
	content.QPaneRepeats: {content.PaneTriggered, supply{traits: fuels}},

	content.QEnemyHP: {}, content.QPrice: {}, content.QOfferSize: {}, content.QOfferWeight: {},
}

// smallCounter is the highest `at_most` of a counter that ordinary fights fill, so that stalling gains little.
const smallCounter = 10

// A profile is what a card supplies and what it depends on, with all that it applies, raises or creates.
type profile struct {
	gives, wants map[topic]bool
	traits       traits
	// lastPack is the latest of the packs that define any of it.
	lastPack int
	// standalone is set in a game of its own, whose first pack is not the core one.
	standalone bool
	followed   map[topic]bool
}

func profileOf(def *content.Card, standalone bool) profile {
	p, tempered := newProfile(), newProfile()
	p.standalone = standalone
	p.card(def, &def.Plain)
	tempered.card(def, &def.Tempered)
	if p.exceeds(&tempered) || loosens(&def.Plain.Play, &def.Tempered.Play) {
		p.traits |= differsUntempered
	}
	clear(p.followed)
	p.card(def, &def.Tempered)
	return p
}

func newProfile() profile {
	return profile{gives: map[topic]bool{}, wants: map[topic]bool{}, followed: map[topic]bool{}}
}

// exceeds reports whether p supplies anything that the other does not.
func (p *profile) exceeds(other *profile) bool {
	for t := range p.gives {
		if !other.gives[t] && t.keyword == content.NoKeyword && t.zone != content.InShattered && t.trigger != content.CardShattered {
			return true
		}
	}
	return false
}

// loosens reports whether a card is in some way easier to play again before it is tempered.
func loosens(plain, tempered *content.Play) bool {
	return plain.Cost < tempered.Cost || plain.Once != tempered.Once || plain.Then != tempered.Then && plain.Then != content.Shattered
}

func (p *profile) supply(s supply) {
	for _, t := range s.topics {
		p.gives[t] = true
	}
	p.traits |= s.traits
}

// follow reports whether a definition has yet to be looked into.
func (p *profile) follow(def topic, pack int) bool {
	first := !p.followed[def]
	p.followed[def], p.lastPack = true, max(p.lastPack, pack)
	return first
}

func (p *profile) visitor() content.Visitor {
	return content.Visitor{Rule: p.rule, Effect: p.effect, Condition: p.condition, Count: p.count, Selector: p.selector}
}

func (p *profile) card(def *content.Card, f *content.Faces) {
	if !p.follow(topic{card: def}, def.PackIndex()) {
		return
	}
	play := &f.Play
	p.gives[topic{card: def}], p.gives[topic{cardType: play.Type}] = true, true
	for _, tag := range def.Tags {
		p.gives[topic{tag: tag}] = true
	}
	for k := range play.Has.All() {
		p.gives[topic{keyword: k}] = true
	}
	if play.Has.Has(content.Shatters) {
		p.supply(verbSupplies[content.DoShatter])
	}
	if play.Then == content.Hand {
		p.supply(moreCards)
	}
	if play.Cost == 0 && !play.CostsAll {
		p.gives[topic{gauge: content.GaugeCost}] = true
	} else {
		p.wants[topic{gauge: content.GaugeEnergy}] = true
	}
	if play.Held != nil {
		p.traits |= actsUnplayed
	}
	if slices.ContainsFunc(f.Pane.Rules, func(r content.Rule) bool { return r.On != content.NoTrigger }) {
		p.gives[topic{trigger: content.PaneTriggered}] = true
	}
	if f.Pane.Mirrors != content.NoSide {
		p.wants[topic{trigger: content.PaneTriggered}] = true
		p.traits |= positional | fuels
	}
	p.visitor().Faces(f)
}

func (p *profile) rule(r *content.Rule) {
	switch {
	case r.On == content.PaneLit && r.AboutItself():
		p.traits |= changesWhenLit
	case r.On != content.NoTrigger:
		p.hear(r.On)
	case r.Modify != content.NoQuantity:
		p.hear(modifications[r.Modify].of)
		p.supply(modifications[r.Modify].supply)
	case r.GrantTag != "":
		p.gives[topic{tag: r.GrantTag}] = true
	case r.Grant != content.NoKeyword:
		p.gives[topic{keyword: r.Grant}] = true
	case r.Waive != content.NoKeyword:
		p.wants[topic{keyword: r.Waive}] = true
		p.traits |= fuels
	}
}

// triggerTraits has the triggers that do not happen unless a fight is arranged for them.
var triggerTraits = map[content.Trigger]traits{
	content.PaneLit: hearsLighting, content.PaneBroken: hearsBreaking, content.EnemyDeath: countsEnemies, content.Death: countsEnemies,
}

func (p *profile) hear(t content.Trigger) {
	if t != content.NoTrigger {
		p.wants[topic{trigger: t}] = true
		p.traits |= triggerTraits[t]
	}
}

func (p *profile) effect(e *content.Effect) {
	p.supply(verbSupplies[e.Do])
	if e.Do == content.DoDamage && e.To == content.AimSelf && e.Status == nil {
		p.gives[topic{trigger: content.DamageTaken}] = true
	}
	if s := e.Status; s != nil && e.Do == content.DoApply {
		p.gives[topic{status: s}] = true
		if p.follow(topic{status: s}, s.PackIndex()) {
			p.visitor().Passive(&s.Passive)
		}
	} else if s != nil {
		p.wants[topic{status: s}] = true
	}
	if k := e.Counter; k != nil && e.Do == content.DoRaise {
		p.gives[topic{counter: k}] = true
		if k.Lasts == content.PerRun && k.AtMost > smallCounter {
			p.traits |= lasts
		}
		if p.follow(topic{counter: k}, k.PackIndex()) {
			p.visitor().Passive(&k.Passive)
		}
	}
	if e.Card != nil {
		p.card(e.Card, &e.Card.Plain)
	}
	if e.Tag != "" {
		p.gives[topic{tag: e.Tag}] = true
	}
	if e.For == content.ForRun {
		p.traits |= lasts
	}
}

func (p *profile) condition(c *content.Condition) {
	for _, t := range [...]topic{{cardType: c.Type}, {tag: c.Tag}, {card: c.Card}, {keyword: c.Keyword}, {status: c.Status}} {
		if t != (topic{}) {
			p.wants[t] = true
		}
	}
	p.note(c.Pane != content.NoSide, positional)
	p.note(c.Lit != content.Unasked, changesWhenLit)
	p.note(c.Broken != content.Unasked, changesWhenBroken)
	p.note(c.Tempered == content.No, differsUntempered)
	if c.Pane != content.NoSide {
		p.hear(content.PaneTriggered)
	}
	if c.Cracked == content.Yes {
		p.hear(content.PaneCracked)
	}
}

func (p *profile) count(c *content.Count) {
	t := topic{gauge: c.Value, status: c.Stacks}
	// In the core pack, a card's own counter is fed by nothing else, as a rule.
	if k := c.Counter; k != nil && (k.Holder != content.HeldByCard || k.PackIndex() > 0 || p.standalone || c.Cards != nil && c.Cards.In != content.ThisCard) {
		t.counter = k
	}
	if t != (topic{}) {
		p.wants[t] = true
	}
	p.hear(c.Happened)
	ofEnemy := c.Of == content.AimTarget || c.Of == content.AimEnemy || c.Of == content.AimAllEnemies
	p.note(ofEnemy && c.Value >= content.GaugeHP && c.Value <= content.GaugeHPPercent, readsEnemyHP)
	p.note(c.Is(content.GaugeEnemies), countsEnemies)
	p.note(c.Is(content.GaugeKilled), countsEnemies|rewardsKills)
}

func (p *profile) selector(s *content.Selector) {
	if s.In.Pile() != content.NoPile {
		p.wants[topic{zone: s.In}] = true
	}
	p.note(s.In.Positional(), positional)
	p.note(s.In == content.InWick, hearsLighting)
}

func (p *profile) note(holds bool, t traits) {
	if holds {
		p.traits |= t
	}
}
