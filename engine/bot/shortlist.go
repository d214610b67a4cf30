package bot

import (
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine"
)

// A kiln or a shop offers each card for each of its deeds, and each pane to swap. Only the
// few of each deed that look best at a glance are appraised.

// A shortlister is the memory for that.
type shortlister struct {
	glances, spared []option
}

// worthTrying drops, in place, the commands that are not worth trying.
func (rc *roomChooser) worthTrying(in engine.Inspector, legal []engine.Command) []engine.Command {
	owned, pick := belongingsOf(in), waitingDeckPick(in)
	cards, panes := 1, 1
	if !rc.glancing {
		cards, panes = searchedCards, searchedPanes
	}
	rc.spared = rc.spared[:0]
	if slices.ContainsFunc(legal, func(c engine.Command) bool { return c.Swap != 0 || c.Type == engine.Unset }) {
		for _, pane := range owned.Lantern {
			rc.spared = append(rc.spared, option{engine.Command{Card: pane.UID}, rc.inDeck(pane.Card, &owned.marks) - rc.inLantern(pane, &owned.marks)})
		}
	}
	sortOptions(rc.spared)
	spared := rc.spared[:min(panes, len(rc.spared))]
	mayGo := func(uid engine.UID) bool {
		return slices.ContainsFunc(spared, func(o option) bool { return o.command.Card == uid })
	}

	kept := legal[:0]
	rc.glances = rc.glances[:0]
	for _, c := range legal {
		switch deed := deedOf(c, pick); {
		case c.Type == engine.Reroll: // one imagined reroll says little about the real one
		case c.Swap != 0 && !mayGo(c.Swap), c.Type == engine.Unset && !mayGo(c.Card):
		case c.Type == engine.Take && rc.glancing:
			rc.glances = append(rc.glances, option{c, rc.inDeck(engine.Card{Def: in.CardOnOffer(c.Item)}, &owned.marks)})
		case c.Type == engine.TakePane && rc.glancing:
			rc.glances = append(rc.glances, option{c, rc.inLantern(engine.Pane{Card: engine.Card{Def: in.CardOnOffer(c.Item)}}, &owned.marks)})
		case c.Type == engine.Buy && rc.glancing && in.CardOnOffer(c.Item) != nil:
			def := in.CardOnOffer(c.Item)
			rc.glances = append(rc.glances, option{c, rc.inDeck(engine.Card{Def: def}, &owned.marks) / points(max(1, def.Price))})
		case deed == noDeckPick || !owned.has(c.Card):
			kept = append(kept, c)
		default:
			rc.glances = append(rc.glances, option{c, rc.glance(&owned, c.Card, deed)})
		}
	}
	if len(kept)+len(rc.glances) == 0 { // nothing was overwritten
		return legal
	}
	return rc.appendBest(kept, &owned, cards)
}

// appendBest appends the best few distinct glances of each deed and swap.
func (rc *roomChooser) appendBest(list []engine.Command, owned *belongings, most int) []engine.Command {
	sortOptions(rc.glances)
	start := len(list)
	for _, o := range rc.glances {
		c, rivals := o.command, 0
		for _, earlier := range list[start:] {
			if earlier.Type != c.Type || earlier.Swap != c.Swap {
				continue
			}
			rivals++
			if card := cardIn(owned.Deck, c.Card); card.Def != nil && twins(cardIn(owned.Deck, earlier.Card), card, &owned.marks) {
				rivals = most
			}
		}
		if rivals < most {
			list = append(list, c)
		}
	}
	// Leave comes last, as in Legal.
	if start > 0 && list[start-1].Type == engine.Leave {
		list = append(slices.Delete(list, start-1, start), engine.Command{Type: engine.Leave})
	}
	return list
}

// deedOf is what a command does to the card that it names.
func deedOf(c engine.Command, pick deckPick) deckPick {
	if c.Type == engine.Choose {
		return pick
	}
	return deeds[c.Type]
}

var deeds = [math.MaxUint8 + 1]deckPick{engine.Set: setsCard, engine.Remove: losesCard, engine.Temper: tempersCard}
