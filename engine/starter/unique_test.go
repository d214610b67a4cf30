package starter_test

import (
	"slices"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/starter"
)

func TestAUniquePackLoadsWithItsTitleAndAnIDOfItsOwn(t *testing.T) {
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		t.Fatal(err)
	}
	for _, kind := range []starter.Kind{starter.Empty, starter.Card, starter.Keeper, starter.Game} {
		const title = `Jo's "Best": #1 $ID`
		pack := starter.Unique(kind, title, 0xabc_0000_002a, "")
		if _, err := content.Load(core, pack); err != nil {
			t.Error(err)
		}
		if m := pack.Manifest(); m.Title != title || m.ID != "jo_s_best_1_id_0000002a" || pack.Name != "jo-s-best-1-id.zip" {
			t.Errorf("kind %d is %s, with the id %s and the title %s", kind, pack.Name, m.ID, m.Title)
		}
	}
	if needs := starter.Unique(starter.Empty, "More", 1, "2048").Manifest().Needs; !slices.Equal(needs, []string{"2048"}) {
		t.Errorf("a pack for a game needs %q", needs)
	}
}
