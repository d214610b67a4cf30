package sandbox_test

import (
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/sandbox"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func start(t *testing.T, lib *content.Library, list content.List, id string, setup sandbox.Setup) *sandbox.Game {
	t.Helper()
	game, _, err := sandbox.Start(lib, lib.Definition(list, id), setup)
	check(t, err)
	return game
}

func apply(t *testing.T, game *sandbox.Game, commands ...engine.Command) {
	t.Helper()
	for _, c := range commands {
		_, err := game.Apply(c)
		check(t, err)
	}
}

// play plays the card at a place in the hand, counted from 0.
func play(t *testing.T, game *sandbox.Game, place, target int) {
	t.Helper()
	apply(t, game, engine.Command{Type: engine.Play, Card: game.Run().Inspect().Hand()[place].UID, Target: target})
}

func titles(cards []engine.Card) string {
	var all []string
	for _, card := range cards {
		all = append(all, card.Title())
	}
	return strings.Join(all, " ")
}

func exampleGame(t *testing.T) content.Pack {
	t.Helper()
	pack, err := content.ReadPack("touchpaper", os.DirFS("../../docs/games/touchpaper"))
	check(t, err)
	return pack
}

func triable(lib *content.Library) (defs []content.Definition) {
	for _, list := range content.Lists() {
		defs = append(defs, slices.DeleteFunc(lib.Definitions(list), func(def content.Definition) bool { return !sandbox.CanTry(def) })...)
	}
	return defs
}

var endTurn = engine.Command{Type: engine.EndTurn}

func TestEveryDefinitionBeginsWithSomethingToDo(t *testing.T) {
	standalone, err := content.Load(exampleGame(t))
	check(t, err)
	for _, lib := range []*content.Library{et.Core(t), standalone, et.Load(t)} {
		for _, def := range triable(lib) {
			game, _, err := sandbox.Start(lib, def, sandbox.Setup{})
			if err != nil || game.EndsAt(game.Run().Phase()) {
				t.Errorf("the %s %s: over at once, or %v", content.ListOf(def).One(), content.InfoOf(def).ID, err)
			}
		}
	}
}

func TestWhatIsTriedIsInPlace(t *testing.T) {
	lib := et.Load(t, et.Keeper("hp: 31, gold: 7, pane: block, deck: [strike, strike, strike, strike, strike, strike]"),
		et.Enemy("imp", "hp: 3, minion: true, moves: [{title: Wait}]"),
		"lanterns: [{id: plain, title: Plain, slots: 2}, {id: dim, title: Dim, slots: 1, rules: [{modify: hand, add: -2}, {on: run_start, effects: [{do: gold, amount: 5}]}]}]")
	view := func(list content.List, id string, setup sandbox.Setup) *engine.View {
		return start(t, lib, list, id, setup).Run().View()
	}
	if v := view("cards", "study", sandbox.Setup{}); titles(v.Piles.Hand) != "Study Strike Strike Strike Strike" || titles(v.SetCards()) != "Block" || len(v.Piles.Draw) != 2 {
		t.Errorf("a card: the hand is %s, and the panes %s", titles(v.Piles.Hand), titles(v.SetCards()))
	}
	for want, setup := range map[string]sandbox.Setup{
		"Block Strike+": {AsPane: true, Tempered: true}, "Strike+": {AsPane: true, Tempered: true, NoPane: true}, "Strike": {AsPane: true, Lantern: "dim"},
	} {
		if got := titles(view("cards", "strike", setup).SetCards()); got != want {
			t.Errorf("a pane with %+v: the lantern has %s", setup, got)
		}
	}
	for who, onEnemy := range []bool{false, true} {
		v := view("statuses", "mark", sandbox.Setup{OnEnemy: onEnemy, Stacks: 4})
		if has := v.Fighters[who].Statuses; len(has) != 1 || has[0].Count != 4 || len(v.Fighters[1-who].Statuses) > 0 {
			t.Errorf("a status on fighter %d: %v", who, v.Fighters)
		}
	}
	if v := view("oils", "tar", sandbox.Setup{Wounded: true}); len(v.Oils) != 1 || v.Fighters[0].Vitals != (engine.Vitals{HP: 16, MaxHP: 31}) {
		t.Errorf("an oil: %v, with %v", v.Oils, v.Fighters[0].Vitals)
	}
	if v := view("lanterns", "dim", sandbox.Setup{}); v.Kind.ID != "dim" || len(v.Piles.Hand) != 3 || v.Gold != 12 {
		t.Errorf("a lantern: %s deals %d cards, with %d gold", v.Kind.ID, len(v.Piles.Hand), v.Gold)
	}
	if v := view("encounters", "elite", sandbox.Setup{Dummy: true}); v.Room != content.EliteRoom || v.Fighters[1].Enemy.ID != "gnat" {
		t.Errorf("an encounter: %s in a room of %s", v.Fighters[1].Enemy.ID, v.Room)
	}
	if v := view("enemies", "imp", sandbox.Setup{}); len(v.Fighters) != 3 || v.Fighters[1].Enemy.ID != "imp" {
		t.Errorf("a minion has no company: %v", v.Fighters)
	}
}

