package sandbox_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/sandbox"
	"github.com/glasswick/glasswick/engine/scenario"
)

func record(t *testing.T, game *sandbox.Game) *sandbox.Recording {
	t.Helper()
	r, err := game.Record()
	check(t, err)
	return r
}

func fileOf(t *testing.T, recordings ...*sandbox.Recording) string {
	t.Helper()
	var file strings.Builder
	file.WriteString("scenarios:")
	for _, r := range recordings {
		text, err := r.YAML()
		check(t, err)
		file.WriteString("\n  - " + strings.ReplaceAll(strings.TrimSpace(text), "\n", "\n    "))
	}
	return file.String() + "\n"
}

// checked adds a file to the last of a library's packs, and runs the scenarios whose titles have some words.
func checked(t *testing.T, lib *content.Library, file, words string) (*content.Library, scenario.Report) {
	t.Helper()
	packs := slices.Clone(lib.Packs())
	last := &packs[len(packs)-1]
	last.Files = maps.Clone(last.Files)
	last.Files["recorded.yaml"] = []byte(file)
	with, err := content.Load(packs...)
	check(t, err)
	return with, scenario.CheckMatching(with, words)
}

func valueOf(t *testing.T, r *sandbox.Recording, id string) *sandbox.Value {
	t.Helper()
	i := slices.IndexFunc(r.Values, func(v *sandbox.Value) bool { return v.ID == id })
	if i < 0 {
		t.Fatalf("there is no value %s", id)
	}
	return r.Values[i]
}

// playAtRandom takes some plays back, and seldom ends a turn while there is more to do.
func playAtRandom(t *testing.T, game *sandbox.Game, dice *rand.Rand, commands int) (undone int) {
	t.Helper()
	undo := engine.Command{Type: engine.Undo}
	for ; commands > 0 && !game.EndsAt(game.Run().Phase()); commands-- {
		legal := game.Run().Legal(nil)
		c := legal[dice.IntN(len(legal))]
		if c == endTurn {
			c = legal[dice.IntN(len(legal))]
		}
		if dice.IntN(8) == 0 && game.Run().Check(undo) == engine.Allowed {
			c, undone = undo, undone+1
		}
		apply(t, game, c)
	}
	return undone
}

func TestWhateverIsRecordedPassesCheck(t *testing.T) {
	standalone, err := content.Load(exampleGame(t))
	check(t, err)
	var files string
	undone := 0
	for _, lib := range []*content.Library{et.Core(t), standalone} {
		dice := rand.New(rand.NewPCG(1, 2))
		either := func() bool { return dice.IntN(2) == 0 }
		anyOf := func(list content.List) string {
			if defs := lib.Definitions(list); len(defs) > 0 {
				return content.InfoOf(defs[dice.IntN(len(defs))]).ID
			}
			return ""
		}
		var recordings []*sandbox.Recording
		for i, def := range triable(lib) {
			game, _, err := sandbox.Start(lib, def, sandbox.Setup{
				Attempt: i, Keeper: anyOf("keepers"), Lantern: anyOf("lanterns"), Encounter: anyOf("encounters"), Dummy: dice.IntN(6) == 0, Stacks: 1 + dice.Int64N(5),
				AsPane: dice.IntN(3) == 0, Tempered: either(), OnEnemy: either(), Wounded: either(), NoPane: either(), Rich: either(),
			})
			check(t, err)
			undone += playAtRandom(t, game, dice, dice.IntN(40))
			r := record(t, game)
			r.Title = fmt.Sprint("Recorded ", i, ": ", r.Title)
			for _, v := range r.Values {
				v.Kept = v.Kept || i%4 > 0
			}
			recordings = append(recordings, r)
		}
		file := fileOf(t, recordings...)
		_, report := checked(t, lib, file, "recorded :")
		if report.Counts.Scenarios != len(recordings) || len(report.Errors) > 0 {
			t.Errorf("%d of %d scenarios ran, with:\n%v", report.Counts.Scenarios, len(recordings), report.Errors)
		}
		t.Logf("%d scenarios, with %d commands", len(recordings), strings.Count(file, "{do: "))
		files += file
	}
	for _, form := range []string{
		"do: play", "do: light", "do: break", "do: choose, card", "do: choose, item", "do: use_oil", "do: end_turn", "do: answer", "do: leave", "copy: 2", "target: 2",
		"phase: reward", "phase: lost", "phase: map", "room: boss", "{counter: ", "intent: ",
	} {
		if !strings.Contains(files, form) {
			t.Errorf("no recording has %q", form)
		}
	}
	if undone == 0 || strings.Contains(files, "do: undo") {
		t.Errorf("%d plays were taken back, or one was written down", undone)
	}
}

func TestARecordingReadsAsIfWrittenByHand(t *testing.T) {
	game := start(t, et.Load(t, et.Keeper("hp: 50, deck: [strike, strike, block]")), "statuses", "mark", sandbox.Setup{Dummy: true, OnEnemy: true, Stacks: 2})
	play(t, game, 2, 0)
	apply(t, game, engine.Command{Type: engine.Undo})
	play(t, game, 1, 1)
	r := record(t, game)
	valueOf(t, r, "phase").Kept = false
	valueOf(t, r, "enemy1.hp").Expected.Number = 95
	const want = `title: "Mark against Dummy"
given:
  seed: "sandbox-0"
  keeper: tester
  hp: 50
  max_hp: 50
  gold: 0
  hand: [strike, strike, block]
  enemies: [{hp: 100, attack: 5, statuses: {mark: 2}}]
commands:
  - {do: play, card: strike}
expect:
  hp: 50
  energy: 2
  hand: [block, strike]
  discard: [strike]
  enemies:
    - {hp: 95} # the sandbox had hp 96
`
	if got, err := r.YAML(); got != want || len(r.Steps) != 1 || r.Steps[0].Words != "play Strike on Dummy" {
		t.Errorf("got %v and the steps %v:\n%s", err, r.Steps, got)
	}
}

