package bot_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

const walkOn = "{title: Walk on, outcome: Gone.}"

func opening(options string) string {
	return et.Define("events", "door", "opening: true, options: ["+options+"]")
}

func page(id, options string) string {
	return et.Define("events", id, "page: true, options: ["+options+"]")
}

// playOpening plays a run as far as the map.
func playOpening(t *testing.T, kind bot.Kind, lib *content.Library) *engine.Run {
	t.Helper()
	run := begin(t, lib, engine.Setup{})
	playWhile(t, bot.New(kind, "event"), run, func() bool { return run.Phase() != engine.OnMap || run.Inspect().Asking() != nil })
	return run
}

// The keeper begins with 100 gold and 50 HP, and deals up to 12 a turn.
func TestAnAnswerIsJudgedByWhereItLeads(t *testing.T) {
	const (
		toll  = "{title: Pay, outcome: Paid., effects: [{do: lose_gold, amount: 10}], then: vault}"
		loot  = "{title: Loot, outcome: Rich., effects: [{do: gold, amount: 60}]}"
		brawl = "{title: Fight, outcome: Done., effects: [{do: fight, encounter: guards}], then: vault}"
	)
	guards := func(enemies string) string {
		return et.Define("encounters", "guards", "tier: hard, enemies: ["+enemies+"]")
	}
	for name, c := range map[string]struct {
		files []string
		gold  int64
	}{
		"pays for a page that pays more": {[]string{opening(walkOn + ", " + toll), page("vault", walkOn+", "+loot)}, 150},
		"looks two pages on": {[]string{
			opening(walkOn + ", " + toll), page("vault", walkOn+", {title: Dig, outcome: Deeper., effects: [{do: turn_to, page: cellar}]}"), page("cellar", loot),
		}, 150},
		"does not pay for nothing":       {[]string{opening(toll + ", " + walkOn), page("vault", walkOn)}, 100},
		"takes an easy fight for spoils": {[]string{opening(walkOn + ", " + brawl), page("vault", loot), guards("gnat")}, 170},
		"shuns a hopeless fight":         {[]string{opening(brawl + ", " + walkOn), page("vault", loot), guards("brute, brute")}, 100},
		"leaves a loop that gives nothing": {[]string{
			opening("{title: Enter, outcome: In., then: maze}"),
			page("maze", "{title: Wander, outcome: Again., then: maze}, {title: Bribe, outcome: Out., effects: [{do: lose_gold, amount: 30}]}"),
		}, 70},
		// The opening and eleven laps are twelve answers.
		"leaves a loop that pays for ever": {[]string{
			opening("{title: Enter, outcome: In., then: mint}"),
			page("mint", "{title: Strike, outcome: Again., effects: [{do: gold, amount: 5}], then: mint}, {title: Go, outcome: On., then: porch}"),
			page("porch", "{title: Back, outcome: In., then: mint}, "+walkOn),
		}, 155},
	} {
		t.Run(name, func(t *testing.T) {
			lib := et.Load(t, c.files...)
			forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
				if run := playOpening(t, kind, lib); run.Phase() != engine.OnMap || run.Inspect().Gold() != c.gold {
					t.Errorf("the run is at %v with %d gold, want the map and %d", run.Phase(), run.Inspect().Gold(), c.gold)
				}
			})
		})
	}
}

func TestAnEventWithNoWayOutIsGivenUp(t *testing.T) {
	lib := et.Load(t, opening("{title: Enter, outcome: In., then: maze}"), page("maze", "{title: Left, outcome: Again., then: maze}, {title: Bribe, if: {count: gold, at_least: 999}, outcome: Out.}"))
	forEach(t, everyBot, func(t *testing.T, kind bot.Kind) {
		if _, commands := playOut(t, kind, lib, engine.Setup{}); count(commands, engine.GiveUp) != 1 {
			t.Errorf("the run ended with %+v", commands[len(commands)-1])
		}
	})
}

func TestARuleThatAsksBetweenFightsIsAnswered(t *testing.T) {
	for _, trigger := range []string{"run_start", "card_gained"} {
		lib := withKiln(t, et.Card("junk", "type: curse, keywords: [unplayable]"),
			opening("{title: Take, outcome: Yours., effects: [{do: add_card, card: strike}]}"),
			et.Pane("sieve", "{on: "+trigger+", once: run, effects: [{do: remove_card}]}"),
			et.Keeper("hp: 99, pane: sieve, deck: [strike, strike, strike, junk, strike, block, block]"))
		forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
			run := begin(t, lib, engine.Setup{})
			playWhile(t, bot.New(kind, "ask"), run, func() bool { return run.Inspect().Floor() < 3 })
			for _, card := range run.Inspect().Collection().Deck {
				if card.Def.ID == "junk" {
					t.Errorf("on %s it removed another card than the junk", trigger)
				}
			}
		})
	}
}

func TestCopiesThatDifferOnlyByACounterAreToldApart(t *testing.T) {
	lib := withKiln(t, "counters: [{id: edge, title: Edge, lasts: run, rules: [{modify: damage_dealt, add: 1}]}]",
		opening(`{title: Hone, outcome: Sharp., effects: [{do: raise, counter: edge, amount: 30, cards: {in: deck, where: {type: attack}, pick: random}}, {do: copy_card}]}`),
		et.Keeper("hp: 99, deck: [strike, strike, strike, strike, strike, strike, strike, block, block]"))
	forEach(t, thinkers, func(t *testing.T, kind bot.Kind) {
		if counters := playOpening(t, kind, lib).Inspect().Marks().Counters; len(counters) != 2 || counters[0].Card == 1 {
			t.Errorf("the counters are %+v, want those of a honed Strike that is not the first, and of its copy", counters)
		}
	})
}
