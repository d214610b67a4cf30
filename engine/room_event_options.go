package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// mayWalkAway reports whether an event can be left unanswered, given why each option is refused. Refusals must
// neither trap the player, nor take away the answer that cost nothing.
func (r *Run) mayWalkAway(refusals []Reason) bool {
	for i, why := range refusals {
		if why != Allowed && why != Unmet && r.refusesEmptyAnswers() && r.costsNothing(i+1) {
			return true
		}
	}
	return !slices.Contains(refusals, Allowed)
}

// checkOptions is checkOption for each in turn.
func (r *Run) checkOptions() []Reason {
	refusals := make([]Reason, len(r.s.Visit.Event.Options))
	for i := range refusals {
		refusals[i] = r.checkOption(i + 1)
	}
	return refusals
}

func (r *Run) costsNothing(item int) bool {
	a := r.newAnswerTrial(item, quickTrial)
	r.explore(&a.trial, a.try)
	for i := range a.meter.effects {
		if a.meter.effects[i].Bearing() == content.Cost && a.meter.readings[i].measured.Total.Max > 0 {
			return false
		}
	}
	return true
}

// checkOption refuses an option, counted from 1, whose cost cannot be paid or which would give nothing.
func (r *Run) checkOption(item int) Reason {
	option := &r.s.Visit.Event.Options[item-1]
	if !r.holdsForKeeper(option.If) {
		return Unmet
	}
	if !r.refusesEmptyAnswers() {
		return r.checkOptionUnderRules1(option)
	}
	if why := r.checkStatedCost(option); why != Allowed || len(option.Effects) == 0 {
		return why
	}
	return r.checkOutcome(item)
}

// checkStatedCost holds that the keeper has, beforehand, the most that an option's plain costs could take.
func (r *Run) checkStatedCost(option *content.Option) Reason {
	var gold, hp int64
	for i := range option.Effects {
		e := &option.Effects[i]
		if cost := verbs[e.Do].inEvent.statedCost; cost != nil && e.If == nil {
			moreGold, moreHP := cost(e)
			gold, hp = sum(gold, moreGold), sum(hp, moreHP)
		}
	}
	return cmp.Or(NotEnoughGold.unless(gold <= r.s.Gold), NotEnoughHP.unless(hp < r.keeper().HP))
}

// checkOutcome answers in a trial. An answer that is too long to follow is allowed.
func (r *Run) checkOutcome(item int) Reason {
	a := r.newAnswerTrial(item, answerCheckTrial)
	// Plain costs are worst at the highest rolls, so one try that gives something settles most options.
	a.fixed = highestRolls
	r.tryOnce(&a.trial, a.try)
	if a.empty() != Allowed || hasVariableCost(a.meter.effects) {
		r.explore(&a.trial, a.try)
	}
	if a.unfinished {
		return Allowed
	}
	return cmp.Or(a.unpaid, a.empty())
}

func hasVariableCost(effects []content.Effect) bool {
	for i := range effects {
		if e := &effects[i]; e.Bearing() == content.Cost && (e.If != nil || e.Per != nil || e.TimesPer != nil) {
			return true
		}
	}
	return false
}

// answerCheckTrial decides which answers are refused, so it is a rule.
var answerCheckTrial = trialLimit{512, work{2000, 10_000, 3_000_000}, work{20_000, 200_000, 1_500_000}}

// An answerTrial follows one option of an event through its picks and its offer.
type answerTrial struct {
	trial
	meter *meter
	item  int
	// leadsOn marks an option with a further page, which is reason enough to take it.
	leadsOn bool
	// unpaid is why some try could not pay a cost in full.
	unpaid Reason
}

func (r *Run) newAnswerTrial(item int, limit trialLimit) *answerTrial {
	event := r.s.Visit.Event
	a := &answerTrial{meter: newMeter(Source{Kind: FromEvent, Def: &event.Info}, event.Options[item-1].Effects), item: item, leadsOn: event.Options[item-1].Then != nil}
	a.trial = trial{rollEnumerator: rollEnumerator{alike: alikeWhenOwned}, limit: limit, survives: true, trace: a.meter.trace, observe: func(e Event) {
		a.meter.observe(e)
		a.unpaid = cmp.Or(a.unpaid, NotEnoughHP.unless(e.Vitals == nil || e.Vitals.HP > 0))
	}}
	return a
}

// alikeWhenOwned tells cards apart by what decides whether a later effect can pick them.
func alikeWhenOwned(r *Run, a, b Card) bool {
	return a.Temperable() == b.Temperable() && a.Def.Retempers == b.Def.Retempers && a.Def.HasPane() == b.Def.HasPane() &&
		(r.slotOf(a.UID) < 0) == (r.slotOf(b.UID) < 0) && (r.sameCopy(a, b) || !r.actionReadsCards() && !r.lanternHearsOfCards())
}

// lanternHearsOfCards reports whether a rule reacts to a card that is gained or set. It does not go by
// the run's hooks, which differ after a restore.
func (r *Run) lanternHearsOfCards() bool {
	hooks := r.lib.Tallied
	for _, pane := range r.s.Lantern {
		hooks |= pane.Faces().Pane.Hooks
	}
	return hooks&(content.CardGained.Hook()|content.PaneSet.Hook()) != 0
}

func (a *answerTrial) try(sample *Run) {
	sample.dropAction()
	sample.executeInTrial(Command{Type: Answer, Item: a.item})
	if v := &sample.s.Visit; v.Deferred > 0 && sample.Check(Command{Type: Leave}) == Allowed {
		read := &a.meter.readings[v.Deferred-1]
		if verbs[a.meter.effects[v.Deferred-1].Do].inEvent.neverEmpty { // what lies beyond it is not shown
			read.measured.add(1)
		} else {
			sample.executeInTrial(Command{Type: Leave})
			read.measured.add(int64(len(v.Wares)))
		}
	}
	a.meter.endEffect()
	for i := range a.meter.effects {
		if read := &a.meter.readings[i]; read.landed.total < read.measured.total {
			a.unpaid = cmp.Or(a.unpaid, verbs[a.meter.effects[i].Do].inEvent.unpaid)
		}
	}
	a.meter.endTry(a.tries == 0)
}

// empty says why the option gives nothing, if it has gains and none of them came to anything.
// Its gambles count as its gains only if it has no sure one.
func (a *answerTrial) empty() Reason {
	for i := range a.meter.effects {
		if a.leadsOn || verbs[a.meter.effects[i].Do].inEvent.neverEmpty && a.meter.readings[i].measured.Times.Max > 0 {
			return Allowed
		}
	}
	for _, bearing := range [...]content.Bearing{content.Gain, content.Gamble} {
		var why Reason
		for i := range a.meter.effects {
			if a.meter.effects[i].Bearing() != bearing {
				continue
			}
			if a.meter.outcome(i).Total.Max > 0 {
				return Allowed
			}
			why = cmp.Or(why, a.whyNothing(i))
		}
		if why != Allowed {
			return why
		}
	}
	return Allowed
}

func (a *answerTrial) whyNothing(i int) Reason {
	e := &a.meter.effects[i]
	if a.meter.readings[i].measured.Total.Max == 0 && (e.If != nil || !e.Asks() && verbs[e.Do].deferred == nil && !e.Per.Is(content.GaugeMissingHP)) {
		return NothingToGain
	}
	return cmp.Or(verbs[e.Do].inEvent.useless, NothingToGain)
}
