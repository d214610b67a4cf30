package engine_test

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// commons defines n common cards, c1 and on.
func commons(n int) []string {
	files := make([]string, n)
	for i := range files {
		files[i] = et.Ware(fmt.Sprint("c", i+1), "rarity: common")
	}
	return files
}

// offers counts the rewards of a won fight over many seeds.
func offers(t *testing.T, seeds int, tb table, files ...string) map[string]int {
	t.Helper()
	lib, counts := et.Load(t, files...), map[string]int{}
	tb.hand, tb.enemies = "strike", "gnat"
	for seed := range seeds {
		tb.seed = strconv.Itoa(seed)
		counts[fightIn(t, lib, tb).play("strike").offered()]++
	}
	return counts
}

func TestThePoolIsFilteredFirst(t *testing.T) {
	got := offers(t, 30, table{draw: "pair half owned", panes: "pair unique never boost"},
		et.Ware("plain", "rarity: common"), et.Ware("half", "rarity: common, limit: 2"),
		et.Ware("pair", "rarity: common, limit: 2"), et.Ware("unique", "rarity: rare"), et.Ware("odd", "rarity: uncommon"),
		et.Ware("weightless", "rarity: common, weight: 0"), et.Ware("banned", "rarity: common, tags: [no]"),
		et.Ware("owned", "rarity: common, weight: 0, excludes: [rival]"), et.Ware("rival", "rarity: common"),
		et.Ware("foe", "rarity: common, excludes: [unique]"),
		et.Ware("theirs", "rarity: common, keeper: other"), et.Define("keepers", "other", "hp: 1, deck: [strike]"),
		et.Pane("never", "{modify: offer_weight, override: 0, if: {tag: no}}"), et.Pane("boost", "{modify: offer_weight, add: 500}"))
	equal(t, "offers", got, map[string]int{"half plain": 30})
	equal(t, "offers from an empty pool", offers(t, 1, table{}), map[string]int{"": 1})
}

func TestRivalsAreNeverOfferedTogether(t *testing.T) {
	got := offers(t, 40, table{}, et.Ware("a", "rarity: common, excludes: [b]"), et.Ware("b", "rarity: common"), et.Ware("c", "rarity: common"))
	if len(got) != 2 || got["a c"] == 0 || got["b c"] == 0 {
		t.Errorf("offers are %v, want some of a c and some of b c", got)
	}
}

func TestOfferSize(t *testing.T) {
	for add, want := range map[string]int{"0": 3, "2": 5, "-9": 0, "99": 8} {
		for offer := range offers(t, 3, table{panes: "more"}, append(commons(10), et.Pane("more", "{modify: offer_size, add: "+add+"}"))...) {
			equal(t, "cards with "+add, len(strings.Fields(offer)), want)
		}
	}
}

func TestOfferWeights(t *testing.T) {
	t.Parallel()
	const seeds = 1500
	one := et.Pane("one", "{modify: offer_size, override: 1}")
	for name, c := range map[string]struct {
		fields string
		tb     table
		share  float64
	}{
		"its own weight": {"weight: 300", table{panes: "one"}, 0.75},
		"a pane":         {"tags: [hot]", table{panes: "one fan"}, 0.8},
		"tags owned":     {"tags: [hot]", table{panes: "one", draw: times(9, "kin")}, 0.6},
	} {
		got := offers(t, seeds, c.tb, one, et.Ware("a", "rarity: common, "+c.fields), et.Ware("b", "rarity: common"),
			et.Ware("kin", "rarity: uncommon, tags: [hot]"), et.Pane("fan", "{modify: offer_weight, multiply: 4, if: {tag: hot}}"))
		if share := float64(got["a"]) / seeds; math.Abs(share-c.share) > 0.04 { // three standard errors
			t.Errorf("weighted by %s, a card has %.3f of the offers, want %.2f", name, share, c.share)
		}
	}
}

