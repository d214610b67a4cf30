package combat

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
)

func TestAPlayThatWouldKillAsksFirst(t *testing.T) {
	run := playtest.Given("hp: 20, hand: [blow], enemies: [{}, {statuses: {mirrored: 1}}]", playtest.Blow)
	r := playtest.OnPhone(t, run, New)
	r.Tap("card:1")
	r.WantDrawn("Kills you", "20 → 0–20")
	before := run.Hash()
	r.Tap("target:2")
	r.WantDrawn("This will kill you", "24 damage from Mirrored")
	r.Tap("cancel")
	if run.Hash() != before {
		t.Fatal("it was played without a yes")
	}
	r.Tap("target:1")
	if run.Inspect().Vitals(1).HP != 76 {
		t.Error("the harmless target was not played at once")
	}
}

func TestAnEnemyThatCannotBeTargetedSaysWhy(t *testing.T) {
	const picky = "cards: [{id: picky, title: Picky, rarity: special, play: {type: attack, cost: 0, target: enemy, requires: {target_has: burn}, effects: [{do: damage, amount: 1}]}, pane: {rules: [{modify: gold, add: 1}]}}]"
	run := playtest.Given("energy: 0, hand: [picky, spark], enemies: [{statuses: {burn: 1}}, {statuses: {veiled: 1, burn: 1}}, {}]", picky)
	r := playtest.OnPhone(t, run, New)
	for _, c := range [][3]string{
		{"card:1", "barred:2", "Dummy cannot be targeted, because of Veiled."},
		{"", "barred:3", "Picky: Needs a target with Burn."},
		{"card:2", "barred:1", "Spark cannot be played: Needs 1 energy."},
	} {
		r.Toasts().Clear()
		if c[0] != "" {
			r.Tap(c[0])
		}
		r.Tap(c[1])
		r.WantDrawn(c[2])
	}
}

func TestTheLedgerAddsUpEveryHitAndNamesItsEnemy(t *testing.T) {
	const cards = `cards:
  - {id: poker, title: Poker, rarity: special, play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 7}, {do: damage, amount: 5, if: {target_has: burn}}]}, pane: {rules: [{modify: damage_dealt, add: 4, if: {type: attack}}]}}
  - {id: twin, title: Twin, rarity: special, play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 5, times: 2}]}, pane: {rules: [{modify: gold, add: 1}]}}`
	run := playtest.Given("hand: [poker, twin], panes: [poker], enemies: [{statuses: {burn: 1}}, {}]", cards)
	r := playtest.OnPhone(t, run, New)
	r.Tap("card:1")
	r.WantDrawn("+4", "+9", "= 20", "to left Dummy")
	if tip := r.Tip("target:2"); !strings.Contains(tip, "Why 11\nPoker: 7 base, +4 Poker pane = 11\n") {
		t.Errorf("the other target's tip is %q", tip)
	}
	r.Tap("card:2")
	r.WantDrawn("×2", "= 18", "to any")
}

func TestTheTipOfEndTurnAddsUp(t *testing.T) {
	run := playtest.Given("shield: 5, statuses: {burn: 4}, enemies: [{attack: 10}, {attack: 7, statuses: {blaze: 2}}]")
	r := playtest.OnPhone(t, run, New)
	r.WantDrawn("you take 18")
	if tip, want := r.Tip("end-turn"), "You take 18\nDummy: 10\nDummy: 7 base, +2 Blaze = 9\nBurn: 4\nYour shield: −5\n"; !strings.HasSuffix(tip, want) {
		t.Errorf("the tip is %q, and should end in %q", tip, want)
	}
}

func TestNothingHangsOverATallEnemysIntent(t *testing.T) {
	const giant = "enemies: [{id: giant, title: Giant, hp: 9, size: 150, moves: [{title: Wait}]}]"
	run := playtest.Given("enemies: [{}, {}, {enemy: giant}]", giant)
	r := playtest.OnPhone(t, run, New)
	r.Resize(1280, 720)
	s, _ := r.Session.Room.(*fight)
	for _, r.Settings().LeftHanded = range []bool{false, true} {
		l := s.layOut()
		if intent := l.stands[3].intent; !intent.Intersect(l.oils).Empty() || !intent.Intersect(l.viewer).Empty() || !intent.Intersect(l.housing.Whole).Empty() {
			t.Errorf("left-handed %v: the intent at %v is under the oils or the lantern", r.Settings().LeftHanded, intent)
		}
	}
}

func TestACapAndASharedLimitAreSaidOnTheBoard(t *testing.T) {
	const pack = `statuses: [{id: t_calm, title: Calm, stacking: cap, cap: 2, rules: [{modify: shield, add: 1}]}]
cards: [{id: hush, title: Hush, rarity: special, play: {type: skill, cost: 0, once: turn, effects: [{do: apply, status: t_calm, amount: 4, to: self}]}, pane: {rules: [{modify: gold, add: 1}]}}]`
	r := playtest.OnPhone(t, playtest.Given("hand: [hush, hush], enemies: [{}]", pack), New)
	r.Tap("card:1")
	r.WantDrawn("→4 (2 count)")
	r.Tap("target:0")
	r.Tap("card:2")
	r.WantDrawn("no copy can be played again that turn")
}
