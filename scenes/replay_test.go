package scenes

import (
	"maps"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/scenes/internal/play/playtest"
	"github.com/glasswick/glasswick/scenes/internal/screen"
)

func TestRandomInputNeverPartsAReplayFromItsRecord(t *testing.T) {
	lib, files := playtest.Library(), store.Memory{}
	past := profileIn(files, lib)
	hashes := map[string][]string{} // by seed, after each command
	for n, keeper := range lib.Keepers {
		seed := strconv.Itoa(n)
		session, _, err := record.Start(lib, engine.Setup{Seed: seed, Keeper: keeper.ID})
		run := playtest.Must(session, err).Run()
		hashes[seed] = []string{run.Hash()}
		for player := bot.New(bot.Greedy, seed); !run.Phase().Over(); {
			playtest.Must(session.Apply(player.Choose(run)))
			hashes[seed] = append(hashes[seed], run.Hash())
		}
		past.Begin(session, record.Marks{})
	}
	dice, watched := rand.New(rand.NewPCG(1, 1)), 0
	for range 40 {
		// A launch each time, since the monkey may have begun a practice run.
		a := New(Config{Profile: profileIn(maps.Clone(files), lib), Entropy: dice.Uint64})
		m, book, current := newMonkey(a, dice), a.profile.History, a.profile.Current()
		recording := playtest.Must(book.Recording(playtest.Must(book.Run(1 + dice.IntN(len(lib.Keepers))))))
		timeline := playtest.Must(recording.Timeline(lib))
		host{a}.Go(screen.Watch{Timeline: timeline, From: timeline.StartOf(dice.IntN(40)), Leave: screen.To(host{a}, screen.Title)})
		for a.layOut(); a.replay != nil; watched++ {
			p, run := a.replay, a.session
			if run.Run().Hash() != hashes[run.Game.Setup().Seed][p.Done()] || a.profile.Current() != current {
				t.Fatalf("after %d commands the replay is not where its run was, or has become the saved run", p.Done())
			}
			if !run.Player.Busy() && playtest.BoardText(run.Shown()) != playtest.BoardText(&run.Run().View().Board) {
				t.Fatalf("after %d commands the screen does not show the replay's board", p.Done())
			}
			m.act()
		}
	}
	if watched < 200 {
		t.Errorf("the monkey watched for only %d steps", watched)
	}
}
