//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/packs"
)

const exampleGame = "../../../docs/games/touchpaper"

func TestTheExampleGamePassesCheckWithNoWarning(t *testing.T) {
	if r := (checkOptions{}).check([]string{exampleGame}, parseMotif); !r.OK || len(r.Warnings) > 0 || r.Counts.Scenarios == 0 {
		t.Errorf("%+v", r)
	}
}

func TestTheExampleGameTellsHowToScoreBeforeItsFirstFight(t *testing.T) {
	lib := must(packs.Load(exampleGame))
	run, _, err := engine.New(lib, engine.Setup{Seed: "first"})
	if err != nil || run.Phase() != engine.AtEvent {
		t.Fatal("a run does not begin at an event", err)
	}
	for _, way := range []string{"Flush", "Pair", "Run", "Finale"} {
		for _, event := range lib.Events {
			if event.Opening && !strings.Contains(event.Description, way) {
				t.Errorf("%s does not tell of a %s", event.Title, way)
			}
		}
		if !slices.ContainsFunc(lib.Theme().HowToPlay, func(note content.HelpNote) bool { return note.Title == way }) {
			t.Errorf("How to play does not tell of a %s", way)
		}
	}
}

func TestTheExampleGameRewardsSkill(t *testing.T) {
	for _, c := range []struct {
		bot, runs   string
		least, most float64
	}{{"random", "50", 0, 0}, {"greedy", "100", 0.1, 0.55}, {"search", "30", 0.6, 1}} {
		var out, progress bytes.Buffer
		if Run([]string{"sim", "--pack", exampleGame, "--bot", c.bot, "--runs", c.runs, "--json"}, nil, &out, &progress, nil, parseMotif) != statusGood {
			t.Fatal(&progress)
		}
		var report struct {
			WinRate float64 `json:"win_rate"`
		}
		if err := json.Unmarshal(out.Bytes(), &report); err != nil || report.WinRate < c.least || report.WinRate > c.most {
			t.Errorf("the %s bot wins %v of runs, want %v to %v (%v)", c.bot, report.WinRate, c.least, c.most, err)
		}
	}
}
