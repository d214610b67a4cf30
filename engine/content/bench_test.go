package content_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// BenchmarkLoad1500Cards puts them all in one file, which is the parser's worst case.
func BenchmarkLoad1500Cards(b *testing.B) {
	var file strings.Builder
	file.WriteString("cards:\n")
	for i := range 1500 {
		file.WriteString(strings.NewReplacer("cards:\n", "", "ember", fmt.Sprint("ember", i), "flame", fmt.Sprint("flame", i%40)).Replace(ember))
	}
	pack := et.Pack(file.String())
	b.ReportAllocs()
	for b.Loop() {
		if _, err := content.Load(et.Base(), pack); err != nil {
			b.Fatal(err)
		}
	}
}
