package pilot_test

import (
	"errors"
	"fmt"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

func TestAWinIsToldScoredAndCopied(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, screen scenes.Screen, device pilot.Device) {
		plan := richRun(int(device))
		view, score := plan.End.View(), plan.End.Score()
		p := finish(t, plan, screen, &pilot.Store{})
		p.Device = device
		wantSaid(t, p, "story", view.Keeper.Ending)
		wantSaid(t, p, "score", fmt.Sprint("Score ", score.Total))
		for i, line := range score.Lines {
			wantSaid(t, p, fmt.Sprint("score:", i), line.Label, fmt.Sprint(": ", line.Points))
		}
		reach(t, p, screen, "lantern", fmt.Sprint("pane:", view.Lantern[0].UID), "cancel", "deck", "cancel", "share")
		want := fmt.Sprintf("Glasswick · seed %s\n%s · %s · Dusk 0\nWon on floor %d · score %d", plan.Setup.Seed, view.Keeper.Title, view.Kind.Title, view.Stats.Floors, score.Total)
		if p.Store.Copied != want {
			t.Errorf("the clipboard has %q, want %q", p.Store.Copied, want)
		}
		check(t, p.Use("new-run", "begin"))
		if p.Run().Phase().Over() || p.Run().View().Keeper != view.Keeper {
			t.Error("New run did not begin another with the same keeper")
		}
	})
}

func TestALossNamesItsCauseAndMarksEvenWhenCopyingFails(t *testing.T) {
	lib := coreWith(t, `
keepers: [{id: doomed, title: Doomed, icon: spark, hp: 1, deck: [spark], pane: doom}]
cards: [{id: doom, title: Doom, icon: spark, rarity: starter, play: {type: skill, cost: 0}, pane: {rules: [{on: turn_end, effects: [{do: lose_hp, amount: 999}]}]}}]`)
	p, err := pilot.Arrive(lib, engine.Setup{Keeper: "doomed", Dusk: 2}, engine.InCombat, phone, &pilot.Store{})
	check(t, err)
	p.Store.Session.Mark(record.Marks{Practice: true, Hinted: true})
	check(t, p.Do(engine.Command{Type: engine.EndTurn}))
	cause := p.Run().View().Stats.EndedBy
	if cause == "" {
		t.Fatal("the run was not lost")
	}
	wantSaid(t, p, "story", "Ended by "+cause+" on floor 1.")
	wantSaid(t, p, "particulars", "Doomed · "+lib.Lanterns[0].Title+" · Dusk 2", "Practice", "Hint used")
	if _, shown := p.Find("unlocked"); shown {
		t.Error("a loss announces a level")
	}

	p.Store.CopyErr = errors.New("the clipboard is busy")
	check(t, p.Use("share"))
	// One floor is 5, and Dusk 2 adds a fifth.
	wantSaid(t, p, "message", "The clipboard is busy.",
		"Glasswick · seed "+p.Store.Session.Setup().Seed+"\nDoomed · "+lib.Lanterns[0].Title+" · Dusk 2\nEnded by "+cause+" on floor 1 · score 6\nPractice · Hint used")
}
