package engine_test

import (
	"fmt"
	"strconv"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func between(least, most int64) engine.Range { return engine.Range{Min: least, Max: most} }

func TestPreviewShowsTheCappedNumber(t *testing.T) {
	g := fight(t, table{hand: "maul", enemies: "knight"}, et.Attack("maul", "{do: damage, amount: 30}, {do: apply, status: mark}"),
		et.Status("plate", "rules: [{modify: damage_taken, at_most: 10}]"),
		et.Enemy("knight", "hp: 50, statuses: [{status: plate, amount: 1}], moves: [{title: Wait}]"))
	knight := g.Preview(g.aim("maul")).Fighters[1]
	equal(t, "harm", knight.Harm, between(10, 10))
	equal(t, "HP", knight.HP, between(40, 40))
	equal(t, "ledger", g.View().Plays[0].Ledgers[0].String(), "30 base, at most 10 Plate = 10")
	equal(t, "statuses that change", asJSON(t, knight.Statuses), `[{"Def":"mark","Stacks":{"min":1,"max":1}}]`)
	equal(t, "number on the card", g.View().Plays[0].Amounts[0], 10)
}

func TestPreviewShowsChanceAsARange(t *testing.T) {
	lib := et.Load(t, et.Skill("few", "{do: damage, amount: 1, up_to: 3, times: 2, to: random_enemy}"),
		et.Skill("many", "{do: damage, amount: 1, times: 30, to: random_enemy}"))
	g := fightIn(t, lib, table{hand: "few many", enemies: "dummy dummy"})
	few, many := g.Preview(g.aim("few")), g.Preview(g.aim("many"))
	equal(t, "estimates", [2]bool{few.Estimate, many.Estimate}, [2]bool{false, true})
	for enemy := 1; enemy <= 2; enemy++ {
		equal(t, "two hits", few.Fighters[enemy].Harm, between(0, 6))
		equal(t, "thirty hits", many.Fighters[enemy].Harm, between(0, 30))
	}
}

func TestPreviewOfEndTurn(t *testing.T) {
	// One card in the deck matters while held, which must not make the preview a guess.
	g := fight(t, table{hand: "block", draw: "charm " + times(4, "strike block study"), enemies: "brute brute"},
		et.Card("charm", "type: curse, cost: 0, held: {rules: [{modify: shield, add: -2}]}")).play("block")
	p := g.Preview(endTurn)
	equal(t, "harm", p.Fighters[engine.Keeper].Harm, between(15, 15))
	equal(t, "estimate", p.Estimate, false)
	if g.Preview(onCard(engine.Play, 1)) != nil || g.Preview(undo) != nil {
		t.Error("there is a preview of a refused play, or of an undo")
	}
}

func TestAnIntentAllowsForWhatEndsWithTheTurn(t *testing.T) {
	lib := et.Load(t,
		et.Status("open", "fade: one, stacking: replace, rules: [{modify: damage_taken, multiply: 1.5}]"),
		et.Status("daze", "harmful: true, fade: all, fade_on: turn_start, rules: ["+dealing("add: -4")+"]"),
		et.Skill("slip", "{do: apply, status: open}"), et.Attack("stun", "{do: apply, status: daze}"),
		et.Card("charm", "type: skill, cost: 0, held: {rules: [{modify: damage_taken, add: -3}]}"))
	for plays, want := range map[string]int64{"": 10, "charm slip": 10, "charm slip slip": 15, "charm stun": 10} {
		g := fightIn(t, lib, table{hand: "slip slip stun charm", enemies: "brute"}).play(plays)
		equal(t, "intent after "+plays, g.View().Intents[0].Amounts[0], want)
		equal(t, "harm after "+plays, g.play("end").harm(0), want)
	}
}

func TestNothingShownDependsOnWhatIsHidden(t *testing.T) {
	lib := et.Load(t,
		et.Attack("gamble", "{do: draw}, {do: damage, amount: 1, up_to: 6, per: shield}, {do: summon, enemy: gnat}"),
		et.Pane("reader", "{on: card_drawn, if: {type: attack, rarity: starter}, effects: [{do: shield, amount: 10}]}"),
		et.Skill("hide", "{do: create, card: strike, amount: 2, into: draw}, {do: create, card: block, amount: 2, into: draw}"))
	shown, outcomes := map[string]bool{}, map[string]bool{}
	for seed := range 20 {
		g := fightIn(t, lib, table{seed: strconv.Itoa(seed), hand: "hide gamble", panes: "reader"}).play("hide")
		view := g.View()
		view.Map = nil // the seed decides it, and it is no secret
		p := g.Preview(g.aim("gamble"))
		equal(t, "harm", p.Fighters[1].Harm, between(1, 6+10))
		shown[asJSON(t, g.log)+asJSON(t, view)+asJSON(t, p)+asJSON(t, g.Preview(endTurn))] = true
		outcomes[g.play("gamble").hand()] = true
	}
	equal(t, "different things shown", len(shown), 1)
	equal(t, "different cards on top", len(outcomes), 2)
}

func TestLookingAndUndoingChangeNothing(t *testing.T) {
	lib := et.Load(t, append(commons(9), et.Keeper("hp: 50, deck: [strike, block, spray, study]"),
		et.Skill("spray", "{do: damage, amount: 1, up_to: 9, to: random_enemy}"))...)
	calm, restless := begin(t, lib, "a").enter(content.FightRoom), begin(t, lib, "a").enter(content.FightRoom)
	for range 100 {
		for _, c := range restless.Legal(nil) {
			restless.Preview(c)
		}
		restless.play("block").do(undo)
	}
	equal(t, "hash", restless.Hash(), calm.Hash())
	shop := func(g *game) string { return asJSON(t, g.win().do(leave).enter(content.ShopRoom).View().Shop) }
	equal(t, "next shop", shop(restless), shop(calm))
}

func TestASummonsHiddenHPMattersOnlyOnceItIsHit(t *testing.T) {
	const summon = "{do: summon, enemy: wisp}"
	g := fight(t, table{hand: "call smite", enemies: "dummy"}, et.Enemy("wisp", "hp: 1, hp_up_to: 9, moves: [{title: Wait}]"),
		et.Skill("call", summon), et.Skill("smite", summon+", {do: damage, amount: 5, to: all_enemies}"))
	equal(t, "estimates", [2]bool{g.Preview(g.aim("call")).Estimate, g.Preview(g.aim("smite")).Estimate}, [2]bool{false, true})
}

func TestThePreviewOfAWinningBlowIncludesTheFightsEnd(t *testing.T) {
	g := fight(t, table{hand: "strike", panes: "it", enemies: "gnat", hp: 20}, et.Pane("it", "{on: fight_end, effects: [{do: heal, amount: 3}]}"))
	equal(t, "HP", g.Preview(g.aim("strike")).Fighters[engine.Keeper].HP, engine.Range{Min: 23, Max: 23})
}

// spell writes an account as "source base each×times" for each part, and then its total.
func spell(a engine.Account) (text string) {
	for _, p := range a.Parts {
		text += fmt.Sprintf("%s %v %v×%v, ", p.Source, p.Base, p.Each, p.Times)
	}
	return text + fmt.Sprint(a.Total)
}

func TestAnAccountHasEveryHit(t *testing.T) {
	lib := et.Load(t, et.Pane("keen", "{modify: damage_dealt, add: 2, if: {type: attack}}"),
		et.Pane("echo", "{on: card_played, effects: [{do: damage, amount: 1}]}"),
		et.Attack("poker", "{do: damage, amount: 7}, {do: damage, amount: 5}"), et.Attack("twin", "{do: damage, amount: 5, times: 2}"),
		et.Attack("roll", "{do: damage, amount: 1, up_to: 3}"))
	for hand, want := range map[string]string{
		"poker": "Poker {7 7} {9 9}×{1 1}, Poker {5 5} {7 7}×{1 1}, Echo pane {1 1} {1 1}×{1 1}, {17 17}",
		"twin":  "Twin {5 5} {7 7}×{2 2}, Echo pane {1 1} {1 1}×{1 1}, {15 15}",
		"roll":  "Roll {1 3} {3 5}×{1 1}, Echo pane {1 1} {1 1}×{1 1}, {4 6}",
	} {
		g := fightIn(t, lib, table{hand: hand, panes: "keen echo"})
		equal(t, hand, spell(g.Preview(g.aim(hand)).Fighters[1].Damage), want)
	}
}

func TestAFatalRoundIsItemisedToItsEnd(t *testing.T) {
	g := fight(t, table{hand: "block", panes: "leech", enemies: "brute brute brute", hp: 4}, et.Pane("leech", "{on: turn_start, if: {turn: 2}, effects: [{do: lose_hp, amount: 2}]}"))
	o := g.play("block").Preview(endTurn).Fighters[engine.Keeper]
	equal(t, "damage, blocked, unblocked and harm", []engine.Range{o.Damage.Total, o.Blocked, o.Unblocked, o.Harm},
		[]engine.Range{between(32, 32), between(5, 5), between(27, 27), between(4, 4)})
}

func TestAPreviewLooksPastPicks(t *testing.T) {
	g := fight(t, table{hand: "toss strike block", panes: "spite"}, et.Attack("toss", "{do: discard}, {do: damage, amount: 8}"),
		et.Pane("spite", "{on: card_discarded, if: {type: attack}, effects: [{do: lose_hp, amount: 3}]}"))
	p := g.Preview(g.aim("toss"))
	equal(t, "harm to each", []engine.Range{p.Fighters[0].Harm, p.Fighters[1].Harm}, []engine.Range{between(0, 3), between(8, 8)})
}

func TestAPreviewOfSeveralCommandsCoversThemAll(t *testing.T) {
	g := fight(t, table{hand: "strike", enemies: "dummy urchin"}, et.Status("spines", "rules: [{on: damage_taken, effects: [{do: damage, amount: 1}]}]"),
		et.Enemy("urchin", "hp: 50, statuses: [{status: spines, amount: 6}], moves: [{title: Wait}]"))
	first, second := g.aim("strike"), g.aim("strike")
	second.Target = 2
	equal(t, "harm", g.Preview(first, second).Fighters[engine.Keeper].Harm, between(0, 6))
}

// manyKinds returns that many different cards, and their ids.
func manyKinds(n int) (files []string, names string) {
	for i := range n {
		id := fmt.Sprint("kind", i)
		files, names = append(files, et.Skill(id, "{do: shield, amount: 1}")), names+" "+id
	}
	return files, names
}

func TestEndTurnTriesEachNextHandOnlyIfThatMatters(t *testing.T) {
	files, kinds := manyKinds(14)
	lib := et.Load(t, append(files, counter("hours", "lasts: run"),
		et.Pane("clock", "{on: turn_start, effects: [{do: raise, counter: hours}]}, {on: card_discarded, effects: [{do: gold, amount: 1}]}"),
		et.Pane("toll", "{on: turn_start, effects: [{do: lose_hp, per: {cards: {in: hand, where: {type: attack}}}}]}"))...)
	p := fightIn(t, lib, table{hand: "block", draw: kinds, panes: "clock", enemies: "brute"}).Preview(endTurn)
	equal(t, "harm", p.Fighters[engine.Keeper].Harm, between(10, 10))
	equal(t, "estimate", p.Estimate, false)

	p = fightIn(t, lib, table{hand: "block", draw: "strike strike " + times(5, "block"), panes: "toll", enemies: "brute"}).Preview(endTurn)
	equal(t, "harm with a pane that looks at the hand", p.Fighters[engine.Keeper].Harm, between(10, 12))
}

func TestAnEstimateTriesEachSideOfTheFirstRoll(t *testing.T) {
	// Only a first roll of 10 harms the enemy, and the rolls after it have 10,000 ways to fall.
	g := fight(t, table{hand: "dice"}, et.Attack("dice",
		"{do: damage, amount: 0, up_to: 20, to: self}, {do: damage, amount: 9, if: {count: missing_hp, is: 10}}, {do: shield, amount: 1, up_to: 10, times: 4}"))
	p := g.Preview(g.aim("dice"))
	equal(t, "estimate", p.Estimate, true)
	equal(t, "harm", p.Fighters[1].Harm, between(0, 9))
}
