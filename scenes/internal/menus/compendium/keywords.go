package compendium

import (
	"maps"
	"slices"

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
		e.notes = func() []ui.Note { return x.StatusPage(status) }
		ch.entries = append(ch.entries, e)
	}
	slices.SortFunc(ch.entries, byTitle)
	var rules []*entry
	for _, term := range slices.Sorted(maps.Keys(tips.KeywordIcons)) {
		if !term.AppliesTo(x.Lib) {
			continue
		}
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
