package pilot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/history"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// winOn has the bot win the run that has begun, and leaves the pilot at its end. Only the last command goes through the screens.
func winOn(t *testing.T, p *pilot.Pilot) {
	t.Helper()
	session, player := p.Store.Session, bot.New(bot.Greedy, "")
	for {
		var next engine.Run
		session.Run().CopyTo(&next)
		c := player.Choose(&next)
		_, err := next.Apply(c)
		check(t, err)
		if next.Phase() == engine.Lost {
			t.Fatal("the bot has lost")
		} else if next.Phase() == engine.Won {
			*p = *pilot.New(session.Library(), "", phone, p.Store)
			check(t, p.Use("continue"))
			check(t, p.Do(c))
			return
		}
		_, err = session.Apply(c)
		check(t, err)
	}
}

func wantUnranked(t *testing.T, p *pilot.Pilot) {
	t.Helper()
	book, keeper := p.Store.History(), p.Run().View().Keeper.ID
	if _, announced := p.Find("unlocked"); announced || book.Len() != 1 || book.Overall() != (history.Totals{}) || book.Totals(keeper) != (history.Totals{}) || book.Unlocked(keeper) != 0 {
		t.Errorf("%d runs have made the totals %+v, and opened Dusk %d", book.Len(), book.Overall(), book.Unlocked(keeper))
	}
}

func TestAnyTwistsAreChosenOnEveryScreen(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, screen scenes.Screen, device pilot.Device) {
		all := core().Twists
		first, last := all[0], all[len(all)-1]
		p := pilot.New(core(), "", screen, &pilot.Store{})
		p.Device = device
		reach(t, p, screen, "new-run", "twists", "twist:"+all[1].ID, "clear", "twist:"+last.ID, "twist:"+all[2].ID, "twist:"+first.ID, "twist:"+all[2].ID, "cancel")
		wantSaid(t, p, "rules", wording.Twist(first), wording.Twist(last))
		wantSaid(t, p, "begin", "custom run")
		reach(t, p, screen, "begin")
		if got := p.Store.Session.Setup().Twists; !slices.Equal(got, []string{first.ID, last.ID}) {
			t.Errorf("the twists are %q", got)
		}
		check(t, p.Do(giveUp))
		check(t, p.Begin(""))
		if run := p.Store.Session; len(run.Setup().Twists) > 0 || run.Marks().Custom {
			t.Error("the next run is a custom one too")
		}
	})
}

func TestACustomRunIsNamedAndPlayedAgainButOpensNothing(t *testing.T) {
	twist := sturdy().Twists[0]
	p := pilot.New(sturdy(), "bells", phone, &pilot.Store{})
	check(t, p.Use("new-run", "twists", "twist:"+twist.ID, "cancel", "begin", "menu"))
	wantSaid(t, p, "particulars", "Custom run")
	setup := p.Store.Session.Setup()
	winOn(t, p)
	wantSaid(t, p, "particulars", "Custom run")
	wantUnranked(t, p)
	check(t, p.Use("share", "title", "history"))
	if text := p.Store.Copied; !strings.Contains(text, "\nTwists: "+twist.Title+"\nWon") || !strings.HasSuffix(text, "\nCustom run") {
		t.Errorf("the clipboard has %q", text)
	}
	wantSaid(t, p, "run:1", "Custom run")
	check(t, p.Use("run:1", "play-seed"))
	if diff := cmp.Diff(setup, p.Store.Session.Setup()); diff != "" || !p.Store.Session.Marks().Custom || p.Run().Phase().Over() {
		t.Errorf("Play seed begins no such custom run:\n%s", diff)
	}
}

func TestEveryChallengeCanBeReadAndBegun(t *testing.T) {
	for i, ch := range core().Challenges {
		screen := screens[i%len(screens)]
		p := pilot.New(core(), "", screen, &pilot.Store{})
		p.Device = pilot.Device(i % 3)
		reach(t, p, screen, "new-run", "challenges")
		wantSaid(t, p, "challenge:"+ch.ID, ch.Title, wording.Challenge(ch), ch.Keeper.Title)
		reach(t, p, screen, "challenge:"+ch.ID)
		wantSaid(t, p, "rules", wording.Challenge(ch))
		wantSaid(t, p, "lantern", wording.Lantern(ch.Lantern))
		wantSaid(t, p, "standing", "Not yet won", ch.Description)
		for _, pane := range ch.Panes {
			id := "rules"
			if len(ch.Panes) == 1 {
				id = "pane"
			}
			wantSaid(t, p, id, wording.Passive(&engine.Card{Def: pane.Def, Tempered: pane.Tempered}.Faces().Pane, 1))
		}
		reach(t, p, screen, "pane", "cancel", "deck", "cancel", "begin", "menu", "rules")
		wantSaid(t, p, "notes", wording.Challenge(ch))
		if view := p.Run().View(); view.Challenge != ch || len(view.Deck) != len(ch.Deck) || len(view.Lantern) != len(ch.Panes) {
			t.Errorf("%s began with %+v", ch.ID, view.Collection)
		}
	}
}

func TestAWonChallengeIsMarkedNamedAndPlayedAgainButOpensNothing(t *testing.T) {
	lib := coreWith(t, `challenges: [{id: giant, title: Giant, keeper: glazier, hp: 9999, deck: [spark, spark, spark], rules: [{modify: damage_dealt, add: 500}]}]`)
	p := pilot.New(lib, "bells", phone, &pilot.Store{Address: address})
	check(t, p.Use("new-run", "challenges", "challenge:giant", "begin", "menu"))
	wantSaid(t, p, "particulars", "Challenge: Giant")
	start := p.Run().Hash()
	winOn(t, p)
	wantSaid(t, p, "particulars", "Challenge: Giant")
	wantUnranked(t, p)
	check(t, p.Use("share", "new-run"))
	wantSaid(t, p, "challenge:giant", "Giant, won")
	wantSaid(t, p, "note", fmt.Sprintf("1 of %d won", len(lib.Challenges)))
	result, query, _ := strings.Cut(p.Store.Copied, address)
	if !strings.Contains(result, "Challenge: Giant") {
		t.Errorf("the clipboard has %q", result)
	}

	check(t, p.Use("cancel", "title", "history"))
	wantSaid(t, p, "run:1", "Giant", "Challenge")
	check(t, p.Use("run:1", "play-seed"))
	other := openLink(lib, &pilot.Store{}, query)
	check(t, other.Use("begin"))
	if p.Run().Hash() != start || other.Run().Hash() != start {
		t.Error("Play seed or the link begins another run")
	}
	check(t, other.Do(giveUp))
	if other.Store.History().ChallengeWon("giant") {
		t.Error("a challenge that was given up is won")
	}
}

func TestOneTapLeapsToTheDarkestOpenDuskAndBack(t *testing.T) {
	p := pilot.New(core(), "", phone, &pilot.Store{})
	check(t, p.Use("settings", "unlock:on", "cancel", "new-run", "dusk-leap", "rules"))
	wantSaid(t, p, "notes", core().Dusks[0].Title, core().Dusks[len(core().Dusks)-1].Title)
	check(t, p.Use("cancel", "dusk-leap", "begin"))
	if dusk := p.Store.Session.Setup().Dusk; dusk != 0 {
		t.Errorf("the run began at Dusk %d", dusk)
	}
}
