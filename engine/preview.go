package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A Preview is what a command would do in a fight, with any picks that it asks for,
// up to the end of the fight. Its ranges cover every roll and every pick.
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
	// Blocked and Unblocked make up the total of Damage. Unblocked is more than Harm if the fighter runs out of HP.
	Blocked, Unblocked Range
	// Damage itemises all that hits or drains the fighter, and Shielding all the shield that it gains.
	// When End turn could kill the keeper, their Damage goes on to the end of the round.
	Damage, Shielding Account
	// Flees is set if the fighter could leave the fight, which takes its HP to 0 and does it no harm.
	Flees bool
	// Transforms is set if the fighter could take another form, whose HP is then the one given.
	Transforms bool
	// Statuses lists those that could change, with the stacks after.
	Statuses []StatusOutcome
	// PutsOn has the panes that an enemy could come to wear, and Sheds those that it could live to give up.
	PutsOn, Sheds []Card
}

// A StatusOutcome is a status's stacks after a command.
type StatusOutcome struct {
	Def    *content.Status
	Stacks Range
}

// Preview resolves a Play, Light, Break, UseOil, Choose or EndTurn on copies of the fight. It
// changes nothing and uses nothing hidden. For any other command, or one that
// would be refused, it returns nil. Given more commands, it covers whichever one is taken.
func (r *Run) Preview(c Command, more ...Command) *Preview {
	commands := append([]Command{c}, more...)
	refused := func(c Command) bool { return c.Type == Undo || c.Type == GiveUp || r.Check(c) != Allowed }
	if r.s.Phase != InCombat || slices.ContainsFunc(commands, refused) {
		return nil
	}
	p := r.preview(commands, false)
	if keeper := &p.Fighters[Keeper]; c.Type == EndTurn && keeper.HP.Min == 0 {
		whole := &r.preview(commands, true).Fighters[Keeper]
		keeper.Damage, keeper.Blocked, keeper.Unblocked = whole.Damage, whole.Blocked, whole.Unblocked
	}
	return p
}

// preview tries each hand that the next turn could bring only if that makes a difference, since there are too many to try them all.
func (r *Run) preview(commands []Command, survives bool) *Preview {
	p := r.previewDealing(commands, survives, true)
	if p.trial.peeked {
		p = r.previewDealing(commands, survives, false)
	}
	return &p.Preview
}

func (r *Run) previewDealing(commands []Command, survives, blind bool) *previewer {
	p := &previewer{Preview: Preview{Fighters: make([]Outcome, len(r.s.Fighters))}, totals: make([]fighterTotals, len(r.s.Fighters))}
	t := &p.trial
	*t = trial{rollEnumerator: rollEnumerator{alike: alikeInFight}, limit: fullTrial, survives: survives, dealsBlind: blind, observe: p.observe, trace: func(s tracedEffect) { p.current = s }}
	for _, c := range commands {
		estimate := r.explore(t, func(sample *Run) {
			for who := range p.totals {
				p.totals[who].hp = r.s.Fighters[who].HP
			}
			sample.executeInTrial(c)
			p.endTry(r, sample, t.tries == 0)
		})
		p.Estimate = p.Estimate || estimate
	}
	for who := range p.totals {
		p.Fighters[who].Damage, p.Fighters[who].Shielding = p.totals[who].damage.account(), p.totals[who].shielding.account()
	}
	return p
}

// A previewer builds a preview from the events of each try.
type previewer struct {
	Preview
	totals []fighterTotals
	trial  trial
	// current is the one that is being applied.
	current tracedEffect
}

type fighterTotals struct {
	damage, shielding accountBuilder
	// hp, harm and blocked are those of the try in progress.
	hp, harm, blocked int64
}

func (p *previewer) observe(e Event) {
	p.Estimate = p.Estimate || e.harmsHiddenHP(len(p.Fighters))
	if e.Vitals == nil || e.Fighter >= len(p.Fighters) {
		return
	}
	t := &p.totals[e.Fighter]
	p.Fighters[e.Fighter].Transforms = p.Fighters[e.Fighter].Transforms || e.Kind == Transformed
	if e.Kind == Fled {
		t.hp, p.Fighters[e.Fighter].Flees = 0, true
	}
	lost := max(0, t.hp-e.Vitals.HP)
	t.hp, t.harm, t.blocked = e.Vitals.HP, sum(t.harm, lost), sum(t.blocked, e.Blocked)
	switch {
	case e.Kind == Damaged:
		t.damage.add(e.Source, p.current.effect, Number{e.Amount, e.Ledger})
	case e.Kind == ShieldGained:
		t.shielding.add(e.Source, p.current.effect, Number{e.Amount, e.Ledger})
	case e.Kind == HPLost && e.Fighter == Keeper && p.trial.survives: // all of it, and not only the HP that was left
		t.damage.add(e.Source, p.current.effect, p.current.Number)
	case lost > 0:
		t.damage.add(e.Source, p.current.effect, Number{Result: lost})
	}
}

// appendUnworn appends those of some panes that are not among the worn, unless it has them.
func appendUnworn(list []Card, panes, worn []WornPane) []Card {
	for _, pane := range panes {
		if placeWorn(worn, pane.UID) < 0 && indexOf(list, pane.UID) < 0 {
			list = append(list, pane.Card)
		}
	}
	return list
}

// endTry widens the preview to cover one try.
func (p *previewer) endTry(before, after *Run, first bool) {
	for i := range p.Fighters {
		o, t, was, is := &p.Fighters[i], &p.totals[i], &before.s.Fighters[i], &after.s.Fighters[i]
		o.HP.widen(is.HP, first)
		o.Shield.widen(is.Shield, first)
		o.Harm.widen(t.harm, first)
		o.Blocked.widen(t.blocked, first)
		o.Unblocked.widen(max(0, t.damage.all.total-t.blocked), first)
		t.harm, t.blocked = 0, 0
		t.damage.endTry(first)
		t.shielding.endTry(first)
		for _, s := range slices.Concat(was.Statuses, is.Statuses) {
			known := slices.ContainsFunc(o.Statuses, func(so StatusOutcome) bool { return so.Def == s.Def })
			if had := was.stacks(s.Def); !known && had != is.stacks(s.Def) {
				o.Statuses = append(o.Statuses, StatusOutcome{s.Def, Range{had, had}})
			}
		}
		o.PutsOn = appendUnworn(o.PutsOn, is.Worn, was.Worn)
		if is.alive() {
			o.Sheds = appendUnworn(o.Sheds, was.Worn, is.Worn)
		}
		for j := range o.Statuses {
			o.Statuses[j].Stacks.widen(is.stacks(o.Statuses[j].Def), first)
		}
	}
}
