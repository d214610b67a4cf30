package engine_test

import (
	"fmt"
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
		"a death by chance":     {table{enemies: "flail brute", panes: "spray"}, []string{"Deal 0–15 damage.", "Deal 10 damage."}},
		"less than it asks":     {table{enemies: "thief", panes: "skirt"}, []string{"Steal 100 gold. Crack your leftmost whole pane for this fight."}},
		"a condition unmet":     {table{enemies: "bully"}, []string{"It will do nothing."}},
		"a condition to be met": {table{enemies: "bully", panes: "vigil"}, []string{"Deal 6 damage."}},
		"its own HP":            {table{enemies: "husk"}, []string{"It loses 9 HP."}},
		"a move that may lapse": {table{enemies: "herald brute", panes: "spray"}, []string{"Apply 0–4 Might to all enemies.", "Deal 10–14 damage."}},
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
		"Apply 3 Open. Deal 8 damage.":   {hand: "expose"},
		"Deal 3–8 damage.":               {hand: "roll", panes: "keen"},
		"Deal 4–6 damage.":               {hand: "strike", enemies: "dummy frail"},
		"Heal 2 HP.":                     {hand: "salve", hp: 48},
		"Draw 0 cards.":                  {hand: "study"},
		"Draw 1 card.":                   {hand: "study", draw: "block"},
		"Gain a random oil.":             {hand: "flask", oils: "tar tar"},
		"Heal 0 HP.":                     {hand: "salve"},
		"Deal 22 damage.":                {hand: "dear", panes: "keen"},
		"If it has Mark, deal 7 damage.": {hand: "poke", panes: "keen"},
	} {
		view := fightIn(t, lib, tb).View()
		equal(t, tb.hand, wording.Play(&view.Piles.Hand[0].Faces().Play, view.Plays[0].Live()).String(), want)
	}
	equal(t, "an oil", fightIn(t, lib, table{oils: "tar", enemies: "frail"}).View().OilUses[0].Amounts, []int64{11})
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

// atEvent opens a run on an event, after the effects of a twist.
func atEvent(t *testing.T, rules int, prelude, twist, options string) *game {
	t.Helper()
	lib := et.Load(t, append(commons(4), et.Define("events", "tale", "opening: true, options: ["+options+"]"),
		et.Define("twists", "lot", "rules: [{on: run_start, effects: [{do: gold, amount: 0}"+prelude+"]}"+twist+"]"))...)
	run, log, err := engine.NewUnder(rules, lib, engine.Setup{Twists: []string{"lot"}})
	if err != nil {
		t.Fatal(err)
	}
	return &game{run, t, lib, log}
}

func option(effects string) string { return "{title: Yes, outcome: Done., effects: [" + effects + "]}" }

func TestAnOptionSaysWhatWillHappen(t *testing.T) {
	const hurt, twoOils, twoTempered = ", {do: lose_hp, amount: 20}", ", {do: oil, amount: 2}", ", {do: temper_card, amount: 2, random: true}"
	for _, c := range []struct{ prelude, twist, effects, want string }{
		{"", ", {modify: gold, multiply: 0.8}", "{do: gold, amount: 85}", "Gain 68 gold."},
		{"", ", {modify: gold, multiply: 0.5}", "{do: gold, amount: 10, up_to: 30}", "Gain 5–15 gold."},
		{"", "", "{do: gold, amount: 10, each: 15, per: empty_slot}", "Gain 70 gold."},
		{hurt, ", {modify: healing, multiply: 0.8}", "{do: lose_max_hp, amount: 5}, {do: heal, per: missing_hp}", "Lose 5 max HP. Heal 12 HP."},
		{hurt, "", "{do: heal, amount: 14}, {do: heal, amount: 9}", "Heal 20 HP."},
		{hurt, "", "{do: heal, amount: 40}", "Heal 20 HP."},
		{hurt, "", "{do: heal, amount: 14, if: {hp_below: 50}}, {do: heal, amount: 5}", "Heal 5 HP."},
		{"", ", {modify: offer_size, add: -1}", "{do: offer, amount: 2}", "Be offered a card."},
		{"", "", "{do: offer, amount: 6, rarity: common}", "Choose 1 of 4 common cards."},
		{twoOils, "", "{do: lose_gold, amount: 30}, {do: oil, amount: 2}", "Lose 30 gold. Gain a random oil."},
		{"", "", "{do: temper_card, amount: 6, random: true}", "Temper 3 random cards."},
		{"", "", "{do: remove_card, random: true}, {do: temper_card, amount: 3}", "Remove a random card from your deck. Temper 2–3 cards."},
		{twoTempered, "", "{do: remove_card}, {do: temper_card}", "Remove a card from your deck. Perhaps temper a card."},
		{"", "", "{do: lose_hp, amount: 24, up_to: 27}, {do: offer, amount: 1, if: {hp_below: 50}}", "Lose 24–27 HP. Perhaps be offered a card."},
		{"", "", "{do: gold, amount: 5}, {do: heal, amount: 5}", "Gain 5 gold."},
	} {
		shown := atEvent(t, engine.RulesVersion, c.prelude, c.twist, option(c.effects)).View().Event.Options[0]
		equal(t, c.effects, [2]string{shown.Text, shown.Refusal.Error()}, [2]string{c.want, ""})
	}
}

