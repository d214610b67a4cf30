package scenery

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/starter"
	"github.com/glasswick/glasswick/scenes/internal/gfx/motif"
	"github.com/glasswick/glasswick/scenes/internal/gfx/paint"
)

const whitePalette = `palette: {shadow: "fff", stone: "fff", haze: "fff", glass: "fff", glow: "000"}`

func gameWith(t *testing.T, files map[string]string) *content.Library {
	t.Helper()
	game := starter.Pack(starter.Game, "game")
	for name, text := range files {
		game.Files[name] = []byte(text)
	}
	lib, err := content.Load(game)
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

func TestEveryStockPictureAndStandInCanBeDrawn(t *testing.T) {
	statuses := "statuses:\n"
	for i, letter := range "abcdefghijklmnopqrstuvwxyz0123456789火" {
		statuses += fmt.Sprintf("  - {id: _火%d, title: \"%c\"}\n", i, letter)
	}
	lib := gameWith(t, map[string]string{"statuses.yaml": statuses})
	arts := map[string]paint.Art{}
	for _, name := range content.StockPictures {
		arts[name] = Title().Palette.Picture(lib, content.Picture(name))
	}
	for _, s := range lib.Statuses {
		arts[s.Title] = lib.Motif(s.Icon)
	}
	for name, art := range arts {
		if err := motif.Check(art); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestAPaletteAloneFurnishesALegibleRoom(t *testing.T) {
	set := OfTitle(gameWith(t, map[string]string{"theme.yaml": "theme: {scenery: {" + whitePalette + "}}"}))
	if p := set.Palette; p.Shadow.G > 0.11 || p.Stone.G > 0.23 || p.Glow.G < 0.59 {
		t.Errorf("text would be lost in %+v", p)
	}
	if len(set.Props) == 0 || len(set.Flames) == 0 || bytes.Equal(set.Art(set.Plan), paint.Scenery(set.Plan)) {
		t.Error("the room is bare, or its plan is grey")
	}
	if bare := OfTitle(gameWith(t, map[string]string{"theme.yaml": "theme: {scenery: {props: [], " + whitePalette + "}}"})); len(bare.Props) > 0 {
		t.Error("a room that asks for no props has some")
	}
}

func TestBakesAreNamedByAllThatIsInThem(t *testing.T) {
	name := func(size, fill string) string {
		return OfTitle(gameWith(t, map[string]string{
			"theme.yaml": "theme: {scenery: {props: [{art: rose, size: " + size + "}], " + whitePalette + "}}",
			"rose.svg":   `<svg viewBox="0 0 9 9"><circle r="4" fill="` + fill + `"/></svg>`,
		})).Name
	}
	first := name("1", "#f00")
	if name("1", "#f00") != first || name("1.1", "#f00") == first || name("1", "#0f0") == first {
		t.Error("two loads of one room differ, or two rooms share a name")
	}
}
