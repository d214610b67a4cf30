package engine_test

import (
	"fmt"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func opening(effects string) string {
	return et.Define("events", "door", "opening: true, options: [{title: Enter, outcome: In., effects: ["+effects+"]}]")
}

func TestAnOpeningEventComesBeforeTheMapAndNeverOnIt(t *testing.T) {
	lib := et.Load(t, opening("{do: slot}, {do: transform_card, amount: 1, random: true}"), et.Ware("gem", "rarity: rare"))
	g := begin(t, lib, "any")
	equal(t, "phase", g.Phase(), engine.AtEvent)
	v := g.reload().do(item(engine.Answer, 1), leave).View()
	equal(t, "slots, cards and floors", []int{v.Slots, len(v.Deck), v.Stats.Floors}, []int{5, 4, 0})
	equal(t, "newest card", v.Deck[3].Def.ID, "gem")
	for !g.Phase().Over() {
		if g.do(g.Legal(nil)[0]).Phase() == engine.AtEvent {
			t.Fatal("the opening event is on the map")
		}
	}
}

func TestAnOptionCannotTakeTheLastMaxHP(t *testing.T) {
	begin(t, et.Load(t, opening("{do: lose_max_hp, amount: 50}")), "any").refuses(item(engine.Answer, 1), engine.NotEnoughHP)
}

var twists = []string{
	et.Define("twists", "keen", "rules: [{modify: damage_dealt, add: 1}]"),
	et.Define("twists", "cruel", "on_enemies: true, rules: [{modify: damage_dealt, add: 5}]"),
	et.Define("twists", "idle", "rules: [{modify: damage_dealt, add: 50}]"),
}

func TestOnlyTheTwistsOfTheSetupApply(t *testing.T) {
	lib, fixture := et.Load(t, twists...), table{hand: "strike", enemies: "brute"}.fixture()
	fixture.Twists = []string{"keen", "cruel"}
	run, log, err := engine.NewFight(lib, fixture)
	if err != nil {
		t.Fatal(err)
	}
	g := (&game{run, t, lib, log}).reload().play("strike end")
	equal(t, "harm to each", []int64{g.harm(0), g.harm(1)}, []int64{15, 5})

	_, _, err = engine.New(lib, engine.Setup{Twists: []string{"kean"}})
	equal(t, "error", fmt.Sprint(err), `there is no twist "kean"; did you mean "keen"?`)
}

func TestTheDailyRunFollowsFromItsDate(t *testing.T) {
	lib := et.Load(t, append(twists, et.Define("keepers", "other", "hp: 9, deck: [strike]"))...)
	seen := map[string]bool{}
	for day := range 200 {
		date := fmt.Sprint("day ", day)
		setup := engine.Daily(lib, date)
		equal(t, "the same date", engine.Daily(lib, date), setup)
		seen[fmt.Sprint(setup.Keeper, setup.Twists)] = true
	}
	equal(t, "keepers × ordered pairs of different twists", len(seen), 2*3*2)
}

func TestScore(t *testing.T) {
	lib := et.Load(t, et.Define("dusks", "dim", "level: 1, rules: [{modify: gold, add: 0}]"), et.Keeper("hp: 50, deck: [nova]"),
		et.Attack("nova", "{do: damage, amount: 30}"), et.Define("acts", "first", "number: 1, floors: 1, rooms: {fight: 1}, rest_percent: 0, "+
			"fight: {odds: {}}, elite: {odds: {}}, boss: {odds: {}}, reliquary: {odds: {}}, "+
			"shop: {cards: 1, odds: {}, removal: 1, setting: 1, slot: 1, reroll: 1}"))
	run, log, err := engine.New(lib, engine.Setup{Dusk: 1})
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "at the start", run.Score(), engine.Score{})
	g := (&game{run, t, lib, log}).do(item(engine.Travel, 1)).play("nova")
	const floor, fight, boss, blow, victory, hp = 5, 5, 75, 30 / 3, 250, 50
	equal(t, "total", g.Score().Total, (floor+fight+boss+blow+victory+hp)*110/100)
}
