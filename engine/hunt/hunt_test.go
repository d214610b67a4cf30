package hunt_test

import (
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/hunt"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func common(id, fields string) string {
	return et.Define("cards", id, "rarity: common, price: 1, "+fields)
}

func skill(id string, cost int, effects string) string {
	return common(id, fmt.Sprintf("play: {type: skill, cost: %d, effects: [%s]}", cost, effects))
}

// attack defines one that can be played once a fight, and has no second copy.
func attack(id string, cost int, effects string) string {
	return common(id, fmt.Sprintf("limit: 1, play: {type: attack, cost: %d, target: enemy, then: shattered, effects: [%s]}", cost, effects))
}

const idle = "play: {type: skill, cost: 1}"

func pane(id, rules string) string {
	return common(id, "limit: 1, "+idle+", pane: {rules: ["+rules+"]}")
}

func mark(id string) string { return et.Status(id, "description: A mark.") }

func token(id string) string {
	return et.Define("cards", id, "rarity: special, play: {type: skill, cost: 1, then: shattered}")
}

var fairCards = []string{
	common("plain", "play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 9 -> 12}]}, pane: {rules: [{modify: damage_dealt, add: 2, if: {type: attack}}]}"),
	common("heavy", "play: {type: attack, cost: 3, target: enemy, effects: [{do: damage, amount: 30 -> 40}]}"),
	common("salve", "play: {type: skill, cost: 1, then: shattered, effects: [{do: heal, amount: 9}]}, pane: {rules: [{on: fight_end, effects: [{do: gold, amount: 15}]}]}"),
	common("keen", idle+", pane: {rules: [{modify: damage_dealt, multiply: 1.5, if: {type: attack}}]}"),
	common("leech", "play: {type: attack, cost: 1, target: enemy, effects: [{do: damage, amount: 11}, {do: heal, amount: 2}]}"),
	skill("learn", 1, "{do: shield, amount: 3, per: {counter: lore}}, {do: raise, counter: lore}"),
	et.Define("counters", "lore", "lasts: run, at_most: 5"),
	common("pause", "limit: 1, play: {type: skill, cost: 3, then: shattered, effects: [{do: extra_turn}]}"),
}

var chain = []string{
	mark("static"),
	pane("a", "{on: shield_gained, effects: [{do: apply, status: static}]}"),
	pane("b", "{on: status_applied, effects: [{do: damage, amount: 1, to: random_enemy}]}"),
	pane("c", "{on: damage_dealt, if: {from: pane}, effects: [{do: shield, amount: 1}]}"),
}

var twoCopies = common("again", "play: {type: skill, cost: 0, effects: [{do: fetch, cards: {in: discard, where: {card: again}}}]}")

