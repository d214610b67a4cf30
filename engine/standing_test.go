package engine_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// placedPanes are panes whose use depends on their place, and lanterns to hold them.
var placedPanes = []string{
	"lanterns: [{id: row, title: Row, slots: 5}, {id: hoop, title: Hoop, shape: ring, slots: 5}, {id: beam, title: Beam, slots: 5, lit_slots: 2}]",
	et.Stacked("edge", "replace", "{modify: damage_dealt, add: 2, if: {type: attack}}"),
	et.Pane("zap", "{on: turn_end, effects: [{do: damage, amount: 3, to: all_enemies}]}"),
	et.Pane("ward", "{on: turn_end, effects: [{do: shield, amount: 2}]}"),
	et.Pane("dawn", "{on: fight_start, effects: [{do: shield, amount: 2}]}"),
	et.Pane("again", "{modify: pane_repeats, add: 1, if: {pane: right}}"),
	et.Pane("ear", "{on: pane_triggered, if: {pane: either}, effects: [{do: shield, amount: 1}]}"),
	et.Pane("lens", "{modify: damage_dealt, add: 3, if: {pane: left}}"),
	et.Pane("first", "{modify: damage_dealt, add: 1, if: {place: leftmost}}"),
	et.Pane("unfirst", "{modify: shield, add: 1, if: {not: {place: leftmost}}}"),
	et.Pane("friend", "{modify: shield, add: 1, if: {beside: bell}}"),
	et.Pane("tail", "{on: turn_end, effects: [{do: shield, per: {cards: all_left}}]}"),
	et.Pane("roomy", "{modify: shield, add: 1, per: {value: empty_slots}}"),
	et.Pane("flame", "{modify: damage_dealt, add: 4, if: {while_lit: true}}"),
	et.Pane("half", "{modify: damage_dealt, add: 1}, {modify: shield, add: 1, if: {while_lit: true}}"),
	et.Pane("flint", "{on: pane_lit, if: {this_card: true}, effects: [{do: energy}]}, {modify: damage_dealt, add: 3, if: {pane: left}}"),
	et.Pane("wish", "{on: turn_end, once: run, effects: [{do: shield, amount: 1}]}"),
	et.Define("cards", "bell", "rarity: special, tags: [bell], "+et.IdlePlay+", pane: {rules: [{modify: shield, add: 1}]}"),
	et.Define("cards", "glass", "rarity: special, "+et.IdlePlay+", pane: {mirrors: left}"),
}

func fightWithLantern(t *testing.T, lib *content.Library, lantern string, tb table) *game {
	t.Helper()
	fixture := tb.fixture()
	fixture.Lantern = lantern
	run, log, err := engine.NewFight(lib, fixture)
	if err != nil {
		t.Fatal(err)
	}
	return &game{run, t, lib, log}
}

func TestAPaneSaysWhyItIsDarkAndWhatItIsLinkedTo(t *testing.T) {
	lib := et.Load(t, placedPanes...)
	for _, c := range []struct {
		lantern, panes string
		slot           int
		why            string
		links          []int
	}{
		{"row", "edge edge", 0, "", nil},
		{"row", "edge edge", 1, "Another Edge already does this.", nil},
		{"row", "again zap", 0, "", []int{1}},
		{"row", "again edge", 0, "The pane to its right never triggers.", nil},
		{"row", "zap again", 1, "There is no pane to its right until you light one.", nil},
		{"hoop", "zap again", 1, "", []int{0}},
		{"row", "zap ear ward", 1, "", []int{0, 2}},
		{"row", "ear ear", 0, "No pane beside it ever triggers.", nil},
		{"row", "again ear zap", 0, "", []int{1}},
		{"row", "again ear edge", 0, "The pane to its right never triggers.", nil},
		{"row", "zap lens", 1, "", []int{0}},
		{"row", "ward lens", 1, "The pane to its left deals no damage of its own.", nil},
		{"row", "first zap", 0, "", nil},
		{"row", "zap first", 1, "It works only when leftmost.", nil},
		{"row", "unfirst", 0, "The lantern does not meet its condition.", nil},
		{"row", "bell friend zap", 1, "", []int{0}},
		{"row", "bell zap friend", 2, "No pane beside it has the bell tag.", nil},
		{"row", "tail zap", 0, "There is no pane to its left.", nil},
		{"row", "tail ear", 0, "", nil},
		{"row", "zap ward tail", 2, "", []int{0, 1}},
		{"row", "roomy zap zap zap zap", 0, "It counts nothing where it is.", nil},
		{"row", "ward flint", 1, "The pane to its left deals no damage of its own.", nil},
		{"row", "flame", 0, "It works only while lit.", nil},
		{"row", "zap glass glass", 2, "", []int{1}},
		{"row", "glass zap", 0, "There is no pane to its left.", nil},
		{"row", "flame glass", 1, "The pane to its left has nothing for it to copy.", nil},
		{"row", "wish glass", 1, "The pane to its left has nothing for it to copy.", nil},
		{"beam", "zap zap ward", 2, "It is outside the beam this turn.", nil},
	} {
		got := fightWithLantern(t, lib, c.lantern, table{panes: c.panes}).View().Standings()[c.slot]
		what := fmt.Sprintf("slot %d of %q in a %s", c.slot, c.panes, c.lantern)
		equal(t, "why of "+what, got.Why, c.why)
		equal(t, "darkness of "+what, [2]bool{got.Dark, got.Reason != engine.NotDark}, [2]bool{c.why != "", c.why != ""})
		equal(t, "links of "+what, got.Links, c.links)
	}
}

