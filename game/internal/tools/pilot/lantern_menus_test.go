package pilot_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/engine/wording"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// In emberGame every card of the keeper's can be lit, and one blow wins any fight.
const emberGame = `
cards:
  - {id: ember, title: Ember, rarity: starter, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 4}]}, pane: {rules: [{modify: damage_dealt, add: 1}]}}
keepers: [{id: stoker, title: Stoker, hp: 50, gold: 10, pane: ember, deck: [ember, ember, ember, ember, ember]}]
lanterns:
  - {id: tin, title: Tin, slots: 4}
  - {id: hoop, title: Hoop, description: It goes round., shape: ring, slots: 3, wicks: 2, rules: [{on: run_start, effects: [{do: gold, amount: 7}]}]}
`

func smallGameWith(t *testing.T, text string) *content.Library {
	t.Helper()
	lib, err := content.Load(append(smallGame(t), content.Pack{Name: "mine", Files: map[string][]byte{"mine.yaml": []byte(text)}})...)
	check(t, err)
	return lib
}

// hoopRun lights a card, wins by breaking its pane, keeps the card, and lights another in its second fight.
func hoopRun(t *testing.T, lib *content.Library) *record.Session {
	t.Helper()
	session, _, err := record.Start(lib, engine.Setup{Seed: "hoop", Keeper: "stoker", Lantern: "hoop"})
	check(t, err)
	do := func(types ...engine.CommandType) {
		legal := session.Run().Legal(nil)
		i := slices.IndexFunc(legal, func(c engine.Command) bool { return slices.Contains(types, c.Type) })
		if i < 0 {
			t.Fatalf("none of %v is among %+v", types, legal)
		}
		_, err := session.Apply(legal[i])
		check(t, err)
	}
	for _, moves := range [][]engine.CommandType{{engine.Light, engine.Break, engine.Keep}, {engine.Light}} {
		for session.Run().Phase() != engine.InCombat {
			do(engine.Travel, engine.Leave)
		}
		for _, move := range moves {
			do(move)
		}
	}
	return session
}

// afterHoopRun is at the end screen of a hoopRun that was given up with its card still lit.
func afterHoopRun(t *testing.T, screen scenes.Screen) (*pilot.Pilot, *record.Session) {
	t.Helper()
	session := hoopRun(t, smallGameWith(t, emberGame))
	p, err := pilot.Resume(session, screen)
	check(t, err)
	check(t, p.Use("menu"))
	wantSaid(t, p, "particulars", "Stoker · Hoop")
	check(t, p.Use("give-up", "confirm"))
	return p, session
}

func TestAnyOfManyLanternsIsChosenAndRemembered(t *testing.T) {
	text := emberGame
	for n := range 12 {
		text += fmt.Sprintf("  - {id: spare%d, title: Spare %d, slots: 8, lit_slots: 2, twice: [1, 3], shape: ring, brittle: true, lights: 2, breaks: 0, kiln_sets: 0}\n", n, n)
	}
	lib := smallGameWith(t, text)
	last := lib.Lanterns[len(lib.Lanterns)-1]
	for _, screen := range screens {
		p := pilot.New(lib, "", screen, &pilot.Store{})
		p.Device = pilot.Keyboard
		reach(t, p, screen, "new-run", "keeper:stoker")
		wantSaid(t, p, "lantern", "Tin", "4 slots and a wick")
		wantSaid(t, p, "keeper:stoker", "10 gold")

		p.Device = pilot.Touch
		check(t, p.Use("lantern", "lantern:hoop"))
		wantSaid(t, p, "lantern", "Hoop", "The ends are neighbours", "It goes round.")
		wantSaid(t, p, "keeper:stoker", "17 gold")
		check(t, p.Use("lantern", "cancel"))
		wantSaid(t, p, "lantern", "Hoop")

		p.Device = pilot.Keyboard
		check(t, p.Use("lantern", "lantern:"+last.ID))
		reach(t, p, screen, "begin", "menu", "rules")
		wantSaid(t, p, "notes", last.Title, wording.Lantern(last))
		if got := p.Store.Session.Setup(); got.Lantern != last.ID || got.Keeper != "stoker" {
			t.Fatalf("the run began with %+v", got)
		}

		p = pilot.New(lib, "", screen, p.Store)
		check(t, p.Use("new-run"))
		wantSaid(t, p, "lantern", last.Title)
		p = pilot.New(smallGameWith(t, emberGame), "", screen, p.Store) // its pack has gone
		check(t, p.Use("new-run"))
		wantSaid(t, p, "lantern", "Tin")
	}
}

func TestAFirstRunCarriesTheFirstLanternUnasked(t *testing.T) {
	p := pilot.New(core(), "", phone, &pilot.Store{})
	check(t, p.Use("new-run", "begin"))
	if got := p.Run().View().Kind; got != core().Lanterns[0] {
		t.Errorf("it carries %s", got.ID)
	}
}

