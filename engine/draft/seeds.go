package draft

import (
	"cmp"
	paths "path"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/glasswick/glasswick/engine/content"
)

// usualValues are what a field is first given, by its key, its group's type and key, or its own type. A later one serves where an earlier would not load.
var usualValues = sync.OnceValue(func() value {
	return mustParse(`{
  Effect: [{do: shield}, {do: gold}, {do: heal}],
  Rule: [{on: turn_start}, {on: card_played}],
  Passive: [{rules: [{on: turn_start}]}],
  Condition: [{hp_below: 50}, {type: attack}, {min_turn: 2}],
  Count: [turn, gold, pane],
  Branch: [{effects: [{do: shield}]}],
  Odds: [{common: 1}],
  MapChange: [{paths: 4}],
  Floor: [{tile: 0.2}],
  Shop: [{cards: 3, odds: {common: 3, uncommon: 2, rare: 1}, removal: 50, setting: 50, slot: 100, reroll: 20}],
  Palette: [{shadow: "070818", stone: "171d42", haze: "3550a8", glass: "4f8cff", glow: "ffb23e"}],
  Prop: [{art: plain/pillar, size: 1}], Spot: [{y: 0.2, size: 0.4}], Shaft: [{y: 0.6, width: 0.2}],
  Colour: ["ffb23e"],
  Decimal: [0.5, 1, 0.1, 0],
  Effect.to: [all_enemies], Effect.into: [discard, hand], Effect.cards: [hand, deck, pool], Effect.times: [2], Effect.copies: [2], Effect.repeats: [2],
  Effect.cost_by: [-1], Effect.cost: [0], Effect.hp: [10], Rule.each: [1], Enemy.size: [100], Card.weight: [100],
  Option.outcome: ["It is done."], Manifest.version: ["1.0.0"], Act.rest_percent: [30],
  any.batch: [2], any.cap: [2], any.chance: [50], any.every: [2], any.price: [50], any.gold: [20], any.oil_percent: [50],
  any.hp_below: [50], any.hp_at_least: [50], any.target_hp_below: [50]
}`).loose()
})

// usualAmounts are those of the verbs for which 1 would be too little to notice.
var usualAmounts = map[string]string{"damage": "6", "shield": "5", "heal": "4", "lose_hp": "3", "gold": "20", "lose_gold": "20", "max_hp": "4", "lose_max_hp": "4", "offer": "3"}

// mostSeeds bounds how many ids are tried for a field that names a definition.
const mostSeeds = 40

// seeds returns the values to try in one place of v, the most usual first. Their own required fields may be missing.
func (s *subject) seeds(v value, shape content.Shape, at path) []value {
	f := s.field(shape, at)
	var seeds []value
	for _, key := range []string{f.Within + "." + f.Key, "any." + f.Key, f.Type} {
		if i := slices.Index(usualValues().keys, fold(key)); i >= 0 && (key != f.Type || !f.OrNumber) {
			seeds = append(seeds, usualValues().parts[i].parts...)
		}
	}
	if amount, usual := usualAmounts[v.at(at.parent()).field("do").text]; usual && f.Key == "amount" {
		seeds = append(seeds, word(amount))
	}
	switch {
	case f.Kind == content.SwitchValue:
		seeds = append(seeds, word("true"))
	case f.Kind == content.FactorValue:
		seeds = append(seeds, word("1.5"))
	case f.Kind == content.NumberValue || f.OrNumber:
		seeds = append(seeds, word("1"), word("2"), word("0"))
	case f.Within == "Manifest" && f.Key == "id":
		seeds = append(seeds, prose(idFrom(cmp.Or(v.field("title").text, paths.Base(s.draft.pack.Name)), "mine")))
	case f.Type == "Move" || f.Type == "Option":
		seeds = append(seeds, value{}.with(path{{key: "title"}}, prose(freeTitle(f.Type+" 1", v.at(at.parent())))))
	case f.Kind == content.GroupValue && seeds == nil && f.Choices == nil:
		seeds = append(seeds, value{kind: mapping})
	}
	words := f.Candidates()
	if f.Refers || f.Kind == content.CopyValue {
		words = s.likeliest(f, words)
	}
	for _, w := range words {
		seeds = append(seeds, value{text: w, prose: f.Kind == content.TextValue})
	}
	if seeds == nil && f.Kind == content.TextValue && !f.OnlyPicked() {
		seeds = append(seeds, prose("Text"))
	}
	return seeds
}

// likeliest returns a few of the ids, with the pack's own first.
func (s *subject) likeliest(f Field, ids []string) []string {
	own := map[string]bool{}
	for _, def := range s.draft.lists[f.Names()] {
		own[content.InfoOf(def).ID] = true
	}
	var first, rest []string
	for _, id := range ids {
		switch {
		case len(first) < mostSeeds/2 && id != s.id && own[id]:
			first = append(first, id)
		case len(rest) < mostSeeds:
			rest = append(rest, id)
		}
	}
	return append(first, rest...)
}

// Names returns the list whose definitions the field names, or "".
func (f Field) Names() content.List {
	if !f.Refers && f.Kind != content.CopyValue {
		return ""
	}
	for _, list := range content.Lists() {
		if strings.EqualFold(list.One(), f.Type) || f.Kind == content.CopyValue && list.One() == "card" {
			return list
		}
	}
	return ""
}

// Candidates returns all that the field might be picked from, whether or not it would load here.
func (f Field) Candidates() (words []string) {
	if f.subject == nil {
		return f.Choices
	}
	lib := f.subject.draft.Library
	switch {
	case f.Kind == content.CopyValue:
		for _, card := range lib.Cards {
			if words = append(words, card.ID); card.CanTemper {
				words = append(words, card.ID+"+")
			}
		}
		slices.Sort(words)
	case f.Kind != content.TextValue:
		return f.Choices
	case f.Key == "needs":
		for i, m := range lib.Manifests() {
			if pack := lib.Packs()[i]; pack.Name != f.subject.draft.pack.Name && (m.ID != "" || i == 0) {
				words = append(words, cmp.Or(m.ID, content.CoreID))
			}
		}
		for _, id := range f.subject.draft.stock.IDs {
			if !slices.Contains(words, id) {
				words = append(words, id)
			}
		}
	case f.Key == "next" || f.Key == "move":
		for _, move := range f.subject.value.field("moves").parts {
			words = append(words, move.field("title").text)
		}
	case slices.Contains([]string{"tags", "tag", "grant_tag", "beside"}, f.Key):
		return f.subject.draft.tags()
	}
	return words
}

// OnlyPicked reports whether the field must be one of its Candidates, so that there is nothing to type.
func (f Field) OnlyPicked() bool {
	if f.Kind == content.TextValue {
		return f.Key == "next" || f.Key == "move" || f.Key == "needs" || f.Within == "Condition"
	}
	return !f.Numeric()
}

// freeTitle returns a title, or else the next in number, that no item of a list has.
func freeTitle(title string, list value) string {
	stem := strings.TrimSpace(strings.TrimRight(title, "0123456789"))
	n := max(2, len(list.parts)+1)
	if stem != title && len(list.parts) > 0 {
		title = stem + " " + strconv.Itoa(n)
	}
	for ; slices.ContainsFunc(list.parts, func(item value) bool { return fold(item.field("title").text) == fold(title) }); n++ {
		title = stem + " " + strconv.Itoa(n)
	}
	return title
}