func TestAnOptionThatGivesNothingIsRefused(t *testing.T) {
	const allTempered, price = ", {do: temper_card, amount: 9, random: true}", "{do: lose_gold, amount: 20}, "
	answer := item(engine.Answer, 1)
	for _, c := range []struct {
		prelude, effects string
		why, underRules1 engine.Reason
	}{
		{allTempered, "{do: lose_max_hp, amount: 10}, {do: temper_card, amount: 6, random: true}", engine.NothingToTemper, engine.Allowed},
		{allTempered, "{do: remove_card, random: true}, {do: temper_card, random: true}", engine.NothingToTemper, engine.Allowed},
		{"", price + "{do: heal, amount: 15}", engine.NothingToHeal, engine.Allowed},
		{"", price + "{do: gold, each: 12, per: pane}", engine.NothingToGain, engine.Allowed},
		{"", price + "{do: offer, amount: 3, rarity: rare}", engine.NoCardToGain, engine.Allowed},
		{", {do: oil, amount: 3}", price + "{do: oil}", engine.OilsFull, engine.OilsFull},
		{", {do: slot}, {do: slot}, {do: slot}", price + "{do: slot}", engine.LanternAtLargest, engine.LanternFull},
		{", {do: slot}, {do: slot}, {do: slot}", "{do: slot}, {do: set_card}", engine.Allowed, engine.LanternFull},
		{"", "{do: lose_gold, amount: 999, if: {hp_at_least: 50}}, {do: slot}", engine.NotEnoughGold, engine.Allowed},
		{"", "{do: lose_hp, amount: 1, up_to: 40}, {do: lose_hp, amount: 30, if: {hp_at_least: 50, hp_below: 60}}, {do: slot}", engine.NotEnoughHP, engine.Allowed},
		{", {do: lose_hp, amount: 3}", "{do: lose_max_hp, amount: 5}, {do: heal, per: missing_hp}", engine.NothingToHeal, engine.Allowed},
		{"", "{do: lose_hp, per: gold}, {do: slot}", engine.NotEnoughHP, engine.Allowed},
		{"", "{do: lose_hp, amount: 5}, {do: heal, amount: 9}", engine.Allowed, engine.Allowed},
	} {
		equal(t, c.effects, atEvent(t, engine.RulesVersion, c.prelude, "", option(c.effects)).Check(answer), c.why)
		equal(t, c.effects+" under rules 1", atEvent(t, 1, c.prelude, "", option(c.effects)).Check(answer), c.underRules1)
	}
}

func TestARefusalNeverForcesAPrice(t *testing.T) {
	dear := option("{do: lose_hp, amount: 9}, {do: slot}")
	for second, want := range map[string][]engine.Command{
		"{do: heal, amount: 5}": {item(engine.Answer, 1), leave},
		"{do: lose_gold, amount: 5, if: {hp_below: 9}}, {do: heal, amount: 5}": {item(engine.Answer, 1), leave},
		"{do: gold, amount: 5}":                             {item(engine.Answer, 1), item(engine.Answer, 2)},
		"{do: lose_gold, amount: 5}, {do: heal, amount: 5}": {item(engine.Answer, 1)},
	} {
		equal(t, second, atEvent(t, engine.RulesVersion, "", "", dear+", "+option(second)).Legal(nil), want)
	}
}

func TestARewardsOilCanBeSwappedFor(t *testing.T) {
	lib := et.Load(t, et.Define("oils", "balm", "price: 1, effects: [{do: heal, amount: 1}]"), et.Keeper("hp: 50, deck: [strike], pane: flask"),
		et.Pane("flask", "{on: after_win, effects: [{do: oil, amount: 3}]}"))
	g := begin(t, lib, "a").enter(content.EliteRoom).win().reload()
	before := g.View()
	g.refuses(item(engine.SwapOil, 4), engine.NoSuchThing)
	after := g.do(item(engine.SwapOil, 2)).View()
	equal(t, "oils", asJSON(t, after.Oils), asJSON(t, []*content.Oil{before.Oils[0], before.Oils[2], before.Reward.SpareOil}))
	equal(t, "log", g.sentences(), []string{"You leave " + before.Oils[1].Title + " behind.", "You gain " + before.Reward.SpareOil.Title + "."})
	g.refuses(item(engine.SwapOil, 1), engine.NotNow)

	g.Run, _, _ = engine.NewUnder(1, lib, engine.Setup{Seed: "a"})
	g.enter(content.EliteRoom).win().refuses(item(engine.SwapOil, 1), engine.NotNow)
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

func TestAnOptionAllowsForThePaneThatItTempers(t *testing.T) {
	lib := et.Load(t, et.Keeper("hp: 50, deck: [strike], pane: balm"), et.Pane("balm", "{modify: healing, add: 1 -> 5}"),
		et.Define("events", "tale", "opening: true, options: ["+option("{do: lose_hp, amount: 30}, {do: temper_card}, {do: heal, amount: 10}")+"]"))
	equal(t, "text", begin(t, lib, "a").View().Event.Options[0].Text, "Lose 30 HP. Temper a card. Heal 11–15 HP.")
}
