package scenes

import (
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// staged opens the table of a scenario with the core pack, by touch on a phone.
func staged(t *testing.T, given string, more ...string) (reader, *engine.Run) {
	t.Helper()
	file := strings.Join(append(more, "scenarios: [{title: It, given: {"+given+"}, expect: {gold: 0}}]"), "\n")
	lib := must(content.Load(must(content.ReadPack("core", assets.Core())), content.Pack{Name: "test", Files: map[string][]byte{"it.yaml": []byte(file)}}))
	run, _, err := engine.NewScenario(lib, &lib.Scenarios[len(lib.Scenarios)-1].Given)
	r := newReader(t, lib, Screen{Width: 390, Height: 844}, nil)
	return r, r.open(must(run, err))
}

func (r reader) wantDrawn(texts ...string) {
	r.t.Helper()
	var drawn []string
	for _, w := range r.read() {
		drawn = append(drawn, w.Text)
	}
	for _, text := range texts {
		if !slices.ContainsFunc(drawn, func(d string) bool { return strings.Contains(d, text) }) {
			r.t.Errorf("%q is not among %q", text, drawn)
		}
	}
}

func (r reader) tip(id string) (text string) {
	for _, c := range r.control.Controls() {
		if c.ID == id {
			for _, note := range c.Tip() {
				text += note.Title + "\n" + note.Body + "\n"
			}
		}
	}
	return text
}

const blow = "cards: [{id: blow, title: Blow, rarity: special, play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 24}]}, pane: {stacking: replace, rules: [{modify: gold, add: 1 -> 2}]}}]"

func TestAPlayThatWouldKillAsksFirst(t *testing.T) {
	r, run := staged(t, "hp: 20, hand: [blow], enemies: [{}, {statuses: {mirrored: 1}}]", blow)
	r.tap("card:1")
	r.wantDrawn("Kills you", "20 → 0–20")
	before := run.Hash()
	r.tap("target:2")
	r.wantDrawn("This will kill you", "24 damage from Mirrored")
	if r.tap("cancel"); run.Hash() != before {
		t.Fatal("it was played without a yes")
	}
	if r.tap("target:1"); run.Inspect().Vitals(1).HP != 76 {
		t.Error("the harmless target was not played at once")
	}
}

func TestAnEnemyThatCannotBeTargetedSaysWhy(t *testing.T) {
	const picky = "cards: [{id: picky, title: Picky, rarity: special, play: {type: attack, cost: 0, target: enemy, requires: {target_has: burn}, effects: [{do: damage, amount: 1}]}, pane: {rules: [{modify: gold, add: 1}]}}]"
	r, _ := staged(t, "energy: 0, hand: [picky, spark], enemies: [{statuses: {burn: 1}}, {statuses: {veiled: 1, burn: 1}}, {}]", picky)
	for _, c := range [][3]string{
		{"card:1", "barred:2", "Dummy cannot be targeted, because of Veiled."},
		{"", "barred:3", "Picky: Needs a target with Burn."},
		{"card:2", "barred:1", "Spark cannot be played: Needs 1 energy."},
	} {
		if r.toasts = nil; c[0] != "" {
			r.tap(c[0])
		}
		r.tap(c[1])
		r.wantDrawn(c[2])
	}
}

func TestTheLedgerAddsUpEveryHitAndNamesItsEnemy(t *testing.T) {
	const cards = `cards:
  - {id: poker, title: Poker, rarity: special, play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 7}, {do: damage, amount: 5, if: {target_has: burn}}]}, pane: {rules: [{modify: damage_dealt, add: 4, if: {type: attack}}]}}
  - {id: twin, title: Twin, rarity: special, play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 5, times: 2}]}, pane: {rules: [{modify: gold, add: 1}]}}`
	r, _ := staged(t, "hand: [poker, twin], panes: [poker], enemies: [{statuses: {burn: 1}}, {}]", cards)
	r.tap("card:1")
	r.wantDrawn("+4", "+9", "= 20", "to left Dummy")
	if tip := r.tip("target:2"); !strings.Contains(tip, "Why 11\nPoker: 7 base, +4 Poker pane = 11\n") {
		t.Errorf("the other target's tip is %q", tip)
	}
	r.tap("card:2")
	r.wantDrawn("×2", "= 18", "to any")
}

func TestTheTipOfEndTurnAddsUp(t *testing.T) {
	r, _ := staged(t, "shield: 5, statuses: {burn: 4}, enemies: [{attack: 10}, {attack: 7, statuses: {blaze: 2}}]")
	r.wantDrawn("you take 18")
	if tip, want := r.tip("end-turn"), "You take 18\nDummy: 10\nDummy: 7 base, +2 Blaze = 9\nBurn: 4\nYour shield: −5\n"; !strings.HasSuffix(tip, want) {
		t.Errorf("the tip is %q, and should end in %q", tip, want)
	}
}

func TestARestThatHealsNothingAsksFirst(t *testing.T) {
	for hp, asks := range map[string]bool{"50": true, "49": false} {
		r, run := staged(t, "room: kiln, max_hp: 50, hp: "+hp)
		if r.tap("rest"); (run.Phase() == engine.AtKiln) != asks {
			t.Errorf("at %s of 50 HP, a tap on Rest leads to the %s", hp, run.Phase())
		}
	}
}

func TestSettingAPaneThatWouldNotCountSaysSo(t *testing.T) {
	for card, want := range map[string][]string{"blow": {"It does nothing", "Set it anyway"}, "blow+": {"Your Blow pane will do nothing"}} {
		r, _ := staged(t, "room: shop, gold: 500, hand: ["+card+", guard], panes: [blow]", blow)
		r.tap("set")
		r.tap("pick:1")
		r.wantDrawn(want...)
	}
}

func TestARewardsOilIsSwappedForByTap(t *testing.T) {
	r, run := staged(t, "room: boss, hand: [blow], oils: [first, first, second], enemies: [{hp: 1}]", blow,
		"oils: [{id: first, title: First, price: 1, effects: [{do: draw}]}, {id: second, title: Second, price: 1, effects: [{do: draw}]}]")
	r.tap("card:1")
	r.tap("target:1")
	spare := run.View().Reward.SpareOil
	r.wantDrawn("Swap for " + spare.Title)
	r.tap("spare-oil")
	r.tap("swap:3")
	if oils := run.Inspect().Oils(); oils[1].ID != "first" || oils[2] != spare {
		t.Errorf("the oils end in %s and %s", oils[1].ID, oils[2].ID)
	}
}

func TestNothingHangsOverATallEnemysIntent(t *testing.T) {
	const giant = "enemies: [{id: giant, title: Giant, hp: 9, size: 150, moves: [{title: Wait}]}]"
	r, _ := staged(t, "enemies: [{}, {}, {enemy: giant}]", giant)
	r.Resize(Screen{Width: 1280, Height: 720})
	s, _ := r.scene.(*combatScene)
	for _, r.settings.LeftHanded = range []bool{false, true} {
		r.layOut()
		l := s.layOut()
		if intent := l.stands[3].intent; !intent.Intersect(l.hud.oils).Empty() || !intent.Intersect(l.hud.lantern).Empty() {
			t.Errorf("left-handed %v: the intent at %v is under the oils or the lantern", r.settings.LeftHanded, intent)
		}
	}
}
