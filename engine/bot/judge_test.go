package bot_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func imagined(run *engine.Run) *engine.Run {
	other := new(engine.Run)
	run.Imagine(other, 1)
	return other
}

// A review counts on these pauses to draw its frames.
func TestAJudgeAndItsBotsPauseAsTheyPlay(t *testing.T) {
	pauses := 0
	judge, run := bot.NewJudge(func() { pauses++ }), imagined(fight(t, et.Load(t), "strike strike block", "", "gnat gnat"))
	judge.NewBot(bot.Search, "any").Choose(run)
	searching := pauses
	judge.FinishFight(run)
	if searching < 3 || pauses-searching < 2 || run.Phase() != engine.AtReward {
		t.Errorf("%d pauses to choose among three cards, and %d to kill two gnats, which ends in %s", searching, pauses-searching, run.Phase())
	}
}

func TestAJudgeValuesCardsAndSuppliesButNotHP(t *testing.T) {
	judge, run := bot.NewJudge(func() {}), imagined(fight(t, et.Load(t), "strike", "", "brute"))
	judge.AppraiseFrom(run)
	before := judge.Supplies(run)
	do(t, run, engine.Command{Type: engine.EndTurn})
	if change := judge.Supplies(run) - before; change < -1e-9 || change > 1e-9 {
		t.Errorf("losing 10 HP changes the supplies by %v", change)
	}
	lib := et.Load(t, et.Attack("maul", "{do: damage, amount: 20}"))
	weak, strong := imagined(fight(t, lib, "strike strike", "", "brute")), imagined(fight(t, lib, "strike maul", "", "brute"))
	judge = bot.NewJudge(func() {})
	judge.AppraiseFrom(weak)
	if a, b := judge.Cards(weak), judge.Cards(strong); a >= b {
		t.Errorf("a deck with Strike is worth %v, and with a free blow of 20 in its place %v", a, b)
	}
}
