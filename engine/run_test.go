package engine_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestBadSetupsAndSnapshotsSayWhatIsWrong(t *testing.T) {
	lib := et.Load(t)
	start := func(setup engine.Setup) error { _, _, err := engine.New(lib, setup); return err }
	arrange := func(tb table) error { _, _, err := engine.NewFight(lib, tb.fixture()); return err }
	restore := func(data string) error { _, err := engine.Restore(lib, []byte(data)); return err }
	saved := string(begin(t, lib, "a").Snapshot())
	for want, err := range map[string]error{
		`did you mean "tester"?`:   start(engine.Setup{Keeper: "testr"}),
		"dusk must be from 0 to 0": start(engine.Setup{Dusk: 1}),
		"is not UTF-8":             start(engine.Setup{Seed: "caf\xe9"}),
		`did you mean "strike"?`:   arrange(table{hand: "strik"}),
		"1 to 5 enemies":           arrange(table{enemies: times(6, "gnat")}),
		"unexpected EOF":           restore(saved[:len(saved)/2]),
		`there is no card "gone"`:  restore(strings.ReplaceAll(saved, `"block"`, `"gone"`)),
		"does not fit":             restore("{}"),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want it to say %s", err, want)
		}
	}
}

var twists = []string{
	et.Define("twists", "keen", "rules: [{modify: damage_dealt, add: 1}]"),
	et.Define("twists", "cruel", "on_enemies: true, rules: [{modify: damage_dealt, add: 5}]"),
	et.Define("twists", "idle", "rules: [{modify: damage_dealt, add: 50}]"),
}

func TestOnlyTheTwistsOfTheSetupApply(t *testing.T) {
	lib, fixture := et.Load(t, twists...), table{hand: "strike", enemies: "brute"}.fixture()
	fixture.Twists = []string{"keen", "cruel"}
	run, log, err := engine.NewFight(lib, fixture)
	if err != nil {
		t.Fatal(err)
	}
	g := (&game{run, t, lib, log}).reload().play("strike end")
	equal(t, "harm to each", []int64{g.harm(0), g.harm(1)}, []int64{15, 5})

	_, _, err = engine.New(lib, engine.Setup{Twists: []string{"kean"}})
	equal(t, "error", fmt.Sprint(err), `there is no twist "kean"; did you mean "keen"?`)
}
