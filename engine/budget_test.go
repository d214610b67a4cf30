package engine_test

import (
	"flag"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestPanesThatTriggerEachOtherAreCut(t *testing.T) {
	t.Parallel()
	g := fight(t, table{hand: "combo strike", panes: "ping pong"},
		et.Skill("combo", "{do: shield, amount: 1}, {do: gold, amount: 1}"),
		et.Pane("ping", "{on: shield_gained, effects: [{do: apply, status: charge}]}"),
		et.Pane("pong", "{on: status_applied, effects: [{do: shield, amount: 1}]}")).play("combo")
	cuts := g.events(engine.ChainCut)
	equal(t, "cuts", len(cuts), 1)
	equal(t, "sentence", cuts[0].String(), "An endless chain is cut: Ping pane, Pong pane.")
	equal(t, "effects resolved", g.keeper().Shield+g.stacks(0, "charge"), 100_000)
	equal(t, "the card's next effect", g.View().Gold, 101)
	equal(t, "the next play", g.play("strike").harm(1), 4)
}

func TestAChainThatBranchesIsCut(t *testing.T) {
	g := fight(t, table{hand: "block", panes: "hydra"},
		et.Pane("hydra", "{on: shield_gained, effects: [{do: shield, amount: 1, times: 1000}, {do: create, card: block, amount: 99}]}"))
	g.SetQuiet(true)
	p := g.play("block").View().Piles
	equal(t, "cards in the fight", len(p.Hand)+len(p.Discard), 1000)
	equal(t, "the turn after", g.play("end").View().Turn, 2)
}

func TestEndlessRepeatsAreCut(t *testing.T) {
	g := fight(t, table{hand: "toss", panes: "ever"},
		et.Skill("toss", "{do: discard}"), et.Pane("ever", "{modify: card_repeats, override: 9007199254740991}")).play("toss")
	equal(t, "sentence", g.events(engine.ChainCut)[0].String(), "An endless chain is cut: Toss.")
}

func TestAFiniteComboIsNotCut(t *testing.T) {
	lib := et.Load(t, et.Enemy("wall", "hp: 500, moves: [{title: Wait}]"),
		et.Attack("flurry", "{do: damage, amount: 1, times: 500}"), et.Attack("poke", "{do: damage, amount: 1}"),
		et.Pane("again", "{on: damage_dealt, effects: [{do: damage, amount: 1}]}"))
	for card, panes := range map[string]string{"flurry": "", "poke": "again"} {
		g := fightIn(t, lib, table{hand: card, panes: panes, enemies: "wall"}).play(card)
		equal(t, "hits", len(g.events(engine.Damaged)), 500)
		equal(t, "phase", g.Phase(), engine.AtReward)
	}
}

// listOf is n copies of an item of a YAML list.
func listOf(n int, item string) string { return strings.Repeat(item+", ", n-1) + item }

func TestADeckStopsGrowingAtAThousandCards(t *testing.T) {
	const add = "{do: add_card, card: block, amount: 400}"
	g := begin(t, et.Load(t, et.Keeper("hp: 50, deck: ["+listOf(900, "strike")+"], pane: gift"), et.Ware("ware", "rarity: common"),
		et.Pane("gift", "{on: run_start, effects: ["+add+", {do: copy_card, random: true}]}")), "")
	equal(t, "cards in the deck, beside the one pane", len(g.View().Deck), 999)
	equal(t, "cuts", len(g.events(engine.ChainCut)), 0)
	offer := g.do(g.Legal(nil)[0]).win().events(engine.Offered)[0].Offer
	equal(t, "cards offered", len(offer.IDs), 0)
	ware := slices.IndexFunc(offer.Trace.Candidates, func(c engine.Candidate) bool { return c.Def.ID == "ware" })
	equal(t, "why", offer.Trace.Candidates[ware].Filter, engine.DeckFull)
}

func TestAFightStopsSummoningAtAThousandEnemies(t *testing.T) {
	g := fight(t, table{hand: "call", panes: "often", enemies: "wall"}, et.Pane("often", "{modify: card_repeats, override: 260}"),
		et.Enemy("wall", "hp: 500, moves: [{title: Wait}]"),
		et.Skill("call", "{do: summon, enemy: gnat, amount: 4}, {do: damage, amount: 1, to: all_enemies}"))
	g.SetQuiet(true)
	equal(t, "enemies, dead or alive", len(g.play("call").View().Fighters)-1, 1000)
}

func TestACardThatIsCutHasTenThousandEffectsMore(t *testing.T) {
	g := fight(t, table{hand: "wall"}, et.Skill("wall", listOf(120, "{do: shield, amount: 1, times: 1000}")))
	g.SetQuiet(true)
	equal(t, "shield", g.play("wall").keeper().Shield, 110_000)
}

func TestALifeIsSavedByTheLastEffectThatACutAllows(t *testing.T) {
	g := fight(t, table{hand: "wall", panes: "saviour"}, et.Pane("saviour", "{on: on_loss, effects: [{do: cancel_loss, amount: 3}]}"),
		et.Skill("wall", listOf(109, "{do: shield, amount: 1, times: 1000}")+", {do: shield, amount: 1, times: 999}, {do: lose_hp, amount: 50}"))
	g.SetQuiet(true)
	equal(t, "HP", g.play("wall").keeper().HP, 3)
}

// Each of these resolves far fewer than 100,000 effects, but would handle more than 250,000 things.
func TestWorkOnManyThingsIsCutAlikeWithAndWithoutALog(t *testing.T) {
	t.Parallel()
	var base, grants []string
	for i := range 100 {
		base = append(base, et.Status(fmt.Sprint("s", i), "delay: 1000, rules: [{on: due, effects: [{do: gold, amount: 1}]}]"))
		grants = append(grants, fmt.Sprintf("{status: s%d, amount: 1}", i))
	}
	base = append(base, et.Enemy("laden", "hp: 9, statuses: ["+strings.Join(grants, ", ")+"], moves: [{title: Wait}]"))
	const shields = "{do: shield, amount: 1, times: 1000}"
	for name, c := range map[string]struct {
		table
		effects, rules string
	}{
		"modifiers":                 {table{panes: times(4, "it")}, listOf(9, shields), listOf(16, "{modify: shield, add: 1}")},
		"triggers that do not hold": {table{panes: times(4, "it")}, listOf(9, shields), listOf(16, reacting("shield_gained, if: {hp_below: 1}"))},
		"countdowns":                {table{enemies: times(5, "laden")}, listOf(999, "{do: hasten, status: s0, to: all_enemies}") + ", " + shields, reacting("turn_end")},
		"a large deck":              {table{draw: times(900, "block"), panes: "it"}, listOf(300, "{do: crack}, {do: mend}"), reacting("turn_end")},
	} {
		t.Run(name, func(t *testing.T) {
			c.hand = "work"
			lib := et.Load(t, append([]string{et.Skill("work", c.effects), et.Pane("it", c.rules)}, base...)...)
			logged, quiet := fightIn(t, lib, c.table), fightIn(t, lib, c.table)
			quiet.SetQuiet(true)
			equal(t, "cuts", len(logged.play("work").events(engine.ChainCut)), 1)
			equal(t, "hash", quiet.play("work").Hash(), logged.Hash())
		})
	}
}

func TestEndlessChangesToTheDeckLogABoundedNumberOfCards(t *testing.T) {
	for _, effect := range []string{"{do: add_card, card: block}, {do: remove_card, random: true}", "{do: transform_card, random: true, amount: 1000}"} {
		g := begin(t, et.Load(t, et.Keeper("hp: 50, deck: ["+listOf(100, "strike")+"], pane: churn"),
			et.Ware("left", "rarity: common"), et.Ware("right", "rarity: common"),
			et.Pane("churn", "{modify: pane_repeats, override: 9007199254740991}, {on: run_start, effects: ["+effect+"]}")), "")
		logged := 0
		for _, e := range g.log {
			if e.Cards != nil {
				logged += len(e.Cards.Deck)
			}
		}
		equal(t, "cuts", len(g.events(engine.ChainCut)), 1)
		if most := 250_000 + 2*100; logged > most { // the last effect may change the deck twice
			t.Errorf("%s logs %d cards, and may log %d", effect, logged, most)
		}
	}
}

var heaviest = flag.Bool("heaviest", false, "measure the memory of the heaviest command")

func TestTheHeaviestCommandIsPreviewedAndPlayedWithin512MB(t *testing.T) {
	if !*heaviest {
		t.Skip("its figure varies with the collector: add -heaviest")
	}
	const endless = "9007199254740991"
	peak := et.PeakOf(t, func() {
		g := fight(t, table{hand: "storm", panes: "ever", enemies: times(5, "wall")},
			et.Skill("storm", "{do: damage, amount: 1, times: 1000, to: all_enemies}"),
			et.Enemy("wall", "hp: "+endless+", moves: [{title: Wait}]"), et.Pane("ever", "{modify: card_repeats, override: "+endless+"}"))
		g.Preview(g.aim("storm"))
		g.play("storm")
	})
	t.Logf("%d MB", peak>>20)
	if peak > 512<<20 {
		t.Error("that is too much")
	}
}
