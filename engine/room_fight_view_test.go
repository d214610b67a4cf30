package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

func foe(id, hp, effects string) string {
	return et.Enemy(id, "hp: "+hp+", moves: [{title: Move, effects: ["+effects+"]}]")
}

func (g *game) intents() []string {
	var texts []string
	for _, intent := range g.View().Intents {
		texts = append(texts, intent.Text)
	}
	return texts
}

func TestAnIntentIsWhatLands(t *testing.T) {
	lib := et.Load(t,
		et.Status("might", "rules: [{modify: damage_dealt, add: 1}]"),
		et.Status("fuse", "harmful: true, delay: 1, fade_on: turn_start, rules: [{on: due, effects: [{do: damage, amount: 1, to: self}]}]"),
		et.Status("ward", "rules: [{modify: damage_taken, add: -1}]"),
		foe("herald", "9", "{do: apply, status: might, amount: 4, to: all_enemies}"),
		foe("riser", "9", "{do: apply, status: might, amount: 2}, {do: damage, amount: 3, times: 2}"),
		foe("flail", "4", "{do: damage, amount: 5, times: 3}"),
		foe("dicer", "9", "{do: damage, amount: 3, up_to: 6, times: 2}"),
		foe("thief", "9", "{do: lose_gold, amount: 500}, {do: crack, amount: 3}"),
		foe("bully", "9", "{do: damage, amount: 9, if: {target_has: ward}}"),
		foe("husk", "9", "{do: lose_hp, amount: 99}, {do: heal, amount: 1}"),
		foe("ogre", "9", "{do: damage, amount: 99}"),
		et.Attack("light", "{do: apply, status: fuse, amount: 9}"),
		et.Pane("skirt", "{modify: damage_taken, add: -5, if: {target_has: fuse}}"),
		et.Pane("vigil", "{on: turn_end, effects: [{do: apply, status: ward, amount: 3}]}"),
		et.Pane("thorns", "{on: damage_taken, effects: [{do: damage, amount: 2}]}"),
		et.Pane("callus", "{on: damage_taken, effects: [{do: apply, status: ward}]}"),
		et.Pane("spray", "{on: turn_end, effects: [{do: damage, amount: 9, to: random_enemy}]}"))
	for name, c := range map[string]struct {
		table
		want []string
	}{
		"an earlier move":       {table{enemies: "brute herald brute"}, []string{"Deal 10 damage.", "Apply 4 Might to all enemies.", "Deal 14 damage."}},
		"an earlier effect":     {table{enemies: "riser"}, []string{"Gain 2 Might. Deal 5 damage twice."}},
		"a countdown":           {table{enemies: "brute", hand: "light", panes: "skirt"}, []string{"Deal 10 damage."}},
		"a turn-end rule":       {table{enemies: "brute", panes: "vigil"}, []string{"Deal 7 damage."}},
		"a death beforehand":    {table{enemies: "riser brute", hand: "light"}, []string{"It will not get to act.", "Deal 10 damage."}},
		"a death half-way":      {table{enemies: "flail", panes: "thorns"}, []string{"Deal 5 damage twice."}},
		"hits that differ":      {table{enemies: "flail", panes: "callus"}, []string{"Deal 12 damage."}},
		"a roll":                {table{enemies: "dicer"}, []string{"Deal 3–6 damage twice."}},
		"a death by chance":     {table{enemies: "flail brute", panes: "spray"}, []string{"Deal 5 damage 3 times. It may not live to act.", "Deal 10 damage."}},
		"less than it asks":     {table{enemies: "thief", panes: "skirt"}, []string{"Steal 100 gold. Crack your leftmost whole pane."}},
		"a condition unmet":     {table{enemies: "bully"}, []string{"It will do nothing."}},
		"a condition to be met": {table{enemies: "bully", panes: "vigil"}, []string{"Deal 6 damage."}},
		"its own HP":            {table{enemies: "husk"}, []string{"It loses 9 HP."}},
		"a move that may lapse": {table{enemies: "herald brute", panes: "spray"}, []string{"Apply 4 Might to all enemies. It may not live to act.", "Deal 10–14 damage."}},
		"after a killing blow":  {table{enemies: "ogre brute"}, []string{"Deal 99 damage.", "Deal 10 damage."}},
	} {
		equal(t, name, fightIn(t, lib, c.table).play(c.hand).intents(), c.want)
	}
}

