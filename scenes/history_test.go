package scenes

import (
	"maps"
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestRandomInputNeverPartsAReplayFromItsRecord(t *testing.T) {
	lib, files := must(content.Load(must(content.ReadPack("core", assets.Core())))), store.Memory{}
	past := profileIn(files, lib)
	hashes := map[string][]string{} // by seed, after each command
	for n, keeper := range lib.Keepers {
		seed := strconv.Itoa(n)
		session, _, err := record.Start(lib, engine.Setup{Seed: seed, Keeper: keeper.ID})
		run := must(session, err).Run()
		hashes[seed] = []string{run.Hash()}
		for player := bot.New(bot.Greedy, seed); !run.Phase().Over(); {
			must(session.Apply(player.Choose(run)))
			hashes[seed] = append(hashes[seed], run.Hash())
		}
		past.Begin(session, record.Marks{})
	}
	dice, watched := rand.New(rand.NewPCG(1, 1)), 0
	for range 40 {
		// A launch each time, since the monkey may have begun a practice run.
		a := New(Config{Profile: profileIn(maps.Clone(files), lib), Entropy: dice.Uint64})
		m, book, current := newMonkey(a, dice), a.profile.History, a.profile.Current()
		a.showHistory()
		a.showPastRun(must(book.Run(1+dice.IntN(len(lib.Keepers)))), a.scene.(*historyScene))
		a.scene.(*pastRunScene).watchFrom(dice.IntN(40))
		for a.layOut(); a.watching() != nil; watched++ {
			p, table := a.watching(), a.table
			if table.run().Hash() != hashes[table.session.Setup().Seed][p.done] || a.profile.Current() != current {
				t.Fatalf("after %d commands the replay is not where its run was, or has become the saved run", p.done)
			}
			if !table.player.Busy() && boardText(t, table.shown()) != boardText(t, &table.run().View().Board) {
				t.Fatalf("after %d commands the screen does not show the replay's board", p.done)
			}
			m.act()
		}
	}
	if watched < 200 {
		t.Errorf("the monkey watched for only %d steps", watched)
	}
}
