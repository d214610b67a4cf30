//go:build !js

package game

import (
	"os"
	"testing"
)

// The files in testdata/format5 are as the first release with standalone games wrote them. Never change them, or what is expected of them.
//
// There are two such games: "игра", whose files are named by a hash, and "table", which is on. Each has a win,
// which gave its Window a pane, and a run in progress. In handover is a move that a second window made in "table".
const (
	format5             = "testdata/format5/"
	format5HashedID     = "5d8b03edcc05523d8f367b32179addc5"
	format5PlainID      = "83dadde101d25c122bd8e346038bc983"
	format5HandoverHash = "9da84fe760dd5961176ff005ff4035ab"
)

// wantFormat5 switches each game on in turn, and expects its run at a hash.
func (s saver) wantFormat5(hashes ...string) {
	s.t.Helper()
	player := s.config.Profile
	for i, hash := range hashes {
		s.check(player.Shelf.Switch(i, true))
		s.settle()
		s.want(hash, 1)
		s.wantReplays(114)
		if player.History.Overall().Wins != 1 || len(player.Window.Panes()) != 1 {
			s.t.Errorf("%s has the totals %+v and the panes %+v", s.title(), player.History.Overall(), player.Window.Panes())
		}
	}
	s.check(player.Shelf.Switch(1, false))
	if player.Current() != nil || player.History.Len() > 0 || len(player.Window.Panes()) > 0 {
		s.t.Error("Glasswick has another game's saves")
	}
}

func TestFormat5OpensWholeWithWhatWasHandedOver(t *testing.T) {
	dir := unpacked(t, format5)
	if err := os.CopyFS(dir, os.DirFS(format5+"handover")); err != nil {
		t.Fatal(err)
	}
	launchIn(t, dir).wantMessage("has been added")
	launchIn(t, dir).wantFormat5(format5HashedID, format5HandoverHash)
}

func TestFormat5SurvivesAnImportAndAnExport(t *testing.T) {
	zipped := newSaver(t).read(format5 + "saves.zip")
	for range 2 {
		s := newSaver(t)
		s.offer(zipped, "2 other games", "2 packs")
		s.use("confirm")
		zipped = s.relaunched().export()
		s.relaunched().wantFormat5(format5HashedID, format5PlainID)
	}
}
