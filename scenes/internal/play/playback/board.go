package playback

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// apply moves the shown board past one event. It works nothing out: it copies
// what the event says is now so.
func apply(b *engine.Board, e *engine.Event) {
	switch {
	case e.Board != nil:
		*b = clone(e.Board)
	case e.Cards != nil:
		b.Collection = *e.Cards
	case e.Marks != nil:
		b.Marks = *e.Marks
	case e.Oil != nil:
		b.Oils = e.Oils
	case e.Kind == engine.Arrived:
		b.Fighters = append(b.Fighters, engine.Fighter{Enemy: e.Enemy, Vitals: *e.Vitals})
	case e.Vitals != nil:
		b.Fighters[e.Fighter].Vitals = *e.Vitals
	}
	switch e.Kind {
	case engine.TurnStarted:
		b.Turn, b.Energy, b.FullEnergy = e.Amount, e.Total, e.Total
	case engine.EnergyGained, engine.EnergyLost:
		b.Energy = e.Total
	case engine.GoldChanged:
		b.Gold = e.Total
	case engine.StatusChanged, engine.CountedDown:
		setStack(&b.Fighters[e.Fighter], engine.Stack{Def: e.Status, Count: e.Total, Wait: e.Wait})
	case engine.CardPlayed, engine.PaneLit:
		b.Energy = e.Total
		moveCard(&b.Piles, e)
	case engine.CardMoved, engine.PaneSnuffed, engine.PaneBroken, engine.PaneLoosened:
		moveCard(&b.Piles, e)
	case engine.CardChanged:
		if e.From != content.NoPile {
			replaceCard(&b.Piles, e.From, e.Card)
		}
	case engine.PaneWorn, engine.PaneStolen, engine.PaneShed, engine.PaneReturned:
		b.Fighters[e.Fighter].Worn = e.Worn
	case engine.Transformed:
		b.Fighters[e.Fighter].Enemy = e.Enemy
	case engine.Shuffled:
		b.Piles.Draw, b.Piles.Discard = b.Piles.Discard, nil
		engine.SortCards(b.Piles.Draw)
	case engine.RunStarted, engine.FightStarted, engine.FightWon, engine.Undone, engine.Arrived, engine.Damaged, engine.HPLost,
		engine.Healed, engine.MaxHPGained, engine.MaxHPLost, engine.ShieldGained, engine.ShieldExpired, engine.LossCancelled, engine.CardGained,
		engine.CardRemoved, engine.CardTempered, engine.PaneSet, engine.PaneUnset, engine.PaneMoved, engine.PaneCracked, engine.PaneMended,
		engine.PaneSpent, engine.SlotGained, engine.OilGained, engine.OilUsed, engine.OilLeft, engine.Folded,
		engine.PaneKept, engine.BeamMoved, engine.PanesReordered, engine.Fled, engine.Counted, engine.Remarked: // they carry what they changed, as above
	case engine.TurnEnded, engine.EnemyActed, engine.PaneMimicked, engine.Triggered, engine.Repeated, engine.Died, engine.ChainCut, engine.Entered,
		engine.Offered, engine.RunWon, engine.RunLost, engine.TurnGained, engine.IntentChanged, engine.OptionTaken, engine.PageTurned: // they change nothing
	}
}

func setStack(f *engine.Fighter, stack engine.Stack) {
	i := slices.IndexFunc(f.Statuses, func(s engine.Stack) bool { return s.Def == stack.Def })
	switch {
	case i < 0:
		f.Statuses = append(f.Statuses, stack)
	case stack.Count == 0:
		f.Statuses = slices.Delete(f.Statuses, i, i+1)
	default:
		f.Statuses[i] = stack
	}
}

func replaceCard(piles *engine.Piles, pile content.Pile, card engine.Card) {
	cards := *piles.Pile(pile)
	if i := slices.IndexFunc(cards, func(c engine.Card) bool { return c.UID == card.UID }); i >= 0 {
		cards[i] = card
	}
	if pile == content.DrawPile {
		engine.SortCards(cards)
	}
}

func moveCard(piles *engine.Piles, e *engine.Event) {
	if e.From != content.NoPile {
		from := piles.Pile(e.From)
		*from = slices.DeleteFunc(*from, func(c engine.Card) bool { return c.UID == e.Card.UID })
	}
	if e.To == content.NoPile {
		return
	}
	to := piles.Pile(e.To)
	*to = append(*to, e.Card)
	if e.To == content.DrawPile {
		engine.SortCards(*to)
	}
}

// clone copies the parts of a board that apply changes in place.
func clone(from *engine.Board) engine.Board {
	b := *from
	b.Fighters = slices.Clone(b.Fighters)
	for i := range b.Fighters {
		b.Fighters[i].Statuses = slices.Clone(b.Fighters[i].Statuses)
	}
	for name := content.DrawPile; name < content.Piles; name++ {
		*b.Piles.Pile(name) = slices.Clone(*b.Piles.Pile(name))
	}
	return b
}
