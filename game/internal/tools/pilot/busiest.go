package pilot

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
)

// glazed is Crowd with an opening event that fills a lantern of seven slots from new cards.
var glazed = sync.OnceValue(func() *content.Library {
	const slots, panes = 3, 6 // more than the keeper has
	effects := []string{strings.Repeat("{do: slot}, ", slots)}
	for _, card := range Core().Cards {
		if len(effects) <= panes && card.Rarity == content.Common && card.Keeper != Core().Keepers[1] {
			effects = append(effects, fmt.Sprintf("{do: add_card, card: %s}, {do: set_card}, ", card.ID))
		}
	}
	event := fmt.Appendf(nil, "events: [{id: glazing, title: Glazing, icon: spark, opening: true, options: [{title: Go, outcome: Full., effects: [%s]}]}]",
		strings.Join(effects, ""))
	return With(Crowd(), content.Pack{Name: "glazed", Files: map[string][]byte{"event.yaml": event}})
})

// Busiest returns a run on the map, whose next room is the crowd's fight with seven panes.
func Busiest() (*record.Session, error) {
	session, _, err := record.Start(glazed(), engine.Setup{Seed: "busiest"})
	for err == nil && session.Run().Phase() != engine.OnMap {
		c := session.Run().Legal(nil)[0]
		if choice := session.Run().View().Choice; choice != nil {
			newest := slices.MaxFunc(choice.Cards, func(a, b engine.Card) int { return int(a.UID - b.UID) })
			c = engine.Command{Type: engine.Choose, Card: newest.UID}
		}
		_, err = session.Apply(c)
	}
	return session, err
}
