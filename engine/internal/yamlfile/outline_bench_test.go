package yamlfile

import (
	"fmt"
	"strings"
	"testing"

	"github.com/goccy/go-yaml/parser"
)

// BenchmarkOutline compares Parse with the library's parser alone, on texts that pass every limit but the outline's.
func BenchmarkOutline(b *testing.B) {
	times := strings.Repeat
	var keys strings.Builder
	for i := range 20_000 {
		fmt.Fprintf(&keys, "k%d: 1\n", i)
	}
	for _, input := range []struct{ name, text string }{
		{"ordinary", times("- {id: spark, play: {cost: 1, effects: [{do: damage, amount: 6}]}}\n", 1000)},
		{"nested", times("[", 20_000) + times("]", 20_000)},
		{"keys", keys.String()},
		{"blanks", times("-\n", 50_000)},
	} {
		b.Run(input.name+"/outline", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = Parse(input.text, nil) // all but the first are refused
			}
		})
		b.Run(input.name+"/library", func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := parser.ParseBytes([]byte(input.text), 0, parser.AllowDuplicateMapKey()); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
