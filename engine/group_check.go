package engine

import "github.com/glasswick/glasswick/engine/content"

// A groupCheck is the condition and the count of an effect on all enemies, as they stood before it
// reached the first. So what it does to one enemy does not change what it does to the next.
type groupCheck struct {
	made, holds bool
	count       int64
}

func (r *Run) checkForGroup(e *content.Effect, by *actor) groupCheck {
	if r.asksAtEachFighter() {
		return groupCheck{}
	}
	s := groupCheck{made: true}
	if e.Per != nil && !countsEachReached(e) {
		s.count = r.count(e.Per, &by.origin, &by.about)
	}
	if e.OwnTargets && e.If != nil {
		s.holds = r.matchesButForOther(e.If, &by.origin, &by.about)
	} else {
		s.holds = r.holds(e.If, &by.origin, &by.about)
	}
	return s
}

// effectFacts returns what an effect's condition and count see when it reaches a fighter.
func (r *Run) effectFacts(e *content.Effect, by *actor, to int) facts {
	if r.asksAtEachFighter() {
		return by.factsTowards(to)
	}
	about := by.about
	if e.OwnTargets {
		about.subject, about.other = by.owner, to
	}
	return about
}

func (r *Run) effectHolds(e *content.Effect, by *actor, about *facts) bool {
	if !by.groupCheck.made {
		return r.holds(e.If, &by.origin, about)
	}
	return by.groupCheck.holds && (e.If == nil || !e.OwnTargets || r.partMatches(e.If, true, &by.origin, about))
}

func (r *Run) effectCount(e *content.Effect, by *actor, about *facts) int64 {
	if !by.groupCheck.made || countsEachReached(e) {
		return r.count(e.Per, &by.origin, about)
	}
	return by.groupCheck.count
}

func countsEachReached(e *content.Effect) bool { return e.OwnTargets && e.Per.AboutTarget() }
