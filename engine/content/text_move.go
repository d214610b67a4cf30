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

// perWhat words an effect's count. In a move, the shield and stacks that are counted are the enemy's.
func (e *Effect) perWhat() string {
	switch {
	case e.inMove && e.Per == PerShield:
		return say.Plural(e.Batch, "per shield it has", "per %d shield it has", e.Batch)
	case e.inMove && e.Per == PerOwnStacks:
		return say.Plural(e.Batch, "per %[2]s it has", "per %d %s it has", e.Batch, e.Status.Title)
	}
	return e.Per.phrase(e.Batch, e.Status)
}
