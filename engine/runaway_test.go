package engine_test

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

const (
	forEver = "9007199254740991"
	// mostSteps is the limit in the rules.
	mostSteps = 150_000_000
)

// A runaway is a fight whose first card, "work", does as much as a pack can make it.
type runaway struct {
	table
	files []string
}

var (
	selfTrigger = et.Pane("echo", "{on: shield_gained, effects: [{do: shield, amount: 1}]}")
	everPane    = et.Pane("ever", "{modify: card_repeats, override: "+forEver+"}")
	wallEnemy   = et.Enemy("wall", "hp: "+forEver+", moves: [{title: Wait}]")
)

// numbered joins n copies of a format, each with its number.
func numbered(n int, format, between string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = fmt.Sprintf(format, i)
	}
	return strings.Join(items, between)
}

// laden defines n statuses, s0 and on, with the same fields, and an enemy that has them all.
func laden(n int, fields string) []string {
	return []string{
		"statuses: [" + numbered(n, "{id: s%d, title: S, "+fields+"}", ",\n") + "]",
		et.Enemy("laden", "hp: "+forEver+", moves: [{title: Hit, effects: ["+listOf(300, "{do: damage, amount: 0}")+"]}], statuses: ["+numbered(n, "{status: s%d, amount: 9000}", ", ")+"]"),
	}
}

func runaways() map[string]runaway {
	work := func(effects string) string { return et.Skill("work", effects) }
	shield, hitAll := work("{do: shield, amount: 1}"), work("{do: damage, amount: 1, to: all_enemies}")
	crowd := table{panes: "ever", enemies: times(5, "laden")}
	unlike := "cards: [" + numbered(990, "{id: c%d, title: C, rarity: special, "+et.IdlePlay+", "+et.IdlePane+"}", ",\n") + "]"
	return map[string]runaway{
		"a pane that sets itself off": {table{panes: "echo"}, []string{shield, selfTrigger}},
		"a growing multiplier": {table{panes: "gild"}, []string{
			shield, et.Status("gilt", "stacking: multiply, rules: [{modify: shield, multiply: 1.25}, {modify: shield, multiply: 0.8}]"),
			et.Pane("gild", "{on: shield_gained, effects: [{do: apply, status: gilt}, {do: shield, amount: 1}]}"),
		}},
		"random hits without end":   {table{panes: "ever", enemies: times(5, "wall")}, []string{work("{do: damage, amount: 1, to: random_enemy}"), everPane, wallEnemy}},
		"modifiers that never hold": {crowd, append(laden(1000, "rules: ["+listOf(4, "{modify: damage_taken, add: 1, if: {has: mark}}")+"]"), hitAll, everPane)},
		"multipliers that add":      {crowd, append(laden(1000, "rules: ["+listOf(4, "{modify: damage_taken, multiply: 1}, {modify: damage_dealt, multiply: 1}")+"]"), hitAll, everPane)},
		"powers":                    {crowd, append(laden(1000, "stacking: multiply, rules: [{modify: damage_taken, multiply: 1.01}, {modify: damage_taken, multiply: 0.99}]"), hitAll, everPane)},
		"triggers that never hold":  {crowd, append(laden(1000, "rules: [{on: damage_taken, if: {has: mark}, effects: [{do: gold, amount: 1}]}]"), hitAll, everPane)},
		"statuses that do not listen": {table{panes: "ever echo", enemies: crowd.enemies, draw: "block"}, append(laden(1000, "rules: [{modify: gold, add: 0}]"),
			work("{do: draw}, {do: discard, random: true}"), everPane, et.Pane("echo", "{on: card_drawn, if: {turn: 9}, effects: [{do: gold, amount: 1}]}"))},
		"once-only rules": {table{panes: "ever"}, []string{
			work("{do: apply, status: brief}, {do: shield, amount: 1}, {do: remove, status: brief}"), everPane,
			et.Status("brief", "rules: [{on: shield_gained, once: fight, effects: [{do: gold, amount: 1}]}]"),
		}},
		"fetching from a large pile": {table{panes: "ever", draw: numbered(990, "c%d", " ")}, []string{
			et.Card("work", "type: skill, cost: 0, effects: [{do: fetch, from: draw, random: true}, {do: discard, random: true}, {do: fetch, from: discard, random: true}, {do: discard, random: true}, {do: draw, amount: 0}]"), everPane, unlike,
		}},
		"drawing from a large pile": {table{panes: "ever", draw: numbered(990, "c%d", " ")}, []string{
			work("{do: draw, amount: 5}, {do: discard, amount: 5, random: true}"), unlike,
			et.Pane("ever", "{modify: card_repeats, override: "+forEver+"}, {on: card_drawn, if: {owned: true, turn: 9}, effects: [{do: gold, amount: 1}]}"),
		}},
		"a field of the dead": {table{panes: "ever", enemies: "wall"}, []string{
			work("{do: summon, enemy: mote, amount: 4}, {do: damage, amount: 1, to: all_enemies, if: {min_enemies: 1}}"), everPane, wallEnemy,
			et.Enemy("mote", "hp: 1, statuses: [{status: mark, amount: 1}, {status: charge, amount: 1}], moves: [{title: Wait}]"),
		}},
	}
}

