package engine

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

func (r *Run) checkAtEvent(c Command) Reason {
	v := &r.s.Visit
	switch {
	case c.Type == Leave:
		return NotNow.unless(v.Answer > 0 || r.mayWalkAway())
	case c.Type != Answer || v.Answer > 0:
		return NotNow
	case !listed(v.Event.Options, c.Item):
		return NoSuchThing
	}
	return r.checkOption(c.Item)
}

// mayWalkAway reports whether an event can be left unanswered. Refusals must
// neither trap the player, nor take away the answer that cost nothing.
func (r *Run) mayWalkAway() bool {
	open := false
	for i := range r.s.Visit.Event.Options {
		free := !slices.ContainsFunc(r.s.Visit.Event.Options[i].Effects, func(e content.Effect) bool { return e.Bearing() == content.Cost })
		if free = free && r.refusesEmptyAnswers(); open && !free {
			continue
		}
		if r.checkOption(i+1) == Allowed {
			open = true
		} else if free {
			return true
		}
	}
	return !open
}

// checkOption refuses an option, counted from 1, whose cost cannot be paid or which would give nothing.
func (r *Run) checkOption(item int) Reason {
	option := &r.s.Visit.Event.Options[item-1]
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
		switch e := &option.Effects[i]; {
		case e.If != nil:
		case e.Do == content.DoLoseGold:
			gold = sum(gold, e.Amount)
		case e.Do == content.DoLoseHP:
			hp = sum(hp, product(max(e.Amount, e.UpTo), e.Times))
		}
	}
	return cmp.Or(NotEnoughGold.unless(gold <= r.s.Gold), NotEnoughHP.unless(hp < r.keeper().HP))
}

// checkOutcome answers in a trial with every roll and pick at its highest, and if
// that gives nothing, at its lowest. An answer too long to follow is allowed.
func (r *Run) checkOutcome(item int) Reason {
	a := r.newAnswerTrial(item, brief)
	var why Reason
	for _, a.loaded = range [...]int{highestRolls, 1} {
		if r.tryOnce(&a.trial, a.try); a.unfinished {
			return Allowed
		}
		if unpaid := a.unpaid(); unpaid != Allowed {
			return unpaid
		}
		if why = a.empty(); why == Allowed {
			break
		}
	}
	return why
}

// An answerTrial follows one option of an event through its picks and its offer.
type answerTrial struct {
	trial
	meter *meter
	item  int
	fatal bool
}

func (r *Run) newAnswerTrial(item int, limit trialLimit) *answerTrial {
	event := r.s.Visit.Event
	a := &answerTrial{meter: newMeter(Source{Kind: FromEvent, Def: &event.Info}, event.Options[item-1].Effects), item: item}
	a.trial = trial{dice: dice{alike: alikeWhenOwned}, limit: limit, trace: a.meter.trace, observe: func(e Event) {
		a.meter.observe(e)
		a.fatal = a.fatal || e.Vitals != nil && e.Vitals.HP == 0
	}}
	return a
}

// alikeWhenOwned tells cards apart by what decides whether a later effect can pick them.
func alikeWhenOwned(r *Run, a, b Card) bool {
	return a.temperable() == b.temperable() && (r.slotOf(a.UID) < 0) == (r.slotOf(b.UID) < 0)
}

func (a *answerTrial) try(supposed *Run) {
	supposed.suppose(Command{Type: Answer, Item: a.item})
	if v := &supposed.s.Visit; v.Promised > 0 && supposed.Check(Command{Type: Leave}) == Allowed {
		offer := &a.meter.readings[v.Promised-1]
		supposed.suppose(Command{Type: Leave})
		offer.measured.add(int64(len(v.Wares)))
	}
	a.meter.endTry(a.tries == 0)
}

// unpaid finds a cost that could not be paid in full.
func (a *answerTrial) unpaid() Reason {
	for i := range a.meter.effects {
		short := a.meter.outcome(i).Total != a.meter.readings[i].measured.Total
		switch verb := a.meter.effects[i].Do; {
		case short && verb == content.DoLoseGold:
			return NotEnoughGold
		case short && verb == content.DoLoseMaxHP:
			return NotEnoughHP
		}
	}
	return NotEnoughHP.unless(!a.fatal)
}

// empty says why the option gives nothing, if it has gains and none of them came to anything.
// A gamble is a price where the option has a sure gain, and otherwise is what it is for.
func (a *answerTrial) empty() Reason {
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
	if a.meter.readings[i].measured.Total.Max == 0 && (e.If != nil || !e.Asks() && e.Do != content.DoOffer) {
		return NothingToGain
	}
	switch e.Do {
	case content.DoHeal:
		return FullHP
	case content.DoOil:
		return OilsFull
	case content.DoSlot:
		return LanternAtLargest
	case content.DoTemperCard:
		return NothingToTemper
	case content.DoRemoveCard, content.DoSetCard:
		return LastCard
	case content.DoAddCard, content.DoCopyCard, content.DoTransformCard, content.DoOffer:
		return NoCardToGain
	default:
		return NothingToGain
	}
}

func (r *Run) answer(option int) {
	r.s.Visit.Answer = option
	r.s.Action = action{Repeats: 1}
	r.proceed()
}

// keepPromise makes the offer that an event's answer promised. It waits until the
// outcome has been read, and so sees the deck as the other effects left it.
func (r *Run) keepPromise() {
	v := &r.s.Visit
	e := &v.Event.Options[v.Answer-1].Effects[v.Promised-1]
	odds := r.act().Fight.Odds
	switch e.Rarity {
	case content.Common:
		odds = content.Odds{Common: 1}
	case content.Uncommon:
		odds = content.Odds{Uncommon: 1}
	case content.Rare:
		odds = content.Odds{Rare: 1}
	default:
	}
	r.s.Phase, v.Promised = AtReward, 0
	v.Wares = r.offerCards(e.Amount, odds)
}
