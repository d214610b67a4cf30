package invariant

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// checkMarks holds that each counter is within its limits, and that counters and changes are on things that exist. It follows checkPlaces.
func (m *moment) checkMarks() error {
	fighting := len(m.fighters) > 1
	if m.ahead > 0 && !fighting {
		return fmt.Errorf("%d cards on top, promises or extra turns outlive their fight", m.ahead)
	}
	for i, c := range m.marks.Counters {
		switch twin := func(other engine.CounterValue) bool { return other.Def == c.Def && other.Holder == c.Holder }; {
		case c.Value < 0 || c.Value > c.Def.AtMost || c.Value == c.Def.Start:
			return fmt.Errorf("the counter %s is listed at %d", c.Def.ID, c.Value)
		case !m.canHold(c):
			return fmt.Errorf("the counter %s has no such holder as %+v", c.Def.ID, c.Holder)
		case slices.ContainsFunc(m.marks.Counters[:i], twin):
			return fmt.Errorf("%+v has the counter %s twice", c.Holder, c.Def.ID)
		}
	}
	for _, c := range m.marks.Changes {
		if !m.isPlaced(c.Card) {
			return fmt.Errorf("the change %+v is to no card", c)
		}
		if c.Lasts != content.ForRun && !fighting {
			return fmt.Errorf("the change %+v outlives its fight", c)
		}
	}
	return nil
}

func (m *moment) canHold(c engine.CounterValue) bool {
	switch c.Def.Holder {
	case content.HeldByCard:
		return c.Holder == engine.Holder{Card: c.Card} && m.isPlaced(c.Card)
	case content.HeldByStatus, content.HeldByFighter:
		return c.Card == 0 && c.Fighter >= 0 && c.Fighter < len(m.fighters) && (c.Status != nil) == (c.Def.Holder == content.HeldByStatus)
	case content.HeldByRun:
	}
	return c.Holder == engine.Holder{}
}

// checkOnlyForRun is for the marks at either end of a fight.
func checkOnlyForRun(marks engine.Marks) error {
	for _, c := range marks.Counters {
		if c.Def.Lasts != content.PerRun || c.Fighter != engine.Keeper {
			return fmt.Errorf("the counter %s is left over", c.Def.ID)
		}
	}
	for _, c := range marks.Changes {
		if c.Lasts != content.ForRun {
			return fmt.Errorf("the change %+v is left over", c)
		}
	}
	return nil
}
