package packs

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/starter"
)

func embedded(folders map[string]content.Pack) fstest.MapFS {
	files := fstest.MapFS{}
	for folder, pack := range folders {
		for name, data := range pack.Files {
			files[folder+name] = &fstest.MapFile{Data: data}
		}
	}
	return files
}

func ship(t *testing.T, files ...fs.FS) {
	t.Cleanup(func() { shipped, edition = nil, glasswick })
	if err := ShipEmbedded(files...); err != nil {
		t.Fatal(err)
	}
}

func oneFile(text string) content.Pack {
	return content.Pack{Files: map[string][]byte{"pack.yaml": []byte(text)}}
}

func TestEmbeddedPacksAreFoundHoweverTheyAreLaidOut(t *testing.T) {
	game, extra := starter.Pack(starter.Game, "table"), oneFile("pack: {id: extra, needs: [table]}")
	for name, c := range map[string]struct {
		folders map[string]content.Pack
		saves   string
		packs   []string
	}{
		"at the top":   {map[string]content.Pack{"": game}, "glasswick-table", []string{"table"}},
		"deep":         {map[string]content.Pack{"a/b/": game}, "glasswick-table", []string{"table"}},
		"side by side": {map[string]content.Pack{"all/a/": extra, "all/b/": game}, "glasswick-table", []string{"table", "extra"}},
		"a mod":        {map[string]content.Pack{"Sparks/": starter.Pack(starter.Card, "")}, "glasswick-sparks", []string{"core", "Sparks"}},
		"in parts":     {map[string]content.Pack{"p/a/": oneFile("pack: {id: mod}"), "p/b/": oneFile("cards: []")}, "glasswick-mod", []string{"core", "mod"}},
	} {
		t.Run(name, func(t *testing.T) {
			ship(t, embedded(c.folders))
			lib, err := Load()
			if err != nil {
				t.Fatal(err)
			}
			var names []string
			for _, pack := range lib.BuiltIn() {
				names = append(names, ShortName(pack))
			}
			if e, _ := ThisEdition(); e.Saves != c.saves || !slices.Equal(names, c.packs) {
				t.Errorf("it has the packs %q and saves in %s, want %q and %s", names, e.Saves, c.packs, c.saves)
			}
		})
	}
}

func TestAShippedGameTakesItsOwnSourceAndNoOtherGame(t *testing.T) {
	ship(t, embedded(map[string]content.Pack{"": starter.Pack(starter.Game, "table")}))
	dir := t.TempDir()
	if err := os.CopyFS(dir, embedded(map[string]content.Pack{"table/": starter.Pack(starter.Game, "table"), "other/": starter.Pack(starter.Game, "other")})); err != nil {
		t.Fatal(err)
	}
	if lib, err := Load(filepath.Join(dir, "table")); err != nil || lib.Packs()[0].Shipped {
		t.Errorf("its own folder does not take its place: %v", err)
	}
	if _, err := Load(filepath.Join(dir, "other")); err == nil || !strings.Contains(err.Error(), "is another game") {
		t.Errorf("another game gives %v", err)
	}
}
