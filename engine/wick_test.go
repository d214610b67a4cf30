package engine_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// twoFaced defines a card by the fields of its play and the rules of its pane, and any more fields.
func twoFaced(id, play, rules string, more ...string) string {
	return et.Define("cards", id, strings.Join(append(more, "rarity: special, play: {"+play+"}, pane: {rules: ["+rules+"]}"), ", "))
}

const (
	plusTwo  = "{modify: damage_dealt, add: 2 -> 3}"
	freePlay = "type: skill, cost: 0"
)

// wickCards are in every fight that carries a lantern. Lens adds 2 to damage, and hits for 6.
var wickCards = []string{
	twoFaced("lens", "type: attack, cost: 2, target: enemy, effects: [{do: damage, amount: 6}]", plusTwo),
	twoFaced("ward", freePlay, "{on: turn_end, effects: [{do: lose_hp, amount: 1, to: all_enemies}]}"),
	et.Attack("nova", "{do: damage, amount: 1000}"), et.Skill("drop", "{do: crack}"),
}

// carrying starts a fight with a lantern that has those fields. A file may replace no card of wickCards.
func carrying(t *testing.T, lantern string, tb table, files ...string) *game {
	t.Helper()
	return fight(t, tb, slices.Concat(wickCards, files, []string{et.Define("lanterns", "tin", lantern)})...)
}

func wicked(t *testing.T, tb table, files ...string) *game {
	t.Helper()
	return carrying(t, "slots: 4, most_slots: 7", tb, files...)
}

func (g *game) lighting(id string) engine.Command {
	g.t.Helper()
	return onCard(engine.Light, g.aim(id).Card)
}

// light lights the cards named, quitting and continuing after each. "end" ends the turn.
func (g *game) light(words string) *game {
	g.t.Helper()
	for id := range strings.FieldsSeq(words) {
		if id == "end" {
			g.do(endTurn)
		} else {
			g.do(g.lighting(id)).reload()
		}
	}
	return g
}

func (g *game) wicks() string {
	var cards []engine.Card
	for _, pane := range g.View().LitPanes() {
		cards = append(cards, pane.Card)
	}
	return ids(cards)
}

// refusesLight also holds the view and the legal moves to the reason.
func (g *game) refusesLight(id string, why engine.Reason) {
	g.t.Helper()
	c := g.lighting(id)
	g.refuses(c, why)
	plays := g.View().Plays
	shown := plays[slices.IndexFunc(plays, func(p engine.PlayView) bool { return p.Card == c.Card })]
	equal(g.t, "the refusal shown for "+id, shown.Light.Refusal, why)
	equal(g.t, "whether it is listed", slices.Contains(g.Legal(nil), c), false)
}

var keep = engine.Command{Type: engine.Keep}

func TestALitCardIsAPaneUntilTheFightEnds(t *testing.T) {
	g := wicked(t, table{hand: "lens strike nova", panes: "block"}).light("lens")
	equal(t, "log", g.sentences(), []string{"You light Lens."})
	v := g.View()
	equal(t, "places", []string{g.hand(), g.lantern(), g.wicks(), ids(v.SetCards()), g.deck(), ids(v.Piles.Discard)},
		[]string{"strike nova", "block lens", "lens", "block", "lens strike nova", ""})
	equal(t, "damage", g.play("strike").harm(1), 4+2)
	g.play("nova")
	equal(t, "after the fight", []string{g.lantern(), g.deck()}, []string{"block", "lens strike nova"})
}

