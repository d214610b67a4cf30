// Package anypack_test plays packs that are drawn at random from all that the loader accepts. A pack is decided by its number alone.
package anypack_test

import (
	"cmp"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

var (
	numbers   = flag.String("packs", "1-20", "the packs to play, as N or FIRST-LAST")
	shrinking = flag.Duration("shrink", 0, "how long to spend on making a pack that fails smaller")
)

func fileShape(t *testing.T) content.Shape {
	lib, err := content.Load(stock)
	if err != nil {
		t.Fatal(err)
	}
	return lib.FileShape()
}

func TestAnyPackReadsAndPlays(t *testing.T) {
	from, to, _ := strings.Cut(*numbers, "-")
	first, errFirst := strconv.Atoi(from)
	last, errLast := strconv.Atoi(cmp.Or(to, from))
	if errFirst != nil || errLast != nil || last < first {
		t.Fatalf("-packs is N or FIRST-LAST, not %q", *numbers)
	}
	file := fileShape(t)
	for number := first; number <= last; number++ {
		t.Run(fmt.Sprint(number), func(t *testing.T) {
			pack, err := anyPack(file, number)
			if err != nil {
				t.Fatalf("%v\n%v", err, pack)
			}
			if folder := os.Getenv("PACKS"); folder != "" {
				keep(t, pack.lib, filepath.Join(folder, fmt.Sprint(number)))
			}
			for _, o := range ordeals {
				t.Run(o.name, func(t *testing.T) { mustPass(t, o, pack, number) })
			}
		})
	}
}

func mustPass(t *testing.T, o ordeal, pack drawn, number int) {
	unwatched := func(*engine.Run, []engine.Event) {}
	failure := o.undergo(pack.lib, number, unwatched)
	if failure == nil {
		return
	}
	if *shrinking == 0 {
		t.Fatalf("%s: %.6000v\nSee the pack with: go test ./engine/internal/anypack -run AnyPack -packs %d -shrink 30s", o.name, failure, number)
	}
	pack = shrink(pack, *shrinking, func(smaller drawn) bool {
		err := o.undergo(smaller.lib, number, unwatched)
		failure = cmp.Or(err, failure)
		return err != nil
	})
	t.Fatalf("%s: %.6000v\nThe pack, on top of stock.yaml:%v", o.name, failure, pack)
}

// keep writes a library's packs to a folder, for the screens' tests, which cannot import this package.
func keep(t *testing.T, lib *content.Library, folder string) {
	for i, name := range []string{"stock", "drawn"} {
		files := fstest.MapFS{}
		for file, data := range lib.Packs()[i].Files {
			files[file] = &fstest.MapFile{Data: data}
		}
		if err := cmp.Or(os.RemoveAll(filepath.Join(folder, name)), os.CopyFS(filepath.Join(folder, name), files)); err != nil {
			t.Fatal(err)
		}
	}
}
