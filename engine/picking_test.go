package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestSelectorsTakeTheCardsThatTheySay(t *testing.T) {
	for _, c := range []struct{ name, effects, hand, shattered string }{
		{"all that match", "{do: shatter, cards: {in: hand, where: {type: attack}, pick: all}}", "block", "strike strike+"},
		{"all that do not", "{do: shatter, cards: {in: hand, where: {not: {type: attack}}, pick: all}}", "strike strike+", "block"},
		{"either", "{do: shatter, cards: {in: hand, where: {any: [{card: block}, {tempered: true}]}, pick: all}}", "strike", "block strike+"},
		{"the newest", "{do: shatter, cards: {in: hand, pick: top}}", "strike block", "strike+"},
		{"the top two", "{do: shatter, amount: 2, cards: {in: draw, pick: top}}", "strike block strike+", "study block"},
		{"the bottom", "{do: fetch, cards: {in: draw, pick: bottom}}", "strike block strike+ strike", ""},
		{"those of the top two that match", "{do: fetch, cards: {in: draw, among: 2, where: {free: false}, pick: all}}", "strike block strike+ block", ""},
		{"those just drawn", "{do: draw, amount: 2}, {do: shatter, cards: {in: those, where: {free: true}}}", "strike block strike+ block", "study"},
		{"as many as a count", "{do: shatter, per: {cards: {in: draw, where: {type: skill}}}, cards: {in: hand, pick: bottom}}", "strike+", "strike block"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := fight(t, table{hand: "it strike block strike+", draw: "study block strike"}, et.Skill("it", c.effects)).play("it")
			equal(t, "hand", g.hand(), c.hand)
			equal(t, "shattered", ids(g.View().Piles.Shattered), c.shattered)
		})
	}
}

func TestLookingAtTheTopShowsItInOrderAndCannotBeUndone(t *testing.T) {
	g := fight(t, table{hand: "peer study", draw: "strike block study strike+"},
		et.Skill("peer", "{do: move, into: discard, cards: {in: draw, among: 3, pick: any}}")).play("peer")
	equal(t, "cards shown", ids(g.View().Choice.Cards), "strike block study")
	g.refuses(undo, engine.NothingToUndo)
	g.pick("block stop")
	equal(t, "known top", ids(g.reload().View().Top), "strike study")
	equal(t, "hand", g.play("study").hand(), "strike study")
	equal(t, "known top after drawing it", ids(g.View().Top), "")
}

var drawAndHit = et.Attack("gamble", "{do: draw}, {do: damage, each: 10, per: {cards: {in: those, where: {type: attack}}}}")

func TestAPreviewKnowsOnlyTheTopCardsThatThePlayerDoes(t *testing.T) {
	lift := et.Skill("lift", "{do: move, into: draw, at: top, cards: hand}")
	bury := et.Skill("bury", "{do: create, card: block, into: draw}")
	for _, draw := range []string{"strike block", "block strike"} {
		g := fight(t, table{hand: "gamble lift strike bury", draw: draw}, drawAndHit, lift, bury)
		equal(t, "with the top unknown", g.foreseenHarm(g.aim("gamble"), 1), between(0, 10))
		g.play("lift").pick("strike")
		equal(t, "with an attack put on top", g.foreseenHarm(g.aim("gamble"), 1), between(10, 10))
		for luck := range uint64(20) {
			var imagined engine.Run
			g.Imagine(&imagined, luck)
			equal(t, "the top of an imagined copy", imagined.Inspect().Top()[0].UID, 3)
		}
		g.play("bury")
		equal(t, "once a card has been shuffled in", g.foreseenHarm(g.aim("gamble"), 1), between(0, 10))
	}
}

func TestNoWayOfPickingTellsTheOrderOfTheDrawPile(t *testing.T) {
	for _, cards := range []string{"{in: draw, pick: top}", "{in: draw, pick: bottom}", "{in: draw, pick: random}", "{in: draw, among: 1, pick: all}", "{in: draw, among: 1}"} {
		it := et.Attack("it", "{do: shatter, cards: "+cards+"}, {do: damage, per: {value: cost, cards: those}}")
		for _, draw := range []string{"strike study", "study strike"} {
			g := fight(t, table{hand: "it", draw: draw}, it)
			equal(t, cards+" of "+draw, g.foreseenHarm(g.aim("it"), 1), between(0, 1))
		}
	}
}

