package pilot_test

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

const address = "https://glasswick.example/"

// openLink launches the game from a link, on top of what a store holds.
func openLink(lib *content.Library, store *pilot.Store, query string) *pilot.Pilot {
	store.Link = query
	return pilot.New(lib, "", phone, store)
}

// sharedLink gives up the run on show, and returns the query of the link in its result.
func sharedLink(t *testing.T, p *pilot.Pilot) string {
	t.Helper()
	check(t, p.Do(giveUp))
	check(t, p.Use("share"))
	_, query, found := strings.Cut(p.Store.Copied, "\n"+address)
	if !found {
		t.Fatalf("the result has no link: %q", p.Store.Copied)
	}
	return query
}

func TestAResultsLinkStartsTheSameRun(t *testing.T) {
	lib := core()
	keeper, lantern, twist := lib.Keepers[len(lib.Keepers)-1], lib.Lanterns[len(lib.Lanterns)-1], lib.Twists[1]
	sender := pilot.New(lib, "Red & blue.", phone, &pilot.Store{Address: address})
	check(t, sender.Use("settings", "unlock:on", "cancel", "new-run", "keeper:"+keeper.ID, "lantern", "lantern:"+lantern.ID, "dusk-up", "twists", "twist:"+twist.ID, "cancel", "begin"))
	setup, hash := sender.Store.Session.Setup(), sender.Run().Hash()
	query := sharedLink(t, sender)

	onEveryScreen(t, func(t *testing.T, screen scenes.Screen, device pilot.Device) {
		p := pilot.New(lib, "", screen, &pilot.Store{Link: query})
		p.Device = device
		wantSaid(t, p, "keeper", keeper.Title)
		wantSaid(t, p, "lantern", lantern.Title)
		wantSaid(t, p, "rules", wording.Twist(twist), wording.Dusk(lib.Dusks[0]))
		wantSaid(t, p, "standing", "Dusk 1", "Red & blue.", "custom run")
		if c, _ := p.Find("standing"); strings.Contains(c.Label, "may differ") || p.Store.Saves > 0 {
			t.Errorf("before Begin there are %d saves, and the page says %q", p.Store.Saves, c.Label)
		}
		reach(t, p, screen, "begin")
		if diff := cmp.Diff(setup, p.Store.Session.Setup()); diff != "" || p.Run().Hash() != hash {
			t.Errorf("it is another run (-sent +begun):\n%s", diff)
		}
	})
}

func TestALinkLeavesOutPacksThatItsSenderLacked(t *testing.T) {
	sender := pilot.New(core(), "bells", phone, &pilot.Store{Address: address})
	check(t, sender.Begin(""))
	p := openLink(sturdy(), &pilot.Store{Address: address}, sharedLink(t, sender))
	check(t, p.Use("begin"))
	if p.Store.Session.ContentHash() != sender.Store.Session.ContentHash() || p.Store.Session.Marks() != (record.Marks{}) {
		t.Error("it is not an ordinary run with the sender's packs")
	}
	check(t, p.Do(giveUp))
	check(t, p.Use("new-run", "begin"))
	wantSaid(t, openLink(core(), &pilot.Store{}, sharedLink(t, p)), "standing", "may differ")
}

func TestALinkAsksBeforeItReplacesARun(t *testing.T) {
	p := pilot.New(core(), "mine", phone, &pilot.Store{Now: leapEve})
	check(t, p.Begin(""))
	for _, query := range []string{"?seed=theirs&keeper=glazier", "?daily=2028-02-29", "?daily=2028-02-01", "?challenge=" + core().Challenges[0].ID} {
		p = openLink(core(), p.Store, query)
		check(t, p.Use("begin"))
		wantSaid(t, p, "message", "run in progress")
		check(t, p.Use("cancel", "title", "continue"))
		if p.Store.Session.Setup().Seed != "mine" || p.Store.History().Len() != 0 {
			t.Fatalf("%s has replaced the run", query)
		}
	}
}

