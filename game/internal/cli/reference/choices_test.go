package reference_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/cli/reference"
)

// stock is what the trials refer to.
const stock = `statuses: [{id: mark, title: Mark, delay: 1, rules: [{modify: shield, add: 1}]}]
cards: [{id: plain, title: Plain, rarity: special, play: {type: skill, cost: 0}, pane: {rules: [{modify: gold, add: 1}]}}]
enemies: [{id: gnat, title: Gnat, hp: 1, moves: [{title: Wait}]}]
counters: [{id: heat, title: Heat, lasts: run}]
events: [{id: tale, title: Tale, options: [{title: A, outcome: B}]}]
oils: [{id: tar, title: Tar, price: 1, effects: [{do: draw}]}]
encounters: [{id: last, title: Last, act: only, tier: boss, enemies: [gnat]}, {id: brawl, title: Brawl, act: only, tier: easy, enemies: [gnat]}]
acts:
  - {id: only, title: Only, number: 1, floors: 1, rooms: {fight: 1}, rest_percent: 1, fight: {odds: {common: 1}}, elite: {odds: {common: 1}},
    boss: {odds: {common: 1}}, reliquary: {odds: {common: 1}}, shop: {cards: 1, odds: {common: 1}, removal: 1, setting: 1, slot: 1, reroll: 1}}
`

// into puts each filling in place of the @ of each frame.
func into(frames []string, fillings ...string) (filled []string) {
	for _, frame := range frames {
		for _, filling := range fillings {
			filled = append(filled, strings.Replace(frame, "@", filling, 1))
		}
	}
	return filled
}

// trials returns files with an @ for a field. Between them they give each of its keywords the company that it needs.
func trials(group, path, key, word string) []string {
	one := func(frame string) []string { return []string{frame} }
	const idlePlay, idlePane = "play: {type: skill, cost: 0}", "pane: {rules: [{modify: gold, add: 1}]}"
	card := one("cards: [{id: it, title: It, price: 1, @}]")
	play, pane := into(card, "rarity: special, play: {@}, "+idlePane), into(card, "rarity: special, "+idlePlay+", pane: {@}")
	status, scenario := one("statuses: [{id: it, title: It, @}]"), one("scenarios: [{title: It, expect: {hp: 1}, @}]")
	const stacked, onACard = "rules: [{modify: gold, multiply: 2}], @", "rules: [{modify: shield, multiply: 2}], @"
	enemy, counter := one("enemies: [{id: it, title: It, hp: 1, moves: [{title: Wait}], @}]"), one("counters: [{id: it, title: It, @}]")
	lantern := one("lanterns: [{id: it, title: It, slots: 1, @}]")
	challenge := one("challenges: [{id: it, title: It, keeper: one, deck: [plain], @}]\nkeepers: [{id: one, title: One, hp: 1, deck: [plain]}]")
	// Between them, these know of everything that a count can ask about.
	knowing := into(pane, "rules: [{on: damage_dealt, effects: [{do: draw}, {@}]}]", "rules: [{on: card_played, effects: [{do: draw}, {@}]}]")
	knowing = append(knowing, into(enemy, "rules: [{on: turn_end, effects: [{@}]}]")...)
	wearing := append(into(enemy, "rules: [{on: pane_lit, effects: [{@}]}]"), "enemies: [{id: it, title: It, hp: 1, moves: [{title: Go, effects: [{@}]}]}]")
	event := one("events: [{id: it, title: It, options: [{title: A, outcome: B, effects: [@]}]}]")
	effects := slices.Concat(knowing, wearing, into(pane, "rules: [{on: on_loss, effects: [{@}]}]"), into(event, "{@}"))
	company := []string{
		"@", "amount: 1, @", "status: mark, @", "card: plain, @", "enemy: gnat, @", "counter: heat, @", "move: wait, @", "encounter: brawl, @", "page: tale, @",
		"which: rarest, @", "order: reversed, @", "cards: hand, @", "cards: hand, into: draw, @", "cards: hand, cost: 0, @", "options: [{effects: [{do: draw}]}, {effects: [{do: energy}]}], @",
	}
	switch group {
	case "Card":
		return into(card, "@, "+idlePlay+", "+idlePane)
	case "Play":
		return into(play, "cost: 0, @", "type: skill, cost: 0, @", "type: skill, cost: 0, held: {rules: [{modify: shield, add: 1}]}, @")
	case "Passive":
		return into(pane, stacked, "cap: 2, "+stacked)
	case "Status":
		return into(status, stacked, "cap: 2, "+stacked)
	case "Counter":
		return into(counter, "@", onACard, "cap: 2, "+onACard)
	case "Dusk":
		return into(one("dusks: [{id: it, title: It, level: 1, @}]"), stacked, "cap: 2, "+stacked)
	case "MapChange":
		return one("dusks: [{id: it, title: It, level: 1, map: {@}}]")
	case "Twist":
		return into(one("twists: [{id: it, title: It, @}]"), stacked, "cap: 2, "+stacked)
	case "Climb":
		return into(one("climbs: [{id: it, title: It, @}]"), stacked, "cap: 2, "+stacked)
	case "Event":
		return one("events: [{id: it, title: It, options: [{title: Go, outcome: Gone.}], @}]")
	case "Act":
		return one(`encounters: [{id: a, title: A, act: it, tier: hard, enemies: [gnat]}, {id: b, title: B, act: it, tier: elite, enemies: [gnat]}, {id: c, title: C, act: it, tier: boss, enemies: [gnat]}]
acts: [{id: it, title: It, number: 2, floors: 2, rooms: {fight: 1}, rest_percent: 1, fight: {odds: {rare: 1}}, elite: {odds: {rare: 1}}, boss: {odds: {rare: 1}},
  reliquary: {odds: {rare: 1}}, shop: {cards: 1, odds: {rare: 1}, removal: 1, setting: 1, slot: 1, reroll: 1}, @}]`)
	case "Challenge":
		return into(challenge, "@", stacked, "cap: 2, "+stacked)
	case "Lantern":
		return into(lantern, "@", stacked, "cap: 2, "+stacked)
	case "Rule":
		holders := map[string][]string{
			"cards.pane.rules": pane, "cards.play.held.rules": into(play, "type: skill, cost: 0, held: {@}"), "statuses.rules": into(status, "delay: 1, @"),
			"dusks.rules":    into(one("dusks: [{id: it, title: It, level: 1, @}]"), "@", "on_enemies: true, @"),
			"lanterns.rules": lantern, "enemies.rules": enemy, "counters.rules": into(counter, "lasts: run, @"),
			"twists.rules":     into(one("twists: [{id: it, title: It, @}]"), "@", "on_enemies: true, @"),
			"climbs.rules":     into(one("climbs: [{id: it, title: It, @}]"), "@", "on_enemies: true, @"),
			"challenges.rules": into(challenge, "@", "on_enemies: true, @"),
		}[path]
		const gain = "effects: [{do: gold, amount: 1}], @"
		if key == "per" {
			return into(into(append(pane, status...), "rules: [{add: 1, @}]"), "modify: unblocked_damage, @", "modify: stacks, status: mark, @")
		}
		return into(into(holders, "rules: [{modify: shield, add: 1}, {@}]"), "@", "add: 1, @", gain, "on: card_played, "+gain)
	case "Effect":
		if key == "do" {
			return into(effects, company...)
		}
		if key == "which" {
			return into(wearing, "do: wear, @", "do: mimic, @")
		}
		return into(append(knowing, into(event, "{@}")...), "do: heal, amount: 1, @", "do: heal, amount: 1, status: mark, @", "do: summon, enemy: gnat, @", "do: create, card: plain, @", "do: create, @",
			"do: create, card: plain, into: draw, @", "do: fetch, @", "do: reorder, @", "do: pick, @", "do: play, cards: hand, @", "do: change, cards: hand, cost: 0, @", "do: change, cards: deck, for: run, @", "do: offer, amount: 1, @")
	case "Selector":
		return into(knowing, "do: pick, cards: {@}", "do: create, cards: {@}", "do: pick, cards: {in: hand, @}")
	case "Count":
		if key == "result" {
			return into(into(effects, "@}, {do: gold, per: {@}"), into(company, "do: "+word)...)
		}
		return into(into(knowing, "do: gold, per: {@}"), "@", "this: run, @", "stacks: mark, @", "happened: shuffle, @")
	case "Condition":
		return into(append(into(knowing, "do: gold, amount: 1, if: {@}"), into(pane, "rules: [{modify: shield, add: 1, if: {@}}]")...), "@", "at_least: 1, @", "count: gold, @", "count: {cards: {in: hand, where: {@}}}, is: 0")
	case "Enemy":
		return enemy
	case "Encounter":
		return one("encounters: [{id: it, title: It, act: only, enemies: [gnat], @}]")
	case "Oil":
		return one("oils: [{id: it, title: It, price: 1, effects: [{do: draw}], @}]")
	case "Feat":
		return into(one("feats: [{id: it, title: It, @}]"), "@", "on: rested, @")
	case "Scenario":
		return into(scenario, "given: {hp: 1}, @")
	case "Given":
		return into(scenario, "given: {@}", "given: {event: tale, @}")
	case "Step":
		return into(into(scenario, "given: {hp: 1}, commands: [{@}]"), "@", "card: plain, @", "oil: tar, @", "item: 1, @")
	}
	return nil
}

