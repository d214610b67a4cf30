package content

import "github.com/glasswick/glasswick/engine/say"

// Text is the wording of a move, with when the enemy may make it.
func (m *Move) Text() string {
	text := Describe(m.Effects, nil).String()
	if text == "" {
		text = say.Text("Waits.")
	}
	switch when := m.If.clauses(); {
	case m.Once && when == "":
		return say.Text("Once, at the start: %s", lowerFirst(text))
	case m.Once:
		return say.Text("Once, %s: %s", when, lowerFirst(text))
	case when != "":
		return say.Text("Only %s: %s", when, lowerFirst(text))
	}
	return text
}
