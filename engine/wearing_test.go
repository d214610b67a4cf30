package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/internal/invariant"
	"github.com/glasswick/glasswick/engine/wording"
)

var (
	wickedLantern = et.Define("lanterns", "lamp", "slots: 6")
	keen          = et.Pane("keen", "{modify: damage_dealt, add: 2, if: {type: attack}}")
	embers        = et.Pane("embers", "{on: turn_end, effects: [{do: damage, amount: 3, to: all_enemies}, {do: draw}, {do: shield, amount: 4}]}")
)

func wearer(panes string) string {
	return et.Enemy("wearer", "hp: 100, panes: ["+panes+"], moves: [{title: Club, effects: [{do: damage, amount: 10}]}]")
}

func robber(which string) string {
	return et.Enemy("robber", "hp: 8, moves: [{title: Grab, effects: [{do: steal_pane, which: "+which+"}, {do: damage, amount: 10}]}]")
}

func ranked(id, rarity, effects string) string {
	return et.Define("cards", id, "rarity: "+rarity+", price: 1, play: {type: attack, cost: 0, target: enemy, effects: ["+effects+"]}, pane: {rules: [{modify: shield, add: 1 -> 2}]}")
}

func (g *game) worn(who int) string {
	var cards []engine.Card
	for _, pane := range g.fighter(who).Worn {
		cards = append(cards, pane.Card)
	}
	return ids(cards)
}

func TestAWornPaneWorksForItsWearerAsTheIntentSays(t *testing.T) {
	g := fight(t, table{hand: "strike", enemies: "wearer"}, keen, embers, wearer("keen, embers")).play("strike").reload()
	intent := g.View().Intents[0]
	equal(t, "the move", intent.Text, "Deal 12 damage.")
	equal(t, "its ledger", intent.Ledgers[0].String(), "10 base, +2 Worn Keen = 12")
	equal(t, "what the panes do", intent.Worn[0].Card.Def.ID+": "+intent.Worn[0].Text, "embers: Deal 3 damage. Gain 4 shield.")
	g.play("end")
	equal(t, "harm to each, and its shield", []int64{g.harm(engine.Keeper), g.harm(1), g.fighter(1).Shield}, []int64{15, 4, 4})
}

func TestWornPanesStackAndAreNeighboursAmongThemselves(t *testing.T) {
	lone := et.Stacked("lone", "replace", "{modify: damage_dealt, add: 1 -> 5}")
	sociable := et.Pane("sociable", "{modify: damage_dealt, add: 10, per: pane_to_left}")
	g := fight(t, table{panes: "block block block block", enemies: "wearer"}, lone, sociable, wearer("lone, lone+, sociable"))
	equal(t, "the move", g.View().Intents[0].Text, "Deal 35 damage.")
	equal(t, "the weaker copy", engine.WornStateOf(g.fighter(1).Worn, 0, 1), engine.WornOutranked)
}

func TestWhatIsLeftOfAPaneOnAnEnemy(t *testing.T) {
	const hit = "effects: [{do: damage, amount: 3, to: all_enemies}]"
	statuses := []string{
		et.Status("spare", "rules: [{modify: energy, add: 1}]"), counter("warmth", "lasts: run"),
		et.Status("storm", "rules: [{on: turn_end, "+hit+"}]"),
	}
	for rule, want := range map[string]string{
		"modify: energy, add: 1":                                           "",
		"on: on_loss, effects: [{do: cancel_loss}]":                        "",
		"on: card_drawn, " + hit:                                           "",
		"on: turn_end, effects: [{do: gold, amount: 1}, {do: crack}]":      "",
		"on: turn_end, effects: [{do: apply, status: spare}]":              "",
		"on: turn_end, effects: [{do: apply, status: storm}]":              "",
		"on: turn_end, if: {while_lit: true}, " + hit:                      "",
		"on: card_played, if: {nth: 2}, " + hit:                            "",
		"on: card_played, if: {type: skill}, " + hit:                       "",
		"modify: damage_dealt, add: 1, if: {status: mark}":                 "",
		"modify: damage_dealt, add: 1, if: {first: fight}":                 "",
		"modify: damage_dealt, add: 1, per: missing_hp":                    "",
		"modify: damage_dealt, add: 1, if: {not: {empty_hand: true}}":      "",
		"modify: damage_dealt, add: 2, each: 1, per: {counter: warmth}":    "It deals +2 damage.",
		"modify: damage_dealt, add: 2, if: {first: turn}":                  "It deals +2 damage with attacks.",
		"modify: damage_dealt, add: 2, if: {target_has: mark}":             "If you have Mark, it deals +2 damage.",
		"modify: shield, add: 2, if: {any: [{tempered: true}, {turn: 2}]}": "If it is turn 2, it gains +2 shield.",
		"on: card_played, if: {type: attack}, " + hit:                      "Once a turn, when it hits with an attack, you take 3 damage.",
		"on: turn_end, effects: [{do: apply, status: charge}]":             "As it ends its turn, it gains 1 Charge.",
	} {
		card, err := content.Find[*content.Card](et.Load(t, append(statuses, et.Pane("it", "{"+rule+"}"))...), "it")
		if err != nil {
			t.Fatal(err)
		}
		equal(t, rule, wording.Worn(&card.Plain), want)
	}
}

