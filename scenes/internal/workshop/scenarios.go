package workshop

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/draft"
	"github.com/glasswick/glasswick/scenes/internal/widget"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// scenariosOption stands among the kinds, though a scenario is no definition and has no inspector.
func (w *Workshop) scenariosOption() option {
	label := fmt.Sprintf("Scenarios · %d", len(w.draft.Scenarios()))
	return option{id: "scenarios", label: label, detail: "Tests, which Check runs. Record one from Try it.", then: w.openScenarios}
}

func (w *Workshop) openScenarios() {
	m := menu{title: "Scenarios", empty: "There are none yet. Play in Try it, and then Record."}
	for i, s := range w.draft.Scenarios() {
		m.options = append(m.options, option{id: strconv.Itoa(i + 1), label: s.Title, detail: outline(s), stays: true, then: func() {
			w.offerToRemove(s, func() {
				w.host.Close() // the list as it was
				w.openScenarios()
			})
		}})
	}
	w.openMenu(m, -1)
}

// outline says what a scenario begins by doing.
func outline(s *content.Scenario) string {
	var steps []string
	for _, step := range s.Commands {
		words := strings.ToLower(readable(step.Do.String()))
		switch {
		case step.Card.Def != nil && step.Card.Tempered:
			words += " " + step.Card.Def.Title + "+"
		case step.Card.Def != nil:
			words += " " + step.Card.Def.Title
		case step.Oil != nil:
			words = strings.TrimSuffix(words, "oil") + step.Oil.Title
		case step.Item > 0:
			words += fmt.Sprint(" ", step.Item)
		}
		steps = append(steps, words)
	}
	if steps == nil {
		return "It gives no commands."
	}
	return phrase.Sentence(firstFew(steps))
}

func firstFew(items []string) string {
	const few = 3
	if more := len(items) - few; more > 1 {
		return fmt.Sprintf("%s and %d more", strings.Join(items[:few], ", "), more)
	}
	return strings.Join(items, ", ")
}

// quoted cuts a title down to what a dialog has room for.
func quoted(title string) string {
	const longest = 50
	if letters := []rune(title); len(letters) > longest {
		title = strings.TrimSpace(string(letters[:longest])) + "…"
	}
	return "“" + title + "”"
}

// scenarioNow finds a scenario of some earlier draft in the present one. It is nil unless that is certain.
func (w *Workshop) scenarioNow(was *content.Scenario) (now *content.Scenario) {
	if slices.Contains(w.draft.Library.Scenarios, was) {
		return was
	}
	file, _ := was.Source()
	for _, s := range w.draft.Library.Scenarios {
		if in, _ := s.Source(); in == file && s.Title == was.Title {
			if now != nil {
				return nil
			}
			now = s
		}
	}
	return now
}

// offerToRemove is how an author with no text editor is rid of a scenario that an edit has outdated.
func (w *Workshop) offerToRemove(s *content.Scenario, then func()) {
	w.host.Open(&widget.Dialog{
		Host: w.host, Title: "Remove the scenario?", Verb: "Remove",
		Body: "If " + quoted(s.Title) + " is out of date, remove it, and record another from Try it. Undo brings it back.",
		Confirm: func() {
			w.host.Close()
			w.report(w.edit(func() (draft.Edit, error) {
				if now := w.scenarioNow(s); now != nil {
					return w.draft.RemoveScenario(now)
				}
				return draft.Edit{}, draft.ErrChanged
			}))
			then()
		},
	})
}

// offerToRemoveWithScenarios asks about a definition that only scenarios need.
func (w *Workshop) offerToRemoveWithScenarios(needed *draft.NeededError) {
	var titles []string
	for _, title := range needed.Scenarios {
		titles = append(titles, quoted(title))
	}
	question := "Remove its scenarios too?"
	if len(titles) == 1 {
		question = "Remove its scenario too?"
	}
	w.host.Open(&widget.Dialog{
		Host: w.host, Title: question, Verb: "Remove",
		Body: needed.Title + " is named only by " + firstFew(titles) + ". Undo brings everything back.",
		Confirm: func() {
			w.host.Close()
			w.remove(func() (draft.Edit, error) { return needed.Anyway, nil })
		},
	})
}
