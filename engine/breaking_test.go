package engine_test

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// breaking returns the command that breaks the first such pane, at the first enemy if it needs one.
func (g *game) breaking(id string) engine.Command {
	g.t.Helper()
	for _, pane := range g.View().Lantern {
		if pane.Def.ID == id {
			c := onCard(engine.Break, pane.UID)
			if pane.Faces().Play.Target == content.AimEnemy {
				c.Target = 1
			}
			return c
		}
	}
	g.t.Fatalf("no %s in the lantern", id)
	return engine.Command{}
}

func (g *game) smash(id string) *game {
	g.t.Helper()
	return g.do(g.breaking(id))
}

// refusesBreak also holds the view and the legal moves to the reason.
func (g *game) refusesBreak(id string, why engine.Reason) {
	g.t.Helper()
	c := g.breaking(id)
	g.refuses(c, why)
	views := g.View().Breaks
	equal(g.t, "the refusal shown for "+id, views[slices.IndexFunc(views, func(b engine.BreakView) bool { return b.Card == c.Card })].Refusal, why)
	equal(g.t, "whether it is listed", slices.Contains(g.Legal(nil), c), false)
}

func TestABrokenPaneIsPlayedForNothingAndRejoinsTheDeck(t *testing.T) {
	g := wicked(t, table{hand: "nova", panes: "lens lens ward", enemies: "dummy dummy"})
	c, before := engine.Command{Type: engine.Break, Card: 2, Target: 2}, g.Hash()
	g.refuses(onCard(engine.Break, 2), engine.NoTarget)
	g.refuses(onCard(engine.Break, 1), engine.NoSuchThing)
	const want = 6 + 2 // only the other lens is still there
	equal(t, "shown", g.View().Breaks[0].Amounts, []int64{want})
	equal(t, "preview", g.foreseenHarm(c, 2), engine.Range{Min: want, Max: want})
	g.do(c).reload()
	equal(t, "first sentence", g.sentences()[0], "You break your Lens pane.")
	equal(t, "harm and energy", []int64{g.harm(1), g.harm(2), g.View().Energy}, []int64{0, want, 3})
	equal(t, "places", []string{g.lantern(), g.deck(), ids(g.View().Piles.Discard)}, []string{"lens ward", "nova lens", "lens"})
	g.refusesBreak("ward", engine.AlreadyBroken)
	equal(t, "hash after undo", g.do(undo).Hash(), before)
	equal(t, "lantern after a break on each turn", g.do(c, endTurn).smash("ward").lantern(), "lens")
}

func TestABrokenCardGoesWhereAPlayedOneDoes(t *testing.T) {
	for play, want := range map[string]content.Pile{
		"type: power": content.Shattered, "type: skill, keywords: [shatters]": content.Shattered,
		"type: skill, then: hand": content.Hand, "type: skill, then: draw": content.DrawPile,
	} {
		g := wicked(t, table{panes: "it"}, twoFaced("it", "cost: 9, "+play, plusTwo)).smash("it")
		equal(t, play, []string{ids(*g.View().Piles.Pile(want)), g.deck()}, []string{"it", "it"})
	}
}

func TestABrokenCardCanBeLitAndKeptAgain(t *testing.T) {
	g := wicked(t, table{hand: "nova", panes: "lens"}).smash("lens").light("end lens")
	g.refuses(g.breaking("lens"), engine.LitNotBroken)
	equal(t, "breaks shown", len(g.View().Breaks), 0)
	equal(t, "lantern", g.play("nova").do(keep).lantern(), "lens")
}

func TestABreakPaysNothingForX(t *testing.T) {
	g := wicked(t, table{panes: "it"}, twoFaced("it", "type: skill, cost: x, effects: [{do: shield, amount: 1, each: 10, per: energy_spent}]", plusTwo)).smash("it")
	equal(t, "shield and energy", []int64{g.keeper().Shield, g.View().Energy}, []int64{1, 3})
}

func TestABreakIsAPlayAndKnowsThatItIsABreak(t *testing.T) {
	g := wicked(t, table{hand: "it", panes: "it ear"},
		twoFaced("it", "type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 1}, {do: damage, amount: 10, if: {broken: true}}, {do: gold, per: card_played}]",
			"{on: pane_broken, effects: [{do: heal, amount: 1}]}"),
		et.Pane("ear", "{on: pane_broken, effects: [{do: shield, amount: 1}]}, {on: card_played, if: {broken: true}, effects: [{do: shield, amount: 10}]}"))
	g.smash("it")
	equal(t, "those that heard", g.causes(engine.Triggered), "ear ear")
	g.play("it")
	equal(t, "harm, shield and gold", []int64{g.harm(1), g.keeper().Shield, g.View().Gold}, []int64{11 + 1, 11, 101})
	equal(t, "harm when both are played from the hand", g.play("end it it").harm(1), 12+2)
}

func TestABreakCanAskAndBeSavedMidWay(t *testing.T) {
	g := wicked(t, table{hand: "strike block", panes: "it"}, twoFaced("it", freePlay+", effects: [{do: discard}, {do: shield, amount: 5, if: {broken: true}}]", plusTwo))
	before := g.Hash()
	g.smash("it").pick("block")
	equal(t, "hand", g.hand(), "strike")
	equal(t, "shield", g.keeper().Shield, 5)
	equal(t, "hash after undo", g.reload().do(undo).Hash(), before)
}

