package pilot

import (
	"fmt"
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// Opening returns the IDs of the controls that start a run from the title. An
// empty keeper is the one that is offered.
func Opening(keeper string) []string {
	if keeper == "" {
		return []string{"new-run", "begin"}
	}
	return []string{"new-run", "keeper:" + keeper, "begin"}
}

// Route returns the IDs of the controls that issue a command, in order.
func Route(run *engine.Run, c engine.Command) []string {
	route, p := directRoute(run, c), run.Preview(c)
	fatal := p != nil && c.Type != engine.EndTurn && p.Fighters[engine.Keeper].HP.Min == 0
	if fatal || c.Type == engine.Rest && run.View().RestHeals == 0 { // the screen asks first
		route = append(route, "confirm")
	}
	return route
}

func directRoute(run *engine.Run, c engine.Command) []string {
	id := func(kind string, n int) string { return fmt.Sprintf("%s:%d", kind, n) }
	view := run.View()
	// confirmed ends a route that picked a card, by way of the pane that it replaces.
	confirmed := func(steps ...string) []string {
		if c.Swap != 0 {
			steps = append(steps, id("pick", int(c.Swap)))
		}
		return append(steps, "confirm")
	}
	switch c.Type {
	case engine.Travel:
		return []string{id("node", c.Item)}
	case engine.Play:
		return []string{id("card", int(c.Card)), id("target", c.Target)}
	case engine.UseOil:
		return []string{id("oil", c.Item), id("target", c.Target)}
	case engine.EndTurn:
		return []string{"end-turn"}
	case engine.Choose:
		if verb := view.Choice.Verb; verb == content.DoDiscard || verb == content.DoShatter {
			return confirmed(id("card", int(c.Card)))
		}
		return confirmed(id("pick", firstAlike(view.Choice.Cards, c.Card)))
	case engine.Take:
		return confirmed(id("reward", c.Item))
	case engine.TakePane:
		return confirmed(id("reward", c.Item), "as-pane")
	case engine.SwapOil:
		return []string{"spare-oil", id("swap", c.Item)}
	case engine.Buy:
		return confirmed(id("ware", c.Item))
	case engine.BuySlot, engine.Reroll:
		return confirmed(c.Type.String())
	case engine.Remove, engine.Set, engine.Unset, engine.Temper:
		return confirmed(c.Type.String(), id("pick", firstAlike(view.Deck, c.Card)))
	case engine.Answer:
		return []string{id("option", c.Item)}
	case engine.MovePane: // by one slot
		way := "move-right"
		if c.Item < slotOf(view, c.Card) {
			way = "move-left"
		}
		return []string{"lantern", id("pane", int(c.Card)), way, "cancel"}
	case engine.GiveUp:
		return confirmed("menu", "give-up")
	case engine.Leave:
		if run.Phase() == engine.AtKiln {
			return confirmed("leave")
		}
	default:
	}
	return []string{c.Type.String()}
}

// firstAlike returns the UID of the card that stands for uid in a list where alike cards are shown once.
func firstAlike(cards []engine.Card, uid engine.UID) int {
	if i := slices.IndexFunc(cards, func(c engine.Card) bool { return c.UID == uid }); i >= 0 {
		for _, card := range cards {
			if card.Def == cards[i].Def && card.Tempered == cards[i].Tempered && card.Spent == cards[i].Spent {
				return int(card.UID)
			}
		}
	}
	return int(uid)
}
