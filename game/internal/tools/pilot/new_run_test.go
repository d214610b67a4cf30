package pilot_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// wantSaid checks that a control is there, and that its label has every part.
func wantSaid(t *testing.T, p *pilot.Pilot, id string, parts ...string) {
	t.Helper()
	p.Settle()
	c, ok := p.Find(id)
	if !ok {
		t.Fatalf("there is no control %q among %+v", id, p.App.Controls())
	}
	for _, part := range parts {
		if !strings.Contains(c.Label, part) {
			t.Errorf("%s says %q, which lacks %q", id, c.Label, part)
		}
	}
}

func enabled(p *pilot.Pilot, id string) bool {
	p.Settle()
	c, _ := p.Find(id)
	return c.Enabled
}

// reach uses controls, and checks the size and place of all that shows on the way.
func reach(t *testing.T, p *pilot.Pilot, screen scenes.Screen, ids ...string) {
	t.Helper()
	for _, id := range ids {
		checkReach(t, p, screen)
		check(t, p.Use(id))
	}
	p.Settle()
	checkReach(t, p, screen)
}

// onEveryScreen runs a test at each size, with the devices in turn.
func onEveryScreen(t *testing.T, test func(*testing.T, scenes.Screen, pilot.Device)) {
	for i, screen := range screens {
		t.Run(fmt.Sprintf("%gx%g", screen.Width, screen.Height), func(t *testing.T) { test(t, screen, pilot.Device(i%3)) })
	}
}

func dusks(n int) []string { return slices.Repeat([]string{"dusk-up"}, n) }

func TestKeeperDuskAndSeedAreChosenOnEveryScreen(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, screen scenes.Screen, device pilot.Device) {
		keeper, darkest := core().Keepers[len(core().Keepers)-1], len(core().Dusks)
		p := pilot.New(core(), "", screen, &pilot.Store{})
		p.Device = device
		reach(t, p, screen, "settings", "unlock:on", "cancel", "new-run", "keeper:"+keeper.ID)
		wantSaid(t, p, "pane", keeper.Pane.Title, wording.Passive(&keeper.Pane.Plain.Pane, 1))
		reach(t, p, screen, "pane", "cancel", "deck")
		wantSaid(t, p, "pick:1", keeper.Deck[0].Title)
		reach(t, p, screen, append([]string{"cancel"}, dusks(darkest)...)...)
		for _, dusk := range core().Dusks {
			wantSaid(t, p, "rules", dusk.Title, wording.Dusk(dusk))
		}
		if enabled(p, "dusk-up") || p.Store.Saves > 0 {
			t.Error("there is a level past the last, or looking has saved a run")
		}
		reach(t, p, screen, "dusk-down", "seed", "key:o", "key:shift", "key:x", "key:x", "key:erase", "key:space", "key:-", "key:7", "confirm", "begin")
		if got := p.Store.Session.Setup(); got.Seed != "Ox -7" || got.Keeper != keeper.ID || got.Dusk != darkest-1 {
			t.Fatalf("the run began with %+v", got)
		}
		reach(t, p, screen, "menu")
		wantSaid(t, p, "particulars", keeper.Title, fmt.Sprint("Dusk ", darkest-1), "Seed Ox -7")
		reach(t, p, screen, "rules")
		wantSaid(t, p, "notes", wording.Dusk(core().Dusks[0]), wording.Dusk(core().Dusks[darkest-2]))
		if notes, _ := p.Find("notes"); strings.Contains(notes.Label, core().Dusks[darkest-1].Title) {
			t.Error("the run's rules include a level that it does not have")
		}
	})
}

