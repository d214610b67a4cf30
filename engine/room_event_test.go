package engine_test

import (
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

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

func opening(effects string) string {
	return et.Define("events", "door", "opening: true, options: [{title: Enter, outcome: In., effects: ["+effects+"]}]")
}

func TestAnOpeningEventComesBeforeTheMapAndNeverOnIt(t *testing.T) {
	lib := et.Load(t, opening("{do: slot}, {do: transform_card, amount: 1, random: true}"), et.Ware("gem", "rarity: rare"))
	g := begin(t, lib, "any")
	equal(t, "phase", g.Phase(), engine.AtEvent)
	v := g.reload().do(item(engine.Answer, 1), leave).View()
	equal(t, "slots, cards and floors", []int{v.Slots, len(v.Deck), v.Stats.Floors}, []int{5, 4, 0})
	equal(t, "newest card", v.Deck[3].Def.ID, "gem")
	for !g.Phase().Over() {
		if g.do(g.Legal(nil)[0]).Phase() == engine.AtEvent {
			t.Fatal("the opening event is on the map")
		}
	}
}

func TestAnOptionCannotTakeTheLastMaxHP(t *testing.T) {
	begin(t, et.Load(t, opening("{do: lose_max_hp, amount: 50}")), "any").refuses(item(engine.Answer, 1), engine.NotEnoughHP)
}

func TestEachFightOfAnEventHasItsOwnShuffles(t *testing.T) {
	files, kinds := manyKinds(20)
	const brawl = "options: [{title: Fight, outcome: On., effects: [{do: fight, encounter: plain}], then: again}, {title: Go, outcome: Off.}]"
	g := begin(t, et.Load(t, append(files,
		et.Keeper("hp: 50, pane: doom, deck: ["+strings.Join(strings.Fields(kinds), ", ")+"]"), et.Pane("doom", "{on: turn_end, effects: [{do: damage, amount: 9, to: all_enemies}]}"),
		et.Define("events", "door", "opening: true, "+brawl), et.Define("events", "again", "page: true, "+brawl))...), "pages")
	hands := map[string]bool{}
	for range 3 {
		hands[g.do(item(engine.Answer, 1), leave).hand()] = true
		g.do(endTurn, leave)
	}
	equal(t, "different opening hands", len(hands), 3)
}
