package engine_test

import (
	"fmt"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestRefusalsComeInOrder(t *testing.T) {
	// Each fixture takes away the reason that refused the one before.
	lib := et.Load(t,
		et.Card("it", "type: skill, cost: 2, target: enemy, once: turn, then: hand, requires: {target_has: mark}, "+
			"effects: [{do: draw}, {do: remove, status: mark}]"),
		et.Attack("tag", "{do: apply, status: mark}"),
		et.Pane("hush", "{forbid: non_attacks, if: {no_shield: true}}"), et.Pane("lock", "{forbid: drawing, if: {no_shield: true}}"),
		et.Card("ward", "type: attack, cost: 0, effects: [{do: shield, amount: 1}]"),
		et.Skill("bare", "{do: damage, amount: 1, to: self}"), et.Card("tire", "type: skill, cost: 2"))
	for _, c := range []struct {
		panes, plays string
		want         engine.Reason
	}{
		{"hush lock", "ward tag it bare", engine.Silenced},
		{"lock", "ward tag it bare", engine.DeckLocked},
		{"", "tag it", engine.AlreadyUsed},
		{"", "tire", engine.NotEnoughEnergy},
		{"", "", engine.NoTarget},
	} {
		g := fightIn(t, lib, table{hand: "it ward tag bare tire", panes: c.panes}).play(c.plays)
		g.refuses(engine.Command{Type: engine.Play, Card: 99, Target: 7}, engine.NotInHand)
		g.refuses(g.aim("it"), c.want)
		for _, shown := range g.View().Plays {
			if shown.Card == 1 {
				equal(t, "reason on the card", shown.Refusal, c.want)
			}
		}
	}
}

func TestTargets(t *testing.T) {
	g := fight(t, table{hand: "strike strike block", oils: "tar", enemies: "gnat ghost dummy"},
		et.Status("veil", "rules: [{forbid: targeting}]"),
		et.Enemy("ghost", "hp: 9, statuses: [{status: veil, amount: 1}], moves: [{title: Wait}]")).play("strike")
	for _, target := range []int{-1, engine.Keeper, 1, 2, 4} {
		g.refuses(engine.Command{Type: engine.Play, Card: 2, Target: target}, engine.NoTarget)
		g.refuses(engine.Command{Type: engine.UseOil, Item: 1, Target: target}, engine.NoTarget)
	}
	g.refuses(engine.Command{Type: engine.Play, Card: 3, Target: 3}, engine.NoTarget)
	g.refuses(engine.Command{Type: engine.EndTurn, Card: 3}, engine.Malformed)
	equal(t, "legal moves", g.Legal(nil), []engine.Command{
		{Type: engine.Play, Card: 2, Target: 3}, {Type: engine.Play, Card: 3}, {Type: engine.UseOil, Item: 1, Target: 3}, endTurn,
	})
	equal(t, "the oil's damage", g.do(engine.Command{Type: engine.UseOil, Item: 1, Target: 3}).harm(3), 9)
	g.refuses(engine.Command{Type: engine.UseOil, Item: 1, Target: 3}, engine.NoSuchThing)
}

func TestAPlaySpendsThenAppliesThenMovesOn(t *testing.T) {
	g := fight(t, table{hand: "strike", panes: "echo"}, et.Pane("echo", "{on: card_played, effects: [{do: shield, amount: 1}]}"))
	var kinds []engine.EventKind
	for _, e := range g.play("strike").log {
		kinds = append(kinds, e.Kind)
	}
	equal(t, "events", kinds, []engine.EventKind{engine.CardPlayed, engine.Damaged, engine.CardMoved, engine.Triggered, engine.ShieldGained})
	equal(t, "energy", g.View().Energy, 2)
}

func TestACardInPlayCannotDrawItself(t *testing.T) {
	g := fight(t, table{hand: "strike study"}).play("strike study")
	equal(t, "hand", g.hand(), "strike")
	equal(t, "discards", ids(g.View().Piles.Discard), "study")
}

func TestWhereAPlayedCardGoes(t *testing.T) {
	for fields, want := range map[string]string{
		"type: skill":                  "||it|",
		"type: power":                  "|||it",
		"type: skill, then: shattered": "|||it",
		"type: skill, then: hand":      "|it||",
		"type: skill, then: draw":      "it|||",
	} {
		p := fight(t, table{hand: "it"}, et.Card("it", "cost: 0, "+fields)).play("it").View().Piles
		equal(t, fields, fmt.Sprintf("%s|%s|%s|%s", ids(p.Draw), ids(p.Hand), ids(p.Discard), ids(p.Shattered)), want)
	}
}

func TestOnceATurnAndOnceAFight(t *testing.T) {
	g := fight(t, table{hand: "daily daily only only"},
		et.Card("daily", "type: skill, cost: 0, once: turn"), et.Card("only", "type: skill, cost: 0, once: fight")).play("daily only")
	g.refuses(g.aim("daily"), engine.AlreadyUsed)
	g.reload().play("end daily").refuses(g.aim("only"), engine.AlreadyUsed)
}

func TestEffectsOnADeadTargetLapse(t *testing.T) {
	g := fight(t, table{hand: "combo", enemies: "gnat dummy"},
		et.Attack("combo", "{do: damage, amount: 1, times: 3}, {do: apply, status: mark}, {do: shield, amount: 2}")).play("combo")
	equal(t, "hits", len(g.events(engine.Damaged)), 1)
	equal(t, "statuses applied", len(g.events(engine.StatusChanged)), 0)
	equal(t, "shield", g.keeper().Shield, 2)
}

func TestAKillPaysOnceHoweverOftenItRepeats(t *testing.T) {
	const bounty = "{do: damage, amount: 1}, {do: max_hp, amount: 3, if: {killed: true}}"
	lib := et.Load(t, et.Attack("bounty", bounty), et.Attack("point", ""),
		et.Pane("again", "{modify: card_repeats, add: 2}, {modify: pane_repeats, add: 2}"),
		et.Pane("hunter", "{on: card_played, effects: ["+bounty+"]}"))
	equal(t, "card", fightIn(t, lib, table{hand: "bounty", panes: "again", enemies: "gnat"}).play("bounty").keeper().MaxHP, 53)
	equal(t, "pane", fightIn(t, lib, table{hand: "point", panes: "again hunter", enemies: "gnat"}).play("point").keeper().MaxHP, 53)
}

func TestTheLogMarksEachRepeatWhileTheFightGoesOn(t *testing.T) {
	again := et.Pane("again", "{modify: card_repeats, add: 2}")
	for enemy, want := range map[string]int{"dummy": 2, "gnat": 0} {
		g := fight(t, table{hand: "strike", panes: "again", enemies: enemy}, again).play("strike")
		equal(t, "repeats against "+enemy, len(g.events(engine.Repeated)), want)
	}
}

func TestDiscardingWithTheLastCardInHand(t *testing.T) {
	g := fight(t, table{hand: "toss"}, et.Skill("toss", "{do: discard}, {do: shield, amount: 2}")).play("toss")
	equal(t, "shield", g.keeper().Shield, 2)
	equal(t, "legal moves", g.Legal(nil), []engine.Command{endTurn})
}

func TestAPlayerMayGoRoundALoopForAsLongAsTheyLike(t *testing.T) {
	const effects = "{do: shield, amount: 1}, {do: draw}"
	g := fight(t, table{hand: "ping", draw: "pong"}, et.Skill("ping", effects), et.Skill("pong", effects))
	equal(t, "shield", g.play(times(500, "ping pong")).keeper().Shield, 1000)
	equal(t, "the turn after", g.play("end").View().Turn, 2)
}

func TestAChoiceWaitsAndIsSaved(t *testing.T) {
	g := fight(t, table{hand: "toss strike block study"}, et.Skill("toss", "{do: discard, amount: 2}, {do: shield, amount: 2}"))
	g.play("toss").reload()
	equal(t, "play area", ids(g.View().Piles.Play), "toss")
	equal(t, "candidates", ids(g.View().Choice.Cards), "strike block study")
	g.refuses(endTurn, engine.NotNow)
	g.refuses(onCard(engine.Choose, 1), engine.NoSuchThing)
	equal(t, "shield between picks", g.do(onCard(engine.Choose, 4)).reload().keeper().Shield, 0)
	equal(t, "shield after", g.do(onCard(engine.Choose, 2)).keeper().Shield, 2)
	equal(t, "discards", ids(g.View().Piles.Discard), "study strike toss")
}

func TestALostRunAcceptsNothing(t *testing.T) {
	g := fight(t, table{enemies: "brute brute", hp: 10}).play("end")
	equal(t, "phase", g.Phase(), engine.Lost)
	equal(t, "enemies that acted", g.causes(engine.EnemyActed), "brute")
	equal(t, "ended by", g.View().Stats.EndedBy, "Brute")
	equal(t, "legal moves", g.Legal(nil), nil)
	g.refuses(endTurn, engine.NotNow)
	equal(t, "after giving up", fight(t, table{}).do(engine.Command{Type: engine.GiveUp}).Phase(), engine.Lost)
}

func TestAQuietStepAllocatesNothing(t *testing.T) {
	g := fight(t, table{hand: "strike block study", draw: times(5, "block"), panes: "plus echo", enemies: "brute"},
		et.Pane("plus", dealing("add: 2")), et.Pane("echo", "{on: card_played, effects: [{do: apply, status: charge}]}"))
	g.SetQuiet(true)
	var run engine.Run
	var legal []engine.Command
	allocations := testing.AllocsPerRun(20, func() {
		g.CopyTo(&run)
		for range 12 {
			legal = run.Legal(legal[:0])
			if _, err := run.Apply(legal[0]); err != nil {
				t.Fatal(err)
			}
		}
	})
	equal(t, "allocations", allocations, 0)
}

func TestARefusalSaysThatCopiesShareALimit(t *testing.T) {
	g := fight(t, table{hand: "rare rare"}, et.Card("rare", "type: skill, cost: 0, once: turn, effects: [{do: energy}]")).play("rare")
	equal(t, "obstacle", g.Obstacle(g.aim("rare")), "Rare: Once any copy of it is played, no copy can be played again that turn.")
}
