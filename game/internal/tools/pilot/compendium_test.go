package pilot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// Every title here has "zz" in it, which finds them among the core pack's.
const zzPack = `
keepers: [{id: zz, title: Sleeper, hp: 9, deck: [zz_nap]}]
cards:
  - {id: zz_nap, title: Zz Nap, keeper: zz, rarity: common, price: 1, tags: [sleepy], play: {type: skill, cost: 0, effects: [{do: shield, amount: 7 -> 9876}]}, pane: {rules: [{modify: hand, add: 1}]}}
  - {id: zz_snore, title: Zz Snore, keeper: zz, rarity: rare, price: 1, play: {type: attack, cost: 7, target: enemy, effects: [{do: apply, status: zz_doze}]}, pane: {rules: [{modify: hand, add: 1}]}}
  - {id: zz_yawn, title: Zz Yawn, rarity: uncommon, price: 1, tags: [sleepy], play: {type: skill, cost: 4, effects: [{do: shield, amount: 1}]}, pane: {rules: [{modify: damage_dealt, add: 5432}]}}
statuses: [{id: zz_doze, title: Zz Doze, rules: [{modify: damage_taken, add: 1}]}, {id: zz_unused, title: Zz Unused}]
oils: [{id: zz_drop, title: Zz Drop, price: 5, effects: [{do: heal, amount: 1}]}]
enemies:
  - {id: zz_king, title: Zz King, hp: 70, hp_up_to: 75, moves: [{title: Call, effects: [{do: summon, enemy: zz_page}]}]}
  - {id: zz_page, title: Zz Page, hp: 5, minion: true, moves: [{title: Poke, effects: [{do: damage, amount: 4321}]}]}
  - {id: zz_stray, title: Zz Stray, hp: 5, moves: [{title: Sit}]}
encounters: [{id: zz_court, title: Court, act: nave, tier: boss, enemies: [zz_king]}]
`

func inCompendium(t *testing.T, lib *content.Library, screen scenes.Screen) *pilot.Pilot {
	t.Helper()
	p := pilot.New(lib, "", screen, &pilot.Store{})
	check(t, p.Use("compendium"))
	return p
}

// searchFor types on the drawn keys.
func searchFor(t *testing.T, p *pilot.Pilot, text string) {
	t.Helper()
	check(t, p.Use("search"))
	if erase, _ := p.Find("clear"); erase.Enabled {
		check(t, p.Use("clear"))
	}
	for _, r := range text {
		check(t, p.Use("key:"+strings.ReplaceAll(string(r), " ", "space")))
	}
	check(t, p.Use("confirm"))
}

func entriesInView(p *pilot.Pilot) (ids []string) {
	for _, c := range p.App.Controls() {
		if id, ok := strings.CutPrefix(c.ID, "entry:"); ok {
			ids = append(ids, id)
		}
	}
	return ids
}

// scrollThrough returns every entry of the open chapter, and the most that had controls at once.
func scrollThrough(p *pilot.Pilot, screen scenes.Screen) (all []string, most int) {
	p.Tick(scenes.Input{Kind: scenes.PointerHover, X: screen.Width * 0.6, Y: screen.Height / 2})
	for still := 0; still < 5; still++ {
		ids := entriesInView(p)
		most = max(most, len(ids))
		for _, id := range ids {
			if !slices.Contains(all, id) {
				all, still = append(all, id), 0
			}
		}
		p.Tick(scenes.Input{Kind: scenes.Scroll, Y: screen.Height / 3})
	}
	slices.Sort(all)
	return all, most
}

func TestTheCompendiumListsEverythingButBuildsOnlyWhatIsInView(t *testing.T) {
	lib := coreWith(t, zzPack)
	want := make([][]string, 5)
	for _, def := range lib.Cards {
		want[0] = append(want[0], def.ID)
	}
	for _, def := range lib.Enemies {
		want[1] = append(want[1], def.ID)
	}
	for _, def := range lib.Oils {
		want[2] = append(want[2], def.ID)
	}
	for _, def := range lib.StatusesInUse() {
		want[3] = append(want[3], def.ID)
	}
	for _, def := range lib.Lanterns {
		want[4] = append(want[4], def.ID)
	}
	for _, screen := range screens {
		p := inCompendium(t, lib, screen)
		for i, ids := range want {
			check(t, p.Use(fmt.Sprint("chapter:", i+1)))
			checkReach(t, p, screen)
			got, most := scrollThrough(p, screen)
			got = slices.DeleteFunc(got, func(id string) bool { return strings.HasPrefix(id, "rule ") })
			// Three columns of eight rows is the densest page, and a row at each end is out of view.
			slices.Sort(ids)
			if !slices.Equal(got, ids) || most > 36 {
				t.Errorf("at %gx%g chapter %d lists %v, up to %d at once; want %v", screen.Width, screen.Height, i+1, got, most, ids)
			}
		}
	}
}

