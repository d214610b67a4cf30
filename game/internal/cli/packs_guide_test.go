//go:build !js

package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestThePageOnPacksShowsOneThatWorks(t *testing.T) {
	page, err := os.ReadFile("../../../docs/packs.md")
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	r := reader{t: t}
	save := func(file, text string) {
		if err := os.MkdirAll(filepath.Dir(file), 0o700); err != nil {
			t.Fatal(err)
		}
		r.file = file
		r.save(text)
	}
	save("other/pack.yaml", "pack: {id: other, title: Fat Years}\nchange: {cards: [{id: flare, price: 5}]}")
	save("later/pack.yaml", "pack: {needs: [lean_years]}")
	for _, block := range codeBlock.FindAllStringSubmatch(strings.ReplaceAll(string(page), "\r\n", "\n"), -1) {
		if block[1] == "yaml" {
			save(strings.Fields(block[2])[1], block[2])
		} else {
			r.run(strings.Fields(block[2])[1:])
		}
	}
	const clash = `lean/changes.yaml:7: warning: card "flare": price: this overrides the pack "Fat Years", which changes price at other/pack.yaml:2` + "\nok: "
	if !strings.Contains(r.output, clash) || strings.Count(r.output, "warning") != 1 {
		t.Errorf("check prints\n%s\nwant\n%s", r.output, clash)
	}
	if r.run([]string{"check", "--pack", "later", "lean"}); !strings.Contains(r.output, "but later goes on top of it") {
		t.Errorf("with the packs the wrong way round, check prints\n%s", r.output)
	}
}