func loads(file string) bool {
	_, err := content.Load(content.Pack{Name: "trial", Files: map[string][]byte{"stock.yaml": []byte(stock), "it.yaml": []byte(file)}})
	return err == nil
}

func TestAKeywordIsListedExactlyWhereItLoads(t *testing.T) {
	validate, tried := validator(t), map[string]bool{}
	for path, group := range new(content.Library).FileShape().Groups() {
		for _, f := range group.Fields {
			place := group.Type + "." + f.Key
			if group.Type == "Rule" && f.Kind == content.ChoiceValue { // only a rule's keywords differ from place to place
				place = path + "." + f.Key
			}
			if tried[place] {
				continue
			}
			tried[place] = true
			for _, word := range f.Words {
				written := f.Key + ": " + word
				if f.List {
					written = f.Key + ": [" + word + "]"
				}
				files := into(trials(group.Type, path, f.Key, word), written)
				i, listed := slices.IndexFunc(files, loads), slices.Contains(f.Choices, word)
				switch {
				case listed != (i >= 0):
					t.Errorf("%s.%s: %s is listed: %v, and loads: %v", path, f.Key, word, listed, i >= 0)
				case listed && validate([]byte(files[i])) != nil:
					t.Errorf("the schema refuses %s", files[i])
				case !listed && slices.ContainsFunc(files, func(file string) bool { return validate([]byte(file)) == nil }):
					t.Errorf("%s.%s: the schema accepts %s", path, f.Key, word)
				}
			}
		}
	}
}

func TestTheManualListsOnlyAFieldsOwnKeywords(t *testing.T) {
	page := must(reference.Manual())
	for _, row := range []string{
		"| `then` | `draw`, `hand`, `discard`, `shattered` |", "| `target` | `self`, `enemy`, `all_enemies`, `random_enemy` |",
		"| `cards.pane.rules` | `on: due`, `on: death`, `forbid: targeting` |",
	} {
		if !strings.Contains(page, row) {
			t.Errorf("there is no row %s", row)
		}
	}
}
