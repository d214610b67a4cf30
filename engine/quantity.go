package engine

import "github.com/glasswick/glasswick/engine/content"

// A Number is a quantity that has passed each [content.RulePhase]. Its ledger is nil
// when nothing touched it, and in a quiet run.
type Number struct {
	Result int64   `json:"result"`
	Ledger *Ledger `json:"ledger,omitempty"`
}

// quantity resolves a number that belongs to the subject of about.
func (r *Run) quantity(q content.Quantity, base int64, about *facts) Number {
	if !r.mayHear(about.subject, q.Hook()) {
		return Number{Result: base}
	}
	r.found = r.found[:0]
	r.gatherOwned(q.Hook(), about.subject, about)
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
	if !r.mayHear(Keeper, q.Hook()) {
		return Number{Result: base}
	}
	return r.quantity(q, base, &facts{other: other, card: *card, pendingPlay: pendingPlay{leavesHand: true, leaving: card.UID, pays: pays}})
}

// modifyTwoSided takes an application through the modifiers of both parties: the subject's for one quantity, and the other's for another.
func (r *Run) modifyTwoSided(given, taken content.Hook, a *application) {
	if r.mayHear(a.about.subject, given) {
		r.gatherOwned(given, a.about.subject, &a.about)
	}
	if r.mayHear(a.about.other, taken) {
		r.gatherOwned(taken, a.about.other, &a.about)
	}
	if len(r.found) > 0 {
		a.Number = r.applyModifiers(a.Result, &a.about)
	}
}

// modifyPastShield takes what the victim's shield would let through of a hit through one fighter's modifiers.
// The hit grows or shrinks by as much, so that it is always what is blocked and what is lost together.
func (r *Run) modifyPastShield(n *Number, q content.Quantity, whose int, hit *facts) {
	about := *hit
	about.amount = n.Result - r.s.Fighters[hit.other].Shield
	if about.amount <= 0 {
		return
	}
	r.countThings(len(r.found))
	r.found = r.found[:0]
	r.gather(q.Hook(), whose, &about)
	past := r.applyModifiers(about.amount, &about)
	before := n.Result
	n.Result = sum(before, past.Result-about.amount)
	if past.Ledger == nil {
		return
	}
	for i, line := range past.Ledger.Lines {
		if change := past.Ledger.After(i+1) - past.Ledger.After(i); change != 0 {
			if n.Ledger == nil {
				n.Ledger = r.log.newLedger(before, 1)
			}
			n.Ledger.add(Entry{Source: line.Source, Op: content.OpAfterShield, Value: change})
			n.Ledger.Result = n.Result
		}
	}
}

// applyModifiers takes base through the modifiers in r.found, in order of [content.RulePhase].
func (r *Run) applyModifiers(base int64, about *facts) Number {
	kept := 0
	for i := range r.found {
		l := &r.found[i]
		rule := l.rule
		if rule.Per != nil && !rule.Varies { // a bonus per thing is a copy of it for each
			l.copies = product(l.copies, batches(r.count(rule.Per, &l.origin, about), rule.Batch))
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
		rule := l.rule
		value, times := r.stacked(l, applying[i+1:], about)
		if rule.Varies && idle(rule.Op, value) {
			continue
		}
		lost := l.outranked || !calc.apply(rule.Op, value, times)
		if ledger != nil {
			ledger.add(Entry{Source: l.source, Op: rule.Op, Value: value, Times: times, Lost: lost})
		}
		if rule.Effects != nil && !lost {
			r.followUps = append(r.followUps, *l)
			r.followUps[len(r.followUps)-1].copies = 1 // they follow once, whatever its stacks
		}
	}
	result := calc.result()
	if ledger == nil || len(ledger.Lines) == 0 {
		return Number{Result: result}
	}
	ledger.Result = result
	return Number{result, ledger}
}

// valueOf is the value of one copy of a modifier, after its count or its roll.
func (r *Run) valueOf(l *listener, about *facts) int64 {
	rule := l.rule
	switch {
	case !rule.Varies:
		return rule.Value
	case rule.Per == nil:
		return rule.Value + int64(r.chance.roll(int(rule.UpTo-rule.Value+1)))
	}
	count := batches(r.count(rule.Per, &l.origin, about), rule.Batch)
	switch {
	case rule.Step == 0:
		return product(rule.Value, count)
	case rule.Op == content.OpAdd:
		return sum(rule.Value, product(rule.Step, count))
	}
	return max(0, sum(rule.Value, product(rule.Step, count)))
}

// stacked works out the Value and Times of a modifier's [Entry], given how its copies stack.
// Multipliers whose bonuses sum absorb their copies from later.
func (r *Run) stacked(l *listener, later []listener, about *facts) (value, times int64) {
	rule := l.rule
	if value = rule.Value; rule.Varies {
		value = r.valueOf(l, about)
	}
	switch {
	case rule.Op == content.OpAdd:
		value = product(value, l.copies)
	case rule.Op != content.OpMultiply || l.outranked:
	case r.compounds(l):
		if l.copies > 1 {
			times = l.copies
		}
	default:
		const whole = int64(content.Whole)
		bonus := product(value-whole, l.copies)
		if l.source.Kind == FromStatus || l.source.Kind == FromDusk {
			later = nil // a fighter has each only once, and there may be thousands to look through
		}
		for i := range later {
			twin := &later[i]
			if twin.source.Def == l.source.Def && twin.source.Kind == l.source.Kind && twin.owner == l.owner &&
				r.sumsWith(l, twin) && twin.rule.Op == rule.Op && !twin.outranked {
				bonus, twin.copies = sum(bonus, r.valueOf(twin, about)-whole), 0
			}
		}
		value = max(0, sum(whole, bonus))
	}
	return value, times
}

// calculation is a number on its way through its modifiers. Entries reach it in order.
type calculation struct {
	value, least, most  int64
	pastShield          int64
	scaled              fraction
	rebased, overridden bool
}

// apply applies an [Entry], and reports false if an earlier one beat it.
func (calc *calculation) apply(op content.Op, value, times int64) bool {
	switch op {
	case content.OpBase:
		if calc.rebased {
			return false
		}
		calc.value, calc.rebased = value, true
	case content.OpAdd:
		calc.value = sum(calc.value, value)
	case content.OpMultiply:
		if calc.scaled.den == 0 {
			calc.scaled = fraction{num: uint64(max(0, calc.value)), den: 1}
		}
		calc.scaled.multiply(value, max(1, times))
	case content.OpOverride:
		if calc.overridden {
			return false
		}
		calc.value, calc.overridden = value, true
	case content.OpAtLeast:
		calc.least = max(calc.least, value)
	case content.OpAtMost:
		calc.most = min(calc.most, value)
	case content.OpAfterShield:
		calc.pastShield = sum(calc.pastShield, value)
	}
	return true
}

// result rounds and clamps. No quantity is negative, and where limits cross the upper wins.
func (calc *calculation) result() int64 {
	if calc.scaled.den != 0 && !calc.overridden {
		calc.value = calc.scaled.floor()
	}
	return sum(min(max(calc.value, calc.least), calc.most), calc.pastShield)
}
