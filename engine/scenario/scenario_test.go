package scenario

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

const passing = `scenarios:
  - title: All
    given:
      hp: 30
      gold: 7
      shield: 1
      statuses: {charge: 2}
      hand: [strike+, block, study]
      draw: [block]
      panes: [study]
      oils: [tar]
      enemies: [{hp: 9}, {enemy: brute, shield: 2, statuses: {mark: 1}}]
    commands:
      - {do: use_oil, oil: tar}
      - {do: play, card: strike+}
      - {do: play, card: block}
      - {do: play, card: strike, refused: not in hand}
    expect:
      hp: 30
      max_hp: 50
      shield: 6
      statuses: {charge: 2, mark: 0}
      gold: 7
      energy: 1
      hand: [study]
      draw: [block]
      discard: [strike+, block]
      shattered: []
      deck: [block, block, strike+, study]
      panes: [study]
      enemies: [{hp: 0}, {hp: 95, shield: 0, statuses: {mark: 1}}]
      phase: combat
      offer_size: 0
      log: [Dummy shatters., Block gives you 5 shield]
      not_in_log: [Study]
`

func run(t *testing.T, files ...string) string {
	t.Helper()
	lib, err := content.Load(et.Base(), et.Pack(files...))
	if err != nil {
		return err.Error()
	}
	return playScenario(lib, lib.Scenarios[0]).Error()
}

func TestEveryExpectationCanFail(t *testing.T) {
	if got := run(t, passing); got != "" {
		t.Fatal(got)
	}
	for _, c := range []struct{ right, wrong, line, want string }{
		{"hp: 30", "hp: 31", "19", "expect.hp: expected 31, got 30"},
		{"max_hp: 50", "max_hp: 0", "20", "expect.max_hp: expected 0, got 50"},
		{"shield: 6", "shield: 5", "21", "expect.shield: expected 5, got 6"},
		{"{charge: 2, mark: 0}", "{}", "22", "expect.statuses: expected {}, got {charge: 2}"},
		{"gold: 7", "gold: 0", "23", "expect.gold: expected 0, got 7"},
		{"energy: 1", "energy: 3", "24", "expect.energy: expected 3, got 1"},
		{"hand: [study]", "hand: []", "25", "expect.hand: expected [], got [study]"},
		{"draw: [block]", "draw: [block+]", "26", "expect.draw: expected [block+], got [block]"},
		{"discard: [strike+,", "discard: [strike,", "27", "expect.discard: expected [block, strike], got [block, strike+]"},
		{"shattered: []", "shattered: [block]", "28", "expect.shattered: expected [block], got []"},
		{"[block, block,", "[block,", "29", "expect.deck: expected [block, strike+, study], got [block, block, strike+, study]"},
		{"panes: [study]", "panes: []", "30", "expect.panes: expected [], got [study]"},
		{"hp: 95", "hp: 93", "31", "expect.enemies[2].hp: expected 93, got 95"},
		{"{mark: 1}}]", "{mark: 1}}, {}]", "31", "expect.enemies: expected 3 enemies, got 2"},
		{"phase: combat", "phase: lost", "32", "expect.phase: expected lost, got combat"},
		{"offer_size: 0", "offer_size: 3", "33", "expect.offer_size: expected 3, got 0"},
		{"you 5 shield", "you 4 shield", "34", `expect.log: expected "Block gives you 4 shield", got "Block gives you 5 shield."`},
		{"5 shield]", "5 shield, Dummy shatters.]", "34", `expect.log: expected "Dummy shatters.", got it only earlier`},
		{"[Study]", "[Tar deals]", "35", `expect.not_in_log: expected no line with "Tar deals", got "Tar deals 9 damage to Dummy."`},
		{"refused: not in hand", "refused: silenced", "17", `commands[4].refused: expected "silenced", got "not in hand"`},
		{", refused: not in hand", "", "17", `commands[4].do: expected play to be allowed, got "not in hand"`},
		{"card: block}", "card: block, refused: silenced}", "16", `commands[3].refused: expected "silenced", got no refusal`},

		// These are found at load.
		{"card: block}", "card: blok+}", "16", `commands[3].card: there is no card "blok"; did you mean "block"?`},
		{"{charge: 2}", "{chrage: 2}", "7", `given.statuses.chrage: there is no status "chrage"; did you mean "charge"?`},
		{", oil: tar}", "}", "14", "commands[1].oil: use_oil needs this field"},
		{"    expect:", "    event: turn_end\n    expect:", "18", "event: a scenario has `commands` or one `event`, not both"},
	} {
		i := strings.LastIndex(passing, c.right)
		got, _, _ := strings.Cut(run(t, passing[:i]+c.wrong+passing[i+len(c.right):]), "\n    the log was")
		if want := "test/01.yaml:" + c.line + `: scenario "All": ` + c.want; got != want {
			t.Errorf("\n got %s\nwant %s", got, want)
		}
	}
}

