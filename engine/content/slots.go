package content

import (
	"regexp"
	"strconv"
)

// placeholder matches {N}, which stands for the Nth value of a face in an author's text.
var placeholder = regexp.MustCompile(`\{(\w*)\}`)

// PlaceholderIndex returns the index of the value that {name} stands for, or a negative number if it is no placeholder.
func PlaceholderIndex(name string) int {
	n, _ := strconv.Atoi(name) // anything else gives 0
	return n - 1
}

// A Slot is what one {N} of an author's text shows in one form of a card. Slots are
// numbered as the plain form's values are, since both forms have the one text.
type Slot struct {
	// Value is an index among this form's values: each effect's amount, and each modifier's value.
	Value int
	// Absent is set if only the other form has the value. It is then that of Rule, or an effect's if Rule is nil.
	Absent bool
	Rule   *Rule
}

// Slots says what each {N} of the face's text shows.
func (p *Play) Slots() []Slot { return p.slots }

// Slots says what each {N} of the passive's text shows. It is nil for anything but a card: {N} is then the Nth value.
func (p *Passive) Slots() []Slot { return p.slots }

// countSlots is how many values a text can refer to.
func countSlots(slots []Slot, values int) int {
	if slots == nil {
		return values
	}
	return len(slots)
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

// sources is in the order in which a text numbers the values.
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

func matchSlots(plain, tempered []valueSource) (inPlain, inTempered []Slot) {
	only := func(s valueSource) form { return s.only }
	inPlain, inTempered = make([]Slot, len(plain)), make([]Slot, len(plain))
	for i, j := range counterparts(formsOf(plain, only), formsOf(tempered, only)) {
		inPlain[i].Value, inTempered[i].Value = i, j
		switch {
		case j < 0:
			inTempered[i].Absent, inTempered[i].Rule = true, plain[i].rule
		case plain[i].only != bothForms:
		case showsEachFor(plain[i].effect, tempered[j].effect):
			inPlain[i].Absent = true
		case showsEachFor(tempered[j].effect, plain[i].effect):
			inTempered[i].Absent = true
		}
	}
	return inPlain, inTempered
}

// showsEachFor reports whether an effect's value is its `each`, for want of the amount that its other form shows.
func showsEachFor(e, other *Effect) bool {
	return e != nil && other != nil && e.Per != nil && e.Amount == 0 && e.UpTo == 0 && other.Amount > 0
}

// numberSlots needs the plain form to have been compiled.
func (c *Card) numberSlots() {
	plain, tempered := &c.Plain.Play, &c.Tempered.Play
	plain.slots, tempered.slots = matchSlots(effectSources(plain.Effects, bothForms), effectSources(tempered.Effects, bothForms))
	for plain, tempered := range c.passivePairs {
		plain.slots, tempered.slots = matchSlots(plain.sources(), tempered.sources())
	}
}
