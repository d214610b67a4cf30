package compendium

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

func lanternChapter(x tips.Explainer) *chapter {
	ch := &chapter{name: say.Text("Lanterns"), shape: asPlaques, about: say.Text("A lantern holds your panes. You choose one beside your keeper.")}
	for _, l := range x.Lib.Lanterns {
		rule := wording.Lantern(l)
		ch.entries = append(ch.entries, &entry{
			id: l.ID, title: l.Title, art: x.Art(&l.Info), body: rule, words: searchable(l.Title, rule),
			notes: func() []ui.Note { return x.LanternPage(l) },
		})
	}
	return ch
}

func hasWicks(lib *content.Library) bool {
	return slices.ContainsFunc(lib.Lanterns, func(l *content.Lantern) bool { return l.Wicks > 0 })
}

func lightingTrait(def *content.Card) trait {
	if (engine.Card{Def: def}).WhyNotLit() != engine.Allowed {
		return trait{byLighting, 1, say.Text("Cannot be lit")}
	}
	return trait{byLighting, 0, say.Text("Can be lit")}
}
