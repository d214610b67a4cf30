package content

import "github.com/glasswick/glasswick/engine/say"

// Keyword explains a status to someone who does not have it yet: what one stack
// does, and what more would.
func (s *Status) Keyword() string { return say.Sentences(s.eachStack(), s.Countdown(s.Delay)) }

// Countdown says when a status with that long to wait is due. It is empty for no wait.
func (s *Status) Countdown(wait int64) string {
	if wait == 0 {
		return ""
	}
	var due string
	switch s.FadeOn {
	case AtTurnEnd:
		due = say.Plural(wait, "Due in %d turn, as its owner's turn ends.", "Due in %d turns, as its owner's turn ends.", wait)
	case AtTurnStart:
		due = say.Plural(wait, "Due in %d turn, as its owner's turn starts.", "Due in %d turns, as its owner's turn starts.", wait)
	case AfterAttack:
		due = say.Plural(wait, "Due in %d attack.", "Due in %d attacks.", wait)
	case OnPlay:
		due = say.Plural(wait, "Due in %d card.", "Due in %d cards.", wait)
	}
	return say.Sentences(due, when(s.Passive.Stacking != StackReplace, say.Text("More stacks join the countdown.")))
}

func (s *Status) eachStack() string {
	switch {
	case s.Passive.Stacking == StackReplace:
		return s.Text(1)
	case s.Passive.allCompound():
		return say.Text("Each stack multiplies: %s", lowerFirst(s.Text(1)))
	default:
		return say.Text("For each stack: %s", lowerFirst(s.Text(1)))
	}
}
