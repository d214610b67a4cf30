package content_test

import (
	"strings"
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func feat(fields string) string { return et.Define("feats", "it", fields) }

func TestMistakesInFeats(t *testing.T) {
	const others = "keepers: [{id: second, title: Second, hp: 9, deck: [strike]}]\nlanterns: [{id: tin, title: Tin, slots: 4}, {id: hoop, title: Hoop, slots: 4}]\n"
	refused(t, map[string]string{
		feat("^on: pane_lit, win: true"):                                   "either `on` a trigger or at `win: true`",
		"feats: [{^id: it, title: It}]":                                    "either `on` a trigger or at `win: true`",
		feat("^on: run_start"):                                             "no feat is judged at run_start",
		feat("win: true, if: {^type: attack}"):                             "needs a card to refer to",
		feat("on: turn_end, if: {^chance: 50}"):                            "cannot go by chance",
		feat("on: turn_end, if: {^place: leftmost}"):                       "only a pane has neighbours",
		feat("on: card_played, ^if: {count: energy_spent, at_least: 3}"):   "a feat cannot ask for energy_spent",
		feat("on: turn_end, ^if: {last: {type: attack}}"):                  "or for the cards that were played",
		feat("win: true, ^encounter: boss"):                                "only in a fight, or after_win",
		feat("^win: true, mode: endless"):                                  "never won",
		feat("win: true, ^dusk: 3"):                                        "must be from 0 to 0",
		feat("on: turn_end, if: {min_shield: 9}, ^text: Have 10 shield."):  "write {1} for the first number",
		feat("on: turn_end, if: {min_shield: 9}, ^text: 'Have {2} of it'"): "{2} has no value to show",
		feat("win: true, ^opens_keeper: tester"):                           "the first keeper, who is always open",
		others + feat("win: true, ^opens_lantern: tin"):                    "the first lantern, which is always open",
		others + feat("win: true, keeper: second, ^opens_keeper: second"):  "second could never be opened",
		others + feat("win: true, lantern: hoop, ^opens_lantern: hoop"):    "hoop could never be opened",
	})
}

func TestOneFeatMayNeedWhatALaterOneOpens(t *testing.T) {
	lib := et.Load(t, "keepers: [{id: second, title: Second, hp: 9, deck: [strike]}, {id: third, title: Third, hp: 9, deck: [strike]}]",
		et.Define("feats", "later", "win: true, keeper: second, opens_keeper: third"), et.Define("feats", "sooner", "win: true, opens_keeper: second"))
	if openers := lib.OpenersOfKeeper("third"); len(openers) != 1 || openers[0].ID != "later" || len(lib.OpenersOfKeeper("tester")) > 0 {
		t.Errorf("the third keeper is opened by %v", openers)
	}
}

func TestAFeatThatWaitsForACounterWhichNothingRaisesIsAWarning(t *testing.T) {
	lib := et.Load(t, counter("holder: run, lasts: run"), feat("win: true, if: {count: {counter: it}, at_least: 3}"))
	if found := lib.Warnings(); len(found) != 1 || !strings.Contains(found[0].Message, "nothing raises it") {
		t.Errorf("the warnings are %v", found)
	}
}
