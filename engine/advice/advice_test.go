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
		"take Spark from your shattered cards": {Do: content.DoFetch, Cards: &content.Selector{In: content.InShattered}},
		"take Spark from your discards":        {Do: content.DoFetch, Cards: &content.Selector{In: content.InDiscard}},
		"take Spark":                           {Do: content.DoFetch, Cards: &content.Selector{In: content.InDraw}},
		"discard Spark":                        {Do: content.DoDiscard},
		"choose Spark":                         {Do: content.DoChange},
	} {
		view := &engine.View{Choice: &engine.Choice{Effect: &effect, Cards: []engine.Card{card}}}
		if got := advice.Words(view, engine.Command{Type: engine.Choose, Card: 1}); got != want {
			t.Errorf("%v is %q, want %q", effect.Do, got, want)
		}
	}
}

func TestEnemiesOfOneNameAreToldApartWhileTheyLive(t *testing.T) {
	enemy := func(title string, hp int64) engine.Fighter {
		return engine.Fighter{Enemy: &content.Enemy{Info: content.Info{Title: title}}, Vitals: engine.Vitals{HP: hp}}
	}
	imp, dead, moth := enemy("Imp", 5), enemy("Imp", 0), enemy("Moth", 5)
	for want, c := range map[string]struct {
		enemies []engine.Fighter
		target  int
	}{
		"Imp":                     {[]engine.Fighter{dead, moth, imp}, 3},
		"the left Imp":            {[]engine.Fighter{moth, imp, imp}, 2},
		"the right Imp":           {[]engine.Fighter{imp, imp, dead}, 2},
		"the middle Imp":          {[]engine.Fighter{imp, imp, imp}, 2},
		"Imp no. 3 from the left": {[]engine.Fighter{imp, imp, imp, imp}, 3},
	} {
		view := &engine.View{}
		view.Fighters = append([]engine.Fighter{{}}, c.enemies...)
		view.Piles.Hand = []engine.Card{{UID: 1, Def: &content.Card{Info: content.Info{Title: "Spark"}}}}
		if got := advice.WordsWithPlace(view, engine.Command{Type: engine.Play, Card: 1, Target: c.target}); got != "play Spark on "+want {
			t.Errorf("got %q, want it on %q", got, want)
		}
	}
}
