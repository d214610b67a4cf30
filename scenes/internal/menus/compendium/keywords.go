package compendium

import (
	"maps"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func keywordChapter(x tips.Explainer) *chapter {
	ch := &chapter{name: say.Text("Keywords"), shape: asPlaques, about: say.Text("Statuses sit on a fighter, in stacks, until they fade or the fight ends. Open one to see what uses it.")}
	for _, status := range x.Lib.StatusesInUse() {
		text := wording.Keyword(status)
		e := &entry{id: status.ID, title: status.Title, section: say.Text("Statuses"), art: x.Art(&status.Info), body: text, words: searchable(status.Title, text)}
		if status.Harmful {
			e.caption = say.Text("harmful")
		}
		e.notes = func() []ui.Note {
			others := slices.DeleteFunc(status.Passive.Mentions(), func(s *content.Status) bool { return s == status })
			return slices.Concat([]ui.Note{{Title: say.Facts(say.Text("Status"), e.caption), Body: say.Sentences(text, status.Description)}}, x.StatusDefinitions(others), usersOf(x, status))
		}
		ch.entries = append(ch.entries, e)
	}
	slices.SortFunc(ch.entries, byTitle)
	var rules []*entry
	for _, term := range slices.Sorted(maps.Keys(tips.KeywordIcons)) {
		word, meaning := term.Name(), term.Meaning()
		rules = append(rules, &entry{
			id: "rule " + term.String(), title: word, section: say.Text("Rule words"), art: paint.Scenery(tips.KeywordIcons[term]), body: meaning,
			words: searchable(word, meaning), notes: func() []ui.Note { return []ui.Note{{Body: meaning}} },
		})
	}
	slices.SortFunc(rules, byTitle)
	ch.entries = append(rules, ch.entries...)
	return ch
}

// usersOf names the cards, oils and enemies that mention a status.
func usersOf(x tips.Explainer, status *content.Status) []ui.Note {
	var cards, oils, enemies []string
	for _, card := range x.Lib.Cards {
		if slices.Contains(card.Plain.Mentions(), status) || slices.Contains(card.Tempered.Mentions(), status) {
			cards = append(cards, card.Title)
		}
	}
	for _, oil := range x.Lib.Oils {
		if slices.Contains(content.Mentions(oil.Effects), status) {
			oils = append(oils, oil.Title)
		}
	}
	for _, enemy := range x.Lib.Enemies {
		granted := slices.ContainsFunc(enemy.Statuses, func(g content.Grant) bool { return g.Status == status })
		if granted || slices.ContainsFunc(enemy.Moves, func(m content.Move) bool { return slices.Contains(content.Mentions(m.Effects), status) }) {
			enemies = append(enemies, enemy.Title)
		}
	}
	list := func(title string, names []string) ui.Note {
		slices.Sort(names)
		return ui.Note{Title: title, Body: say.List(names...)}
	}
	return slices.DeleteFunc([]ui.Note{list(say.Text("Cards"), cards), list(say.Text("Oils"), oils), list(say.Text("Enemies"), enemies)}, func(n ui.Note) bool { return n.Body == "" })
}