func TestStandingsFollowTheFight(t *testing.T) {
	g := fight(t, table{hand: "flame", panes: "wish half"}, placedPanes...)
	equal(t, "note", g.View().Standings()[1].Loses, "Once set, it loses its “while lit” part.")
	equal(t, "note", fight(t, table{panes: "zap flint"}, placedPanes...).View().Standings()[1].Loses, "Once set, it loses its “when lit” part.")
	standings := g.do(onCard(engine.Light, 1), endTurn).View().Standings()
	equal(t, "reason of a spent pane", standings[0].Reason, engine.DarkSpent)
	equal(t, "standing of a lit pane", standings[2], engine.PaneStanding{})
}

func TestBetweenFightsTheBeamCouldBeAnywhere(t *testing.T) {
	owned := fightWithLantern(t, et.Load(t, placedPanes...), "beam", table{hand: "strike", panes: "edge zap dawn edge", enemies: "gnat"}).play("strike").View().Collection
	standings := owned.Standings()
	equal(t, "why", standings[2].Why, "It acts as a fight starts, when the beam is elsewhere.")
	equal(t, "darkness of a copy that is sometimes alone in the beam", standings[3].Dark, false)
}

func TestATagThatCanBeGrantedMakesNoPaneDark(t *testing.T) {
	files := append(slices.Clone(placedPanes), et.Status("belled", "rules: [{grant_tag: bell}]"))
	equal(t, "darkness", fight(t, table{panes: "zap friend"}, files...).View().Standings()[1].Dark, false)
}

func TestAProspectIsDarkOnlyIfNoPlaceWouldDo(t *testing.T) {
	lib := et.Load(t, placedPanes...)
	for _, c := range []struct{ panes, card, why, note string }{
		{panes: "edge", card: "edge", why: "Another Edge already does this."},
		{panes: "zap", card: "first"},
		{panes: "zap edge", card: "again"},
		{panes: "edge bell", card: "again", why: "No pane in your lantern ever triggers."},
		{panes: "bell zap zap zap zap", card: "friend"},
		{panes: "zap zap zap zap zap", card: "roomy", why: "Your lantern has too little for it to count."},
		{panes: "zap", card: "flame", note: "It works only while lit."},
	} {
		def, err := content.Find[*content.Card](lib, c.card)
		if err != nil {
			t.Fatal(err)
		}
		got := fightIn(t, lib, table{panes: c.panes}).View().Prospect(engine.Card{Def: def})
		equal(t, c.card+" for "+c.panes, [2]string{got.Why, got.Note}, [2]string{c.why, c.note})
	}
}

