package pilot_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

func sturdyWin(t *testing.T) *pilot.Plan {
	t.Helper()
	plan, err := pilot.FindWin(pilot.With(pilot.Sturdy()), "")
	check(t, err)
	return plan
}

func TestAWinLeadsOnePaneIntoTheWindowNowOrLater(t *testing.T) {
	plan := sturdyWin(t)
	want := plan.End.View().SetPanes()[0].Def
	for name, way := range map[string][]string{"now": {"lead"}, "later": {"lead", "cancel", "title", "window", "lead"}} {
		t.Run(name, func(t *testing.T) {
			onEveryScreen(t, func(t *testing.T, screen scenes.Screen, device pilot.Device) {
				saves := &pilot.Store{}
				p := finish(t, plan, screen, saves)
				p.Device = device
				check(t, p.Use(append(way, "slot:0", "lead-it")...))
				wantSaid(t, p, "pane:0", want.Title)
				if _, again := p.Find("lead"); again {
					t.Error("the win can give a second pane")
				}

				zipped, _ := profile.Open(store.New(saves), plan.Lib, nil).Export()
				files, err := profile.OpenArchive(zipped)
				check(t, err)
				other := profile.Open(store.New(store.Memory{}), plan.Lib, nil)
				check(t, other.PlanImport(files).Apply())
				if panes := other.Window.Panes(); len(panes) != 1 || panes[0].Card.ID != want.ID || len(other.WinsToLead()) > 0 {
					t.Errorf("another device imports %+v, and has %d wins to lead", panes, len(other.WinsToLead()))
				}
			})
		})
	}
}

func TestAnEndlessClimbGoesOnFromAWinAndLeavesItAWin(t *testing.T) {
	plan := sturdyWin(t)
	won := plan.End.View()
	onEveryScreen(t, func(t *testing.T, screen scenes.Screen, device pilot.Device) {
		saves := &pilot.Store{}
		p := finish(t, plan, screen, saves)
		p.Device = device
		check(t, p.Use("climb-on", "confirm"))
		if v := p.Run().View(); p.Run().Phase() != engine.AtReward || v.Room != content.BossRoom || len(v.Deck) != len(won.Deck) || v.Stats.Summit != won.Stats.Floors {
			t.Fatalf("the climb begins at %s with %d cards and %+v", p.Run().Phase(), len(v.Deck), v.Stats)
		}
		check(t, p.Do(engine.Command{Type: engine.Leave}))
		check(t, p.Do(p.Run().Legal(nil)[0]))
		check(t, p.Do(engine.Command{Type: engine.GiveUp}))
		wantSaid(t, p, "story", "Climbed 1 floor beyond a win")
		if past := saves.History(); past.Len() != 2 || past.Overall().Runs != 1 || past.Overall().Wins != 1 || past.Overall().Streak != 1 {
			t.Errorf("the history lists %d runs, with totals of %+v", past.Len(), past.Overall())
		}
	})
}
