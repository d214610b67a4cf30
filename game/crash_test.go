//go:build !js

package game

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
	"github.com/glasswick/glasswick/scenes/sound"
)

// A fuse is a debug log that panics once it is armed, and so inside the engine.
type fuse struct{ armed bool }

func (f *fuse) Write(data []byte) (int, error) {
	if f.armed {
		f.armed = false
		panic("a blown fuse")
	}
	return len(data), nil
}

func TestAPanicKeepsTheSaveAndWritesAReportThatRepeatsIt(t *testing.T) {
	var log fuse
	s := launchIn(t, t.TempDir(), func(g *Game) { g.config.Debug = &log })
	var before string
	var fatal engine.Command
	for s.play(0); ; s.play(1) {
		run := s.app.Run().Run()
		before, fatal = s.hash(), pilot.Decide(run)
		if fatal.Type == engine.Travel {
			break
		}
	}
	log.armed = true // the first room is a fight, which shuffles
	s.play(1)
	path := filepath.Join(s.dir, store.Crash)
	s.wantMessage("last save", path)
	s.want(before, 0)

	data, err := os.ReadFile(path)
	s.check(err)
	var report struct {
		Crash crash
		Run   struct{ Unfinished engine.Command }
	}
	s.check(json.Unmarshal(data, &report))
	if report.Crash.Panic != "a blown fuse" || !strings.Contains(strings.Join(report.Crash.Stack, ""), "engine.(*Run).Apply") || report.Run.Unfinished != fatal {
		t.Errorf("the report says %+v", report)
	}
	file, err := record.Parse(data)
	s.check(err)
	lib, err := file.Library(nil, nil)
	s.check(err)
	replayed, err := file.Replay(lib)
	s.check(err)

	s.use("cancel", "continue")
	s.play(1)
	if s.hash() != replayed.Hash() {
		t.Error("the report does not replay through the command that panicked")
	}
}

func TestAPanicKeepsARunThatStorageHadRefused(t *testing.T) {
	s := newSaver(t)
	s.check(os.RemoveAll(s.dir))
	s.play(0)
	s.use("cancel")
	s.play(1)
	before := s.hash()
	s.onSound = func() {
		s.onSound = nil
		panic("once")
	}
	s.use("menu")
	s.wantMessage("Export its report")
	s.use("confirm")
	if s.hash() != before || !bytes.Contains(s.shared, []byte(`"panic":"once"`)) {
		t.Error("the run or the report is lost")
	}
}

func TestAPanicThatRepeatsByItselfStopsTheGameWithItsReport(t *testing.T) {
	s := newSaver(t)
	s.config.Speaker = brokenSpeaker{s.handset}
	s.app = nil
	var err error
	for range 3 {
		err = s.Update()
	}
	if err == nil || !strings.Contains(err.Error(), "no sound") || !strings.Contains(err.Error(), store.Crash) {
		t.Errorf("the game gives %v", err)
	}
}

type brokenSpeaker struct{ scenes.Speaker }

func (brokenSpeaker) Set(sound.Mood) { panic("no sound") }
