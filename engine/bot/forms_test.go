package bot_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// forms has cards and enemies for each family of the language's forms. Strike deals 4 and Block shields 5, for 1 energy each.
const forms = `
counters:
  - {id: heat, title: Heat}
  - {id: edge, title: Edge, rules: [{modify: damage_dealt, add: 1}]}
  - {id: pulse, title: Pulse, holder: run}
  - {id: souls, title: Souls, lasts: run}
  - {id: lives, title: Lives, holder: fighter}
  - {id: temper, title: Temper, holder: fighter}
statuses:
  - {id: token, title: Token}
  - id: hymn
    title: Hymn
    stacking: replace
    rules: [{on: turn_start, if: {count: {stacks: hymn}, at_least: 6}, effects: [{do: remove, status: hymn, amount: 6}, {do: damage, amount: 60, to: all_enemies}]}]
  - {id: ghost, title: Ghost, fade: all, fade_on: round_end, rules: [{modify: hp_loss, at_most: 1}]}
  - {id: thrift, title: Thrift, rules: [{on: turn_end, effects: [{do: change, cards: hand, keyword: kept, for: turn}]}]}
cards:
  - {id: maul, title: Maul, rarity: special, play: {type: attack, cost: 3, target: enemy, effects: [{do: damage, amount: 30}]}}
  - {id: ram, title: Ram, rarity: special, play: {type: attack, cost: 3, target: enemy, effects: [{do: damage, amount: 10}]}}
  - {id: dart, title: Dart, rarity: special, play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 6}]}}
  - {id: junk, title: Junk, rarity: special, play: {type: curse, keywords: [unplayable]}}
  - {id: lance, title: Lance, rarity: common, price: 10, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 15}]}}
  - {id: twig, title: Twig, rarity: common, price: 10, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 1}]}}
  - {id: straw, title: Straw, rarity: common, price: 10, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 2}]}}
  - id: fork
    title: Fork
    rarity: special
    play:
      type: skill
      cost: 3
      effects: [{do: choose, options: [{effects: [{do: damage, amount: 7, to: all_enemies}]}, {effects: [{do: shield, amount: 10}]}]}]
  - id: purge
    title: Purge
    rarity: special
    play:
      type: skill
      cost: 0
      effects: [{do: shatter, cards: {in: hand, pick: any}}, {do: damage, each: 3, per: {result: shatter}, to: all_enemies}]
  - id: kindle
    title: Kindle
    rarity: special
    play: {type: attack, cost: 3, target: enemy, effects: [{do: damage, amount: 8, each: 20, per: {counter: heat}}, {do: raise, counter: heat}]}
  - id: reap
    title: Reap
    rarity: special
    play: {type: attack, cost: 3, target: enemy, effects: [{do: damage, amount: 4, each: 3, per: {counter: souls}}, {do: raise, counter: souls, if: {killed: true}}]}
  - {id: devour, title: Devour, rarity: special, play: {type: attack, cost: 3, target: enemy, effects: [{do: damage, amount: 12}, {do: remove_card, cards: {in: lantern, pick: all}}]}}
  - {id: prod, title: Prod, rarity: special, play: {type: skill, cost: 0}, pane: {rules: [{on: turn_start, effects: [{do: choose, options: [
      {effects: [{do: damage, amount: 1, to: all_enemies}]}, {effects: [{do: damage, amount: 9, to: all_enemies}]}]}]}]}}
  - {id: beacon, title: Beacon, rarity: special, play: {type: skill, cost: 0}, pane: {rules: [{on: turn_end, effects: [{do: damage, amount: 5, to: all_enemies}]}]}}
  - {id: miser, title: Miser, rarity: special, play: {type: skill, cost: 0}, pane: {rules: [{on: fight_start, effects: [{do: apply, status: thrift}]}]}}
enemies:
  - {id: saint, title: Saint, hp: 4, rules: [{on: death, effects: [{do: become, enemy: dummy}]}], moves: [{title: Wait}]}
  - id: cat
    title: Cat
    hp: 40
    rules: [{on: death, if: {count: {counter: lives}, is: 0}, effects: [{do: raise, counter: lives}, {do: become, enemy: cat}]}]
    moves: [{title: Wait}]
  - id: slime
    title: Slime
    hp: 56
    rules: [{on: hp_lost, once: fight, if: {count: hp, at_most: missing_hp}, effects: [{do: intend, move: Split}]}]
    moves: [{title: Wait}, {title: Split, weight: 0, effects: [{do: summon, enemy: dummy, amount: 3, hp: hp}, {do: flee}]}]
  - {id: bomb, title: Bomb, hp: 4, rules: [{on: death, effects: [{do: damage, amount: 6, to: keeper}]}], moves: [{title: Wait}]}
  - {id: runner, title: Runner, hp: 20, moves: [{title: Bolt, effects: [{do: flee}]}]}
  - id: bull
    title: Bull
    hp: 100
    rules: [{on: damage_taken, effects: [{do: raise, counter: temper}]}]
    moves: [{title: Wait}, {title: Gore, effects: [{do: damage, each: 3, per: {counter: temper}}]}]
`

