package engine_test

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

const hiddenAct = `
counters: [{id: keys, title: Keys, holder: run, lasts: run}]
events:
  - id: door
    title: Door
    after: reliquary
    options:
      - {title: Pass, outcome: Passed.}
      - {title: Open, effects: [{do: raise, counter: keys}], outcome: Opened.}
encounters: [{id: ghost, title: Ghost, act: attic, tier: boss, enemies: [dummy]}]
acts:
  - {id: attic, title: Attic, number: 0, if: {count: {counter: keys}, at_least: 1}, floors: 3, path: [shop, kiln], rooms: {fight: 1},
     rest_percent: 30, fight: {odds: {common: 1}}, elite: {odds: {common: 1}}, boss: {odds: {common: 1}}, reliquary: {odds: {common: 1}},
     shop: {cards: 1, odds: {common: 1}, removal: 1, setting: 1, slot: 1, reroll: 1}}
`

func atTheDoor(t *testing.T) *game {
	t.Helper()
	g := begin(t, et.Load(t, hiddenAct, et.Keeper("hp: 50, deck: [strike]")), "a").enter(content.ReliquaryRoom).do(leave).reload()
	equal(t, "what follows the reliquary", g.View().Event.Def.ID, "door")
	return g
}

func TestARunEndsShortOfAnOptionalActThatIsShut(t *testing.T) {
	g := atTheDoor(t).do(item(engine.Answer, 1), leave)
	equal(t, "acts left", g.Inspect().ActsLeft(), 0)
	equal(t, "phase", g.enter(content.BossRoom).win().Phase(), engine.Won)
}

func TestAnOptionalActComesLastAndKeepsToItsPath(t *testing.T) {
	g := atTheDoor(t).do(item(engine.Answer, 2), leave)
	equal(t, "acts left", g.Inspect().ActsLeft(), 1)
	v := g.enter(content.BossRoom).win().do(leave).reload().View()
	var path []content.Room
	for _, node := range v.Map {
		path = append(path, node.Room)
	}
	equal(t, "act", v.Act.ID, "attic")
	equal(t, "rooms", path, []content.Room{content.ShopRoom, content.KilnRoom, content.BossRoom})
	equal(t, "phase", g.enter(content.BossRoom).win().Phase(), engine.Won)
}

func TestAnEventIsMetOnlyWhileItsConditionHolds(t *testing.T) {
	shut := strings.Replace(hiddenAct, "after: reliquary", "after: reliquary\n    if: {count: gold, at_least: 100000}", 1)
	g := begin(t, et.Load(t, shut, et.Keeper("hp: 50, deck: [strike]")), "a")
	equal(t, "phase", g.enter(content.ReliquaryRoom).do(leave).Phase(), engine.OnMap)
}

func TestAnEndlessRunGoesRoundUnderItsClimbs(t *testing.T) {
	lib := et.Load(t, et.Keeper("hp: 50, deck: [strike]"), "climbs: [{id: toll, title: Toll, rules: [{on: room_entered, effects: [{do: max_hp, amount: 1}]}]}]")
	run, _, err := engine.New(lib, engine.Setup{Seed: "a", Endless: true})
	if err != nil {
		t.Fatal(err)
	}
	g := begin(t, lib, "a")
	run.CopyTo(g.Run)
	maps := map[string]bool{}
	for lap := range 3 {
		maps[asJSON(t, g.View().Map)] = true
		v := g.enter(content.BossRoom).win().reload().do(leave).reload().View()
		equal(t, "summit, height, max HP", [3]int{v.Stats.Summit, v.Stats.Height(), int(g.keeper().MaxHP)}, [3]int{12, 12 * lap, 50 + 12*lap})
	}
	equal(t, "different maps", len(maps), 3)
}

func TestAnEndlessRunNeedsAClimb(t *testing.T) {
	if _, _, err := engine.New(et.Load(t), engine.Setup{Endless: true}); err == nil || !strings.Contains(err.Error(), "`climbs`") {
		t.Errorf("got %v", err)
	}
}
