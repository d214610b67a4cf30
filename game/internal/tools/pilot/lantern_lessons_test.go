package pilot_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

const schoolCards = `
counters: [{id: drops, title: Drops, at_most: 3}]
cards:
  - {id: ember, title: Silvered Ember, rarity: starter, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 4}]}, pane: {stacking: replace, rules: [{modify: damage_dealt, add: 1}]}}
  - {id: torch, title: Torch, rarity: starter, play: {type: skill, cost: 1}, pane: {rules: [{modify: damage_dealt, multiply: 3}]}}
  - {id: coal, title: Coal, rarity: starter, play: {type: skill, cost: 1}, pane: {rules: [{on: turn_end, effects: [{do: shield, amount: 3}]}]}}
  - {id: pebble, title: Pebble, rarity: starter, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 4}]}, pane: {rules: [{modify: gold, add: 1}]}}
  - {id: blank, title: Blank, rarity: starter, play: {type: skill, cost: 1}, pane: {rules: [{modify: gold, add: 1}]}}
  - {id: maul, title: Sexton's Great Maul, rarity: starter, play: {type: attack, cost: 3, target: enemy, effects: [{do: damage, amount: 60}]}, pane: {rules: [{modify: gold, add: 1}]}}
  - {id: wall, title: Wall, rarity: starter, play: {type: skill, cost: 3, effects: [{do: shield, amount: 60}]}, pane: {rules: [{modify: gold, add: 1}]}}
  - id: jar
    title: Jar
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: shield, amount: 1, per: {counter: drops}}, {do: lower, counter: drops}]}
    pane: {rules: [{on: turn_start, effects: [{do: raise, counter: drops}]}]}
encounters:
  - {id: plain, title: Plain, act: first, tier: hard, enemies: [brute]}
  - {id: elite, title: Elite, act: first, tier: elite, enemies: [brute]}
enemies: [{id: brute, title: Brute, hp: 24, moves: [{title: Club, effects: [{do: damage, amount: 10}]}]}]
`

const (
	schoolLanterns = `
lanterns:
  - {id: tin, title: Tin, slots: 4}
  - {id: snug, title: Snug, slots: 1}
  - {id: vast, title: Vast, shape: ring, slots: 10, wicks: 2}
`
	oldLessons = `"taught": ["fight", "kiln"]`
)

// A pupil is a keeper, whose every fight is with a brute of 24 HP that hits for 10.
type pupil struct {
	pane, deck, lantern string
	hp                  int
	// settings are fields of the stored settings. By default, the lessons from before the wick are done.
	settings string
	// wickless leaves out the lanterns, as older packs do.
	wickless bool
}

// at plays cards from the left, and declines all else, until the run suits.
func (u pupil) at(t *testing.T, screen scenes.Screen, suits func(*engine.View) bool) *pilot.Pilot {
	t.Helper()
	text := schoolCards + fmt.Sprintf("keepers: [{id: tester, title: Tester, hp: %d, pane: %s, deck: [%s]}]\n", cmp.Or(u.hp, 900), cmp.Or(u.pane, "blank"), u.deck)
	if !u.wickless {
		text += schoolLanterns
	}
	lib := smallGameWith(t, text)
	session, _, err := record.Start(lib, engine.Setup{Seed: "school", Lantern: u.lantern})
	check(t, err)
	for run := session.Run(); !suits(run.View()); run = session.Run() {
		_, err = session.Apply(plainMove(t, run))
		check(t, err)
	}
	return relaunch(t, lib, screen, &pilot.Store{Session: session, Untaught: true, Settings: []byte("{" + cmp.Or(u.settings, oldLessons) + "}")})
}

func plainMove(t *testing.T, run *engine.Run) engine.Command {
	t.Helper()
	legal := run.Legal(nil)
	for _, kind := range []engine.CommandType{engine.Play, engine.EndTurn, engine.Travel, engine.Leave} {
		if i := slices.IndexFunc(legal, func(c engine.Command) bool { return c.Type == kind }); i >= 0 {
			return legal[i]
		}
	}
	t.Fatalf("the run has come to %s", run.Phase())
	return engine.Command{}
}

func relaunch(t *testing.T, lib *content.Library, screen scenes.Screen, store *pilot.Store) *pilot.Pilot {
	t.Helper()
	p := pilot.New(lib, "", screen, store)
	check(t, p.Use("continue"))
	return p
}