func formsLibrary(t *testing.T) *content.Library {
	t.Helper()
	skill := func(id, cost, effects string) string {
		return et.Card(id, "type: skill, cost: "+cost+", effects: ["+effects+"]")
	}
	attack := func(id, cost, effects string) string {
		return et.Card(id, "type: attack, target: enemy, cost: "+cost+", effects: ["+effects+"]")
	}
	return et.Load(t, forms,
		skill("cheapen", "1", "{do: change, cards: hand, cost: 0, for: turn}"),
		skill("twin", "0", "{do: copy, cards: hand}"),
		skill("conduct", "1", "{do: play, cards: hand}"),
		skill("seek", "1", "{do: fetch, cards: {in: draw, where: {type: attack}}}"),
		skill("scry", "0", "{do: discard, cards: {in: draw, among: 3, pick: any}}"),
		skill("stack", "0", "{do: move, cards: draw, into: draw, at: top}"),
		skill("discover", "1", "{do: create, cards: {in: pool, among: 3, pick: player}}"),
		skill("hone", "0", "{do: raise, counter: edge, amount: 5, cards: hand}"),
		skill("pump", "1", "{do: raise, counter: pulse, amount: 10}"),
		skill("later", "3", "{do: damage, amount: 15, to: all_enemies, when: next_turn}"),
		skill("pause", "2", "{do: extra_turn}, {do: end_turn}"),
		skill("vanish", "3", "{do: apply, status: ghost}"),
		skill("gather", "0", "{do: apply, status: token, amount: 3}"),
		skill("sing", "3", "{do: apply, status: hymn, amount: 3}"),
		attack("spend", "1", "{do: damage, amount: 1, each: 4, per: {stacks: token}}"),
		attack("throb", "1", "{do: damage, amount: 1, per: {counter: pulse}}"),
		attack("whirl", "x", "{do: damage, amount: 6, times_per: energy_spent}"),
		attack("finale", "1", "{do: damage, amount: 20}, {do: end_turn}"),
		attack("drain", "0", "{do: damage, amount: 20}, {do: lose_energy}"),
		attack("follow", "1", "{do: damage, amount: 5}, {do: damage, amount: 9, if: {last: {type: attack}}}"),
		attack("litter", "3", "{do: damage, amount: 11}, {do: create, card: junk, amount: 5, into: draw}"),
		et.Card("lone", "type: attack, target: enemy, cost: 0, only_if: {count: {cards: hand}, is: 0}, effects: [{do: damage, amount: 20}]"))
}

