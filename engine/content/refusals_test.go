package content_test

import (
	"strings"
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// props are what the files of these tests refer to.
const props = `counters:
  - {id: heat, title: Heat, at_most: 5}
  - {id: fame, title: Fame, holder: run, lasts: run}
  - {id: rage, title: Rage, holder: fighter}
  - {id: fuse, title: Fuse, holder: status}
cards: [{id: rag, title: Rag, rarity: special, tags: [cloth], play: {type: curse, keywords: [unplayable]}}]
events: [{id: tale, title: Tale, options: [{title: Go, outcome: Gone.}]}]`

func skill(effects string) string { return et.Skill("it", effects) }
func face(fields string) string   { return et.Card("it", "type: skill, "+fields) }
func paneRule(rule string) string { return et.Pane("it", "{"+rule+"}") }
func statusRule(rule string) string {
	return et.Status("it", "rules: [{"+rule+"}]")
}
func enemyRule(rule string) string {
	return et.Enemy("it", "hp: 9, moves: [{title: Wait}], rules: [{"+rule+"}]")
}
func moves(list string) string { return et.Enemy("it", "hp: 9, moves: ["+list+"]") }
func answer(fields string) string {
	return et.Define("events", "it", "options: [{title: A, outcome: B, "+fields+"}]")
}
func counter(fields string) string { return et.Define("counters", "it", fields) }
func when(condition string) string { return skill("{do: draw, if: {" + condition + "}}") }
func per(count string) string      { return skill("{do: shield, per: " + count + "}") }
func given(fields string) string {
	return "scenarios: [{title: It, expect: {hp: 50}, given: {" + fields + "}}]"
}

// refused holds that each file has one mistake, with that message, at the key that ^ marks.
// Where a key is missing, the mark is on what should hold it.
func refused(t *testing.T, cases map[string]string) {
	t.Helper()
	keyALine := strings.NewReplacer(", ", ",\n  ", ": {", ": {\n  ")
	for file, want := range cases {
		before, after, _ := strings.Cut(keyALine.Replace(file), "^")
		found, line := problems(t, before+after, props), 1+strings.Count(before, "\n")
		if len(found) != 1 || !strings.Contains(found[0].Message, want) || found[0].Line != line {
			t.Errorf("%s\n got %v\nwant one on line %d, with: %s", file, found, line, want)
		}
	}
}

func TestCountsThatCannotWorkAreRefused(t *testing.T) {
	refused(t, map[string]string{
		skill("{do: shield, ^per: 3}"):                                      "per: this says what is counted; to count in groups",
		skill("{do: shield, amount: 1, ^times_per: 3}"):                     "times_per: this says what is counted; for a fixed number",
		skill("{do: shield, amount: 1, ^times_per: own_stacks}"):            "write `{stacks: STATUS}` here",
		skill("{do: shield, ^per: {of: self}}"):                             "a count needs one of: value, counter, stacks, happened, result, cards",
		skill("{do: shield, ^per: {value: hp, of: target}}"):                "this count needs a target to refer to",
		skill("{do: shield, ^per: {value: attacking}}"):                     "only an enemy has an intent",
		skill("{do: shield, ^per: {happened: shuffle}}"):                    "this: say over what it is counted",
		skill("{do: shield, ^per: killed}"):                                 "nothing before this can have killed",
		per("{value: gold, ^of: self}"):                                     "of: this kind of count does not take this field",
		per("{value: gold, ^stacks: mark}"):                                 "stacks: this kind of count does not take",
		per("{counter: fame, ^cards: hand}"):                                "cards: this kind of count does not take",
		per("{happened: shuffle, this: turn, ^of: keeper}"):                 "of: this kind of count does not take",
		per("{stacks: mark, ^of: random_enemy}"):                            "use self, target, keeper or all_enemies",
		per("{^value: -> gold}"):                                            "this needs a word on each side of the arrow",
		per("{^counter: fuse}"):                                             "a status holds fuse, so only a status's rules can count it",
		per("{^counter: haet}"):                                             `there is no counter "haet"; did you mean "heat"?`,
		per("{^result: damage}"):                                            "no damage comes before this",
		per("{^result: end_turn}"):                                          "end_turn has no amount to count",
		per("{^cards: pool}"):                                               "the pool is only for making cards",
		per("{^cards: those}"):                                              "no effect before this one",
		per("{^cards: left}"):                                               "only a pane has neighbours",
		per("{cards: {in: hand, ^pick: top}}"):                              "a count looks at all the cards that match",
		per("{cards: {in: draw, ^among: 2}}"):                               "a count looks at all the cards that match",
		per("{^happened: due, this: turn}"):                                 "due is not counted",
		per("{^happened: death, this: fight}"):                              "death is an enemy's own",
		per("{happened: rested, ^this: fight}"):                             "rested happens between fights, so count it over the run",
		per("{happened: shuffle, this: turn, ^total: true}"):                "shuffle has no amount to add up",
		per("{happened: shuffle, this: turn, where: {^tag: cloth}}"):        "this condition needs a card to refer to, and a count of shuffle has none",
		per("{happened: card_drawn, this: turn, where: {^chance: 50}}"):     "cannot go by chance",
		per("{happened: card_drawn, this: run, where: {^this_card: true}}"): "no card carries this",
		statusRule("modify: gold, add: 1, ^per: {counter: heat}"):           "no card carries this",
		answer("effects: [{do: gold, per: {^counter: rage}}]"):              "rage lasts a fight",
		answer("effects: [{do: gold, ^per: {cards: hand}}]"):                "this count only works in a fight",
		paneRule("modify: shield, add: 1, ^per: energy_spent"):              "energy_spent needs a payment",
	})
}

func TestConditionsThatCannotWorkAreRefused(t *testing.T) {
	refused(t, map[string]string{
		when("^at_least: 2"):                                              "this needs `count`",
		when("^count: gold"):                                              "compare it with one of",
		when("^count: 3, is: gold"):                                       "put the number under `is`",
		when("^count: gold, at_least: 5, below: 5"):                       "no number that this can come to",
		when("^count: gold, every: 4, above: 0, at_most: 3"):              "no number that this can come to",
		when("^count: hp_percent, above: 100"):                            "no number that this can come to",
		when("^count: {counter: heat}, at_least: 6"):                      "no number that this can come to",
		when("^count: {cards: last_played}, is: 2"):                       "no number that this can come to",
		when("count: gold, ^below: {}"):                                   "a count needs one of",
		when("count: gold, ^below: glod"):                                 `did you mean "gold"?`,
		when("^chance: 100"):                                              "must be from 1 to 99",
		when("^any: []"):                                                  "this needs a list of conditions",
		when("^not: {}"):                                                  "this asks nothing",
		when("^keyword: none"):                                            "`none` is only for a face's `keywords`",
		when("^same: type"):                                               "needs a second card",
		when("^harmful: true"):                                            "needs a status",
		when("last: {^tag: silk}"):                                        `no card has the tag "silk"`,
		face("cost: 0, only_if: {^chance: 50}"):                           "cannot go by chance",
		paneRule("modify: cost, add: 1, if: {not: {^chance: 50}}"):        "cannot go by chance",
		answer("if: {^min_energy: 1}"):                                    "only works in a fight",
		statusRule("modify: cost, add: 1, if: {not: {^this_card: true}}"): "no card carries this",
		when("not: {not: {not: {not: {not: {^not: {turn: 1}}}}}}"):        "conditions and counts go 6 deep at most",
	})
	et.Load(t, when("not: {not: {not: {not: {not: {turn: 1}}}}}"))
}

func TestEffectsOnCardsThatCannotWorkAreRefused(t *testing.T) {
	refused(t, map[string]string{
		skill("^{do: move, cards: hand}"):                                          "into: move needs this field",
		skill("^{do: create}"):                                                     "create needs this field, or else `cards: {in: pool}`",
		skill("{do: draw, ^cards: hand}"):                                          "draw does not take this field",
		skill("{do: fetch, cards: draw, ^from: draw}"):                             "`cards` already says where they are",
		skill("{do: discard, cards: {in: hand, pick: top}, ^random: true}"):        "`pick` already says how",
		skill("{do: discard, ^cards: {pick: top}}"):                                "in: this field is required",
		skill("{do: discard, ^cards: lantern}"):                                    "discard cannot work on the cards in lantern; use one of: hand, draw",
		skill("{do: discard, ^cards: this}"):                                       "goes where its `then` says",
		skill("{do: discard, ^cards: discard}"):                                    "these cards are there already",
		skill("^{do: pick}, {do: discard, cards: those}"):                          "cards: pick needs this field",
		skill("{do: discard, cards: {in: hand, pick: all}, ^up_to: 3}"):            "this needs `amount`",
		skill("{do: discard, ^cards: those}"):                                      "no effect before this one",
		skill("{do: pick, cards: lantern}, {do: discard, ^cards: those}"):          "discard cannot work on the cards that the effects before it picked",
		skill("{do: discard, cards: {in: hand, ^among: 2}}"):                       "this is for the top of the draw pile",
		skill("{do: discard, cards: {in: draw, pick: top, ^among: 2}}"):            "`amount` says how many to take",
		skill("{do: discard, cards: {in: draw, ^among: 11}}"):                      "must be from 1 to 10",
		skill("{do: discard, cards: {in: piles, ^pick: top}}"):                     "only a pile or the lantern has a top",
		skill("{do: fetch, cards: {in: draw, ^pick: top, where: {tag: cloth}}}"):   "nobody knows which",
		skill("{do: discard, cards: {in: hand, where: {^cracked: true}}}"):         "only a pane can be cracked",
		skill("{do: discard, cards: {in: hand, pick: all}, ^amount: 2, up_to: 3}"): "it takes all that match; say how to `pick` some",
		skill("{do: copy, cards: this, ^amount: 2}"):                               "or give `copies`",
		skill("{do: copy, cards: this, ^copies: 0}"):                               "must be from 1 to 1000",
		skill("{do: create, cards: {in: pool, ^pick: player}}"):                    "the pool is picked from at random",
		skill("{do: create, ^cards: hand}"):                                        "create cannot work on the cards in hand; use one of: pool",
		skill("{do: create, card: block, ^tempered: true}"):                        "block has no tempered form",
		skill("{do: create, card: block, ^at: top}"):                               "only the draw pile has a top and a bottom",
		skill("{do: play, cards: hand, ^then: play}"):                              "use discard, shattered, hand or draw",
		skill("{^do: change, cards: hand}"):                                        "say what changes",
		skill("{^do: change, cards: hand, cost_by: 0 -> -1}"):                      "this changes nothing",
		skill("{do: change, cards: hand, cost: 0, ^cost_by: 1}"):                   "not both",
		skill("{do: change, cards: hand, ^cost_up_to: 3}"):                         "this needs `cost`",
		skill("{do: change, cards: hand, cost: 3, ^cost_up_to: 3}"):                "must be from 4 to 13",
		skill("{do: change, cards: hand, ^keyword: none}"):                         "`none` is only for",
		skill("^{do: change, cards: hand, keyword: opening}"):                      "opening hand has been drawn",
		skill("{do: change, cards: hand, tempered: true, ^for: turn}"):             "tempered for the fight or the run",
		answer("effects: [{do: change, cards: deck, cost: 0, ^for: fight}]"):       "a change that ends only works in a fight",
		answer("effects: [{do: set_card, cards: {in: deck, ^pick: random}}]"):      "the player picks the card to set",
		answer("effects: [{do: remove_card, ^counter: fame}]"):                     "remove_card does not take this field",
		answer("effects: [{do: remove_card, ^cards: this}]"):                       "no card carries this",
		answer("effects: [{do: remove_card, ^cards: that}]"):                       "that needs a card to refer to",
		paneRule("on: turn_end, effects: [{do: discard, ^cards: this}]"):           "discard cannot work on the cards in this",
		moves("{title: A, effects: [{^do: discard}]}"):                             "cannot stop to ask the player; add `random: true`",
		moves("{title: A, effects: [{^do: raise, counter: heat, cards: hand}]}"):   "cannot stop to ask the player; give `cards` a `pick`",
		paneRule("on: fight_end, effects: [{^do: discard}]"):                       "fight_end cannot stop to ask",
	})
}

func TestOtherEffectsThatCannotWorkAreRefused(t *testing.T) {
	const two = "options: [{effects: [{do: draw}]}, {effects: [{do: energy}]}]"
	refused(t, map[string]string{
		skill("{do: shield, amount: 1, ^even_if_zero: true}"):                                                "this needs `per`",
		skill("{do: shield, per: gold, ^each: -1}"):                                                          "takes away from the `amount`, and there is none",
		skill("{do: shield, amount: 1, times_per: gold, ^when: next_turn}"):                                  "keeps one amount for later",
		skill("{do: choose, ^when: next_turn, " + two + "}"):                                                 "choose cannot be put off",
		skill("{^do: end_turn, when: turn_end}"):                                                             "already ended by then",
		skill("{do: choose, ^options: [{effects: [{do: draw}]}]}"):                                           "must be from 2 to 4",
		skill("{do: choose, options: [{effects: [{do: draw}]}, {^effects: []}]}"):                            "an option needs effects",
		skill("{do: choose, options: [{effects: [{do: draw}]}, {effects: [{^do: choose, " + two + "}]}]}"):   "cannot hold another choose",
		skill("{do: choose, random: true, options: [{effects: [{do: draw}]}, {effects: [{^do: discard}]}]}"): "taken at random cannot stop to ask",
		skill("{do: raise, counter: fame, ^cards: hand}"):                                                    "fame is held by the run, not by cards",
		skill("{do: raise, counter: heat, ^to: self}"):                                                       "heat is held by a card, not by fighters",
		skill("{do: raise, ^counter: fuse}"):                                                                 "only a status's rules can change it",
		skill("{do: summon, enemy: gnat, ^hp: 0}"):                                                           "must be from 1",
		skill("{^do: slot, if: {turn: 1}}"):                                                                  "slot only works between fights",
		skill("{do: shield, ^per: target_stacks}"):                                                           "target_stacks needs a target",
		paneRule("^on: whenever, effects: [{do: draw}]"):                                                     "use one of: run_start, before_choice",
		skill("{do: lose_shield, ^up_to: 5}"):                                                                "this needs `amount`",
		skill("{^do: flee}"):                                                                                 "flee is for an enemy's own moves",
		skill("{^do: fight, encounter: plain}"):                                                              "fight only works between fights",
		statusRule("on: turn_end, effects: [{^do: intend, move: wait}]"):                                     "intend is for an enemy's own moves",
		statusRule("on: turn_end, effects: [^{do: raise}]"):                                                  "counter: raise needs this field",
		statusRule("on: turn_end, effects: [{do: raise, ^counter: nil_}]"):                                   `there is no counter "nil_"`,
		statusRule("on: turn_end, effects: [^{do: raise, counter: heat}]"):                                   "no card carries this",
		paneRule("on: turn_end, effects: [{^do: end_turn}]"):                                                 "already ended by then",
		paneRule("on: fight_end, effects: [{^do: extra_turn}]"):                                              "too late for extra_turn",
		paneRule("on: fight_end, effects: [{do: draw, ^when: next_turn}]"):                                   "no later turn to wait for",
		paneRule("on: rested, effects: [{^do: turn_to, page: tale}]"):                                        "only an event can lead to a fight or a page",
		paneRule("on: rested, effects: [{do: raise, ^counter: heat}]"):                                       "heat lasts a fight",
		answer("effects: [{do: gold, amount: 1, ^when: next_turn}]"):                                         "putting an effect off only works in a fight",
		answer("effects: [{do: turn_to, page: tale}], ^then: tale"):                                          "this is never reached",
		answer("effects: [{do: fight, ^encounter: boss}]"):                                                   "a boss ends its act",
		answer("effects: [{^do: offer, amount: 2}, {do: fight, encounter: plain}]"):                          "this never happens",
		moves("{title: A, effects: [{do: draw, ^when: next_turn}]}"):                                         "an enemy announces what it does; use `next`",
		moves("{title: A, effects: [{^do: choose, random: true, " + two + "}]}"):                             "give it several moves",
		moves("{title: A, effects: [{^do: end_turn}]}"):                                                      "already ended by then",
		enemyRule("on: death, effects: [{^do: flee}]"):                                                       "a dead enemy cannot flee",
		enemyRule("on: hp_lost, effects: [{do: intend, ^move: wiat}]"):                                       `it has no move with the title "wiat"; did you mean "wait"?`,
	})
}

func TestRulesThatCannotWorkAreRefused(t *testing.T) {
	const pay = "effects: [{do: gold, amount: 1}]"
	refused(t, map[string]string{
		paneRule("modify: shield, add: 1, ^each: 1"):                                         "this needs `per`",
		paneRule("modify: shield, add: 1, per: gold, ^each: 0.5"):                            "only a multiplier can grow by a fraction",
		paneRule("modify: shield, add: 1, per: gold, ^each: 0"):                              "the count changes nothing",
		paneRule("modify: shield, multiply: 2, ^up_to: 3"):                                   "only an `add` with no `per` can be rolled",
		paneRule("modify: cost, add: 1, ^up_to: 3"):                                          "cost is shown beforehand",
		paneRule("modify: shield, add: 3, ^up_to: 3"):                                        "must be from 4 to",
		paneRule("modify: cost, add: 1, ^" + pay):                                            "a rule about cost does not take this field",
		paneRule("grant: kept, ^waive: fleeting"):                                            "a rule about a grant does not take this field",
		paneRule("^grant: none"):                                                             "`none` is only for",
		paneRule("^grant: kpet"):                                                             `did you mean "kept"?`,
		statusRule("^grant: opening"):                                                        "the opening hand is drawn before",
		enemyRule("^on: rested, " + pay):                                                     "rested happens between fights, when nobody fights",
		enemyRule("on: turn_end, ^once: run, " + pay):                                        "an enemy lasts one fight at most",
		enemyRule("^modify: cost, add: 1"):                                                   "cost goes by the keeper's rules alone",
		enemyRule("^modify: price, add: 1"):                                                  "price happens between fights",
		enemyRule("^grant_tag: cloth"):                                                       "goes by the keeper's rules alone",
		counter("rules: [{^modify: gold, add: 1}]"):                                          "gold is about no card of the keeper's",
		counter("rules: [{on: card_played, ^once: turn, " + pay + "}]"):                      "a counter's rule always applies",
		counter("rules: [{^grant: opening}]"):                                                "give it `lasts: run`",
		et.Status("it", "^mirrors: left"):                                                    "only a pane has neighbours",
		et.Define("cards", "it", "rarity: special, "+et.IdlePlay+", pane: {^mirrors: any}"):  "use left or right",
		et.Define("cards", "it", "rarity: special, "+et.IdlePlay+", ^pane: {stacking: add}"): "rules: this field is required",
	})
}

func TestDefinitionsThatCannotWorkAreRefused(t *testing.T) {
	const leave = "options: [{title: A, outcome: B}]"
	refused(t, map[string]string{
		face("keywords: [unplayable], ^only_if: {turn: 1}"):               "an unplayable card is never played",
		face("cost: 0, ^keywords: [kept, fleeting]"):                      "so it cannot be kept",
		face("cost: 0, ^keywords: [shatters], then: hand"):                "has already said where it goes",
		face("^keywords: [unplayabel]"):                                   `did you mean "unplayable"?`,
		skill("{do: change, cards: hand, ^cost: x}"):                      `expected a whole number, not "x"`,
		counter("start: 3, ^at_most: 2"):                                  "must be from 3 to",
		counter("holder: status, ^lasts: run"):                            "a status lasts one fight at most",
		counter("holder: run, ^rules: [{modify: cost, add: 1}]"):          "only a card's counter has rules",
		counter("^start: 1, rules: [{modify: cost, add: 1}]"):             "a counter with rules starts at 0",
		et.Keeper("hp: 9, deck: [strike], ^pane: rag"):                    "rag has no pane face",
		et.Enemy("it", "hp: 9, moves: [{title: A}], ^stacking: cap"):      "so they do not stack",
		et.Enemy("it", "hp: 9, ^moves: [{title: A, weight: 0, next: a}]"): "there is none to begin with",
		moves("{title: A}, {title: B, ^weight: 0}"):                       "it is never made",
		moves("{title: A}, {title: B, ^weight: 0, next: b}"):              "it is never made",
		moves("{title: A, next: b}, {title: B, ^weight: 0, once: true}"):  "takes no `once` or `if`",
		moves("{title: A, ^next: c}, {title: B, weight: 0}"):              `no move with the title "c"`,
		moves("{title: A, ^next: a}, {title: A}"):                         "several moves with the title",
		moves("{title: A, ^most_in_a_row: 1}"):                            "only an enemy with `order: random`",
		"encounters: [^{id: it, title: It, tier: hard, enemies: [gnat]}]": "act: this field is required, unless an event starts the fight",
		et.Define("events", "it", "^page: true, "+leave):                  "no `then` or `turn_to` leads to this page",
		et.Define("events", "it", "^page: true, opening: true, options: [{title: A, outcome: B}, {title: C, outcome: D, then: it}]"): "it takes no `acts` or `opening`",
		et.Define("events", "it", "^options: [{title: A, outcome: B, then: it}]"):                                                    "the event could never end",
		given("^panes: [rag]"):                                                                                 "rag has no pane face",
		given("room: shop, ^event: tale"):                                                                      "go together",
		given("room: shop, ^discard: [rag]"):                                                                   "there is no fight in a shop",
		given("counters: [^{counter: heat, amount: 1}]"):                                                       "say which card holds heat",
		given("counters: [{counter: heat, card: rag, ^amount: 6}]"):                                            "must be from 0 to 5",
		given("counters: [{counter: fame, amount: 1, ^card: rag}]"):                                            "a counter that the run holds does not take",
		given("counters: [{counter: rage, amount: 1, ^enemy: 2}]"):                                             "there is no enemy 2",
		"scenarios: [{title: It, expect: {hp: 50}, given: {}, commands: [{do: choose, card: rag, ^item: 1}]}]": "not both",
	})
}

func TestTheGenresWordsGetAPointerToOurs(t *testing.T) {
	refused(t, map[string]string{
		skill("{^do: block, amount: 5}"):                                   `unknown word "block"; here, that is "shield"`,
		skill("{^do: exhaust}"):                                            `here, that is "shatter"`,
		skill("{^do: scry}"):                                               "{do: discard, cards: {in: draw, among: 3, pick: any}}",
		skill("{^do: gain_block, amount: 5}"):                              "that is shield, as in `do: shield`",
		skill("{^do: mana}"):                                               `here, that is "energy"`,
		skill("{do: shield, ^per: relic}"):                                 `here, that is "pane"`,
		skill("{do: shield, ^per: max_health}"):                            `here, that is "max_hp"`,
		skill("{do: fetch, ^from: exhausted}"):                             `here, that is "shattered"`,
		skill("{do: apply, ^status: block}"):                               `there is no status "block"; here, that is shield`,
		skill("{do: apply, ^status: weak}"):                                "a status to define, with the rule `{modify: damage_dealt, multiply: 0.75}`",
		answer("effects: [{^do: upgrade}]"):                                `here, that is "temper_card"`,
		answer("effects: [{^do: potion}]"):                                 `here, that is "oil"`,
		face("cost: 0, ^keywords: [ethereal]"):                             `here, that is "fleeting"`,
		face("cost: 0, ^keywords: [retain]"):                               `here, that is "kept"`,
		face("cost: 0, ^keywords: [innate]"):                               `here, that is "opening"`,
		face("cost: 0, ^keywords: [exhaust]"):                              `here, that is "shatters"`,
		face("cost: 0, ^exhaust: true"):                                    "unknown field; here, cards shatter, by `keywords: [shatters]`",
		face("^mana: 1"):                                                   `unknown field; here, that is "cost"`,
		when("^upgraded: true"):                                            `here, that is "tempered"`,
		paneRule("^on: card_exhausted, effects: [{do: draw}]"):             `here, that is "card_shattered"`,
		et.Enemy("it", "^health: 9, moves: [{title: A}]"):                  `here, that is "hp"`,
		"^relics: [{id: it, title: It}]":                                   "that is a card's `pane`",
		"^potions: [{id: it, title: It, price: 1, effects: [{do: draw}]}]": `here, that is "oils"`,
		skill("{do: create, ^card: blocks}"):                               `"block"`,
	})
}

func TestTheGenresStatusesPointAtOneThatDoesTheSame(t *testing.T) {
	const statuses = `statuses:
  - {id: rare_might, title: Rare, rules: [{modify: damage_dealt, add: 2, if: {type: attack}}]}
  - {id: might, title: Might, rules: [{modify: damage_dealt, add: 1, if: {type: attack}}]}
  - {id: bare, title: Bare, harmful: true, rules: [{modify: damage_taken, multiply: 1.25}]}
  - {id: faint, title: Faint, harmful: true, rules: [{modify: damage_dealt, multiply: 0.5}]}
  - {id: rot, title: Rot, harmful: true, fade: one, rules: [{on: turn_end, effects: [{do: lose_hp, amount: 1}]}]}`
	for theirs, ours := range map[string]string{"strength": "might", "vulnerable": "bare", "weak": "faint", "poisoned": "rot"} {
		found := problems(t, et.Attack("it", "{do: apply, status: might}, {do: apply, status: "+theirs+"}"), statuses)
		if want := `the nearest to that is the status "` + ours + `"`; len(found) != 1 || !strings.HasSuffix(found[0].Message, want) {
			t.Errorf("%s gives %v, want %s", theirs, found, want)
		}
	}
}

func TestWhatComesTooLateOrInTheWrongPlaceIsRefusedWithAdvice(t *testing.T) {
	refused(t, map[string]string{
		skill("{do: play, cards: draw}, {do: play, ^cards: those}"):                "give the first `repeats: 2`",
		skill("{do: play, cards: draw, ^repeats: 0}"):                              "repeats",
		skill("{do: energy, ^when: turn_end}"):                                     "gone before it can be spent",
		skill("{do: change, cards: this, cost: 0, ^for: play}"):                    "this very play would end the change",
		skill("{^do: temper_card}"):                                                "use `change` with `tempered: true`",
		when("^cost: 2"):                                                           "write `count: cost`",
		face("cost: 0, ^held_in: discard"):                                         "and there are none",
		face("cost: 0, ^held_in: draw, held: {rules: [{modify: shield, add: 1}]}"): "use hand, discard or shattered",
	})
}