func inFight(n int) func(*engine.View) bool {
	return func(v *engine.View) bool { return len(v.Intents) > 0 && v.Stats.Fights == n-1 }
}

func outOfEnergy(v *engine.View) bool { return inFight(2)(v) && v.Energy == 0 }

func wantSilence(t *testing.T, p *pilot.Pilot) {
	t.Helper()
	if text, points := p.Advice(); text != "" || len(points) > 0 {
		t.Fatalf("it says %q, and points at %v", text, points)
	}
}

// follow checks that advice has some words and points first at a kind of control, and then uses that.
func follow(t *testing.T, p *pilot.Pilot, words, kind string) {
	t.Helper()
	text, points := p.Advice()
	if !strings.Contains(text, words) || len(points) == 0 || !strings.HasPrefix(points[0], kind) {
		t.Fatalf("it says %q and points at %v, want %q and %s", text, points, words, kind)
	}
	check(t, p.Heed(points[0]))
}

// winWithALitCard is at the reward of the first fight.
func winWithALitCard(t *testing.T, u pupil, screen scenes.Screen) *pilot.Pilot {
	t.Helper()
	u.deck = cmp.Or(u.deck, "ember, pebble, pebble")
	p := u.at(t, screen, inFight(1))
	legal := p.Run().Legal(nil)
	check(t, p.Do(legal[slices.IndexFunc(legal, func(c engine.Command) bool { return c.Type == engine.Light })]))
	for p.Run().Phase() == engine.InCombat {
		check(t, p.Do(plainMove(t, p.Run())))
	}
	return p
}

func TestTheSecondFightTeachesLightingAndShowsThePaneAtWork(t *testing.T) {
	for device := pilot.Touch; device <= pilot.Gamepad; device++ {
		u := pupil{deck: "blank, pebble, ember, pebble"}
		wantSilence(t, u.at(t, phone, inFight(1)))
		p := u.at(t, phone, inFight(2))
		p.Device = device
		follow(t, p, "Select Silvered Ember", "card")
		follow(t, p, "choose the wick", "wick")
		follow(t, p, "Play Pebble", "card")
		follow(t, p, "", "target")
		if text, points := p.Advice(); !strings.Contains(text, "Silvered Ember is at work. This fight: 1 damage.") || !slices.Equal(points, []string{"slot:4"}) {
			t.Fatalf("it says %q, and points at %v", text, points)
		}
		check(t, p.Do(plainMove(t, p.Run())))
		wantSilence(t, p)
		if !remembers(p, "light") || remembers(p, "keep") || remembers(p, "break") {
			t.Errorf("the settings are %s", p.Store.Settings)
		}
	}
}

func TestAPaneThatActsAtTheTurnsEndIsShownByEndTurn(t *testing.T) {
	p := pupil{deck: "coal, pebble"}.at(t, phone, inFight(2))
	follow(t, p, "Select Coal", "card")
	follow(t, p, "wick", "wick")
	follow(t, p, "then End turn", "end-turn")
	follow(t, p, "3 shield", "slot")
	wantSilence(t, p)
}

func TestTheLightLessonWaitsForACardWorthLighting(t *testing.T) {
	// With no energy, nothing can be lit until the next turn.
	p := pupil{deck: "ember, ember, ember, ember"}.at(t, phone, outOfEnergy)
	wantSilence(t, p)
	check(t, p.Use("end-turn"))
	follow(t, p, "Select Silvered Ember", "card")

	// A second ember would be dark, so the whole fight goes by and the lesson is still to come.
	p = pupil{pane: "ember", deck: "ember, pebble", settings: `"taught": ["fight", "break"]`}.at(t, phone, inFight(2))
	for p.Run().Phase() == engine.InCombat {
		wantSilence(t, p)
		check(t, p.Do(plainMove(t, p.Run())))
	}
	if remembers(p, "light") {
		t.Errorf("the settings are %s", p.Store.Settings)
	}
	follow(t, pupil{deck: "ember, pebble"}.at(t, phone, inFight(3)), "Select Silvered Ember", "card")
}

func TestUndoingALightingGoesBackAStep(t *testing.T) {
	p := pupil{deck: "ember, pebble"}.at(t, phone, inFight(2))
	follow(t, p, "Select", "card")
	follow(t, p, "wick", "wick")
	check(t, p.Use("undo"))
	follow(t, p, "Select Silvered Ember", "card")
}

