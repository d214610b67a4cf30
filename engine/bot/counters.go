package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A counterFlow is what some effects do to one counter of one holder, in a turn.
type counterFlow struct {
	counter *content.Counter
	// drift is what is raised less what is lowered, and resets how often all of it is taken.
	drift, resets points
	// checks is how often an effect looks whether the counter has come round, to put it back.
	checks points
}

func (f *counterFlow) add(other counterFlow, times points) {
	f.drift += other.drift.times(times)
	f.resets += other.resets.times(times)
	f.checks += other.checks.times(times)
}

// flowOf is the flow of a raise or a lower that lands that many times, with that amount in all.
func flowOf(e *content.Effect, times, amount points) counterFlow {
	switch {
	case e.Do == content.DoRaise:
		return counterFlow{counter: e.Counter, drift: amount}
	case e.TakesAll:
		return counterFlow{counter: e.Counter, resets: times}
	}
	return counterFlow{counter: e.Counter, drift: -amount}
}

func onItself(e *content.Effect) bool { return e.Cards != nil && e.Cards.In == content.ThisCard }

// A counter is worth what reads it, which is where it is judged. Raising one has just enough worth for its card to be played.
var counterVerb = verbValue{
	estimate: estimateCounter,
	worth: func(_ *appraiser, e *content.Effect, o owner, _ points) points {
		return either(e.Do == content.DoRaise && o.keeper, tokenWorth, 0)
	},
	record: func(act *activity, l landed) {
		if e := l.effect; !onItself(e) {
			flow := counterFlow{counter: e.Counter}
			flow.add(flowOf(e, l.times, l.amount), either(e.Cards != nil && e.Cards.Pick == content.PickAll && !e.Cards.In.Named(), usualCardsInHand, 1))
			act.counters = append(act.counters, flow)
		}
	},
	quickPick: pickBest,
}

// A counterState is where a counter stands, and where it is going.
type counterState struct {
	counterFlow
	now points
	// turns is how far ahead its average is taken.
	turns points
}

// level is what the counter will stand at, on average.
func (s counterState) level() points {
	turns := s.turns
	// What has been saved up can be spent only once.
	now := s.now / (1 + s.resets.times(turns).times(1.4))
	return max(0, min(now+s.drift/(s.resets+s.checks+1/turns), points(s.counter.AtMost)))
}

// counterFor returns the state of the counter that a count reads.
func (a *appraiser) counterFor(c *content.Count, o owner) counterState {
	if c.Counter.Holder == content.HeldByFighter && o.is(c.Of) != o.keeper {
		o = owner{keeper: !o.keeper}
	}
	return a.counterOn(c.Counter, o)
}

// counterOn returns the state of a counter that the owner holds, or the run.
func (a *appraiser) counterOn(counter *content.Counter, o owner) counterState {
	s := counterState{counterFlow{counter: counter}, points(a.owned.marks.Value(counter, o.holder(counter))), turnsInto[counter.Lasts]}
	if a.owned.midFight {
		s.turns = min(s.turns, turnsLeft/2)
	}
	if a.tracing { // a counter that moves by another takes that one as it stands
		return s
	}
	a.tracing = true
	a.trace(&s.counterFlow, o)
	a.tracing = false
	for _, others := range a.counters {
		switch {
		case others.counter != counter:
		case counter.Holder == content.HeldByCard:
			s.add(others, 1/max(1, points(len(a.owned.Deck))))
		default: // the turn model may have the owner's part already
			s.drift, s.resets = either(max(others.drift, -others.drift) > max(s.drift, -s.drift), others.drift, s.drift), max(s.resets, others.resets)
		}
	}
	return s
}

func (o owner) holder(counter *content.Counter) (h engine.Holder) {
	h.Fighter = side(o.keeper)
	if o.scope != nil && (o.status != nil || o.enemy != nil) {
		h.Fighter = o.fighter
	}
	switch kind := counter.Holder; {
	case kind == content.HeldByRun:
		return engine.Holder{}
	case kind == content.HeldByCard && o.card != nil:
		return engine.Holder{Card: o.card.UID}
	case kind == content.HeldByStatus && o.scope != nil:
		h.Status = o.status
	}
	return h
}

