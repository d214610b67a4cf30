package content_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func warnings(t *testing.T, files ...string) string {
	t.Helper()
	return et.Load(t, files...).Warnings().Error()
}

func TestWhatCanNeverHappenIsAWarning(t *testing.T) {
	const gain = "effects: [{do: gold, amount: 1}]"
	pane := func(rule string) string { return et.Pane("it", "{"+rule+"}") }
	on := func(trigger, cond string) string { return pane("on: " + trigger + ", if: {" + cond + "}, " + gain) }
	modify := func(quantity, cond string) string {
		return pane("modify: " + quantity + ", add: 1, if: {" + cond + "}")
	}
	nested := func(trigger, rule, effect string) string {
		return pane("on: " + trigger + ", if: {" + rule + "}, effects: [{do: gold, amount: 1, if: {" + effect + "}}]")
	}
	played := func(cond string) string { return et.Attack("it", "{do: damage, amount: 1, if: {"+cond+"}}") }
	onEnemies := func(rule string) string { return et.Define("twists", "it", "on_enemies: true, rules: [{"+rule+"}]") }
	others := []string{et.Status("sear", "rules: [{on: turn_end, effects: [{do: damage, amount: 1, to: self}]}]"), et.Ware("hot", "rarity: common, tags: [flame]")}

	deadOrLive(t, others, [][2]string{
		{on("turn_end", "hp_below: <50|51>, hp_at_least: 50"), "pane.rules[1].if: this never holds: `hp_below: 50` rules out `hp_at_least: 50`"},
		{on("turn_end", "min_enemies: <3|2>, max_enemies: 2"), "`max_enemies: 2` rules out"},
		{et.Define("events", "it", "options: [{title: Yes, outcome: Done., effects: [{do: offer, amount: 1}, {do: <offer|gold>, amount: 2}]}]"), "only its last offer"},
		{on("turn_end", "turn: <0|1>"), "`turn` starts from 1"},
		{on("turn_end", "every: <0|1>"), "`every` starts from 1"},
		{on("card_played", "nth: <0|1>"), "`nth` starts from 1"},
		{on("turn_end", "hp_below: <0|9>"), "`hp_below` starts from 1"},
		{on("damage_dealt", "target_hp_below: <0|9>"), "`target_hp_below` starts from 1"},
		{on("turn_end", "min_enemies: <6|5>"), "at most 5 enemies"},
		{on("turn_end", "no_shield: <true|false>, min_shield: 1"), "`no_shield` rules out"},
		{on("turn_end", "turn: 2, min_turn: <3|2>"), "rules out `min_turn: 3`"},
		{on("turn_end", "turn: <3|4>, every: 2"), "rules out `every: 2`"},
		{on("card_played", "free: <true|false>, min_cost: 1"), "`free` rules out"},
		{on("card_played", "first: fight, nth: <2|1>"), "rules out `nth: 2`"},
		{on("pane_triggered", "place: leftmost, pane: <left|either>"), "rules out `pane: left`"},
		{on("pane_triggered", "place: rightmost, pane: <right|left>"), "rules out `pane: right`"},
		{on("<fight_start|turn_start>", "turn: 3"), "fight_start is on turn 1"},
		{on("fight_start", "min_turn: <2|1>"), "fight_start is on turn 1"},
		{on("fight_start", "every: <2|1>"), "fight_start is on turn 1"},
		{on("after_win", "room: <reliquary|elite>"), "after_win never happens in reliquary rooms"},
		{on("before_choice", "room: <kiln|event>"), "never happens in kiln rooms"},
		{on("on_loss", "<hp_at_least|hp_below>: 1"), "the owner has 0 HP"},
		{on("<damage_taken|damage_dealt>", "tag: flame"), "no hit on the keeper comes from a card"},
		{on("damage_taken", "type: <skill|attack>"), "no hit on the keeper comes from a card"},
		{on("<damage_dealt|status_applied>", "status: sear, type: attack"), "damage from a status is no card's"},
		{on("damage_dealt", "status: <mark|sear>"), "mark deals no damage"},
		{modify("price", "room: <event|shop>"), "price never happens in event rooms"},
		{modify("<gold|healing>", "room: kiln"), "gold never happens in kiln rooms"},
		{modify("shield", "pane: any, <type: skill|turn: 2>"), "what a pane does is no card's"},
		{modify("<damage_dealt|stacks>", "pane: any, status: sear"), "not from both"},
		{modify("shield_lost", "turn: <1|2>"), "no shield to lose"},
		{modify("<shield_lost|shield>", "no_shield: true"), "an owner who has some"},
		{modify("offer_weight", "rarity: <special|rare>"), "special cards are never offered"},
		{modify("<price|cost>", "tempered: true"), "sold untempered"},

		{nested("turn_end", "turn: 2", "turn: <3|2>"), "effects[1].if: this never holds: `turn: 3` rules out `turn: 2`"},
		{nested("turn_end", "min_turn: 3", "turn: <2|3>"), "rules out `min_turn: 3`"},
		{nested("turn_end", "room: boss", "room: <elite|boss>"), "rules out `room: boss`"},
		{nested("card_played", "type: skill", "type: <attack|skill>"), "rules out `type: skill`"},
		{nested("card_played", "rarity: rare", "rarity: <common|rare>"), "rules out `rarity: rare`"},
		{nested("card_played", "nth: 2<|, type: skill>", "nth: 3"), "rules out `nth: 2`"},
		{nested("card_played", "first: turn<|, type: skill>", "nth: 2"), "rules out `nth: 2`"},
		{nested("status_applied", "status: mark", "status: <sear|mark>"), "rules out `status: mark`"},
		{nested("pane_triggered", "pane: <left|either>", "pane: right"), "rules out `pane: right`"},
		{nested("<turn_end|damage_dealt>", "turn: 2", "killed: true"), "nothing before it can have killed"},

		{played("type: <skill|attack>"), "its type is attack"},
		{played("rarity: <rare|special>"), "its rarity is special"},
		{played("<tag: flame|turn: 2>"), `it has no tag "flame"`},
		{et.Attack("it", "{do: damage, amount: <1|1 -> 2>, if: {tempered: true}}"), "no tempered form"},
		{et.Card("it", "type: skill, cost: <1|1 -> 0>, effects: [{do: draw, if: {free: true}}]"), "its printed cost is 1"},
		{et.Card("it", "type: skill, cost: <1|2 -> 1>, effects: [{do: draw, if: {min_cost: 2}}]"), "its printed cost is 1"},
		{et.Attack("it", "{do: <shield|damage>, amount: 1}, {do: draw, if: {killed: true}}"), "nothing before it can have killed"},
		{et.Card("it", "type: skill, cost: 0, target: enemy, requires: {room: <shop|boss>}"), "play.requires: this never holds"},
		{et.Card("it", "type: skill, cost: 0, held: {rules: [{modify: gold, add: 1, if: {room: <shop|boss>}}]}"), "play.held.rules[1].if"},
		{on("fight_start", "turn: <1 -> 2|1>"), "(in the tempered form)"},
		{et.Enemy("it", "hp: 9, moves: [{title: M, if: {turn: 2, every: <3|2>}}]"), "moves[1].if: this never holds"},
		{et.Enemy("it", "hp: 9, moves: [{title: M, effects: [{do: draw, if: {room: <shop|boss>}}]}]"), "moves[1].effects[1].if"},
		{et.Define("oils", "it", "price: 1, effects: [{do: draw, if: {room: <shop|boss>}}]"), "an oil never happens"},
		{et.Define("events", "it", "options: [{title: A, outcome: B, effects: [{do: oil, if: {room: <shop|event>}}]}]"), "an event never happens"},
		{et.Define("dusks", "it", "level: 1, rules: [{on: <run_start|after_win>, if: {room: fight}, "+gain+"}]"), "run_start never happens"},
		{et.Status("it", "rules: [{on: <death|on_loss>, if: {hp_at_least: 1}, "+gain+"}]"), "the owner has 0 HP"},
		{et.Status("it", "fade_on: attack, <|delay: 1, >rules: [{modify: cost, add: 1}]"), "does nothing without `fade` or `delay`"},
		{onEnemies("modify: <enemy_hp|shield>, add: 1"), "goes by the keeper's rules alone"},
		{onEnemies("forbid: <drawing|targeting>"), "goes by the keeper's rules alone"},
		{onEnemies("modify: <damage_dealt|damage_taken>, add: 1, if: {tag: flame}"), "enemies play no cards"},
		{pane("on: run_start, "+gain) + "<|\n" + et.Keeper("hp: 9, deck: [strike], pane: it") + ">", "no keeper's starting `pane`"},
		{et.Card("it", "type: skill, cost: <0|x>, effects: [{do: draw, if: {min_cost: 1}}]"), "its printed cost is 0"},
		{et.Card("it", "type: skill, cost: 0, only_if: {turn: <0|1>}"), "play.only_if: this never holds"},
		{answer("if: {room: <shop|event>}"), "options[1].if: this never holds"},
		{et.Attack("it", "{do: choose, options: [{effects: [{do: draw}]}, {effects: [{do: <shield|damage>, amount: 1}]}]}, {do: draw, if: {killed: true}}"), "nothing before it can have killed"},
		{et.Skill("it", "{do: choose, options: [{effects: [{do: draw}]}, {effects: [{do: draw, if: {turn: <0|1>}}]}]}"), "options[2].effects[1].if"},
		{"cards: [{id: it, title: It, rarity: special, play: {type: skill, cost: 0, effects: [{do: shield, per: {counter: heat}}]}}, " +
			"{id: other, title: Other, rarity: special, play: {type: skill, cost: 0, effects: [{do: raise, counter: heat}]}}]" + "\n" + et.Define("counters", "heat", "holder: <card|fighter>"), "each card has its own heat"},
		{et.Skill("it", "{do: <lower|raise>, counter: heat}, {do: shield, per: {counter: heat}}") + "\n" + et.Define("counters", "heat", "lasts: run"), "per.counter: nothing raises heat, so it is always 0"},

		{pane("modify: cost, add: 1, per: pane_to_left, if: {place: <leftmost|rightmost>}"), "per: pane_to_left always counts 0"},
		{pane("on: turn_end, if: {place: <rightmost|leftmost>}, effects: [{do: gold, per: pane_to_right}]"), "always counts 0"},
		{pane("on: <turn_start|turn_end>, effects: [{do: gold, per: card_played}]"), "always counts 0"},
		{pane("modify: cost, add: 1, per: card_played, if: {first: turn<|, type: skill>}"), "always counts 0"},
		{pane("on: <shield_gained|damage_taken>, effects: [{do: gold, per: blocked}]"), "always counts 0"},
		{et.Skill("it", "{do: gold, per: <shield|energy>, if: {no_shield: true}}"), "always counts 0"},
		{et.Skill("it", "{do: gold, per: <card_in_hand|energy>, if: {empty_hand: true}}"), "always counts 0"},
	})
}