func TestWhatIsMissingIsNamed(t *testing.T) {
	lib, err := content.Load(et.Pack(et.Skill("idle", "")))
	check(t, err)
	if _, _, err := sandbox.Start(lib, lib.Cards[0], sandbox.Setup{}); err == nil || !strings.Contains(err.Error(), "no keeper") {
		t.Errorf("with no keeper: %v", err)
	}
	lib, err = content.Load(et.Pack(et.Skill("idle", ""), et.Keeper("hp: 5, deck: [idle]")))
	check(t, err)
	if _, _, err := sandbox.Start(lib, lib.Cards[0], sandbox.Setup{}); err == nil || !strings.Contains(err.Error(), "no act") {
		t.Errorf("with no act: %v", err)
	}
}

func wantOutcome(t *testing.T, game *sandbox.Game, want string) {
	t.Helper()
	headline, account := game.Outcome()
	if got := headline + ": " + strings.Join(account, " "); got != want || !game.EndsAt(game.Run().Phase()) {
		t.Errorf("at the %s, the outcome is %q, want %q", game.Run().Phase(), got, want)
	}
}

func TestAFightEndsWithItsOutcome(t *testing.T) {
	lib := et.Load(t)
	won := start(t, lib, "encounters", "boss", sandbox.Setup{Wounded: true})
	apply(t, won, endTurn)
	play(t, won, slices.IndexFunc(won.Run().Inspect().Hand(), func(c engine.Card) bool { return c.Def.ID == "strike" }), 1)
	wantOutcome(t, won, "The fight was won: It ended on turn 2, with 25 of 50 HP left.")

	lost := start(t, lib, "enemies", "brute", sandbox.Setup{})
	apply(t, lost, slices.Repeat([]engine.Command{endTurn}, 5)...)
	wantOutcome(t, lost, "The fight was lost: The keeper fell on turn 5. Brute had 100 of 100 HP left.")
}

func TestAnEventGoesOnThroughItsFightAndItsPages(t *testing.T) {
	game := start(t, et.Load(t, `events:
  - {id: door, title: Door, description: Shut., options: [{title: Force it, outcome: It gives., then: room, effects: [{do: lose_hp, amount: 3}, {do: fight, encounter: plain}]}]}
  - {id: room, title: Room, description: Bare., page: true, options: [{title: Search, outcome: A book., effects: [{do: add_card, card: study}]}]}`),
		"events", "door", sandbox.Setup{Rich: true})
	answer, leave := engine.Command{Type: engine.Answer, Item: 1}, engine.Command{Type: engine.Leave}
	for _, c := range []engine.Command{answer, leave, {Type: engine.Play, Card: 1, Target: 1}, leave, answer, leave} {
		if phase := game.Run().Phase(); game.EndsAt(phase) {
			t.Fatalf("it ends at the %s", phase)
		}
		apply(t, game, c)
	}
	wantOutcome(t, game, "The event is over: A fight was won. HP went from 50 to 47. Gold went from 600 to 610. Into the deck: Study.")
}
