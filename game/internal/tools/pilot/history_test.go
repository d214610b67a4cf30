package pilot_test

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/profile"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

var giveUp = engine.Command{Type: engine.GiveUp}

// chronicler is at the title, with the first rich run in the history.
func chronicler(t *testing.T, screen scenes.Screen) (*pilot.Pilot, *pilot.Plan) {
	t.Helper()
	plan, store := richRun(0), &pilot.Store{}
	check(t, store.Remember(plan, record.Marks{}, time.Unix(1e9, 0)))
	return pilot.New(plan.Lib, "next", screen, store), plan
}

// winding returns where a plan stands once it has done some commands, or has entered a floor.
func winding(t *testing.T, plan *pilot.Plan, commands, floor int) (hash string, done int) {
	t.Helper()
	session, _, err := plan.Until(func(run *engine.Run, _ engine.Command) bool {
		done++
		return done > commands || run.View().Stats.Floors == floor
	})
	check(t, err)
	return session.Run().Hash(), done - 1
}

func wantHistory(t *testing.T, store *pilot.Store, listed, counted, wins int) {
	t.Helper()
	book := store.History()
	if got := book.Overall(); book.Len() != listed || got.Runs != counted || got.Wins != wins {
		t.Fatalf("the history lists %d runs and totals %+v, want %d listed, %d counted and %d won", book.Len(), got, listed, counted, wins)
	}
}

func wantControl(t *testing.T, p *pilot.Pilot, id, label string) {
	t.Helper()
	if c, ok := p.Find(id); !ok || !strings.Contains(c.Label, label) {
		t.Fatalf("there is no %s that says %q among %+v", id, label, p.App.Controls())
	}
}

func TestAWinEntersTheHistoryOnceThoughTheProcessDies(t *testing.T) {
	plan := richRun(0)
	won, _, err := plan.Until(func(*engine.Run, engine.Command) bool { return false })
	check(t, err)
	store := &pilot.Store{Session: won} // the last command was saved, and nothing after it
	for range 2 {
		p := pilot.New(plan.Lib, "next", phone, store)
		check(t, p.Use("history"))
		wantControl(t, p, "run:1", "Victory")
		wantHistory(t, store, 1, 1, 1)
	}
	if got := store.History().Unlocked(plan.Setup.Keeper); got != 1 {
		t.Errorf("a win at Dusk 0 opened Dusk %d", got)
	}
}

func TestGivenUpAndAbandonedRunsEachEnterOnce(t *testing.T) {
	store := &pilot.Store{}
	p := pilot.New(core(), "same", phone, store)
	check(t, p.Use("history", "new-run", "begin")) // by the empty page's invitation
	check(t, p.Do(giveUp))
	wantHistory(t, store, 1, 1, 0)
	check(t, p.Use("new-run", "begin", "menu", "title", "new-run", "begin", "cancel"))
	wantHistory(t, store, 1, 1, 0)
	check(t, p.Use("begin", "confirm"))
	wantHistory(t, store, 2, 2, 0)
	p = pilot.New(core(), "same", phone, store)
	check(t, p.Use("continue"))
	wantHistory(t, store, 2, 2, 0)
}

func TestARunThatCannotBeEnteredIsToldOfAndStillListed(t *testing.T) {
	p := pilot.New(core(), "1", phone, &pilot.Store{})
	check(t, p.Begin(""))
	p.Store.Err = errors.New("it is read-only")
	check(t, p.Do(giveUp))
	check(t, p.Use("cancel", "title", "history", "run:1", "watch", "pause")) // the first closes the notice
}

func TestAPastRunIsCopiedAndItsSeedPlayedAgain(t *testing.T) {
	p, plan := chronicler(t, phone)
	check(t, p.Use("history", "run:1", "share"))
	if want := fmt.Sprint("score ", plan.End.Score().Total); !strings.Contains(p.Store.Copied, want) {
		t.Errorf("it copied %q, want it to say %q", p.Store.Copied, want)
	}
	check(t, p.Use("play-seed"))
	if fresh, _ := winding(t, plan, 0, -1); p.Run().Hash() != fresh || p.Store.Session.Marks() != (record.Marks{}) {
		t.Errorf("it began %+v with the marks %+v", p.Store.Session.Setup(), p.Store.Session.Marks())
	}
}

func TestALongHistoryLaysOutOnlyWhatIsInView(t *testing.T) {
	const runs = 120
	device := &pilot.Store{}
	past := profile.Open(store.New(device), sturdy(), nil)
	for n := range runs {
		session, _, err := record.Start(sturdy(), engine.Setup{Keeper: sturdy().Keepers[n%len(sturdy().Keepers)].ID})
		check(t, err)
		_, err = session.Apply(giveUp)
		check(t, err)
		past.Begin(session, record.Marks{})
	}
	p := pilot.New(sturdy(), "next", phone, device)
	check(t, p.Use("history"))
	listed := func() (ids []string) {
		for _, c := range p.App.Controls() {
			if strings.HasPrefix(c.ID, "run:") {
				ids = append(ids, c.ID)
			}
		}
		return ids
	}
	for range runs + 1 {
		if rows := len(listed()); rows > 16 {
			t.Fatalf("%d rows are laid out", rows)
		}
		if c, _ := p.Find("run:1"); !c.Focused {
			p.Press(scenes.KeyDown)
		}
	}
	if c, _ := p.Find("run:1"); !c.Focused || c.Height < 44 {
		t.Fatalf("the down key did not reach the first run: %+v", p.App.Controls())
	}
	check(t, p.Use("run:1", "cancel"))
	wantControl(t, p, "run:1", "Given up") // the list is where it was left

	keeper := sturdy().Keepers[0]
	check(t, p.Use("keeper:"+keeper.ID))
	for _, id := range listed() {
		wantControl(t, p, id, keeper.Title)
	}
}

