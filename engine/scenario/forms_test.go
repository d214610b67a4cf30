package scenario

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

const formsPack = `
counters:
  - {id: notch, title: Notch}
  - {id: rage, title: Rage, holder: fighter}
  - {id: depth, title: Depth, holder: status}
  - {id: luck, title: Luck, rules: [{on: card_played, effects: [{do: gold, amount: 1}]}]}
cards:
  - {id: whet, title: Whet, rarity: special, play: {type: skill, cost: 0, effects: [{do: raise, counter: notch, amount: 2}]}}
  - {id: bless, title: Bless, rarity: special, play: {type: skill, cost: 0, effects: [{do: raise, counter: luck}]}}
  - {id: sift, title: Sift, rarity: special, play: {type: skill, cost: 0, effects: [{do: discard, cards: {in: hand, pick: any}}]}}
  - {id: wisp, title: Wisp, rarity: special, play: {type: curse, keywords: [unplayable, fleeting]}}
  - id: fork
    title: Fork
    rarity: special
    play:
      type: skill
      cost: 0
      effects: [{do: choose, options: [{effects: [{do: shield, amount: 3}]}, {effects: [{do: gold, amount: 4}]}]}]
enemies:
  - id: grub
    title: Grub
    hp: 20
    moves:
      - {title: Seethe, effects: [{do: raise, counter: rage, amount: 3}]}
      - {title: Bite, effects: [{do: damage, per: {counter: rage}}]}
events:
  - {id: door, title: Door, description: A door., options: [{title: Open, outcome: It opens., then: hall}]}
  - {id: hall, title: Hall, description: A hall., page: true, options: [{title: Rob, outcome: Done., effects: [{do: gold, amount: 5}]}]}
`

func TestScenariosOfCountersChoicesIntentsAndPages(t *testing.T) {
	const (
		whet = "given: {hand: [whet, whet], counters: [{counter: notch, card: whet, amount: 1}]}, commands: [{do: play, card: whet}], "
		grub = "given: {enemies: [{enemy: grub}]}, commands: [{do: end_turn}], "
		door = "given: {event: door}, commands: [{do: answer, item: 1}, {do: leave}"
	)
	for fields, want := range map[string]string{
		whet + "expect: {counters: [{counter: notch, card: whet, amount: 3}]}":    "",
		whet + "expect: {counters: [{counter: notch, card: whet, amount: 2}]}":    "expect.counters[1].amount: expected 2, got 3",
		whet + "expect: {counters: [{counter: notch, card: block, amount: 0}]}":   "expected 0, got no block",
		whet + "expect: {counters: [{counter: rage, enemy: 2, amount: 0}]}":       "expected 0, got no enemy 2",
		whet + "expect: {counters: [{counter: depth, status: mark, amount: 0}]}":  "expected 0, got no mark",
		grub + "expect: {counters: [{counter: rage, enemy: 1, amount: 3}]}":       "",
		grub + "expect: {counters: [{counter: rage, amount: 3}]}":                 "expected 3, got 0",
		grub + "expect: {enemies: [{enemy: grub, intent: Bite}]}":                 "",
		grub + "expect: {enemies: [{enemy: brute}]}":                              "enemies[1].enemy: expected brute, got grub",
		grub + "expect: {enemies: [{intent: Seethe}]}":                            `enemies[1].intent: expected "Seethe", got "Bite"`,
		"given: {draw: [strike, block+]}, expect: {draw_order: [strike, block+]}": "",
		"given: {draw: [strike, block+]}, expect: {draw_order: [block+, strike]}": "expected [block+, strike], got [strike, block+]",
		door + "], expect: {page: hall}":                                          "",
		door + "], expect: {page: door}":                                          "expected door, got hall",
		door + ", {do: answer, item: 1}, {do: leave}], expect: {page: hall}":      "expected hall, got no event",

		"given: {hand: [fork]}, commands: [{do: play, card: fork}, {do: choose, item: 2}], expect: {gold: 4, shield: 0}":                              "",
		"given: {hand: [sift, block, strike]}, commands: [{do: play, card: sift}, {do: choose, card: block}, {do: choose}], expect: {hand: [strike]}": "",
	} {
		got := run(t, formsPack, "scenarios: [{title: A, "+fields+"}]")
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s:\n got %s\nwant %s", fields, got, want)
		}
	}
}

func TestCheckMatchingRunsOnlyThoseWithAllTheWords(t *testing.T) {
	lib := et.Load(t, formsPack, `scenarios:
  - {title: Red door holds, given: {}, expect: {hp: 50}}
  - {title: Blue door fails, given: {}, expect: {hp: 1}}`)
	for words, want := range map[string][2]int{"DOOR red": {1, 0}, "door": {2, 1}, "blue": {1, 1}, "red blue": {0, 0}} {
		r := CheckMatching(lib, words)
		if got := [2]int{r.Counts.Scenarios, len(r.Errors)}; got != want || r.Counts.Pairs+len(r.Warnings) > 0 {
			t.Errorf("%q ran and failed %v, want %v, with %d pairs and warnings %v", words, got, want, r.Counts.Pairs, r.Warnings)
		}
	}
}

func TestACardHeldForAKeywordIsTried(t *testing.T) {
	lib := et.Load(t, formsPack, "scenarios: [{title: A, given: {hand: [wisp, whet], panes: [study]}, expect: {hp: 50}}]")
	var held []*content.Card
	for _, card := range lib.Scenarios[0].Given.Hand {
		held = append(held, card.Def)
	}
	if got := untried(held, lib.Scenarios); len(got) != 1 || got[0].ID != "whet" {
		t.Errorf("%v are untried, want only whet", got)
	}
}

func TestFamiliesFollowOptionsAndCounters(t *testing.T) {
	got := map[string]families{}
	for _, m := range membersOf(et.Load(t, formsPack).Cards) {
		got[m.String()] = m.families
	}
	for face, want := range map[string]families{"fork in hand": multipliesRewards, "bless in hand": multipliesRewards, "whet in hand": 0} {
		if got[face] != want {
			t.Errorf("%s is in families %04b, want %04b", face, got[face], want)
		}
	}
}

func TestEveryAnswerToAnEventIsPlayed(t *testing.T) {
	lib := et.Load(t, formsPack, `
statuses: [{id: spiral, title: Spiral, rules: [{on: shield_gained, effects: [{do: shield, amount: 1}]}]}]
enemies:
  - {id: coil, title: Coil, hp: 900, statuses: [{status: spiral, amount: 1}], moves: [{title: Curl, effects: [{do: shield, amount: 1}]}]}
encounters: [{id: coils, title: Coils, tier: easy, enemies: [coil]}]
events:
  - id: pit
    title: Pit
    description: A pit.
    options:
      - {title: Pass, outcome: You pass.}
      - {title: Jump, outcome: You fall., effects: [{do: fight, encounter: coils}]}`)
	found, _ := checker{ctx: t.Context()}.playAlone(lib, 1)
	got := found.endless.Error()
	if len(found.broken) > 0 || !strings.Contains(got, `event "pit": options[2].effects: it sets off an endless chain`) || strings.Contains(got, "options[1]") {
		t.Errorf("these broke: %v\nand these are endless: %s", found.broken, got)
	}
}
