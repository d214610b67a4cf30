package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func (g *game) intent(who int) string {
	for _, intent := range g.View().Intents {
		if intent.Fighter == who {
			return intent.Title
		}
	}
	return ""
}

func TestAMoveNamesTheNextAndLimitsItsRepeats(t *testing.T) {
	g := fight(t, table{enemies: "odd"}, et.Enemy("odd", "hp: 9, order: random, moves: "+
		"[{title: A, weight: 1000, most_in_a_row: 3}, {title: B, next: c, most_in_a_row: 1}, {title: C, weight: 0}]"))
	var made string
	for range 10 {
		made += g.intent(1)
		g.reload().do(endTurn)
	}
	equal(t, "moves", made, "AAABCAAABC")
}

var ooze = et.Enemy("ooze", "hp: 10, moves: [{title: Hit, effects: [{do: damage, amount: 3}]}, "+
	"{title: Split, weight: 0, effects: [{do: summon, enemy: dummy, amount: 2, hp: hp}, {do: flee}]}], "+
	"rules: [{on: hp_lost, once: fight, if: {hp_below: 70}, effects: [{do: intend, move: split}]}]")

func TestAnInterruptChangesTheShownIntent(t *testing.T) {
	g := fight(t, table{hand: "strike", enemies: "ooze ooze"}, ooze).play("strike")
	equal(t, "intents", []string{g.intent(1), g.intent(2)}, []string{"Split", "Hit"})
	outcome := g.Preview(endTurn).Fighters[1]
	equal(t, "whether it is foreseen to flee, unharmed", outcome.Flees && outcome.Harm.Max == 0, true)
	g.reload().do(endTurn)
	equal(t, "HP", []int64{g.fighter(1).HP, g.fighter(3).MaxHP, g.fighter(4).HP}, []int64{0, 6, 6})
	equal(t, "deaths", len(g.events(engine.Died)), 0)
}

func TestAnInterruptAfterTheTurnWaitsForTheNextIntent(t *testing.T) {
	g := fight(t, table{panes: "late", enemies: "ooze"}, ooze, et.Pane("late", "{on: turn_end, once: fight, effects: [{do: damage, amount: 4, to: all_enemies}]}")).play("end")
	equal(t, "harm from the move that was shown", g.harm(engine.Keeper), 3)
	equal(t, "intent", g.intent(1), "Split")
}

func TestAnEnemyComesBackInASecondForm(t *testing.T) {
	g := fight(t, table{hand: "hex strike", enemies: "egg"}, et.Attack("hex", "{do: apply, status: mark}"),
		et.Enemy("egg", "hp: 2, statuses: [{status: charge, amount: 2}], moves: [{title: Wait}], rules: [{on: death, effects: [{do: become, enemy: brute}]}]")).play("hex strike").reload()
	f := g.fighter(1)
	equal(t, "form and intent", []string{f.Enemy.ID, g.intent(1)}, []string{"brute", "Club"})
	equal(t, "HP and stacks", []int64{f.HP, stacksOn(f, "mark"), stacksOn(f, "charge")}, []int64{100, 0, 2})
}

func TestAThiefKeepsWhatItFleesWith(t *testing.T) {
	thief := et.Enemy("thief", "hp: 4, moves: [{title: Mug, effects: [{do: lose_gold, amount: 500}, {do: raise, counter: loot, per: {result: lose_gold}}]}, "+
		"{title: Run, effects: [{do: flee}]}], rules: [{on: death, effects: [{do: gold, per: {counter: loot}}]}]")
	for plays, gold := range map[string]int64{"end strike": 110, "end end": 10} {
		g := fight(t, table{hand: "strike", enemies: "thief"}, thief, counter("loot", "holder: fighter")).play(plays)
		equal(t, "gold, with the spoils, after "+plays, g.View().Gold, gold)
	}
}

func TestAnEventHasConditionsPagesAndAFight(t *testing.T) {
	g := visit(t, content.EventRoom, et.Define("encounters", "guard", "tier: elite, enemies: [gnat]"),
		et.Define("events", "door", "options: [{title: Key, outcome: x, if: {count: gold, at_least: 9999}}, {title: Force, outcome: x, effects: [{do: fight, encounter: guard}], then: vault}]"),
		et.Define("events", "vault", "page: true, options: [{title: More, outcome: x, effects: [{do: max_hp, amount: 1}], then: vault}, {title: Go, outcome: x}]"))
	g.refuses(item(engine.Answer, 1), engine.Unmet)
	g.refuses(leave, engine.NotNow)
	g.do(item(engine.Answer, 2), leave).reload()
	equal(t, "room", g.View().Room, content.EliteRoom)
	g.win().reload().do(leave)
	equal(t, "page", g.View().Event.Def.ID, "vault")
	g.do(item(engine.Answer, 1), leave, item(engine.Answer, 1), leave, item(engine.Answer, 2), leave)
	equal(t, "max HP", g.keeper().MaxHP, 52)
	equal(t, "phase", g.Phase(), engine.OnMap)
}
