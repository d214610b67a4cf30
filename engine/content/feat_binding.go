package content

import "slices"

// ConditionIn returns a copy of the feat's condition that names another library's definitions, with the tallies that it reads.
// So today's feats can judge a run that is pinned to older packs. It reports false if they lack something that it names.
func (f *Feat) ConditionIn(lib *Library) (cond *Condition, tallies []*Tally, ok bool) {
	b := binder{lib: lib}
	cond = b.condition(f.If)
	return cond, b.tallies, !b.lacking
}

type binder struct {
	lib     *Library
	tallies []*Tally
	lacking bool
}

func rebind[T interface {
	comparable
	Definition
}](b *binder, def *T) {
	var none T
	if *def != none {
		var err error
		*def, err = Find[T](b.lib, (*def).info().ID)
		b.lacking = b.lacking || err != nil
	}
}

func (b *binder) condition(written *Condition) *Condition {
	if written == nil {
		return nil
	}
	c := *written
	rebind(b, &c.Card)
	rebind(b, &c.Status)
	c.Not, c.Any, c.All, c.Tests = b.condition(c.Not), b.conditions(c.Any), b.conditions(c.All), slices.Clone(c.Tests)
	for i := range c.Tests {
		t := &c.Tests[i]
		t.Count, t.Other = b.count(t.Count), b.count(t.Other)
	}
	return &c
}

func (b *binder) conditions(written []Condition) (bound []Condition) {
	for i := range written {
		bound = append(bound, *b.condition(&written[i]))
	}
	return bound
}

func (b *binder) count(written *Count) *Count {
	n := *written
	rebind(b, &n.Stacks)
	rebind(b, &n.Counter)
	n.Where = b.condition(n.Where)
	if n.Cards != nil {
		n.Cards = new(*n.Cards)
		n.Cards.Where = b.condition(n.Cards.Where)
	}
	if n.Tally != nil {
		n.Tally = new(*n.Tally)
		n.Tally.Where = n.Where
		b.tallies = append(b.tallies, n.Tally)
	}
	return &n
}
