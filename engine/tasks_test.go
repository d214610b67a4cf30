package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

var keepOne = et.Pane("plan", "{on: turn_end, effects: [{do: change, cards: hand, keyword: kept, for: turn}]}")

func TestARuleAsksAtTurnEndBeforeTheHandGoesAndTheEnemiesAct(t *testing.T) {
	g := fight(t, table{hand: "strike block", draw: times(5, "study"), panes: "plan", enemies: "brute"}, keepOne)
	equal(t, "preview", g.foreseenHarm(endTurn, engine.Keeper), between(10, 10))
	g.do(endTurn)
	equal(t, "harm while it asks", g.harm(engine.Keeper), 0)
	equal(t, "intent while it asks", g.View().Intents[0].Text, "Deal 10 damage.")
	g.refuses(endTurn, engine.NotNow)
	g.pick("block")
	equal(t, "harm", g.harm(engine.Keeper), 10)
	equal(t, "hand", g.hand(), "block study study study study")
	equal(t, "changes after the turn", len(g.View().Marks.Changes), 0)
}

func TestARuleThatAsksWaitsForTheCardInPlay(t *testing.T) {
	g := fight(t, table{hand: "twice block study", panes: "toll"}, et.Attack("twice", "{do: damage, amount: 1}, {do: shield, amount: 2}"),
		et.Pane("toll", "{on: damage_dealt, effects: [{do: discard}, {do: gold, per: event_amount}]}")).play("twice")
	equal(t, "shield as it asks", g.keeper().Shield, 2)
	equal(t, "gold", g.pick("block").View().Gold, 101)
	equal(t, "hand after undo", g.do(undo).hand(), "twice block study")
}

func TestRulesCannotAskForEver(t *testing.T) {
	g := fight(t, table{hand: "toss block", panes: "loop"}, et.Skill("toss", "{do: discard}"),
		et.Pane("loop", "{on: card_discarded, effects: [{do: fetch}, {do: discard}]}")).play("toss")
	picks := 0
	for ; g.Inspect().Asking() != nil && picks < 200; picks++ {
		g.reload().do(g.Legal(nil)[0])
	}
	equal(t, "picks: the card's own, and 100 of the rule's", picks, 101)
	equal(t, "cuts", len(g.events(engine.ChainCut)), 1)
}

func TestARuleAsksBetweenFights(t *testing.T) {
	g := visit(t, content.KilnRoom, et.Keeper("hp: 50, deck: [strike, block, jar, "+times(12, "study,")+" study]"),
		et.Pane("jar", "{on: pane_set, if: {this_card: true}, effects: [{do: change, cards: deck, keyword: opening}]}"),
		et.Define("encounters", "plain", "act: first, tier: hard, enemies: [gnat]"))
	g.do(onCard(engine.Set, 3))
	equal(t, "phase as it asks", g.Phase(), engine.OnMap)
	g.pick("block")
	for range 3 {
		if g.Phase() == engine.OnMap {
			g.do(g.Legal(nil)[0])
		}
		if g.Phase() == engine.InCombat {
			equal(t, "first card drawn", g.View().Piles.Hand[0].Def.ID, "block")
			return
		}
	}
	t.Fatal("no fight followed the kiln")
}

func TestAnEffectThatIsPutOffKeepsItsAmountAndItsCards(t *testing.T) {
	g := fight(t, table{hand: "block dream strike+"}, et.Skill("dream",
		"{do: shield, per: shield, when: next_turn}, {do: pick, cards: hand}, {do: copy, cards: those, copies: 2, when: next_turn}, {do: gold, amount: 4, when: turn_end}"))
	g.play("block dream").pick("strike")
	equal(t, "promises", len(g.View().Promises), 3)
	g.reload().do(endTurn)
	equal(t, "shield", g.keeper().Shield, 5)
	equal(t, "gold", g.View().Gold, 104)
	equal(t, "cards made", ids(g.View().Piles.Hand[3:]), "strike+ strike+")
	equal(t, "promises afterwards", len(g.View().Promises), 0)
}

func TestACardThatAnotherPlaysIsFreeAndComesAfterIt(t *testing.T) {
	havoc := et.Skill("havoc", "{do: play, amount: 3, cards: {in: draw, pick: top}, then: shattered}, {do: shield, amount: 1}")
	g := fight(t, table{hand: "havoc block", draw: "toss junk strike"}, havoc, et.Skill("toss", "{do: discard}"),
		et.Card("junk", "type: curse, keywords: [unplayable], effects: [{do: gold, amount: 9}]")).play("havoc")
	equal(t, "play area", ids(g.View().Piles.Play), "junk strike toss")
	g.pick("block")
	v := g.View()
	equal(t, "shattered", ids(v.Piles.Shattered), "toss junk strike")
	equal(t, "harm, energy and gold", []int64{g.harm(1), v.Energy, v.Gold}, []int64{4, 3, 100})
}

func TestACardThatIsAlwaysPlayedAgainIsCut(t *testing.T) {
	g := fight(t, table{hand: "block", panes: "back"}, et.Pane("back", "{on: card_played, effects: [{do: play, cards: that}]}")).play("block")
	equal(t, "cuts", len(g.events(engine.ChainCut)), 1)
	equal(t, "discards", ids(g.View().Piles.Discard), "block")
}

func TestACardEndsTheTurnAndTakesAnother(t *testing.T) {
	g := fight(t, table{hand: "vault strike", enemies: "brute"}, et.Skill("vault", "{do: extra_turn}, {do: end_turn}, {do: gold, amount: 1}")).play("vault")
	equal(t, "turn, harm and gold", []int64{g.View().Turn, g.harm(engine.Keeper), g.View().Gold}, []int64{2, 0, 101})
	g.refuses(undo, engine.NothingToUndo)
	equal(t, "harm a turn later", g.play("end").harm(engine.Keeper), 10)
}

func TestATurnThatAlwaysEndsItselfIsCut(t *testing.T) {
	g := fight(t, table{hand: "block", panes: "haste"}, et.Pane("haste", "{on: turn_start, effects: [{do: end_turn}]}"))
	equal(t, "cuts", len(g.events(engine.ChainCut)), 1)
	g.play("block")
}

func TestAStatusFadesAtRoundEnd(t *testing.T) {
	g := fight(t, table{hand: "dare", enemies: "brute"}, et.Skill("dare", "{do: apply, status: open, to: self}"),
		et.Status("open", "harmful: true, fade: one, fade_on: round_end, rules: [{modify: damage_taken, multiply: 1.5}]")).play("dare end")
	equal(t, "harm and stacks", []int64{g.harm(engine.Keeper), g.stacks(engine.Keeper, "open")}, []int64{15, 0})
}

func TestAHeldRuleAsksAboutItsOwnCardOnceThatHasLeftTheHand(t *testing.T) {
	g := fight(t, table{hand: "it block"}, et.Card("it", "type: skill, cost: 0, held: {rules: [{on: card_played, effects: "+
		"[{do: gold, amount: 5}, {do: discard, if: {this_card: true}}]}]}")).play("it").pick("block")
	equal(t, "gold, which only holding it gives", g.View().Gold, 100)
}
