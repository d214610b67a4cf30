// Package determinism_test replays recorded runs. The determinism suite runs it on each kind of processor.
package determinism_test

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"runtime"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// Samples are the recordings of one version of the rules. Those of a released version never change.
type samples struct{ rules int }

func (s samples) folder() string { return fmt.Sprint("testdata/rules", s.rules, "/") }

// winsFolder has a win of each keeper, and a copy of the content so that a rebalance does not outdate them.
func (s samples) winsFolder() string {
	if s.rules == 1 {
		return "testdata/"
	}
	return s.folder()
}

func (s samples) pack() string { return s.winsFolder() + "core.zip" }

func (s samples) win(keeper *content.Keeper) string { return s.winsFolder() + keeper.ID + ".jsonl" }

func (s samples) runaway(keeper *content.Keeper) string { return s.folder() + keeper.ID + ".jsonl" }

// A take is one line of a recording: the setup or a command, with a digest of the events and the state that it led to.
type take struct {
	Setup *engine.Setup  `json:"setup,omitempty"`
	Do    engine.Command `json:"do,omitzero"`
	Log   string         `json:"log,omitempty"`
	// Hash is the state alone. A runaway has it in place of Log, since how a log is folded is not a rule.
	Hash string `json:"hash,omitempty"`
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func asJSON[T any](t *testing.T, v T) []byte {
	t.Helper()
	data, err := json.Marshal(v)
	check(t, err)
	return data
}

func digest(t *testing.T, run *engine.Run, log []engine.Event) string {
	t.Helper()
	sum := sha256.Sum256(append(asJSON(t, log), run.Hash()...))
	return hex.EncodeToString(sum[:6])
}

func (s samples) library(t *testing.T, more ...content.Pack) *content.Library {
	t.Helper()
	zipped, err := os.ReadFile(s.pack())
	check(t, err)
	pack, err := content.ReadZip("core.zip", zipped)
	check(t, err)
	lib, err := content.Load(append([]content.Pack{pack}, more...)...)
	check(t, err)
	return lib
}

// runaways returns a library with the keepers whose fights reach the limits, and those keepers.
func (s samples) runaways(t *testing.T) (*content.Library, []*content.Keeper) {
	t.Helper()
	file, err := os.ReadFile("testdata/runaways.yaml")
	check(t, err)
	lib := s.library(t, content.Pack{Name: "runaways", Files: map[string][]byte{"runaways.yaml": file}})
	return lib, slices.DeleteFunc(slices.Clone(lib.Keepers), func(k *content.Keeper) bool { return k.PackIndex() == 0 })
}

func TestRecordedRunsGiveTheSameLog(t *testing.T) {
	if *update {
		samples{engine.RulesVersion}.recordWins(t)
	}
	for s := (samples{1}); s.rules <= engine.RulesVersion; s.rules++ {
		t.Run(fmt.Sprint("rules", s.rules), func(t *testing.T) {
			lib := s.library(t)
			for i, keeper := range lib.Keepers {
				t.Run(fmt.Sprint(i+1, " ", keeper.ID), func(t *testing.T) {
					if phase := s.replay(t, lib, s.win(keeper)); phase != engine.Won {
						t.Errorf("it ends in the phase %s, and not with a win", phase)
					}
				})
			}
		})
	}
}

func TestRecordedRunsAreCutAtTheSamePlace(t *testing.T) {
	if *update {
		samples{engine.RulesVersion}.recordRunaways(t)
	}
	for s := (samples{1}); s.rules <= engine.RulesVersion; s.rules++ {
		lib, keepers := s.runaways(t)
		for _, keeper := range keepers {
			t.Run(fmt.Sprint("rules", s.rules, " ", keeper.ID), func(t *testing.T) { s.replay(t, lib, s.runaway(keeper)) })
		}
	}
}

// replay fails at the first line that goes another way, and returns the phase at the end.
func (s samples) replay(t *testing.T, lib *content.Library, recording string) engine.Phase {
	t.Helper()
	file, err := os.ReadFile(recording)
	check(t, err)
	var run *engine.Run
	for n, line := range slices.Collect(bytes.Lines(file)) {
		var recorded take
		var log []engine.Event
		check(t, json.Unmarshal(line, &recorded))
		if n == 0 {
			run, log, err = engine.NewUnder(s.rules, lib, *recorded.Setup)
		} else {
			log, err = run.Apply(recorded.Do)
		}
		if err != nil {
			t.Fatalf("%s:%d is refused on %s: %v", recording, n+1, runtime.GOARCH, err)
		}
		if run.Hash() != recorded.Hash && digest(t, run, log) != recorded.Log {
			t.Fatalf("%s:%d leads to another log or state on %s:\n%s", recording, n+1, runtime.GOARCH, asJSON(t, log))
		}
	}
	return run.Phase()
}

// Each process has its own order of maps and its own addresses.
func TestOneReplayGivesTheSameLogIn100Processes(t *testing.T) {
	rules := fmt.Sprint("rules", engine.RulesVersion)
	for n := range 100 {
		child := exec.CommandContext(t.Context(), os.Args[0], "-test.v", "-test.run=^TestRecordedRunsGiveTheSameLog$/^"+rules+"$/^1_")
		child.Env = append(os.Environ(), "GOGC=off")
		if out, err := child.CombinedOutput(); err != nil || !bytes.Contains(out, []byte("--- PASS: TestRecordedRunsGiveTheSameLog/"+rules+"/")) {
			t.Fatalf("process %d: %v\n%s", n+1, err, out)
		}
	}
}
