package hunt

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// burstTurns is how many turns a burst may take.
const burstTurns = 3

// allowance is how many times their worth that many cards may give on turn 1. It doubles with each further turn.
var allowance = [mostCards + 1]int64{1: 14, 2: 14, 3: 20, 4: 50}

// worths are what bursts are measured against.
type worths struct {
	// byRarity has the damage that a middling tempered attack deals with one play.
	byRarity [content.Special + 1]int64
	// toughest is the most HP that an enemy of a standalone game has, and otherwise 0. The allowances
	// suit the core pack, and a game may mean its cards to multiply far more.
	toughest int64
}

// limit is the least that counts as a burst from those cards by the end of a turn, counted from 1.
func (w *worths) limit(s set, turn int) (limit int64) {
	for _, c := range s.cards() {
		limit += w.byRarity[c.def.Rarity]
	}
	return max(limit*allowance[s.size()], w.toughest) << (turn - 1)
}

// ordinary is the damage of the attack that a deck can be expected to have.
func (w *worths) ordinary() int64 { return w.byRarity[content.Common] }

// measureWorths goes by the first pack, so that an added card cannot raise its own limit, unless too little of that is left.
func measureWorths(lib *content.Library) (w worths) {
	const fewest = 3
	var first, all [len(w.byRarity)][]int64
	for _, def := range lib.Cards {
		if def.Tempered.Play.Type != content.Attack {
			continue
		}
		if damage := damageOf(lib, lib.Keepers[0], content.Copy{Def: def, Tempered: true}); damage > 0 {
			all[def.Rarity] = append(all[def.Rarity], damage)
			if def.PackIndex() == 0 {
				first[def.Rarity] = append(first[def.Rarity], damage)
			}
		}
	}
	least := int64(1)
	for rarity := content.Starter; rarity <= content.Rare; rarity++ {
		damages := first[rarity]
		if len(damages) < fewest {
			damages = all[rarity]
		}
		if slices.Sort(damages); len(damages) >= fewest || rarity == content.Starter && len(damages) > 0 {
			least = max(least, damages[len(damages)/2])
		}
		w.byRarity[rarity] = least
	}
	w.byRarity[content.Starter], w.byRarity[content.Special] = w.byRarity[content.Common], w.byRarity[content.Uncommon]
	for _, enemy := range lib.Enemies {
		if lib.Game().Standalone && enemy.PackIndex() == 0 {
			w.toughest = max(w.toughest, min(enemy.HP, wallHP>>burstTurns))
		}
	}
	return w
}

// damageOf is what a card deals if it is played with nothing else.
func damageOf(lib *content.Library, keeper *content.Keeper, c content.Copy) int64 {
	const hp = 1000
	var run engine.Run
	run.Restage(lib, &content.Given{
		Keeper: keeper, Room: content.FightRoom, HP: keeper.HP, MaxHP: keeper.HP,
		Hand: []content.Copy{c}, Enemies: []content.Foe{{Enemy: content.Dummy(hp, 0)}},
	})
	legal := run.Legal(nil)
	if len(legal) == 0 || legal[0].Type != engine.Play {
		return 0
	}
	if _, err := run.Apply(legal[0]); err != nil || run.Phase() != engine.InCombat {
		return 0
	}
	return hp - run.Inspect().Vitals(engine.Keeper+1).HP
}
