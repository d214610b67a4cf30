package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func fuses(fadeOn string) []string {
	return []string{
		et.Status("fuse", "harmful: true, delay: 3, fade_on: "+fadeOn+", rules: [{on: due, effects: [{do: damage, amount: 1, to: self}]}]"),
		et.Card("light", "type: skill, cost: 0, target: enemy, then: shattered, effects: [{do: apply, status: fuse, amount: 7}]"),
		et.Card("hurry", "type: skill, cost: 0, target: enemy, effects: [{do: hasten, status: fuse, amount: 2}]"),
		et.Pane("plus", dealing("add: 100, if: {status: fuse}")),
	}
}

func TestADelayedStatusLandsOnceWithAllThatJoinedIt(t *testing.T) {
	g := fight(t, table{hand: "light", draw: "light"}, fuses("turn_start")...).play("light end light end").reload()
	equal(t, "harm before it is due", g.harm(1), 0)
	equal(t, "wait", g.fighter(1).Statuses[0].Wait, 1)
	equal(t, "harm", g.play("end").harm(1), 14)
	equal(t, "stacks", g.stacks(1, "fuse"), 0)
	equal(t, "harm a turn later", g.play("end").harm(1), 14)
}

func TestHasteningLandsItAtOnceAndALaterStackStartsAfresh(t *testing.T) {
	g := fight(t, table{hand: "light hurry hurry light"}, fuses("turn_start")...).play("light hurry")
	equal(t, "log", g.sentences(), []string{"You play Hurry on Dummy.", "Hurry hastens Fuse on Dummy."})
	equal(t, "harm", g.play("hurry").harm(1), 7)
	equal(t, "wait", g.play("light").fighter(1).Statuses[0].Wait, 3)
}

func TestAnEnemyKilledByACountdownDoesNotAct(t *testing.T) {
	g := fight(t, table{hand: "light hurry", panes: "plus", enemies: "brute dummy"}, fuses("turn_start")...).play("light hurry end")
	equal(t, "HP of the brute", g.fighter(1).HP, 0)
	equal(t, "harm to the keeper", g.harm(engine.Keeper), 0)
}

func TestACountdownOfCardsCountsTheOneThatBeganIt(t *testing.T) {
	g := fight(t, table{hand: "light block block"}, fuses("play")...)
	equal(t, "harm after two cards", g.play("light block").harm(1), 0)
	equal(t, "harm after three", g.play("block").harm(1), 7)
}

func TestAStatusThatFadesOnPlayServesOnlyTheNextCard(t *testing.T) {
	g := fight(t, table{hand: "call strike strike"}, et.Skill("call", "{do: apply, status: again}"),
		et.Status("again", "fade: all, fade_on: play, rules: [{modify: card_repeats, add: 1}]"))
	equal(t, "harm", g.play("call strike strike").harm(1), 4*2+4)
}

func TestFading(t *testing.T) {
	for _, c := range []struct {
		fade, plays string
		want        int64
	}{
		{"never", "end", 5}, {"one", "end", 4}, {"half", "end", 2}, {"all", "strike", 5}, {"all", "end", 0},
		{"one, fade_on: turn_start", "end", 4}, {"all, fade_on: attack", "block end", 5}, {"all, fade_on: attack", "strike", 0},
	} {
		g := fight(t, table{hand: "boost strike block"},
			et.Status("glow", "fade: "+c.fade+", rules: [{modify: shield, add: 0}]"), et.Skill("boost", "{do: apply, status: glow, amount: 5}"))
		equal(t, c.fade+" after "+c.plays, g.play("boost "+c.plays).stacks(0, "glow"), c.want)
	}
}
