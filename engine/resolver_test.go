package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// reacting is a rule that does nothing more than show up in the log.
func reacting(fields string) string { return "{on: " + fields + ", effects: [{do: gold, amount: 1}]}" }

func TestOrderIsPhasePrioritySlotAge(t *testing.T) {
	g := fight(t, table{hand: "boost held", panes: "last left urgent right first"},
		et.Pane("last", reacting("turn_end, phase: clamp, priority: 99")), et.Pane("first", reacting("turn_end, phase: base, priority: -9")),
		et.Pane("left", reacting("turn_end")), et.Pane("right", reacting("turn_end")), et.Pane("urgent", reacting("turn_end, priority: 1")),
		et.Status("young", "rules: ["+reacting("turn_end")+"]"), et.Status("old", "rules: ["+reacting("turn_end")+"]"),
		et.Card("held", "type: skill, cost: 0, held: {rules: ["+reacting("turn_end")+"]}"),
		et.Skill("boost", "{do: apply, status: old}, {do: apply, status: young}, {do: apply, status: old}"))
	equal(t, "order", g.play("boost end").causes(engine.Triggered), "first urgent left right old young held last")
}

func TestAgeOrdersStatusesAcrossFighters(t *testing.T) {
	g := fight(t, table{hand: "boost", enemies: "elder"},
		et.Status("young", "rules: ["+reacting("card_played")+"]"), et.Status("old", "rules: ["+reacting("card_played")+"]"),
		et.Enemy("elder", "hp: 9, statuses: [{status: old, amount: 1}], moves: [{title: Wait}]"),
		et.Skill("boost", "{do: apply, status: young}"))
	equal(t, "order", g.play("boost").causes(engine.Triggered), "old young")
}

func TestTheQueueIsFirstInFirstOutAndEmptiesBeforeTheNextEffect(t *testing.T) {
	g := fight(t, table{hand: "combo", panes: "child parent sibling"},
		et.Attack("combo", "{do: damage, amount: 1, times: 2}, {do: gold, amount: 1}"),
		et.Pane("parent", "{on: damage_dealt, effects: [{do: shield, amount: 1}, {do: gold, amount: 1}]}"),
		et.Pane("sibling", reacting("damage_dealt")), et.Pane("child", reacting("shield_gained")))
	equal(t, "order", g.play("combo").causes(engine.GoldChanged), "parent sibling child parent sibling child combo")
}

func TestCombatTriggers(t *testing.T) {
	files := []string{
		et.Attack("tag", "{do: apply, status: mark}"), et.Skill("toss", "{do: discard, random: true}"),
		et.Skill("smash", "{do: shatter, random: true}"), et.Card("frail", "type: skill, cost: 0, then: shattered"),
		et.Card("power", "type: power, cost: 0"), et.Skill("nova", "{do: damage, amount: 100, to: all_enemies}"),
	}
	for _, c := range []struct {
		trigger, plays string
		want           int64
	}{
		{"fight_start", "end end", 1},
		{"fight_end", "end", 0}, {"fight_end", "nova", 1},
		{"after_win", "strike", 0}, {"after_win", "nova", 1},
		{"before_choice", "strike", 0}, {"before_choice", "nova", 1},
		{"turn_start", "end end", 3},
		{"turn_end", "end end", 2},
		{"damage_dealt", "strike block end", 1},
		{"damage_taken", "strike end end", 2},
		{"shield_gained", "strike block", 1},
		{"status_applied", "tag block", 1},
		{"card_played", "strike block end", 2},
		{"card_drawn", "study", 9 + 1},
		{"card_discarded", "toss end", 1},
		{"card_shattered", "power frail smash", 2},
		{"shuffle", "", 0}, {"shuffle", "end", 1},
		{"enemy_death", "nova", 2},
		{"run_start", "nova", 0},
		{"card_played, once: turn", "power frail study", 1},
		{"turn_end, once: turn", "end end", 2},
		{"turn_end, once: fight", "end end", 1},
	} {
		g := fight(t, table{hand: "strike block study tag toss smash frail power nova", draw: "block", panes: "it", enemies: "gnat brute"},
			append(files, et.Pane("it", "{on: "+c.trigger+", effects: [{do: max_hp, amount: 1}]}"))...)
		equal(t, c.trigger+" over "+c.plays, g.play(c.plays).keeper().MaxHP-50, c.want)
	}
}

