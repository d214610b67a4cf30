package pilot_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

func seedOfDaily(date string) string { return engine.Daily(core(), date).Seed }

func TestNoSecondTryAtTodaysDailyCounts(t *testing.T) {
	for name, route := range map[string][]string{
		"Play seed": {"title", "history", "run:1", "play-seed"},
		"New run":   {"new-run", "begin"},
	} {
		p := pilot.New(core(), seedOfDaily("2028-02-29"), phone, &pilot.Store{Now: leapEve})
		check(t, p.Use("daily", "begin"))
		check(t, p.Do(giveUp))
		check(t, p.Use(route...))
		check(t, p.Do(giveUp))
		if book := p.Store.History(); book.Len() != 2 || book.Overall().Runs != 1 {
			t.Errorf("after %s, %d of %d runs count", name, book.Overall().Runs, book.Len())
		}
	}
}

func TestTodaysSeedLeadsToTheDailyUntilThatHasEnded(t *testing.T) {
	const date = "2028-02-29"
	p := pilot.New(core(), seedOfDaily(date), phone, &pilot.Store{Now: leapEve})
	check(t, p.Use("new-run", "begin", "confirm", "begin"))
	wantDaily(t, p, record.Marks{Daily: date})
	check(t, p.Use("menu", "title", "new-run", "begin", "confirm", "continue"))
	wantDaily(t, p, record.Marks{Daily: date})
	if p.Store.History().Len() != 0 {
		t.Error("the try in progress was given up")
	}
}

func TestOnlyTheSeedOfADailyToComeIsRefused(t *testing.T) {
	for seed, refused := range map[string]bool{
		seedOfDaily("2028-03-01"): true, // the clock's own date, but not yet UTC's
		seedOfDaily("2028-02-28"): false,
		seedOfDaily("2028-13-01"): false,
		"party-2028-03-01":        false,
	} {
		p := pilot.New(core(), seed, phone, &pilot.Store{Now: leapEve})
		check(t, p.Begin(""))
		if run := p.Store.Session; refused {
			wantSaid(t, p, "message", "still to come")
		} else if run == nil || run.Marks() != (record.Marks{}) {
			t.Errorf("%s did not begin an ordinary run", seed)
		}
	}
}

func TestPlaySeedKeepsToTheDuskLock(t *testing.T) {
	p := pilot.New(core(), "dark", phone, &pilot.Store{})
	check(t, p.Use("settings", "unlock:on", "cancel", "new-run", "dusk-up", "begin"))
	check(t, p.Do(giveUp))
	check(t, p.Use("title", "history", "run:1", "play-seed"))
	check(t, p.Do(giveUp))

	check(t, p.Use("title", "settings", "unlock:off", "cancel", "history", "run:1", "play-seed"))
	wantSaid(t, p, "message", "Dusk is locked")
	if !p.Run().Phase().Over() {
		t.Error("a run began at a locked Dusk")
	}
}
