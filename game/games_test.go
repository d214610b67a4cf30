//go:build !js

package game

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/starter"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/platform/saves"
	"github.com/glasswick/glasswick/scenes"
)

func (h *handset) addGame(name string) {
	h.Receive(name+".zip", starter.Pack(starter.Game, name).Zip(name))
	h.settle()
}

func (h *handset) wantTitleOf(game string, continues bool) {
	h.t.Helper()
	if h.title() != game || !h.shows("new-run") || h.shows("continue") != continues {
		h.t.Fatalf("%s shows %+v, want the title of %s", h.title(), h.app.Controls(), game)
	}
}

func TestTheShellFollowsTheGameAndKeepsEachRun(t *testing.T) {
	s := newSaver(t)
	s.play(2)
	ours := s.hash()
	s.addGame("table") // in the middle of a run
	s.wantTitleOf("Table", false)
	s.play(3)
	theirs := s.hash()

	s = s.relaunched()
	s.wantTitleOf("Table", true)
	for _, want := range []struct{ game, hash string }{{"Glasswick", ours}, {"Table", theirs}} {
		s.use("packs", "pack:0")
		s.wantTitleOf(want.game, true)
		s.use("continue")
		if s.hash() != want.hash {
			t.Errorf("%s continues at %s, want %s", want.game, s.hash(), want.hash)
		}
		s.use("menu", "title")
	}
}

func TestAGamesRunFileAndCrashReportOpenByThemselves(t *testing.T) {
	s := newSaver(t)
	s.addGame("table")
	s.play(2)
	hash := s.hash()
	s.onSound = func() { s.onSound = nil; panic("a test's fault") }
	s.input.Add(scenes.Input{Kind: scenes.Activate, Control: "menu"})
	s.settle()
	s.wantMessage("started again")
	s.finishWriting()
	s.check(os.Remove(filepath.Join(s.dir, store.Shelf)))
	for _, name := range []string{store.Crash, "game-table.run.json"} {
		data, beside, err := saves.ReadFile(filepath.Join(s.dir, name))
		s.check(err)
		file, err := record.Parse(data)
		s.check(err)
		lib, err := file.Library(nil, beside)
		s.check(err)
		run, err := file.Replay(lib)
		s.check(err)
		if run.Hash() != hash || lib.Game().ID != "table" {
			t.Errorf("%s replays to %s in %s, want %s", name, run.Hash(), lib.GameTitle(), hash)
		}
	}
}

func TestALinkToGlasswickIsRefusedInAnotherGame(t *testing.T) {
	s := newSaver(t)
	s.addGame("table")
	s.finishWriting()
	s = launchIn(t, s.dir, func(g *Game) { g.config.Link = "?seed=x&dusk=0&packs=012345" })
	s.wantMessage("another game", "Glasswick")
}
