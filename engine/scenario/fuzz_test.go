package scenario

import (
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// FuzzScenario holds that whatever loads can be run, and fails only with a place to look.
func FuzzScenario(f *testing.F) {
	for cut := 0; cut < len(passing); cut += 23 {
		f.Add(passing[:cut] + passing[min(cut+5, len(passing)):])
	}
	f.Fuzz(func(t *testing.T, file string) {
		lib, err := content.Load(et.Base(), et.Pack(file))
		if err != nil {
			return
		}
		for _, s := range lib.Scenarios {
			for _, p := range playScenario(lib, s) {
				if p.File == "" || p.Line < 1 {
					t.Errorf("%v names no place", p)
				}
			}
		}
	})
}