func TestACorrectedValueFailsUntilItIsDropped(t *testing.T) {
	lib := et.Load(t)
	game := start(t, lib, "cards", "block", sandbox.Setup{Dummy: true})
	play(t, game, 0, 0)
	for id, want := range map[string]string{
		"shield": "expected 6, got 5", "discard": "expected [block, strike], got [block]", "enemy1.statuses": "expected {mark: 1}, got {}", "phase": "expected map, got combat",
	} {
		r := record(t, game)
		v := valueOf(t, r, id)
		switch v.Kept = true; v.Kind {
		case sandbox.Number:
			v.Expected.Number++
		case sandbox.Word:
			v.Expected.Items = r.Choices(v)[:1]
		case sandbox.Statuses:
			v.Expected.Items = v.Expected.Items.Plus(r.Choices(v)[0])
		case sandbox.Cards:
			v.Expected.Items = v.Expected.Items.Plus(r.Choices(v)[1])
		}
		if _, report := checked(t, lib, fileOf(t, r), ""); len(report.Errors) != 1 || !strings.HasSuffix(report.Errors[0].Message, want) {
			t.Errorf("with %s corrected: %v, want %q", id, report.Errors, want)
		}
		v.Kept = false
		if _, report := checked(t, lib, fileOf(t, r), ""); len(report.Errors) > 0 {
			t.Errorf("with %s dropped: %v", id, report.Errors)
		}
	}
}

func TestACopyIsNamedWhereItMatters(t *testing.T) {
	lib := et.Load(t, et.Define("counters", "edge", "holder: card, lasts: fight"), et.Keeper("hp: 50, deck: [whet, whet]"),
		et.Skill("whet", "{do: raise, counter: edge, amount: 3}"))
	game := start(t, lib, "keepers", "tester", sandbox.Setup{})
	play(t, game, 1, 0)
	r := record(t, game)
	r.Values[len(r.Values)-1].Kept = true
	file := fileOf(t, r)
	if !strings.Contains(file, "{do: play, card: whet, copy: 2}") || !strings.Contains(file, "{counter: edge, amount: 0, card: whet}") {
		t.Errorf("the second copy was played, and the first was not:\n%s", file)
	}
	if _, report := checked(t, lib, file, ""); len(report.Errors) > 0 {
		t.Error(report.Errors)
	}
	if _, report := checked(t, lib, strings.Replace(file, "copy: 2", "copy: 3", 1), ""); len(report.Errors) != 1 {
		t.Errorf("playing a third copy of two: %v", report.Errors)
	}
}

func TestATitleStaysText(t *testing.T) {
	lib := et.Load(t, `enemies: [{id: "no", title: "a: [b", hp: 9, moves: [{title: "Wait, # \"no\""}]}]`)
	game := start(t, lib, "enemies", "no", sandbox.Setup{})
	var recordings []*sandbox.Recording
	titles := []string{`"Run," she said.`, "null", "12", "a: b # c", `C:\new`, "'Tis", "*x &y !z", "- [a] {b}", "4 -> 7", "Éclat 🔥 火", "| >", "---"}
	for _, title := range append(titles, " two\r\n  lines: \there") {
		r := record(t, game)
		r.Title, recordings = title, append(recordings, r)
	}
	with, report := checked(t, lib, fileOf(t, recordings...), "")
	for i, want := range append(titles, "two lines: here") {
		if got := with.Scenarios[i].Title; got != want {
			t.Errorf("%q is read as %q", want, got)
		}
	}
	if len(report.Errors) > 0 {
		t.Error(report.Errors)
	}
}

func TestWhatCannotBeAScenarioIsRefused(t *testing.T) {
	r := record(t, start(t, et.Load(t), "oils", "tar", sandbox.Setup{}))
	for _, v := range r.Values {
		v.Kept = false
	}
	if _, err := r.YAML(); err == nil || !strings.Contains(err.Error(), "at least one value") {
		t.Errorf("with no values: %v", err)
	}
	r.Values[0].Kept, r.Title = true, " \n"
	if _, err := r.YAML(); err == nil || !strings.Contains(err.Error(), "title") {
		t.Errorf("with no title: %v", err)
	}

	lib := et.Load(t)
	long := start(t, lib, "enemies", "dummy", sandbox.Setup{})
	apply(t, long, slices.Repeat([]engine.Command{endTurn}, 1000)...)
	if _, report := checked(t, lib, fileOf(t, record(t, long)), ""); len(report.Errors) > 0 {
		t.Errorf("at the limit: %v", report.Errors)
	}
	apply(t, long, endTurn)
	if _, err := long.Record(); err == nil || !strings.Contains(err.Error(), "at most 1000 commands") {
		t.Errorf("past the limit: %v", err)
	}
}
