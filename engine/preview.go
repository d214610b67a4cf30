package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A Preview is what a command would do in a fight. It goes as far as the
// command does, or to the end of the fight, or to a choice that the command asks for.
type Preview struct {
	// Fighters has an outcome for each fighter now present.
	Fighters []Outcome
	// Estimate is set when there were too many ways for chance to fall to try
	// them all. The ranges then cover the extremes of each roll and a sample between. It
	// is also set for a command that is too much work to follow to its end.
	Estimate bool
}

// An Outcome is where a command would leave one fighter.
type Outcome struct {
	HP, Shield Range
	// Harm is the HP lost on the way, whatever is healed.
	Harm Range
	// Statuses lists those that could change, with the stacks after.
	Statuses []StatusOutcome
	// Ledger explains the first damage or shield that the command itself gives
	// the fighter, and Kind says which of the two that is.
	Ledger *Ledger
	Kind   EventKind
}

// A StatusOutcome is a status's stacks after a command.
type StatusOutcome struct {
	Def    *content.Status
	Stacks Range
}

// A Range is the least and the most that a number could be.
type Range struct{ Min, Max int64 }

func (r *Range) widen(n int64, first bool) {
	if first {
		*r = Range{n, n}
	}
	r.Min, r.Max = min(r.Min, n), max(r.Max, n)
}

// The work that one preview may do: tries, and effects, things and steps over all of them.
const (
	mostTries        = 512
	mostTryEffects   = 20_000
	mostTryThings    = 200_000
	mostPreviewSteps = mostSteps / 5
	extremeTries     = content.MostEnemies + 1
)

// dice replaces chance in a preview. Like an odometer, it turns through every
// combination of the rolls that the command makes.
type dice struct {
	rolled, sides []int
	next          int
	// loaded, when not zero, makes every roll loaded−1, or its highest.
	loaded int
	// steps is the preview's own work, which a real command does not do and must not be cut for.
	steps int64
}

func (d *dice) roll(sides int) int {
	if d.loaded == extremeTries {
		return sides - 1
	}
	if d.loaded > 0 {
		return min(d.loaded, sides) - 1
	}
	if d.next == len(d.rolled) {
		d.rolled, d.sides = append(d.rolled, 0), append(d.sides, sides)
	}
	d.next++
	return d.rolled[d.next-1]
}

// turn moves to the next combination, and reports false after the last.
func (d *dice) turn() bool {
	d.next = 0
	for last := len(d.rolled) - 1; last >= 0; last-- {
		if d.rolled[last]++; d.rolled[last] < d.sides[last] {
			return true
		}
		d.rolled, d.sides = d.rolled[:last], d.sides[:last]
	}
	return false
}

// Preview resolves a Play, UseOil, Choose or EndTurn on copies of the fight. It
// changes nothing and uses nothing hidden. For any other command, or one that
// would be refused, it returns nil.
func (r *Run) Preview(c Command) *Preview {
	if r.s.Phase != InCombat || c.Type == Undo || c.Type == GiveUp || r.Check(c) != Allowed {
		return nil
	}
	d := &dice{}
	p := &Preview{Fighters: make([]Outcome, len(r.s.Fighters))}
	tries, spent := 0, cost{}
	try := func() {
		trial, seen := r.suppose(d), r.newTry(p, c)
		trial.effort, trial.observer = 0, seen.observe
		trial.execute(c)
		p.include(r, trial, seen, tries == 0)
		// A real command has more steps, and counts them a little differently.
		p.Estimate = p.Estimate || trial.effort > mostPreviewSteps || d.steps > mostPreviewSteps
		d.steps += trial.copySteps()
		tries, spent = tries+1, cost{spent.effects + trial.spent.effects, spent.things + trial.spent.things, spent.steps + trial.effort}
	}
	for try(); d.turn(); try() {
		if tries >= mostTries || spent.effects >= mostTryEffects || spent.things >= mostTryThings || spent.steps+d.steps >= mostPreviewSteps/2 {
			for d.loaded = 1; d.loaded <= extremeTries && spent.steps+d.steps < mostPreviewSteps; d.loaded++ {
				try()
			}
			p.Estimate = true
			break
		}
	}
	return p
}

// copySteps is about the work of copying the fight and comparing it with another.
func (r *Run) copySteps() int64 {
	steps := ruleSteps * int64(len(r.s.Fighters)+len(r.s.Fight.Used))
	for _, pile := range r.s.Fight.Piles {
		steps += ruleSteps * int64(len(pile))
	}
	for i := range r.s.Fighters {
		statuses := int64(len(r.s.Fighters[i].Statuses))
		steps += 4 * statuses * statuses
	}
	return steps
}

