package review

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/advice"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
)

// MostSteps is how many steps of a move one sentence holds. Of a longer move it has the first openingSteps.
const MostSteps = 5

const openingSteps = 3

// A description is a move in words.
type description struct {
	// steps has a play together with its picks, and counts those that repeat.
	steps []string
	// oils are the titles of those that it uses.
	oils []string
	// open is set if the turn goes on after it, and draws if its last command drew a card.
	open, draws bool
}

// describe words a move's commands in order, each in the position that it was given in.
func describe(position *engine.Run, commands []engine.Command, pause func()) (d description) {
	run := seen(position)
	run.SetQuiet(false)
	noteDraws := record.Observer{After: func(_ int, events []engine.Event) error {
		d.draws = slices.ContainsFunc(events, func(e engine.Event) bool { return e.From == content.DrawPile && e.To == content.Hand })
		return nil
	}}
	var steps [][]string // each a command, and then its picks
	for _, c := range commands {
		if run.Check(c) != engine.Allowed {
			break
		}
		view := run.View()
		text := advice.WordsWithPlace(view, c)
		if c.Type == engine.Leave && run.Phase() == engine.AtReward {
			text = say.Text("take no card")
		}
		if c.Type == engine.UseOil {
			d.oils = append(d.oils, view.Oils[c.Item-1].Title)
		}
		if last := len(steps) - 1; c.Type == engine.Choose && last >= 0 && commands[0].Type != engine.Choose {
			steps[last] = append(steps[last], text)
		} else {
			steps = append(steps, []string{text})
		}
		_, _ = record.Play(run, []engine.Command{c}, noteDraws) // it was checked
		pause()
	}
	d.steps = counted(steps)
	d.open = position.Phase() == engine.InCombat && run.Phase() == engine.InCombat && run.Inspect().Turn() == position.Inspect().Turn()
	return d
}

func counted(steps [][]string) []string {
	var texts []string
	times := 0
	for i, step := range steps {
		if times++; i+1 < len(steps) && slices.Equal(step, steps[i+1]) {
			continue
		}
		text := step[0]
		if len(step) > 1 {
			text = say.As("play, picks", "%s (%s)", text, say.List(step[1:]...))
		}
		if times > 1 {
			text = say.Plural(times, "%s %d time", "%s %d times", text, times)
		}
		texts, times = append(texts, text), 0
	}
	return texts
}

// summary is the move as part of a sentence.
func (d description) summary() string {
	switch more := len(d.steps) - openingSteps; {
	case len(d.steps) > MostSteps:
		return say.List(say.List(d.steps[:openingSteps]...), say.Plural(more, "then %d more step", "then %d more steps", more))
	case d.open && d.draws:
		return say.List(say.List(d.steps...), say.Text("then see what you draw"))
	case d.open:
		return say.List(say.List(d.steps...), say.Text("then play on"))
	}
	return say.List(d.steps...)
}
