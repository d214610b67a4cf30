package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestAnEliteRewardMayGoIntoTheLantern(t *testing.T) {
	g := lit(t, content.EliteRoom, et.Ware("prize", "rarity: uncommon")).win()
	equal(t, "spoils", asJSON(t, g.View().Reward), `{"gold":20,"oil":"tar","cards":["prize"],"may_set":true}`)
	g.refuses(item(engine.TakePane, 1), engine.LanternFull)
	g.do(engine.Command{Type: engine.TakePane, Item: 1, Swap: 4})
	equal(t, "lantern", g.lantern(), "study prize block block")
	equal(t, "deck", g.deck(), "strike block strike")
}

func TestARewardsOilCanBeSwappedFor(t *testing.T) {
	lib := et.Load(t, et.Define("oils", "balm", "price: 1, effects: [{do: heal, amount: 1}]"), et.Keeper("hp: 50, deck: [strike], pane: flask"),
		et.Pane("flask", "{on: after_win, effects: [{do: oil, amount: 3}]}"))
	g := begin(t, lib, "a").enter(content.EliteRoom).win().reload()
	before := g.View()
	g.refuses(item(engine.SwapOil, 4), engine.NoSuchThing)
	after := g.do(item(engine.SwapOil, 2)).View()
	equal(t, "oils", asJSON(t, after.Oils), asJSON(t, []*content.Oil{before.Oils[0], before.Oils[2], before.Reward.SpareOil}))
	equal(t, "log", g.sentences(), []string{"You leave " + before.Oils[1].Title + " behind.", "You gain " + before.Reward.SpareOil.Title + "."})
	g.refuses(item(engine.SwapOil, 1), engine.NotNow)

	g.Run, _, _ = engine.NewUnder(1, lib, engine.Setup{Seed: "a"})
	g.enter(content.EliteRoom).win().refuses(item(engine.SwapOil, 1), engine.NotNow)
}

func TestABossOffersItsOwnCardBeforeTheOthers(t *testing.T) {
	const spoils = "{odds: {common: 1}}"
	twoActs := []string{
		et.Ware("prize", "rarity: rare"), et.Ware("trophy", "rarity: special, limit: 1"),
		et.Define("acts", "second", "number: 9, floors: 1, rooms: {fight: 1}, rest_percent: 1, fight: "+spoils+", elite: "+spoils+", boss: "+spoils+
			", reliquary: "+spoils+", shop: {cards: 1, odds: {common: 1}, removal: 1, setting: 1, slot: 1, reroll: 1}"),
		et.Define("encounters", "last", "act: second, tier: boss, enemies: [gnat]"),
		et.Define("encounters", "boss", "act: first, tier: boss, enemies: [gnat], drops: trophy"),
	}
	equal(t, "an elite's offer", visit(t, content.EliteRoom, twoActs...).win().offered(), "")
	g := visit(t, content.BossRoom, twoActs...).win()
	equal(t, "the boss's offer", asJSON(t, g.View().Reward.Cards), `["trophy","prize"]`)
	equal(t, "its record", g.events(engine.Offered)[0].Offer.IDs, []string{"trophy", "prize"})
	equal(t, "its own", g.reload().View().Reward.Drop.ID, "trophy")
	equal(t, "lantern", g.do(item(engine.TakePane, 1)).lantern(), "trophy")

	g = visit(t, content.BossRoom, append(twoActs, et.Keeper("hp: 50, deck: [strike], pane: trophy"))...).win()
	equal(t, "the offer to an owner", g.offered(), "prize")
}