func TestTheFirstRewardWithALitCardTeachesKeeping(t *testing.T) {
	p := pupil{deck: "ember, pebble"}.at(t, phone, func(v *engine.View) bool { return v.Reward != nil })
	wantSilence(t, p)
	for lantern, want := range map[string]string{"tin": "keep confirm", "snug": "keep pick confirm"} {
		p = winWithALitCard(t, pupil{lantern: lantern}, phone)
		kinds := strings.Join(obey(t, p, phone), " ")
		if set := p.Run().View().SetCards(); kinds != want || set[len(set)-1].Def.ID != "ember" || !remembers(p, "keep") {
			t.Errorf("it pointed at %s; the lantern has %v and the settings are %s", kinds, set, p.Store.Settings)
		}
	}
}

func TestTheKeepLessonDoesNotPressADarkPaneOnThePlayer(t *testing.T) {
	p := winWithALitCard(t, pupil{pane: "ember"}, phone)
	follow(t, p, "keep Silvered Ember", "keep")
	follow(t, p, "dark", "cancel")
	wantSilence(t, p)
}

// breakers are pupils for whom a break comes to help, by the words that the lesson has for it.
var breakers = map[string]struct {
	pupil
	when func(*engine.View) bool
}{
	"kills an attacker": {pupil{pane: "maul", deck: "pebble, pebble, pebble"}, outOfEnergy},
	"save your life":    {pupil{pane: "wall", deck: "blank", hp: 10}, inFight(1)},
	"Jar is full":       {pupil{pane: "jar", deck: "pebble"}, func(v *engine.View) bool { return inFight(2)(v) && v.Turn == 3 }},
}

func TestABreakThatHelpsIsShownWithItsPriceAndCanBeDeclined(t *testing.T) {
	for words, b := range breakers {
		for _, last := range []string{"target", "cancel"} {
			p := b.at(t, phone, b.when)
			before := p.Run().Hash()
			follow(t, p, words, "slot:0")
			follow(t, p, "The pane is lost", "break")
			if last == "target" {
				follow(t, p, "or Cancel", last)
			} else {
				check(t, p.Use(last))
			}
			wantSilence(t, p)
			if broken := len(p.Run().View().Lantern) == 0; broken != (last == "target") || broken == (p.Run().Hash() == before) || !remembers(p, "break") {
				t.Errorf("%s: after %s, broken is %v and the settings are %s", words, last, broken, p.Store.Settings)
			}
		}
	}
}

func TestABreakThatIsNotNeededIsNotTaught(t *testing.T) {
	for _, p := range []*pilot.Pilot{
		pupil{pane: "maul", deck: "pebble, pebble, pebble"}.at(t, phone, inFight(2)), // the hand can still strike
		pupil{pane: "wall", deck: "blank", hp: 11}.at(t, phone, inFight(1)),
		pupil{pane: "wall", deck: "wall", hp: 10}.at(t, phone, inFight(1)),
		pupil{pane: "jar", deck: "pebble"}.at(t, phone, func(v *engine.View) bool { return inFight(2)(v) && v.Turn == 2 }),
	} {
		wantSilence(t, p)
	}
}

func TestTheFirstFightDoesNotLeadToABreak(t *testing.T) {
	p := pupil{pane: "maul", deck: "pebble", settings: `"taught": []`}.at(t, phone, inFight(1))
	check(t, p.Use("slot:0", "break"))
	follow(t, p, "is a pane", "cancel")
	follow(t, p, "Select Pebble", "card")
}

func TestARunOnOlderPacksHasNoLessonsOfTheWick(t *testing.T) {
	p := pupil{pane: "maul", deck: "ember, ember, ember", wickless: true}.at(t, phone, inFight(2))
	for p.Run().View().Stats.Fights < 3 {
		wantSilence(t, p)
		check(t, p.Do(plainMove(t, p.Run())))
	}
	if remembers(p, "light") || remembers(p, "keep") || remembers(p, "break") {
		t.Errorf("the settings are %s", p.Store.Settings)
	}
}

