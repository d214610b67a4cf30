package hunt_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/hunt"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/scenario"
)

// released is the core pack of the first release, which the recorded runs of that release keep.
var released = sync.OnceValues(func() (content.Pack, error) {
	data, err := os.ReadFile("../internal/determinism/testdata/core.zip")
	if err != nil {
		return content.Pack{}, err
	}
	return content.ReadZip("core", data)
})

func loadReleased(t testing.TB, added ...content.Pack) *content.Library {
	t.Helper()
	pack, err := released()
	if err != nil {
		t.Fatal(err)
	}
	return load(t, append([]content.Pack{pack}, added...)...)
}

func load(t testing.TB, packs ...content.Pack) *content.Library {
	t.Helper()
	lib, err := content.Load(packs...)
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

// game is a small game whose cards are all fair, with the files as an added pack.
func game(t testing.TB, files ...string) *content.Library {
	t.Helper()
	base, err := content.ReadPack("game", os.DirFS("testdata/game"))
	if err != nil {
		t.Fatal(err)
	}
	if len(files) == 0 {
		return load(t, base)
	}
	return load(t, base, et.Pack(files...))
}

func search(t testing.TB, lib *content.Library, plan hunt.Plan, workers int) *hunt.Report {
	t.Helper()
	h, err := hunt.New(lib, plan)
	if err != nil {
		t.Fatal(err)
	}
	return h.Search(t.Context(), workers, nil)
}

// names spells each finding as in "burst lens reflector".
func names(r *hunt.Report) (all []string) {
	for _, f := range r.Findings {
		all = append(all, fmt.Sprint(f.Kind, " ", strings.Join(f.Cards, " ")))
	}
	return all
}

func finding(t *testing.T, r *hunt.Report, name string) hunt.Finding {
	t.Helper()
	i := slices.Index(names(r), name)
	if i < 0 {
		t.Fatalf("%q is not among the findings %q", name, names(r))
	}
	return r.Findings[i]
}

// pasteAndCheck puts every scenario of a report in a pack, and holds that they all pass.
func pasteAndCheck(t *testing.T, lib *content.Library, r *hunt.Report) {
	t.Helper()
	if len(r.Findings) == 0 {
		return
	}
	var files []string
	for _, f := range r.Findings {
		files = append(files, f.Scenario)
	}
	checked := scenario.Check(load(t, append(slices.Clone(lib.Packs()), et.Pack(files...))...))
	if checked.Counts.Scenarios != len(files) || len(checked.Errors) > 0 {
		t.Errorf("%d of %d scenarios ran, with the errors: %v", checked.Counts.Scenarios, len(files), checked.Errors)
	}
}