func TestAStolenPaneChangesSidesUntilTheFightEnds(t *testing.T) {
	g := fight(t, table{hand: "strike strike", panes: "keen", enemies: "robber"}, wickedLantern, keen, robber("leftmost"))
	equal(t, "intent", g.View().Intents[0].Text, "Steal your Keen pane. Deal 10 damage.")
	g.reload().play("end").reload()
	equal(t, "harm, to which the pane added nothing yet", g.harm(engine.Keeper), 10)
	equal(t, "intent with no pane left to name", g.View().Intents[0].Text, "Deal 12 damage.")
	equal(t, "why it is dark", g.View().Standings()[0].Reason, engine.DarkStolen)
	g.refuses(g.breaking("keen"), engine.StolenNotBroken)
	equal(t, "harm without the pane", g.play("strike").harm(1), 4)
	g.play("strike")
	equal(t, "phase", g.Phase(), engine.AtReward)
	equal(t, "whether it is still stolen", g.View().Lantern[0].Stolen, false)
}

func TestAThiefThatDiesGivesThePaneBackAtOnce(t *testing.T) {
	g := fight(t, table{hand: "strike strike strike", panes: "keen", enemies: "robber dummy"}, keen, robber("leftmost")).play("end strike strike")
	last := g.aim("strike")
	last.Target = 2
	equal(t, "harm with the pane", g.do(last).harm(2), 6)
}

func TestBreakingTheNamedPaneFoilsATheft(t *testing.T) {
	g := fight(t, table{panes: "keen embers", enemies: "robber"}, wickedLantern, keen, embers, robber("leftmost")).smash("keen")
	equal(t, "intent", g.View().Intents[0].Text, "Deal 10 damage.")
	g.do(engine.Command{Type: engine.Undo})
	equal(t, "the pane named after an undo", g.View().Intents[0].Pane.Def.ID, "keen")
	equal(t, "what it wears", g.smash("keen").play("end").worn(1), "")
}

func TestWhichPaneAMoveNames(t *testing.T) {
	cards := []string{ranked("tin", "common", ""), ranked("gold", "uncommon", "")}
	for which, want := range map[string]engine.UID{"leftmost": 1, "rightmost": 5, "rarest": 3, "next": 1} {
		g := fight(t, table{panes: "tin+ gold gold+ gold+ tin", enemies: "robber"}, append(cards, robber(which))...)
		equal(t, which, g.View().Intents[0].Pane.UID, want)
	}
}

