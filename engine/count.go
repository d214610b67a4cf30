package engine

import "github.com/glasswick/glasswick/engine/content"

// count reads a count for a rule or an effect, given the facts of what is happening. A missing target counts 0.
func (r *Run) count(c *content.Count, from *origin, about *facts) int64 {
	if c.Kind == content.CountNumber {
		return c.Number
	}
	return r.read(c, from, about)
}

// read is count for what is not a plain number.
func (r *Run) read(c *content.Count, from *origin, about *facts) int64 {
	switch {
	case c.Cards != nil:
		return r.countCards(c, from, about)
	case c.Of == content.AimKeeper:
		return r.countFor(c, Keeper, from, about)
	case c.Of == content.AimTarget:
		if other := about.otherThan(from.owner); other != nobody {
			return r.countFor(c, other, from, about)
		}
		return 0
	case c.Of != content.AimAllEnemies:
		return r.countFor(c, from.owner, from, about)
	}
	var total int64
	r.charge(2 * len(r.s.Fighters))
	for who := Keeper + 1; who < len(r.s.Fighters); who++ {
		if r.s.Fighters[who].alive() {
			total = sum(total, r.countFor(c, who, from, about))
		}
	}
	return total
}

// countFor reads a count that is not of cards. who is the fighter that it is of, if it is of one.
func (r *Run) countFor(c *content.Count, who int, from *origin, about *facts) int64 {
	switch c.Kind {
	case content.CountValue:
		return r.gauge(c.Value, who, about)
	case content.CountStacks:
		return r.stacks(who, c.Stacks)
	case content.CountHappened:
		return r.happened(c, who)
	case content.CountResult:
		return r.memoryOf(about.memory).result(c.Result)
	case content.CountCounter:
		holders := [...]Holder{content.HeldByStatus: {Fighter: who, Status: from.status}, content.HeldByFighter: {Fighter: who}, content.HeldByRun: {}}
		return r.counter(c.Counter, holders[c.Counter.Holder])
	case content.CountNumber, content.CountCards:
	}
	return 0
}

func (r *Run) gauge(g content.Gauge, who int, about *facts) int64 {
	switch f := &r.s.Fighters[who]; g {
	case content.GaugeHP:
		return f.HP
	case content.GaugeMaxHP:
		return f.MaxHP
	case content.GaugeMissingHP:
		return f.MaxHP - f.HP
	case content.GaugeHPPercent:
		return f.HP * 100 / f.MaxHP
	case content.GaugeShield:
		return f.Shield
	case content.GaugeAttacking:
		return oneIf(r.meansToAttack(f))
	case content.GaugeEnergy:
		return r.energyLeft(about)
	case content.GaugeGold:
		return r.s.Gold
	case content.GaugeTurn:
		return r.s.Fight.Turn
	case content.GaugeFloor:
		return int64(r.s.Stats.Floors)
	case content.GaugeEnemies:
		return r.livingEnemies()
	case content.GaugeEmptySlots:
		return int64(r.s.Slots - countSet(r.s.Lantern))
	case content.GaugeOils:
		return int64(len(r.s.Oils))
	case content.GaugeEnergySpent, content.GaugeEventAmount: // no moment has both
		return about.amount
	case content.GaugeBlocked:
		return about.blocked
	case content.GaugeKilled:
		return oneIf(about.killed)
	case content.NoGauge, content.GaugeCost, content.GaugePrice, content.GaugeTempers: // see worthOfCard
	}
	return 0
}

func oneIf(fact bool) int64 {
	if fact {
		return 1
	}
	return 0
}

// countCards sums what a count reads of each card that its selector matches.
func (r *Run) countCards(c *content.Count, from *origin, about *facts) (total int64) {
	switch s := c.Cards; {
	case s.Where != nil:
	case s.In == content.ThatCard && about.card.Def != nil:
		return r.worthOfCard(c, &about.card)
	case s.In == content.ThisCard && c.Kind == content.CountCounter:
		return r.counter(c.Counter, Holder{Card: from.source.UID})
	case c.Kind == content.CountCards && s.In.Pile() != content.NoPile && !about.leavesHand:
		return int64(len(r.s.Fight.Piles[s.In.Pile()]))
	}
	start := len(r.listed)
	r.list(c.Cards, from, about)
	for i := start; i < len(r.listed); i++ {
		total = sum(total, r.worthOfCard(c, &r.listed[i]))
	}
	r.listed = r.listed[:start]
	return total
}

// worthOfCard is what one card adds to a count.
func (r *Run) worthOfCard(c *content.Count, card *Card) int64 {
	switch {
	case c.Kind == content.CountCounter:
		return r.counter(c.Counter, Holder{Card: card.UID})
	case c.Value == content.GaugeCost:
		return r.countedCost(card)
	case c.Value == content.GaugePrice:
		return card.Def.Price
	case c.Value == content.GaugeTempers:
		return oneIf(card.Tempered) + int64(card.Again)
	}
	return 1
}

// countedCost is a card's cost as counts and conditions see it. A cost of x is not free, and counts as 1.
func (r *Run) countedCost(card *Card) int64 {
	if card.faces().Play.CostsAll {
		return 1
	}
	return r.ownCost(card)
}

// energyLeft is what there is after the cost of a card that is being played.
func (r *Run) energyLeft(about *facts) int64 {
	if r.judgesAsPlayed() {
		return max(0, r.s.Fight.Energy-about.pays)
	}
	return r.s.Fight.Energy
}

func (r *Run) meansToAttack(f *fighter) bool {
	if f.Enemy == nil || f.Move == noMove {
		return false
	}
	if f.Move == hiddenMove {
		return r.chance.roll(2) == 1
	}
	effects := f.Enemy.Moves[f.Move].Effects
	r.charge(lookupSteps * len(effects))
	return hasAttack(effects) || hasAttack(r.mimicked(f))
}
