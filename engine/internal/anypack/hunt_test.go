package anypack_test

import (
	"context"
	"flag"
	"fmt"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/hunt"
	"github.com/glasswick/glasswick/engine/scenario"
)

var hunts = flag.Int("hunts", 2, "the number of packs to hunt in")

func TestWhatAHuntFindsInAnyPackPassesCheck(t *testing.T) {
	const mostSets = 100
	file := fileShape(t)
	for number := 1; number <= *hunts; number++ {
		t.Run(fmt.Sprint(number), func(t *testing.T) {
			pack, err := anyPack(file, number)
			if err != nil {
				t.Fatal(err)
			}
			h, err := hunt.New(pack.lib, hunt.Plan{OnlyAdded: true})
			if err != nil {
				t.Fatal(err)
			}
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			report := h.Search(ctx, 1, func(p hunt.Progress) {
				if p.Done == mostSets {
					cancel()
				}
			})
			for _, f := range report.Findings {
				found := content.Pack{Name: "found", Files: map[string][]byte{"found.yaml": []byte(f.Scenario)}}
				lib, err := content.Load(append(slices.Clone(pack.lib.Packs()), found)...)
				if err != nil {
					t.Fatalf("%v\n%s", err, f.Scenario)
				}
				if problems := scenario.Check(lib).Errors; len(problems) > 0 {
					t.Errorf("%v\n%s", problems, f.Scenario)
				}
			}
		})
	}
}
