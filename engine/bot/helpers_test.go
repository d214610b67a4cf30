package bot_test

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
)

var (
	everyBot = []bot.Kind{bot.Random, bot.Greedy, bot.Search}
	thinkers = everyBot[1:]
)

func forEach(t *testing.T, kinds []bot.Kind, test func(*testing.T, bot.Kind)) {
	t.Helper()
	for _, kind := range kinds {
		t.Run(kind.String(), func(t *testing.T) { test(t, kind) })
	}
}

func begin(tb testing.TB, lib *content.Library, setup engine.Setup) *engine.Run {
	tb.Helper()
	run, _, err := engine.New(lib, setup)
	if err != nil {
		tb.Fatal(err)
	}
	run.SetQuiet(true)
	return run
}

func fight(t *testing.T, lib *content.Library, hand, draw, enemies string) *engine.Run {
	t.Helper()
	run, _, err := engine.NewFight(lib, engine.Fixture{Hand: strings.Fields(hand), Draw: strings.Fields(draw), Enemies: strings.Fields(enemies)})
	if err != nil {
		t.Fatal(err)
	}
	return run
}

func do(tb testing.TB, run *engine.Run, c engine.Command) {
	if _, err := run.Apply(c); err != nil {
		tb.Fatalf("%+v is refused: %v", c, err)
	}
}

// playWhile lets a bot play, and returns its commands and the ids of each loop that it found.
func playWhile(tb testing.TB, player *bot.Bot, run *engine.Run, going func() bool) (commands []engine.Command, loops [][]string) {
	tb.Helper()
	for !run.Phase().Over() && going() {
		if len(commands) > 100_000 {
			tb.Fatal("the bot goes on for ever")
		}
		c := player.Choose(run)
		if loop := player.Loop(); loop != nil {
			var ids []string
			for _, card := range loop {
				ids = append(ids, card.ID)
			}
			loops = append(loops, ids)
		}
		do(tb, run, c)
		commands = append(commands, c)
	}
	return commands, loops
}

func playOut(tb testing.TB, kind bot.Kind, lib *content.Library, setup engine.Setup) (*engine.Run, []engine.Command) {
	tb.Helper()
	run := begin(tb, lib, setup)
	commands, _ := playWhile(tb, bot.New(kind, setup.Seed), run, func() bool { return true })
	return run, commands
}

// playTurn plays a fight's first turn, and returns the loops found.
func playTurn(t *testing.T, kind bot.Kind, run *engine.Run) [][]string {
	t.Helper()
	_, loops := playWhile(t, bot.New(kind, "turn"), run, func() bool { return run.Inspect().Turn() == 1 })
	return loops
}

func count(commands []engine.Command, kind engine.CommandType) (n int) {
	for _, c := range commands {
		if c.Type == kind {
			n++
		}
	}
	return n
}