func TestLightingCostsTheCardsCostAndAtLeastOne(t *testing.T) {
	discount := et.Pane("discount", "{modify: cost, add: -1}")
	for _, c := range []struct {
		play, more, panes string
		want              int64
	}{
		{"cost: 0", "", "", 1}, {"cost: 3", "", "", 3}, {"cost: x", "", "", 1}, {"keywords: [unplayable]", "", "", 1},
		{"cost: 3", "", "discount", 2}, {"cost: 1", "", "discount", 1},
		{"cost: 3", "light_cost: 0, ", "", 0}, {"cost: 0", "light_cost: 2, ", "discount", 2},
	} {
		g := wicked(t, table{hand: "it", panes: c.panes}, discount, twoFaced("it", "type: skill, "+c.play, plusTwo, c.more+"tags: [a]"))
		equal(t, "shown cost with "+c.play+c.more, *g.View().Plays[0].Light, engine.LightView{Cost: c.want})
		equal(t, "energy with "+c.play+c.more, g.light("it").View().Energy, 3-c.want)
	}
	g := wicked(t, table{hand: "it+"}, twoFaced("it", "type: skill, cost: 3 -> 2", plusTwo))
	equal(t, "energy after a tempered one", g.light("it").View().Energy, 1)
	g = wicked(t, table{hand: "it+"}, twoFaced("it", freePlay, plusTwo, "light_cost: 2 -> 0"))
	equal(t, "energy after a tempered light_cost", g.light("it").View().Energy, 3)
}

func TestLightingIsNoPlay(t *testing.T) {
	g := wicked(t, table{hand: "lens tally", panes: "ear"}, et.Attack("tally", "{do: damage, amount: 1, each: 10, per: card_played}"),
		et.Pane("ear", "{on: before_card, effects: [{do: shield, amount: 1}]}")).light("lens")
	equal(t, "shield", g.keeper().Shield, 0)
	equal(t, "damage", g.play("tally").harm(1), 1+2)
}

func TestOneLightATurnPutsOutTheLast(t *testing.T) {
	g := wicked(t, table{hand: "ward lens", draw: "strike block block block lens"}).light("ward")
	g.refusesLight("lens", engine.AlreadyLit)
	g.light("end lens")
	equal(t, "log", g.sentences(), []string{"Ward goes out, to your discards.", "You light Lens."})
	equal(t, "wick and discards", []string{g.wicks(), ids(g.View().Piles.Discard)}, []string{"lens", "lens ward"})
	equal(t, "harm, from one turn's ward", g.play("end").harm(1), 1)
}

func TestWhatCannotBeLitSaysWhy(t *testing.T) {
	const gain = "effects: [{do: gold, amount: 1}]"
	for rule, want := range map[string]engine.Reason{
		"on: fight_start, " + gain:               engine.IdleWhenLit,
		"on: after_win, " + gain:                 engine.IdleWhenLit,
		"on: turn_start, if: {turn: 1}, " + gain: engine.IdleWhenLit,
		"modify: energy, add: 1, if: {turn: 1}":  engine.IdleWhenLit,
		"modify: enemy_hp, add: -1":              engine.IdleWhenLit,
		"modify: gold, add: 1":                   engine.IdleWhenLit,
		"modify: price, add: -1":                 engine.IdleWhenLit,
		"grant: opening":                         engine.IdleWhenLit,
		"on: turn_start, if: {turn: 2}, " + gain: engine.Allowed,
		"on: turn_end, if: {turn: 1}, " + gain:   engine.Allowed,
		"on: fight_end, " + gain:                 engine.Allowed,
		"modify: gold, add: 1}, {grant: kept":    engine.Allowed,
	} {
		g := wicked(t, table{hand: "it"}, et.Pane("it", "{"+rule+"}"))
		equal(t, rule, g.Check(g.lighting("it")), want)
	}
	g := wicked(t, table{hand: "hex bare make strike strike lens", draw: "ward"}, twoFaced("hex", "type: curse, cost: 0", plusTwo),
		et.Define("cards", "bare", "rarity: special, "+et.IdlePlay), et.Skill("make", "{do: create, card: ward}")).play("make strike strike")
	g.refusesLight("hex", engine.CurseNotLit)
	g.refusesLight("bare", engine.NoPaneFace)
	g.refusesLight("ward", engine.MadeNotLit)
	g.refusesLight("lens", engine.NotEnoughEnergy)
	g.refuses(onCard(engine.Light, 7), engine.NotInHand)
}

