package pilot_test

import (
	"bytes"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/scenario"
	"github.com/glasswick/glasswick/engine/store"
	"github.com/glasswick/glasswick/game/internal/tools/pilot"
	"github.com/glasswick/glasswick/scenes"
)

// myGame has one of each kind, and uses nothing of another pack's. It has no lantern.
const myGame = `pack: {id: mine, title: Mine, standalone: true}
cards:
  - {id: quoit, title: Quoit, rarity: starter, play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 4}]}}
statuses:
  - {id: keen, title: Keen, rules: [{modify: damage_dealt, add: 1}]}
enemies:
  - {id: peg, title: Peg, hp: 10, moves: [{title: Lean, effects: [{do: damage, amount: 2}]}]}
encounters:
  - {id: pegs, title: Two Pegs, act: green, tier: boss, enemies: [peg, peg]}
  - {id: stray, title: A Stray, act: green, tier: hard, enemies: [peg]}
keepers:
  - {id: tosser, title: Pitcher, hp: 20, gold: 3, deck: [quoit, quoit, quoit]}
oils:
  - {id: cider, title: Cider, price: 5, effects: [{do: heal, amount: 6}]}
events:
  - {id: gate, title: Gate, description: It is shut., options: [{title: Climb it, outcome: Over you go., then: lawn, effects: [{do: fight, encounter: stray}]}]}
  - {id: lawn, title: Lawn, description: Mown., page: true, options: [{title: Look, outcome: A coin., effects: [{do: gold, amount: 7}]}]}
twists:
  - {id: wind, title: Wind, rules: [{modify: energy, add: 1}]}
acts:
  - {id: green, title: Green, number: 1, path: [fight], fight: {odds: {common: 1}}, boss: {odds: {rare: 1}}}
`

func (a *author) pickFrom(list content.List, id string) {
	a.t.Helper()
	check(a.t, a.bench.Fault())
	check(a.t, a.PickDefinition(a.bench.Draft().Library.Definition(list, id)))
}

// strike plays the first few cards of the deck on the first enemy.
func (a *author) strike(times int) {
	a.t.Helper()
	for uid := range times {
		a.use(fmt.Sprint("card:", uid+1), "target:1")
	}
	a.Settle()
}

func (a *author) scenarioErrors(want int) content.Problems {
	a.t.Helper()
	report := scenario.CheckMatching(a.bench.Draft().Library, "")
	if report.Counts.Scenarios != want {
		a.t.Fatalf("the pack has %d scenarios, want %d", report.Counts.Scenarios, want)
	}
	return report.Errors
}

func TestASandboxFightSavesNothingAndComesBack(t *testing.T) {
	a := newAuthor(t, phone, pilot.Touch, myCards)
	a.use("try", "none", "confirm")
	a.wantShown("card:1", "Quoit,", "Deal 2 damage")

	a.use("menu", "workshop", "try", "pane", "confirm")
	a.wantShown("lantern", "1 of")
	for range 5 { // each start is another deal
		if first, _ := a.Find("card:1"); !strings.HasPrefix(first.Label, "Spark") {
			a.use("menu", "again")
		}
	}
	a.wantShown("card:1", "Spark", "Deal 6 damage") // 4 × 1.5

	a.use("menu", "workshop", "try", "play", "tempered", "encounter", "option:rats", "confirm")
	a.wantShown("fighter:2", "Tithe Rat")
	a.use("card:1", "target:0")
	a.Settle()
	a.wantShown("message", "It ended on turn 1")
	a.use("cancel")
	a.wantShown("face:0", "Quoit")

	a.use("try", "encounter", "option:organ", "confirm")
	for _, fighting := a.Find("end-turn"); fighting; _, fighting = a.Find("end-turn") {
		a.use("end-turn")
		a.Settle()
	}
	a.wantShown("message", "The keeper fell")
	a.use("again")
	a.wantShown("card:1", "Quoit+")
	if a.Store.Saves > 0 {
		t.Errorf("the sandbox saved %d times", a.Store.Saves)
	}
}

func TestEachKindIsShownAndTriedInAGameOfItsOwn(t *testing.T) {
	a := newAuthor(t, desktop, pilot.Keyboard, myGame)
	for _, c := range []struct {
		list                 content.List
		id, note, says       string
		setup                []string
		control, controlSays string
	}{
		{"statuses", "keen", "note:1", "Keen 3", []string{"more:stacks"}, "card:1", "Deal 8 damage"},
		{"enemies", "peg", "note:1", "Lean", nil, "fighter:1", "Peg"},
		{"encounters", "pegs", "note:1", "10 HP", nil, "fighter:2", "Peg"},
		{"keepers", "tosser", "keeper", "Pitcher, 20 HP, 3 gold", nil, "card:3", "Deal 4 damage"},
		{"oils", "cider", "note:0", "Heal 6", []string{"half"}, "oil:1", "Cider"},
		{"events", "gate", "answer:1", "Over you go. → Lawn", nil, "story", "It is shut."},
	} {
		a.pickFrom(c.list, c.id)
		a.wantShown(c.note, c.says)
		a.use(append(append([]string{"try"}, c.setup...), "confirm")...)
		a.wantShown(c.control, c.controlSays)
		a.use("menu", "workshop")
	}

	a.use("try", "confirm", "option:1", "leave")
	a.strike(3)
	a.use("leave", "option:1", "leave")
	a.wantShown("message", "A fight was won.", "Gold went from 3 to 10.")
	a.use("confirm", "confirm")
	if errs := a.scenarioErrors(1); len(errs) > 0 || a.Store.Saves > 0 {
		t.Errorf("the event's scenario has the errors %v, after %d saves", errs, a.Store.Saves)
	}

	a.pickFrom("twists", "wind")
	a.wantShown("note:0", "energy")
	if try, _ := a.Find("try"); try.Enabled {
		t.Error("a twist can be tried")
	}
	a.pickFrom("enemies", "peg")
	a.write("cards.yaml", strings.Replace(myGame, "hp: 10", "hp: 12", 1))
	a.Wait(second)
	a.wantShown("note:0", "12 HP")
}

