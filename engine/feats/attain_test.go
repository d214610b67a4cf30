package feats_test

import (
	"cmp"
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
	runs   = flag.Int("runs", 0, "have TestHowOftenBotsEarnEachFeat play this many runs for each feat")
	search = flag.Bool("search", false, "have it use the search bot, in place of the greedy one")
)

// playedBy returns the commands of a bot's whole run.
func playedBy(t *testing.T, kind bot.Kind, lib *content.Library, setup engine.Setup) []engine.Command {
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
	return commands
}

func earnedBy(t *testing.T, kind bot.Kind, lib *content.Library, setup engine.Setup, mode content.FeatMode) []*content.Feat {
	t.Helper()
	commands := playedBy(t, kind, lib, setup)
	judge, err := engine.NewJudge(engine.RulesVersion, lib, setup, mode, lib.Feats)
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
			earned = append(earned, earnedBy(t, bot.Greedy, lib, engine.Setup{Seed: fmt.Sprint("player", player, "run", n), Keeper: lib.Keepers[n%3].ID}, content.PlainRun)...)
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

// This measures, for docs/feats.md. Each feat is tried in the plainest runs that can earn it.
func TestHowOftenBotsEarnEachFeat(t *testing.T) {
	if *runs == 0 {
		t.Skip("give -runs")
	}
	kind := bot.Greedy
	if *search {
		kind = bot.Search
	}
	// No bot pays to meet the Shadow, so a feat that names an encounter has its way there for free.
	plain, unstitched := et.Core(t), et.Core(t, "counters: [{id: stitches_cut, title: Cut, holder: run, lasts: run, start: 3}]")
	played := map[string][]*content.Feat{}
	for _, feat := range plain.Feats {
		lib, earned := plain, 0
		if feat.Encounter != nil {
			lib = unstitched
		}
		for n := range *runs {
			setup := setupFor(lib, feat, n)
			key := fmt.Sprint(setup, lib == plain)
			if _, done := played[key]; !done {
				played[key] = earnedBy(t, kind, lib, setup, feat.Mode)
			}
			if slices.ContainsFunc(played[key], func(f *content.Feat) bool { return f.ID == feat.ID }) {
				earned++
			}
		}
		t.Logf("%-20s %4d of %d", feat.ID, earned, *runs)
	}
}

func setupFor(lib *content.Library, feat *content.Feat, n int) engine.Setup {
	setup := engine.Setup{Seed: fmt.Sprint("feats", n)}
	if feat.Mode == content.ChallengeRun {
		setup.Challenge = lib.Challenges[n%len(lib.Challenges)].ID
		return setup
	}
	setup.Keeper, setup.Dusk, setup.Endless = cmp.Or(feat.Keeper, lib.Keepers[n%len(lib.Keepers)]).ID, int(feat.Dusk), feat.Mode == content.EndlessRun
	if feat.Lantern != nil {
		setup.Lantern = feat.Lantern.ID
	}
	return setup
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
