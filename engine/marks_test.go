package engine_test

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestACounterBelongsToOneCopyAndLastsAsItSays(t *testing.T) {
	grows := et.Attack("grows", "{do: damage, amount: 1, each: 10, per: {counter: heat}}, {do: raise, counter: heat}")
	for lasts, want := range map[string][3]int64{"turn": {2, 0, 0}, "fight": {2, 2, 0}, "run": {2, 2, 2}} {
		g := fight(t, table{hand: "grows grows", draw: "slay"}, grows, counter("heat", "lasts: "+lasts), et.Attack("slay", "{do: damage, amount: 999}")).play("grows grows")
		equal(t, "harm from two fresh copies", g.harm(1), 2)
		equal(t, lasts, [3]int64{g.reload().counter("heat"), g.play("end").counter("heat"), g.play("slay").reload().counter("heat")}, want)
	}
}

func TestBothFacesShareACounter(t *testing.T) {
	g := fight(t, table{hand: "coal", draw: "block", enemies: "gnat"}, counter("heat", "lasts: run, start: 1, at_most: 3"), et.Define("cards", "coal",
		"rarity: special, play: {type: attack, cost: 0, target: enemy, effects: [{do: raise, counter: heat, amount: 5}, {do: damage, amount: 1}]}, "+
			"pane: {rules: [{on: room_entered, effects: [{do: gold, per: {counter: heat}}]}]}")).play("coal")
	g.do(leave).enter(content.KilnRoom).do(onCard(engine.Set, 1))
	before := g.View().Gold
	equal(t, "gold on entering a room", g.do(g.Legal(nil)[0]).events(engine.GoldChanged)[0].Total, before+3)
}

func TestEachKindOfHolderHasItsOwnCounter(t *testing.T) {
	g := fight(t, table{hand: "brand brand wipe brand", enemies: "dummy dummy"}, counter("scar", "holder: fighter"), counter("deed", "holder: run"), counter("age", "holder: status"),
		et.Status("sore", "harmful: true, stacking: replace, rules: [{on: card_played, effects: [{do: raise, counter: age}]}]"),
		et.Attack("brand", "{do: raise, counter: scar, to: target}, {do: raise, counter: deed}, {do: apply, status: sore}, {do: damage, per: {counter: scar, of: target}}"),
		et.Attack("wipe", "{do: remove, status: sore}")).play("brand brand")
	equal(t, "harm", g.harm(1), 1+2)
	equal(t, "the status's", g.counter("age"), 2)
	g.play("wipe brand")
	equal(t, "the status's, which came afresh", g.counter("age"), 1)
	equal(t, "the run's", g.View().Marks.OnRun()[0].Value, 3)
	equal(t, "the other enemy's", len(g.View().Marks.OnFighter(2, g.fighter(2).Enemy)), 0)
}

func TestACountersRulesApplyToTheCardThatHoldsIt(t *testing.T) {
	g := fight(t, table{hand: "hone strike strike+"}, counter("edge", "rules: [{modify: damage_dealt, add: 3}]"),
		et.Skill("hone", "{do: raise, counter: edge, amount: 2, cards: hand}, {do: copy, cards: {in: hand, pick: bottom}}")).play("hone").pick("strike")
	equal(t, "the honed card", g.reload().play("strike").harm(1), 10)
	equal(t, "another card", g.play("strike").harm(1), 10+7)
	equal(t, "its copy", g.play("strike").harm(1), 10+7+10)
}

func TestChangesOfCostApplyInOrderAndEndInTheirTime(t *testing.T) {
	change := func(id, fields string) string {
		return et.Skill(id, "{do: change, cards: {in: piles, where: {card: dear}, pick: all}, "+fields+"}")
	}
	g := fight(t, table{hand: "dear less free", panes: "tax"}, et.Card("dear", "type: skill, cost: 3, keywords: [kept]"),
		change("less", "cost_by: -1"), change("free", "cost: 0, for: turn"), change("once", "cost: 0, for: play"), et.Pane("tax", "{modify: cost, add: 1, if: {card: dear}}"))
	equal(t, "for the fight", g.play("less").costs()[0], 2+1)
	equal(t, "and the turn", g.play("free").reload().costs()[0], 0+1)
	equal(t, "a turn later", g.play("end").costs()[0], 2+1)

	g = fightIn(t, g.lib, table{hand: "dear once"}).play("once end")
	equal(t, "until it is played", g.costs()[0], 0)
	equal(t, "changes once it has been", len(g.play("dear").View().Marks.Changes), 0)
}

