package determinism_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// firstWithForms is the first version of the rules whose packs could use counters, selectors and the rest.
const firstWithForms = 2

func (s samples) forms(t *testing.T) (lib *content.Library, recording, saves string) {
	t.Helper()
	file, err := os.ReadFile("testdata/forms.yaml")
	check(t, err)
	return s.library(t, content.Pack{Name: "forms", Files: map[string][]byte{"forms.yaml": file}}), s.folder() + "forms.jsonl", s.folder() + "forms-saved.jsonl"
}

// A sampleSave is a snapshot in the middle of a pick, with the command that came next and the hash that it led to.
type sampleSave struct {
	Snapshot json.RawMessage `json:"snapshot"`
	Do       engine.Command  `json:"do"`
	Hash     string          `json:"hash"`
}

func TestRunsWithTheGeneralFormsReplayAndTheirSavesOpen(t *testing.T) {
	if *update {
		samples{engine.RulesVersion}.recordForms(t)
	}
	for s := (samples{firstWithForms}); s.rules <= engine.RulesVersion; s.rules++ {
		lib, recording, saves := s.forms(t)
		s.replay(t, lib, recording)
		file, err := os.ReadFile(saves)
		check(t, err)
		for _, part := range []string{"counters", "changes", "tallies", "last", "known", "tasks", "task", "option", "among", "those", "closing", "again", "paid"} {
			if !bytes.Contains(file, fmt.Appendf(nil, "%q:", part)) {
				t.Errorf("no save in %s has %q", saves, part)
			}
		}
		for line := range bytes.Lines(file) {
			var saved sampleSave
			check(t, json.Unmarshal(line, &saved))
			run, err := engine.RestoreUnder(s.rules, lib, saved.Snapshot)
			check(t, err)
			_, err = run.Apply(saved.Do)
			check(t, err)
			if run.Hash() != saved.Hash {
				t.Errorf("a save in %s goes on differently after %+v", saves, saved.Do)
			}
		}
	}
}

// recordForms makes random moves, and keeps each save that has a key which none before it had.
func (s samples) recordForms(t *testing.T) {
	t.Helper()
	const mostCommands = 400
	lib, recording, saves := s.forms(t)
	setup, rolls := engine.Setup{Seed: "forms", Keeper: "formalist"}, rand.New(rand.NewPCG(1, 2))
	run, log, err := engine.New(lib, setup)
	check(t, err)
	takes, kept := [][]byte{asJSON(t, take{Setup: &setup, Log: digest(t, run, log)})}, []byte{}
	for len(takes) <= mostCommands && !run.Phase().Over() {
		legal, before := run.Legal(nil), run.Snapshot()
		c, picking := legal[rolls.IntN(len(legal))], run.Inspect().Asking() != nil
		log, err = run.Apply(c)
		check(t, err)
		takes = append(takes, asJSON(t, take{Do: c, Log: digest(t, run, log)}))
		if picking && slices.ContainsFunc(jsonKey.FindAll(before, -1), func(key []byte) bool { return !bytes.Contains(kept, key) }) {
			kept = append(append(kept, asJSON(t, sampleSave{before, c, run.Hash()})...), '\n')
		}
	}
	check(t, os.WriteFile(recording, append(bytes.Join(takes, []byte("\n")), '\n'), 0o644))
	check(t, os.WriteFile(saves, kept, 0o644))
}

var jsonKey = regexp.MustCompile(`"\w+":`)
