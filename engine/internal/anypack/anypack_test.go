// Package anypack_test plays packs that are drawn at random from all that the loader accepts.
package anypack_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/invariant"
	"github.com/glasswick/glasswick/engine/scenario"
	"github.com/glasswick/glasswick/engine/wording"
)

// TestMain makes the default run short, and the same every time.
func TestMain(m *testing.M) {
	for name, value := range map[string]string{"rapid.checks": "20", "rapid.seed": "1", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func fileShape(t *testing.T) content.Shape {
	lib, err := content.Load(stock)
	if err != nil {
		t.Fatal(err)
	}
	return lib.FileShape()
}

func TestAnyPackReadsAndPlays(t *testing.T) {
	packs := anyPack(fileShape(t))
	rapid.Check(t, func(t *rapid.T) {
		lib, seed := packs.Draw(t, "pack").lib, rapid.Uint64().Draw(t, "seed")
		if folder := os.Getenv("PACKS"); folder != "" {
			keep(t, lib, filepath.Join(folder, fmt.Sprint(seed)))
		}
		checkText(t, lib)
		if broken := scenario.Check(lib).Errors; len(broken) > 0 {
			t.Fatalf("check: %.3000v", broken)
		}
		setup, table := drawSetup(t, lib, seed), drawTable(t, lib, seed)
		for _, kind := range []bot.Kind{bot.Random, bot.Greedy} {
			run, log, err := engine.NewScenario(lib, table)
			play(t, fmt.Sprint(kind, " play at the table"), kind, run, log, err, seed)
			run, log, err = engine.New(lib, setup)
			play(t, fmt.Sprint(kind, " play of a run"), kind, run, log, err, seed)
		}
	})
}

// keep writes a library's packs to a folder, for the screens' tests, which cannot import this package.
func keep(t *rapid.T, lib *content.Library, folder string) {
	for i, name := range []string{"stock", "drawn"} {
		files := fstest.MapFS{}
		for file, data := range lib.Packs()[i].Files {
			files[file] = &fstest.MapFile{Data: data}
		}
		if err := cmp.Or(os.RemoveAll(filepath.Join(folder, name)), os.CopyFS(filepath.Join(folder, name), files)); err != nil {
			t.Fatal(err)
		}
	}
}

func drawSetup(t *rapid.T, lib *content.Library, seed uint64) engine.Setup {
	setup := engine.Setup{Seed: fmt.Sprint(seed), Dusk: rapid.IntRange(0, len(lib.Dusks)).Draw(t, "dusk")}
	for _, twist := range lib.Twists {
		if rapid.Bool().Draw(t, twist.ID) {
			setup.Twists = append(setup.Twists, twist.ID)
		}
	}
	return setup
}

// drawTable sets a fight with more of the pack in it than a run would gather.
func drawTable(t *rapid.T, lib *content.Library, seed uint64) *content.Given {
	g := &content.Given{Seed: fmt.Sprint(seed), Room: content.EliteRoom, HP: rapid.Int64Range(1, 100).Draw(t, "hp"), MaxHP: 100, Gold: 20}
	g.Oils, g.Enemies = lib.Oils, []content.Foe{{Enemy: lib.Enemies[len(lib.Enemies)-1]}}
	for _, card := range lib.Cards {
		g.Hand, g.Draw = append(g.Hand, content.Copy{Def: card}), append(g.Draw, content.Copy{Def: card, Tempered: card.CanTemper})
	}
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(lib.Cards)-1), 0, 7).Draw(t, "panes") {
		g.Panes = append(g.Panes, g.Draw[i])
	}
	for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(lib.Enemies)-1), 1, content.MostEnemies-1).Draw(t, "enemies") {
		g.Enemies = append(g.Enemies, content.Foe{Enemy: lib.Enemies[i]})
	}
	for _, status := range lib.Statuses {
		if stacks := rapid.Int64Range(0, 3).Draw(t, status.ID); stacks > 0 {
			g.Statuses = append(g.Statuses, content.Grant{Status: status, Amount: stacks})
		}
	}
	return g
}

// play holds every invariant, which include a legal move, and the same hash after saving and restoring.
func play(t *rapid.T, name string, kind bot.Kind, run *engine.Run, log []engine.Event, err error, seed uint64) {
	const mostSteps, mostCuts = 60, 3 // a chain that is cut is slow to follow
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	player, cuts := bot.New(kind, fmt.Sprint(seed)), 0
	w, err := invariant.NewWalk(run, log, seed)
	for step := 0; ; step++ {
		story := make([]string, min(len(log), 200))
		for i := range story {
			story[i] = log[i].String()
		}
		err = cmp.Or(err, garbled(story...))
		if err != nil {
			t.Fatalf("%s, step %d: %.3000v\n%s", name, step, err, strings.Join(story, "\n"))
		}
		if run.Inspect().RoomState().ChainCut {
			cuts++
		}
		if step == mostSteps || cuts == mostCuts || run.Phase().Over() {
			return
		}
		if kind == bot.Random {
			log, err = w.Do(w.Choose())
		} else {
			log, err = w.Do(player.Choose(run))
		}
	}
}

var garbling = regexp.MustCompile(`%!|\{\d+\}|  | [.,]`)

func garbled(texts ...string) error {
	if i := slices.IndexFunc(texts, garbling.MatchString); i >= 0 {
		return fmt.Errorf("the text %q is garbled", texts[i])
	}
	return nil
}

func checkText(t *rapid.T, lib *content.Library) {
	check := func(id string, texts ...string) {
		if err := garbled(texts...); err != nil || slices.Contains(texts, "") {
			t.Fatalf("%s reads %q: %v", id, texts, err)
		}
	}
	describe := func(id string, effects []content.Effect) {
		if len(effects) > 0 {
			check(id, wording.Effects(effects, nil).String())
		}
	}
	for _, card := range lib.Cards {
		for _, f := range []*content.Faces{&card.Plain, &card.Tempered} {
			if text := wording.Play(&f.Play, nil).String(); text != "" || len(f.Play.Effects) > 0 { // a card may do nothing
				check(card.ID, text)
			}
			check(card.ID, wording.Kind(&f.Play), wording.Passive(&f.Pane, 1), wording.Passive(&f.Pane, 3), wording.FinePrint(&f.Pane))
			for _, line := range wording.Brief(&f.Play, nil) {
				check(card.ID, line.String())
			}
		}
	}
	for _, status := range lib.Statuses {
		check(status.ID, wording.Keyword(status), wording.Status(status, 2), wording.Status(status, content.MaxNumber))
	}
	for _, enemy := range lib.Enemies {
		for i := range enemy.Moves {
			if len(enemy.Moves[i].Effects) > 0 {
				check(enemy.ID, wording.Move(&enemy.Moves[i]))
			}
		}
	}
	for _, oil := range lib.Oils {
		describe(oil.ID, oil.Effects)
	}
	for _, event := range lib.Events {
		for i := range event.Options {
			describe(event.ID, event.Options[i].Effects)
		}
	}
	for _, dusk := range lib.Dusks {
		check(dusk.ID, wording.Dusk(dusk))
	}
	for _, twist := range lib.Twists {
		check(twist.ID, wording.Twist(twist))
	}
}
