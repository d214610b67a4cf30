// Package enginetest builds the packs that the engine's tests play with.
package enginetest

import (
	_ "embed" // for the base pack
	"fmt"
	"strings"
	"sync"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
)

//go:embed base.yaml
var base []byte

// Base returns a small game whose numbers never change: see base.yaml.
func Base() content.Pack {
	return content.Pack{Name: "base", Files: map[string][]byte{"base.yaml": base}}
}

// Pack returns a pack named "test" whose files, 01.yaml and on, hold the given YAML.
func Pack(files ...string) content.Pack {
	pack := content.Pack{Name: "test", Files: map[string][]byte{}}
	for i, file := range files {
		pack.Files[fmt.Sprintf("%02d.yaml", i+1)] = []byte(file)
	}
	return pack
}

// Load compiles the files on top of [Base].
func Load(tb testing.TB, files ...string) *content.Library {
	tb.Helper()
	return mustLoad(tb, Base(), Pack(files...))
}

var core = sync.OnceValues(func() (content.Pack, error) { return content.ReadPack("core", assets.Core()) })

// Core compiles the files on top of the built-in pack.
func Core(tb testing.TB, files ...string) *content.Library {
	tb.Helper()
	pack, err := core()
	if err != nil {
		tb.Fatal(err)
	}
	return mustLoad(tb, pack, Pack(files...))
}

func mustLoad(tb testing.TB, packs ...content.Pack) *content.Library {
	tb.Helper()
	lib, err := content.Load(packs...)
	if err != nil {
		tb.Fatal(err)
	}
	return lib
}

// Define returns a file with one definition in the given list, titled after its id.
func Define(list, id, fields string) string {
	return fmt.Sprintf("%s: [{id: %s, title: %s, %s}]", list, id, strings.ToUpper(id[:1])+id[1:], fields)
}

// Faces that do nothing.
const (
	IdlePlay = "play: {type: skill, cost: 0}"
	IdlePane = "pane: {rules: [{modify: gold, add: 0}]}"
)

// Card defines a card by the fields of its play face.
func Card(id, play string) string {
	return Define("cards", id, "rarity: special, play: {"+play+"}, "+IdlePane)
}

// Attack defines a free attack on one enemy.
func Attack(id, effects string) string {
	return Card(id, "type: attack, cost: 0, target: enemy, effects: ["+effects+"]")
}

// Skill defines a free skill.
func Skill(id, effects string) string {
	return Card(id, "type: skill, cost: 0, effects: ["+effects+"]")
}

// Pane defines a card by the rules of its pane face, whose copies add.
func Pane(id, rules string) string { return Stacked(id, "add", rules) }

// Stacked is [Pane] with a way to stack.
func Stacked(id, stacking, rules string) string {
	return Define("cards", id, "rarity: special, "+IdlePlay+", pane: {stacking: "+stacking+", rules: ["+rules+"]}")
}

// Ware defines an idle card that can be offered, at a price of 10.
func Ware(id, fields string) string {
	return Define("cards", id, fields+", price: 10, "+IdlePlay+", "+IdlePane)
}

// Status defines a status.
func Status(id, fields string) string { return Define("statuses", id, fields) }

// Enemy defines an enemy.
func Enemy(id, fields string) string { return Define("enemies", id, fields) }

// Keeper replaces the base pack's keeper.
func Keeper(fields string) string { return Define("keepers", "tester", fields) }
