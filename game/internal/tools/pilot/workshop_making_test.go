package pilot_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
)

func (a *author) fromList(id string) {
	a.t.Helper()
	a.Settle()
	check(a.t, a.UseList(id))
}

func (a *author) make(list, title string) {
	a.t.Helper()
	a.fromList("kinds")
	a.use("option:" + list)
	a.fromList("new")
	a.Type(title)
	a.use("confirm")
}

func (a *author) wantText(file, want string) {
	a.t.Helper()
	if data, err := os.ReadFile(filepath.Join(a.dir, file)); err != nil || string(data) != want {
		a.t.Fatalf("%s is\n%s\nwant\n%s\n(%v)", file, data, want, err)
	}
}

func (a *author) undoAll() {
	a.t.Helper()
	for undo, _ := a.Find("undo"); undo.Enabled; undo, _ = a.Find("undo") {
		a.use("undo")
	}
}

func TestACardIsMadeFromNothing(t *testing.T) {
	const made = `cards:
  - id: ice_pick
    title: Ice Pick
    rarity: common
    price: 50
    play:
      type: skill
      cost: 1
      target: enemy
      effects:
        - {do: draw, amount: 1}
        - {do: damage, amount: 6 -> 7, if: {no_shield: true}}
    pane:
      rules:
        - {modify: shield, add: 1}
`
	for i, screen := range screens {
		t.Run(fmt.Sprint(screen.Width, "x", screen.Height), func(t *testing.T) {
			t.Parallel()
			a := newAuthorOver(t, smallGame(t), screen, pilot.Device(i%3), "")
			a.use("first")
			a.Type("Ice Pick")
			a.use("confirm", "new:play.effects", "option:damage", "more:tempered:play.effects[1].amount", "add:play.effects[1]", "option:if", "option:no_shield",
				"new:play.effects", "option:draw", "actions:play.effects[2]", "option:earlier", "new:pane", "option:modify", "option:shield")
			a.wantText("cards.yaml", made)
			a.undoAll()
			a.wantText("cards.yaml", "")
		})
	}
}

func TestEveryKindIsMadeCopiedAndRemoved(t *testing.T) {
	a := newAuthorOver(t, smallGame(t), desktop, pilot.Keyboard, "")
	for _, list := range content.Lists() {
		before := len(a.bench.Draft().Listed(list))
		a.make(string(list), "Mine")
		a.use("actions", "option:duplicate")
		a.Type("r")
		a.use("confirm")
		a.wantShown("plain:title", "Mine 2r")
		a.use("actions", "option:remove")
		if lib := a.bench.Draft().Library; len(a.bench.Draft().Listed(list)) != before+1 || lib.Definition(list, "mine") == nil {
			t.Fatalf("the pack has %d %s", len(a.bench.Draft().Listed(list)), list)
		}
	}
	a.use("kinds", "option:pack", "add:", "option:author")
	a.Type("Me: myself")
	a.use("confirm")
	a.wantText("pack.yaml", "pack:\n  author: \"Me: myself\"\n")
	a.undoAll()
	if files, _ := os.ReadDir(a.dir); len(files) != 1 {
		t.Errorf("undoing it all leaves %v", files)
	}
}

func TestARemovalNamesWhatStandsInItsWay(t *testing.T) {
	text := myCards + "keepers: [{id: ann, title: Ann, hp: 5, deck: [quoit]}]\n"
	a := newAuthorOver(t, smallGame(t), desktop, pilot.Mouse, text)
	a.use("actions", "option:remove")
	var shown []string
	for _, c := range a.App.Controls() {
		shown = append(shown, c.Label)
	}
	if all := strings.Join(shown, "\n"); !strings.Contains(all, `Keeper "ann" names it in deck[1]`) {
		t.Errorf("the screen has\n%s", all)
	}
	a.wantText("cards.yaml", text)
}

func TestAChoiceThatWouldBreakAnotherDefinitionIsGreyedOut(t *testing.T) {
	a := newAuthorOver(t, smallGame(t), desktop, pilot.Mouse, "encounters: [{id: boss, title: Only boss, act: first, tier: boss, enemies: [gnat]}]")
	a.use("plain:tier")
	for patience := 60_000; ; patience-- { // the pack is loaded with it in the background
		if c, offered := a.Find("option:easy"); offered && !c.Enabled {
			break
		} else if patience == 0 {
			t.Fatal("the act would have no boss, but the choice is not greyed out")
		}
		time.Sleep(time.Millisecond)
		a.Tick()
	}
}