func TestTemperingInAFightLastsAsItSays(t *testing.T) {
	for lasts, deck := range map[string]string{"fight": "arm strike", "run": "arm strike+"} {
		g := fight(t, table{hand: "arm strike", enemies: "gnat"}, et.Skill("arm", "{do: change, cards: hand, tempered: true, for: "+lasts+"}")).play("arm").pick("strike")
		equal(t, "hand", g.hand(), "strike+")
		equal(t, "deck after the fight", g.play("strike").deck(), deck)
	}
}

func TestACardCanBeTemperedAgainAndAgain(t *testing.T) {
	g := fight(t, table{hand: "arm arm arm sear"}, et.Skill("arm", "{do: change, cards: {in: hand, pick: top}, tempered: true}"), et.Define("cards", "sear",
		"rarity: special, retempers: true, play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 12, each: 4, per: tempers}]}")).play("arm arm arm")
	equal(t, "title", g.reload().View().Piles.Hand[0].Title(), "Sear+3")
	equal(t, "harm", g.play("sear").harm(1), 24)
}

func TestKeywordsAtTurnEnd(t *testing.T) {
	g := fight(t, table{hand: "mist stone block", draw: times(9, "study"), panes: "dust"}, et.Card("mist", "type: skill, cost: 0, keywords: [fleeting]"),
		et.Card("stone", "type: skill, keywords: [kept, unplayable], held: {rules: [{on: card_kept, if: {this_card: true}, effects: [{do: gold, amount: 10}]}]}"),
		et.Pane("dust", "{on: card_shattered, effects: [{do: gold, amount: 1}]}"))
	g.refuses(g.aim("stone"), engine.Unplayable)
	v := g.play("end").View()
	equal(t, "piles", []string{ids(v.Piles.Hand[:1]), ids(v.Piles.Discard), ids(v.Piles.Shattered)}, []string{"stone", "block", "mist"})
	equal(t, "gold", v.Gold, 111)
}

func TestOpeningCardsAreAllDrawn(t *testing.T) {
	g := begin(t, et.Load(t, et.Keeper("hp: 50, deck: ["+times(9, "block,")+times(6, "first,")+" strike]"), et.Card("first", "type: skill, cost: 0, keywords: [opening]")), "a")
	equal(t, "hand", g.do(g.Legal(nil)[0]).hand(), times(6, "first"))
}

func TestRulesGrantAndWaiveKeywordsAndTags(t *testing.T) {
	g := fight(t, table{hand: "junk block strike", panes: "kit rot alias"}, et.Card("junk", "type: curse, keywords: [unplayable]"),
		et.Pane("kit", "{waive: unplayable}"), et.Pane("rot", "{grant: shatters, if: {type: skill}}"),
		et.Pane("alias", "{grant_tag: hot, if: {type: attack}}, {modify: damage_dealt, add: 5, if: {tag: hot}}, {modify: damage_dealt, multiply: 2}")).play("junk block strike")
	equal(t, "shattered", ids(g.View().Piles.Shattered), "block")
	equal(t, "harm", g.harm(1), (4+5)*2)
}

func TestACardIsPlayableOnlyIfItsConditionHoldsOfTheRestOfTheHand(t *testing.T) {
	g := fight(t, table{hand: "pure strike block"}, et.Card("pure", "type: skill, cost: 0, only_if: {count: {cards: {in: hand, where: {type: skill}}}, is: 0}"))
	g.refuses(g.aim("pure"), engine.Unmet)
	g.play("block pure")
}

