package content_test

import (
	"fmt"
	"maps"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// BenchmarkLoad loads each shape of input at two sizes. docs/limits.md compares them.
func BenchmarkLoad(b *testing.B) {
	const cards = 400
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		b.Fatal(err)
	}
	// The game starts without the scenarios, and ten times them would pass the limit on words.
	maps.DeleteFunc(core.Files, func(name string, _ []byte) bool { return strings.Contains(name, "scenarios") })
	with := func(files ...string) []content.Pack { return []content.Pack{et.Base(), et.Pack(files...)} }
	embers := func(n int, changes ...string) []string {
		return numbered(n, strings.NewReplacer(append(changes, "cards:\n", "", "ember", "ember#")...).Replace(ember))
	}
	inOneFile := func(changes ...string) func(int) []content.Pack {
		return func(n int) []content.Pack { return with("cards:\n" + strings.Join(embers(n*cards, changes...), "")) }
	}
	for _, shape := range []struct {
		name  string
		valid bool
		packs func(times int) []content.Pack
	}{
		{"core", true, func(n int) []content.Pack { return []content.Pack{multiplied(core, n)} }},
		{"one_file", true, inOneFile()},
		{"many_files", true, func(n int) []content.Pack { return with(embers(n*cards, "cards:\n", "cards:\n")...) }},
		{"one_line", true, func(n int) []content.Pack {
			item := strings.TrimSuffix(strings.TrimPrefix(et.Attack("c#", "{do: damage, amount: 4 -> 7}"), "cards: ["), "]")
			return with("cards: [" + strings.Join(numbered(n*cards, item), ", ") + "]")
		}},
		{"misspelt_ids", false, inOneFile("tags: [flame]", "tags: [flame]\n    excludes: [embr#]")},
		{"misspelt_keys", false, inOneFile("target", "taget")},
		{"bad_syntax", false, inOneFile("price: 40", "price 40")},
	} {
		for _, times := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/x%d", shape.name, times), func(b *testing.B) {
				packs := shape.packs(times)
				b.ReportAllocs()
				for b.Loop() {
					if _, err := content.Load(packs...); (err == nil) != shape.valid {
						b.Fatalf("loading gives %.500v", err)
					}
				}
			})
		}
	}
}

// numbered returns copies of a text, with each # turned into the copy's number.
func numbered(n int, text string) []string {
	copies := make([]string, n)
	for i := range copies {
		copies[i] = strings.ReplaceAll(text, "#", fmt.Sprint(i))
	}
	return copies
}

// multiplied returns a pack that has everything several times over, under new ids. Acts and Dusk levels stay single.
func multiplied(pack content.Pack, times int) content.Pack {
	id, single := regexp.MustCompile(`\b(id|page|then|encounter): \w+`), regexp.MustCompile(`(?m)^(acts|dusks):`)
	ids := regexp.MustCompile(`\bid: (\w+)`)
	files := maps.Clone(pack.Files)
	for i := 1; i < times; i++ {
		for name, data := range pack.Files {
			if ext := path.Ext(name); !single.Match(data) {
				var defined []string
				for _, match := range ids.FindAllSubmatch(data, -1) {
					defined = append(defined, string(match[1]))
				}
				files[fmt.Sprint(strings.TrimSuffix(name, ext), "_", i, ext)] = id.ReplaceAllFunc(data, func(field []byte) []byte {
					if _, name, _ := strings.Cut(string(field), ": "); !slices.Contains(defined, name) {
						return field // a keyword, or what another file defines
					}
					return fmt.Append(nil, string(field), "_", i)
				})
			}
		}
	}
	return content.Pack{Name: pack.Name, Files: files}
}
