package bot_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestKindsAreSpelledAndRead(t *testing.T) {
	for i, word := range []string{"random", "greedy", "search"} {
		var kind bot.Kind
		if err := kind.UnmarshalText([]byte(word)); err != nil || kind != everyBot[i] || kind.String() != word {
			t.Errorf("%s reads as %v, %v", word, kind, err)
		}
	}
	if new(bot.Kind).UnmarshalText([]byte("gredy")) == nil {
		t.Error("a misspelling is accepted")
	}
}

// otherSecrets returns a run that looks the same, but has another seed, other
// streams and the unseen part of the draw pile upside down. It edits a save, to
// rely on nothing that the bots rely on.
func otherSecrets(t *testing.T, lib *content.Library, run *engine.Run) *engine.Run {
	t.Helper()
	type object = map[string]any
	var save struct {
		State object `json:"state"`
	}
	if err := json.Unmarshal(run.Snapshot(), &save); err != nil {
		t.Fatal(err)
	}
	const stream = "7063673a0123456789abcdef0123456789abcdef"
	combat := save.State["fight"].(object)
	save.State["seed"], save.State["rolls"], combat["shuffles"], combat["intents"] = "another", stream, stream, stream
	pile := combat["piles"].(object)["draw"].([]any)
	slices.Reverse(pile[:len(pile)-len(run.Inspect().Top())])
	data, err := json.Marshal(save)
	if err != nil {
		t.Fatal(err)
	}
	twin, err := engine.Restore(lib, data)
	if err != nil {
		t.Fatal(err)
	}
	return twin
}

func TestNothingHiddenChangesAChoice(t *testing.T) {
	lib := et.Core(t)
	forEach(t, everyBot, func(t *testing.T, kind bot.Kind) {
		run := begin(t, lib, engine.Setup{Seed: "secrets"})
		player, double := bot.New(kind, "same"), bot.New(kind, "same")
		for step := 0; !run.Phase().Over(); step++ {
			before, twin := run.Hash(), otherSecrets(t, lib, run)
			var one, other engine.Run
			run.Imagine(&one, 7)
			twin.Imagine(&other, 7)
			if one.Hash() != other.Hash() {
				t.Fatalf("step %d: an imagined copy keeps something hidden", step)
			}
			c := player.Choose(run)
			if differently := double.Choose(twin); c != differently {
				t.Fatalf("step %d: %+v, but %+v with other secrets", step, c, differently)
			}
			if run.Hash() != before {
				t.Fatalf("step %d: choosing changed the run", step)
			}
			do(t, run, c)
		}
	})
}

func TestNamesChangeNoChoice(t *testing.T) {
	lib, renamed := et.Core(t), et.Core(t)
	for i, card := range renamed.Cards {
		card.Info = content.Info{ID: fmt.Sprint("card", 999-i)}
	}
	for i, status := range renamed.Statuses {
		status.Info = content.Info{ID: fmt.Sprint("status", 999-i)}
	}
	forEach(t, everyBot, func(t *testing.T, kind bot.Kind) {
		_, commands := playOut(t, kind, lib, engine.Setup{Seed: "names"})
		_, again := playOut(t, kind, renamed, engine.Setup{Seed: "names"})
		if !slices.Equal(commands, again) {
			t.Error("the bot plays differently when everything is renamed")
		}
	})
}

func BenchmarkWholeRuns(b *testing.B) {
	lib := et.Core(b)
	for _, kind := range everyBot {
		b.Run(kind.String(), func(b *testing.B) {
			b.ReportAllocs()
			var runs, wins float64
			for ; b.Loop(); runs++ {
				seed := fmt.Sprint(runs)
				run, player := begin(b, lib, engine.Setup{Seed: seed, Keeper: lib.Keepers[int(runs)%len(lib.Keepers)].ID}), bot.New(kind, seed)
				for !run.Phase().Over() {
					do(b, run, player.Choose(run))
				}
				if run.Phase() == engine.Won {
					wins++
				}
			}
			b.ReportMetric(runs/b.Elapsed().Seconds(), "runs/s")
			b.ReportMetric(100*wins/runs, "%won")
		})
	}
}
