package engine_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func TestAShop(t *testing.T) {
	g := visit(t, content.ShopRoom, commons(9)...)
	pay := func(c engine.Command, price int64) {
		t.Helper()
		before := g.View().Gold
		equal(t, c.Type.String()+" costs", before-g.do(c).reload().View().Gold, price)
	}
	bought := g.View().Shop[0].Card.ID
	for _, sale := range []struct {
		command engine.Command
		price   int64
	}{
		{item(engine.Buy, 1), 10}, {item(engine.Buy, 3), 7}, {onCard(engine.Remove, 4), 20},
		{onCard(engine.Set, 1), 25}, {engine.Command{Type: engine.BuySlot}, 30},
	} {
		pay(sale.command, sale.price)
		g.refuses(sale.command, engine.SoldOut)
	}
	equal(t, "deck and lantern", [2]string{g.deck(), g.lantern()}, [2]string{"strike strike " + bought, "strike"})
	equal(t, "slots and oils", [2]int{g.View().Slots, len(g.View().Oils)}, [2]int{5, 1})

	reroll, stocks := engine.Command{Type: engine.Reroll}, map[string]bool{}
	for price := int64(5); price <= g.View().Gold; price += 3 {
		pay(reroll, price)
		stocks[g.offered()] = true
	}
	g.refuses(reroll, engine.NotEnoughGold)
	g.refuses(item(engine.Buy, 3), engine.SoldOut)
	if len(stocks) < 2 {
		t.Errorf("rerolls gave only %v", stocks)
	}
}

func TestAShopKeepsToTheLimits(t *testing.T) {
	g := visit(t, content.ShopRoom, et.Keeper("hp: 50, gold: 100, deck: [strike], pane: haggler"),
		et.Pane("haggler", "{modify: price, multiply: 0.5}, {on: run_start, effects: [{do: oil, amount: 3}]}"))
	equal(t, "price", g.View().Shop[0].Price.Ledger.String(), "7 base, ×0.5 Haggler pane = 3")
	g.refuses(item(engine.Buy, 1), engine.OilsFull)
	g.refuses(onCard(engine.Remove, 1), engine.LastCard)
	g.refuses(onCard(engine.Set, 1), engine.LastCard)
}
