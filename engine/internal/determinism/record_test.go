package determinism_test

import (
	"archive/zip"
	"bytes"
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

var update = flag.Bool("update", false, "record the runs of the newest rules, with today's core pack")

// recordWins stores the first win of each keeper, each at a higher Dusk, and the second with a daily's twists.
func (s samples) recordWins(t *testing.T) {
	t.Helper()
	s.recordPack(t)
	lib := s.library(t)
	for i, keeper := range lib.Keepers {
		for n, won := 0, false; !won; n++ {
			setup := engine.Setup{Seed: fmt.Sprint("recorded-", n), Keeper: keeper.ID, Dusk: min(3*i, len(lib.Dusks))}
			if i == 1 {
				setup.Twists = engine.Daily(lib, setup.Seed).Twists
			}
			var lines []byte
			lines, won = recordRun(t, lib, setup)
			if won {
				check(t, os.WriteFile(s.win(keeper), lines, 0o644))
			}
		}
	}
}

// recordPack stores the core pack without its art.
func (s samples) recordPack(t *testing.T) {
	t.Helper()
	var zipped bytes.Buffer
	w, files := zip.NewWriter(&zipped), et.Core(t).Packs()[0].Files
	for _, name := range slices.Sorted(maps.Keys(files)) {
		data := files[name]
		if path.Ext(name) == ".svg" {
			data = []byte("<svg/>")
		}
		file, err := w.Create(name)
		check(t, err)
		_, err = file.Write(data)
		check(t, err)
	}
	check(t, w.Close())
	check(t, os.MkdirAll(s.folder(), 0o755))
	check(t, os.WriteFile(s.pack(), zipped.Bytes(), 0o644))
}

// recordRun has the greedy bot play, and now and then takes its play back.
func recordRun(t *testing.T, lib *content.Library, setup engine.Setup) (lines []byte, won bool) {
	t.Helper()
	run, log, err := engine.New(lib, setup)
	check(t, err)
	player := bot.New(bot.Greedy, setup.Seed)
	takes := [][]byte{asJSON(t, take{Setup: &setup, Log: digest(t, run, log)})}
	for !run.Phase().Over() {
		c := engine.Command{Type: engine.Undo}
		if len(takes)%25 != 0 || run.Check(c) != engine.Allowed {
			c = player.Choose(run)
		}
		log, err = run.Apply(c)
		check(t, err)
		takes = append(takes, asJSON(t, take{Do: c, Log: digest(t, run, log)}))
	}
	return append(bytes.Join(takes, []byte("\n")), '\n'), run.Phase() == engine.Won
}

// recordRunaways has each keeper make the first legal move, until two chains have been cut or for more picks than a card may ask.
func (s samples) recordRunaways(t *testing.T) {
	t.Helper()
	const mostCuts, mostCommands = 2, 120
	lib, keepers := s.runaways(t)
	for _, keeper := range keepers {
		setup := engine.Setup{Seed: "runaway", Keeper: keeper.ID}
		run, _, err := engine.New(lib, setup)
		check(t, err)
		takes := [][]byte{asJSON(t, take{Setup: &setup, Hash: run.Hash()})}
		for cuts := 0; cuts < mostCuts && len(takes) <= mostCommands; {
			c := run.Legal(nil)[0]
			_, err = run.Apply(c)
			check(t, err)
			takes = append(takes, asJSON(t, take{Do: c, Hash: run.Hash()}))
			if run.Inspect().RoomState().ChainCut {
				cuts++
			}
		}
		check(t, os.WriteFile(s.runaway(keeper), append(bytes.Join(takes, []byte("\n")), '\n'), 0o644))
	}
}
