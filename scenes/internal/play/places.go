package play

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
)

// A cardPlace is where a card of a list is: on its badge, and as a sentence. The zero place goes without saying.
type cardPlace struct {
	badge, spoken string
	// single keeps the card from being grouped with those that are alike.
	single bool
}

// A placer gives the place of each card of a list.
type placer func(engine.Card) cardPlace

func nowhere(engine.Card) cardPlace { return cardPlace{} }

func indexOf(cards []engine.Card, uid engine.UID) int {
	return slices.IndexFunc(cards, func(c engine.Card) bool { return c.UID == uid })
}

func inLantern(lantern []engine.Pane) placer {
	return func(card engine.Card) cardPlace {
		switch slot := slices.IndexFunc(lantern, func(p engine.Pane) bool { return p.UID == card.UID }); {
		case slot < 0:
			return cardPlace{}
		case lantern[slot].Lit:
			return cardPlace{say.Text("lit"), say.Text("On a wick."), true}
		}
		return cardPlace{say.Text("in lantern"), say.Text("In your lantern."), true}
	}
}

// onTop numbers the cards that are known to be on top of the draw pile. A choice among
// its top few, of which it may leave some out, still has them in their order.
func onTop(top []engine.Card, choice *engine.Choice) placer {
	return func(card engine.Card) cardPlace {
		switch depth := indexOf(top, card.UID); {
		case depth == 0:
			return cardPlace{say.Text("top"), say.Text("On top."), true}
		case depth > 0:
			return cardPlace{say.Text("no. %d", depth+1), say.Text("Number %d from the top.", depth+1), true}
		}
		return cardPlace{single: choice != nil && choice.Effect.Cards.Among > 0}
	}
}

func inPiles(v *engine.View) placer {
	return func(card engine.Card) cardPlace {
		switch {
		case indexOf(v.Piles.Hand, card.UID) >= 0:
			return cardPlace{badge: say.Text("in hand"), spoken: say.Text("In your hand.")}
		case indexOf(v.Piles.Draw, card.UID) >= 0:
			return cardPlace{badge: say.Text("to draw"), spoken: say.Text("In your draw pile.")}
		case indexOf(v.Piles.Discard, card.UID) >= 0:
			return cardPlace{badge: say.Text("discarded"), spoken: say.Text("In your discards.")}
		}
		return inLantern(v.Lantern)(card)
	}
}
