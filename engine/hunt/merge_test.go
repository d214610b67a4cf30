package hunt_test

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/hunt"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/sim"
)

// varied has findings of every kind, of one card, two and three.
func varied(t *testing.T) *content.Library {
	return game(t, refund, twoCopies, attack("big", 3, "{do: damage, amount: 200}"), pane("rich", "{on: turn_end, effects: [{do: gold, amount: 3}]}"))
}

func shard(t *testing.T, lib *content.Library, plan hunt.Plan, part string) sim.File {
	t.Helper()
	if err := plan.Shard.UnmarshalText([]byte(part)); err != nil {
		t.Fatal(err)
	}
	return sim.File{Name: part, Data: search(t, lib, plan, 2).JSON()}
}

func TestNeitherWorkersNorShardsChangeAByte(t *testing.T) {
	for name, plan := range map[string]hunt.Plan{"all": {}, "added": {OnlyAdded: true}} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			lib := varied(t)
			whole := search(t, lib, plan, 1)
			if len(whole.Findings) < 4 {
				t.Fatalf("found only %q", names(whole))
			}
			for _, files := range [][]sim.File{{{Data: whole.JSON()}}, {shard(t, lib, plan, "2/2"), shard(t, lib, plan, "1/2")}} {
				if merged, err := hunt.Merge(files...); err != nil || !bytes.Equal(merged.JSON(), whole.JSON()) {
					t.Errorf("%d files merge into %+v, %v; want %+v", len(files), merged, err, whole)
				}
			}
		})
	}
}

func TestMergeSaysWhatIsWrongWithItsFiles(t *testing.T) {
	endless := common("a", "play: {type: skill, cost: 0, then: hand}")
	lib, plan := game(t, endless), hunt.Plan{OnlyAdded: true}
	first, second := shard(t, lib, plan, "1/2"), shard(t, lib, plan, "2/2")
	edited := func(old, replacement string) sim.File {
		return sim.File{Name: "edited", Data: bytes.Replace(second.Data, []byte(old), []byte(replacement), 1)}
	}
	for want, files := range map[string][]sim.File{
		"no shards":                         nil,
		"shard 2/2 is missing":              {first},
		"shard 1/2 is given twice":          {first, first},
		"the other one of 3":                {first, shard(t, lib, plan, "2/3")},
		"the other one of 2, for boxer":     {first, shard(t, lib, hunt.Plan{OnlyAdded: true, Keeper: "boxer"}, "2/2")},
		"1/2 and 2/2 are not shards of one": {first, shard(t, game(t, endless, mark("b")), plan, "2/2")},
		"half is cut short":                 {first, {Name: "half", Data: second.Data[:len(second.Data)/2]}},
		"edited is not the output of":       {first, edited("hunt_format", "sim_format")},
		"another version":                   {first, edited(`"hunt_format":1`, `"hunt_format":99`)},
		"edited is damaged: a finding":      {first, edited(`"findings":[`, `"findings":[{},`+`{}],"rest":[`)},
		`unknown word "loops"`:              {first, edited(`"findings":[`, `"findings":[{"kind":"loops"}],"rest":[`)},
	} {
		if _, err := hunt.Merge(files...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if r, err := hunt.Merge(first, edited(`"partial":false`, `"partial":true`)); err != nil || !r.Partial {
		t.Errorf("a partial shard merged into %+v, %v", r, err)
	}
}

func TestAHuntThatIsCancelledKeepsWhatItHasFound(t *testing.T) {
	lib := varied(t)
	h, err := hunt.New(lib, hunt.Plan{OnlyAdded: true})
	if err != nil {
		t.Fatal(err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	var last hunt.Progress
	r := h.Search(ctx, 1, func(p hunt.Progress) {
		if last = p; p.Done == int64(len(lib.Cards)) { // each card has been tried alone
			cancel()
		}
	})
	if !r.Partial || last.Done != int64(len(lib.Cards)) || !slices.Equal(names(r), []string{"burst big", "stall rich"}) {
		t.Errorf("stopped at %v with %q, partial %t; want the two single cards", last, names(r), r.Partial)
	}

	last = hunt.Progress{}
	r = h.Search(t.Context(), 2, func(p hunt.Progress) {
		if p.Done < last.Done || p.Done > last.Done+1 || p.Done > p.Total {
			t.Errorf("progress went from %v to %v", last, p)
		}
		last = p
	})
	if r.Partial || last.Done != last.Total {
		t.Errorf("a whole hunt ended at %v, partial %t", last, r.Partial)
	}
}

func TestConfirmingAFindingChangesNothingThatGuidesOtherShards(t *testing.T) {
	// A long turn that HP pays for has many tactics, so searching further finds a better one.
	files := []string{
		et.Status("zeal", "rules: [{on: card_played, if: {type: attack}, effects: [{do: draw}]}]"),
		skill("rite", 3, "{do: apply, status: zeal}"),
	}
	for _, id := range []string{"eft", "newt", "olm", "toad"} {
		files = append(files, common(id, "limit: 1, play: {type: attack, cost: 0, target: enemy, effects: [{do: damage, amount: 15}, {do: lose_hp, amount: 1}]}"))
	}
	h, err := hunt.New(game(t, files...), hunt.Plan{OnlyAdded: true})
	if err != nil {
		t.Fatal(err)
	}
	other := h.Glimpses(false)
	for i, own := range h.Glimpses(true) {
		if own != other[i] {
			t.Errorf("the shard that reports on a pair sees %s, and another %s", own, other[i])
		}
	}
}
