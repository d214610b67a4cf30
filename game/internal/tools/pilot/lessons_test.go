package pilot_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// pupilPack has keepers whose whole deck is their hand.
const pupilPack = `
keepers:
  - {id: pupil, title: Pupil, hp: 900, pane: test_wall, deck: [test_jab, test_jab, test_wall, test_wall, test_dear]}
  - {id: brawler, title: Brawler, hp: 900, deck: [test_jab, test_jab, test_jab]}
  - {id: turtle, title: Turtle, hp: 900, deck: [test_wall, test_wall]}
  - {id: pauper, title: Pauper, hp: 900, pane: test_dear, deck: [test_jab, test_wall]}
cards:
  - {id: test_jab, title: Jab, rarity: starter, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 1}]}, pane: {rules: [{modify: damage_dealt, add: 1}]}}
  - {id: test_wall, title: Wall, rarity: starter, play: {type: skill, cost: 1, effects: [{do: shield, amount: 2}]}, pane: {rules: [{modify: damage_dealt, add: 1}]}}
  - {id: test_dear, title: Dear, rarity: starter, play: {type: attack, cost: 9, target: enemy, effects: [{do: damage, amount: 1}]}, pane: {rules: [{modify: cost, add: 9}]}}
`

func coreWith(t *testing.T, yaml string) *content.Library {
	t.Helper()
	lib, err := content.Load(append(slices.Clone(core().Packs()), content.Pack{Name: "added", Files: map[string][]byte{"added.yaml": []byte(yaml)}})...)
	check(t, err)
	return lib
}

func newcomer(t *testing.T, lib *content.Library, keeper string, phase engine.Phase, screen scenes.Screen) *pilot.Pilot {
	t.Helper()
	p, err := pilot.Arrive(lib, engine.Setup{Keeper: keeper}, phase, screen, &pilot.Store{Untaught: true})
	check(t, err)
	return p
}

func overlap(a, b scenes.Control) bool {
	const rounding = 0.01
	return min(a.X+a.Width, b.X+b.Width)-max(a.X, b.X) > rounding && min(a.Y+a.Height, b.Y+b.Height)-max(a.Y, b.Y) > rounding
}

// checkAdviceHidesNothing holds the callout clear of the lantern, of what it points at, and of every other control.
// On a phone on its side it has a fight's top bar, with the button for the lantern's page.
func checkAdviceHidesNothing(t *testing.T, p *pilot.Pilot, screen scenes.Screen) {
	t.Helper()
	checkReach(t, p, screen)
	panel, _ := p.Find("callout")
	_, fighting := p.Find("energy") // End turn gives way to a pick that can be stopped
	for _, c := range p.App.Controls() {
		spared := c.ID == "skip-lesson" || c.ID == "lantern" && fighting && c.Y < screen.Insets.Top+1
		if (c.Advised || c.ID == "wick" || strings.HasPrefix(c.ID, "slot:") || c.Enabled && !spared) && overlap(c, panel) {
			t.Fatalf("%+v hides %+v", panel, c)
		}
	}
}

// obey does as a lesson says until it falls silent, and returns the kinds of control that it pointed at.
func obey(t *testing.T, p *pilot.Pilot, screen scenes.Screen) (kinds []string) {
	t.Helper()
	for range 40 {
		text, points := p.Advice()
		if text == "" && len(points) == 0 {
			return kinds
		}
		checkAdviceHidesNothing(t, p, screen)
		if len(points) == 0 { // an explanation is open
			p.Tick(scenes.Input{Kind: scenes.PointerHover})
			if again, _ := p.Advice(); again == text {
				p.Press(scenes.KeyCancel)
			}
			continue
		}
		kind, _, _ := strings.Cut(points[0], ":")
		kinds = append(kinds, kind)
		check(t, p.Heed(points[0]))
		if kind == "slot" && !enabled(p, "break") { // a lit pane, which there is no more to do with
			return kinds
		}
	}
	t.Fatalf("the lesson goes on for ever: %v", kinds)
	return nil
}

func remembers(p *pilot.Pilot, lesson string) bool {
	var settings struct{ Taught []string }
	return json.Unmarshal(p.Store.Settings, &settings) == nil && slices.Contains(settings.Taught, lesson)
}

func TestTheFirstFightTeachesEachThingByDoingIt(t *testing.T) {
	lib := coreWith(t, pupilPack)
	for i, screen := range screens {
		t.Run(fmt.Sprintf("%gx%g", screen.Width, screen.Height), func(t *testing.T) {
			p := newcomer(t, lib, "pupil", engine.InCombat, screen)
			p.Device = pilot.Device(i % 3)
			kinds := obey(t, p, screen)
			// Against an enemy that does not attack at once, shield waits for the second turn.
			now, later := "card cancel card target fighter card target end-turn", "card cancel card target fighter end-turn card target end-turn"
			if got := strings.Join(kinds, " "); got != now && got != later {
				t.Errorf("it pointed at %s", got)
			}
			if !remembers(p, "fight") || remembers(p, "kiln") {
				t.Errorf("the settings are %s", p.Store.Settings)
			}
		})
	}
}

func TestTheFightLessonEndsForAnyKeeperAndAnyHand(t *testing.T) {
	lib := coreWith(t, pupilPack)
	for _, keeper := range lib.Keepers {
		if keeper.ID == "pauper" {
			continue
		}
		for _, screen := range screens[:4] {
			p := newcomer(t, lib, keeper.ID, engine.InCombat, screen)
			if kinds := obey(t, p, screen); !slices.Contains(kinds, "target") || !remembers(p, "fight") {
				t.Errorf("%s was shown %v, and the settings are %s", keeper.ID, kinds, p.Store.Settings)
			}
		}
	}
}

