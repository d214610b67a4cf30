package compendium

import (
	"cmp"
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

// A chapter is the entries of one kind, and those of them that the search and the filters leave.
type chapter struct {
	name, about string
	shape       entryShape
	entries     []*entry
	facets      []facet
	picked      map[trait]bool

	shown         []*entry
	rows          entryRows
	list, filters ui.Scroll
}

// entryShape is how a chapter's entries are drawn in its list.
type entryShape uint8

const (
	asCards entryShape = iota
	asFigures
	asPlaques
)

// An entry is one card, enemy, oil, keyword or lantern.
type entry struct {
	id, title string
	// section is the heading that it stands under.
	section string
	card    *content.Card
	art     paint.Art
	// caption and body are shown in the list. Notes are for its own page, and are written when that opens.
	caption, body string
	notes         func() []ui.Note
	traits        []trait
	// words is what a search looks through, in lower case.
	words string
}

// forms returns a card plain and, if that differs, tempered.
func (e *entry) forms() []engine.Card {
	switch {
	case e.card == nil:
		return nil
	case e.card.CanTemper:
		return []engine.Card{{Def: e.card}, {Def: e.card, Tempered: true}}
	default:
		return []engine.Card{{Def: e.card}}
	}
}

func searchable(texts ...string) string { return strings.ToLower(strings.Join(texts, "\n")) }

// What entries can be filtered by. A facet is known by its heading.
var (
	byKeeper   = say.Mark("Keeper")
	byRarity   = say.Mark("Rarity")
	byType     = say.Mark("Type")
	byCost     = say.Mark("Cost")
	byTag      = say.Mark("Tag")
	byLighting = say.Mark("Wick")
	byAct      = say.Mark("Act")
	byTier     = say.Mark("Tier")
)

// A trait is one value of a facet. Rank orders it among the others.
type trait struct {
	facet say.Phrase
	rank  int
	label string
}

// A facet has the traits that some entry has, so that added packs bring their own.
type facet struct {
	name   say.Phrase
	traits []trait
}

func (ch *chapter) filteredBy(names ...say.Phrase) *chapter {
	ch.picked = map[trait]bool{}
	for _, name := range names {
		var traits []trait
		for _, e := range ch.entries {
			for _, t := range e.traits {
				if t.facet == name && !slices.Contains(traits, t) {
					traits = append(traits, t)
				}
			}
		}
		slices.SortFunc(traits, func(a, b trait) int { return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.label, b.label)) })
		if len(traits) > 0 {
			ch.facets = append(ch.facets, facet{name, traits})
		}
	}
	return ch
}

// matching returns the entries that have every word of a query and, of each
// facet that has any traits picked, one of those.
func (ch *chapter) matching(query string) []*entry {
	words := strings.Fields(strings.ToLower(query))
	return slices.DeleteFunc(slices.Clone(ch.entries), func(e *entry) bool {
		for want := range ch.picked {
			if !slices.ContainsFunc(e.traits, func(has trait) bool { return has.facet == want.facet && ch.picked[has] }) {
				return true
			}
		}
		return slices.ContainsFunc(words, func(word string) bool { return !strings.Contains(e.words, word) })
	})
}

func (ch *chapter) filter(query string) {
	ch.shown, ch.rows, ch.list = ch.matching(query), entryRows{}, ui.Scroll{}
}