func TestACostOfXTakesAllEnergyAndSurvivesAPick(t *testing.T) {
	g := fight(t, table{hand: "whirl block", panes: "cheap"}, et.Pane("cheap", "{modify: cost, override: 0}"),
		et.Card("whirl", "type: attack, cost: x, target: enemy, effects: [{do: discard}, {do: damage, amount: 5, times_per: energy_spent}]")).play("whirl").pick("block")
	equal(t, "energy and harm", []int64{g.View().Energy, g.harm(1)}, []int64{0, 15})
}

func TestACardWithNoPaneCannotBeSet(t *testing.T) {
	g := visit(t, content.KilnRoom, et.Keeper("hp: 50, deck: [bare, strike]"), et.Define("cards", "bare", "rarity: special, "+et.IdlePlay))
	g.refuses(onCard(engine.Set, 1), engine.NoPaneFace)
}

func TestWhatHappenedIsCountedBeforeTheCardThatAsksIsMade(t *testing.T) {
	g := fight(t, table{hand: "cut cut make", enemies: "brute"}, et.Skill("cut", "{do: lose_hp, amount: 2}"), et.Skill("make", "{do: create, card: blood}"),
		et.Card("blood", "type: attack, cost: 0, target: enemy, keywords: [kept], effects: [{do: damage, per: {happened: hp_lost, this: fight}}, "+
			"{do: gold, per: {happened: hp_lost, this: turn, total: true}}, {do: shield, per: {happened: hp_lost, this: fight, where: {from: enemy}, total: true}}]"))
	g.play("cut make end cut").reload().play("blood")
	equal(t, "harm, gold and shield", []int64{g.harm(1), g.View().Gold, g.keeper().Shield}, []int64{3, 102, 10})
}

func TestConditionsOnCardsThatWerePlayed(t *testing.T) {
	g := fight(t, table{hand: "follow strike follow strike", panes: "pair"}, et.Skill("follow", "{do: shield, amount: 1, if: {last: {type: attack}}}"),
		et.Pane("pair", "{on: card_played, if: {count: {cards: {in: played, where: {same: name}}}, at_least: 1}, effects: [{do: gold, amount: 1}]}")).play("follow strike follow strike")
	equal(t, "shield and gold", []int64{g.keeper().Shield, g.View().Gold}, []int64{1, 102})
}

func TestContentWithoutTheNewerFormsLeavesNoNotes(t *testing.T) {
	g := fight(t, table{hand: "it block strike", draw: "study"}, et.Skill("it", "{do: fetch, from: draw}, {do: discard, amount: 2}")).play("it").pick("study block")
	equal(t, "whether the snapshot has notes", strings.Contains(string(g.Snapshot()), `"notes"`), false)
}

func TestAWhereComparesTheCounterOfEachCardThatItLooksAt(t *testing.T) {
	g := fight(t, table{hand: "warm tally strike block"}, counter("heat", "lasts: fight"),
		et.Skill("warm", "{do: raise, counter: heat, cards: {in: hand, pick: all, where: {rarity: starter}}}"),
		et.Skill("tally", "{do: shield, per: {cards: {in: hand, where: {count: {counter: heat}, above: {counter: heat}}}}}")).play("warm tally")
	equal(t, "shield for cards with more Heat than this one", g.keeper().Shield, 2)
}

func TestAKeywordIsOfferedOnlyToCardsThatItWouldChange(t *testing.T) {
	g := fight(t, table{hand: "keep wisp anchor strike"}, et.Skill("keep", "{do: change, cards: hand, keyword: kept}"),
		et.Card("wisp", "type: skill, cost: 0, keywords: [fleeting]"), et.Card("anchor", "type: skill, cost: 0, keywords: [kept]")).play("keep")
	equal(t, "cards on offer", ids(g.View().Choice.Cards), "strike")
}

func TestTheLogSaysWhatAChangeDid(t *testing.T) {
	for change, want := range map[string]string{
		"cost_by: 2": "It makes Strike cost 3.", "keyword: kept": "It gives Strike Kept.",
		"tag: hot": "It makes Strike count as hot.", "tempered: true": "It tempers a card into Strike+.",
	} {
		g := fight(t, table{hand: "it strike"}, et.Skill("it", "{do: change, cards: {in: hand, pick: all}, "+change+"}")).play("it")
		equal(t, change, g.events(engine.CardChanged)[0].String(), want)
	}
}