func TestPacksWithNoLanternHaveNoWick(t *testing.T) {
	g := fight(t, table{hand: "lens nova", panes: "ward"}, wickCards...)
	g.refuses(g.lighting("lens"), engine.NoWick)
	g.refuses(g.breaking("ward"), engine.Unbreakable)
	if v := g.View(); v.Plays[0].Light != nil || v.Breaks != nil || v.Kind != nil {
		t.Errorf("the view shows a wick: %s", asJSON(t, v))
	}
	g.play("nova").refuses(keep, engine.NotLit)
	equal(t, "phase after a kiln's setting", g.do(leave).enter(content.KilnRoom).do(onCard(engine.Set, 1)).Phase(), engine.OnMap)
}

func TestLightingIsHeardPreviewedAndUndone(t *testing.T) {
	g := wicked(t, table{hand: "flare", panes: "far near"},
		et.Pane("flare", "{on: pane_lit, if: {this_card: true}, effects: [{do: damage, amount: 1, to: all_enemies}]}"),
		et.Pane("far", "{on: pane_lit, if: {pane: right}, effects: [{do: damage, amount: 100, to: all_enemies}]}"),
		et.Pane("near", "{on: pane_lit, if: {pane: right}, effects: [{do: damage, amount: 10, to: all_enemies}]}"))
	before := g.Hash()
	equal(t, "preview", g.foreseenHarm(g.lighting("flare"), 1), engine.Range{Min: 11, Max: 11})
	equal(t, "harm", g.light("flare").harm(1), 11)
	equal(t, "hash after undo", g.do(undo).Hash(), before)
	equal(t, "harm when lit again", g.light("flare").harm(1), 11)
}

func TestALightThatDrawsCannotBeUndone(t *testing.T) {
	g := wicked(t, table{hand: "it", draw: "strike"}, et.Pane("it", "{on: pane_lit, effects: [{do: draw}]}"))
	g.light("it").refuses(undo, engine.NothingToUndo)
}

func TestAPaneKnowsWhetherItIsLit(t *testing.T) {
	it := et.Pane("it", dealing("add: 10, if: {while_lit: true}")+", "+dealing("add: 1, if: {while_lit: false}"))
	count := et.Attack("count", "{do: damage, each: 20, per: {cards: wick}}, {do: shield, per: {cards: {in: deck, where: {lit: true}}}}, {do: gold, per: empty_slot}")
	g := wicked(t, table{hand: "it count", panes: "it"}, it, count).light("it").play("count")
	equal(t, "harm, shield and gold", []int64{g.harm(1), g.keeper().Shield, g.View().Gold}, []int64{20 + 10 + 1, 1, 100 + 3})
}

func TestHeldAndPaneRulesEachHaveTheirOnce(t *testing.T) {
	rule := func(amount string) string {
		return "{on: card_played, once: fight, effects: [{do: shield, amount: " + amount + "}]}"
	}
	g := wicked(t, table{hand: "it ward ward ward"}, twoFaced("it", freePlay+", held: {rules: ["+rule("1")+"]}", rule("10")))
	equal(t, "shield", g.play("ward").light("it").play("ward ward").keeper().Shield, 11)
}

func TestAOnceARunRuleIsSpentOnTheWickToo(t *testing.T) {
	files := []string{
		et.Pane("it", "{on: turn_start, only: tempered, effects: [{do: energy}]}, {on: card_played, once: run, effects: [{do: gold, amount: 7}]}"),
		et.Skill("heat", "{do: change, tempered: true, cards: {in: hand, pick: all}}"),
	}
	for _, first := range []string{"", "heat"} {
		g := wicked(t, table{hand: "it heat ward nova"}, files...).play(first).light("it").play("ward nova")
		equal(t, "gold with the reward's", g.View().Gold, 100+7+10)
		g.do(keep).enter(content.FightRoom).play("ward")
		equal(t, "lantern", g.lantern(), "it")
		equal(t, "gold in the next fight", g.View().Gold, 117)
	}
}