func TestEachWayToBreakTheGameIsFoundWithItsLeastSet(t *testing.T) {
	for _, c := range []struct {
		name  string
		files []string
		want  string
		unit  hunt.Unit
		// size is 0 where the rules leave it open.
		size int64
	}{
		{"a blow at the limit of 14 × 12", []string{attack("a", 3, "{do: damage, amount: 168}")}, "burst a", hunt.Damage, 168},
		{"a wall of shield", []string{attack("a", 3, "{do: shield, amount: 500}")}, "burst a", hunt.Shield, 500},
		{"a card that is strong only untempered", []string{attack("a", 3, "{do: damage, amount: 500 -> 5}")}, "burst a", hunt.Damage, 500},
		{"an option", []string{attack("a", 3, "{do: choose, options: [{effects: [{do: draw}]}, {effects: [{do: gold, amount: 900}]}]}")}, "burst a", hunt.Gold, 900},
		{"a card held and discarded", []string{
			common("a", "limit: 1, play: {type: skill, keywords: [unplayable], held: {rules: [{on: card_discarded, once: fight, if: {this_card: true}, effects: [{do: damage, amount: 900, to: random_enemy}]}]}}"),
		}, "burst a wreck", hunt.Damage, 0},
		{"one lit and one broken", []string{
			et.Status("glow", "stacking: multiply, rules: [{modify: damage_dealt, multiply: 2}]"),
			pane("a", "{on: pane_broken, once: fight, if: {while_lit: true}, effects: [{do: apply, status: glow}]}"),
			common("b", "limit: 1, play: {type: skill, cost: 1, effects: [{do: apply, status: glow, each: 6, per: own_stacks, if: {broken: true}}]}, "+et.IdlePane),
		}, "burst a b", hunt.Blow, 4 << 7},
		{"panes that are neighbours only in a ring", []string{
			pane("a", "{modify: damage_dealt, multiply: 90, if: {type: attack, first: fight, place: leftmost, count: {cards: {in: left, where: {card: punch}}}, is: 1}}"),
		}, "burst a punch", hunt.Blow, (4 + 2) * 90},
		{"three of which no two do anything", []string{
			mark("wet"), mark("live"),
			attack("a", 1, "{do: apply, status: wet, amount: 10}"),
			attack("b", 1, "{do: apply, status: live, each: 10, per: {stacks: wet}}"),
			attack("c", 1, "{do: damage, each: 10, per: {stacks: live}}"),
		}, "burst a b c", hunt.Damage, 1000},
		{"four of which no three do anything", []string{
			mark("wet"), mark("live"), mark("hot"),
			pane("a", "{on: fight_start, effects: [{do: apply, status: wet, amount: 10}]}"),
			attack("b", 1, "{do: apply, status: live, each: 10, per: {stacks: wet}}"),
			attack("c", 1, "{do: apply, status: hot, each: 10, per: {stacks: live}}"),
			attack("d", 1, "{do: damage, each: 10, per: {stacks: hot}}"),
		}, "burst a b c d", hunt.Damage, 10000},

		{"two copies that fetch each other", []string{twoCopies}, "loop again again", hunt.Plays, 0},
		{"a chain of three triggers", chain, "loop a b c", hunt.CutChains, 1},
		{"made cards that pay for each other", []string{
			token("ping"), token("pong"),
			pane("a", "{on: card_played, if: {card: pong}, effects: [{do: create, card: ping}]}"),
			pane("b", "{on: card_played, if: {card: ping}, effects: [{do: create, card: pong}]}, {on: fight_start, effects: [{do: create, card: ping}]}"),
			pane("c", "{on: card_shattered, effects: [{do: energy}]}"),
		}, "loop a b c", hunt.Plays, 0},
		{"extra turns", []string{
			common("a", "limit: 1, play: {type: skill, cost: 2, then: shattered, effects: [{do: extra_turn}]}"),
			common("b", "play: {type: skill, cost: 1, effects: [{do: fetch, from: shattered}]}"),
		}, "loop a b", hunt.Turns, 0},

		// Each is the gain of 20 turns over that of one.
		{"gold each turn", []string{pane("a", "{on: turn_end, effects: [{do: gold, amount: 3}]}")}, "stall a", hunt.Gold, 19 * 3},
		{"healing by the turn's number", []string{pane("a", "{on: fight_end, effects: [{do: heal, each: 2, per: turn}]}")}, "stall a", hunt.HP, 19 * 2},
		{"oils", []string{pane("a", "{on: turn_end, effects: [{do: oil}]}")}, "stall a", hunt.Oils, 2},
		{"a lasting counter", []string{
			et.Define("counters", "lore", "lasts: run"), pane("a", "{on: turn_end, effects: [{do: raise, counter: lore}]}"),
		}, "stall a", hunt.Points, 19},
		{"lasting tempers", []string{
			pane("a", "{on: turn_end, effects: [{do: change, tempered: true, for: run, cards: {in: deck, where: {tempered: false}, pick: random}}]}"),
		}, "stall a", hunt.Upgrades, 0},
		{"cracking and mending the starting pane", []string{
			et.Define("cards", "stub", "rarity: starter, "+idle+", "+et.IdlePane), et.Define("keepers", "boxer", "hp: 60, deck: [jab, duck], pane: stub"),
			pane("a", "{on: pane_cracked, once: turn, effects: [{do: gold, amount: 6}]}"), skill("b", 1, "{do: crack}"), skill("c", 1, "{do: mend}"),
		}, "stall a b c", hunt.Gold, 19 * 6},
		{"max HP for a kill, by a mark", []string{
			mark("patience"), pane("a", "{on: turn_end, effects: [{do: apply, status: patience}]}"),
			attack("b", 1, "{do: damage, amount: 6}, {do: max_hp, per: {stacks: patience}, if: {killed: true}}"),
		}, "stall a b", hunt.MaxHP, 19},
	} {
		t.Run(c.name, func(t *testing.T) {
			t.Parallel()
			lib := game(t, c.files...)
			r := search(t, lib, hunt.Plan{OnlyAdded: true}, 1)
			if got := names(r); !slices.Equal(got, []string{c.want}) {
				t.Fatalf("found %q, want only %q", got, c.want)
			}
			if f := r.Findings[0]; f.Unit != c.unit || c.size != 0 && f.Size != c.size {
				t.Errorf("its size is %d %s, want %d %s\n%s", f.Size, f.Unit, c.size, c.unit, f.Scenario)
			}
			pasteAndCheck(t, lib, r)
		})
	}
}

