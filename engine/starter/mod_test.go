package starter_test

import (
	"os"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/scenario"
	"github.com/glasswick/glasswick/engine/starter"
)

func TestAModNeedsItsGameAndPassesCheckThereWithNoWarning(t *testing.T) {
	touchpaper, err := content.ReadPack("touchpaper", os.DirFS("../../docs/games/touchpaper"))
	if err != nil {
		t.Fatal(err)
	}
	for _, game := range []content.Pack{touchpaper, starter.Pack(starter.Game, "2048")} {
		under, err := content.Load(game)
		if err != nil {
			t.Fatal(err)
		}
		for kind, name := range map[starter.Kind]string{starter.Card: "mine", starter.Keeper: game.Name} {
			mod := starter.Mod(kind, name, under)
			lib, err := content.Load(game, mod)
			if err != nil {
				t.Fatal(err)
			}
			if m := mod.Manifest(); !slices.Equal(m.Needs, []string{game.Name}) || m.ID == game.Name {
				t.Errorf("a mod for %s has the id %s, and needs %q", game.Name, m.ID, m.Needs)
			}
			if r := scenario.Check(lib); len(r.Errors)+len(r.Warnings) > 0 || r.Counts.Scenarios == 0 {
				t.Errorf("kind %d for %s: %+v", kind, game.Name, r)
			}
			if first, own := lib.Keepers[0], lib.Keepers[len(lib.Keepers)-1]; kind == starter.Keeper && (own.HP != first.HP || len(own.Deck) != len(first.Deck)+3) {
				t.Errorf("the keeper for %s has %d HP and %d cards", game.Name, own.HP, len(own.Deck))
			}
		}
	}
}