func fightWith(t *testing.T, lib *content.Library, hand, draw, panes, enemies string) *engine.Run {
	t.Helper()
	run, _, err := engine.NewFight(lib, engine.Fixture{
		Hand: strings.Fields(hand), Draw: strings.Fields(draw), Panes: strings.Fields(panes), Enemies: strings.Fields(enemies),
	})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

// playRound is playTurn with the picks that begin the next turn.
func playRound(t *testing.T, kind bot.Kind, run *engine.Run) {
	t.Helper()
	in := run.Inspect()
	playWhile(t, bot.New(kind, "turn"), run, func() bool { return run.Phase() == engine.InCombat && (in.Turn() == 1 || in.Asking() != nil) })
}

func TestEveryFormIsPlayedWithSense(t *testing.T) {
	lib := formsLibrary(t)
	for _, c := range []struct {
		name, hand, draw, panes, enemies string
		// hp is the keeper's after one round, and then each enemy's.
		hp []int64
	}{
		{"chooses damage when nothing threatens", "fork", "", "", "dummy", []int64{50, 93}},
		{"chooses shield against a blow", "fork", "", "", "brute", []int64{50, 100}},
		{"answers a pane as the turn begins", "", "", "prod", "dummy", []int64{50, 82}},
		{"shatters the junk and stops", "purge junk maul junk", "", "", "dummy", []int64{50, 64}},
		{"cheapens the dearest card", "cheapen strike maul strike", "", "", "dummy", []int64{50, 62}},
		{"copies the card that it can use", "twin block dart junk", "", "", "dummy", []int64{50, 88}},
		{"has the dearest card played for it", "conduct strike maul strike", "", "", "dummy", []int64{50, 62}},
		{"fetches the best that it can pay for", "seek", "maul strike lance twig", "", "dummy", []int64{50, 85}},
		{"discovers the best of the pool", "discover", "", "", "dummy", []int64{50, 85}},
		{"gives a counter to the card that it helps", "block hone strike", "", "", "dummy", []int64{50, 91}},
		{"raises a counter before it reads it", "throb throb pump", "", "", "dummy", []int64{50, 78}},
		{"gathers a status that has no rules", "spend gather", "", "", "dummy", []int64{50, 87}},
		{"saves up stacks towards a threshold", "ram sing", "", "", "dummy", []int64{50, 100}},
		{"plays a card for what it will grow into", "kindle ram", "", "", "dummy", []int64{50, 92}},
		{"waits a turn for more", "later ram", "", "", "dummy", []int64{50, 85}},
		{"spends all on an x that beats the rest", "strike whirl", "", "", "dummy", []int64{50, 82}},
		{"ends the turn last", "finale strike strike", "", "", "dummy", []int64{50, 72}},
		{"loses its energy last", "drain strike strike", "", "", "dummy", []int64{50, 72}},
		{"takes an extra turn after its play", "pause strike ram", "", "", "brute", []int64{50, 96}},
		{"follows an attack", "follow strike", "", "", "dummy", []int64{50, 82}},
		{"empties its hand for a card that needs it", "lone strike", "", "", "dummy", []int64{50, 76}},
		{"limits its loss of HP", "vanish ram", "", "", "brute brute", []int64{48, 100, 100}},
		{"does not litter its deck for 1 damage", "litter ram", "lance lance lance lance", "", "dummy", []int64{50, 90}},
		{"does not spend a pane for 2 damage", "devour ram", "", "beacon", "dummy", []int64{50, 85}},
		{"kills a first form", "strike", "", "", "saint", []int64{50, 100}},
		{"kills what has one more life", "maul", "", "beacon beacon", "cat", []int64{50, 40}},
		{"hits what will split", "maul", "", "", "slime", []int64{50, 0, 26, 26, 26}},
		{"leaves alone what is about to flee", "ram", "", "", "runner dummy", []int64{50, 0, 90}},
		{"does not anger what counts its wounds", "twig", "", "", "bull dummy", []int64{50, 100, 99}},
	} {
		t.Run(c.name, func(t *testing.T) {
			forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
				run := fightWith(t, lib, c.hand, c.draw, c.panes, c.enemies)
				playRound(t, kind, run)
				var hp []int64
				for who := range run.Inspect().Fighters() {
					hp = append(hp, run.Inspect().Vitals(who).HP)
				}
				if !slices.Equal(hp, c.hp) {
					t.Errorf("the fighters have %v HP, want %v", hp, c.hp)
				}
			})
		})
	}
}

func TestTheNextHandIsPreparedFor(t *testing.T) {
	lib, twigs := formsLibrary(t), strings.Repeat(" twig", 12)
	for _, c := range []struct{ name, hand, draw, panes, wanted, unwanted string }{
		{"discards junk from the top", "scry", "junk lance junk" + twigs, "", "lance", "junk"},
		{"puts its best card on top", "stack", twigs + " lance junk", "", "lance", ""},
		{"keeps the best card that it could not play", "junk maul maul", twigs, "miser", "maul", "junk"},
	} {
		t.Run(c.name, func(t *testing.T) {
			forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
				run := fightWith(t, lib, c.hand, c.draw, c.panes, "dummy")
				playRound(t, kind, run)
				var hand []string
				for _, card := range run.Inspect().Hand() {
					hand = append(hand, card.Def.ID)
				}
				if !slices.Contains(hand, c.wanted) || slices.Contains(hand, c.unwanted) {
					t.Errorf("the next hand is %v", hand)
				}
			})
		})
	}
}

func TestTheKillGoesToTheCardThatGrowsByIt(t *testing.T) {
	lib := formsLibrary(t)
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		run := fightWith(t, lib, "ram reap", "", "", "gnat")
		playRound(t, kind, run)
		if counters := run.Inspect().Marks().Counters; len(counters) != 1 || counters[0].Value != 1 {
			t.Errorf("the counters are %+v, want one soul", counters)
		}
	})
}

func TestAnEnemyThatExplodesIsStillKilled(t *testing.T) {
	lib := formsLibrary(t)
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		run := fightWith(t, lib, "strike", "", "", "bomb")
		playWhile(t, bot.New(kind, "bomb"), run, func() bool { return run.Phase() == engine.InCombat })
		if run.Phase() != engine.AtReward {
			t.Errorf("the run is %v", run.Phase())
		}
	})
}

// A position that differs only by a counter is no lap of a loop.
func TestACardIsPlayedUntilItsCounterPaysOut(t *testing.T) {
	lib := et.Load(t, "counters: [{id: turns, title: Turns}]", et.Card("crank", `type: skill, cost: 0, then: hand, effects: [
  {do: raise, counter: turns}, {do: gold, amount: 5}, {do: damage, amount: 100, to: all_enemies, if: {count: {counter: turns}, is: 9}}]`))
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		run := fight(t, lib, "crank", "", "dummy")
		if loops := playTurn(t, kind, run); run.Phase() != engine.AtReward || len(loops) > 0 {
			t.Errorf("at %v having found %v, want a win and no loop", run.Phase(), loops)
		}
	})
}
