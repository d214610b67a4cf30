package bot_test

import (
	"os"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// withExamples returns the core pack with the examples, which have every form, and the core pack alone.
func withExamples(t *testing.T) (lib, core *content.Library) {
	t.Helper()
	core = et.Core(t)
	examples, err := content.ReadPack("examples", os.DirFS("../../docs/examples"))
	if err == nil {
		lib, err = content.Load(core.Packs()[0], examples)
	}
	if err != nil {
		t.Fatal(err)
	}
	return lib, core
}

func TestEveryExampleIsFoughtToAnEnd(t *testing.T) {
	lib, core := withExamples(t)
	// A minion by itself is no fight.
	enemies := slices.DeleteFunc(slices.Clone(lib.Enemies[len(core.Enemies):]), func(e *content.Enemy) bool { return e.Minion })
	for i, card := range lib.Cards[len(core.Cards):] {
		f := engine.Fixture{
			HP: 200, Hand: []string{card.ID, card.ID, "spark", "guard", "spark"}, Draw: []string{"spark", "guard", "spark", card.ID, "spark", "spark", "guard"},
			Enemies: []string{enemies[i%len(enemies)].ID},
		}
		if card.HasPane() {
			f.Panes = []string{card.ID, "spark"}
		}
		t.Run(card.ID, func(t *testing.T) {
			forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
				run, _, err := engine.NewFight(lib, f)
				if err != nil {
					t.Fatal(err)
				}
				in := run.Inspect()
				// Search is too slow for whole fights, and plays on as greedy does in long ones.
				commands, _ := playWhile(t, bot.New(kind, card.ID), run, func() bool { return run.Phase() == engine.InCombat && (kind == bot.Greedy || in.Turn() < 3) })
				if count(commands, engine.GiveUp) > 0 || count(commands, engine.Play) == 0 {
					t.Errorf("it stalled against %s on turn %d", f.Enemies[0], in.Turn())
				}
			})
		})
	}
}

func TestNothingHiddenChangesAChoiceWithTheExamples(t *testing.T) {
	lib, core := withExamples(t)
	for _, card := range lib.Cards[len(core.Cards):] {
		f := engine.Fixture{
			Hand: []string{card.ID, "spark", "guard"}, Draw: []string{"spark", "guard", card.ID, "guard", "spark", "spark", "guard", "spark"},
			Enemies: []string{core.Enemies[0].ID},
		}
		run, _, err := engine.NewFight(lib, f)
		if err != nil {
			t.Fatal(err)
		}
		player, double := bot.New(bot.Greedy, "same"), bot.New(bot.Greedy, "same")
		// Turning the draw pile over would also move the cards that have been seen on top.
		for in := run.Inspect(); run.Phase() == engine.InCombat && in.Turn() < 3 && len(in.Top()) == 0; {
			c := player.Choose(run)
			if differently := double.Choose(otherSecrets(t, lib, run)); c != differently {
				t.Fatalf("with %s: %+v, but %+v with other secrets", card.ID, c, differently)
			}
			do(t, run, c)
		}
	}
}
