package engine

import (
	"fmt"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/engine/wording"
)

// A Number is a quantity that has passed each [content.RulePhase]. Its ledger is nil
// when nothing touched it, and in a quiet run.
type Number struct {
	Result int64   `json:"result"`
	Ledger *Ledger `json:"ledger,omitempty"`
}

// A Ledger shows how a number came about.
type Ledger struct {
	Base  int64   `json:"base"`
	Lines []Entry `json:"lines"`
	// More counts the lines past mostLines, which apply but are not listed.
	More   int   `json:"more,omitempty"`
	Result int64 `json:"result"`
}

const mostLines = 100

// An Entry is one modifier in a ledger. A multiplier's Value is in hundredths
// and applies Times times.
type Entry struct {
	Source Source     `json:"source"`
	Op     content.Op `json:"op"`
	Value  int64      `json:"value"`
	Times  int64      `json:"times,omitempty"`
	// Lost marks a modifier that a stronger copy or a higher priority beat.
	Lost bool `json:"lost,omitempty"`
}

var changePhrases = [...]say.Phrase{
	content.OpBase: say.Mark("base %s"), content.OpOverride: say.Mark("becomes %s"),
	content.OpAtLeast: say.Mark("at least %s"), content.OpAtMost: say.Mark("at most %s"),
}

// Change spells what the entry does: "+2", "×1.5", "at most 12".
func (e Entry) Change() string {
	text := wording.Modifier(e.Op, e.Value)
	if phrase := changePhrases[e.Op]; phrase != "" {
		text = phrase.Text(text)
	}
	switch {
	case e.Times > 3:
		text += fmt.Sprintf("^%d", e.Times)
	case e.Times > 1:
		text += [...]string{2: "²", 3: "³"}[e.Times]
	}
	return text
}

// String reads "4 base, +2 Spark pane, ×1.5 Prism pane = 9".
func (l *Ledger) String() string {
	steps := append([]string{say.Text("%d base", l.Base)}, l.Steps()...)
	return fmt.Sprintf("%s = %d", say.List(steps...), l.Result)
}

// Steps words each change to the base, as in "+2 Spark pane".
func (l *Ledger) Steps() (steps []string) {
	for _, e := range l.Lines {
		step := say.As("change, source", "%s %s", e.Change(), e.Source)
		if e.Lost {
			step = say.Text("%s (lost)", step)
		}
		steps = append(steps, step)
	}
	if l.More > 0 {
		steps = append(steps, say.Plural(l.More, "%d more change", "%d more changes", l.More))
	}
	return steps
}

// quantity resolves a number that belongs to the subject of about.
func (r *Run) quantity(q content.Quantity, base int64, about *facts) Number {
	if !r.mayListen(q.Hook()) {
		return Number{Result: base}
	}
	r.found = r.found[:0]
	r.gather(q.Hook(), about.subject, about)
	return r.applyModifiers(base, about)
}

// plainQuantity resolves one of the keeper's numbers that concerns no card.
func (r *Run) plainQuantity(q content.Quantity, base int64) Number {
	if !r.mayListen(q.Hook()) {
		return Number{Result: base}
	}
	return r.quantity(q, base, &facts{other: nobody})
}

// cardQuantity resolves one of the keeper's numbers for a card in hand that is to be played.
func (r *Run) cardQuantity(q content.Quantity, base int64, card *Card, other int, pays int64) Number {
	if !r.mayListen(q.Hook()) {
		return Number{Result: base}
	}
	return r.quantity(q, base, &facts{other: other, card: *card, pendingPlay: pendingPlay{true, pays}})
}

// damageNumber resolves a hit, to which both parties contribute.
func (r *Run) damageNumber(base int64, hit *facts) Number {
	r.found = r.found[:0]
	r.gather(content.QDamageDealt.Hook(), hit.subject, hit)
	r.gather(content.QDamageTaken.Hook(), hit.other, hit)
	return r.applyModifiers(base, hit)
}

