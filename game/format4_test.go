//go:build !js

package game

import (
	"testing"

	"github.com/glasswick/glasswick/engine/history"
)

// The files in testdata/format4 are as the first release with feats wrote them. Never change them, or what is expected of them.
//
// The runs are of a small game with feats of its own. A win gave a pane to the Window, and was climbed on from for one floor.
// Then a challenge and a custom run were won, and the climb beyond the last is in progress. Only the first win counts in the totals.
const (
	format4     = "testdata/format4/"
	format4Hash = "a7857ed868e347e5483b43b1b8544952"
)

func (s saver) wantFormat4() {
	s.t.Helper()
	s.want(format4Hash, 4)
	s.wantReplays(38, 42, 40, 36)
	player := s.config.Profile
	if want := (history.Totals{Runs: 1, Wins: 1, BestScore: 511, Streak: 1, BestStreak: 1, Highest: 1}); player.History.Overall() != want {
		s.t.Errorf("the totals are %+v, want %+v", player.History.Overall(), want)
	}
	s.wantFeats(true, "blocked", "thrice", "victor", "tried")
	if !player.History.ChallengeWon("trial") || len(player.Window.Panes()) != 1 || player.Feats.PlayedLantern("hoop") {
		s.t.Errorf("the challenge is not won, the Window has %+v, or the challenge's lantern stays open", player.Window.Panes())
	}
	if run := player.Current(); !run.Setup().Endless || !run.Marks().Custom {
		s.t.Errorf("the run in progress began with %+v, and is marked %+v", run.Setup(), run.Marks())
	}
	s.use("continue", "undo", "end-turn")
}

func TestFormat4OpensWhole(t *testing.T) { launchIn(t, unpacked(t, format4)).wantFormat4() }

func TestFormat4SurvivesAnImportAndAnExport(t *testing.T) {
	zipped := newSaver(t).read(format4 + "saves.zip")
	for range 2 {
		s := newSaver(t)
		s.offer(zipped, "4 past runs", "4 feats")
		s.use("confirm")
		zipped = s.relaunched().export()
		s.relaunched().wantFormat4()
	}
}