// deadOrLive takes files with <dead|live>, two readings that differ as little as can be, and the one warning that the first must get.
func deadOrLive(t *testing.T, others []string, cases [][2]string) {
	t.Helper()
	for _, c := range cases {
		before, rest, _ := strings.Cut(c[0], "<")
		end := strings.LastIndex(rest, ">")
		dead, live, _ := strings.Cut(rest[:end], "|")
		dead, live = before+dead+rest[end+1:], before+live+rest[end+1:]
		if got := warnings(t, append(others, dead)...); !strings.Contains(got, c[1]) || strings.Contains(got, "\n") {
			t.Errorf("%s\n got %q\nwant one with %q", dead, got, c[1])
		}
		if got := warnings(t, append(others, live)...); got != "" {
			t.Errorf("%s\nis warned of: %s", live, got)
		}
	}
}

func TestTheNewerFormsSilenceWhatTheyMakeUntrue(t *testing.T) {
	const gain = "effects: [{do: gold, amount: 1}]"
	other := func(effects string) string { return et.Skill("other", effects) }
	story := func(option string) string {
		return et.Define("events", "story", "opening: true, options: [{title: A, outcome: B, "+option+"}]")
	}
	// The first file is warned of, until the second is there too.
	for _, c := range [][2]string{
		{when("tag: flame"), other("{do: change, cards: hand, tag: flame}")},
		{when("tag: flame"), et.Pane("other", "{grant_tag: flame}")},
		{when("min_cost: 2"), other("{do: change, cards: hand, cost_by: 2}")},
		{paneRule("on: card_drawn, if: {min_cost: 1}, effects: [{do: draw, if: {free: true}}]"), other("{do: change, cards: hand, cost: 0}")},
		{encounter("easy", "first", content.EasyTier), story("effects: [{do: fight, encounter: easy}]")},
		{paneRule("modify: gold, add: 1, if: {room: kiln}"), et.Pane("other", "{on: rested, "+gain+"}")},
		{paneRule("on: turn_start, effects: [{do: gold, per: card_played}]"), other("{do: play, cards: {in: draw, pick: top}}")},
		{per("{counter: heat}") + "\n" + et.Define("counters", "heat", "start: 0"), other("{do: raise, counter: heat, cards: hand}")},
		{per("{counter: heat}") + "\n" + et.Define("counters", "heat", "start: 3"), other("{do: lower, counter: heat, cards: hand}")},
		{counter("rules: [{modify: cost, add: -1}]"), other("{do: raise, counter: it, cards: hand}")},
	} {
		hot := et.Ware("hot", "rarity: common, tags: [flame]")
		if got := warnings(t, hot, c[0]); got == "" || strings.Contains(got, "\n") {
			t.Errorf("%s\n got %q, want one warning", c[0], got)
		}
		if got := warnings(t, hot, c[0], c[1]); got != "" {
			t.Errorf("%s\nwith %s\nis warned of: %s", c[0], c[1], got)
		}
	}
}