func TestAnOfferWaitsAndIsTakenOnce(t *testing.T) {
	g := begin(t, et.Load(t, commons(9)...), "a").enter(content.FightRoom).win()
	recorded := *g.events(engine.Offered)[0].Offer
	recorded.Trace = nil
	var waiting []string
	for _, card := range g.reload().View().Reward.Cards {
		waiting = append(waiting, card.ID)
	}
	equal(t, "offer", recorded, engine.Offer{Floor: 1, Room: content.FightRoom, IDs: waiting})
	g.refuses(item(engine.Take, 4), engine.NoSuchThing)
	g.refuses(item(engine.TakePane, 1), engine.NotNow)
	g.do(item(engine.Take, 2)).reload().refuses(item(engine.Take, 2), engine.NotNow)
	equal(t, "deck", g.deck(), "strike strike strike block "+waiting[1])
	equal(t, "gold", g.View().Gold, 110)
}

func TestHowAFightWentShiftsNoLaterRoll(t *testing.T) {
	lib := et.Load(t, append(commons(12),
		et.Keeper("hp: 50, deck: [strike, roll, block, study], pane: luck"),
		et.Enemy("gnat", "hp: 1, hp_up_to: 4, order: random, moves: [{title: A}, {title: B}]"),
		et.Skill("roll", "{do: shield, amount: 1, up_to: 9}, {do: create, card: block, into: draw}"),
		et.Pane("luck", "{on: after_win, effects: [{do: gold, amount: 1, up_to: 999}]}"))...)
	later := func(g *game) string {
		reward := g.win().View()
		next := g.do(leave).enter(content.FightRoom).View()
		return asJSON(t, reward) + asJSON(t, next) + asJSON(t, g.win().do(leave).enter(content.ShopRoom).View())
	}
	quick, slow := begin(t, lib, "a").enter(content.FightRoom), begin(t, lib, "a").enter(content.FightRoom)
	slow.play("roll end roll end end")
	equal(t, "the rest of the run", later(slow), later(quick))
}

func TestAnOfferShowsItsTrace(t *testing.T) {
	lib := et.Load(t,
		et.Ware("hot", "rarity: common, weight: 50, tags: [hot], excludes: [cold]"), et.Ware("cold", "rarity: common, weight: 35"),
		et.Ware("kin", "rarity: common, tags: [hot], limit: 1, excludes: [foe]"), et.Ware("foe", "rarity: common"),
		et.Ware("odd", "rarity: uncommon"), et.Ware("weightless", "rarity: common, weight: 0"),
		et.Ware("banned", "rarity: common, tags: [no]"),
		et.Ware("theirs", "rarity: common, keeper: other"), et.Define("keepers", "other", "hp: 1, deck: [strike]"),
		et.Pane("fan", "{modify: offer_weight, multiply: 3, if: {tag: hot}}, {modify: offer_weight, override: 0, if: {tag: no}}"))
	g := fightIn(t, lib, table{hand: "strike", draw: "kin", panes: "fan", enemies: "gnat"}).play("strike")
	trace := g.events(engine.Offered)[0].Offer.Trace

	filters, candidates := map[string]engine.Filter{}, map[string]engine.Candidate{}
	for _, c := range trace.Candidates {
		filters[c.Def.ID], candidates[c.Def.ID] = c.Filter, c
	}
	equal(t, "filters", filters, map[string]engine.Filter{
		"strike": engine.NeverOffered, "block": engine.NeverOffered, "study": engine.NeverOffered, "fan": engine.NeverOffered,
		"hot": engine.Unfiltered, "cold": engine.Unfiltered, "kin": engine.AtLimit, "foe": engine.RivalOwned,
		"odd": engine.WrongRarity, "weightless": engine.Weightless, "banned": engine.WeighedToZero, "theirs": engine.OtherKeeper,
	})
	hot := candidates["hot"]
	equal(t, "odds, own weight and affinity", []int64{hot.Odds, hot.Own, hot.Affinity}, []int64{1, 50, 10})
	equal(t, "ledger", hot.Weight.Ledger.String(), "55 base, ×3 Fan pane = 165")

	// Whichever of the two rivals is drawn takes the other out, and the pool is empty.
	draws := map[string]string{
		"hot":  `[{"id":"hot","weight":165,"total":200,"displaced":["cold"]}]`,
		"cold": `[{"id":"cold","weight":35,"total":200,"displaced":["hot"]}]`,
	}
	equal(t, "draws", asJSON(t, trace.Draws), draws[g.offered()])
}
