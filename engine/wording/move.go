package wording

import (
	"cmp"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// usualStreak is the limit on repeats that goes without saying.
const usualStreak = 2

// Move is the wording of a move, with when the enemy may make it and what follows.
func Move(m *content.Move) string {
	var next, streak, dusk string
	if m.Dusk != nil {
		dusk = say.Text("Only from Dusk %d.", m.Dusk.Level)
	}
	if m.Follows != nil {
		next = say.Text("Its next move is %s.", m.Follows.Move().Title)
	}
	if m.MostInARow != usualStreak {
		streak = say.Plural(m.MostInARow, "Never twice in a row.", "At most %d times in a row.", m.MostInARow)
	}
	return say.Sentences(whenMade(m, cmp.Or(Effects(m.Effects, nil).String(), say.Text("Waits."))), next, streak, dusk)
}

func whenMade(m *content.Move, text string) string {
	switch {
	case m.Weight == 0:
		return say.Text("Only as a follow-up: %s", lowerFirst(text))
	case m.Once:
		return say.Text("Once, %s: %s", cmp.Or(moveVoice.conditions(asksOf(m.If)), say.Text("at the start")), lowerFirst(text))
	}
	if only := moveVoice.restriction(asksOf(m.If), say.Mark("only %s"), say.Mark("not if %s")); only != "" {
		return say.As("conditions, move", "%s: %s", upperFirst(only), lowerFirst(text))
	}
	return text
}

// Enemy is the wording of an enemy's own rules, or "".
func Enemy(e *content.Enemy) string { return voice{owner: ofEnemy}.passive(&e.Passive, 1) }

// Threat is what an enemy's move announces for one of its effects, after "Will".
func Threat(e *content.Effect) string {
	if threat := verbs[e.Do].threat; threat != nil {
		return threat(e)
	}
	return verbs[e.Do].phrase(voiceOf(*e), e, say.Amount{Spelt: printedAmount(e, 1), Count: e.Amount})
}
