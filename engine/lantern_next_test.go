package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

func TestIfSetForeseesWhereSettingPutsACard(t *testing.T) {
	kiln := lit(t, content.KilnRoom)
	kiln.do(onCard(engine.Unset, 3))
	before := kiln.View()
	card := before.Deck[0]
	foreseen, ok := before.IfSet(card)
	equal(t, "whether it fits", ok, true)
	equal(t, "lantern", asJSON(t, foreseen.Lantern), asJSON(t, kiln.do(onCard(engine.Set, card.UID)).View().Lantern))

	full := before.Collection
	full.Slots = len(full.Lantern)
	_, ok = full.IfSet(card)
	equal(t, "whether it fits a full lantern", ok, false)
}
