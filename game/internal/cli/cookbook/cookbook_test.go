package cookbook

import (
	"flag"
	"fmt"
	"maps"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
	"text/template"

	"github.com/google/go-cmp/cmp"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/scenario"
	"github.com/glasswick/glasswick/game/internal/packs"
)

var update = flag.Bool("update", false, "rewrite docs/cookbook.md")

const (
	examples = "../../../../docs/examples"
	page     = "../../../../docs/cookbook.md"
)

// A topic is a folder of the pack.
type topic struct {
	Title, folder string
	// first has the files that lead the topic. The others follow by name.
	first   []string
	Recipes []recipe
}

var topics = []topic{
	{Title: "Counting", folder: "counting", first: []string{"tagged", "shield", "result"}},
	{Title: "Remembering", folder: "counters", first: []string{"grows", "wears", "cheaper", "counts", "streak"}},
	{Title: "Keywords", folder: "keywords", first: []string{"fleeting", "only_if", "opening"}},
	{Title: "Working on cards", folder: "cards", first: []string{"piles", "shatter_all", "copies", "random", "temper"}},
	{Title: "Bending the rules", folder: "rules", first: []string{"choose", "chance", "extra_turn", "drawback", "harm"}},
	{Title: "The lantern", folder: "lantern", first: []string{"mirror"}},
	{Title: "Lighting and breaking", folder: "wick", first: []string{"charge", "when_lit", "while_lit"}},
	{Title: "Enemies", folder: "enemies", first: []string{"weighted"}},
	{Title: "Events", folder: "events"},
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func TestTheExamplesPassCheckWithNoWarning(t *testing.T) {
	report := scenario.Check(must(packs.Load(examples)))
	for _, problem := range slices.Concat(report.Errors, report.Warnings) {
		t.Error(content.Problems{problem})
	}
}

func TestNoExampleOverridesItsText(t *testing.T) {
	for file, text := range must(packs.Read(examples)).Files {
		if strings.Contains(string(text), "text:") {
			t.Errorf("%s has a `text`, which would hide what the game generates", file)
		}
	}
}

func TestTheCookbookIsCurrent(t *testing.T) {
	all := must(packs.ReadAll(examples))
	filled, err := fillTopics(all[0], all[1])
	if err != nil {
		t.Fatal(err)
	}
	var want strings.Builder
	err = must(template.ParseFiles("testdata/cookbook.tmpl")).Execute(&want, filled)
	if err == nil && *update {
		err = os.WriteFile(page, []byte(want.String()), 0o644)
	}
	if err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(withUnixLines([]byte(want.String())), withUnixLines(must(os.ReadFile(page)))); diff != "" {
		t.Errorf("run go test ./game/internal/cli/cookbook -update:\n%s", diff)
	}
}

// fillTopics gives each file of the pack to its topic.
func fillTopics(core, pack content.Pack) ([]topic, error) {
	filled, left := slices.Clone(topics), maps.Clone(pack.Files)
	for i := range filled {
		t := &filled[i]
		var files []string
		for _, name := range t.first {
			files = append(files, path.Join(t.folder, name+".yaml"))
		}
		for _, file := range slices.Sorted(maps.Keys(left)) {
			if path.Dir(file) == t.folder && !slices.Contains(files, file) {
				files = append(files, file)
			}
		}
		for _, file := range files {
			r, err := readRecipe(core, file, left[file])
			if err != nil {
				return nil, err
			}
			t.Recipes = append(t.Recipes, r)
			delete(left, file)
		}
	}
	if len(left) > 0 {
		return nil, fmt.Errorf("no topic has the folder of %v", slices.Sorted(maps.Keys(left)))
	}
	return filled, nil
}