func TestSearchLooksThroughTitlesAndRules(t *testing.T) {
	p := inCompendium(t, coreWith(t, zzPack), phone)
	for _, test := range []struct{ query, want string }{
		{"zz nap", "zz_nap"},
		{"9876", "zz_nap"},      // only its tempered play says so
		{"5432", "zz_yawn"},     // its pane
		{"doze zz", "zz_snore"}, // words in any order
		{"4321", "zz_page"},     // an enemy's move, so the chapter turns
		{"zz drop", "zz_drop"},
		{"zz unused", ""}, // a status that nothing gives
		{"qqqq", ""},
	} {
		searchFor(t, p, test.query)
		if got := strings.Join(entriesInView(p), " "); got != test.want {
			t.Errorf("%q finds %q, want %q", test.query, got, test.want)
		}
	}
	check(t, p.Use("show-all"))
	if len(entriesInView(p)) == 0 {
		t.Error("Show all shows nothing")
	}
}

func TestFiltersWidenWithinAFacetAndNarrowAcrossThem(t *testing.T) {
	lib := coreWith(t, zzPack)
	for _, test := range []struct{ chapter, filters, want string }{
		{"1", "keeper:sleeper", "zz_nap zz_snore"},
		{"1", "keeper:shared", "zz_yawn"},
		{"1", "rarity:common,rarity:uncommon", "zz_nap zz_yawn"},
		{"1", "type:attack", "zz_snore"},
		{"1", "cost:4+", "zz_snore zz_yawn"},
		{"1", "cost:4+,tag:sleepy", "zz_yawn"},
		{"1", "cost:0,cost:0", "zz_nap zz_snore zz_yawn"},
		{"2", "act:the nave", "zz_king zz_page"},
		{"2", "tier:boss", "zz_king"},
		{"2", "tier:minion,act:elsewhere", ""},
	} {
		for _, screen := range []scenes.Screen{screens[0], screens[2], screens[4]} {
			p := inCompendium(t, lib, screen)
			searchFor(t, p, "zz ")
			check(t, p.Use("chapter:"+test.chapter))
			p.Device = pilot.Keyboard
			_, narrow := p.Find("filters")
			if narrow {
				check(t, p.Use("filters"))
			}
			for filter := range strings.SplitSeq(test.filters, ",") {
				check(t, p.Use("filter:"+filter))
			}
			checkReach(t, p, screen)
			if narrow {
				check(t, p.Use("cancel"))
			}
			got, _ := scrollThrough(p, screen)
			got = slices.DeleteFunc(got, func(id string) bool { return !strings.HasPrefix(id, "zz_") })
			if strings.Join(got, " ") != test.want {
				t.Errorf("at %gx%g %s leaves %v, want %s", screen.Width, screen.Height, test.filters, got, test.want)
			}
		}
	}
}

func TestEntriesShowTemperedFacesAndAnEnemysHP(t *testing.T) {
	p := inCompendium(t, coreWith(t, zzPack), phone)
	says := func(id, want string) {
		t.Helper()
		if c, _ := p.Find("entry:" + id); !strings.Contains(c.Label, want) {
			t.Errorf("%s reads %q, without %q", id, c.Label, want)
		}
	}
	searchFor(t, p, "zz nap")
	says("zz_nap", "Gain 7 shield")
	check(t, p.Use("tempered"))
	says("zz_nap", "Gain 9876 shield")
	searchFor(t, p, "zz king")
	says("zz_king", "Boss · 70–75 HP")
}

func TestKeysReachTheLastEntryAndTurnThePages(t *testing.T) {
	p := inCompendium(t, core(), screens[0])
	p.Device = pilot.Keyboard
	check(t, p.Use("chapter:3"))
	check(t, p.Use("entry:"+entriesInView(p)[0]))
	for range len(core().Oils) - 1 {
		check(t, p.Use("next"))
	}
	if next, _ := p.Find("next"); next.Enabled {
		t.Error("there is a page after the last oil")
	}
	check(t, p.Use("cancel"))
	ids := entriesInView(p)
	if last, _ := p.Find("entry:" + ids[len(ids)-1]); !last.Focused || last.Height < 44 {
		t.Errorf("the list did not follow to %+v", last)
	}

	check(t, p.Use("chapter:1"))
	reached := map[string]bool{}
	for range len(core().Cards) + 10 {
		p.Press(scenes.KeyNext)
		for _, c := range p.App.Controls() {
			if c.Focused && strings.HasPrefix(c.ID, "entry:") {
				reached[c.ID] = true
			}
		}
	}
	if len(reached) != len(core().Cards) {
		t.Errorf("Tab reaches %d of %d cards", len(reached), len(core().Cards))
	}
}

func TestTheCompendiumOpensInARunAndLeavesItAlone(t *testing.T) {
	p := veteran(t, engine.InCombat, phone)
	before := p.Run().Hash()
	check(t, p.Use("menu", "compendium"))
	check(t, p.Use("entry:"+entriesInView(p)[0], "cancel", "cancel", "cancel"))
	if _, fighting := p.Find("end-turn"); !fighting || p.Run().Hash() != before {
		t.Error("the fight is not as it was left")
	}
}
