package scenes

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
)

// exampleLibrary loads the examples with a keeper who has some of their cards, a different few for each number.
func exampleLibrary(core *content.Library, dice *rand.Rand) *content.Library {
	const deckSize = 12
	examples := playtest.Must(content.ReadPack("examples", os.DirFS("../docs/examples")))
	cards := slices.DeleteFunc(slices.Clone(playtest.Must(content.Load(core.Packs()[0], examples)).Cards), func(c *content.Card) bool { return c.PackIndex() == 0 })
	deck := []string{"spark", "spark"}
	for len(deck) < deckSize {
		deck = append(deck, oneOf(dice, cards).ID)
	}
	pane := oneOf(dice, slices.DeleteFunc(cards, func(c *content.Card) bool { return !c.HasPane() }))
	keeper := fmt.Appendf(nil, "keepers: [{id: reader, title: Reader, hp: 900, gold: 500, pane: %s, deck: [%s]}]", pane.ID, strings.Join(deck, ", "))
	return playtest.Must(content.Load(core.Packs()[0], examples, content.Pack{Name: "reader", Files: map[string][]byte{"keeper.yaml": keeper}}))
}

// TestSoakOfTheExamples is [TestSoak] for sittings that begin in a fight, with cards of the examples pack.
func TestSoakOfTheExamples(t *testing.T) {
	first, last := playtest.SoakSpan(t, "1-2")
	defer say.Use(say.Current())
	stock, reached := newStock(), map[string]int{}
	for n := first; n <= last; n++ {
		dice, d := rand.New(rand.NewPCG(uint64(n), 3)), stock.newDevice(false)
		floor, setup := dice.IntN(12), engine.Setup{Seed: fmt.Sprint("examples-", n), Keeper: "reader"}
		profileIn(d, stock.core).Begin(playtest.PlayedTo(exampleLibrary(stock.core, dice), setup, func(run *engine.Run) bool {
			return run.Inspect().Floor() >= floor && run.Phase() == engine.InCombat
		}), record.Marks{})
		s := &sitting{monkey: newMonkey(d.launch(dice), dice), device: d, t: t}
		s.tick(Input{Kind: Activate, Control: "continue"})
		if err := s.play(reached); err != nil {
			t.Errorf("%v\nRepeat it with: SOAK=%d go test ./scenes -run SoakOfTheExamples", err, n)
		}
	}
	t.Log(reached)
	if reached["reader"] == 0 {
		t.Error("no run with the examples was played")
	}
	if reached[optionPage] == 0 && last-first >= 49 {
		t.Errorf("the monkey never reached %s", optionPage)
	}
}
