package content_test

import (
	"errors"
	"io/fs"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/wording"
)

// FuzzLoad holds that any file either loads, with text for every face, or gives problems that say where.
func FuzzLoad(f *testing.F) {
	for cut := len(ember); cut > 0; cut -= 29 {
		f.Add(ember[:cut])
	}
	f.Add(et.Status("it", "delay: 2, rules: [{on: due, effects: [{do: damage, to: self, per: own_stacks, status: it}]}]"))
	f.Add(et.Enemy("it", "hp: 3, moves: [{title: A, if: {turn: 1}, effects: [{do: summon, enemy: it}]}]"))
	f.Add(props + "\n---\n" + face("cost: x, effects: [{do: pick, cards: {in: draw, among: 2}}, {do: raise, counter: heat, cards: those, per: {happened: shuffle, this: run}}]"))
	f.Add(skill("{do: choose, options: [{effects: [{do: draw, if: {not: {count: gold, below: hp}}}]}, {effects: [{do: change, cards: hand, cost_by: -1 -> -2}]}]}"))
	f.Add("%YAML 1.2\n---\noils:\n- id: &a 'x'\n  title: |\n   A\n  ? *a\n  : !!str \"\\u00e9\" # c\n  <<: {}\n...\n")
	base := content.Pack{Name: "base", Files: map[string][]byte{"base.yaml": []byte(et.Status("mark", "harmful: true, rules: [{modify: shield, add: 0}]"))}}
	f.Fuzz(func(t *testing.T, file string) {
		lib, err := content.Load(base, et.Pack(file))
		if err != nil {
			found, _ := errors.AsType[content.Problems](err)
			if len(found) == 0 || found[0].File == "" || found[0].Line < 1 {
				t.Errorf("the error %v names no place", err)
			}
			return
		}
		for _, c := range lib.Cards {
			if len(wording.Play(&c.Plain.Play, nil)) == 0 || c.HasPane() && wording.FinePrint(&c.Plain.Pane) == "" || len(wording.Brief(&c.Plain.Play, nil)) == 0 {
				t.Errorf("%s lacks text", c.ID)
			}
			wording.Passive(&c.Plain.Pane, 1)
		}
	})
}

// FuzzReadZip holds that an archive is refused by name, or gives paths that stay inside the pack.
func FuzzReadZip(f *testing.F) {
	f.Add(zipped(f, "cards: []", "mine/a.yaml", `mine\b.svg`))
	f.Add(zipped(f, "", "x/../a.yaml", "b.yaml@", "c/"))
	f.Fuzz(func(t *testing.T, archive []byte) {
		pack, err := content.ReadZip("mine.zip", archive)
		if err != nil && !strings.Contains(err.Error(), "mine.zip") {
			t.Errorf("the error %v does not name the zip", err)
		}
		for file := range pack.Files {
			if !fs.ValidPath(file) || strings.Contains(file, `\`) {
				t.Errorf("the pack holds %q", file)
			}
		}
	})
}
