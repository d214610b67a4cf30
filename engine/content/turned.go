package content

import "slices"

// This file turns a card on the keeper: it works out what each face is to an enemy that wears or mimics it. Only what is
// listed here as making sense for an enemy is kept, so a form that is added to the language does nothing for one until it is listed.

var (
	wornTriggers   = []Trigger{TurnStart, TurnEnd, RoundEnd, DamageDealt, DamageTaken, ShieldGained, StatusApplied, HPLost, Healed}
	wornQuantities = []Quantity{QDamageDealt, QDamageTaken, QShield, QHealing, QStacks, QShieldLost, QUnblocked, QHPLoss, QStacksTaken}
	fightersVerbs  = []Verb{DoDamage, DoLoseHP, DoShield, DoLoseShield, DoHeal, DoApply, DoRemove, DoHasten}
)

// turnCards needs a library with no mistake in it.
func (c *compiler) turnCards() {
	t := turner{suits: map[*Status]bool{}}
	for _, card := range c.lib.Cards {
		for _, f := range [...]*Faces{&card.Plain, &card.Tempered} {
			f.Worn, f.Mimicked = t.passive(&f.Pane), t.effects(f.Play.Effects, nil)
		}
	}
}

type turner struct {
	// suits has the answers of suitsEnemy so far.
	suits map[*Status]bool
}

func (t turner) passive(p *Passive) Passive {
	worn := Passive{origin: p.origin, Stacking: p.Stacking, Cap: p.Cap}
	for _, r := range p.Rules {
		if t.rule(&r) {
			worn.Rules, worn.Hooks = append(worn.Rules, r), worn.Hooks|r.Hook
		}
	}
	return worn
}

// rule turns a copy of a rule, and reports whether anything is left of it.
func (t turner) rule(r *Rule) bool {
	asked := Condition{}
	if r.If != nil {
		asked = *r.If
	}
	switch {
	case r.On == CardPlayed: // an enemy's move is its one attack card of the turn
		r.On, r.Hook, r.Once = DamageDealt, DamageDealt.Hook(), max(r.Once, PerTurn)
		if asked.Type == AnyType {
			asked.Type = Attack
		}
	case r.Modify == QShield && asked.Type == Skill: // and its skill too, where that gives shield
		asked.Type = AnyType
	case !slices.Contains(wornTriggers, r.On) && !slices.Contains(wornQuantities, r.Modify):
		return false
	}
	if r.Modify != QShield && asked.Type == AnyType && slices.ContainsFunc(asked.Tests, func(test Test) bool { return test.Ordinal }) {
		asked.Type = Attack
	}
	if dealt := r.On == DamageDealt || r.Modify == QDamageDealt || r.Modify == QUnblocked; dealt && (asked.Harmful == Yes || asked.Status != nil && asked.Status.Harmful) {
		return false // what the keeper suffers from a status is nobody's doing
	}
	var possible bool
	if r.If, possible = t.condition(&asked); !possible {
		return false
	}
	if r.Per != nil {
		if r.Per = t.count(r.Per); r.Per == nil {
			if r.Step == 0 || r.Op == OpAdd && r.Value == 0 || r.Op == OpMultiply && r.Value == int64(Whole) {
				return false
			}
			r.Step, r.Varies = 0, false
		}
	}
	r.Once, r.Script, r.Effects = min(r.Once, PerFight), nil, t.effects(r.Effects, r)
	return r.On == NoTrigger || r.Effects != nil
}

// effects turns those of a rule, or with nil those of an action.
func (t turner) effects(effects []Effect, in *Rule) (turned []Effect) {
	for _, e := range effects {
		switch {
		case e.Do == DoChoose && e.If == nil: // it takes the first option that is of any use to it
			for i := range e.Options {
				if option := t.effects(e.Options[i].Effects, in); option != nil {
					turned = append(turned, option...)
					break
				}
			}
		case in != nil && e.When != Now: // done at once, it could set itself off
		case t.effect(&e):
			turned = append(turned, e)
		}
	}
	return turned
}

// effect turns a copy of an effect, and reports whether it can still happen.
func (t turner) effect(e *Effect) bool {
	if !slices.Contains(fightersVerbs, e.Do) {
		return false
	}
	if e.To = turnAim(e.To); e.Do.has(namesStatus) && e.Status != nil && e.To == AimSelf && !t.suitsEnemy(e.Status) {
		return false
	}
	var possible bool
	if e.If, possible = t.condition(e.If); !possible {
		return false
	}
	if e.Per != nil {
		if e.Per = t.count(e.Per); e.Per == nil && e.Amount == 0 && e.UpTo == 0 {
			return false
		}
	}
	if e.Per == nil {
		e.Each, e.Batch, e.EvenIfZero = 1, 1, false
	}
	if e.TimesPer != nil {
		if e.TimesPer = t.count(e.TimesPer); e.TimesPer == nil && e.Times == 0 {
			return false
		}
	}
	e.When, e.Later, e.OwnTargets, e.ReadsCards, e.inMove = Now, nil, false, false, true
	e.Basic, e.Fixed = !e.Remembers && e.TimesPer == nil, e.If == nil && e.Per == nil && e.UpTo == 0
	return true
}

