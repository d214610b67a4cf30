package cards

import (
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/gfx/geom"
	"github.com/glasswick/glasswick/scenes/internal/gfx/typeset"
)

func TestEveryCoreCardFitsItsFrame(t *testing.T) {
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		t.Fatal(err)
	}
	lib, err := content.Load(core)
	if err != nil {
		t.Fatal(err)
	}
	for _, def := range lib.Cards {
		for _, tempered := range []bool{false, true} {
			face := Printed(lib, engine.Card{Def: def, Tempered: tempered})
			l, title := face.layOutWhole(geom.R(0, 0, Width, Height)), face.Card.Title()
			if l.art.H < 70 {
				t.Errorf("%s: its text leaves the picture only %.0f dp", title, l.art.H)
			}
			if typeset.Smallcaps.At(typeset.Smallest).Width(title) > l.name.W-8 {
				t.Errorf("%s: the title is cut short", title)
			}
		}
	}
}

func TestEachRefusalHasItsOwnWords(t *testing.T) {
	seen := map[string]bool{}
	for reason := engine.NotEnoughEnergy; reason <= engine.AlreadyUsed; reason++ {
		for _, words := range (Face{Refusal: reason, Cost: 3}).why() {
			if words == "" || seen[words] {
				t.Errorf("%v is shown as %q", reason, words)
			}
			seen[words] = true
		}
	}
}
