package pilot_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// leapEve is a minute before 29 February ends in UTC, on a clock that is well into March.
var leapEve = time.Date(2028, time.March, 1, 12, 59, 0, 0, time.FixedZone("", 13*60*60))

func wantDaily(t *testing.T, p *pilot.Pilot, marks record.Marks) {
	t.Helper()
	session := p.Store.Session
	if diff := cmp.Diff(engine.Daily(core(), marks.Daily), session.Setup()); diff != "" || session.Marks() != marks {
		t.Errorf("the run is marked %+v, want %+v (-daily +run):\n%s", session.Marks(), marks, diff)
	}
}

func TestTheDailyIsShownPlayedOnceAndThenPractised(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, screen scenes.Screen, device pilot.Device) {
		const date = "2028-02-29"
		daily, _, err := engine.New(core(), engine.Daily(core(), date))
		check(t, err)
		twists := daily.View().Twists
		p := pilot.New(core(), "not this seed", screen, &pilot.Store{Now: leapEve})
		p.Device = device
		reach(t, p, screen, "daily")
		wantSaid(t, p, "keeper", daily.View().Keeper.Title)
		wantSaid(t, p, "lantern", daily.View().Kind.Title, wording.Lantern(daily.View().Kind))
		wantSaid(t, p, "standing", engine.Daily(core(), date).Seed)
		wantSaid(t, p, "rules", wording.Twist(twists[0]), wording.Twist(twists[1]))
		reach(t, p, screen, "begin", "menu", "rules")
		wantDaily(t, p, record.Marks{Daily: date})
		wantSaid(t, p, "notes", wording.Twist(twists[0]), wording.Twist(twists[1]))

		reach(t, p, screen, "cancel", "title", "daily", "continue")
		for p.Run().Inspect().Floor() == 0 {
			check(t, p.Do(pilot.Decide(p.Run())))
		}
		check(t, p.Do(giveUp))
		wantSaid(t, p, "particulars", "Daily "+date)

		const oneFloor = "5"
		for range 2 { // the practice run changes nothing
			p = pilot.New(core(), "", screen, p.Store)
			wantSaid(t, p, "daily", "scored "+oneFloor)
			reach(t, p, screen, "daily", "share")
			wantSaid(t, p, "standing", "You scored "+oneFloor, "Gave up on floor 1")
			want := fmt.Sprintf("Glasswick · daily %s\n%s · %s · Dusk 0\nGave up on floor 1 · score %s", date, daily.View().Keeper.Title, daily.View().Kind.Title, oneFloor)
			if p.Store.Copied != want {
				t.Errorf("the clipboard has %q, want %q", p.Store.Copied, want)
			}
			check(t, p.Use("begin"))
			wantDaily(t, p, record.Marks{Daily: date, Practice: true})
			check(t, p.Do(giveUp))
		}
	})
}

func TestMidnightBringsANewDailyButNotToAnOpenScreen(t *testing.T) {
	p := pilot.New(core(), "", phone, &pilot.Store{Now: leapEve})
	check(t, p.Use("daily"))
	p.Store.Now = leapEve.Add(time.Minute)
	check(t, p.Use("begin"))
	wantDaily(t, p, record.Marks{Daily: "2028-02-29"})

	check(t, p.Use("menu", "title", "daily", "begin", "confirm"))
	wantDaily(t, p, record.Marks{Daily: "2028-03-01"})
	if _, played := p.Store.History().Daily("2028-02-29"); !played {
		t.Error("the daily that was given up does not count for its own date")
	}
}

func TestTheDailyIgnoresAddedPacksAndUnlocks(t *testing.T) {
	p := pilot.New(sturdy(), "", phone, &pilot.Store{Now: leapEve})
	drop(p, "more.zip", zipped(t, "keepers: [{id: verger, title: Verger, icon: spark, hp: 9, deck: [spark]}]"))
	check(t, p.Use("settings", "unlock:on", "cancel", "new-run", "dusk-up", "title", "daily", "begin"))
	plain, _, err := record.Start(core(), engine.Daily(core(), "2028-02-29"))
	check(t, err)
	for range 2 {
		if got := p.Store.Session; got.ContentHash() != plain.ContentHash() || got.Run().Hash() != plain.Run().Hash() {
			t.Error("the daily is not the one that a player with no packs gets")
		}
		p = pilot.New(sturdy(), "", phone, p.Store)
	}
}
