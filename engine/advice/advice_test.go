package advice_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/advice"
	"github.com/glasswick/glasswick/engine/content"
)

func TestALaneIsNamedOnlyToTellRoomsApart(t *testing.T) {
	view := &engine.View{Path: []int{1}, Map: []engine.Node{
		{ID: 1, Floor: 1, Next: []int{2, 3, 4}},
		{ID: 2, Floor: 2, Column: 0, Room: content.FightRoom},
		{ID: 3, Floor: 2, Column: 1, Room: content.ShopRoom},
		{ID: 4, Floor: 2, Column: 2, Room: content.FightRoom},
		{ID: 5, Floor: 2, Column: 3, Room: content.ShopRoom}, // out of reach
	}}
	for node, want := range map[int]string{2: "go to the fight in lane 1", 3: "go to the shop", 4: "go to the fight in lane 3"} {
		if got := advice.Words(view, engine.Command{Type: engine.Travel, Item: node}); got != want {
			t.Errorf("node %d is %q, want %q", node, got, want)
		}
	}
}

func TestAPickIsWordedByItsEffect(t *testing.T) {
	card := engine.Card{UID: 1, Def: &content.Card{Info: content.Info{Title: "Spark"}}}
	for want, effect := range map[string]content.Effect{
		"take back Spark": {Do: content.DoFetch, Cards: &content.Selector{In: content.InDiscard}},
		"take Spark":      {Do: content.DoFetch, Cards: &content.Selector{In: content.InDraw}},
		"discard Spark":   {Do: content.DoDiscard},
		"choose Spark":    {Do: content.DoChange},
	} {
		view := &engine.View{Choice: &engine.Choice{Effect: &effect, Cards: []engine.Card{card}}}
		if got := advice.Words(view, engine.Command{Type: engine.Choose, Card: 1}); got != want {
			t.Errorf("%v is %q, want %q", effect.Do, got, want)
		}
	}
}
