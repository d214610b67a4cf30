package sandbox

import (
	"cmp"
	"fmt"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// Outcome says what came of a sandbox that has ended, in a few words and then in sentences.
func (g *Game) Outcome() (headline string, account []string) {
	lost := g.run.Phase() == engine.Lost
	switch {
	case g.IsEvent() && lost:
		return "The keeper died", g.changes()
	case g.IsEvent():
		return "The event is over", g.changes()
	case lost:
		return "The fight was lost", append([]string{fmt.Sprintf("The keeper fell on turn %d.", g.turn)}, g.survivors()...)
	}
	keeper := cmp.Or(g.won, &g.run.View().Board).Fighters[engine.Keeper]
	return "The fight was won", []string{fmt.Sprintf("It ended on turn %d, with %d of %d HP left.", g.turn, keeper.HP, keeper.MaxHP)}
}

func (g *Game) survivors() (sentences []string) {
	for _, f := range g.run.View().Fighters[engine.Keeper+1:] {
		if f.HP > 0 {
			sentences = append(sentences, fmt.Sprintf("%s had %d of %d HP left.", f.Enemy.Title, f.HP, f.MaxHP))
		}
	}
	return sentences
}

// changes tells how what the keeper has differs from what they came with.
func (g *Game) changes() (sentences []string) {
	before, after := g.opening, g.run.View()
	number := func(name string, from, to int64) {
		if from != to {
			sentences = append(sentences, fmt.Sprintf("%s went from %d to %d.", name, from, to))
		}
	}
	list := func(gained, lost string, from, to Items) {
		for _, change := range []struct {
			words string
			items Items
		}{{gained, to.less(from)}, {lost, from.less(to)}} {
			if len(change.items) > 0 {
				sentences = append(sentences, fmt.Sprintf("%s: %s.", change.words, change.items))
			}
		}
	}
	if g.won != nil {
		sentences = append(sentences, "A fight was won.")
	}
	was, is := before.Fighters[engine.Keeper], after.Fighters[engine.Keeper]
	number("HP", was.HP, is.HP)
	number("Max HP", was.MaxHP, is.MaxHP)
	number("Gold", before.Gold, after.Gold)
	number("Slots", int64(before.Slots), int64(after.Slots))
	list("Into the deck", "Out of the deck", cardItems(before.Deck), cardItems(after.Deck))
	list("Into the lantern", "Out of the lantern", cardItems(before.SetCards()), cardItems(after.SetCards()))
	list("Oils gained", "Oils gone", oilItems(before.Oils), oilItems(after.Oils))
	for _, counter := range g.lib.Counters {
		number(counter.Title, before.Marks.Value(counter, engine.Holder{}), after.Marks.Value(counter, engine.Holder{}))
	}
	if len(sentences) == 0 {
		return []string{"The keeper's HP, gold, cards and oils are as they were."}
	}
	return sentences
}

func oilItems(oils []*content.Oil) (items Items) {
	for _, oil := range oils {
		items = items.Plus(Item{oil.ID, oil.Title, 1})
	}
	return items
}