func TestALitCardCanBeTempered(t *testing.T) {
	files := []string{
		et.Skill("heat", "{do: change, tempered: true, cards: {in: hand, where: {card: lens}, pick: all}}"),
		et.Skill("forge", "{do: change, tempered: true, for: run, cards: {in: deck, where: {card: lens}, pick: all}}"),
	}
	for _, c := range [][3]string{{"heat", "", "lens"}, {"", "forge", "lens+"}, {"heat", "forge", "lens+"}} {
		g := wicked(t, table{hand: "lens heat forge strike nova"}, files...).play(c[0]).light("lens").play(c[1] + " strike")
		equal(t, "damage after "+c[0]+c[1], g.harm(1), 4+3)
		equal(t, "what is kept after "+c[0]+c[1], g.play("nova").do(keep).lantern(), c[2])
	}
}

func TestALitCardCanBeRemovedCrackedOrCopied(t *testing.T) {
	files := []string{et.Skill("eat", "{do: remove_card, cards: {in: wick, pick: all}}"), et.Skill("twin", "{do: copy, cards: {in: wick, pick: all}}")}
	start := func() *game { return wicked(t, table{hand: "lens eat drop twin strike nova"}, files...).light("lens") }
	g := start().play("eat").reload()
	equal(t, "lantern and deck", []string{g.lantern(), g.deck()}, []string{"", "eat drop twin strike nova"})
	g.play("nova").refuses(keep, engine.NotLit)

	g = start().play("drop strike")
	equal(t, "damage when cracked", g.harm(1), 4)
	equal(t, "whether it is kept cracked", g.play("nova").do(keep).View().Lantern[0].Cracked, false)

	start().play("twin").refusesLight("lens", engine.MadeNotLit)
}

func TestKeepingSetsTheLitCardInPlaceOfAReward(t *testing.T) {
	g := wicked(t, table{hand: "lens nova", panes: "ear"}, et.Ware("prize", "rarity: common"), et.Pane("ear", "{on: pane_set, effects: [{do: gold, amount: 1}]}"))
	g.light("lens").refuses(keep, engine.NotNow)
	equal(t, "what can be kept", ids(g.play("nova").reload().View().Reward.Lit), "lens")
	g.refuses(engine.Command{Type: engine.Keep, Swap: 3}, engine.LanternNotFull)
	g.refuses(onCard(engine.Keep, 2), engine.NotLit)
	g.do(keep)
	equal(t, "first sentence", g.sentences()[0], "You keep Lens in your lantern.")
	equal(t, "lantern and deck", []string{g.lantern(), g.deck()}, []string{"ear lens", "nova"})
	equal(t, "phase and gold", []int64{int64(g.Phase()), g.View().Gold}, []int64{int64(engine.OnMap), 111})
	g.enter(content.FightRoom).play("nova").refuses(keep, engine.NotLit)
}

func TestKeepingIntoAFullLanternSwaps(t *testing.T) {
	g := carrying(t, "slots: 2", table{hand: "lens nova", panes: "block ward"}).light("lens").play("nova")
	g.refuses(keep, engine.LanternFull)
	equal(t, "legal", g.Legal(nil), []engine.Command{{Type: engine.Keep, Swap: 3}, {Type: engine.Keep, Swap: 4}, leave})
	g.do(engine.Command{Type: engine.Keep, Swap: 3})
	equal(t, "lantern and deck", []string{g.lantern(), g.deck()}, []string{"lens ward", "nova block"})
}

func TestTheLastCardOfTheDeckIsNotKept(t *testing.T) {
	wicked(t, table{hand: "ward", enemies: "gnat"}).light("ward end").refuses(keep, engine.LastCard)
}