func TestALinksSeedServesOneRun(t *testing.T) {
	for query, way := range map[string][]string{"?seed=bells": {"new-run", "begin"}, "?seed=bells&keeper=glazier": {"begin"}} {
		p := openLink(core(), &pilot.Store{}, query)
		if len(way) > 1 {
			wantSaid(t, p, "new-run", "seed bells")
		}
		check(t, p.Use(way...))
		first := p.Store.Session.Setup().Seed
		check(t, p.Do(giveUp))
		check(t, p.Begin(""))
		if second := p.Store.Session.Setup().Seed; first != "bells" || second == "bells" {
			t.Errorf("after %s the seeds are %q and %q", query, first, second)
		}
	}
}

func TestALinkSkipsNoDusk(t *testing.T) {
	keeper := sturdy().Keepers[0].ID
	p := openLink(sturdy(), &pilot.Store{}, "?seed=bells&dusk=2&keeper="+keeper)
	wantSaid(t, p, "standing", "You have not opened this Dusk")
	check(t, p.Use("begin"))
	winOn(t, p)
	if book := p.Store.History(); book.Unlocked(keeper) != 0 || book.Overall().Wins != 0 {
		t.Errorf("Dusk %d is open, after %d wins", book.Unlocked(keeper), book.Overall().Wins)
	}
	check(t, p.Use("title", "history", "run:1", "play-seed"))
	if run := p.Store.Session; run.Setup().Dusk != 2 || !run.Marks().Custom || run.Run().Phase().Over() {
		t.Errorf("Play seed gives %+v, marked %+v", run.Setup(), run.Marks())
	}
}

func TestADailysLinkLeadsToThatDaily(t *testing.T) {
	const date = "2028-02-29"
	sender := pilot.New(core(), "", phone, &pilot.Store{Now: leapEve, Address: address})
	check(t, sender.Use("daily", "begin"))
	query := sharedLink(t, sender)

	for _, query := range []string{query, "?seed=" + seedOfDaily(date)} {
		p := openLink(sturdy(), &pilot.Store{Now: leapEve}, query)
		check(t, p.Use("begin"))
		wantDaily(t, p, record.Marks{Daily: date})

		p = openLink(sturdy(), &pilot.Store{Now: leapEve.AddDate(0, 0, 1)}, query)
		wantSaid(t, p, "standing", "practice run")
		check(t, p.Use("begin"))
		wantDaily(t, p, record.Marks{Daily: date, Practice: true})
		check(t, p.Do(giveUp))
		if _, played := p.Store.History().Daily(date); played || p.Store.Session.ContentHash() != sender.Store.Session.ContentHash() {
			t.Error("a past daily has become a result, or has the player's packs")
		}

		p = openLink(core(), &pilot.Store{Now: leapEve.AddDate(0, 0, -1)}, query)
		wantSaid(t, p, "message", "29 February 2028", "still to come")
	}
}

func TestALinksTermsHoldForAPastDailyButNotForTodays(t *testing.T) {
	const date = "2028-02-29"
	query := "?daily=" + date + "&keeper=glazier&twists=" + core().Twists[0].ID // a daily has two
	p := openLink(core(), &pilot.Store{Now: leapEve}, query)
	wantSaid(t, p, "message", "another keeper, lantern or twists")
	check(t, p.Use("cancel", "begin"))
	wantDaily(t, p, record.Marks{Daily: date})

	p = openLink(core(), &pilot.Store{Now: leapEve.AddDate(1, 0, 0)}, query)
	check(t, p.Use("begin"))
	want := engine.Setup{Seed: seedOfDaily(date), Keeper: "glazier", Lantern: core().Lanterns[0].ID, Twists: []string{core().Twists[0].ID}}
	if diff := cmp.Diff(want, p.Store.Session.Setup()); diff != "" {
		t.Errorf("(-link +run):\n%s", diff)
	}

	p = openLink(core(), &pilot.Store{Now: leapEve}, "?seed="+seedOfDaily(date)+"&keeper=glazier")
	check(t, p.Use("begin"))
	wantSaid(t, p, "message", "today's daily")
}

func TestALinkThatCannotBePlayedSaysWhyOverTheTitle(t *testing.T) {
	for query, want := range map[string]string{"?seed=a&keeper=%3Cb%3Everger": "no keeper “<b>verger”", "?seed=a&dusk=deep": "“deep”, is not a level"} {
		p := openLink(core(), &pilot.Store{}, query)
		wantSaid(t, p, "message", want)
		check(t, p.Use("cancel", "new-run"))
		wantSaid(t, p, "seed", "random")
	}
}
