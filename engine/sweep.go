package engine

import "github.com/glasswick/glasswick/engine/content"

// A sweep is the condition and the count of an effect on all enemies, as they stood before it
// reached the first. So what it does to one enemy does not change what it does to the next.
type sweep struct {
	begun, holds bool
	count        int64
}

func (r *Run) beginSweep(e *content.Effect, by *actor) sweep {
	if r.asksAtEachFighter() {
		return sweep{}
	}
	s := sweep{begun: true, count: r.count(e.Per, e.Status, &by.holder, &by.about)}
	if e.OwnTargets && e.If != nil {
		s.holds = r.matchesButForOther(e.If, &by.holder, &by.about)
	} else {
		s.holds = r.holds(e.If, &by.holder, &by.about)
	}
	return s
}

// effectFacts returns what an effect's condition and count see when it reaches a fighter.
func (r *Run) effectFacts(e *content.Effect, by *actor, to int) facts {
	if r.asksAtEachFighter() {
		return by.seeing(to)
	}
	about := by.about
	if e.OwnTargets {
		about.subject, about.other = by.owner, to
	}
	return about
}

func (r *Run) effectHolds(e *content.Effect, by *actor, about *facts) bool {
	if !by.sweep.begun {
		return r.holds(e.If, &by.holder, about)
	}
	return by.sweep.holds && (e.If == nil || !e.OwnTargets || r.otherMatches(e.If, about.other))
}

func (r *Run) effectCount(e *content.Effect, by *actor, about *facts) int64 {
	if !by.sweep.begun || e.OwnTargets && e.Per == content.PerTargetStacks {
		return r.count(e.Per, e.Status, &by.holder, about)
	}
	return by.sweep.count
}
