package pilot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// handsOn operates controls, and checks that each leads to a screen with a focus in view.
func handsOn(t *testing.T, p *pilot.Pilot, ids ...string) {
	t.Helper()
	for _, id := range ids {
		check(t, p.Use(id))
		p.Settle()
		if min(p.Focused().Width, p.Focused().Height) < 13 {
			t.Fatalf("after %s, the focus is on %+v", id, p.Focused())
		}
	}
}

// firstOf returns the ID of the first enabled control of a kind.
func firstOf(t *testing.T, p *pilot.Pilot, kind string) string {
	t.Helper()
	controls := p.App.Controls()
	i := slices.IndexFunc(controls, func(c scenes.Control) bool { return c.Enabled && strings.HasPrefix(c.ID, kind+":") })
	if i < 0 {
		t.Fatalf("there is no %s among %+v", kind, controls)
	}
	return controls[i].ID
}

func TestOneDeviceAlonePlaysARunAndVisitsEveryScreen(t *testing.T) {
	for name, way := range map[string]struct {
		device pilot.Device
		screen scenes.Screen
		plan   int
	}{"keyboard": {pilot.Keyboard, screens[0], 0}, "gamepad": {pilot.Gamepad, screens[3], 1}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			plan := richRun(way.plan)
			store := &pilot.Store{Settings: []byte(`{"speed":0}`), Now: time.Unix(1e9, 0), Home: fstest.MapFS{"notes/a.txt": {}}}
			p := pilot.New(plan.Lib, plan.Setup.Seed, way.screen, store)
			p.Device = way.device
			p.Mirror = func(inputs []scenes.Input) {
				for _, in := range inputs {
					if in.Kind != scenes.KeyPress || in.Gamepad != (way.device == pilot.Gamepad) || in.Gamepad == (in.Name != "") {
						t.Fatalf("%+v is not from the %s", in, name)
					}
				}
			}
			use := func(ids ...string) { t.Helper(); handsOn(t, p, ids...) }

			use("help", "cancel", "packs", "add-pack", "cancel", "cancel", "daily", "title")
			use("settings", "tab:display", "contrast:on", "tab:sound", "music:up", "tab:controls", "reset-keys", "cancel")
			use("compendium", "filters", "cancel", "search", "key:a", "confirm")
			use(firstOf(t, p, "entry"), "cancel", "chapter:2", "chapter:3", "chapter:4", "cancel")
			use("new-run", "deck", "cancel", "pane", "cancel", "seed", "cancel", "title")

			p.OpenAll()
			use(pilot.Opening(plan.Setup.Keeper)...)
			looked := false
			for _, c := range plan.Commands {
				if !looked && c.Type == engine.EndTurn {
					looked = true
					for _, id := range []string{"log", "map", "deck", "lantern", firstOf(t, p, "pile"), "menu"} {
						use(id, "cancel")
					}
					use("menu", "settings", "cancel", "give-up", "cancel", "cancel")
				}
				use(pilot.Route(p.Run(), c)...)
			}
			if got, want := p.Run().Hash(), plan.End.Hash(); got != want {
				t.Fatalf("the run ends with the hash %s, want %s", got, want)
			}
			use("share", "title", "history", "run:1", "floor:1", "watch", "pause", "step", "floors", "floor:2", "close")
		})
	}
}

func TestClosingAPageReturnsTheFocusToWhatOpenedIt(t *testing.T) {
	p := pilot.New(core(), "", phone, &pilot.Store{})
	p.Device = pilot.Keyboard
	check(t, p.Use("settings", "tab:controls", "bind:9"))
	for _, want := range []string{"bind:9", "settings"} {
		p.PressNamed("Esc")
		if p.Focused().ID != want || p.Focused().Height < 44 {
			t.Errorf("the focus is on %+v, want %s in view", p.Focused(), want)
		}
	}
}

func TestAKeyIsReboundSwappedToldAndReset(t *testing.T) {
	p, end := playUntil(t, ofType(engine.EndTurn))
	before, after := p.Run().Hash(), hashAfter(t, p.Run(), end)
	p.Device = pilot.Keyboard
	check(t, p.Use("menu", "settings", "tab:controls", "bind:4"))
	p.PressNamed("3")
	wantControl(t, p, "message", "3 is kept for picking cards")
	p.PressNamed("M")
	wantControl(t, p, "message", "End turn is now on M. That was the key for Map, which is now on E.")
	check(t, p.Use("cancel", "cancel", "help"))
	wantControl(t, p, "notes", "End turn: M.")

	p = pilot.New(sturdy(), "", phone, p.Store)
	check(t, p.Use("continue"))
	p.Settle()
	p.Tick(scenes.Input{Kind: scenes.KeyPress, Name: "M", Held: true})
	p.PressNamed("E")
	if _, fighting := p.Find("end-turn"); fighting || p.Run().Hash() != before {
		t.Fatal("E did not simply open the map, or a held key played on")
	}
	p.PressNamed("E")
	p.Settle()
	p.PressNamed("M")
	if p.Run().Hash() != after {
		t.Fatal("M did not end the turn")
	}

	p = pilot.New(sturdy(), "", phone, p.Store)
	check(t, p.Use("settings", "tab:controls", "reset-keys"))
	wantControl(t, p, "bind:4", "now E")
}

func TestEverySettingIsStoredAndShownAtTheNextLaunch(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, screen scenes.Screen, device pilot.Device) {
		store := &pilot.Store{}
		for _, s := range []struct{ tab, id, stored, label string }{
			{"display", "text:150", `"text_size":150`, ""},
			{"display", "contrast:on", `"high_contrast":true`, ""},
			{"display", "still:on", `"reduced_motion":true`, ""},
			{"sound", "music:down", `"music_volume":50`, "50%"},
			{"sound", "effects:up", `"effects_volume":90`, "90%"},
			{"sound", "haptics:off", `"haptics":false`, ""},
			{"controls", "left-handed:on", `"left_handed":true`, ""},
		} {
			p := pilot.New(core(), "", screen, store)
			p.Device = device
			check(t, p.Use("settings", "tab:"+s.tab, s.id))
			if !strings.Contains(string(store.Settings), s.stored) {
				t.Errorf("after %s the settings are %s", s.id, store.Settings)
			}
			p = pilot.New(core(), "", screen, store)
			check(t, p.Use("settings", "tab:"+s.tab))
			if s.label != "" {
				wantControl(t, p, s.id, s.label)
			} else if !slices.ContainsFunc(p.App.Outline().Items, func(item scenes.Item) bool { return item.ID == s.id && item.Pressed }) {
				t.Errorf("%s is not selected", s.id)
			}
		}
	})
}

func TestTheMainButtonIsUnderEitherThumb(t *testing.T) {
	for _, left := range []bool{false, true} {
		p := pilot.New(core(), "", phone, &pilot.Store{Settings: fmt.Appendf(nil, `{"left_handed":%v}`, left)})
		check(t, p.Use("new-run", "seed"))
		if main, other := middle(t, p, scenes.PointerDown, "confirm"), middle(t, p, scenes.PointerDown, "cancel"); main.X < other.X != left {
			t.Errorf("left-handed is %v, and Done is at %v with Cancel at %v", left, main.X, other.X)
		}
	}
}
