package content

import "slices"

// A card is read twice, and `only` gives its two forms lists of different lengths.
// This file says which item of one form stands for which of the other.

// counterparts returns, for each item of the plain form, its index in the tempered form or −1. Between
// two items of both forms, those of the tempered form only take the places of those that it lacks, in order.
func counterparts(plain, tempered []form) []int {
	found, next := make([]int, len(plain)), 0
	for i, only := range plain {
		for only == bothForms && next < len(tempered) && tempered[next] != bothForms {
			next++
		}
		if found[i] = -1; next < len(tempered) && (only == bothForms) == (tempered[next] == bothForms) {
			found[i] = next
			next++
		}
	}
	return found
}

// A slot is what one {N} of an author's text shows: a value of its face, or else a fixed text.
type slot struct {
	value int
	fixed string
}

// slots are numbered as the plain form's values are, since both forms have the one text.
// They are nil for anything but a card.
type slots []slot

func (s slots) count(values int) int {
	if s == nil {
		return values
	}
	return len(s)
}

func (s slots) arrange(values []Piece) []Piece {
	if s == nil {
		return values
	}
	shown := make([]Piece, len(s))
	for i, slot := range s {
		if shown[i].Text = slot.fixed; slot.fixed == "" {
			shown[i] = values[slot.value]
		}
	}
	return shown
}

// A valueSource is the effect, or else the rule, that one value of a face comes from.
type valueSource struct {
	effect *Effect
	rule   *Rule
	only   form
}

func effectSources(effects []Effect, within form) []valueSource {
	sources := make([]valueSource, len(effects))
	for i := range effects {
		sources[i] = valueSource{effect: &effects[i], only: max(within, effects[i].Only)}
	}
	return sources
}

// sources is in the order of [Passive.values].
func (p *Passive) sources() []valueSource {
	var sources []valueSource
	for i := range p.Rules {
		rule := &p.Rules[i]
		if rule.On == NoTrigger {
			sources = append(sources, valueSource{rule: rule, only: rule.Only})
		}
		sources = append(sources, effectSources(rule.Effects, rule.Only)...)
	}
	return sources
}

// nothing is what a slot shows in the form that lacks its source.
func (s valueSource) nothing() string {
	switch {
	case s.effect != nil:
		return "0"
	case s.rule.Op == OpAdd:
		return OpAdd.Spell(0)
	case s.rule.Op == OpMultiply:
		return OpMultiply.Spell(int64(Whole))
	}
	return "–"
}

func formsOf[T any](items []T, only func(T) form) []form {
	forms := make([]form, len(items))
	for i, item := range items {
		forms[i] = only(item)
	}
	return forms
}

func matchSlots(plain, tempered []valueSource) (inPlain, inTempered slots) {
	only := func(s valueSource) form { return s.only }
	inPlain, inTempered = make(slots, len(plain)), make(slots, len(plain))
	for i, j := range counterparts(formsOf(plain, only), formsOf(tempered, only)) {
		inPlain[i].value, inTempered[i].value = i, j
		switch {
		case j < 0:
			inTempered[i].fixed = plain[i].nothing()
		case plain[i].only != bothForms:
		case showsEachFor(plain[i].effect, tempered[j].effect):
			inPlain[i].fixed = "0"
		case showsEachFor(tempered[j].effect, plain[i].effect):
			inTempered[i].fixed = "0"
		}
	}
	return inPlain, inTempered
}

// showsEachFor reports whether an effect's value is its `each`, for want of the amount that its other form shows.
func showsEachFor(e, other *Effect) bool {
	return e != nil && other != nil && e.Per != PerNothing && e.Amount == 0 && e.UpTo == 0 && other.Amount > 0
}

// passivePairs yields the pane of each form, and then what each does while held.
func (c *Card) passivePairs(yield func(plain, tempered *Passive) bool) {
	plain, tempered := c.Plain.Play.Held, c.Tempered.Play.Held
	if yield(&c.Plain.Pane, &c.Tempered.Pane) && plain != nil && tempered != nil {
		yield(plain, tempered)
	}
}

// numberSlots needs the plain form to have been compiled.
func (c *Card) numberSlots() {
	plain, tempered := &c.Plain.Play, &c.Tempered.Play
	plain.slots, tempered.slots = matchSlots(effectSources(plain.Effects, bothForms), effectSources(tempered.Effects, bothForms))
	for plain, tempered := range c.passivePairs {
		plain.slots, tempered.slots = matchSlots(plain.sources(), tempered.sources())
	}
}

// identifyRules gives each rule of the tempered form the identity of its counterpart, if it has one.
func (c *Card) identifyRules() {
	only := func(r Rule) form { return r.Only }
	for plain, tempered := range c.passivePairs {
		places := counterparts(formsOf(plain.Rules, only), formsOf(tempered.Rules, only))
		for j := range tempered.Rules {
			if tempered.Rules[j].Identity = slices.Index(places, j); tempered.Rules[j].Identity < 0 {
				tempered.Rules[j].Identity = mostRules + j
			}
		}
	}
}