func (r runaway) begin(tb testing.TB) (run *engine.Run, work engine.Command) {
	tb.Helper()
	r.hand = "work"
	run, _, err := engine.NewFight(et.Load(tb, r.files...), r.fixture())
	if err != nil {
		tb.Fatal(err)
	}
	return run, engine.Command{Type: engine.Play, Card: 1}
}

func TestARunawayCommandIsCutWithinItsStepsAndLogsLittle(t *testing.T) {
	for name, r := range runaways() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			run, work := r.begin(t)
			g := &game{Run: run, t: t, lib: run.Inspect().Library()}
			restored := (&game{Run: run, t: t, lib: g.lib}).reload()
			restored.SetQuiet(true)
			equal(t, "cuts", len(g.do(work).events(engine.ChainCut)), 1)
			equal(t, "the hash of a quiet, restored run", restored.do(work).Hash(), g.Hash())
			// A tenth more finishes the card, and the effect that passes each mark is finished too.
			if most := int64(mostSteps * 3 / 2); g.Effort() > most {
				t.Errorf("it took %d steps, and may take %d", g.Effort(), most)
			}
			if most := 24 + 100 + 3; len(g.log) > most { // before the cut, after it, and the cut with a fold on either side
				t.Errorf("it logs %d events, and may log %d", len(g.log), most)
			}
			if size := len(g.Snapshot()); size > 1_000_000 {
				t.Errorf("its snapshot has %d bytes", size)
			}
		})
	}
}

func BenchmarkRunaway(b *testing.B) {
	all := runaways()
	for _, name := range slices.Sorted(maps.Keys(all)) {
		run, work := all[name].begin(b)
		for _, bench := range []struct {
			name string
			do   func()
		}{
			{"play", func() {
				var played engine.Run
				run.CopyTo(&played)
				if _, err := played.Apply(work); err != nil {
					b.Fatal(err)
				}
			}},
			{"preview", func() { run.Preview(work) }},
			{"view", func() { run.View() }},
			{"hint", func() { bot.New(bot.Search, "").Choose(run) }},
		} {
			b.Run(name+"/"+bench.name, func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					bench.do()
				}
			})
		}
	}
}

func TestACardStopsRepeatingAfterAHundredPicks(t *testing.T) {
	for repeats, cuts := range map[string]int{"100": 0, "101": 1, forEver: 1} {
		g := fight(t, table{hand: "sift", draw: "block block", panes: "often"},
			et.Skill("sift", "{do: draw}, {do: discard}"), et.Pane("often", "{modify: card_repeats, override: "+repeats+"}")).play("sift")
		picks := 0
		for ; g.View().Choice != nil && picks < 200; picks++ {
			g.reload().do(g.Legal(nil)[0])
		}
		equal(t, "picks of "+repeats, picks, 100)
		equal(t, "cuts of "+repeats, len(g.events(engine.ChainCut)), cuts)
	}
}

