//go:build !js

package game

import (
	"testing"
	"unicode/utf8"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/scenes"
)

// The first release wrote these saves, with a pack that would be refused now. Its files are in Windows-1252 and
// in UTF-16 with no mark, "Marée #1 of 2" ended the past run, and one motif cannot be drawn. Never change them.
const (
	format1Text     = "testdata/format1-text/"
	format1TextHash = "5cbc0f9063a7640e6c98ee8aec69d433" // of the run in progress
	format1TextEnd  = "1415db36dbdc466454fe8e893e06a193" // of the past run
)

func (s saver) wantTextAsItWasRead(lib *content.Library) {
	s.t.Helper()
	tide, err := content.Find[*content.Enemy](lib, "tide")
	s.check(err)
	if got := tide.Title + ", " + tide.Description + ", " + lib.Keepers[0].Title; got != "Marée, The, Żeglarz" {
		s.t.Errorf("the pack is read as %q", got)
	}
	s.check(scenes.CheckMotif(lib.Motif("tide")))
}

func (s saver) wantFormat1TextRuns() {
	s.t.Helper()
	if s.hash() != format1TextHash {
		s.t.Fatalf("the run in progress has the hash %q", s.hash())
	}
	book := s.config.Profile.History
	past, err := book.Run(1)
	s.check(err)
	tape, err := book.Recording(past)
	s.check(err)
	lib, err := book.Library(past, nil)
	s.check(err)
	s.wantTextAsItWasRead(lib)
	reel, err := tape.Timeline(lib)
	s.check(err)
	if end, _ := reel.Seek(len(reel.Commands)); end.Run().Hash() != format1TextEnd {
		s.t.Errorf("the past run replays to %s", end.Run().Hash())
	}
	s.use("continue")
	s.play(2)
	s.want(s.hash(), 1)

	file, err := record.Parse(s.app.Run().Export())
	s.check(err)
	lib, err = file.Library(nil, nil)
	s.check(err)
	_, err = file.Replay(lib)
	s.check(err)
}

func TestAStoredPackIsReadAsTheFirstReleaseReadIt(t *testing.T) {
	s := launchIn(t, unpacked(t, format1Text))
	s.wantTextAsItWasRead(s.config.Profile.Shelf.Library())
	s.use("packs", "pack:0", "pack:0", "cancel") // which stores the shelf again
	s = s.relaunched()
	lib := s.config.Profile.Shelf.Library()
	s.wantTextAsItWasRead(lib)
	if utf8.Valid(lib.Packs()[1].Files["enemies.yaml"]) {
		t.Error("the pack's bytes were changed, so another device would not know it")
	}
	s.wantFormat1TextRuns()

	s.giveUp()
	s.play(2)
	hash := s.hash()
	s.use("menu", "title", "packs", "about-pack:0", "remove-pack", "confirm")
	s.want(hash, 2) // a run that began with it today
}

func TestAStoredPackIsImportedAsTheFirstReleaseReadIt(t *testing.T) {
	s, next := newSaver(t), newSaver(t)
	s.offer(s.read(format1Text+"saves.zip"), "1 past run", "1 pack")
	s.use("confirm")
	s.wantTextAsItWasRead(s.config.Profile.Shelf.Library())
	s.use("packs", "about-pack:0", "remove-pack", "confirm", "cancel")
	next.offer(s.export(), "1 past run")
	next.use("confirm")
	next.relaunched().wantFormat1TextRuns()
}

func TestWhatReplacesAStoredPackIsHeldToTodaysChecks(t *testing.T) {
	s := launchIn(t, unpacked(t, format1Text))
	s.offer(zipOf(s.handset, map[string]string{"keepers.yaml": "keepers:\n- id: lamplighter\n  title: Fan #1\n  hp: 9\n  deck: [spark]"}))
	s.use("confirm")
	s.wantTextAsItWasRead(s.config.Profile.Shelf.Library())
	s.use("cancel")
	s.offer(zipOf(s.handset, map[string]string{"keepers.yaml": "keepers: [{id: lamplighter, title: Fan, hp: 9, deck: [spark]}]"}))
	s.use("confirm")
	if got := s.config.Profile.Shelf.Library().Keepers[0].Title; got != "Fan" {
		t.Errorf("the keeper is %s", got)
	}
}