func TestAProspectNamesThePartThatNeedsAWick(t *testing.T) {
	lib := et.Load(t, append(slices.Clone(placedPanes),
		et.Pane("extra", "{on: turn_end, effects: [{do: shield, amount: 1}, {do: shield, amount: 2, if: {while_lit: true}}]}"),
		et.Pane("settled", "{modify: shield, add: 1}, {modify: damage_dealt, add: 1, if: {while_lit: false}}"))...)
	const when, while = "Once set, it loses its “when lit” part.", "Once set, it loses its “while lit” part."
	for card, want := range map[string]string{"flint": when, "half": while, "extra": while, "settled": "", "zap": ""} {
		def, err := content.Find[*content.Card](lib, card)
		if err != nil {
			t.Fatal(err)
		}
		equal(t, "loss of "+card, fightIn(t, lib, table{panes: "zap"}).View().Prospect(engine.Card{Def: def}).Loses, want)
	}
}

// didSomething reports whether an event shows a pane to have had any effect.
func didSomething(e engine.Event, pane engine.UID) bool {
	its := func(s engine.Source) bool { return s.Kind == engine.FromPane && s.UID == pane }
	if its(e.Source) && e.Kind != engine.Triggered {
		return true
	}
	return e.Ledger != nil && slices.ContainsFunc(e.Ledger.Lines, func(line engine.Entry) bool { return its(line.Source) && !line.Lost })
}

// A fight goes the same without the rules of its dark panes. Mirrors and repeats leave no event of their own, so this is what checks them.
func TestADarkPaneMakesNoDifferenceToARealFight(t *testing.T) {
	lib, rolls, dark := et.Load(t, placedPanes...), rand.New(rand.NewPCG(1, 2)), 0
	names := strings.Fields("edge zap ward again ear lens first unfirst friend tail roomy flame half bell glass")
	for range 400 {
		panes := make([]string, 1+rolls.IntN(5))
		for i := range panes {
			panes[i] = names[rolls.IntN(len(names))]
		}
		lantern := []string{"row", "hoop"}[rolls.IntN(2)]
		outcome := func(panes []string) [2]int64 {
			g := fightWithLantern(t, lib, lantern, table{hand: "strike block", panes: strings.Join(panes, " "), enemies: "brute brute brute"}).play("strike block end")
			return [2]int64{g.harm(engine.Keeper), g.harm(1)}
		}
		for slot, standing := range fightWithLantern(t, lib, lantern, table{panes: strings.Join(panes, " ")}).View().Standings() {
			if standing.Dark {
				dark++
				idle := slices.Clone(panes)
				idle[slot] = "study"
				equal(t, fmt.Sprintf("harm without slot %d of %v in a %s", slot, panes, lantern), outcome(idle), outcome(panes))
			}
		}
	}
	if dark < 100 {
		t.Errorf("only %d dark panes were tried", dark)
	}
}

func TestNoDarkPaneOfTheCoreGameActs(t *testing.T) {
	lib, rolls, watched := et.Core(t), rand.New(rand.NewPCG(3, 4)), 0
	cards := slices.DeleteFunc(slices.Clone(lib.Cards), func(c *content.Card) bool { return !c.HasPane() })
	deal := func(n int64) string {
		var ids []string
		for range n {
			ids = append(ids, cards[rolls.IntN(len(cards))].ID)
		}
		return strings.Join(ids, " ")
	}
	for range 200 {
		kind := lib.Lanterns[rolls.IntN(len(lib.Lanterns))]
		g := fightWithLantern(t, lib, kind.ID, table{hand: deal(5), draw: deal(8), panes: deal(kind.Slots), enemies: lib.Enemies[rolls.IntN(len(lib.Enemies))].ID})
		owned, bright := g.View().Collection, map[engine.UID]bool{} // a pane that has worked may have put something off
		note := func() {
			for slot, standing := range owned.Standings() {
				bright[owned.Lantern[slot].UID] = bright[owned.Lantern[slot].UID] || !standing.Dark
			}
		}
		note()
		for step := 0; step < 20 && g.Phase() == engine.InCombat; step++ {
			legal := g.Legal(nil)
			for _, e := range g.do(legal[rolls.IntN(len(legal))]).log {
				if e.Cards != nil {
					owned = *e.Cards
					note()
				}
				if e.Kind == engine.FightWon || e.Kind == engine.Folded {
					break
				}
				for _, pane := range owned.Lantern {
					if !bright[pane.UID] {
						watched++
						if didSomething(e, pane.UID) {
							t.Fatalf("%s is dark among %s, yet: %s", pane.Def.ID, g.lantern(), e)
						}
					}
				}
			}
		}
	}
	if watched == 0 {
		t.Error("no pane was dark")
	}
}
