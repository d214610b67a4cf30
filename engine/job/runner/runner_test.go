package runner

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/job"
	"github.com/glasswick/glasswick/engine/starter"
)

var tiny = Runner{Pairs: 1, Runs: 12, Sets: 60}

const (
	// doom wins any fight by itself, for nothing.
	doom = "cards:\n  - {id: doom, title: Doom, keeper: glazier, rarity: common, price: 1, play: {type: attack, cost: 0, then: hand, effects: [{do: damage, amount: 999, to: all_enemies}]}}"
	echo = "cards:\n  - id: echo\n    title: Echo\n    rarity: special\n    play: {type: skill, cost: 0}\n    pane: {rules: [{on: shield_gained, effects: [{do: shield, amount: 1}]}]}"
)

// commandLine finds a flag, a seed, or the id of the card or its keeper.
var commandLine = regexp.MustCompile(`--\w|seed "|doom|glazier`)

func run(t *testing.T, r Runner, request job.Request) job.Result {
	t.Helper()
	counted := false
	result, err := r.Run(t.Context(), request, func(p job.Progress) {
		if counted = counted || p.Done > 0; p.Doing == "" || p.Done > p.Total {
			t.Errorf("the progress is %+v", p)
		}
	})
	if err != nil || !counted {
		t.Fatalf("the error is %v, and whether any progress was made is %t", err, counted)
	}
	return result
}

func TestEachJobGivesItsVerdictAndPointsAtTheCard(t *testing.T) {
	for name, c := range map[string]struct {
		request          job.Request
		file             string
		grade            job.Grade
		verdict, finding string
		line             int
	}{
		"check":   {job.Request{Kind: job.Check}, echo, job.Doubtful, "ok: 1 card, 0 scenarios", "it sets off an endless chain", 5},
		"compare": {job.Request{Kind: job.CompareCard, Card: "doom", Longer: 1}, doom, job.Bad, "Play face: Overpowered.", "it beats another common card by more than", 2},
		"hunt":    {job.Request{Kind: job.Hunt}, strings.Replace(doom, "Doom", "The End", 1), job.Bad, "1 finding.", "need never end", 2},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			c.request.Packs = et.Core(t, c.file).Packs()
			got := run(t, tiny, c.request)
			if got.Grade != c.grade || !strings.HasPrefix(got.Verdict, c.verdict) || len(got.Findings) == 0 {
				t.Fatalf("the result is %+v", got)
			}
			if words := commandLine.FindString(fmt.Sprint(got.Verdict, got.Ran, got.Findings)); words != "" && name != "check" {
				t.Errorf("%q is in the result %+v", words, got)
			}
			if first := got.Findings[0]; !strings.Contains(first.Body, c.finding) || first.File != "test/01.yaml" || first.Line != c.line {
				t.Errorf("the first finding is %+v", first)
			}
		})
	}
}

func TestAPackIsComparedWithTheGameWithoutIt(t *testing.T) {
	var frail []string
	for _, keeper := range et.Core(t).Keepers {
		frail = append(frail, "change: {keepers: [{id: "+keeper.ID+", hp: 1}]}")
	}
	got := run(t, Runner{Runs: 30}, job.Request{Kind: job.ComparePack, Packs: et.Core(t, frail...).Packs()})
	if !strings.HasPrefix(got.Verdict, "The pack makes the game harder. The bot wins 0.0% with it") || !strings.HasPrefix(got.Ran, "60 runs") {
		t.Errorf("the result is %+v", got)
	}
}

func TestEveryJobWorksOnAStandalonePack(t *testing.T) {
	lib, err := content.Load(et.Core(t).Packs()[0], starter.Pack(starter.Game, "mine"))
	if err != nil {
		t.Fatal(err)
	}
	card := lib.Cards[slices.IndexFunc(lib.Cards, (*content.Card).Offered)]
	for kind, want := range map[job.Kind]string{job.Check: "ok: 1 keeper", job.CompareCard: "Play face: ", job.ComparePack: "The bot wins ", job.Hunt: "finding"} {
		if got := run(t, tiny, job.Request{Kind: kind, Packs: lib.Packs(), Card: card.ID}); !strings.Contains(got.Verdict, want) {
			t.Errorf("the verdict is %q, want %q", got.Verdict, want)
		}
	}
}

func TestAHuntSaysWhetherItSampled(t *testing.T) {
	request := job.Request{Kind: job.Hunt, Packs: et.Load(t, et.Ware("bead", "rarity: common")).Packs()}
	for sets, sampled := range map[int]bool{2: true, 10_000: false} {
		if got := run(t, Runner{Sets: sets}, request); got.Partial != sampled || strings.Contains(got.Ran, "a sample") != sampled {
			t.Errorf("with %d sets the result is %+v", sets, got)
		}
	}
}

func TestAHuntEndsWithEnoughFindings(t *testing.T) {
	var loops []string
	for i := range 40 {
		loops = append(loops, strings.ReplaceAll(doom, "oom", "oom"+strconv.Itoa(i)))
	}
	got := run(t, Runner{Findings: 1}, job.Request{Kind: job.Hunt, Packs: et.Load(t, strings.ReplaceAll(strings.Join(loops, "\n---\n"), " keeper: glazier,", "")).Packs()})
	// It stops after its first batch of 32, of which the starting deck's two cards are not added.
	if !got.Partial || len(got.Findings) == 0 || !strings.Contains(got.Ran, "30 of one card, 0 of two") {
		t.Errorf("the result is %s: %s", got.Verdict, got.Ran)
	}
}

func TestCancelStopsEachJob(t *testing.T) {
	for kind := range job.Hunt + 1 {
		ctx, cancel := context.WithCancel(t.Context())
		var last job.Progress
		lib := et.Core(t)
		_, err := Desktop().Run(ctx, job.Request{Kind: kind, Packs: lib.Packs()[:1], Card: lib.Cards[0].ID}, func(p job.Progress) {
			if last = p; p.Done > 0 {
				cancel()
			}
		})
		if cancel(); !errors.Is(err, context.Canceled) || last.Done > last.Total/2 {
			t.Errorf("job %d ended with %v, at %+v", kind, err, last)
		}
	}
}

func TestARequestReachesAWorkerWhole(t *testing.T) {
	pack := content.Pack{Name: "old", Files: map[string][]byte{"a.yaml": {0xe9}}, Stored: true, Converted: map[string][]byte{"a.yaml": []byte("é")}}
	sent, got := job.Request{Kind: job.CompareCard, Packs: job.Packs{pack}, Card: "a", Longer: 2}, job.Request{}
	data, err := json.Marshal(sent)
	if err := errors.Join(err, json.Unmarshal(data, &got)); err != nil || !reflect.DeepEqual(got, sent) {
		t.Errorf("it arrives as %+v, %v", got, err)
	}
}