func TestUndoGoesBackOverBoundedWork(t *testing.T) {
	t.Parallel()
	const plays = 30
	g := fight(t, table{hand: "ward", panes: "echo"}, selfTrigger, et.Card("ward", "type: skill, cost: 0, then: hand, effects: [{do: shield, amount: 1}]"))
	var hashes []string
	for range plays {
		hashes = append(hashes, g.Hash())
		g.play("ward").reload()
	}
	g.do(undo)
	if g.Effort() > mostSteps {
		t.Errorf("one undo took %d steps", g.Effort())
	}
	undone := 1
	for ; g.Check(undo) == engine.Allowed; undone++ {
		g.do(undo)
	}
	equal(t, "hash", g.Hash(), hashes[plays-undone])
	if undone == plays {
		t.Error("every play could be undone")
	}
}

func TestAFighterHasAtMostAThousandStatuses(t *testing.T) {
	g := fight(t, table{hand: "brand", enemies: "laden"}, append(laden(1000, "rules: [{modify: gold, add: 0}]"),
		et.Attack("brand", "{do: apply, status: mark}, {do: apply, status: s0, to: target}"))...).play("brand")
	equal(t, "stacks of a new status and of an old one", []int64{g.stacks(1, "mark"), g.stacks(1, "s0")}, []int64{0, 9001})
}

func TestAFightStopsSummoningAtFiveThousandStatuses(t *testing.T) {
	g := fight(t, table{hand: "call", panes: "often", enemies: "wall"}, laden(100, "rules: [{modify: gold, add: 0}]")[0], wallEnemy,
		et.Enemy("mote", "hp: 1, moves: [{title: Wait}], statuses: ["+numbered(100, "{status: s%d, amount: 1}", ", ")+"]"),
		et.Pane("often", "{modify: card_repeats, override: 60}"), et.Skill("call", "{do: summon, enemy: mote}, {do: damage, amount: 1, to: all_enemies}"))
	equal(t, "summoned", len(g.play("call").View().Fighters)-2, 50)
}

func TestAFightForgetsTheUsesOfStatusesThatHaveEnded(t *testing.T) {
	r := runaways()["once-only rules"]
	r.hand = "work"
	g := fight(t, r.table, r.files...)
	before := len(g.Snapshot())
	if after := len(g.play("work end").Snapshot()); after > 2*before {
		t.Errorf("the snapshot grew from %d to %d bytes", before, after)
	}
}

// hoards are runs that begin by working on a deck of 1,000 different cards, from a library of 3,000.
func hoards() map[string][]string {
	const card = "{id: c%d, title: C, rarity: common, price: 1, limit: 2, tags: [a, b, c, d, e, f, g, h], excludes: [study, block], " + et.IdlePlay + ", " + et.IdlePane + "}"
	hoard := func(effect string) []string {
		return []string{
			"cards: [" + numbered(3000, card, ",\n") + "]", et.Keeper("hp: 50, gold: 1000, pane: work, deck: [" + numbered(999, "c%d", ", ") + "]"),
			et.Pane("work", "{modify: pane_repeats, override: "+forEver+"}, {modify: offer_weight, add: 1, if: {owned: true}}, {on: run_start, effects: ["+effect+"]}"),
		}
	}
	return map[string][]string{
		"copying":      hoard("{do: copy_card, random: true}"),
		"tempering":    hoard("{do: temper_card, random: true}"),
		"transforming": hoard("{do: remove_card, random: true}, {do: transform_card, random: true}"),
	}
}

func BenchmarkHoard(b *testing.B) {
	all := hoards()
	for _, name := range slices.Sorted(maps.Keys(all)) {
		lib := et.Load(b, all[name]...)
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				if _, _, err := engine.New(lib, engine.Setup{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
	lib := et.Load(b, all["copying"]...)
	shop := &content.Given{Room: content.ShopRoom, HP: 1, MaxHP: 1, Gold: 1000, Panes: []content.Copy{{Def: lib.Keepers[0].Pane}}}
	for _, card := range lib.Keepers[0].Deck[:990] {
		shop.Draw = append(shop.Draw, content.Copy{Def: card})
	}
	var run *engine.Run
	b.Run("shop", func(b *testing.B) {
		for b.Loop() {
			var err error
			run, _, err = engine.NewScenario(lib, shop)
			if err != nil {
				b.Fatal(err)
			}
			run.Legal(nil)
		}
	})
	b.Run("hint", func(b *testing.B) {
		for b.Loop() {
			bot.New(bot.Search, "").Choose(run)
		}
	})
}
