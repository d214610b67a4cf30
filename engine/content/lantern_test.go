package content_test

import (
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func lantern(fields string) string { return et.Define("lanterns", "it", fields) }

func TestWhatIsRefusedOfLanternsAndTheWick(t *testing.T) {
	const gain = "effects: [{do: gold, amount: 1}]"
	refused(t, map[string]string{
		lantern("^slots: 0"):                                                    "from 1 to 11",
		lantern("wicks: 3, ^slots: 10"):                                         "from 1 to 9",
		lantern("slots: 1, ^wicks: 12"):                                         "from 0 to 11",
		lantern("slots: 4, ^most_slots: 3"):                                     "from 4 to 11",
		lantern("slots: 4, ^lights: 0"):                                         "from 1 to 12",
		lantern("slots: 4, ^breaks: 13"):                                        "from 0 to 12",
		lantern("slots: 4, ^kiln_sets: 13"):                                     "from 0 to 12",
		lantern("slots: 4, ^lit_slots: 5"):                                      "from 1 to 4",
		lantern("slots: 4, ^twice: [5]"):                                        "from 1 to 4",
		lantern("slots: 4, ^twice: [2,2]"):                                      "slot 2 is listed twice",
		lantern("slots: 4, ^shape: rign"):                                       "ring",
		lantern("slots: 4, ^mirrors: left"):                                     "only a pane has neighbours",
		lantern("slots: 4, rules: [{on: turn_end, ^once: turn, " + gain + "}]"): "a lantern's rule always applies",
		lantern("slots: 4, rules: [{forbid: drawing, if: {^while_lit: true}}]"): "only a pane can be lit",
		"^" + lantern("wicks: 1"):                                               "required",
		given("^lantern: lamp"):                                                 `no lantern "lamp"`,

		et.Define("cards", "it", "rarity: special, ^light_cost: 1, "+et.IdlePlay): "a card with no pane cannot be lit",
		when("^while_lit: true"):                                     "only a pane can be lit",
		when("last: {^broken: true}"):                                "there is none in last_played",
		per("{cards: {in: hand, where: {^lit: true}}}"):              "there is none in hand",
		per("{cards: {in: lantern, where: {^broken: true}}}"):        "there is none in lantern",
		paneRule("on: turn_end, if: {^broken: true}, " + gain):       "a card",
		paneRule("on: pane_set, if: {^lit: true}, " + gain):          "fight",
		paneRule("on: pane_broken, if: {^this_card: true}, " + gain): "`broken: true`",
		answer("effects: [{do: remove_card, cards: {^in: wick}}]"):   "fight",
		enemyRule("^forbid: lighting"):                               "the keeper's rules alone",
	})
}

func TestWhatALanternOrAWickNeverDoesIsAWarning(t *testing.T) {
	const gain = "effects: [{do: gold, amount: 1}]"
	on := func(trigger, cond string) string { return paneRule("on: " + trigger + ", if: {" + cond + "}, " + gain) }
	card := func(fields string) string { return et.Define("cards", "it", "rarity: special, "+fields) }
	const shining = "pane: {rules: [{modify: shield, add: 1}]}"
	deadOrLive(t, nil, [][2]string{
		{card("light_cost: 1, " + et.IdlePlay + ", pane: {rules: [{modify: <gold|shield>, add: 1}]}"), "light_cost: this is never paid"},
		{card("light_cost: 1, play: {type: <curse|skill>, cost: 0}, " + shining), "a curse cannot be lit"},
		{card("play: {type: <curse|skill>, cost: 0}, pane: {rules: [{modify: shield, add: 1, if: {while_lit: true}}]}"), "a curse cannot be lit"},
		{on("<fight_start|turn_start>", "while_lit: true"), "no card is lit as a fight starts"},
		{on("after_win", "while_lit: <true|false>"), "or between fights"},
		{paneRule("on: <fight_start|fight_end>, effects: [{do: gold, amount: 1, if: {while_lit: true}}]"), "no card is lit as a fight starts"},
		{on("card_played", "<lit|while_lit>: true"), "use `while_lit`"},
		{paneRule("modify: damage_dealt, add: 2, if: {<lit|while_lit>: true}"), "use `while_lit`"},
		{on("<pane_broken|pane_lit>", "lit: true"), "is not lit"},
		{when("<lit|broken>: true"), "is not lit"},
		{paneRule("forbid: breaking, if: {lit: <true|false>}"), "a lit card cannot be broken"},
		{on("<pane_lit|card_played>", "broken: true"), "only while it is being played"},
		{paneRule("modify: <cost|card_repeats>, add: 1, if: {broken: true}"), "which costs nothing"},
		{card("play: {type: skill, cost: 0, effects: [{do: draw, if: {broken: true}}]}<|, " + shining + ">"), "a card with no pane cannot be broken"},
		{lantern("slots: 3, lights: 2, wicks: <0|1>"), "does nothing without a wick"},
		{lantern("slots: 3, lit_slots: <3|2>"), "the beam covers every slot"},
		{lantern("slots: 3, wicks: 0, rules: [{on: <pane_lit|pane_broken>, " + gain + "}]"), "the lantern has no wick"},
		{lantern("slots: 3, breaks: 0, rules: [{forbid: <breaking|lighting>}]"), "allows no `breaks`"},
		{lantern("slots: 3, rules: [{on: <after_win|room_entered>, if: {room: shop}, " + gain + "}]"), "never happens in shop rooms"},
		{on("pane_triggered", "place: leftmost, pane: left") + "\n" + lantern("slots: 3, shape: <row|ring>"), "rules out `pane: left`"},
	})
}