// suppose returns a copy of the fight that knows nothing hidden: its chance comes
// from d. The copy is good until the next call.
func (r *Run) suppose(d *dice) *Run {
	if r.trial == nil {
		r.trial = new(Run)
	}
	trial := r.trial
	trial.lib, trial.rules, trial.dice, trial.observer = r.lib, r.rules, d, nil
	trial.s.copyFrom(&r.s)
	SortCards(trial.s.Fight.Piles[content.DrawPile])
	return trial
}

// imagineDraw returns the place of the card that a preview draws. It rolls only
// among cards that the command could tell apart, which saves trying every order.
func (r *Run) imagineDraw() int {
	pile := r.s.Fight.Piles[content.DrawPile]
	if r.dice.steps > mostPreviewSteps {
		return len(pile) - 1
	}
	var distinct []int
	for i, card := range pile {
		alike := func(seen int) bool {
			r.dice.steps += lookupSteps / 2
			other := pile[seen]
			return card.Def == other.Def && card.Tempered == other.Tempered || !r.noticed(card) && !r.noticed(other)
		}
		if !slices.ContainsFunc(distinct, alike) {
			distinct = append(distinct, i)
		}
	}
	return distinct[r.roll(len(distinct))]
}

// noticed reports whether it could make a difference, within one command, that
// this card is drawn and not another.
func (r *Run) noticed(card Card) bool {
	const aboutCards = 1<<content.CardDrawn | 1<<content.CardDiscarded | 1<<content.CardShattered
	// Turn-end rules are gathered before a command can have drawn anything.
	return r.s.hooks&aboutCards != 0 || card.heldHooks()&^content.TurnEnd.Hook() != 0
}

// A try reads the events of one way that chance could fall.
type try struct {
	preview *Preview
	card    UID
	// hp and harm are by fighter: the HP that each has now, and has lost so far.
	hp, harm []int64
}

func (r *Run) newTry(p *Preview, c Command) *try {
	t := &try{preview: p, card: c.Card, hp: make([]int64, len(p.Fighters)), harm: make([]int64, len(p.Fighters))}
	for i := range t.hp {
		t.hp[i] = r.s.Fighters[i].HP
	}
	return t
}

func (t *try) observe(e Event) {
	p := t.preview
	if e.Vitals == nil {
		return
	}
	if e.Fighter >= len(p.Fighters) {
		// A summoned enemy's HP is hidden, which matters only once something harms it.
		harmed := e.Kind == Damaged || e.Kind == HPLost
		p.Estimate = p.Estimate || harmed && e.Enemy.HPUpTo > e.Enemy.HP
		return
	}
	t.harm[e.Fighter] = sum(t.harm[e.Fighter], max(0, t.hp[e.Fighter]-e.Vitals.HP))
	t.hp[e.Fighter] = e.Vitals.HP
	own := e.Source.Kind == FromOil || e.Source.Kind == FromCard && e.Source.UID == t.card
	if o := &p.Fighters[e.Fighter]; own && o.Ledger == nil && (e.Kind == Damaged || e.Kind == ShieldGained) {
		if o.Ledger, o.Kind = e.Ledger, e.Kind; o.Ledger == nil {
			o.Ledger = &Ledger{Base: e.Amount, Result: e.Amount}
		}
	}
}

// include widens the preview to cover one try.
func (p *Preview) include(before, after *Run, seen *try, first bool) {
	for i := range p.Fighters {
		o, was, is := &p.Fighters[i], &before.s.Fighters[i], &after.s.Fighters[i]
		o.HP.widen(is.HP, first)
		o.Shield.widen(is.Shield, first)
		o.Harm.widen(seen.harm[i], first)
		for _, s := range slices.Concat(was.Statuses, is.Statuses) {
			known := slices.ContainsFunc(o.Statuses, func(so StatusOutcome) bool { return so.Def == s.Def })
			if had := was.stacks(s.Def); !known && had != is.stacks(s.Def) {
				o.Statuses = append(o.Statuses, StatusOutcome{s.Def, Range{had, had}})
			}
		}
		for j := range o.Statuses {
			o.Statuses[j].Stacks.widen(is.stacks(o.Statuses[j].Def), first)
		}
	}
}
