package combat

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
)

const wearers = `cards:
  - {id: coal, title: Coal, rarity: special, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 6}]}, pane: {rules: [{on: turn_end, effects: [{do: damage, amount: 3, to: all_enemies}]}]}}
  - {id: purse, title: Purse, rarity: special, play: {type: skill, cost: 0, effects: [{do: draw}]}, pane: {rules: [{modify: energy, add: 1}]}}
enemies:
  - {id: fop, title: Fop, hp: 50, panes: [coal, purse, coal], moves: [{title: Slap, effects: [{do: damage, amount: 4}]}]}
  - {id: dip, title: Dip, hp: 50, moves: [{title: Grab, effects: [{do: steal_pane, which: leftmost}]}]}
  - id: twin
    title: Twin
    hp: 50
    moves: [{title: Ape, effects: [{do: mimic, which: next}]}]
    rules:
      - {on: fight_start, effects: [{do: wear, which: rarest}]}
      - {on: pane_broken, effects: [{do: wear, which: that}]}
      - {on: pane_lit, effects: [{do: shed, which: that}]}`

func wantIn(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%q is not in %q", part, text)
		}
	}
}

func TestWornPanesSayWhatTheyDoForTheWearer(t *testing.T) {
	r := playtest.OnPhone(t, playtest.Given("enemies: [{enemy: fop}]", wearers), New)
	r.WantDrawn("Attacks for 4", "Panes deal 6", "you take 10")
	wantIn(t, r.Tip("worn:1:0"), "Wears Coal", "As it ends its turn, you take 3 damage.")
	wantIn(t, r.Tip("worn:1:1"), "Wears Purse", "It does nothing for an enemy.")
	s, _ := r.Session.Room.(*fight)
	wantIn(t, s.fighterLabel(1), "Deal 4 damage. Its Coal pane: Deal 3 damage.", "Wears Purse")
}

func TestATheftIsAnnouncedAndShown(t *testing.T) {
	r := playtest.OnPhone(t, playtest.Given("panes: [coal], enemies: [{enemy: dip}]", wearers), New)
	r.WantDrawn("Will steal Coal", "Dip will steal Coal, unless you break it.")
	wantIn(t, r.Tip("slot:0"), "If an enemy wears it", "you take 3 damage")
	r.Tap("end-turn")
	r.WantDrawn("Coal is dark. It has been stolen.", "Panes deal 3")
	wantIn(t, r.Tip("worn:1:0"), "Wears your Coal")
}

func TestLightingAndBreakingSayWhatAnEnemyWouldWear(t *testing.T) {
	r := playtest.OnPhone(t, playtest.Given("hand: [coal], panes: [coal], enemies: [{enemy: twin}]", wearers), New)
	r.WantDrawn("Will mimic Coal", "Attacks for 6")
	wantIn(t, r.Tip("worn:1:0"), "From next turn")
	r.Tap("card:1")
	r.WantDrawn("Twin will shed Coal.")
	r.Tap("cancel")
	r.Tap("slot:0")
	r.Tap("break")
	r.WantDrawn("Twin will wear Coal")
}

func TestThePlateHasAnEnemysAdviceOrItsMoves(t *testing.T) {
	r := playtest.OnPhone(t, playtest.Given("panes: [coal], enemies: [{enemy: sage}]", wearers+`
  - {id: sage, title: Sage, hp: 50, advice: Mind him., moves: [{title: Ape, effects: [{do: mimic, which: next}]}, {title: Doze, advice: Strike now.}]}`), New)
	r.WantDrawn("Sage will mimic Coal, unless you break it. Mind him.")
	r.Tap("end-turn")
	r.WantDrawn("Strike now.")
}

func TestALoneEnemysLongIntentIsInWords(t *testing.T) {
	r := playtest.OnPhone(t, playtest.Given("panes: [coal], enemies: [{enemy: busy}]", wearers+`
  - {id: busy, title: Busy, hp: 50, size: 150, panes: [coal], moves: [{title: All, effects: [{do: steal_pane, which: leftmost}, {do: damage, amount: 24}, {do: shield, amount: 7}]}]}`), New)
	for _, size := range [][2]float64{{390, 844}, {844, 390}, {1280, 720}} {
		r.Resize(size[0], size[1])
		r.Rest()
		r.WantDrawn("Will steal Coal", "Attacks for 24", "Shields for 7", "Panes deal 3")
	}
}