// applyModifiers takes base through the modifiers in r.found, in order of [content.RulePhase].
func (r *Run) applyModifiers(base int64, about *facts) Number {
	kept := 0
	for i := range r.found {
		l := &r.found[i]
		rule := l.rule()
		if rule.Per != content.PerNothing { // a bonus per thing is a copy of it for each
			l.copies = product(l.copies, r.count(rule.Per, rule.Status, &l.origin, about)/rule.Batch)
		}
		if l.copies > 0 && r.holds(rule.If, &l.origin, about) {
			if kept < i {
				r.found[kept] = *l
			}
			kept++
		}
	}
	applying := r.found[:kept]
	r.found = applying
	if len(applying) == 0 {
		return Number{Result: base}
	}
	r.sortFound()

	calc := calculation{value: base, most: maxNumber}
	ledger := r.log.newLedger(base, len(applying))
	for i := range applying {
		l := &applying[i]
		if l.copies == 0 {
			continue // merged into an earlier copy
		}
		entry := r.entry(l, applying[i+1:])
		entry.Lost = l.outranked || !calc.apply(entry)
		switch {
		case ledger == nil:
		case len(ledger.Lines) < mostLines:
			ledger.Lines = append(ledger.Lines, entry)
		default:
			ledger.More++
		}
	}
	result := calc.result()
	if ledger != nil {
		ledger.Result = result
	}
	return Number{result, ledger}
}

// entry works out what a modifier amounts to, given how its copies stack.
// Multipliers whose bonuses sum absorb their copies from later.
func (r *Run) entry(l *listener, later []listener) Entry {
	rule := l.rule()
	e := Entry{Source: l.source, Op: rule.Op, Value: rule.Value}
	switch {
	case rule.Op == content.OpAdd:
		e.Value = product(rule.Value, l.copies)
	case rule.Op != content.OpMultiply || l.outranked:
	case r.compounds(l):
		if l.copies > 1 {
			e.Times = l.copies
		}
	default:
		const whole = int64(content.Whole)
		bonus := product(rule.Value-whole, l.copies)
		if l.source.Kind == FromStatus || l.source.Kind == FromDusk {
			later = nil // a fighter has each only once, and there may be thousands to look through
		}
		for i := range later {
			twin := &later[i]
			if twin.source.Def == l.source.Def && twin.source.Kind == l.source.Kind && twin.owner == l.owner &&
				r.sumsWith(l, twin) && twin.rule().Op == rule.Op && !twin.outranked {
				bonus, twin.copies = sum(bonus, twin.rule().Value-whole), 0
			}
		}
		e.Value = max(0, sum(whole, bonus))
	}
	return e
}

// calculation is a number on its way through its modifiers. Entries reach it in order.
type calculation struct {
	value, least, most  int64
	scaled              fraction
	rebased, overridden bool
}

// apply applies an entry, and reports false if an earlier one beat it.
func (calc *calculation) apply(e Entry) bool {
	switch e.Op {
	case content.OpBase:
		if calc.rebased {
			return false
		}
		calc.value, calc.rebased = e.Value, true
	case content.OpAdd:
		calc.value = sum(calc.value, e.Value)
	case content.OpMultiply:
		if calc.scaled.den == 0 {
			calc.scaled = fraction{num: uint64(max(0, calc.value)), den: 1}
		}
		calc.scaled.multiply(e.Value, max(1, e.Times))
	case content.OpOverride:
		if calc.overridden {
			return false
		}
		calc.value, calc.overridden = e.Value, true
	case content.OpAtLeast:
		calc.least = max(calc.least, e.Value)
	case content.OpAtMost:
		calc.most = min(calc.most, e.Value)
	}
	return true
}

// result rounds and clamps. No quantity is negative, and where limits cross the upper wins.
func (calc *calculation) result() int64 {
	if calc.scaled.den != 0 && !calc.overridden {
		calc.value = calc.scaled.floor()
	}
	return min(max(calc.value, calc.least), calc.most)
}
