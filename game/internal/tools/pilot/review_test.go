package pilot_test

import (
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// missedKill is a run that is lost by its last command, which ends a turn in place of playing a card that kills.
func missedKill(t *testing.T) *pilot.Plan {
	t.Helper()
	lib := coreWith(t, `
keepers: [{id: duellist, title: Duellist, icon: spark, hp: 50, deck: [rapier], pane: fuse}]
cards:
  - {id: rapier, title: Rapier, icon: spark, rarity: starter, play: {type: attack, cost: 3, target: all_enemies, effects: [{do: damage, amount: 9999}]}, pane: {rules: [{modify: gold, add: 0}]}}
  - {id: fuse, title: Fuse, icon: spark, rarity: starter, play: {type: skill, cost: 0}, pane: {rules: [{on: turn_end, effects: [{do: lose_hp, amount: 999}]}]}}`)
	plan, err := pilot.FindPlan(lib, "duellist", func(plan *pilot.Plan) bool { return plan.End.Phase() == engine.Lost }, engine.EndTurn)
	check(t, err)
	return plan
}

func wantWorking(t *testing.T, p *pilot.Pilot, want bool) {
	t.Helper()
	if _, working := p.Find("progress"); working != want {
		t.Fatalf("the review is at work: %v, among %+v", working, p.App.Controls())
	}
}

func TestAReviewLeadsFromTheEndOfARunToTakingOverAtItsMistake(t *testing.T) {
	plan := missedKill(t)
	want, _ := winding(t, plan, len(plan.Commands)-1, -1)
	onEveryScreen(t, func(t *testing.T, screen scenes.Screen, device pilot.Device) {
		p := finish(t, plan, screen, &pilot.Store{})
		p.Device = device
		reach(t, p, screen, "review")
		p.AwaitReview()
		wantSaid(t, p, "mistake:1", "Your move on turn 1: end your turn.", "Better: play Rapier.", "0% with yours")
		wantSaid(t, p, "act:1", "chance to win from", "to 0%")

		check(t, p.Use("mistake:1", "close"))
		wantWorking(t, p, false)
		check(t, p.Use("cancel"))
		wantSaid(t, p, "story", "Ended by")
		check(t, p.Use("deck", "cancel", "review", "mistake:1"))
		p.Wait(600) // the replay waits for the player
		wantAdvice := func(want string) {
			t.Helper()
			p.Wait(60)
			if text, points := p.Advice(); text != want || (len(points) > 0) != (want != "") {
				t.Errorf("the advice is %q, pointing at %v, want %q", text, points, want)
			}
		}
		wantAdvice("Better: play Rapier.")
		panel, _ := p.Find("callout")
		for _, c := range p.App.Controls() {
			if (c.Advised || c.ID == "wick" || strings.HasPrefix(c.ID, "slot:")) && overlap(c, panel) {
				t.Errorf("the advice hides %+v", c)
			}
		}
		check(t, p.Use("step-back"))
		wantAdvice("")
		check(t, p.Use("step"))
		wantAdvice("Better: play Rapier.")
		check(t, p.Use("hide-advice"))
		wantAdvice("")
		check(t, p.Use("take-over"))
		if p.Run().Hash() != want || !p.Store.Session.Marks().Practice {
			t.Error("the run taken over is not a practice from just before the mistake")
		}
		wantHistory(t, p.Store, 1, 1, 0)
	})
}

func TestAReviewFromTheHistoryCanBeLeftAndIsNotBegunAgain(t *testing.T) {
	plan, err := pilot.Careless(pilot.LastAct())
	check(t, err)
	saves := &pilot.Store{}
	check(t, saves.Remember(plan, record.Marks{}, time.Unix(1e9, 0)))
	p := pilot.New(core(), "", phone, saves)
	check(t, p.Use("history", "run:1", "review"))
	for _, begun := p.Find("act:1"); !begun; _, begun = p.Find("act:1") {
		p.Wait(1)
	}
	wantWorking(t, p, true)
	p.Press(scenes.KeyCancel)
	check(t, p.Use("review"))
	wantSaid(t, p, "act:1", "chance to win from") // at once, which a fresh review has not

	p.AwaitReview()
	const mostCalls = 28
	p.App.SetClock(func() time.Time { return time.Time{} })
	for image := ebiten.NewImage(int(phone.Width), int(phone.Height)); p.App.Draw(image); {
		if calls := p.App.Cost().DrawCalls; calls > mostCalls {
			t.Fatalf("a frame takes %d calls", calls)
		}
	}
	p.Press(scenes.KeyCancel)
	check(t, p.Use("review"))
	wantWorking(t, p, false)
	p.Press(scenes.KeyDigit0 + 1)
	wantControl(t, p, "take-over", "Take over")
}

func TestARunThatCannotBeReviewedSaysWhy(t *testing.T) {
	for _, lost := range []string{store.ReplayPrefix, store.PackFilePrefix} {
		p, _ := chronicler(t, phone)
		maps.DeleteFunc(p.Store.Files, func(name string, _ []byte) bool { return strings.HasPrefix(name, lost) })
		p = pilot.New(core(), "next", phone, p.Store)
		check(t, p.Use("history", "run:1", "review"))
		wantSaid(t, p, "message", "This run cannot be played back")
	}
}
