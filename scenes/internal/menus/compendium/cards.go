package compendium

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/scenes/internal/play/tips"
	"github.com/glasswick/glasswick/scenes/internal/ui"
	"github.com/glasswick/glasswick/scenes/internal/widget/phrase"
)

// highestCostFilter is the cost from which cards share one filter.
const highestCostFilter = 4

func cardChapter(x tips.Explainer) *chapter {
	defs := slices.Clone(x.Lib.Cards)
	slices.SortFunc(defs, func(a, b *content.Card) int {
		_, aPlace := cardSection(x, a)
		_, bPlace := cardSection(x, b)
		return cmp.Or(cmp.Compare(aPlace, bPlace), cmp.Compare(a.Rarity, b.Rarity), cmp.Compare(a.Title, b.Title))
	})
	ch := &chapter{name: say.Text("Cards"), shape: asCards}
	for _, def := range defs {
		ch.entries = append(ch.entries, cardEntry(x, def))
	}
	return ch.filteredBy(byKeeper, byRarity, byType, byCost, byLighting, byTag)
}

// cardSection groups cards by who can be offered them, and gives the group's place.
func cardSection(x tips.Explainer, def *content.Card) (string, int) {
	switch {
	case def.Rarity == content.Special && x.Lib.DroppedBy(def) != nil:
		return say.Text("Dropped by bosses"), len(x.Lib.Keepers) + 1
	case def.Rarity == content.Special:
		return say.Text("Curses and made cards"), len(x.Lib.Keepers) + 2
	case def.Keeper == nil:
		return say.Text("Shared"), len(x.Lib.Keepers)
	default:
		return def.Keeper.Title, slices.Index(x.Lib.Keepers, def.Keeper)
	}
}

func cardEntry(x tips.Explainer, def *content.Card) *entry {
	play := &def.Plain.Play
	keeper := trait{byKeeper, len(x.Lib.Keepers), say.Text("Shared")}
	if def.Keeper != nil {
		keeper = trait{byKeeper, slices.Index(x.Lib.Keepers, def.Keeper), def.Keeper.Title}
	}
	cost := trait{byCost, highestCostFilter, fmt.Sprint(highestCostFilter, "+")}
	switch {
	case play.Has.Has(content.Unplayable):
		cost = trait{byCost, highestCostFilter + 2, wording.TermUnplayable.Name()}
	case play.CostsAll:
		cost = trait{byCost, highestCostFilter + 1, wording.Cost(play)}
	case play.Cost < highestCostFilter:
		cost = trait{byCost, int(play.Cost), phrase.Number(play.Cost)}
	}
	e := &entry{id: def.ID, title: def.Title, card: def, traits: []trait{
		keeper, cost, {byRarity, int(def.Rarity), phrase.Capital(wording.Rarity(def.Rarity))}, {byType, int(play.Type), phrase.Capital(wording.CardType(play.Type))},
	}}
	e.section, _ = cardSection(x, def)
	if hasWicks(x.Lib) {
		e.traits = append(e.traits, lightingTrait(def))
	}
	for _, tag := range tagsOf(def) {
		e.traits = append(e.traits, trait{byTag, 0, phrase.Capital(tag)})
	}
	texts := append([]string{def.Title, wording.Kind(play)}, tagsOf(def)...)
	for _, card := range e.forms() {
		texts = append(texts, wording.Play(&card.Faces().Play, nil).String(), wording.Passive(&card.Faces().Pane, 1))
	}
	e.words = searchable(texts...)
	e.notes = func() []ui.Note {
		return cardPage(x, def, say.Facts(phrase.Capital(wording.Rarity(def.Rarity)), keeper.label))
	}
	return e
}

func cardPage(x tips.Explainer, def *content.Card, heading string) []ui.Note {
	notes := append([]ui.Note{{Title: heading, Body: cardFacts(x, def)}}, x.CardNotes(engine.Card{Def: def})...)
	if pane := &def.Tempered.Pane; wording.Passive(pane, 1) != wording.Passive(&def.Plain.Pane, 1) {
		notes = append(notes, ui.Note{Title: say.Text("As a tempered pane"), Body: say.Sentences(wording.Passive(pane, 1), wording.FinePrint(pane))})
	}
	return append(notes, x.GivenCards(def.Plain.Play.Effects)...)
}

func tagsOf(def *content.Card) []string {
	tags := make([]string, len(def.Tags))
	for i, tag := range def.Tags {
		tags[i] = say.Authored(tag)
	}
	return tags
}

// cardFacts says what a card's faces do not.
func cardFacts(x tips.Explainer, def *content.Card) string {
	facts := def.Description
	if boss := x.Lib.DroppedBy(def); boss != nil {
		facts = say.Sentences(facts, say.Text("Dropped by %s.", boss.Title))
	}
	if len(def.Tags) > 0 {
		facts = say.Sentences(facts, say.Text("Tags: %s.", say.List(tagsOf(def)...)))
	}
	if def.Limit > 0 {
		facts = say.Sentences(facts, say.Text("Offered until you own %d.", def.Limit))
	}
	for _, other := range def.Excludes {
		facts = say.Sentences(facts, say.Text("Never offered with %s.", other.Title))
	}
	if !def.CanTemper {
		facts = say.Sentences(facts, say.Text("It cannot be tempered."))
	}
	return facts
}

func oilChapter(x tips.Explainer) *chapter {
	ch := &chapter{name: say.Text("Oils"), shape: asPlaques, about: wording.TermOil.Meaning()}
	for _, oil := range x.Lib.Oils {
		text := wording.Effects(oil.Effects, nil).String()
		ch.entries = append(ch.entries, &entry{
			id: oil.ID, title: oil.Title, art: x.Art(&oil.Info), caption: say.Text("%d gold", oil.Price), body: text, words: searchable(oil.Title, text),
			notes: func() []ui.Note { return x.OilPage(oil) },
		})
	}
	slices.SortFunc(ch.entries, byTitle)
	return ch
}

func byTitle(a, b *entry) int { return cmp.Compare(a.title, b.title) }
