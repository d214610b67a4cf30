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
	addRules := func(p *Passive) {
		for i := range p.Rules {
			lists = append(lists, &p.Rules[i].Effects)
		}
	}
	for _, card := range lib.Cards {
		for _, f := range []*Faces{&card.Plain, &card.Tempered} {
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
