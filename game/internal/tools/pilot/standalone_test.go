package pilot_test

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/say"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

var aPhone = scenes.Screen{Width: 390, Height: 844, Density: 1}

// winGame wins a game and visits its menus, and returns all that was written, in tips too.
func winGame(t *testing.T, files map[string][]byte) string {
	t.Helper()
	t.Cleanup(func() { say.Rename(nil) })
	plan, err := pilot.FindWin(pilot.With(pilot.BareGame(files)), "", engine.Buy, engine.Temper)
	check(t, err)
	p := pilot.New(plan.Lib, plan.Setup.Seed, aPhone, &pilot.Store{Untaught: true})
	var written strings.Builder
	read := func() {
		p.Settle()
		_, texts := p.App.Proofread(100, true)
		for _, c := range p.App.Controls() {
			texts = append(texts, c.Label)
		}
		written.WriteString(strings.Join(texts, "\n") + "\n")
	}
	visit := func(ids ...string) {
		for _, id := range ids {
			check(t, p.Use(id))
			read()
		}
	}
	read()
	visit("history", "cancel", "help", "cancel", "compendium", "chapter:2", "chapter:3", "cancel", "daily", "title", "new-run", "begin", "menu", "cancel")
	for _, command := range plan.Commands {
		check(t, p.Do(command))
		read()
	}
	if p.Run().Phase() != engine.Won {
		t.Fatalf("the run ends at %s", p.Run().Phase())
	}
	visit("share")
	written.WriteString(p.Store.Copied + "\n")
	visit("new-run", "begin", "menu", "give-up", "confirm", "title", "history", "run:1")
	return written.String()
}

func wantUnsaid(t *testing.T, written, words string) {
	t.Helper()
	seen := map[string]bool{}
	for _, line := range regexp.MustCompile(`(?im)^.*\b(`+words+`)\b.*$`).FindAllString(written, -1) {
		if !seen[line] {
			t.Errorf("a screen says %q", line)
		}
		seen[line] = true
	}
}

func TestTheBarestGameIsWonWithNoWordOfGlasswickOrOfWhatItLacks(t *testing.T) {
	written := winGame(t, nil)
	wantUnsaid(t, written, `glasswick|cathedral|chandler|climb\w*|the dark|dawn|the light|window|lead a pane|dusk|feats?|twists?|challenges?|oils|lanterns?|panes?`)
	for _, want := range []string{"Last Post", "Victory", "Defeat", "The Shopkeeper"} {
		if !strings.Contains(written, want) {
			t.Errorf("no screen says %q", want)
		}
	}
}

func TestAGamesWordsAreOnEveryScreen(t *testing.T) {
	written := winGame(t, map[string][]byte{"theme.yaml": []byte(
		"lanterns: [{id: bag, title: Bag, slots: 2}]\ntheme: {words: {hp: nerve, shield: cover, lantern: satchel, kiln: inn, shopkeeper: grocer, enemy: bother, gold: pence, floor: street}}")})
	wantUnsaid(t, strings.ReplaceAll(written, "gold line", ""), `hp|shield|lanterns?|kilns?|shopkeeper|enem(y|ies)|gold|floors?`)
	for _, want := range []string{"The Grocer", "Gain 5 cover.", "at an inn", "20 pence", "Won on street 4"} {
		if !strings.Contains(written, want) {
			t.Errorf("no screen says %q", want)
		}
	}
}

func TestAGamesOwnRulesComeFirstInHowToPlay(t *testing.T) {
	lib := pilot.With(pilot.BareGame(map[string][]byte{"theme.yaml": []byte(
		"theme: {how_to_play: [{title: Stamps, text: Lick 100% of them.}, {title: Dogs, text: Run.}]}")}))
	p := pilot.New(lib, "", aPhone, &pilot.Store{})
	check(t, p.Use("help"))
	p.Settle()
	_, texts := p.App.Proofread(100, true)
	if page := strings.Join(texts, "\n"); !regexp.MustCompile(`(?s)Stamps.*Lick 100% of them\..*Dogs.*A run`).MatchString(page) {
		t.Errorf("the page says\n%s", page)
	}
	if !slices.Contains(lib.Prose(), "Lick 100% of them.") {
		t.Error("a translation cannot replace the text")
	}
}
