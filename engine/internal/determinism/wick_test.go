package determinism_test

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// firstWithLanterns is the first version of the rules whose packs could define one.
const firstWithLanterns = 2

func (s samples) wick(lantern *content.Lantern) string {
	return s.folder() + "wick-" + lantern.ID + ".jsonl"
}

func TestRecordedRunsLightKeepAndBreakAlike(t *testing.T) {
	file, err := os.ReadFile("testdata/wick.yaml")
	check(t, err)
	lib, err := content.Load(content.Pack{Name: "wick", Files: map[string][]byte{"wick.yaml": file}})
	check(t, err)
	for _, lantern := range lib.Lanterns {
		if *update {
			samples{engine.RulesVersion}.recordWick(t, lib, lantern)
		}
		for s := (samples{firstWithLanterns}); s.rules <= engine.RulesVersion; s.rules++ {
			t.Run(fmt.Sprint("rules", s.rules, " ", lantern.ID), func(t *testing.T) {
				s.replay(t, lib, s.wick(lantern))
				recording, err := os.ReadFile(s.wick(lantern))
				check(t, err)
				for _, move := range []string{"light", "keep", "break", "undo"} {
					if !bytes.Contains(recording, fmt.Appendf(nil, `"type":%q`, move)) {
						t.Errorf("the recording has no %s", move)
					}
				}
			})
		}
	}
}

// recordWick makes random moves. It keeps whenever it can and seldom breaks, so that the lantern fills.
func (s samples) recordWick(t *testing.T, lib *content.Library, lantern *content.Lantern) {
	t.Helper()
	const mostCommands = 200
	setup, rolls := engine.Setup{Seed: "wick", Lantern: lantern.ID}, rand.New(rand.NewPCG(1, 2))
	run, log, err := engine.New(lib, setup)
	check(t, err)
	takes := [][]byte{asJSON(t, take{Setup: &setup, Log: digest(t, run, log)})}
	for len(takes) <= mostCommands && !run.Phase().Over() {
		legal := run.Legal(nil)
		if rolls.IntN(6) > 0 {
			legal = slices.DeleteFunc(legal, func(c engine.Command) bool { return c.Type == engine.Break })
		}
		if keeps := slices.DeleteFunc(slices.Clone(legal), func(c engine.Command) bool { return c.Type != engine.Keep }); len(keeps) > 0 {
			legal = keeps
		}
		c := engine.Command{Type: engine.Undo}
		if rolls.IntN(5) > 0 || run.Check(c) != engine.Allowed {
			c = legal[rolls.IntN(len(legal))]
		}
		log, err = run.Apply(c)
		check(t, err)
		takes = append(takes, asJSON(t, take{Do: c, Log: digest(t, run, log)}))
	}
	check(t, os.WriteFile(s.wick(lantern), append(bytes.Join(takes, []byte("\n")), '\n'), 0o644))
}
