package pilot_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

// generalCard has no pane, a cost of x, and a count and a selector in each of their spellings.
const generalCard = `cards:
  - id: quoit
    title: Quoit
    rarity: special
    play:
      type: skill
      cost: x
      effects:
        - {do: shield, per: energy_spent}
        - do: choose
          options:
            - effects: [{do: discard, cards: hand}]
            - effects: [{do: fetch, cards: {in: draw, where: {any: [{type: skill}, {count: cost, at_most: 1, above: oils}]}}}]
`

func TestTheWorkshopEditsTheGeneralForms(t *testing.T) {
	const either = "play.effects[2].options[2].effects[1].cards.where.any[2]."
	for i, screen := range screens {
		t.Run(fmt.Sprint(screen.Width, "x", screen.Height), func(t *testing.T) {
			t.Parallel()
			a := newAuthorOver(t, smallGame(t), screen, pilot.Device(i%3), generalCard)
			if _, steps := a.Find("more:plain:play.cost"); steps {
				t.Error("a cost of x has a stepper")
			}
			a.use("tempered:play.cost")
			a.Type("2")
			a.use("confirm", "more:tempered:play.cost", "add:play", "option:keywords", "option:kept", "plain:play.effects[1].per", "option:hp",
				"plain:play.effects[2].options[1].effects[1].cards", "option:draw", "more:plain:"+either+"at_most", "plain:"+either+"above", "option:#")
			a.Type("0")
			a.use("confirm")
			data, err := os.ReadFile(filepath.Join(a.dir, "cards.yaml"))
			check(t, err)
			want := strings.NewReplacer("cost: x\n", "cost: x -> 3\n      keywords: [kept]\n", "energy_spent", "hp", "cards: hand", "cards: draw", "at_most: 1", "at_most: 2", "oils", "0")
			if string(data) != want.Replace(generalCard) {
				t.Errorf("the file is\n%s", data)
			}
		})
	}
}