func TestACounterPassesFromThePaneToItsBreak(t *testing.T) {
	g := wicked(t, table{panes: "jar"}, counter("light", "lasts: fight"),
		twoFaced("jar", "type: attack, cost: 3, target: enemy, effects: [{do: damage, each: 5, per: {counter: light}}]", "{on: turn_end, effects: [{do: raise, counter: light}]}"))
	equal(t, "harm", g.play("end end").smash("jar").harm(1), 10)
}

func TestABreakObeysWhatForbidsAPlay(t *testing.T) {
	for _, c := range []struct {
		play, rule string
		want       engine.Reason
		obstacle   string
	}{
		{"keywords: [unplayable]", plusTwo, engine.Unplayable, ""},
		{"cost: 0", "{forbid: non_attacks}", engine.Silenced, ""},
		{"cost: 0, effects: [{do: draw}]", "{forbid: drawing}", engine.DeckLocked, ""},
		{"cost: 0", "{forbid: playing}", engine.Forbidden, "It cannot be played, because of Law pane."},
		{"cost: 0", "{forbid: breaking, if: {type: skill}}", engine.Forbidden, "It cannot be broken, because of Law pane."},
		{"cost: 0, only_if: {turn: 2}", plusTwo, engine.Unmet, "It: "},
		{"cost: 0, target: enemy, requires: {target_has: mark}", plusTwo, engine.NoTarget, "It: "},
	} {
		g := wicked(t, table{panes: "it law"}, twoFaced("it", "type: skill, "+c.play, plusTwo), et.Pane("law", c.rule))
		g.refusesBreak("it", c.want)
		got := g.Obstacle(g.breaking("it"))
		equal(t, "obstacle", got[:min(len(got), len(c.obstacle))], c.obstacle)
	}
	g := wicked(t, table{hand: "it", panes: "it"}, twoFaced("it", freePlay+", once: fight", plusTwo))
	g.play("it").refusesBreak("it", engine.AlreadyUsed)
}

func TestACardCanDemandToBeBrokenOrForbidIt(t *testing.T) {
	g := wicked(t, table{hand: "glass", panes: "glass stone"},
		twoFaced("glass", freePlay+", only_if: {broken: true}", plusTwo), et.Pane("stone", "{forbid: breaking, if: {this_card: true}}"))
	g.refuses(g.aim("glass"), engine.Unmet)
	g.refusesBreak("stone", engine.Forbidden)
	equal(t, "lantern", g.smash("glass").lantern(), "stone")
}

func TestACrackedPaneCanBeBroken(t *testing.T) {
	equal(t, "harm", wicked(t, table{hand: "drop", panes: "lens"}).play("drop").smash("lens").harm(1), 6)
}

func TestARuleThatHearsABreakCanEndTheFight(t *testing.T) {
	ear := func(to string) string {
		return et.Pane("ear", "{on: pane_broken, effects: [{do: lose_hp, amount: 999, to: "+to+"}]}")
	}
	g := wicked(t, table{panes: "lens ear"}, ear("all_enemies")).smash("lens").reload()
	equal(t, "phase", g.Phase(), engine.AtReward)
	equal(t, "deck", g.deck(), "lens")
	equal(t, "phase", wicked(t, table{panes: "lens ear"}, ear("self")).smash("lens").reload().Phase(), engine.Lost)
}

// The three triggers share a hook, and so do the three bans.
func TestCrackingLightingAndBreakingAreToldApart(t *testing.T) {
	tb := table{hand: "ward drop count", panes: "block block law"}
	moves := map[string]func(*game){
		"cracked": func(g *game) { g.play("drop") }, "lit": func(g *game) { g.light("ward") }, "broken": func(g *game) { g.smash("block") },
	}
	for heard := range moves {
		for made, move := range moves {
			g := wicked(t, tb, et.Pane("law", "{on: pane_"+heard+", effects: [{do: gold, amount: 1}]}"),
				et.Skill("count", "{do: gold, each: 10, per: {happened: pane_"+heard+", this: fight}}"))
			move(g)
			equal(t, "gold for a pane "+heard+" when one is "+made, g.play("count").View().Gold, map[bool]int64{true: 111, false: 100}[heard == made])
		}
	}
	for _, ban := range []string{"cracking", "lighting", "breaking"} {
		g := wicked(t, tb, et.Pane("law", "{forbid: "+ban+"}"), et.Skill("count", ""))
		if ban == "lighting" {
			equal(t, "obstacle", g.Obstacle(g.lighting("ward")), "Ward cannot be lit, because of Law pane.")
		}
		got := []bool{g.Check(g.lighting("ward")) == engine.Forbidden, g.Check(g.breaking("block")) == engine.Forbidden, !g.play("drop").View().Lantern[0].Cracked}
		equal(t, "what a ban on "+ban+" stops", got, []bool{ban == "lighting", ban == "breaking", ban == "cracking"})
	}
}
