package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// fingerprint tells positions of a fight apart by what can be seen of them. Which
// copy of a card is where, and the order of the hand, make no difference.
func fingerprint(in engine.Inspector) uint64 {
	marks := in.Marks()
	h := mix(cardsPrint(in.Hand(), &marks), marksPrint(&marks))
	for _, n := range [...]int{in.Floor(), len(in.Oils()), in.Count(content.DrawPile), in.Count(content.PlayArea), in.Count(content.Shattered)} {
		h = mix(h, uint64(n))
	}
	h = mix(mix(h, uint64(in.Turn())), uint64(in.Energy()))
	h = mix(mix(h, uint64(in.ExtraTurns())), lanternPrint(in.Collection().Lantern))
	for _, card := range in.Top() {
		h = mix(h, cardPrint(card, &marks))
	}
	for e, amount := range in.Promised {
		h += mix(uint64(e.Do), uint64(amount))
	}
	for who := range in.Fighters() {
		// Only an enemy's own rules change its form or its intent within a turn.
		if enemy, move := in.Enemy(who), in.Intent(who); move != nil && len(enemy.Passive.Rules) > 0 {
			h = mix(mix(h, idPrint(enemy.ID)), idPrint(move.Title))
		}
		h += wornPrint(in.Worn(who))
		v := in.Vitals(who)
		h = mix(mix(h, uint64(v.HP)), uint64(v.Shield))
		for s := range in.Statuses(who) {
			h += mix(idPrint(s.Def.ID), mix(uint64(s.Count), uint64(s.Wait)))
		}
	}
	return h
}

// cardsPrint is the same for the same cards in any order.
func cardsPrint(cards []engine.Card, marks *engine.Marks) (h uint64) {
	for _, card := range cards {
		h += cardPrint(card, marks)
	}
	return h
}

func cardPrint(card engine.Card, marks *engine.Marks) uint64 {
	h := idPrint(card.Def.ID)
	if card.Tempered {
		h++
	}
	return mix(h, ownPrint(card, marks))
}

// bearingPrint is of the marks that bear on a card: its own, and the counters of the keeper and the run.
func bearingPrint(card engine.Card, marks *engine.Marks) uint64 {
	if marks.IsZero() {
		return uint64(card.Again)
	}
	h := ownPrint(card, marks)
	for i := range marks.Counters {
		if c := &marks.Counters[i]; c.Card == 0 && c.Fighter == engine.Keeper {
			h += counterPrint(c)
		}
	}
	return h
}

// ownPrint is of what sets a card apart from other copies in its form.
func ownPrint(card engine.Card, marks *engine.Marks) uint64 {
	var counters, changes uint64
	if card.UID == 0 { // it is only an idea of a card
		return uint64(card.Again)
	}
	for i := range marks.Counters {
		if c := &marks.Counters[i]; c.Card == card.UID {
			counters += counterPrint(c)
		}
	}
	for i := range marks.Changes {
		if c := &marks.Changes[i]; c.Card == card.UID {
			changes = mix(changes, changePrint(c)) // their order decides the cost
		}
	}
	return counters + changes + uint64(card.Again)
}

func marksPrint(marks *engine.Marks) (h uint64) {
	for i := range marks.Counters {
		h += mix(counterPrint(&marks.Counters[i]), uint64(marks.Counters[i].Card))
	}
	for i := range marks.Changes {
		h += mix(changePrint(&marks.Changes[i]), uint64(marks.Changes[i].Card))
	}
	return h
}

func counterPrint(c *engine.CounterValue) uint64 {
	h := mix(mix(idPrint(c.Def.ID), uint64(c.Fighter)), uint64(c.Value))
	if c.Status != nil {
		h = mix(h, idPrint(c.Status.ID))
	}
	return h
}

func changePrint(c *engine.Change) uint64 {
	h := mix(mix(mix(idPrint(c.Tag), uint64(c.Keyword)), uint64(c.Lasts)), uint64(c.Cost))
	if c.SetsCost {
		h = mix(h, 0)
	}
	return h
}

// twins reports whether two cards are alike in all but their UIDs.
func twins(a, b engine.Card, marks *engine.Marks) bool {
	return a.Def == b.Def && a.Tempered == b.Tempered && a.Again == b.Again && (marks.IsZero() || ownPrint(a, marks) == ownPrint(b, marks))
}

func idPrint(id string) (h uint64) {
	for i := range len(id) {
		h = h*131 + uint64(id[i])
	}
	return mix(h, 0)
}

func mix(h, n uint64) uint64 {
	const golden = 0x9e3779b97f4a7c15
	h = (h + n + 1) * golden
	return h ^ h>>29
}