func TestEventsAndRooms(t *testing.T) {
	cards := []string{
		et.Pane("tithe", "{on: after_win, effects: [{do: gold, amount: 4}]}, {on: before_choice, effects: [{do: add_card, card: block}]}"),
		et.Ware("bead", "rarity: common"),
	}
	for fields, want := range map[string]string{
		"given: {panes: [tithe]}, event: after_win, expect: {gold: 4, phase: map}":                               "",
		"given: {panes: [tithe]}, event: before_choice, expect: {gold: 0, deck: [block]}":                        "",
		"given: {}, event: on_loss, expect: {phase: lost}":                                                       "",
		"given: {room: shop, gold: 15}, commands: [{do: buy, item: 1}], expect: {gold: 5, deck: [bead]}":         "",
		"given: {room: kiln, draw: [strike]}, commands: [{do: temper, card: strike}], expect: {deck: [strike+]}": "",
		"given: {room: shop}, expect: {not_offered: [bead]}":                                                     "expected no bead, got an offer of it",
		"given: {}, event: card_played, expect: {hp: 50}":                                                        "card_played comes of a command",
		"given: {room: shop, enemies: [{}]}, expect: {hp: 50}":                                                   "there is no fight in a shop",
		"given: {oils: [tar, tar, tar, tar]}, expect: {hp: 50}":                                                  "and 3 oils",
		"given: {}, expect: {}": "expects nothing",
	} {
		got := run(t, append(cards, "scenarios: [{title: A, "+fields+"}]")...)
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s:\n got %s\nwant %s", fields, got, want)
		}
	}
}

func TestACardMustBeTriedInCompany(t *testing.T) {
	const playStrike = ", commands: [{do: play, card: strike}]"
	for fields, want := range map[string]string{
		"given: {hand: [strike, block], draw: [study]}" + playStrike:             "strike block study",
		"given: {hand: [strike], panes: [strike+]}" + playStrike:                 "strike block study",
		"given: {hand: [strike], panes: [study]}" + playStrike:                   "block",
		"given: {hand: [strike], enemies: [{statuses: {mark: 1}}]}" + playStrike: "block study",
		"given: {panes: [block], statuses: {charge: 1}}":                         "strike study",
	} {
		lib := et.Load(t, "scenarios: [{title: A, expect: {hp: 50}, "+fields+"}]")
		var got []string
		for _, card := range untried(lib.Cards, lib.Scenarios) {
			got = append(got, card.ID)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s leaves %v untried, want %s", fields, got, want)
		}
	}
}

func TestFamiliesComeFromEffects(t *testing.T) {
	lib := et.Load(t,
		et.Pane("miser", "{modify: offer_weight, override: 0, if: {owned: true}}"),
		et.Pane("edge", "{modify: damage_dealt, add: 1}"),
		et.Status("spare", "rules: [{on: on_loss, effects: [{do: cancel_loss}, {do: apply, status: spare}]}]"),
		et.Skill("pray", "{do: apply, status: spare}"),
		et.Skill("peek", "{do: shield, amount: 1}, {do: draw, only: tempered}"))
	got := map[string]families{}
	for _, m := range membersOf(lib.Cards) {
		got[m.String()] = m.families
	}
	for face, want := range map[string]families{
		"miser as a pane": guardsDuplicates | multipliesRewards, "pray in hand": cancelsLoss, "peek in hand": changesActions,
		"edge as a pane": 0, "strike in hand": 0,
	} {
		if got[face] != want {
			t.Errorf("%s is in families %04b, want %04b", face, got[face], want)
		}
	}
}

func TestThePairsOfOnePackArePlayed(t *testing.T) {
	lib := et.Load(t,
		et.Pane("ping", "{on: damage_dealt, effects: [{do: shield, amount: 1}, {do: energy}]}"),
		et.Pane("pong", "{on: shield_gained, effects: [{do: gold, amount: 1}, {do: damage, amount: 0, to: all_enemies}]}"))
	m := checker{ctx: t.Context()}.playPairs(lib, 1, nil)
	// Three among the two panes, and each of them with Study's play and with the base pack's one kind of pane.
	if m.pairs != 7 || len(m.broken) > 0 {
		t.Errorf("%d pairs were played, and these broke: %v", m.pairs, m.broken)
	}
	if got := m.endless.Error(); len(m.endless) != 1 || !strings.Contains(got, `card "pong": pane: with ping as a pane`) {
		t.Errorf("the endless chains are %s", got)
	}
}

func TestEachFamilyHasFourCoreCards(t *testing.T) {
	members := membersOf(et.Core(t).Cards)
	for _, family := range []families{guardsDuplicates, multipliesRewards, cancelsLoss, changesActions} {
		cards := map[*content.Card]bool{}
		for _, m := range members {
			if m.families&family != 0 && m.card.Offered() {
				cards[m.card] = true
			}
		}
		if len(cards) < 4 {
			t.Errorf("family %04b has %d cards", family, len(cards))
		}
	}
}

func TestAFailureSaysThatAPickIsStillWaiting(t *testing.T) {
	got := run(t, et.Skill("toss", "{do: discard}"), "scenarios: [{title: A, given: {hand: [toss, strike]}, commands: [{do: play, card: toss}], expect: {hand: []}}]")
	if want := "Toss is still waiting for a `choose`"; !strings.Contains(got, want) {
		t.Errorf("got %s\nwant %s", got, want)
	}
}
