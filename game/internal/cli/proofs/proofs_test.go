package proofs_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/game/internal/cli/proofs"
)

const mine = `cards:
  - id: ward
    title: Ward
    rarity: special
    play: {type: skill, cost: 1 -> 0, effects: [{do: shield, amount: 5 -> 8}]}
    pane: {rules: [{modify: shield, add: 1, if: {turn: 1 -> 2}}]}
  - {id: rag, title: Rag, rarity: special, play: {type: curse, keywords: [unplayable]}}
statuses: [{id: keen, title: Keen, text: It is keen.}]
counters: [{id: heat, title: Heat}]
enemies: [{id: imp, title: Imp, hp: 5, text: It sulks., rules: [{modify: shield, add: 1}], moves: [{title: Nip, effects: [{do: damage, amount: 3}]}]}]
oils: [{id: tar, title: Tar, price: 1, effects: [{do: shield, amount: 4}]}]
events: [{id: well, title: Well, options: [{title: Drink, outcome: Cold., if: {hp_below: 50}, effects: [{do: gold, amount: 2}]}, {title: Go, outcome: Gone.}]}]
dusks: [{id: dark, title: Dark, level: 1, text: It is dark., rules: [{modify: gold, add: -1}]}]
twists: [{id: odd, title: Odd, text: It is odd., rules: [{modify: gold, add: 1}]}]`

func TestEachDefinitionOfTheLastPackIsSetOut(t *testing.T) {
	pack := func(name, text string) content.Pack {
		return content.Pack{Name: name, Files: map[string][]byte{"a.yaml": []byte(text)}}
	}
	lib, err := content.Load(pack("under", "statuses: [{id: other, title: Other}]"), pack("mine", mine))
	if err != nil {
		t.Fatal(err)
	}
	var got strings.Builder
	proofs.Write(&got, proofs.Of(lib))

	ward, rag := lib.Cards[0], &lib.Cards[1].Plain.Play
	want := strings.Join([]string{
		"Ward (cards: ward)",
		"  plain: cost 1, " + wording.Kind(&ward.Plain.Play),
		"    play: Gain 5 shield.",
		"    pane: " + wording.Passive(&ward.Plain.Pane, 1),
		"          " + wording.FinePrint(&ward.Plain.Pane),
		"  tempered: cost 0, " + wording.Kind(&ward.Plain.Play),
		"    play: Gain 8 shield.",
		"    pane: " + wording.Passive(&ward.Tempered.Pane, 1),
		"",
		"Rag (cards: rag)", "  plain: " + wording.Kind(rag), "    play: Unplayable.", "",
		"Keen (statuses: keen)", "  " + wording.Keyword(lib.Statuses[1]), "",
		"Heat (counters: heat)", "  " + wording.Counter(lib.Counters[0]), "",
		"Imp (enemies: imp)", "  It sulks.", "  Nip: " + wording.Move(&lib.Enemies[0].Moves[0]), "",
		"Tar (oils: tar)", "  Gain 4 shield.", "",
		"Well (events: well)", "  Drink: " + wording.Condition(lib.Events[0].Options[0].If) + " Gain 2 gold.", "  Go", "",
		"Dark (dusks: dark)", "  It is dark.", "",
		"Odd (twists: odd)", "  It is odd.", "", "",
	}, "\n")
	if diff := cmp.Diff(want, got.String()); diff != "" {
		t.Error(diff)
	}
}