func TestASeedIsTypedWithRealKeys(t *testing.T) {
	backspace := []scenes.Input{{Kind: scenes.Typed, Rune: scenes.Backspace}, {Kind: scenes.KeyPress, Name: "Backspace"}}
	space := []scenes.Input{{Kind: scenes.Typed, Rune: ' '}, {Kind: scenes.KeyPress, Name: "Space"}}
	for name, c := range map[string]struct {
		typing func(*pilot.Pilot)
		want   string
	}{
		"Space and Backspace type, and neither confirm nor cancel": {func(p *pilot.Pilot) { p.Tick(space...); p.Type("éé"); p.Tick(backspace...) }, "old é"},
		"erasing past the start":                                   {func(p *pilot.Pilot) { p.Type("\b\b\b\b\bnew") }, "new"},
		"outer spaces and control characters":                      {func(p *pilot.Pilot) { p.Type("\b\b\b a\x00\tb ") }, "ab"},
		"too long":                                                 {func(p *pilot.Pilot) { p.Type(strings.Repeat("ü", 40)) }, "old" + strings.Repeat("ü", 29)},
		"a tap beside the keys":                                    {func(p *pilot.Pilot) { p.Type("er"); p.TapAt(20, 70) }, "older"},
		"Esc":                                                      {func(p *pilot.Pilot) { p.Type("er"); p.Press(scenes.KeyCancel); check(t, p.Use("seed")) }, "old"},
	} {
		p := pilot.New(core(), "old", phone, &pilot.Store{})
		check(t, p.Use("new-run", "seed"))
		p.Settle()
		c.typing(p)
		p.Press(scenes.KeyConfirm)
		check(t, p.Use("begin"))
		if got := p.Store.Session.Setup().Seed; got != c.want {
			t.Errorf("%s: the seed is %q, want %q", name, got, c.want)
		}
	}
}

func TestWithNoSeedEachRunHasItsOwn(t *testing.T) {
	p := pilot.New(core(), "given", phone, &pilot.Store{})
	seeds := map[string]bool{"given": true, "": true}
	for range 2 {
		check(t, p.Use("new-run", "seed", "clear", "confirm", "begin"))
		seed := p.Store.Session.Setup().Seed
		if seeds[seed] {
			t.Errorf("the seed is %q again", seed)
		}
		seeds[seed] = true
		check(t, p.Do(engine.Command{Type: engine.GiveUp}))
	}
}

// finish plays a plan's last command through the screens, on top of what a store holds.
func finish(t *testing.T, plan *pilot.Plan, screen scenes.Screen, store *pilot.Store) *pilot.Pilot {
	t.Helper()
	left := len(plan.Commands)
	session, last, err := plan.Until(func(*engine.Run, engine.Command) bool { left--; return left == 0 })
	check(t, err)
	session.Stamp(store.Now, store.History().Len())
	store.Session = session
	p := pilot.New(plan.Lib, "", screen, store)
	check(t, p.Use("continue"))
	check(t, p.Do(last[0]))
	p.Settle()
	return p
}

func TestAWinOpensTheNextDuskToItsKeeperAlone(t *testing.T) {
	winner, other := sturdy().Keepers[1], sturdy().Keepers[0]
	p := pilot.New(sturdy(), "", phone, &pilot.Store{})
	check(t, p.Use("new-run", "keeper:"+winner.ID, "dusk-up"))
	wantSaid(t, p, "rules", "Locked", "Win at Dusk 0 as the "+winner.Title, wording.Dusk(sturdy().Dusks[0]))
	if enabled(p, "begin") {
		t.Fatal("a locked level can be begun")
	}

	p = finish(t, richRun(1), phone, p.Store)
	wantSaid(t, p, "unlocked", "Dusk 1", winner.Title)
	p = finish(t, richRun(1), phone, p.Store)
	if _, again := p.Find("unlocked"); again {
		t.Error("a second win at Dusk 0 announces Dusk 1 again")
	}

	p = pilot.New(sturdy(), "", phone, p.Store)
	check(t, p.Use("new-run", "dusk-up")) // the last keeper is offered
	if !enabled(p, "begin") {
		t.Error("Dusk 1 is locked to the winner")
	}
	check(t, p.Use("dusk-up"))
	if enabled(p, "begin") {
		t.Error("Dusk 2 is open to the winner")
	}
	check(t, p.Use("keeper:"+other.ID, "begin"))
	if got := p.Store.Session.Setup(); got.Keeper != other.ID || got.Dusk != 0 {
		t.Errorf("another keeper began with %+v", got)
	}
}