func TestSeveralWicksBurnOldestFirst(t *testing.T) {
	start := func() *game {
		return carrying(t, "slots: 2, wicks: 2, lights: 3", table{hand: "ward free it free nova"},
			twoFaced("free", freePlay, plusTwo, "light_cost: 0"), et.Pane("it", plusTwo)).light("ward free it")
	}
	g := start()
	g.refusesLight("free", engine.AlreadyLit)
	equal(t, "wicks and discards", []string{g.wicks(), ids(g.View().Piles.Discard)}, []string{"free it", "ward"})
	reward := g.play("nova").View().Reward
	equal(t, "what can be kept", ids(reward.Lit), "it free")
	equal(t, "legal", g.Legal(nil), []engine.Command{reward.KeepCommand(0), reward.KeepCommand(1), leave})
	equal(t, "kept by default", g.do(keep).lantern(), "it")
	equal(t, "kept by name", start().play("nova").do(onCard(engine.Keep, 2)).lantern(), "free")
	equal(t, "the newest by name", start().play("nova").do(onCard(engine.Keep, 3)).lantern(), "it")
}

func TestASaveWithAStrayLitCardIsRefused(t *testing.T) {
	g := wicked(t, table{hand: "lens", panes: "ward"}).light("end")
	stray := strings.Replace(string(g.Snapshot()), `"id":"ward"`, `"id":"ward","lit":true`, 1)
	if _, err := engine.Restore(g.lib, []byte(stray)); err == nil || !strings.Contains(err.Error(), "does not fit") {
		t.Errorf("the error is %v", err)
	}
}

func TestAPaneWhoseMomentHasPassedCannotBeLit(t *testing.T) {
	const gain = "effects: [{do: gold, amount: 1}]"
	for _, c := range []struct {
		rules, before string
		want          engine.Reason
	}{
		{"{modify: damage_dealt, add: 1, if: {type: attack, first: fight}}", "block", engine.Allowed},
		{"{modify: damage_dealt, add: 1, if: {type: attack, first: fight}}", "strike", engine.TooLateToLight},
		{"{modify: damage_dealt, add: 1, if: {type: attack, first: turn}}", "strike", engine.Allowed},
		{"{modify: damage_dealt, add: 1, if: {first: fight}}, {on: turn_end, " + gain + "}", "strike", engine.Allowed},
		{"{on: turn_start, if: {turn: 2}, " + gain + "}", "block", engine.Allowed},
		{"{on: turn_start, if: {turn: 2}, " + gain + "}", "end", engine.TooLateToLight},
		{"{on: turn_end, if: {turn: 2}, " + gain + "}", "end", engine.Allowed},
		{"{on: turn_end, if: {count: turn, below: 2}, " + gain + "}", "end", engine.TooLateToLight},
	} {
		g := wicked(t, table{hand: "it strike block"}, et.Pane("it", c.rules))
		g.play(c.before)
		equal(t, c.rules+" after "+c.before, g.Check(engine.Command{Type: engine.Light, Card: 1}), c.want)
	}
}

func TestLightingACardAgainOnACopyAllocatesNothingAndKeepsTheOtherPanesAsTheyAre(t *testing.T) {
	g := wicked(t, table{hand: "lens drop strike", panes: "lens"})
	g.SetQuiet(true)
	other, light := &game{new(engine.Run), t, g.lib, nil}, g.lighting("lens")
	try := func() {
		g.CopyTo(other.Run)
		if _, err := other.Apply(light); err != nil {
			t.Fatal(err)
		}
	}
	equal(t, "allocations", testing.AllocsPerRun(10, try), 0)
	equal(t, "harm with both panes", other.do(other.aim("strike")).harm(1), 4+2+2)
	g.do(g.aim("drop"))
	try()
	equal(t, "harm with the set one cracked", other.do(other.aim("strike")).harm(1), 4+2)
}
