package pilot_test

import (
	"fmt"
	"os"
	"path/filepath"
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
		a.wantShown("plain:title", "Miner")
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