// trace adds what the owner's own effects do to a counter.
func (a *appraiser) trace(flow *counterFlow, o owner) {
	switch {
	case o.card != nil && o.card.Def == nil:
	case o.pane:
		a.traceRules(flow, &o.card.Faces().Pane, o, 1)
	case o.card != nil:
		face := &o.card.Faces().Play
		a.traceEffects(flow, face.Effects, o, a.drawRate().times(either(o.card.ShattersWhenPlayed(), 0.4, 0.8)), false)
		if face.Held != nil {
			a.traceRules(flow, face.Held, o, a.drawRate())
		}
	case o.scope == nil:
	case o.status != nil:
		a.traceRules(flow, &o.status.Passive, o, 1)
	case o.enemy != nil:
		a.traceRules(flow, &o.enemy.Passive, o, 1)
		for i := range o.enemy.Moves {
			a.traceEffects(flow, o.enemy.Moves[i].Effects, o, 1/points(len(o.enemy.Moves)), false)
		}
	}
}

func (a *appraiser) traceRules(flow *counterFlow, p *content.Passive, o owner, share points) {
	for i := range p.Rules {
		r := &p.Rules[i]
		if !moves(r.Effects, flow.counter) {
			continue
		}
		if readsCounter(r.If, flow.counter) {
			a.traceEffects(flow, r.Effects, a.asReacting(r, o), a.occasions(r, o).times(share), true)
		} else {
			a.traceEffects(flow, r.Effects, a.asReacting(r, o), a.frequency(r, o).times(share), false)
		}
	}
}

// traceEffects is for effects that happen rate times a turn, or with guarded, whose rule asks about the counter that often.
func (a *appraiser) traceEffects(flow *counterFlow, effects []content.Effect, o owner, rate points, guarded bool) {
	o = o.beginning(effects)
	for i := range effects {
		e := &effects[i]
		switch {
		case e.Counter != flow.counter || e.Cards != nil && !onItself(e):
		case (guarded || readsCounter(e.If, flow.counter)) && (e.Do == content.DoLower) == (flow.counter.Start == 0):
			flow.checks += rate
		default:
			times := a.timesLanded(e, o)
			flow.add(flowOf(e, times, a.size(e, o).times(times)), rate)
		}
	}
}

func moves(effects []content.Effect, counter *content.Counter) bool {
	for i := range effects {
		if effects[i].Counter == counter {
			return true
		}
	}
	return false
}

func readsCounter(c *content.Condition, counter *content.Counter) bool {
	return reads(c, func(count *content.Count) bool { return count.Counter == counter })
}

// cycleOdds is how often a test passes, if its counter runs up or down to n and is then put back.
func (a *appraiser) cycleOdds(t *content.Test, n points, o owner) (p points, cycles bool) {
	if t.Count.Cards != nil && t.Count.Cards.In != content.ThisCard {
		return 0, false
	}
	s, start := a.counterFor(t.Count, o), t.Count.Counter.Start
	if s.checks == 0 {
		return 0, false
	}
	way := max(1, n-points(start), points(start)-n)
	p = min(1, (max(s.drift, -s.drift)+max(s.now-points(start), points(start)-s.now)/s.turns.times(2))/way.times(s.checks))
	return either(t.Is.Holds(start, whole(n)), 1-p, p), true
}

// counterReaches is how often a counter is n or more, as it passes evenly through its level.
func (a *appraiser) counterReaches(c *content.Count, n points, o owner) points {
	if c.Cards != nil && c.Cards.In != content.ThisCard {
		return spreadOver(a.count(c, o), n)
	}
	s := a.counterFor(c, o)
	far := s.level().times(2) - s.now
	low, high := min(s.now, far), max(s.now, far)
	return max(0, min(1, (high-n+1)/(high-low+1)))
}

// counterRules judges the rules of the counters that a card holds or will be given, for one play of it.
func (a *appraiser) counterRules(act *activity) (worth points) {
	var counters []*content.Counter
	note := func(counter *content.Counter) {
		if len(counter.Passive.Rules) > 0 && !slices.Contains(counters, counter) {
			counters = append(counters, counter)
		}
	}
	for _, counter := range act.card.Def.Counters {
		note(counter)
	}
	for i := range a.owned.marks.Counters {
		if held := &a.owned.marks.Counters[i]; held.Card == act.card.UID && held.Card != 0 {
			note(held.Def)
		}
	}
	for _, flow := range a.counters {
		note(flow.counter)
	}
	if counters == nil {
		return 0
	}
	o := owner{keeper: true, card: &act.card, scope: &scope{only: activityMix{{act, 1}}}}
	for _, counter := range counters {
		for i := range counter.Passive.Rules {
			level := min(a.counterOn(counter, o).level(), points(counter.Passive.Counted(content.MaxNumber)))
			worth += a.rule(&counter.Passive.Rules[i], o).times(level)
		}
	}
	return worth
}
