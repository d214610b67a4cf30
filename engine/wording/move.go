package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Move is the wording of a move, with when the enemy may make it.
func Move(m *content.Move) string {
	text := Effects(m.Effects, nil).String()
	if text == "" {
		text = say.Text("Waits.")
	}
	switch when := clauses(m.If); {
	case m.Once && when == "":
		return say.Text("Once, at the start: %s", lowerFirst(text))
	case m.Once:
		return say.Text("Once, %s: %s", when, lowerFirst(text))
	case when != "":
		return say.Text("Only %s: %s", when, lowerFirst(text))
	}
	return text
}

// Threat is what an enemy's move announces for one of its effects, after "Will".
func Threat(e *content.Effect) string {
	if threat := verbs[e.Do].threat; threat != nil {
		return threat(e)
	}
	return verbPhrase(e, say.Amount{Spelt: printedAmount(e, 1), Count: e.Amount}, content.AimDefault)
}
