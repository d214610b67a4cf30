package pilot_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/starter"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// echoCard loops, and is followed by a scenario that fails.
const echoCard = `  - id: echo
    title: Echo
    rarity: special
    play: {type: skill, cost: 0}
    pane: {rules: [{on: shield_gained, effects: [{do: shield, amount: 1}]}]}
scenarios:
  - {title: Wrong, given: {hand: [pebble]}, commands: [{do: play, card: pebble}], expect: {shield: 2}}
`

func (a *author) wantAbsent(id string) {
	a.t.Helper()
	if c, shown := a.Find(id); shown {
		a.t.Fatalf("%s is shown, as %q", id, c.Label)
	}
}

func TestCheckGivesAVerdictThatGoesStale(t *testing.T) {
	for name, screen := range map[string]scenes.Screen{"desktop": desktop, "phone": {Width: 390, Height: 844, Density: 1}} {
		t.Run(name, func(t *testing.T) {
			a := newAuthorOver(t, smallGame(t), screen, pilot.Touch, myCards+echoCard)
			check(t, a.UseTool("check"))
			check(t, a.AwaitVerdict())
			a.wantShown("verdict", "The pack has 1 error")
			a.wantShown("finding:0", "Error in cards.yaml, line 24", "expected 2, got 1")
			a.wantShown("finding:1", "endless chain")
			a.wantAbsent("stale")

			a.use("finding:1")
			a.wantShown("plain:title", "Echo")

			check(t, a.UseTool("check"))
			a.wantAbsent("stale")
			a.use("finding:0", "confirm") // it removes the scenario
			a.wantShown("stale", "has been edited")
			a.use("run-again")
			check(t, a.AwaitVerdict())
			a.wantShown("verdict", "Ok: 3 cards, 0 scenarios")
			a.wantAbsent("stale")
		})
	}
}

func TestAJobWaitsForAPackThatLoads(t *testing.T) {
	a := newAuthorOver(t, smallGame(t), desktop, pilot.Touch, myCards)
	a.write("cards.yaml", edited("amount: 1", "amuont: 1"))
	a.use("hunt")
	a.wantShown("notes", "amuont")
}

func TestAJobGoesOnOutOfSightUntilItIsCancelled(t *testing.T) {
	a, stuck := newAuthorOver(t, smallGame(t), desktop, pilot.Touch, myCards), make(pilot.Stuck, 1)
	a.Pilot = pilot.NewWorkshop(a.bench, desktop, &pilot.Store{Jobs: stuck})
	a.use("compare", "compare-card")
	check(t, a.AwaitProgress())
	a.use("hide")
	a.wantShown("compare", "Compare 41%")
	a.use("compare")
	a.wantShown("progress", "40%")
	if len(stuck) > 0 {
		t.Fatal("the job was stopped")
	}
	a.use("cancel")
	check(t, a.Await("the job's end", func() bool { return len(stuck) > 0 }))
	if c, _ := a.Find("compare"); c.Label != "Compare" {
		t.Errorf("the button says %q", c.Label)
	}
}

func TestCheckRunsAFileOfNothingButScenarios(t *testing.T) {
	const wrong = "scenarios:\n  - {title: Wrong, given: {hp: 5}, commands: [{do: end_turn}], expect: {hp: 6}}\n"
	stored := func(t *testing.T, pack content.Pack) *author {
		pack.Files["scenarios.yaml"] = []byte(wrong)
		a := &author{t: t, screen: desktop, Pilot: pilot.New(small(), "packs", desktop, &pilot.Store{})}
		drop(a.Pilot, "mine.zip", pack.Zip("mine"))
		a.use("packs", "about-pack:0", "edit-pack", "export-pack", "cancel")
		if exported, err := content.ReadZip("mine.zip", a.Store.Exported); err != nil || string(exported.Files["scenarios.yaml"]) != wrong {
			t.Errorf("the export lacks the scenarios (%v)", err)
		}
		return a
	}
	for name, open := range map[string]func(*testing.T) *author{
		"folder": func(t *testing.T) *author {
			a := newAuthorOver(t, smallGame(t), desktop, pilot.Mouse, myCards)
			a.write("scenarios.yaml", wrong)
			return a
		},
		"stored": func(t *testing.T) *author {
			return stored(t, content.Pack{Files: map[string][]byte{"pack.yaml": []byte(pebbles)}})
		},
		"game": func(t *testing.T) *author { return stored(t, starter.Pack(starter.Game, "mine")) },
	} {
		t.Run(name, func(t *testing.T) {
			a := open(t)
			a.use("check")
			check(t, a.AwaitVerdict())
			a.wantShown("verdict", "The pack has 1 error")
			a.wantShown("finding:0", "Error in scenarios.yaml, line 2", "expected 6")
		})
	}
}
