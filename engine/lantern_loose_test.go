package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

var meddling = []string{
	et.Pane("plus", dealing("add: 2")), et.Attack("nova", "{do: damage, amount: 100}"),
	et.Skill("prise", "{do: loosen, cards: leftmost}"), et.Skill("choose", "{do: loosen, into: draw, at: top}"), et.Skill("flip", "{do: reorder, order: reversed}"),
	et.Skill("left", "{do: reorder, order: leftwards}"), et.Skill("right", "{do: reorder, order: rightwards}"),
	et.Define("lanterns", "lamp", "slots: 4"),
}

func TestALoosePaneIsACardUntilTheFightIsWon(t *testing.T) {
	g := fight(t, table{hand: "prise strike nova", panes: "plus block"}, meddling...).play("prise strike").reload()
	equal(t, "harm", g.harm(1), 4)
	equal(t, "hand", g.hand(), "nova plus")
	equal(t, "lantern", g.lantern(), "block")
	g.play("plus nova")
	equal(t, "lantern afterwards", g.lantern(), "plus block")
	equal(t, "deck afterwards", g.deck(), "prise strike nova")
}

func TestALoosePaneThatIsLitGoesBackToItsSlotAndIsNotKept(t *testing.T) {
	g := fight(t, table{hand: "prise strike nova", panes: "plus block"}, meddling...).play("prise")
	g.do(onCard(engine.Light, g.View().Piles.Hand[2].UID))
	equal(t, "harm", g.play("strike").harm(1), 6)
	g.play("nova").refuses(engine.Command{Type: engine.Keep}, engine.NotLit)
	equal(t, "lantern", g.lantern(), "plus block")
}

func TestALitCardThatIsLoosenedIsNotSet(t *testing.T) {
	g := fight(t, table{hand: "plus prise nova"}, meddling...)
	g.do(onCard(engine.Light, g.View().Piles.Hand[0].UID)).play("prise")
	equal(t, "hand", g.hand(), "nova plus")
	equal(t, "lantern", g.play("nova").lantern(), "")
}

func TestAStolenPaneCannotBeLoosened(t *testing.T) {
	thief := et.Enemy("thief", "hp: 9, moves: [{title: Snatch, effects: [{do: steal_pane, which: leftmost}]}]")
	g := fight(t, table{hand: "prise", panes: "plus block", enemies: "thief"}, append([]string{thief}, meddling...)...)
	equal(t, "lantern", g.play("end prise").lantern(), "plus block")
}

func TestThePlayerMayPickThePaneToLoosen(t *testing.T) {
	g := fight(t, table{hand: "choose", panes: "block plus"}, meddling...).play("choose").pick("plus")
	equal(t, "top", ids(g.View().Top), "plus")
}

func TestReorderingMovesOnlySetPanesAndOnlyForTheFight(t *testing.T) {
	for card, want := range map[string]string{"flip": "study block strike plus", "left": "block study strike plus", "right": "study strike block plus"} {
		g := fight(t, table{hand: "plus nova " + card, panes: "strike block study"}, meddling...)
		g.do(onCard(engine.Light, g.View().Piles.Hand[0].UID)).play(card).reload()
		equal(t, card, g.lantern(), want)
		equal(t, card+" afterwards", g.play("nova").lantern(), "strike block study")
	}
}

func TestAPaneThatIsBrokenStaysOutWhenTheRestGoBack(t *testing.T) {
	g := fight(t, table{hand: "flip prise nova", panes: "strike block plus study"}, meddling...).play("flip prise")
	g.do(onCard(engine.Break, g.View().Lantern[1].UID))
	equal(t, "lantern", g.lantern(), "plus strike")
	equal(t, "lantern afterwards", g.play("nova").lantern(), "strike plus study")
}

func TestUndoPutsPanesBack(t *testing.T) {
	g := fight(t, table{hand: "flip prise", panes: "strike block"}, meddling...)
	before, undo := g.Hash(), engine.Command{Type: engine.Undo}
	equal(t, "hash", g.play("flip prise").do(undo, undo).Hash(), before)
}

func TestAnIntentNamesThePanesThatItWillMeddleWith(t *testing.T) {
	for effects, want := range map[string][2]string{
		"{do: loosen, cards: rightmost}":                              {"loosen Study", "Loosen your rightmost pane into your hand. Study will come loose."},
		"{do: loosen, amount: 2, cards: {in: lantern, pick: bottom}}": {"loosen 2 panes", "Loosen the leftmost 2 panes into your hand. Strike and Block will come loose."},
		"{do: loosen, random: true}":                                  {"loosen a pane", "Loosen a random pane into your hand."},
		"{do: reorder, order: leftwards}":                             {"put Block leftmost", "Shift your set panes left. Block will be leftmost."},
	} {
		g := fight(t, table{panes: "strike block study", enemies: "imp"}, et.Enemy("imp", "hp: 9, moves: [{title: Meddle, effects: ["+effects+"]}]"))
		intent := g.View().Intents[0]
		equal(t, effects, [2]string{intent.Threat(0), intent.Text}, want)
	}
	g := fight(t, table{panes: "strike", enemies: "imp"}, et.Enemy("imp", "hp: 9, moves: [{title: Meddle, effects: [{do: reorder, order: reversed}]}]"))
	equal(t, "one pane", g.View().Intents[0].Text, "It will do nothing.")
}

func TestAnIntentToLoosenAllNamesLitCardsTooAndIsSilentIfThereAreNone(t *testing.T) {
	imp := append([]string{et.Enemy("imp", "hp: 9, moves: [{title: Sweep, effects: [{do: loosen, cards: {in: lantern, pick: all}}]}]")}, meddling...)
	g := fight(t, table{hand: "plus", panes: "strike block", enemies: "imp"}, imp...)
	g.do(onCard(engine.Light, g.View().Piles.Hand[0].UID))
	equal(t, "panes", ids(g.View().Intents[0].Panes[0]), "strike block plus")
	equal(t, "next turn", g.play("end").View().Intents[0].Text, "It will do nothing.")
}

func TestTheEndsOfTheLanternAreZones(t *testing.T) {
	dear := et.Card("dear", "type: skill, cost: 3")
	for panes, want := range map[string]int64{"dear study strike": 31, "strike dear": 13, "dear": 33, "": 0} {
		g := fight(t, table{hand: "ends", panes: panes}, dear,
			et.Attack("ends", "{do: damage, each: 10, per: {value: cost, cards: leftmost}}, {do: damage, per: {value: cost, cards: rightmost}}"))
		equal(t, panes, g.play("ends").harm(1), want)
	}
}