func TestRunStartFiresOnce(t *testing.T) {
	g := begin(t, et.Load(t, et.Keeper("hp: 50, deck: [strike], pane: gift"),
		et.Pane("gift", "{on: run_start, effects: [{do: add_card, card: block}]}")), "")
	equal(t, "deck", g.deck(), "strike block")
	equal(t, "deck after a fight", g.enter(content.FightRoom).win().do(leave).deck(), "strike block")
}

func TestBeforeChoiceComesBeforeThePoolIsBuilt(t *testing.T) {
	g := fight(t, table{hand: "strike", panes: "gift", enemies: "gnat"},
		et.Ware("single", "rarity: common, limit: 1"), et.Ware("other", "rarity: common"),
		et.Pane("gift", "{on: before_choice, effects: [{do: add_card, card: single}]}"))
	equal(t, "offer", g.play("strike").offered(), "other")
}

func TestAnEnemyReactsToItsOwnDeathAndNothingAfter(t *testing.T) {
	g := fight(t, table{hand: "strike block", enemies: "bomb dummy"},
		et.Status("fuse", "rules: [{on: death, effects: [{do: damage, amount: 2, to: all_enemies}]}, "+reacting("card_played")+"]"),
		et.Enemy("bomb", "hp: 1, statuses: [{status: fuse, amount: 3}], moves: [{title: Wait}]")).play("strike block")
	equal(t, "blast", g.harm(2), 6)
	equal(t, "gold", g.View().Gold, 100)
}

func TestACardHearsOfItsOwnDiscard(t *testing.T) {
	g := fight(t, table{hand: "toss sly sly"}, et.Skill("toss", "{do: discard}"),
		et.Card("sly", "type: skill, cost: 0, held: {rules: ["+reacting("card_discarded, if: {this_card: true}")+"]}"))
	triggered := g.play("toss").do(onCard(engine.Choose, 3)).events(engine.Triggered)
	equal(t, "reactions", len(triggered), 1)
	equal(t, "card", triggered[0].Source.UID, 3)
}

func TestPositionalPanes(t *testing.T) {
	for side, want := range map[string]string{"right": "a b b c", "left": "a a b c"} {
		g := fight(t, table{panes: "a mirror b c"}, et.Pane("mirror", "{modify: pane_repeats, add: 1, if: {pane: "+side+"}}"),
			et.Pane("a", reacting("turn_end")), et.Pane("b", reacting("turn_end")), et.Pane("c", reacting("turn_end")))
		equal(t, side, g.play("end").causes(engine.Triggered), want)
	}
}

func TestEachLethalHitSpendsOnePane(t *testing.T) {
	const cancel = "{on: on_loss, once: run, effects: [{do: cancel_loss, amount: 3}]}"
	lib := et.Load(t, et.Pane("a", cancel), et.Pane("b", cancel))
	for _, panes := range []string{"a b", "a a"} {
		g := fightIn(t, lib, table{panes: panes, enemies: "brute", hp: 1})
		for _, want := range [][2]bool{{true, false}, {true, true}} {
			lantern := g.play("end").reload().View().Lantern
			equal(t, "spent", [2]bool{lantern[0].Spent != 0, lantern[1].Spent != 0}, want)
			equal(t, "HP", g.keeper().HP, 3)
		}
		equal(t, "phase", g.play("end").Phase(), engine.Lost)
	}
}