func TestAnotherPacksCardIsChangedOrRemoved(t *testing.T) {
	a := newAuthorOver(t, smallGame(t), phone, pilot.Touch, "")
	a.fromList("others")
	a.use("option:block", "option:change", "more:plain:play.cost")
	a.fromList("others")
	a.use("option:study", "option:remove")
	a.wantText("changes.yaml", "change:\n  cards:\n    - id: block\n      play: {cost: 2}\n\nremove:\n  cards: [study]\n")
}

const quoitScenarios = `scenarios:
  - {title: Throw, given: {hand: [quoit+]}, commands: [{do: play, card: quoit+}, {do: end_turn}], expect: {hp: 1}}
  - {title: Wait, given: {}, commands: [{do: end_turn}], expect: {hp: 1}}
`

func TestScenariosAreListedAndRemoved(t *testing.T) {
	for i, screen := range screens {
		a := newAuthorOver(t, smallGame(t), screen, pilot.Device(i%3), myCards)
		a.write("scenarios.yaml", quoitScenarios)
		a.Wait(second)
		a.fromList("kinds")
		a.use("option:scenarios")
		a.wantShown("option:1", "Throw: Play Quoit+, end turn.")
		a.use("option:1", "cancel", "option:1", "confirm")
		a.wantShown("option:1", "Wait")
		a.wantAbsent("option:2")
		a.use("cancel", "undo")
		a.wantText("scenarios.yaml", quoitScenarios)

		a.use("actions", "option:remove", "confirm")
		if d := a.bench.Draft(); len(d.Definitions) != 1 || len(d.Scenarios()) != 1 || d.Scenarios()[0].Title != "Wait" {
			t.Errorf("without the quoit, the pack is %s", d.Pack().Files)
		}
		a.use("undo")
		a.wantText("scenarios.yaml", quoitScenarios)
		a.wantFile()
	}
}

func TestDefinitionsAreShownAndSortedByTitle(t *testing.T) {
	a := newAuthor(t, desktop, pilot.Keyboard, "keepers: [{id: ann, title: Ann, hp: 5, deck: [zz]}]\n"+
		"cards: [{id: zz, title: Ábacus, rarity: special, play: {type: skill, cost: 0}}]")
	wantSorted := func() (titles []string) {
		t.Helper()
		a.Settle()
		for _, c := range a.App.Controls() {
			if title, _, _ := strings.Cut(c.Label, ": "); strings.HasPrefix(c.ID, "option:") {
				titles = append(titles, strings.ToLower(strings.Replace(title, "Á", "A", 1)))
			}
		}
		if len(titles) < 24 || !slices.IsSorted(titles) {
			t.Errorf("the menu has %q", titles)
		}
		return titles
	}
	a.use("kinds", "option:cards", "others")
	wantSorted()
	a.use("find")
	a.wantShown("confirm", "Find")
	a.use("cancel", "cancel", "kinds", "option:keepers")
	a.wantShown("plain:deck[1]", "Ábacus")
	a.use("plain:deck[1]")
	if titles := wantSorted(); !slices.Contains(titles[:3], "abacus") {
		t.Errorf("the menu begins %q", titles[:3])
	}
}

func TestAnEventAndAThemeBeginWithSomethingToFillIn(t *testing.T) {
	game := string(smallGame(t)[0].Files["base.yaml"]) + "\n---\npack: {id: mine, standalone: true}\n"
	a := newAuthorOver(t, smallGame(t), desktop, pilot.Keyboard, game)
	a.make("events", "Well")
	a.use("plain:description", "leave-out")
	a.wantShown("new:description", "Add description")
	a.use("kinds", "option:theme")
	for _, key := range []string{"logo", "scenery", "words", "how_to_play"} {
		a.wantShown("new:"+key, "Add")
	}
	a.use("new:how_to_play")
	a.wantShown("plain:how_to_play[1].text", "Text")
}
