package sim

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// withoutCard returns a card, and a copy of the library in which no run comes by it: no offer
// holds it, no keeper starts with it, and no effect but its own adds or creates it.
func withoutCard(original *content.Library, id string) (*content.Library, *content.Card, error) {
	lib, err := content.Load(original.Packs()...) // definitions point at each other, so only this copies them
	if err != nil {
		return nil, nil, err
	}
	card, err := content.Find[*content.Card](lib, id)
	if err != nil {
		return nil, nil, err
	}
	is := func(def *content.Card) bool { return def == card }
	lib.Cards = slices.DeleteFunc(lib.Cards, is)
	for _, k := range lib.Keepers {
		if k.Deck = slices.DeleteFunc(k.Deck, is); is(k.Pane) {
			k.Pane = nil
		}
	}
	for _, effects := range effectLists(lib) {
		*effects = slices.DeleteFunc(*effects, func(e content.Effect) bool { return is(e.Card) })
	}
	return lib, card, nil
}

// effectLists returns every list of effects in a library's definitions.
func effectLists(lib *content.Library) (lists []*[]content.Effect) {
	addRules := func(p *content.Passive) {
		for i := range p.Rules {
			lists = append(lists, &p.Rules[i].Effects)
		}
	}
	for _, card := range lib.Cards {
		for _, f := range []*content.Faces{&card.Plain, &card.Tempered} {
			lists = append(lists, &f.Play.Effects)
			addRules(&f.Pane)
			if f.Play.Held != nil {
				addRules(f.Play.Held)
			}
		}
	}
	for _, s := range lib.Statuses {
		addRules(&s.Passive)
	}
	for _, d := range lib.Dusks {
		addRules(&d.Passive)
	}
	for _, t := range lib.Twists {
		addRules(&t.Passive)
	}
	for _, o := range lib.Oils {
		lists = append(lists, &o.Effects)
	}
	for _, e := range lib.Enemies {
		for i := range e.Moves {
			lists = append(lists, &e.Moves[i].Effects)
		}
	}
	for _, e := range lib.Events {
		for i := range e.Options {
			lists = append(lists, &e.Options[i].Effects)
		}
	}
	return lists
}