func TestALanternIsShownAndTried(t *testing.T) {
	a := newAuthorOver(t, smallGame(t), desktop, pilot.Mouse, "lanterns: [{id: plain, title: Plain, slots: 4}, {id: tin, title: Tin, slots: 2, rules: [{modify: hand, add: -3}]}]")
	a.pickFrom("lanterns", "tin")
	a.wantShown("note:0", "2 slots")
	a.use("try", "confirm")
	_, second := a.Find("card:2")
	if _, third := a.Find("card:3"); third || !second {
		t.Error("the hand is not two cards")
	}
}

func TestTryingWithNoKeeperSaysSo(t *testing.T) {
	a := newAuthorOver(t, nil, desktop, pilot.Mouse, myCards)
	a.use("try", "confirm")
	a.wantShown("message", "There is no keeper")
}

func TestAFightIsRecordedCorrectedAndTakenBack(t *testing.T) {
	for i, screen := range []scenes.Screen{phone, desktop} {
		t.Run(fmt.Sprint(screen.Width, "x", screen.Height), func(t *testing.T) {
			t.Parallel()
			a := newAuthor(t, screen, []pilot.Device{pilot.Touch, pilot.Keyboard}[i], myGame)
			a.use("try", "encounter", "option:pegs", "confirm")
			a.strike(2)
			a.use("undo", "menu", "record")
			a.wantShown("step:1", "Turn 1", "Play Quoit on the left Peg.")
			a.wantShown("value:enemy1.hp", "6")
			a.use("confirm")
			if errs := a.scenarioErrors(1); len(errs) > 0 {
				t.Fatal(errs)
			}

			a.use("menu", "record", "title")
			a.Type(`: "5", # not 4`)
			a.use("confirm", "less:enemy1.hp", "keep:energy", "value:statuses", "add", "option:keen", "more:keen", "cancel", "confirm")
			errs := a.scenarioErrors(2)
			if len(errs) != 2 || !strings.HasSuffix(errs[0].Message, "expected {keen: 2}, got {}") || !strings.HasSuffix(errs[1].Message, "expected 5, got 6") {
				t.Errorf("the errors are %v", errs)
			}
			if s := a.bench.Draft().Library.Scenarios[1]; s.Title != `Quoit against Peg and others: "5", # not 4` || s.Expect.Energy != nil {
				t.Errorf("it is titled %q, and expects the energy %v", s.Title, s.Expect.Energy)
			}
			file := filepath.Join(a.dir, "scenarios.yaml")
			if text, _ := os.ReadFile(file); !strings.Contains(string(text), "# the sandbox had hp 6") {
				t.Errorf("the file is\n%s", text)
			}

			a.write("cards.yaml", strings.Replace(myGame, "amount: 4", "amuont: 5", 1))
			a.use("menu", "record", "confirm")
			a.wantShown("message", "cards.yaml, line 3")
			a.write("cards.yaml", strings.Replace(myGame, "amount: 4", "amount: 5", 1))
			a.Wait(second)
			a.use("cancel", "cancel", "record")
			a.wantShown("step:0", "The pack has changed")

			a.use("cancel", "workshop", "undo", "undo")
			if _, err := os.Stat(file); !os.IsNotExist(err) {
				t.Errorf("after two undos, the file gives %v", err)
			}
		})
	}
}

func TestASandboxThatWinsTheGameCountsForNothing(t *testing.T) {
	p := pilot.New(small(), "packs", desktop, &pilot.Store{})
	drop(p, "mine.zip", zipped(t, myGame[strings.Index(myGame, "cards:"):strings.Index(myGame, "statuses:")]+"feats: [{id: champion, title: Champion, win: true}]"))
	check(t, p.Use("new-run", "begin", "menu", "title", "packs", "about-pack:0"))
	p.Wait(second)
	before := maps.Clone(p.Store.Files)
	check(t, p.Use("edit-pack", "try", "encounter", "option:boss", "confirm", "card:1", "target:1"))
	p.Wait(2 * second)
	wantControl(t, p, "message", "It ended on turn 1")
	check(t, p.Use("confirm"))
	wantControl(t, p, "value:phase", "won")
	check(t, p.Use("confirm"))
	check(t, p.UseTool("export-pack"))
	if report := scenario.CheckMatching(exportedPack(t, p.Store, small()), ""); report.Counts.Scenarios != 1 || len(report.Errors) > 0 {
		t.Errorf("the zip has %d scenarios, with the errors %v", report.Counts.Scenarios, report.Errors)
	}
	check(t, p.Use("cancel", "close-workshop"))
	p.Wait(2 * second)
	for name, data := range p.Store.Files {
		if !strings.Contains(name, store.Shelf) && !bytes.Equal(data, before[name]) {
			t.Errorf("the sandbox wrote %s", name)
		}
	}
}