func TestAWholeReplayPlaysByItselfAndTouchesNothing(t *testing.T) {
	p, plan := chronicler(t, phone)
	check(t, p.Begin(""))
	saves, hash, files := p.Store.Saves, p.Run().Hash(), maps.Clone(p.Store.Files)
	check(t, p.Use("menu", "title", "history", "run:1", "watch", "replay-speed", "replay-speed", "replay-speed"))
	for ticks := 0; ; ticks++ {
		if _, ended := p.Find("score"); ended {
			break
		} else if ticks > 100*len(plan.Commands) {
			t.Fatalf("the replay is stuck at %+v", p.App.Controls())
		}
		p.Tick()
	}
	wantControl(t, p, "score", fmt.Sprint(plan.End.Score().Total))
	check(t, p.Use("close", "cancel", "cancel", "continue"))
	if p.Store.Saves != saves || p.Run().Hash() != hash || !reflect.DeepEqual(p.Store.Files, files) {
		t.Error("watching changed what is saved")
	}
}

func TestNoTapOrKeyChangesAReplay(t *testing.T) {
	p, plan := chronicler(t, phone)
	check(t, p.Use("history", "run:1", "floor:1", "watch", "pause", "floors", "floor:1"))
	p.Wait(600)
	const barHeight, topHeight = 110, 100
	for y := float64(topHeight); y < phone.Height-barHeight; y += 40 {
		for x := 20.0; x < phone.Width; x += 40 {
			p.TapAt(x, y)
			p.Settle()
			if !slices.ContainsFunc(p.App.Controls(), func(c scenes.Control) bool { return c.ID == "pause" }) {
				check(t, p.Use("cancel")) // a pile
			}
		}
	}
	for digit := range scenes.Key(10) {
		p.Press(scenes.KeyDigit0 + digit)
	}
	p.Press(scenes.KeyHint)
	check(t, p.Use("deck", "cancel", "take-over"))
	if want, _ := winding(t, plan, len(plan.Commands), 1); p.Run().Hash() != want {
		t.Error("the paused replay moved from the start of floor 1")
	}
}

func TestTakingOverStartsWhereTheViewerStands(t *testing.T) {
	for i, screen := range screens {
		p, plan := chronicler(t, screen)
		p.Device = pilot.Device(i % 3)
		check(t, p.Use("history", "run:1", "watch", "pause"))
		in := screen.Insets
		for _, id := range []string{"close", "step-back", "pause", "step", "replay-speed", "floors"} {
			if c, _ := p.Find(id); min(c.Width, c.Height) < 43.99 || c.X < in.Left || c.X+c.Width > screen.Width-in.Right || c.Y+c.Height > screen.Height-in.Bottom+0.01 {
				t.Errorf("on %+v, %s is %+v", screen, id, c)
			}
		}
		check(t, p.Use("floors", "floor:3", "step", "step", "step", "step-back", "floors", "take-over"))
		_, start := winding(t, plan, len(plan.Commands), 3)
		if want, _ := winding(t, plan, start+2, -1); p.Run().Hash() != want || !p.Store.Session.Marks().Practice {
			t.Errorf("on %+v, the run taken over is not the practice two moves into floor 3", screen)
		}
	}
}

func TestAPracticeRunAsksFirstSaysSoAndCountsForNothing(t *testing.T) {
	p, plan := chronicler(t, phone)
	check(t, p.Begin(""))
	inProgress, last := p.Run().Hash(), plan.End.View().Stats.Floors
	floor := fmt.Sprint("floor:", last)
	check(t, p.Use("menu", "title", "history", "run:1", floor, "take-over", "cancel"))
	if p.Run().Hash() != inProgress {
		t.Fatal("declining replaced the run in progress")
	}
	check(t, p.Use("take-over", "confirm"))
	wantHistory(t, p.Store, 2, 2, 1)

	p = pilot.New(plan.Lib, "next", phone, p.Store)
	p.Hasty = true
	wantControl(t, p, "continue", "Practice")
	check(t, p.Use("continue"))
	_, done := winding(t, plan, len(plan.Commands), last)
	for _, c := range plan.Commands[done:] {
		check(t, p.Do(c))
	}
	p.Settle()
	wantControl(t, p, "particulars", "Practice")
	if p.Run().Phase() != engine.Won {
		t.Fatalf("the same moves led to %s", p.Run().Phase())
	}
	wantHistory(t, p.Store, 3, 2, 1)
	check(t, p.Use("title", "history", "run:3", "watch", "pause")) // it replays from its very beginning
}

func TestARunWithNoReplayOrPacksStillHasItsPage(t *testing.T) {
	for _, lost := range []string{store.ReplayPrefix, store.PackFilePrefix} {
		p, _ := chronicler(t, phone)
		maps.DeleteFunc(p.Store.Files, func(name string, _ []byte) bool { return strings.HasPrefix(name, lost) })
		p = pilot.New(core(), "next", phone, p.Store)
		check(t, p.Use("history", "run:1", "watch"))
		if _, watching := p.Find("pause"); watching {
			t.Errorf("it plays with no %s file", lost)
		}
		check(t, p.Use("cancel", "floor:1", "take-over", "cancel", "share"))
		if p.Store.Session != nil {
			t.Errorf("it was taken over with no %s file", lost)
		}
	}
}
