package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// fingerprint tells positions of a fight apart by what can be seen of them. Which
// copy of a card is where, and the order of the hand, make no difference.
func fingerprint(in engine.Inspector) uint64 {
	h := handPrint(in.Hand())
	for _, n := range [...]int{in.Floor(), len(in.Oils()), in.Count(content.DrawPile), in.Count(content.PlayArea), in.Count(content.Shattered)} {
		h = mix(h, uint64(n))
	}
	h = mix(mix(h, uint64(in.Turn())), uint64(in.Energy()))
	for who := range in.Fighters() {
		v := in.Vitals(who)
		h = mix(mix(h, uint64(v.HP)), uint64(v.Shield))
		for s := range in.Statuses(who) {
			h += mix(idPrint(s.Def.ID), mix(uint64(s.Count), uint64(s.Wait)))
		}
	}
	return h
}

func handPrint(hand []engine.Card) (h uint64) {
	for _, card := range hand {
		one := idPrint(card.Def.ID)
		if card.Tempered {
			one++
		}
		h += mix(one, 0)
	}
	return h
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
