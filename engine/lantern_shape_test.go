package engine_test

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func mirrorTo(id, side, more string) string {
	return et.Define("cards", id, "rarity: special, "+et.IdlePlay+", pane: {mirrors: "+side+more+"}")
}

func TestARunCarriesTheLanternThatItNames(t *testing.T) {
	lib := et.Core(t, et.Define("lanterns", "seventh", "slots: 9"))
	run, _, err := engine.New(lib, engine.Setup{Lantern: "seventh"})
	if err != nil {
		t.Fatal(err)
	}
	g := (&game{Run: run, t: t, lib: lib}).reload()
	equal(t, "slots", g.View().Slots, 9)
	equal(t, "lantern", g.View().Kind.ID, "seventh")
	equal(t, "lantern by default", begin(t, lib, "a").View().Kind.ID, lib.Lanterns[0].ID)
	if _, _, err := engine.New(lib, engine.Setup{Lantern: "sevent"}); err == nil || !strings.Contains(err.Error(), `did you mean "seventh"`) {
		t.Errorf("the error is %v", err)
	}
}

func TestTheEndsOfARingAreNeighbours(t *testing.T) {
	files := []string{et.Pane("it", dealing("add: 10, per: {cards: {in: left, where: {card: lens}}}")), mirrorTo("glass", "left", ""), mirrorTo("window", "right", "")}
	for _, c := range []struct {
		panes, lit string
		row, ring  int64
	}{
		{"it block lens", "", 2, 12}, {"it lens", "", 2, 12}, {"it", "", 0, 0},
		{"it lens", "ward", 2, 2}, {"it block", "lens", 2, 12}, // a lit card comes between the ends
		{"glass block lens", "", 2, 4}, {"lens block window", "", 2, 4}, {"window window", "", 0, 0},
	} {
		for shape, want := range map[string]int64{"row": c.row, "ring": c.ring} {
			g := carrying(t, "slots: 4, shape: "+shape, table{hand: "strike ward lens", panes: c.panes}, files...)
			equal(t, c.panes+" and "+c.lit+" in a "+shape, g.light(c.lit).play("strike").harm(1)-4, want)
		}
	}
}

func TestAMirrorSeesItselfInAMirrorThatFacesIt(t *testing.T) {
	files := []string{mirrorTo("bright", "right", ", rules: ["+dealing("add: 1")+"]"), mirrorTo("glass", "left", "")}
	for _, panes := range []string{"bright glass", "bright glass block"} {
		equal(t, panes, fight(t, table{hand: "strike", panes: panes}, files...).play("strike").harm(1), 4+3)
	}
}

func TestASlotCanCountTwice(t *testing.T) {
	files := []string{
		mirrorTo("glass", "left", ""), et.Stacked("sole", "replace", dealing("add: 2")),
		et.Pane("once", "{on: before_card, once: fight, effects: [{do: lose_hp, amount: 1, to: all_enemies}]}"),
		et.Pane("always", "{on: before_card, effects: [{do: lose_hp, amount: 1, to: all_enemies}]}"),
	}
	for panes, want := range map[string]int64{
		"lens block": 2, "block lens": 4, "block block lens": 2, "lens glass": 6, "block lens glass": 6,
		"block sole": 4, "sole sole": 2, "block always": 2, "block once": 1,
	} {
		equal(t, panes, carrying(t, "slots: 3, twice: [2]", table{hand: "strike", panes: panes}, files...).play("strike").harm(1)-4, want)
	}
	g := carrying(t, "slots: 3, twice: [2]", table{hand: "strike lens", panes: "block"})
	equal(t, "a lit card in the second place", g.light("lens").play("strike").harm(1)-4, 2)
}

// beam spells which panes shine.
func (g *game) beam() (lights string) {
	for _, pane := range g.View().Lantern {
		lights += map[bool]string{true: ".", false: "*"}[pane.Shaded]
	}
	return lights
}

func TestTheBeamMovesOnEachTurn(t *testing.T) {
	g := carrying(t, "slots: 5, lit_slots: 2", table{hand: "lens nova", panes: "ward block block block"}).light("lens")
	for i, want := range []string{"**..*", ".**.*", "..***", "*..**", "**..*"} {
		equal(t, "beam", g.reload().beam(), want)
		equal(t, "harm from the ward", g.play("end").harm(1), []int64{1, 1, 1, 2, 3}[i])
	}
	equal(t, "beam on turn 6 over three panes", g.smash("ward").beam(), "*.**")
	equal(t, "beam between fights", g.play("nova").beam(), "***")
	equal(t, "beam over few panes", carrying(t, "slots: 5, lit_slots: 2", table{panes: "ward block"}).play("end").beam(), "**")
}