func TestWhatIsFairOrCannotBeOwnedIsNoFinding(t *testing.T) {
	const half = "{modify: damage_dealt, multiply: 8, if: {type: attack, first: fight}}"
	for name, files := range map[string][]string{
		"fair cards":                 fairCards,
		"a blow under the limit":     {attack("a", 3, "{do: damage, amount: 167}")},
		"gains that can be put off":  {common("a", "play: {type: skill, cost: 2, then: shattered, effects: [{do: oil, amount: 2}, {do: heal, amount: 20}, {do: gold, amount: 60}]}")},
		"a loop that costs HP":       {common("a", "play: {type: skill, cost: 0, then: hand, effects: [{do: lose_hp, amount: 1}]}")},
		"a loop of two, limited":     {strings.Replace(twoCopies, "price: 1", "price: 1, limit: 1", 1)},
		"a card that is only made":   {strings.Replace(token("a"), "cost: 1, then: shattered", "cost: 0, then: hand", 1), et.Define("oils", "b", "price: 1, effects: [{do: create, card: a}]")},
		"two that exclude the other": {common("a", "limit: 1, excludes: [b], "+idle+", pane: {rules: ["+half+"]}"), pane("b", half)},
		"two of different keepers": {
			et.Define("keepers", "dancer", "hp: 60, deck: [jab, duck]"),
			common("a", "limit: 1, keeper: boxer, "+idle+", pane: {rules: ["+half+"]}"), common("b", "limit: 1, keeper: dancer, "+idle+", pane: {rules: ["+half+"]}"),
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			if r := search(t, game(t, files...), hunt.Plan{OnlyAdded: true}, 1); len(r.Findings) > 0 {
				t.Errorf("found %q:\n%s", names(r), r.Findings[0].Scenario)
			}
		})
	}
	// The same two are a finding when nothing keeps them apart.
	finding(t, search(t, game(t, pane("a", half), pane("b", half)), hunt.Plan{OnlyAdded: true}, 1), "burst a b")
}

// refund makes two copies of any card that costs 1 and draws a loop.
var refund = pane("refund", "{on: card_drawn, effects: [{do: energy}]}")

// withBuiltIn is the small game with more cards in its first pack, and the files as an added one.
func withBuiltIn(t *testing.T, builtIn []string, files ...string) *content.Library {
	t.Helper()
	first := game(t).Packs()[0]
	for i, text := range builtIn {
		first.Files[fmt.Sprint("more", i, ".yaml")] = []byte(text)
	}
	return load(t, first, et.Pack(files...))
}

