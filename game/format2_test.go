//go:build !js

package game

import (
	"bytes"
	"os"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine/history"
)

// The files in testdata/format2 are as that format's release wrote them. Never change them, or what is expected of them.
//
// They go on from those of format 1. That one's run was given up here and played on elsewhere, under rules 1.
// Under rules 2, one more run was won, and another has two copies. In pending is a move that a kill left
// there, and in handover are two that a second window made.
const (
	format2             = "testdata/format2/"
	format2Hash         = "db0efabe30e20c89c065ca7e9fdf9eea"
	format2HandoverHash = "a770ac115f3ffdd3837c8fd7153c8d7a"
	format2PendingHash  = "e6c1747fef102d4d8cd393d910648e89"
)

func (s saver) wantFormat2(current string) {
	s.t.Helper()
	player := s.config.Profile
	book := player.History
	if want := (history.Totals{Runs: 4, Wins: 2, BestScore: 1677, DuskWon: 1, Streak: 1, BestStreak: 1}); book.Overall() != want || book.Unlocked("apprentice") != 2 {
		s.t.Errorf("the totals are %+v, want %+v and Dusk 2 unlocked", book.Overall(), want)
	}
	s.wantReplays(568, 128, 220, 165, 541)
	if len(player.Shelf.Packs()) != 1 || !bytes.Contains(player.Settings(), []byte(`"end_turn":"Q"`)) || s.shows("message") {
		s.t.Errorf("the packs are %+v and the settings %s, or there is a notice", player.Shelf.Packs(), player.Settings())
	}
	var hashes []string
	for _, run := range player.InProgress() {
		hashes = append(hashes, run.Run().Hash())
		_, err := run.Recording().Timeline(run.Library())
		s.check(err)
	}
	slices.Sort(hashes[1:])
	if want := []string{current, "27fa588fb5e5edb0c988422d427eb8d2", "6e5d93bcb331c33a955e1bf0b843ebd5"}; !slices.Equal(hashes, want) {
		s.t.Fatalf("the runs in progress are %q, want %q", hashes, want)
	}
	s.use("continue", "resume:2")
	s.play(3)
}

func TestFormat2OpensWholeWithWhatWasPending(t *testing.T) {
	dir := unpacked(t, format2)
	if err := os.CopyFS(dir, os.DirFS(format2+"pending")); err != nil {
		t.Fatal(err)
	}
	launchIn(t, dir).wantFormat2(format2PendingHash)
}

func TestFormat2OpensWholeWithWhatWasHandedOver(t *testing.T) {
	dir := unpacked(t, format2)
	if err := os.CopyFS(dir, os.DirFS(format2+"handover")); err != nil {
		t.Fatal(err)
	}
	launchIn(t, dir).wantMessage("has been added")
	launchIn(t, dir).wantFormat2(format2HandoverHash)
}

func TestFormat2Imports(t *testing.T) {
	s := newSaver(t)
	s.offer(s.read(format2+"saves.zip"), "3 runs in progress", "5 past runs", "1 pack")
	s.use("confirm")
	s.relaunched().wantFormat2(format2Hash)
}
