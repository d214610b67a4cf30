package feats_test

import (
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

var (
	runs   = flag.Int("runs", 0, "have TestHowOftenBotsEarnEachFeat play this many runs for each keeper")
	search = flag.Bool("search", false, "have it use the search bot, in place of the greedy one")
)

// playedBy returns a bot's whole run, and its commands.
func playedBy(t *testing.T, kind bot.Kind, lib *content.Library, setup engine.Setup) (*engine.Run, []engine.Command) {
	t.Helper()
	run, _, err := engine.New(lib, setup)
	check(t, err)
	run.SetQuiet(true)
	var commands []engine.Command
	for player := bot.New(kind, setup.Seed); !run.Phase().Over() && len(commands) < 5000; {
		commands = append(commands, player.Choose(run))
		_, err = run.Apply(commands[len(commands)-1])
		check(t, err)
	}
	return run, commands
}

func earnedBy(t *testing.T, kind bot.Kind, lib *content.Library, setup engine.Setup) []*content.Feat {
	t.Helper()
	_, commands := playedBy(t, kind, lib, setup)
	judge, err := engine.NewJudge(engine.RulesVersion, lib, setup, content.PlainRun, lib.Feats)
	check(t, err)
	for _, c := range commands {
		check(t, judge.Apply(c))
	}
	return judge.Earned()
}

// The greedy bot stands for an ordinary player who is not even trying for them.
func TestMostPlayersOpenALanternInThreeRunsAndEachKeeperInFive(t *testing.T) {
	lib := et.Core(t)
	const players = 20
	lanterns, keepers := 0, 0
	for player := range players {
		var earned []*content.Feat
		for n := range 5 {
			earned = append(earned, earnedBy(t, bot.Greedy, lib, engine.Setup{Seed: fmt.Sprint("player", player, "run", n), Keeper: lib.Keepers[n%3].ID})...)
			if n == 2 && slices.ContainsFunc(earned, func(f *content.Feat) bool { return f.OpensLantern != nil }) {
				lanterns++
			}
		}
		if !slices.ContainsFunc(lib.Feats, func(f *content.Feat) bool { return f.OpensKeeper != nil && !slices.Contains(earned, f) }) {
			keepers++
		}
	}
	if min(lanterns, keepers) < players*3/4 {
		t.Errorf("of %d players, %d opened a lantern in three runs and %d each keeper in five", players, lanterns, keepers)
	}
}

// This measures, for docs/feats.md. Every fourth run carries a lantern that some feat asks for.
func TestHowOftenBotsEarnEachFeat(t *testing.T) {
	if *runs == 0 {
		t.Skip("give -runs")
	}
	lib, kind := et.Core(t), bot.Greedy
	if *search {
		kind = bot.Search
	}
	var lanterns []string
	for _, feat := range lib.Feats {
		if feat.Lantern != nil {
			lanterns = append(lanterns, feat.Lantern.ID)
		}
	}
	admitted, earned := map[*content.Feat]int{}, map[*content.Feat]int{}
	for _, keeper := range lib.Keepers {
		for n := range *runs {
			setup := engine.Setup{Seed: fmt.Sprint("feats", n), Keeper: keeper.ID}
			if n%4 == 3 && lanterns != nil {
				setup.Lantern = lanterns[n/4%len(lanterns)]
			}
			for _, feat := range lib.Feats {
				if feat.Admits(content.Attempt{Keeper: setup.Keeper, Lantern: setup.Lantern}) {
					admitted[feat]++
				}
			}
			for _, feat := range earnedBy(t, kind, lib, setup) {
				earned[feat]++
			}
		}
	}
	for _, feat := range lib.Feats {
		t.Logf("%-20s %4d of %d", feat.ID, earned[feat], admitted[feat])
	}
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
