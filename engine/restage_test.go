package engine_test

import (
	"encoding/json"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// offTheMap is a run's state, less its journey.
func offTheMap(t *testing.T, run *engine.Run) string {
	t.Helper()
	var snapshot struct{ State map[string]json.RawMessage }
	if err := json.Unmarshal(run.Snapshot(), &snapshot); err != nil {
		t.Fatal(err)
	}
	delete(snapshot.State, "journey")
	state, err := json.Marshal(snapshot.State)
	if err != nil {
		t.Fatal(err)
	}
	return string(state)
}

func TestARestagedFightGoesAsItsScenarioDoes(t *testing.T) {
	lib := et.Core(t)
	var staged engine.Run // one for all, so that anything left from an earlier fight shows
	for _, s := range lib.Scenarios {
		g := s.Given
		if g.Room != content.FightRoom {
			continue
		}
		if g.Keeper == nil {
			g.Keeper = lib.Keepers[0]
		}
		run, _, err := engine.NewScenario(lib, &g)
		if err != nil {
			t.Fatal(err)
		}
		staged.Restage(lib, &g)
		for step := 0; step < 8 && run.Phase() == engine.InCombat; step++ {
			legal := run.Legal(nil)
			c := legal[step%len(legal)]
			_, _ = run.Apply(c) // it is legal
			if _, err := staged.Apply(c); err != nil {
				t.Fatalf("%s: %s was refused: %v", s.Title, c.Type, err)
			}
		}
		equal(t, s.Title, offTheMap(t, &staged), offTheMap(t, run))
	}
}

func TestOnlyAnImaginedEnemyCanBeWeakened(t *testing.T) {
	run := fight(t, table{hand: "strike"}).Run
	equal(t, "in a real run", run.Weaken(), error(engine.NotNow))
	var imagined engine.Run
	run.Imagine(&imagined, 1)
	equal(t, "in an imagined one", imagined.Weaken(), nil)
	equal(t, "its HP", imagined.Inspect().Vitals(engine.Keeper+1).HP, 1)
}