func TestAnEffectMayFindWhatAnEarlierOneChanged(t *testing.T) {
	if got := warnings(t, et.Pane("it", `{on: turn_end, if: {no_shield: true}, effects: [{do: shield, amount: 5}, {do: gold, per: shield, if: {min_shield: 5}}]},
  {on: on_loss, effects: [{do: cancel_loss, amount: 30}, {do: gold, amount: 1, if: {hp_at_least: 50}}]}`)); got != "" {
		t.Error(got)
	}
}

func act(id, fields string) string {
	return et.Define("acts", id, fields+`, rest_percent: 30, fight: {odds: {common: 1}}, elite: {odds: {common: 1}}, boss: {odds: {common: 1}},
  reliquary: {odds: {common: 1}}, shop: {cards: 1, odds: {common: 1}, removal: 1, setting: 1, slot: 1, reroll: 1}`)
}

func encounter(id, act string, tier content.Tier) string {
	return et.Define("encounters", id, fmt.Sprintf("act: %s, tier: %s, enemies: [gnat]", act, tier))
}

func TestActsWithOneNumberAreAWarning(t *testing.T) {
	for number, want := range map[int]string{
		1: `test/01.yaml:1: act "second": number: "first" and "second" are both act 1, and are played in that order; to replace an act, use its id`,
		2: "",
	} {
		if got := warnings(t, act("second", fmt.Sprint("floors: 1, rooms: {fight: 1}, number: ", number)), encounter("last", "second", content.BossTier)); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

// metInRuns returns the ids of the encounters and events that random play comes to.
func metInRuns(t *testing.T, lib *content.Library) map[string]bool {
	t.Helper()
	met := map[string]bool{}
	for seed := range 30 {
		run, _, err := engine.New(lib, engine.Setup{Seed: fmt.Sprint(seed)})
		for step := seed; err == nil && !run.Phase().Over(); step++ {
			if e := run.Inspect().RoomState().Encounter; e != nil {
				met[e.ID] = true
			}
			met["tale"] = met["tale"] || run.Phase() == engine.AtEvent
			legal := run.Legal(nil)
			if run.Phase() != engine.OnMap {
				legal = legal[:1]
			}
			_, err = run.Apply(legal[step%len(legal)])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return met
}

func TestWhatIsWarnedOfAsNeverMetIsWhatRunsNeverMeet(t *testing.T) {
	for floors := 1; floors <= 7; floors++ {
		for _, fields := range []string{"rooms: {fight: 1}", "rooms: {fight: 1}, easy_fights: 1", "rooms: {fight: 1}, easy_fights: 3", "rooms: {fight: 2, elite: 1, event: 1}"} {
			fields = fmt.Sprintf("number: 1, floors: %d, %s", floors, fields)
			lib := et.Load(t, act("first", fields), et.Keeper("hp: 50, deck: [strike]"), et.Define("events", "tale", "options: [{title: Go, outcome: Gone.}]"),
				encounter("easy", "first", content.EasyTier), encounter("plain", "first", content.HardTier), encounter("elite", "first", content.EliteTier))
			met, warned := metInRuns(t, lib), lib.Warnings()
			for _, id := range []string{"easy", "plain", "elite", "tale"} {
				if never := slices.ContainsFunc(warned, func(p content.Problem) bool { return strings.Contains(p.Message, `"`+id+`"`) }); never == met[id] {
					t.Errorf("with %s, %s is met: %v, and the warnings are:\n%v", fields, id, met[id], warned)
				}
			}
		}
	}
}

func TestOnlyTheLastPackIsWarnedOf(t *testing.T) {
	dead := et.Pack(et.Pane("it", "{on: run_start, effects: [{do: gold, amount: 1}]}"), encounter("easy", "first", content.EasyTier))
	lib, err := content.Load(et.Base(), dead, et.Pack())
	if err != nil || len(lib.Warnings()) > 0 {
		t.Fatal(err, lib.Warnings())
	}
	const want = "act \"first\": rooms: the act's elite encounters are never met"
	if got := warnings(t, act("first", "number: 1, floors: 12, rooms: {fight: 1}")); !strings.Contains(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheCorePackHasNoWarning(t *testing.T) {
	pack, err := content.ReadPack("core", assets.Core())
	if err != nil {
		t.Fatal(err)
	}
	lib, err := content.Load(pack)
	if err != nil || len(lib.Warnings()) > 0 {
		t.Fatal(err, lib.Warnings())
	}
}
