package engine_test

import (
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// visit starts a run, whose deck is strike 1 to 3 and block 4, and enters the nearest such room.
func visit(t *testing.T, room content.Room, files ...string) *game {
	t.Helper()
	return begin(t, et.Load(t, files...), "a").enter(room)
}

// lit is visit for a keeper with 20 of 50 HP and a full lantern: strike 1, block 2, and panes 3 to 6.
func lit(t *testing.T, room content.Room, files ...string) *game {
	t.Helper()
	tb := table{hand: "strike block", panes: "study strike block block", enemies: "gnat", hp: 20}
	return fight(t, tb, files...).win().do(leave).enter(room)
}

func TestMaps(t *testing.T) {
	t.Parallel()
	lib := et.Core(t)
	for seed := range 500 {
		v := begin(t, lib, strconv.Itoa(seed)).View()
		floors, rooms, reached := int(v.Act.Floors), map[content.Room]int{}, map[int]bool{}
		for _, node := range v.Map {
			rooms[node.Room]++
			if reached[node.ID] == (node.Floor == 1) || (len(node.Next) == 0) != (node.Floor == floors) || (node.Room == content.BossRoom) != (node.Floor == floors) {
				t.Fatalf("seed %d: %+v is not on a way from the first floor to the boss", seed, node)
			}
			for _, id := range node.Next {
				reached[id] = true
				next := v.Map[id-1]
				crosses := func(other engine.Node) bool {
					return other.Floor == node.Floor && other.Column < node.Column &&
						slices.ContainsFunc(other.Next, func(id int) bool { return v.Map[id-1].Column > next.Column })
				}
				if next.Floor != node.Floor+1 || slices.ContainsFunc(v.Map, crosses) {
					t.Fatalf("seed %d: the way from %+v to %+v skips a floor or crosses another", seed, node, next)
				}
			}
		}
		if len(rooms) != 7 || rooms[content.NoRoom] > 0 || rooms[content.BossRoom] != 1 || v.Boss == nil {
			t.Fatalf("seed %d: the rooms are %v, want all seven kinds and one boss", seed, rooms)
		}
	}
}

func TestTravelFollowsTheMap(t *testing.T) {
	g := visit(t, content.FightRoom).win().do(leave)
	v := g.View()
	for _, node := range v.Map {
		equal(t, "may travel", g.Check(item(engine.Travel, node.ID)) == engine.Allowed, slices.Contains(v.Map[v.Path[0]-1].Next, node.ID))
	}
}

func TestAnEliteRewardMayGoIntoTheLantern(t *testing.T) {
	g := lit(t, content.EliteRoom, et.Ware("prize", "rarity: uncommon")).win()
	equal(t, "spoils", asJSON(t, g.View().Reward), `{"gold":20,"oil":"tar","cards":["prize"],"may_set":true}`)
	g.refuses(item(engine.TakePane, 1), engine.LanternFull)
	g.do(engine.Command{Type: engine.TakePane, Item: 1, Swap: 4})
	equal(t, "lantern", g.lantern(), "study prize block block")
	equal(t, "deck", g.deck(), "strike block strike")
}

func TestAReliquaryRewardMayGoIntoTheLantern(t *testing.T) {
	g := visit(t, content.ReliquaryRoom, commons(1)...)
	g.refuses(engine.Command{Type: engine.TakePane, Item: 1, Swap: 1}, engine.LanternNotFull)
	equal(t, "lantern", g.do(item(engine.TakePane, 1)).lantern(), "c1")
}

func TestAKilnDoesOneThing(t *testing.T) {
	for _, c := range []struct {
		command       engine.Command
		deck, lantern string
		hp            int64
	}{
		{engine.Command{Type: engine.Rest}, "strike block", "study strike block block", 20 + 15},
		{onCard(engine.Temper, 1), "strike+ block", "study strike block block", 20},
		{onCard(engine.Temper, 4), "strike block", "study strike+ block block", 20},
		{engine.Command{Type: engine.Set, Card: 1, Swap: 3}, "block study", "strike strike block block", 20},
	} {
		g := lit(t, content.KilnRoom)
		equal(t, "rest shown", g.View().RestHeals, 15)
		g.refuses(onCard(engine.Temper, 2), engine.CannotTemper)
		g.reload().do(c.command).reload().refuses(c.command, engine.NotNow)
		equal(t, "deck and lantern", [2]string{g.deck(), g.lantern()}, [2]string{c.deck, c.lantern})
		equal(t, "HP", g.keeper().HP, c.hp)
	}
}

func TestTakingAPaneBackIsFree(t *testing.T) {
	g := lit(t, content.KilnRoom).do(onCard(engine.Unset, 3), onCard(engine.Unset, 5), onCard(engine.Set, 1))
	equal(t, "deck and lantern", [2]string{g.deck(), g.lantern()}, [2]string{"block study block", "strike block strike"})
}

func TestTheLanternIsReorderedOnlyBetweenFights(t *testing.T) {
	g := fight(t, table{hand: "strike", panes: "study strike block", enemies: "gnat"})
	move := engine.Command{Type: engine.MovePane, Card: 2, Item: 3}
	g.refuses(move, engine.NotNow)
	equal(t, "lantern", g.win().do(move).lantern(), "strike block study")
	g.refuses(engine.Command{Type: engine.MovePane, Card: 2, Item: 4}, engine.NoSuchThing)
}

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

func story(effects string) string {
	return et.Define("events", "tale", "options: [{title: Yes, outcome: Done., effects: ["+effects+"]}]")
}

func TestVerbsInAnEvent(t *testing.T) {
	for _, c := range []struct {
		effects       string
		picks         []engine.UID
		deck, lantern string
	}{
		{"{do: add_card, card: study, amount: 2}", nil, "strike strike strike block study study", ""},
		{"{do: add_card, card: single, amount: 2}", nil, "strike strike strike block single", ""},
		{"{do: remove_card}", []engine.UID{4}, "strike strike strike", ""},
		{"{do: remove_card, amount: 9}", []engine.UID{1, 2, 4}, "strike", ""},
		{"{do: temper_card, amount: 9, random: true}", nil, "strike+ strike+ strike+ block", ""},
		{"{do: temper_card}, {do: copy_card}", []engine.UID{2, 2}, "strike strike+ strike block strike+", ""},
		{"{do: set_card}", []engine.UID{4}, "strike strike strike", "block"},
	} {
		g := visit(t, content.EventRoom, story(c.effects), et.Ware("single", "rarity: rare"))
		g.refuses(leave, engine.NotNow)
		g.do(item(engine.Answer, 1))
		for _, uid := range c.picks {
			g.reload().refuses(leave, engine.NotNow)
			g.do(onCard(engine.Choose, uid))
		}
		g.refuses(item(engine.Answer, 1), engine.NotNow)
		equal(t, "outcome", g.View().Event.Outcome, "Done.")
		equal(t, c.effects, [2]string{g.do(leave).deck(), g.lantern()}, [2]string{c.deck, c.lantern})
	}
}

func TestAnEventsOfferFollowsItsOutcome(t *testing.T) {
	g := visit(t, content.EventRoom, append(commons(3), story("{do: offer, amount: 2, rarity: rare}, {do: add_card, card: a}"),
		et.Ware("a", "rarity: rare"), et.Ware("b", "rarity: rare"))...)
	equal(t, "offer", g.do(item(engine.Answer, 1)).reload().do(leave).offered(), "b")
	equal(t, "phase", g.do(item(engine.Take, 1)).Phase(), engine.OnMap)
}

func TestAnEventOutOfReachIsNoTrap(t *testing.T) {
	for effects, why := range map[string]engine.Reason{
		"{do: lose_gold, amount: 999}":             engine.NotEnoughGold,
		"{do: lose_hp, amount: 50}":                engine.NotEnoughHP,
		"{do: lose_hp, amount: 1, up_to: 50}":      engine.NotEnoughHP,
		"{do: lose_hp, amount: 25, times: 2}":      engine.NotEnoughHP,
		"{do: remove_card}, {do: heal, amount: 1}": engine.LastCard,
	} {
		g := visit(t, content.EventRoom, story(effects), et.Keeper("hp: 50, deck: [strike]"))
		g.refuses(item(engine.Answer, 1), why)
		equal(t, "reason shown", g.View().Event.Options[0].Refusal, why)
		equal(t, "legal moves", g.Legal(nil), []engine.Command{leave})
	}
}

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

func TestBadSetupsAndSnapshotsSayWhatIsWrong(t *testing.T) {
	lib := et.Load(t)
	start := func(setup engine.Setup) error { _, _, err := engine.New(lib, setup); return err }
	arrange := func(tb table) error { _, _, err := engine.NewFight(lib, tb.fixture()); return err }
	restore := func(data string) error { _, err := engine.Restore(lib, []byte(data)); return err }
	saved := string(begin(t, lib, "a").Snapshot())
	for want, err := range map[string]error{
		`did you mean "tester"?`:   start(engine.Setup{Keeper: "testr"}),
		"dusk must be from 0 to 0": start(engine.Setup{Dusk: 1}),
		"is not UTF-8":             start(engine.Setup{Seed: "caf\xe9"}),
		`did you mean "strike"?`:   arrange(table{hand: "strik"}),
		"1 to 5 enemies":           arrange(table{enemies: times(6, "gnat")}),
		"unexpected EOF":           restore(saved[:len(saved)/2]),
		`there is no card "gone"`:  restore(strings.ReplaceAll(saved, `"block"`, `"gone"`)),
		"does not fit":             restore("{}"),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want it to say %s", err, want)
		}
	}
}