func TestPacksWithNoLanternShowNone(t *testing.T) {
	p := pilot.New(smallGameWith(t, "cards: []"), "plain", phone, &pilot.Store{})
	for _, step := range [][2]string{{"compendium", "chapter:5"}, {"filters", "filter:wick:cannot be lit"}, {"cancel"}, {"cancel"}, {"new-run", "lantern"}, {"begin"}, {"menu", "rules"}} {
		check(t, p.Use(step[0]))
		if _, shown := p.Find(step[1]); shown && step[1] != "" {
			t.Errorf("%s leads to %s", step[0], step[1])
		}
	}
	wantSaid(t, p, "particulars", "Tester · Dusk 0")
}

func TestARunThatEndsWithACardLitCountsItOnceInItsDeck(t *testing.T) {
	p, _ := afterHoopRun(t, phone)
	// Of six Embers, the first pane was broken and the card that was kept is set.
	wantSaid(t, p, "lantern", "1 pane")
	wantSaid(t, p, "deck", "Deck 5")
	run, err := p.Store.History().Run(1)
	check(t, err)
	if len(run.Lantern) != 1 || len(run.Deck) != 1 || run.Deck[0].Copies != 5 {
		t.Errorf("the history has the lantern %+v and the deck %+v", run.Lantern, run.Deck)
	}
}

func TestAPastRunNamesItsLanternAndPassesItOn(t *testing.T) {
	onEveryScreen(t, func(t *testing.T, screen scenes.Screen, _ pilot.Device) {
		p, _ := afterHoopRun(t, screen)
		reach(t, p, screen, "share", "title", "history")
		if !strings.Contains(p.Store.Copied, "\nStoker · Hoop · Dusk 0\n") {
			t.Errorf("it copied %q", p.Store.Copied)
		}
		wantSaid(t, p, "run:1", "Hoop")
		for _, way := range [][]string{{"run:1", "play-seed"}, {"menu", "title", "history", "run:1", "watch", "pause", "floors", "take-over", "confirm"}} {
			check(t, p.Use(way...))
			if setup := p.Store.Session.Setup(); setup.Lantern != "hoop" || p.Run().View().Kind.ID != "hoop" || p.Run().Phase().Over() {
				t.Errorf("%v begins %+v", way, setup)
			}
		}
	})
}

func TestAReplayTellsOfLightingBreakingAndKeeping(t *testing.T) {
	p, session := afterHoopRun(t, phone)
	commands := session.Recording().Commands
	check(t, p.Use("title", "history", "run:1", "watch", "pause"))
	want := map[engine.CommandType]string{engine.Light: "Light Ember", engine.Break: "Break Ember on Gnat", engine.Keep: "Keep Ember"}
	for _, c := range commands {
		p.Wait(second) // it is previewed first
		if text, isNew := want[c.Type]; isNew && !strings.Contains(fmt.Sprintf("%+v", p.App.Outline()), text) {
			t.Errorf("before %+v the screen does not say %q", c, text)
		}
		check(t, p.Use("step"))
		p.Settle()
	}
}

func TestTheCompendiumListsLanternsAndWhatCanBeLit(t *testing.T) {
	p := inCompendium(t, smallGameWith(t, emberGame), desktop)
	check(t, p.Use("filter:wick:can be lit"))
	if got := entriesInView(p); !slices.Equal(got, []string{"ember"}) { // the other panes change only gold
		t.Errorf("%v can be lit", got)
	}
	check(t, p.Use("chapter:5"))
	if got := entriesInView(p); !slices.Equal(got, []string{"tin", "hoop"}) {
		t.Errorf("the lanterns are %v", got)
	}
	check(t, p.Use("chapter:4"))
	got, _ := scrollThrough(p, desktop)
	for _, term := range []wording.Term{wording.TermLight, wording.TermKeep, wording.TermBreak, wording.TermWick, wording.TermNeighbour} {
		if !slices.Contains(got, "rule "+term.String()) {
			t.Errorf("%v is not among the keywords", term)
		}
	}
}

func TestTheWorkshopEditsALightCostAndTriesThePacksLantern(t *testing.T) {
	const lanterns = "lanterns:\n  - {id: tin, title: Tin, slots: 4}\n  - {id: quoit, title: Hoop, slots: 2, wicks: 2}\n"
	onEveryScreen(t, func(t *testing.T, screen scenes.Screen, device pilot.Device) {
		before, after := "    rarity: special\n    play:\n", "    rarity: special\n    light_cost: %s\n    play:\n"
		a := newAuthorOver(t, smallGame(t), screen, device, edited("cards: # mine", lanterns+"cards:", before, fmt.Sprintf(after, "0")))
		a.use("more:plain:play.cost", "more:plain:light_cost")
		a.wantFile("cards: # mine", lanterns+"cards:", before, fmt.Sprintf(after, "1"), "cost: 1\n", "cost: 2\n")
		a.use("try")
		reach(t, a.Pilot, screen, "lantern", "option:quoit", "confirm")
		a.use("menu", "rules")
		a.wantShown("notes", "Hoop", "2 slots and 2 wicks")
	})
}
