package content

import "slices"

// Mentions lists the statuses that a card's text names, for its glossary.
func (f *Faces) Mentions() (found []*Status) {
	statusesInto(&found).Faces(f)
	return found
}

// Mentions lists the statuses that the rules name.
func (p *Passive) Mentions() (found []*Status) {
	statusesInto(&found).Passive(p)
	return found
}

// Mentions lists the statuses that the effects name.
func Mentions(effects []Effect) (found []*Status) {
	statusesInto(&found).Effects(effects)
	return found
}

// StatusesInUse lists the statuses that some card, enemy, oil or other content can lead to. A status
// that only names itself, or that only an unused status or a scenario names, is left out.
func (lib *Library) StatusesInUse() (found []*Status) {
	visitor, users := statusesInto(&found), *lib
	users.Statuses = nil
	visitor.Library(&users)
	for _, enemy := range lib.Enemies {
		for _, grant := range enemy.Statuses {
			addOnce(&found, grant.Status)
		}
	}
	for i := 0; i < len(found); i++ { // the list grows as it is read
		visitor.Passive(&found[i].Passive)
	}
	return found
}

func statusesInto(found *[]*Status) Visitor {
	return Visitor{
		Effect:    func(e *Effect) { addOnce(found, e.Status) },
		Condition: func(c *Condition) { addOnce(found, c.Status) },
		Count:     func(c *Count) { addOnce(found, c.Stacks) },
	}
}

// CountersInto returns a visitor that lists the counters which are named.
func CountersInto(found *[]*Counter) Visitor {
	return Visitor{
		Effect: func(e *Effect) { addOnce(found, e.Counter) },
		Count:  func(c *Count) { addOnce(found, c.Counter) },
	}
}

// ownCountersInto lists the counters that a holder of that kind names as its own.
func ownCountersInto(found *[]*Counter, kind HolderKind) Visitor {
	add := func(counter *Counter, cards *Selector, whose Aim) {
		if counter != nil && counter.Holder == kind && whose == AimSelf && (cards == nil || cards.In == ThisCard) {
			addOnce(found, counter)
		}
	}
	return Visitor{
		Effect: func(e *Effect) { add(e.Counter, e.Cards, e.To) },
		Count:  func(c *Count) { add(c.Counter, c.Cards, c.Of) },
	}
}

func addOnce[T any](list *[]*T, item *T) {
	if item != nil && !slices.Contains(*list, item) {
		*list = append(*list, item)
	}
}
