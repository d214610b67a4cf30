package engine_test

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestThreeActs(t *testing.T) {
	// Later acts are the base pack's again, under other names.
	_, act, _ := strings.Cut(string(et.Base().Files["base.yaml"]), "\nacts:")
	renamed := func(id, number string) string {
		return strings.NewReplacer("first", id, "number: 1", "number: "+number, "{id: ", "{id: "+id+"_").Replace("acts:" + act)
	}
	g := begin(t, et.Load(t, renamed("third", "3"), renamed("second", "2"), et.Ware("prize", "rarity: rare"),
		et.Keeper("hp: 50, deck: [strike], pane: toll"), et.Pane("toll", "{on: fight_start, effects: [{do: lose_hp, amount: 1}]}")), "a")
	for i, next := range []string{"second", "third"} {
		oldMap := asJSON(t, g.View().Map)
		equal(t, "the boss's offer", g.enter(content.BossRoom).win().offered(), "prize")
		v := g.reload().do(leave).reload().View()
		equal(t, "act and boss", [2]string{v.Act.ID, v.Boss.ID}, [2]string{next, next + "_boss"})
		equal(t, "slots, HP, floors, path", [4]int{v.Slots, int(g.keeper().HP), v.Stats.Floors, len(v.Path)}, [4]int{5 + i, 50, 12 * (i + 1), 0})
		equal(t, "the map is the same", asJSON(t, v.Map) == oldMap, false)
	}
	equal(t, "phase", g.enter(content.BossRoom).win().Phase(), engine.Won)
	equal(t, "legal moves", g.Legal(nil), nil)
}
