package engine_test

import (
	"slices"
	"strconv"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// The levels that a fight shows have scenarios in the pack.

func atDusk(t *testing.T, lib *content.Library, dusk, seed int) *engine.View {
	t.Helper()
	run, _, err := engine.New(lib, engine.Setup{Seed: strconv.Itoa(seed), Dusk: dusk})
	if err != nil {
		t.Fatal(err)
	}
	return run.View()
}

func roomsOn(v *engine.View, floor int) (rooms []content.Room) {
	for _, node := range v.Map {
		if node.Floor == floor {
			rooms = append(rooms, node.Room)
		}
	}
	return rooms
}

func TestTheDusksThatChangeMaps(t *testing.T) {
	lib, widest := et.Core(t), 0
	for seed := range 50 {
		plain, narrow, guarded := atDusk(t, lib, 0, seed), atDusk(t, lib, 14, seed), atDusk(t, lib, 15, seed)
		equal(t, "the map at Dusk 6", atDusk(t, lib, 6, seed).Map, plain.Map)
		equal(t, "the map at Dusk 7", atDusk(t, lib, 7, seed).Map, narrow.Map)
		for floor := range 12 {
			widest = max(widest, len(roomsOn(narrow, floor+1)))
		}
		equal(t, "floor 5", slices.Compact(roomsOn(guarded, 5)), []content.Room{content.EliteRoom})
		equal(t, "floor 6", slices.Compact(roomsOn(guarded, 6)), []content.Room{content.ReliquaryRoom})
	}
	equal(t, "the most rooms on a floor", widest, 3)
}

func TestAHigherDusksRoomReplacesALowersIfTheActDealsIt(t *testing.T) {
	const spoils = "{odds: {common: 1}}"
	act := et.Define("acts", "first", "number: 1, floors: 8, rooms: {fight: 5, shop: 1}, rest_percent: 1, fight: "+spoils+", elite: "+spoils+", boss: "+spoils+
		", reliquary: "+spoils+", shop: {cards: 1, odds: {common: 1}, removal: 1, setting: 1, slot: 1, reroll: 1}")
	lib := et.Load(t, act, et.Define("dusks", "a", "level: 1, map: {before_boss: fight}"),
		et.Define("dusks", "b", "level: 2, map: {before_boss: shop}"), et.Define("dusks", "c", "level: 3, map: {before_boss: elite}"))
	for dusk, want := range []content.Room{content.KilnRoom, content.FightRoom, content.ShopRoom, content.ShopRoom} {
		equal(t, "floor 7", slices.Compact(roomsOn(atDusk(t, lib, dusk, 1), 7)), []content.Room{want})
	}
}

func TestTheDusksThatActBetweenFights(t *testing.T) {
	lib := et.Core(t)
	in := func(room content.Room, dusk int64) *engine.View {
		run, _, err := engine.NewScenario(lib, &content.Given{Room: room, Dusk: dusk, HP: 1, MaxHP: 1000})
		if err != nil {
			t.Fatal(err)
		}
		return run.View()
	}
	equal(t, "gold at Dusk 2", in(content.ReliquaryRoom, 2).Gold, in(content.ReliquaryRoom, 1).Gold*90/100)
	equal(t, "a rest at Dusk 4", in(content.KilnRoom, 4).RestHeals, in(content.KilnRoom, 3).RestHeals*90/100)
	equal(t, "the deck at Dusk 6", ids(atDusk(t, lib, 6, 1).Deck), ids(atDusk(t, lib, 5, 1).Deck)+" soot")
	equal(t, "a price at Dusk 12", in(content.ShopRoom, 12).Shop[0].Price.Result, in(content.ShopRoom, 11).Shop[0].Price.Result*110/100)
}

func TestEveryCoreBossDropsItsOwnCardAndHasALastMove(t *testing.T) {
	lib := et.Core(t)
	taught := lib.Dusks[17-1].Teaches
	for _, boss := range lib.Encounters {
		if boss.Tier != content.BossTier {
			continue
		}
		if card := boss.Drops; card == nil || lib.DroppedBy(card) != boss || card.Rarity != content.Special || !card.HasPane() || !card.CanTemper {
			t.Errorf("%s drops no special card of its own, with two faces and a tempered form", boss.ID)
		}
		if !slices.ContainsFunc(boss.Enemies, func(e *content.Enemy) bool { return slices.Contains(taught, e) }) {
			t.Errorf("%s has no move for Dusk 17", boss.ID)
		}
	}
}
