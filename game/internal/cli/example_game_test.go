//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"testing"
)

const exampleGame = "../../../docs/games/touchpaper"

func TestTheExampleGamePassesCheckWithNoWarning(t *testing.T) {
	if r := (checkOptions{}).check([]string{exampleGame}, parseMotif); !r.OK || len(r.Warnings) > 0 || r.Counts.Scenarios == 0 {
		t.Errorf("%+v", r)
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