func TestAShadedPaneOutranksNoneAndCanBeBroken(t *testing.T) {
	g := carrying(t, "slots: 3, lit_slots: 1", table{hand: "strike", panes: "sole sole+ lens"}, et.Stacked("sole", "replace", dealing("add: 1 -> 5")))
	equal(t, "harm", g.play("strike").smash("lens").harm(1), 4+1+6+1)
}

func TestABrittleLanternLosesASetPaneThatCracks(t *testing.T) {
	g := carrying(t, "slots: 3, brittle: true", table{hand: "drop drop lens nova", panes: "ward"}).light("lens").play("drop drop").reload()
	equal(t, "lantern", g.lantern(), "lens")
	equal(t, "whether the lit card is cracked", g.View().Lantern[0].Cracked, true)
	equal(t, "deck", g.play("nova").deck(), "drop drop lens nova")
}

func TestALanternSaysHowManyMovesATurnAllows(t *testing.T) {
	g := carrying(t, "slots: 3, breaks: 2, wicks: 0", table{hand: "lens", panes: "block block ward"}).smash("block").smash("block")
	g.refusesBreak("ward", engine.AlreadyBroken)
	g.refuses(g.lighting("lens"), engine.NoWick)
	g = carrying(t, "slots: 3, breaks: 0", table{panes: "ward"})
	g.refuses(g.breaking("ward"), engine.Unbreakable)
}

func TestAKilnSetsSomeCardsBesideItsDeed(t *testing.T) {
	for fields, free := range map[string]int64{"slots: 4": 1, "slots: 4, kiln_sets: 0": 0, "slots: 4, kiln_sets: 2": 2} {
		g := carrying(t, fields, table{hand: "strike strike strike strike", enemies: "gnat"}).win().do(leave).enter(content.KilnRoom)
		for n := range free + 1 {
			equal(t, "free settings", g.reload().View().FreeSets, free-n)
			equal(t, "resting", g.Check(engine.Command{Type: engine.Rest}), engine.Allowed)
			g.do(onCard(engine.Set, engine.UID(n+1)))
		}
		equal(t, "phase with "+fields, g.Phase(), engine.OnMap)
	}
}

func TestARuleThatHearsAFreeSettingCanAskAtTheKiln(t *testing.T) {
	g := carrying(t, "slots: 4, rules: [{on: pane_set, effects: [{do: temper_card}]}]", table{hand: "strike block", enemies: "gnat"})
	g.win().do(leave).enter(content.KilnRoom).do(onCard(engine.Set, 2)).pick("strike")
	equal(t, "deck", g.deck(), "strike+")
	equal(t, "phase", g.Phase(), engine.AtKiln)
}

func TestALanternGrowsOnlyToItsMost(t *testing.T) {
	for fields, want := range map[string]engine.Reason{"slots: 3": engine.LanternAtLargest, "slots: 8, most_slots: 9": engine.Allowed} {
		g := visit(t, content.ShopRoom, et.Define("lanterns", "tin", fields))
		equal(t, fields, g.Check(engine.Command{Type: engine.BuySlot}), want)
	}
	g := visit(t, content.BossRoom, et.Define("lanterns", "tin", "slots: 3"))
	equal(t, "slots after a boss", g.win().View().Slots, 3)
}

func TestALanternHasRulesOfItsOwn(t *testing.T) {
	rules := "slots: 3, rules: [{modify: damage_dealt, override: 9}, {on: pane_lit, effects: [{do: discard}]}, {on: room_entered, effects: [{do: gold, amount: 1}]}]"
	g := carrying(t, rules, table{hand: "ward block strike strike", enemies: "gnat"}).light("ward")
	equal(t, "who asks", g.View().Choice.Source.String(), "Tin")
	equal(t, "damage", g.pick("block").play("strike").events(engine.Damaged)[0].Amount, 9)
	equal(t, "gold", g.do(leave).enter(content.FightRoom).View().Gold, 100+10+1)
}
