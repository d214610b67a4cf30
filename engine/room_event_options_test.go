package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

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

func TestAnOptionAllowsForThePaneThatItTempers(t *testing.T) {
	lib := et.Load(t, et.Keeper("hp: 50, deck: [strike], pane: balm"), et.Pane("balm", "{modify: healing, add: 1 -> 5}"),
		et.Define("events", "tale", "opening: true, options: ["+option("{do: lose_hp, amount: 30}, {do: temper_card}, {do: heal, amount: 10}")+"]"))
	equal(t, "text", begin(t, lib, "a").View().Event.Options[0].Text, "Lose 30 HP. Temper a card. Heal 11–15 HP.")
}
