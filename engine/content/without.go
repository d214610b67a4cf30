package content

import "slices"

// WithoutCard returns a copy of the library in which no run comes by a card, and that copy's card.
// No offer holds it, no keeper starts with it, and no effect but its own adds or creates it.
func WithoutCard(original *Library, id string) (*Library, *Card, error) {
	lib, err := Load(original.Packs()...) // definitions point at each other, so only this copies them
	if err != nil {
		return nil, nil, err
	}
	card, err := Find[*Card](lib, id)
	if err != nil {
		return nil, nil, err
	}
	is := func(def *Card) bool { return def == card }
	lib.Cards = slices.DeleteFunc(lib.Cards, is)
	for _, k := range lib.Keepers {
		k.Deck = slices.DeleteFunc(k.Deck, is)
		if is(k.Pane) {
			k.Pane = nil
		}
	}
	for _, effects := range effectLists(lib) {
		*effects = slices.DeleteFunc(*effects, func(e Effect) bool { return is(e.Card) })
	}
	return lib, card, nil
}

// effectLists returns every list of effects in a library's definitions.
func effectLists(lib *Library) (lists []*[]Effect) {
	Visitor{
		Rule: func(r *Rule) { lists = append(lists, &r.Effects) },
		Effect: func(e *Effect) {
			for i := range e.Options {
				lists = append(lists, &e.Options[i].Effects)
			}
		},
	}.Library(lib)
	for _, card := range lib.Cards {
		lists = append(lists, &card.Plain.Play.Effects, &card.Tempered.Play.Effects)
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
