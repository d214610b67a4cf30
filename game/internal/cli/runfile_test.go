//go:build !js

package cli

import (
	"bytes"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/packs"
	"github.com/glasswick/glasswick/game/internal/platform/saves"
)

// A game has a folder of saves open, with a run in it, until the test ends.
type game struct {
	*profile.Profile
	place *saves.Place
	run   string
}

func openGame(t *testing.T, packDirs ...string) game {
	place, device := saves.Open(t.TempDir(), saves.Exclusive)
	t.Cleanup(func() { must(0, place.Close()) })
	g := game{profile.Open(store.New(device), must(packs.Load(packDirs...)), nil), place, place.Path(store.Run)}
	session, _, err := record.Start(g.Library(), engine.Setup{Seed: "saved"})
	g.Begin(must(session, err), record.Marks{})
	return g
}

func (g game) move() {
	must(g.Current().Apply(g.Current().Run().Legal(nil)[0]))
	g.Save()
}

func wantHash(t *testing.T, path, want string) {
	t.Helper()
	if got, err := replay(path); err != nil || got.Hash != want {
		t.Errorf("%s replays to %q (%v), want %q", filepath.Base(path), got.Hash, err, want)
	}
}

// piped runs a pipe to its end, and calls heard, if it is given, at each answer.
func piped(input string, heard func(reply), args ...string) (status int, stderr string) {
	var errs bytes.Buffer
	out := io.Discard
	if heard != nil {
		out = listener(heard)
	}
	return Run(append([]string{"pipe"}, args...), strings.NewReader(input), out, &errs, nil, nil), errs.String()
}

const giveUp = `{"type":"give_up"}`

func TestReplayFindsThePacksBesideTheGamesSave(t *testing.T) {
	pack := t.TempDir()
	must(0, os.WriteFile(filepath.Join(pack, "empty.yaml"), nil, 0o600))
	g := openGame(t, pack)
	wantHash(t, g.run, g.Current().Run().Hash())
}

func TestCopyingAnOpenGamesRunWritesNothingToIt(t *testing.T) {
	g, portable := openGame(t), filepath.Join(t.TempDir(), "portable.json")
	g.move()
	must(0, g.place.Wait())
	before := must(os.Stat(g.run))
	if status, stderr := piped("", nil, "--resume", g.run, "--record", portable); status != 0 || !os.SameFile(before, must(os.Stat(g.run))) {
		t.Errorf("the exit status is %d with %q, or the game's file was replaced", status, stderr)
	}
	wantHash(t, portable, g.Current().Run().Hash())
	g.move()
	if g.Unsaved() != nil {
		t.Error(g.Unsaved())
	}
	wantHash(t, g.run, g.Current().Run().Hash())
}

func TestAPipeDoesNotWriteToAnOpenGamesRun(t *testing.T) {
	g := openGame(t)
	for _, args := range [][]string{
		{"--resume", g.run}, {"--seed", "other", "--record", g.run}, {"--resume", g.run, "--record", filepath.Join(t.TempDir(), "copy.json")},
	} {
		if status, stderr := piped(giveUp, nil, args...); status != 1 || !strings.Contains(stderr, "a game or another pipe is saving to it") {
			t.Errorf("%v: the exit status is %d, with %q", args, status, stderr)
		}
		wantHash(t, g.run, g.Current().Run().Hash())
	}
}

func TestASecondPipeOnOneFileIsRefusedUntilTheFirstEnds(t *testing.T) {
	talk, dir := newTalker(t), t.TempDir()
	path, hash := filepath.Join(dir, "mine.json"), ""
	piped(talk.firstMove(), func(r reply) {
		hash = r.Hash
		answered := func(reply) { t.Error("the second pipe answers") }
		if status, stderr := piped(giveUp, answered, "--resume", path); status != 1 || !strings.Contains(stderr, "another pipe") {
			t.Errorf("the second pipe's exit status is %d, with %q", status, stderr)
		}
	}, talk.recording(path)[1:]...)
	wantHash(t, path, hash)

	copied := filepath.Join(dir, "copy.json")
	if status, stderr := piped(giveUp, func(r reply) { hash = r.Hash }, "--resume", path, "--record", copied); status != 0 {
		t.Errorf("afterwards the exit status is %d, with %q", status, stderr)
	}
	wantHash(t, path, hash)
	wantHash(t, copied, hash)
	if left := must(os.ReadDir(dir)); len(left) != 2 {
		t.Errorf("the folder holds %v", left)
	}
}

func TestAPipeDoesNotWriteOverWhatWasSavedSinceItRead(t *testing.T) {
	talk, dir := newTalker(t), t.TempDir()
	path, hash := filepath.Join(dir, "mine.json"), ""
	piped("", nil, talk.recording(path)[1:]...)
	status, stderr := piped(giveUp, func(reply) {
		piped(talk.firstMove(), func(r reply) { hash = r.Hash }, "--resume", path)
	}, "--resume", path, "--record", filepath.Join(dir, "copy.json"))
	wantHash(t, path, hash)
	if status != 1 || !strings.Contains(stderr, "changed since it was read") {
		t.Errorf("the exit status is %d, with %q", status, stderr)
	}
}
