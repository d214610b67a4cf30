package shelf

import (
	"fmt"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/starter"
	"github.com/glasswick/glasswick/engine/store"
)

// BenchmarkEdit loads and stores one edit of a small pack on top of the core pack.
func BenchmarkEdit(b *testing.B) {
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		b.Fatal(err)
	}
	lib, err := content.Load(core)
	if err != nil {
		b.Fatal(err)
	}
	s := Open(store.New(store.Memory{}), lib)
	i, err := s.Create(starter.Unique(starter.Keeper, "Mine", 1, ""))
	if err != nil {
		b.Fatal(err)
	}
	bench := s.Bench(i)
	for n := 0; b.Loop(); n++ {
		if err := bench.Save(bench.Draft().Write("more.yaml", fmt.Appendf(nil, "# %d", n))); err != nil {
			b.Fatal(err)
		}
	}
}