// turnAim changes sides: what was the keeper's own is the wearer's, and whatever was an enemy is the keeper.
func turnAim(a Aim) Aim {
	if a == AimSelf || a == AimKeeper || a == AimDefault {
		return AimSelf
	}
	return AimKeeper
}

// suitsEnemy reports whether a status does for an enemy what it does for the keeper. Its own rules are not turned.
func (t turner) suitsEnemy(s *Status) bool {
	if suits, known := t.suits[s]; known {
		return suits
	}
	t.suits[s] = true // for one that gives itself
	suits, acts := true, len(s.Passive.Rules) == 0
	for i := range s.Passive.Rules {
		r := &s.Passive.Rules[i]
		heard := r.On == Due || slices.Contains(wornTriggers, r.On) || slices.Contains(wornQuantities, r.Modify)
		_, possible := t.condition(r.If)
		suits, acts = suits && heard, acts || possible
	}
	Visitor{Effect: func(e *Effect) {
		suits = suits && slices.Contains(fightersVerbs, e.Do) && e.When == Now && (e.To == AimSelf || e.To == AimTarget) &&
			(e.Do != DoApply || e.To != AimSelf || t.suitsEnemy(e.Status))
	}}.Passive(&s.Passive)
	t.suits[s] = suits && acts
	return suits && acts
}

// condition returns what is left to ask, which is nil if the condition always holds, and whether it ever can.
func (t turner) condition(c *Condition) (rest *Condition, possible bool) {
	if c == nil {
		return nil, true
	}
	asksYes := slices.Contains([]Switch{c.Tempered, c.Cracked, c.Lit, c.Broken, c.Owned, c.ThisCard}, Yes)
	if asksYes || c.Type != AnyType && c.Type != Attack || c.Tag != "" || c.Rarity != AnyRarity || c.Card != nil || c.Keyword != NoKeyword ||
		c.Same != NoLikeness || c.Pane != NoSide || c.From != AnyCause && c.From != ByStatus {
		return nil, false
	}
	if c.Status != nil && !c.Status.Harmful && !t.suitsEnemy(c.Status) {
		return nil, false
	}
	rest = &Condition{origin: c.origin, Type: c.Type, Status: c.Status, Harmful: c.Harmful, From: c.From, Room: c.Room, Chance: c.Chance}
	if !t.tests(rest, c.Tests) || !t.parts(rest, c) {
		return nil, false
	}
	if rest.mark(); rest.OnlyFields && rest.OnlyParts {
		return nil, true
	}
	return rest, true
}

// tests adds to c the tests that are still in doubt, and reports whether the others hold.
func (t turner) tests(c *Condition, tests []Test) bool {
	for _, test := range tests {
		count, other := t.count(test.Count), t.count(test.Other)
		switch {
		case test.Ordinal && test.Count.This != PerTurn, !test.Ordinal && test.NeedsCard():
			return false
		case count != nil && other != nil:
			test.Count, test.Other = count, other
			c.Tests = append(c.Tests, test)
		case count != nil || test.Other.Kind != CountNumber || !test.Is.Holds(0, test.Other.Number):
			return false
		}
	}
	return true
}

// parts does the same for the conditions under `not`, `all` and `any`.
func (t turner) parts(c, from *Condition) bool {
	if not, possible := t.condition(from.Not); from.Not != nil && possible {
		if c.Not = not; not == nil {
			return false
		}
	}
	for i := range from.All {
		part, possible := t.condition(&from.All[i])
		if !possible {
			return false
		} else if part != nil {
			c.All = append(c.All, *part)
		}
	}
	for i := range from.Any {
		switch part, possible := t.condition(&from.Any[i]); {
		case part != nil:
			c.Any = append(c.Any, *part)
		case possible:
			c.Any = nil
			return true
		}
	}
	return from.Any == nil || c.Any != nil
}

// count returns nil for what an enemy has none of: cards, counters, energy, gold and the statuses that do not suit it. Its HP counts as none too, being on another scale.
func (t turner) count(c *Count) *Count {
	of, kept := turnAim(c.Of), false
	switch c.Kind {
	case CountNumber:
		return c
	case CountCards:
		kept = c.Cards.In.Positional() || c.Cards.In == InLantern
	case CountStacks:
		kept = of == AimKeeper || t.suitsEnemy(c.Stacks)
	case CountResult:
		kept = slices.Contains(fightersVerbs, c.Result)
	case CountHappened:
		kept = c.Happened.Personal() && c.This != PerRun && c.Where == nil
	case CountValue:
		kept = slices.Contains([]Gauge{GaugeHPPercent, GaugeShield, GaugeTurn, GaugeFloor, GaugeEventAmount, GaugeBlocked}, c.Value) ||
			of == AimKeeper && slices.Contains([]Gauge{GaugeHP, GaugeMaxHP, GaugeMissingHP}, c.Value)
	case CountCounter:
	}
	if !kept {
		return nil
	}
	turned := *c
	turned.Of = of
	return &turned
}