func TestACopyOfABrokenCardIsAFindingThatNamesItAndComesLast(t *testing.T) {
	const half = "{modify: damage_dealt, multiply: 8, if: {type: attack, first: fight}}"
	fetching := func(id, fetched string) string {
		return common(id, "limit: 1, play: {type: skill, cost: 0, effects: [{do: fetch, cards: {in: discard, where: {"+fetched+"}}}]}")
	}
	for want, c := range map[string]struct{ builtIn, added []string }{
		"burst copy partner": {[]string{pane("old", half), pane("partner", half)}, []string{pane("copy", half)}},
		"loop copy partner":  {[]string{fetching("old", "card: partner"), fetching("partner", "type: skill")}, []string{fetching("copy", "card: partner")}},
	} {
		lib := withBuiltIn(t, c.builtIn, append(c.added, chain...)...)
		r := search(t, lib, hunt.Plan{OnlyAdded: true}, 1)
		f := finding(t, r, want)
		if len(f.Like) != 1 || f.Like[0].Card != "old" || f.Like[0].InPlaceOf != "copy" || f.Already != nil || r.Titles.Cards["old"] == "" {
			t.Errorf("%s is like %+v, with %+v already and the titles %v; want Old in place of Copy", want, f.Like, f.Already, r.Titles)
		}
		if names(r)[0] != "loop a b c" || !r.Findings[0].IsNew() {
			t.Errorf("found %q, want the new loop first though it has more cards", names(r))
		}
		pasteAndCheck(t, lib, r)
	}
}

func TestABurstSaysWhenBuiltInCardsGiveALesserOrLaterOne(t *testing.T) {
	times := func(n int) string {
		return fmt.Sprintf("{modify: damage_dealt, multiply: %d, if: {type: attack, first: fight}}", n)
	}
	wet := func(id, when string) string {
		return pane(id, "{on: "+when+", once: fight, effects: [{do: apply, status: wet, amount: 30}]}")
	}
	// The limit for two commons is 2 × 12 × 14 = 336 on turn 1, and 672 on turn 2.
	for name, c := range map[string]struct {
		builtIn []string
		added   string
		turn    int64
	}{
		"lesser": {[]string{pane("old", times(3)), pane("partner", times(10))}, pane("new", times(10)), 1},
		"later":  {[]string{mark("wet"), wet("old", "turn_end"), attack("partner", 1, "{do: damage, each: 30, per: {stacks: wet}}")}, wet("new", "fight_start"), 2},
	} {
		f := finding(t, search(t, withBuiltIn(t, c.builtIn, c.added), hunt.Plan{OnlyAdded: true}, 1), "burst new partner")
		if !f.IsNew() || len(f.Already) != 1 || f.Already[0].Card != "old" || f.Already[0].Turn != c.turn {
			t.Errorf("%s: it is like %+v, with %+v already; want only Old already, on turn %d", name, f.Like, f.Already, c.turn)
		}
	}
}

func TestABystanderIsLeftOut(t *testing.T) {
	for name, c := range map[string]struct {
		builtIn, added string
		want           hunt.LeftOut
	}{
		// 15 × 30 is beyond the limit of two cards, and Chop's 16 does as well.
		"a payload": {
			pane("old", "{modify: damage_dealt, multiply: 30, if: {type: attack, first: fight, rarity: uncommon}}"),
			strings.Replace(attack("new", 1, "{do: damage, amount: 15}"), "common", "uncommon", 1),
			hunt.LeftOut{Kind: hunt.Burst, Cards: []string{"new", "old"}, Plain: "chop"},
		},
		// It needs a neighbour, and of the built-in cards only Punch has a pane.
		"any pane": {
			pane("old", "{on: turn_end, if: {count: {cards: {in: left}}, is: 1}, effects: [{do: gold, amount: 3}]}"),
			common("new", idle+", "+et.IdlePane),
			hunt.LeftOut{Kind: hunt.Stall, Cards: []string{"new", "old"}},
		},
	} {
		builtIn := []string{c.builtIn}
		for i := 0; c.want.Plain == "" && i < 12; i++ { // so that most cards have one
			builtIn = append(builtIn, common(fmt.Sprint("glass", i), idle+", "+et.IdlePane))
		}
		r := search(t, withBuiltIn(t, builtIn, c.added), hunt.Plan{OnlyAdded: true}, 1)
		if len(r.Findings) > 0 || !slices.ContainsFunc(r.Ordinary, func(o hunt.LeftOut) bool { return reflect.DeepEqual(o, c.want) }) {
			t.Errorf("%s: found %q and left out %+v, want only %+v left out", name, names(r), r.Ordinary, c.want)
		}
	}
}

