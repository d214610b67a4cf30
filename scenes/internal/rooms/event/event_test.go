package event

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
)

func TestAnOptionShowsBothFacesOfItsCardAndWhyASlotIsRefused(t *testing.T) {
	run := playtest.Given("room: event, event: t_gift, lantern: t_box", playtest.Blow, "lanterns: [{id: t_box, title: Box, slots: 3}]",
		"events: [{id: t_gift, title: Gift, description: Choose., options: [{title: Card, outcome: Done., effects: [{do: add_card, card: blow}]}, "+
			"{title: Slot, outcome: Done., effects: [{do: slot}]}]}]")
	playtest.OnPhone(t, run, New).WantDrawn("Deal 24 damage.", "Cannot be lit.", "The lantern cannot grow.")
}

const shrine = `
cards:
  - {id: t_sole, title: Sole, rarity: special, limit: 1, play: {type: skill, cost: 0}, pane: {rules: [{modify: gold, add: 1}]}}
  - {id: t_edge, title: Edge, rarity: special, play: {type: skill, cost: 0}, pane: {rules: [{modify: damage_dealt, add: 1 -> 2}]}}
  - {id: t_grief, title: Grief, rarity: special, play: {type: curse, keywords: [unplayable]}, pane: {rules: [{modify: damage_dealt, add: 7}]}}
events:
  - id: t_shrine
    title: Shrine
    description: Choose.
    options:
      - {title: Copy, outcome: Done., effects: [{do: copy_card}]}
      - {title: Temper, outcome: Done., effects: [{do: temper_card, random: true}]}
      - {title: Grieve, outcome: Done., effects: [{do: add_card, card: t_grief}]}
      - {title: Grieve for gold, outcome: Done., effects: [{do: add_card, card: t_grief}, {do: gold, amount: 5}]}
`

func atShrine(t *testing.T) *playtest.Host {
	return playtest.OnPhone(t, playtest.Given("room: event, event: t_shrine, hand: [t_sole, t_edge]", shrine), New)
}

func TestAListToCopyFromNamesTheCardsThatItLeavesOut(t *testing.T) {
	r := atShrine(t)
	r.Tap("option:1")
	r.WantDrawn("Not listed, as you may own no more copies: Sole.")
}

func TestAnOutcomeNamesTheCardThatChancePicked(t *testing.T) {
	r := atShrine(t)
	r.Tap("option:2")
	r.WantDrawn("You temper a card into Edge+.")
}

func TestACurseThatHasAPaneIsShownOnce(t *testing.T) {
	panes := slices.DeleteFunc(atShrine(t).Drawn(), func(e paint.TextEntry) bool { return !strings.Contains(e.Text, "+7") })
	if len(panes) != 1 {
		t.Errorf("its pane is drawn %d times", len(panes))
	}
}
