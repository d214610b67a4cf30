package engine_test

import (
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

func TestUndoStepsBackThroughATurnAndSurvivesASave(t *testing.T) {
	g := fight(t, table{hand: "strike block toss study", draw: "block", oils: "tar", enemies: "dummy gnat"},
		et.Skill("toss", "{do: create, card: block, into: draw}, {do: discard}"))
	var hashes []string
	for _, step := range [][]engine.Command{
		{g.aim("strike")}, {{Type: engine.UseOil, Item: 1, Target: 2}}, {g.aim("toss"), onCard(engine.Choose, 4)}, {g.aim("block")},
	} {
		hashes = append(hashes, g.Hash())
		g.do(step...).reload()
	}
	for i := len(hashes) - 1; i >= 0; i-- {
		equal(t, "hash", g.do(undo).reload().Hash(), hashes[i])
	}
	g.refuses(undo, engine.NothingToUndo)
	equal(t, "undoing a play that waits for a choice", g.play("toss").do(undo).Hash(), hashes[0])
}

func TestUndoStopsAtWhatWasRevealed(t *testing.T) {
	lib := et.Load(t, et.Attack("roll", "{do: damage, amount: 1, up_to: 2}"), et.Skill("toss", "{do: discard, random: true}"),
		et.Skill("call", "{do: summon, enemy: gnat}"), et.Attack("nova", "{do: damage, amount: 100}"))
	for _, reveal := range []string{"study", "roll", "toss", "call", "nova", "end"} {
		g := fightIn(t, lib, table{hand: "block study roll toss call nova", draw: "strike"}).play("block " + reveal)
		g.refuses(undo, engine.NothingToUndo)
		g.reload().refuses(undo, engine.NothingToUndo)
	}
	g := fightIn(t, lib, table{hand: "study", draw: "block"}).play("study")
	after := g.Hash()
	equal(t, "undoing a play after the draw", g.play("block").do(undo).Hash(), after)
	g.refuses(undo, engine.NothingToUndo)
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