func TestTheTopFewAreNotKnownUnlessThePlayerSawThemAll(t *testing.T) {
	g := fight(t, table{hand: "it", draw: "block strike study"}, et.Skill("it", "{do: fetch, cards: {in: draw, among: 3, where: {type: attack}}}")).play("it")
	equal(t, "cards shown", ids(g.View().Choice.Cards), "strike")
	equal(t, "known top", ids(g.pick("strike").View().Top), "")
}

func TestACardIsPickedOnceByOneEffect(t *testing.T) {
	g := fight(t, table{hand: "it strike block"}, et.Skill("it", "{do: copy, amount: 3, cards: {in: hand, where: {owned: true, type: attack}}, into: discard}")).play("it").pick("strike")
	equal(t, "a further choice", g.View().Choice, nil)
	equal(t, "discards", ids(g.View().Piles.Discard), "strike it")
}

func TestAChoiceFromThePoolHasDifferentCardsThatCouldBeOffered(t *testing.T) {
	g := fight(t, table{hand: "it"}, et.Skill("it", "{do: create, cards: {in: pool, among: 3}}, {do: change, cards: those, keyword: kept}"),
		et.Ware("ash", "rarity: common"), et.Ware("elm", "rarity: rare"), et.Ware("yew", "rarity: common, weight: 0")).play("it")
	equal(t, "cards to pick from", len(g.View().Choice.Cards), 2)
	equal(t, "hand after the turn", g.pick("elm").play("end").hand(), "elm it")
}

func TestAnOptionMayAskInItsTurn(t *testing.T) {
	g := fight(t, table{hand: "it strike block", panes: "lens"}, et.Pane("lens", "{modify: damage_dealt, add: 2}"), et.Attack("it",
		"{do: choose, options: [{effects: [{do: damage, amount: 5}]}, {title: Shed, effects: [{do: discard}, {do: shield, amount: 3}]}]}, {do: damage, amount: 1}"))
	equal(t, "preview", g.foreseenHarm(g.aim("it"), 1), between(3, 10))
	g.play("it").reload()
	equal(t, "options", g.View().Choice.Options, []engine.ChoiceOption{{Text: "Deal 7 damage."}, {Title: "Shed", Text: "Discard a card. Gain 3 shield."}})
	g.refuses(item(engine.Choose, 3), engine.NoSuchThing)
	g.do(item(engine.Choose, 2)).pick("block")
	equal(t, "shield", g.keeper().Shield, 3)
	equal(t, "harm", g.harm(1), 3)
	equal(t, "hand after undo", g.do(undo).hand(), "it strike block")
}

func TestResultsAreOfWhatReallyHappened(t *testing.T) {
	g := fight(t, table{hand: "reap", enemies: "gnat dummy", hp: 10},
		et.Skill("reap", "{do: damage, amount: 6, to: all_enemies}, {do: heal, per: {result: damage}}")).play("reap")
	equal(t, "HP, with no overkill", g.keeper().HP, 10+1+6)

	g = fight(t, table{hand: "pyre strike block", panes: "echo"}, et.Pane("echo", "{modify: card_repeats, add: 1}"),
		et.Attack("pyre", "{do: shatter, cards: {in: hand, pick: all}}, {do: damage, amount: 7, times_per: {result: shatter}}")).play("pyre")
	equal(t, "hits, of which the repeat has none", len(g.events(engine.Damaged)), 2)
}

func TestSelectorsWithinSelectorsStopAtTheirLimit(t *testing.T) {
	const deep = "{cards: {in: draw, where: {count: {cards: {in: draw, where: {count: {cards: draw}, at_least: 1}}}, at_least: 1}}}"
	g := fight(t, table{hand: "it", draw: times(900, "block")}, et.Attack("it", "{do: damage, amount: 1, per: "+deep+"}")).play("it")
	if most := int64(1_000_000); g.Effort() > most {
		t.Errorf("the play took %d steps, want at most %d", g.Effort(), most)
	}
	equal(t, "harm: after its own 900 looks, it can afford 900 more for each of ten cards", g.harm(1), 1+10)
}

func TestAPreviewTellsAKnownTopCardFromItsTwin(t *testing.T) {
	g := fight(t, table{hand: "lift it strike", draw: "strike block"}, et.Skill("lift", "{do: move, into: draw, at: top, cards: hand}"), et.Attack("it",
		"{do: shatter, cards: {in: draw, where: {type: attack}, pick: random}}, {do: draw}, {do: damage, amount: 5, if: {count: {cards: {in: those, where: {type: attack}}}, is: 1}}"))
	g.play("lift").pick("strike")
	equal(t, "preview, since the one on top may be the one that shatters", g.foreseenHarm(g.aim("it"), 1), between(0, 5))
}