func TestIntentsStandWhileACardWaitsForAPick(t *testing.T) {
	g := fight(t, table{hand: "toss strike", enemies: "brute"}, et.Skill("toss", "{do: discard}")).play("toss")
	equal(t, "intents", g.intents(), []string{"Deal 10 damage."})
	equal(t, "the other card", g.View().Plays[0].Amounts, []int64{4})
}

func TestACardShowsWhatItWillDo(t *testing.T) {
	lib := et.Load(t,
		et.Status("open", "harmful: true, rules: [{modify: damage_taken, add: 1}]"),
		et.Enemy("frail", "hp: 50, statuses: [{status: open, amount: 2}], moves: [{title: Wait}]"),
		et.Pane("keen", "{modify: damage_dealt, add: 2}"),
		et.Attack("expose", "{do: apply, status: open, amount: 3}, {do: damage, amount: 5}"),
		et.Attack("roll", "{do: damage, amount: 1, up_to: 6}"),
		et.Skill("flask", "{do: oil, amount: 5}"),
		et.Skill("salve", "{do: heal, amount: 6}"),
		et.Attack("poke", "{do: damage, amount: 5, if: {target_has: mark}}"),
		et.Card("dear", "type: attack, cost: 9, target: enemy, effects: [{do: damage, amount: 20}]"))
	for want, tb := range map[string]table{
		"Apply 3 Open. Deal 8 damage.":           {hand: "expose"},
		"Deal 3–8 damage.":                       {hand: "roll", panes: "keen"},
		"Deal 4–6 damage.":                       {hand: "strike", enemies: "dummy frail"},
		"Heal 2 HP.":                             {hand: "salve", hp: 48},
		"Draw 0 cards.":                          {hand: "study"},
		"Draw 1 card.":                           {hand: "study", draw: "block"},
		"Gain a random oil.":                     {hand: "flask", oils: "tar tar"},
		"Heal 0 HP.":                             {hand: "salve"},
		"Deal 22 damage.":                        {hand: "dear", panes: "keen"},
		"If the target has Mark, deal 7 damage.": {hand: "poke", panes: "keen"},
	} {
		view := fightIn(t, lib, tb).View()
		equal(t, tb.hand, wording.Play(&view.Piles.Hand[0].Faces().Play, view.Plays[0].Live()).String(), want)
	}
	equal(t, "an oil", fightIn(t, lib, table{oils: "tar", enemies: "frail"}).View().OilUses[0].Amounts, []int64{11})
}

func TestNoEnemyActsUnannounced(t *testing.T) {
	lib := et.Load(t, et.Keeper("hp: 50, deck: [strike], pane: lure"), et.Pane("lure", "{on: turn_end, effects: [{do: summon, enemy: brute}]}"))
	for rules, harm := range map[int]int64{1: 10, engine.RulesVersion: 0} {
		g := begin(t, lib, "a")
		g.Run, _, _ = engine.NewUnder(rules, lib, engine.Setup{Seed: "a"})
		equal(t, "whether it is an estimate", g.enter(content.FightRoom).Preview(endTurn).Estimate, harm > 0)
		equal(t, "harm", g.do(endTurn).harm(engine.Keeper), harm)
	}
}

func TestAnIntentYetToBeChosenIsChance(t *testing.T) {
	g := fight(t, table{panes: "dread"}, et.Pane("dread", "{on: turn_start, effects: [{do: damage, amount: 4, to: all_enemies, if: {target_attacks: true}}]}"))
	equal(t, "harm", g.Preview(endTurn).Fighters[1].Harm, between(0, 4))
}

func TestAnIntentThatChanceMayForestallHasTheNumbersOfItsMove(t *testing.T) {
	g := fight(t, table{panes: "stray", enemies: "dove dove idler"},
		et.Pane("stray", "{on: turn_end, effects: [{do: damage, amount: 5, to: random_enemy}]}"),
		et.Enemy("dove", "hp: 5, moves: [{title: Flap, effects: [{do: damage, amount: 3, times: 2}]}]"),
		et.Enemy("idler", "hp: 50, moves: [{title: Wait}]"))
	intents := g.View().Intents
	for _, dove := range intents[:2] {
		equal(t, "whether it may lapse, or does", []bool{dove.MayLapse, dove.Lapses}, []bool{true, false})
		equal(t, "its hit and their number", []int64{dove.Amounts[0], dove.Effects[0].Times}, []int64{3, 2})
	}
	equal(t, "whether the idler may lapse", intents[2].MayLapse, false)
	equal(t, "the idler's text", intents[2].Text, "It will do nothing.")
}
