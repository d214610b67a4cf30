//go:build !js

package game

import (
	"testing"

	"github.com/glasswick/glasswick/engine/history"
)

// The files in testdata/format3 are as the first release with lanterns wrote them. Never change them, or what is expected of them.
//
// Both runs carry a small pack's Hoop. Each lit a card, broke a pane, kept the card, and lit another in its second fight.
// There the first was given up, and the second is in progress.
const (
	format3     = "testdata/format3/"
	format3Hash = "671c0d9f751d49dc665c92a2acf2fe8f"
)

func (s saver) wantFormat3() {
	s.t.Helper()
	s.want(format3Hash, 1)
	s.wantReplays(7)
	past, err := s.config.Profile.History.Run(1)
	s.check(err)
	if past.LanternKind != (history.Name{ID: "hoop", Title: "Hoop"}) || past.Setup().Lantern != "hoop" || len(past.Lantern) != 1 {
		s.t.Errorf("the past run is %+v", past)
	}
	run := s.config.Profile.Current()
	if view := run.Run().View(); run.Setup().Lantern != "hoop" || len(view.SetPanes()) != 1 || len(view.LitPanes()) != 1 {
		s.t.Errorf("the run in progress began with %+v, and has the lantern %+v", run.Setup(), view.Lantern)
	}
	_, err = run.Recording().Timeline(run.Library())
	s.check(err)
	s.use("continue", "end-turn")
}

func TestFormat3OpensWhole(t *testing.T) { launchIn(t, unpacked(t, format3)).wantFormat3() }

func TestFormat3SurvivesAnImportAndAnExport(t *testing.T) {
	zipped := newSaver(t).read(format3 + "saves.zip")
	for range 2 {
		s := newSaver(t)
		s.offer(zipped, "1 past run")
		s.use("confirm")
		zipped = s.relaunched().export()
		s.relaunched().wantFormat3()
	}
}