func TestFindingsThatDifferByACardAreFolded(t *testing.T) {
	// Hit and Kick draw too, so there are six loops: Refund with any two of the three.
	r := search(t, game(t, refund, skill("peek", 1, "{do: draw}")), hunt.Plan{}, 0)
	sets := len(r.Findings)
	for _, f := range r.Findings {
		sets += len(f.Variants)
	}
	if sets != 6 || len(r.Findings) > 3 || names(r)[0] != "loop kick kick refund" {
		t.Errorf("found %d sets as %q, want 6 as at most 3, with the one that deals most first", sets, names(r))
	}
}

func TestWhatAPackReplacesCountsAsAdded(t *testing.T) {
	packs := game(t).Packs()
	packs[0].Files["glow.yaml"] = []byte(et.Status("glow", "rules: [{modify: damage_dealt, add: 1}]") + "\n" + skill("shine", 1, "{do: apply, status: glow}"))
	lib := load(t, packs[0], et.Pack(attack("chop", 3, "{do: damage, amount: 900}"), et.Status("glow", "rules: [{modify: damage_dealt, add: 900}]")))
	r := search(t, lib, hunt.Plan{OnlyAdded: true}, 0)
	if got := slices.Sorted(slices.Values(names(r))); !slices.Equal(r.Added, []string{"chop", "shine"}) || !slices.Equal(got, []string{"burst chop", "burst shine"}) {
		t.Errorf("found %q among the added cards %q, want a burst of each of Chop and Shine", got, r.Added)
	}
}

func TestABrokenStartingCardIsNotBlamedOnEveryOther(t *testing.T) {
	lib := game(t, pane("sun", "{on: turn_start, effects: [{do: damage, amount: 900, to: all_enemies}]}"), et.Define("keepers", "boxer", "hp: 60, deck: [jab, duck], pane: sun"))
	if got := names(search(t, lib, hunt.Plan{}, 0)); !slices.Equal(got, []string{"burst sun"}) {
		t.Errorf("found %q, want only Sun", got)
	}
}

func TestScenariosPassWhateverThingsAreCalled(t *testing.T) {
	ids := []string{"null", "true", "no", "007", "1e3", "0x1f", "ëlan_火", strings.Repeat("w", 100)}
	var files []string
	for _, id := range ids {
		files = append(files, fmt.Sprintf(`cards: [{id: "%s", title: "It's \"x\": #1 -> <b>{y}</b> \\ é, [z]", rarity: common, price: 1, %s,`+
			` pane: {rules: [{on: shield_gained, effects: [{do: shield, amount: 1}]}]}}]`, id, idle))
	}
	lib := game(t, append(files, `keepers: [{id: "null", title: "~", hp: 7, deck: [jab, duck]}]`)...)
	r := search(t, lib, hunt.Plan{OnlyAdded: true, Keeper: "NULL"}, 0)
	if len(r.Findings) != len(ids) {
		t.Fatalf("found %q, want a loop for each of %q", names(r), ids)
	}
	pasteAndCheck(t, lib, r)
}

func TestAnUnknownKeeperIsRefused(t *testing.T) {
	if _, err := hunt.New(game(t), hunt.Plan{Keeper: "boxr"}); err == nil || !strings.Contains(err.Error(), `did you mean "boxer"`) {
		t.Errorf("got %v, want a hint", err)
	}
}