// everyLesson has each lesson at its first prompt.
func everyLesson(t *testing.T, lantern, settings string, screen scenes.Screen) map[string]*pilot.Pilot {
	t.Helper()
	with := func(u pupil, taught string) pupil {
		u.lantern, u.settings = lantern, settings+taught
		return u
	}
	plain := pupil{deck: "ember, ember, block, block"}
	atKiln := func(v *engine.View) bool { return v.Room == content.KilnRoom }
	lessons := map[string]*pilot.Pilot{
		"fight": with(plain, `"taught": []`).at(t, screen, inFight(1)),
		"light": with(plain, oldLessons).at(t, screen, inFight(2)),
		"keep":  winWithALitCard(t, with(plain, oldLessons), screen),
		"kiln":  with(plain, `"taught": []`).at(t, screen, atKiln),
	}
	for words, b := range breakers {
		lessons["break: "+words] = with(b.pupil, oldLessons).at(t, screen, b.when)
	}
	return lessons
}

func TestNoLessonHidesTheLanternOrWhatItPointsAt(t *testing.T) {
	others := []scenes.Screen{{Width: 667, Height: 375, Density: 2}, {Width: 768, Height: 1024, Density: 2}, {Width: 1024, Height: 768, Density: 2}}
	for _, screen := range slices.Concat(screens, others) {
		for lantern, settings := range map[string]string{"tin": "", "snug": `"text_size": 150, `, "vast": `"left_handed": true, `} {
			t.Run(fmt.Sprintf("%gx%g %s", screen.Width, screen.Height, lantern), func(t *testing.T) {
				for name, p := range everyLesson(t, lantern, `"speed": 0, `+settings, screen) {
					if len(obey(t, p, screen)) < 2 {
						t.Errorf("the lesson %q hardly spoke", name)
					}
				}
			})
		}
	}
}

func TestALessonGoesOnWhereItWasAfterContinue(t *testing.T) {
	for name, p := range everyLesson(t, "tin", "", phone) {
		for steps := 0; ; steps++ {
			text, points := p.Advice()
			if text == "" && len(points) == 0 {
				break
			}
			// A selection, a sheet or an explanation is not saved, and the prompt that led to it comes again.
			if !enabled(p, "cancel") && len(points) > 0 {
				p = relaunch(t, p.Store.Session.Library(), phone, p.Store)
				if again, at := p.Advice(); again != text || !slices.Equal(at, points) {
					t.Fatalf("%s: %q at %v became %q at %v", name, text, points, again, at)
				}
			}
			if steps == 40 {
				t.Fatalf("%s: it is stuck at %q", name, text)
			}
			if len(points) == 0 {
				p.Press(scenes.KeyCancel)
			} else {
				check(t, p.Heed(points[0]))
			}
		}
		if lesson, _, _ := strings.Cut(name, ":"); !remembers(p, lesson) {
			t.Errorf("after %s the settings are %s", name, p.Store.Settings)
		}
	}
}

func TestQuittingWithACardSelectedAsksForItAgain(t *testing.T) {
	for name, p := range everyLesson(t, "tin", "", phone) {
		text, points := p.Advice()
		check(t, p.Heed(points[0]))
		p.Settle()
		if again, _ := relaunch(t, p.Store.Session.Library(), phone, p.Store).Advice(); again != text {
			t.Errorf("%s: %q became %q", name, text, again)
		}
	}
}

func TestTheLightLessonEndsForEveryKeeperAndLantern(t *testing.T) {
	for _, keeper := range core().Keepers {
		for _, lantern := range core().Lanterns {
			session, _, err := record.Start(core(), engine.Setup{Seed: lantern.ID, Keeper: keeper.ID, Lantern: lantern.ID})
			check(t, err)
			for !inFight(2)(session.Run().View()) {
				_, err = session.Apply(pilot.Decide(session.Run()))
				check(t, err)
			}
			p := relaunch(t, core(), screens[0], &pilot.Store{Session: session, Untaught: true, Settings: []byte(`{"speed": 0, "taught": ["fight", "kiln", "keep", "break"]}`)})
			var kinds []string
			for !remembers(p, "light") {
				if kinds = append(kinds, obey(t, p, screens[0])...); enabled(p, "cancel") {
					check(t, p.Use("cancel"))
				}
				check(t, p.Do(pilot.Decide(p.Run())))
			}
			if !slices.Contains(kinds, "wick") {
				t.Errorf("%s with %s was shown %v", keeper.ID, lantern.ID, kinds)
			}
		}
	}
}