func TestAMimicGoesRoundThePanesWhoseActionsItCanMake(t *testing.T) {
	mime := et.Enemy("mime", "hp: 99, moves: [{title: Ape, effects: [{do: mimic, which: next}, {do: damage, amount: 1, if: {count: {result: mimic}, is: 0}}]}]")
	leech := ranked("leech", "common", "{do: damage, amount: 6}, {do: draw}, {do: shield, per: {result: damage}}, {do: apply, status: mark}")
	g := fight(t, table{panes: "strike+ study leech block", enemies: "mime"}, wickedLantern, mime, leech)
	var said []string
	for range 3 {
		said = append(said, g.View().Intents[0].Text)
		g.reload().play("end")
	}
	equal(t, "intents", said, []string{
		"Mimic your Strike pane. Deal 7 damage.", "Mimic your Leech pane. Deal 6 damage. Gain 6 shield. Apply 1 Mark.", "Mimic your Block pane. Gain 5 shield.",
	})
	equal(t, "harm", g.harm(engine.Keeper), 13)
	equal(t, "intent once the pane is broken", g.smash("strike").View().Intents[0].Text, "Deal 1 damage.")
	equal(t, "the next pane", g.play("end").View().Intents[0].Pane.Def.ID, "leech")
	equal(t, "intent with an empty lantern", fight(t, table{enemies: "mime"}, mime).View().Intents[0].Text, "Deal 1 damage.")
}

func TestAnEnemyWearsAndShedsTheFacesOfTheDeck(t *testing.T) {
	double := et.Enemy("double", "hp: 99, moves: [{title: Wait}], rules: [{on: fight_start, effects: [{do: wear, which: rarest, amount: 2}]}, "+
		"{on: pane_broken, effects: [{do: wear, which: that}]}, {on: pane_lit, effects: [{do: shed, which: that}]}]")
	g := fight(t, table{hand: "gold gold tin lead", draw: "idle", panes: "keen", enemies: "double"}, wickedLantern, double, keen,
		ranked("gold", "uncommon", ""), ranked("tin", "common", ""), ranked("lead", "common", ""), et.Pane("idle", "{modify: hand, add: 1}"))
	equal(t, "at the start", g.worn(1), "gold lead")
	equal(t, "how they stand on turn 1", engine.WornStateOf(g.fighter(1).Worn, 0, 1), engine.WornWaiting)
	light := onCard(engine.Light, 1)
	equal(t, "foreseen to be shed", ids(g.Preview(light).Fighters[1].Sheds), "gold")
	equal(t, "foreseen to be put on", ids(g.Preview(g.breaking("keen")).Fighters[1].PutsOn), "keen")
	equal(t, "after a light and a break", g.do(light).smash("keen").worn(1), "lead keen")
}

func TestAnEnemyWearsOnlySoManyPanes(t *testing.T) {
	full := et.Enemy("robber", "hp: 8, panes: [block, block, block, block, block, block], moves: [{title: Grab, effects: [{do: steal_pane, which: leftmost}]}]")
	g := fight(t, table{panes: "keen", enemies: "robber"}, keen, full)
	equal(t, "intent", g.View().Intents[0].Text, "It will do nothing.")
	equal(t, "whether it is stolen", g.play("end").View().Lantern[0].Stolen, false)
}

func TestEveryCoreCardCanBeWornAndMimickedAsShown(t *testing.T) {
	lib := et.Core(t, et.Enemy("magpie_mime", "hp: 900, moves: ["+
		"{title: Grab, once: true, effects: [{do: steal_pane, which: leftmost}]}, {title: Ape, effects: [{do: mimic, which: next}, {do: damage, amount: 1}]}], "+
		"rules: [{on: fight_start, effects: [{do: wear, which: rarest, amount: 5}]}]"))
	var paned []string
	for _, card := range lib.Cards {
		if card.HasPane() {
			paned = append(paned, card.ID)
		}
	}
	for i := 0; i < len(paned); i += 2 {
		pair := []string{paned[i], paned[(i+1)%len(paned)]}
		run, log, err := engine.NewFight(lib, engine.Fixture{Hand: pair, Panes: pair, Enemies: []string{"magpie_mime"}})
		if err != nil {
			t.Fatal(err)
		}
		walk, err := invariant.NewWalk(run, log, uint64(i))
		for err == nil && run.Phase() == engine.InCombat && run.Inspect().Turn() < 5 {
			c := endTurn
			if run.Check(c) != engine.Allowed {
				c = walk.Choose()
			}
			_, err = walk.Do(c)
		}
		if err != nil {
			t.Errorf("%v: %v", pair, err)
		}
	}
}
