package combat

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/ui"
)

const askers = `cards:
  - {id: sift, title: Sift, rarity: special, play: {type: skill, cost: 0, effects: [{do: discard, cards: {in: hand, where: {type: attack}, pick: any}}]}}
  - {id: peer, title: Peer, rarity: special, play: {type: skill, cost: 0, effects: [{do: discard, cards: {in: draw, among: 2, pick: any}}]}}
  - {id: vow, title: Vow, rarity: special, play: {type: skill, cost: 0, effects: [{do: choose, options: [{title: Coin, effects: [{do: gold, amount: 1}]}, {effects: [{do: shield, amount: 2}]}]}]}}
  - {id: hush, title: Hush, rarity: special, play: {type: skill, cost: 0}, pane: {rules: [{forbid: playing, if: {type: attack}}]}}`

func TestAdviceNamesAndRingsOneControlForEachAnswer(t *testing.T) {
	for card, want := range map[string][]string{
		"sift": {"discard Spark", "pick no more"},
		"peer": {"discard Guard", "discard Guard", "pick no more"},
		"vow":  {"choose “Coin”", "choose “Gain 2 shield”"},
	} {
		run := playtest.Given("hand: ["+card+", spark, guard], draw: [guard, guard, guard], enemies: [{}]", askers)
		r := playtest.OnPhone(t, run, New)
		r.Tap("card:1")
		r.Tap("target:0")
		var advice []string
		for _, c := range run.Legal(nil) {
			advice = append(advice, r.Session.Advise(c))
			ringed := slices.DeleteFunc(slices.Clone(r.Input().Controls()), func(control ui.Control) bool { return !r.Session.PointTo(c)(&control) })
			if len(ringed) != 1 {
				t.Errorf("%s: %+v rings %d controls", card, c, len(ringed))
			}
		}
		if !slices.Equal(advice, want) {
			t.Errorf("%s: the advice is %q, want %q", card, advice, want)
		}
	}
}

func TestASelectedCardSaysWhatForbidsIt(t *testing.T) {
	r := playtest.OnPhone(t, playtest.Given("hand: [spark], panes: [hush], enemies: [{}]", askers), New)
	r.Tap("card:1")
	r.WantDrawn("barred", "because of Hush pane")
}

func TestAnEnemyThatFleesIsNotShownDying(t *testing.T) {
	const coward = "enemies: [{id: coward, title: Coward, hp: 30, rules: [{on: hp_lost, effects: [{do: flee}]}], moves: [{title: Wait}]}]"
	r := playtest.OnPhone(t, playtest.Given("hand: [spark], enemies: [{enemy: coward}, {}]", coward), New)
	r.Tap("card:1")
	r.WantDrawn("leaves")
	r.Tap("target:1")
	s, _ := r.Session.Room.(*fight)
	if !s.figures[1].fled {
		t.Error("it shatters")
	}
	r.Tap("undo")
	if s.figures[1].fled || !slices.Contains(s.standing(), 1) {
		t.Error("Undo does not bring it back")
	}
}

func TestAPickThatTempersShowsTheCardAsItWillBe(t *testing.T) {
	const fire = "cards: [{id: fire, title: Fire, rarity: special, play: {type: skill, cost: 0, effects: [{do: change, cards: hand, tempered: true}]}}]"
	r := playtest.OnPhone(t, playtest.Given("hand: [fire, spark], enemies: [{}]", fire), New)
	r.Tap("card:1")
	r.Tap("target:0")
	r.Tap("card:2")
	r.WantDrawn("Spark+")
}

func TestALongCardLeavesItsTargetsUncovered(t *testing.T) {
	l := &frameLayout{}
	l.enemies, l.detail, l.hand = geom.R(0, 0, 360, 280), geom.R(120, 284, 230, 130), geom.R(0, 420, 360, 158)
	if got, want := l.plaque(500), geom.R(120, 284, 230, 294); got != want {
		t.Errorf("it is at %v, want %v", got, want)
	}
}