func TestAHandWithNothingToPlayIsShownEndTurn(t *testing.T) {
	p := newcomer(t, coreWith(t, pupilPack), "pauper", engine.InCombat, phone)
	if _, points := p.Advice(); !slices.Equal(points, []string{"end-turn"}) {
		t.Errorf("it points at %v", points)
	}
}

func TestALessonThatIsIgnoredChangesNothing(t *testing.T) {
	for lesson, phase := range map[string]engine.Phase{"fight": engine.InCombat, "kiln": engine.AtKiln} {
		p := newcomer(t, core(), "", phase, screens[0])
		first, _ := p.Advice()
		for p.Run().Phase() == phase {
			c := pilot.Decide(p.Run())
			want := hashAfter(t, p.Run(), c)
			check(t, p.Do(c))
			if p.Run().Hash() != want {
				t.Fatalf("%+v went differently in the %s lesson", c, lesson)
			}
		}
		if text, _ := p.Advice(); first == "" || text != "" && !enabled(p, "keep:1") || !remembers(p, lesson) {
			t.Errorf("after the %s it says %q, and the settings are %s", lesson, text, p.Store.Settings)
		}
	}
}

func TestOneTapSkipsALessonForGood(t *testing.T) {
	for _, phase := range []engine.Phase{engine.InCombat, engine.AtKiln} {
		p := newcomer(t, core(), "", phase, phone)
		before := p.Run().Hash()
		check(t, p.Use("skip-lesson"))
		if text, _ := p.Advice(); text != "" || p.Run().Hash() != before {
			t.Errorf("%s: after Skip it says %q", phase, text)
		}
		p = pilot.New(core(), "", phone, p.Store)
		check(t, p.Use("continue"))
		if text, _ := p.Advice(); text != "" {
			t.Errorf("%s: after a restart it says %q", phase, text)
		}
	}
}

func TestTheFirstKilnLeadsToSettingAPane(t *testing.T) {
	for _, screen := range screens {
		p := newcomer(t, core(), "", engine.AtKiln, screen)
		before := p.Run().View()
		kinds := slices.Compact(obey(t, p, screen)) // a full lantern asks for a second pick
		after := p.Run().View()
		if got := strings.Join(kinds, " "); got != "set pick confirm" || slices.Equal(before.Lantern, after.Lantern) || !remembers(p, "kiln") {
			t.Errorf("it pointed at %s; the lantern is %v and the settings are %s", got, after.Lantern, p.Store.Settings)
		}
	}
}

func TestTheKilnLessonDoesNotSpendTheKiln(t *testing.T) {
	p := newcomer(t, core(), "", engine.AtKiln, phone)
	before := p.Run().Hash()
	for _, points := p.Advice(); points[0] != "confirm"; _, points = p.Advice() {
		check(t, p.Heed(points[0]))
	}
	check(t, p.Use("cancel"))
	if text, _ := p.Advice(); text != "" || p.Run().Hash() != before || !remembers(p, "kiln") {
		t.Errorf("after Cancel it says %q, and the settings are %s", text, p.Store.Settings)
	}
}

func checkUnguided(t *testing.T, p *pilot.Pilot) {
	t.Helper()
	p.Press(scenes.KeyHint)
	_, hint := p.Find("hint")
	if text, _ := p.Advice(); text != "" || hint || remembers(p, "fight") {
		t.Errorf("it says %q among %+v, and the settings are %s", text, p.App.Controls(), p.Store.Settings)
	}
}

func TestAReplayHasNoLessonsOrHints(t *testing.T) {
	store := &pilot.Store{Untaught: true}
	store.History()
	check(t, store.Remember(richRun(0), record.Marks{}, time.Time{}))
	p := pilot.New(core(), "", desktop, store)
	check(t, p.Use("history", "run:1", "floor:1", "watch", "pause"))
	checkUnguided(t, p)
}

func TestTheWorkshopHasNoLessonsOrHints(t *testing.T) {
	p := pilot.NewWorkshop(newAuthor(t, desktop, pilot.Touch, myCards).bench, desktop, &pilot.Store{Untaught: true})
	check(t, p.Use("try", "confirm"))
	p.Settle()
	if _, fighting := p.Find("end-turn"); !fighting {
		t.Fatal("there is no trial fight")
	}
	checkUnguided(t, p)
}

func TestSettingsBringTheLessonsBack(t *testing.T) {
	p := newcomer(t, core(), "", engine.InCombat, phone)
	check(t, p.Use("skip-lesson", "menu", "settings", "replay-lessons", "cancel", "cancel"))
	if text, _ := p.Advice(); text == "" {
		t.Error("there is no lesson")
	}
}

func TestALessonNamesTheKeysOfTheDeviceInUse(t *testing.T) {
	for device, want := range map[pilot.Device]string{
		pilot.Keyboard: "I explains whatever has the focus. Press Esc to go on.",
		pilot.Gamepad:  "X explains whatever has the focus. Press B to go on.",
	} {
		p := newcomer(t, coreWith(t, pupilPack), "pupil", engine.InCombat, phone)
		p.Device = device
		text, points := p.Advice()
		for ; len(points) > 0; text, points = p.Advice() {
			if strings.Contains(strings.ToLower(text), "tap ") {
				t.Errorf("a player with no touch screen is told %q", text)
			}
			check(t, p.Heed(points[0]))
		}
		if text != want {
			t.Errorf("the lesson says %q, want %q", text, want)
		}
	}
}