func TestStartingOverAsksAndGivesTheOldRunUp(t *testing.T) {
	p, _ := playUntil(t, aimedPlay)
	before := p.Run().Hash()
	check(t, p.Use("menu", "title", "new-run", "begin", "cancel", "title", "continue"))
	if p.Run().Hash() != before || p.Store.History().Len() != 0 {
		t.Fatal("the run was given up unasked")
	}
	check(t, p.Use("menu", "title", "new-run", "begin", "confirm"))
	if p.Run().View().Stats.Floors != 0 {
		t.Error("the run was not replaced")
	}
	old, err := p.Store.History().Run(1)
	check(t, err)
	if old.Won || old.Stats.EndedBy != "" || old.Stats.Floors != 1 || p.Store.History().Len() != 1 {
		t.Errorf("the history has %+v, want one run given up on floor 1", old)
	}
}

func TestAKeeperFromAPackCanBeChosen(t *testing.T) {
	lib := coreWith(t, "keepers: [{id: verger, title: Verger, icon: spark, hp: 9, deck: [spark]}]")
	onEveryScreen(t, func(t *testing.T, screen scenes.Screen, device pilot.Device) {
		p := pilot.New(lib, "", screen, &pilot.Store{})
		p.Device = device
		reach(t, p, screen, "new-run", "previous-keeper", "keeper:verger", "begin")
		if got := p.Store.Session.Setup().Keeper; got != "verger" {
			t.Errorf("the keeper is %s", got)
		}
	})
}

func TestSettingsOutlastALaunch(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, screen scenes.Screen, device pilot.Device) {
		p := pilot.New(core(), "", screen, &pilot.Store{})
		p.Device = device
		reach(t, p, screen, "settings", "speed:4", "unlock:on", "replay-lessons")
		for _, want := range []string{`"speed":4`, `"unlock_all":true`, `"taught":null`} {
			if got := string(p.Store.Settings); !strings.Contains(got, want) {
				t.Errorf("the settings are %s, want %s among them", got, want)
			}
		}
		for _, unlocked := range []bool{true, false} {
			p = pilot.New(core(), "", screen, p.Store)
			check(t, p.Use("new-run", "dusk-up"))
			if enabled(p, "begin") != unlocked {
				t.Errorf("Dusk 1 is open: %v, want %v", !unlocked, unlocked)
			}
			check(t, p.Use("title", "settings", "unlock:off"))
		}
	})
}

func TestTheLessonsCanBeReplayedInARun(t *testing.T) {
	p, _ := playUntil(t, firstTurn)
	if text, _ := p.Advice(); text != "" {
		t.Fatalf("a taught player is told %q", text)
	}
	check(t, p.Use("menu", "settings", "replay-lessons", "cancel", "title", "continue"))
	if text, _ := p.Advice(); text == "" {
		t.Error("the fight teaches nothing")
	}
}

// reachedByArrows returns the controls that some sequence of arrows brings the focus to.
func reachedByArrows(p *pilot.Pilot) map[string]bool {
	reached, dice := map[string]bool{}, rand.New(rand.NewPCG(1, 2))
	for range 1500 {
		p.Tick(scenes.Input{Kind: scenes.KeyPress, Key: scenes.KeyLeft + scenes.Key(dice.IntN(4))})
		for _, c := range p.App.Controls() {
			reached[c.ID] = reached[c.ID] || c.Focused
		}
	}
	return reached
}

// A gamepad has no Tab.
func TestArrowsAloneReachEveryChoice(t *testing.T) {
	for _, screen := range []scenes.Screen{screens[0], screens[3], screens[4]} {
		p := pilot.New(core(), "", screen, &pilot.Store{})
		for _, way := range [][]string{nil, {"settings"}, {"cancel", "daily"}, {"title", "new-run"}, {"seed"}} {
			check(t, p.Use(way...))
			reached := reachedByArrows(p)
			for _, c := range p.App.Controls() {
				if c.Enabled && !reached[c.ID] {
					t.Errorf("at %gx%g, no arrow leads to %s", screen.Width, screen.Height, c.ID)
				}
			}
		}
	}
}
