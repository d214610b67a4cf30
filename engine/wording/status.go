package wording

import (
	"cmp"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Status is the wording of a status with that many stacks, fading included.
func Status(s *content.Status, stacks int64) string {
	return say.Sentences(statusRules(s, stacks), fading(s))
}

func statusRules(s *content.Status, stacks int64) string {
	text := cmp.Or(statusVoice(s).passive(&s.Passive, stacks), say.Text("It does nothing by itself."))
	if n, capped := StacksCounted(s, stacks); capped {
		text = say.Sentences(text, say.Plural(n, "Only %d stack counts at a time.", "Only %d stacks count at a time.", n))
	}
	return text
}

func fading(s *content.Status) string {
	if s.Fade == content.FadeNever {
		return ""
	}
	what := [...]say.Phrase{content.FadeOne: say.Mark("Loses 1 %s."), content.FadeHalf: say.Mark("Halves %s."), content.FadeAll: say.Mark("Ends %s.")}[s.Fade]
	when := [...]say.Phrase{
		content.AtTurnEnd: say.Mark("at turn end"), content.AtTurnStart: say.Mark("at turn start"),
		content.AfterAttack: say.Mark("after an attack"), content.OnPlay: say.Mark("with the next card"), content.AtRoundEnd: say.Mark("at round end"),
	}[s.FadeOn]
	return what.Text(when.Text())
}

// StacksCounted returns how many of a status's stacks count, and whether its cap leaves some out.
func StacksCounted(s *content.Status, stacks int64) (n int64, capped bool) {
	n = s.Passive.Counted(stacks)
	return n, s.Passive.Stacking == content.StackCap && n < stacks
}

// Keyword explains a status to someone who does not have it yet: what one stack
// does, and what more would.
func Keyword(s *content.Status) string { return say.Sentences(eachStack(s), Countdown(s, s.Delay)) }

// Countdown says when a status with that long to wait is due. It is empty for no wait.
func Countdown(s *content.Status, wait int64) string {
	if wait == 0 {
		return ""
	}
	var due string
	switch s.FadeOn {
	case content.AtTurnEnd:
		due = say.Plural(wait, "Due in %d turn, as its owner's turn ends.", "Due in %d turns, as its owner's turn ends.", wait)
	case content.AtTurnStart:
		due = say.Plural(wait, "Due in %d turn, as its owner's turn starts.", "Due in %d turns, as its owner's turn starts.", wait)
	case content.AtRoundEnd:
		due = say.Plural(wait, "Due in %d round, as it ends.", "Due in %d rounds, as the last ends.", wait)
	case content.AfterAttack:
		due = say.Plural(wait, "Due in %d attack.", "Due in %d attacks.", wait)
	case content.OnPlay:
		due = say.Plural(wait, "Due in %d card.", "Due in %d cards.", wait)
	}
	if s.Passive.Stacking == content.StackReplace {
		return due
	}
	return say.Sentences(due, say.Text("More stacks join the countdown."))
}

func eachStack(s *content.Status) string {
	if len(s.Passive.Rules) == 0 {
		return Status(s, 1)
	}
	return eachCopy(&s.Passive, statusRules(s, 1), fading(s), growth{say.Mark("For each stack: %s"), say.Mark("Each stack multiplies: %s"), say.Mark("With one stack: %s")})
}
