package engine_test

import (
	"fmt"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// twisted starts a fight with 20 of 50 HP under one twist. A gnat dies of one Spark.
func twisted(t *testing.T, twist string, tb table) *game {
	t.Helper()
	lib := et.Core(t, et.Enemy("dummy", "hp: 100, moves: [{title: Hit, effects: [{do: damage, amount: 3}]}]"), et.Enemy("gnat", "hp: 1, moves: [{title: Wait}]"))
	tb.hp = 20
	fixture := tb.fixture()
	fixture.Twists = []string{twist}
	run, log, err := engine.NewFight(lib, fixture)
	if err != nil {
		t.Fatal(err)
	}
	return &game{run, t, lib, log}
}

func (g *game) lightFirstCard() *game {
	g.t.Helper()
	return g.do(onCard(engine.Light, g.View().Piles.Hand[0].UID))
}

func TestTheTwistsOfTheLantern(t *testing.T) {
	g := twisted(t, "candlemas", table{hand: "spark"}).play("end")
	equal(t, "Candlemas: HP after a blow of 3 + 2 in the dark", g.keeper().HP, 15)
	equal(t, "Candlemas: energy after lighting", g.lightFirstCard().View().Energy, 3)
	equal(t, "Candlemas: HP after a bare 3", g.play("end").keeper().HP, 12)

	g = twisted(t, "stone_throwing", table{hand: "guard", panes: "spark"})
	most := g.keeper().MaxHP
	g.do(engine.Command{Type: engine.Break, Card: g.View().Lantern[0].UID, Target: 1})
	equal(t, "Stones and Slings: three times 4, and the max HP lost", [2]int64{g.harm(1), most - g.keeper().MaxHP}, [2]int64{12, 2})

	g = twisted(t, "dead_wood", table{hand: "taper spark", enemies: "gnat"}).lightFirstCard().play("spark")
	equal(t, "Dead Wood: the deck after a starter was lit", g.deck(), "spark")
	g = twisted(t, "dead_wood", table{hand: "wick_newt spark", enemies: "gnat"}).lightFirstCard().play("spark")
	equal(t, "Dead Wood: the deck after another card was lit", g.deck(), "wick_newt spark")

	g = twisted(t, "lampwork", table{hand: "taper spark", enemies: "gnat"}).lightFirstCard().play("spark")
	equal(t, "Lampwork: the deck", g.deck(), "taper+ spark")

	g = twisted(t, "whitewash", table{hand: "spark", panes: "guard"}).play("spark")
	equal(t, "Whitewash: 4 and three empty slots, of 100 × 1.04", [2]int64{g.harm(1), g.fighter(1).MaxHP}, [2]int64{7, 104})

	g = twisted(t, "consecration", table{hand: "taper spark", enemies: "gnat"}).lightFirstCard().play("spark")
	equal(t, "Consecration: HP after keeping", g.do(onCard(engine.Keep, g.View().Deck[0].UID)).keeper().HP, 22)
}

// The daily takes any two twists, and a custom run any number.
func TestTheCoreTwistsCanBePlayedTogether(t *testing.T) {
	lib := et.Core(t)
	var all []string
	for i, a := range lib.Twists {
		all = append(all, a.ID)
		for j, b := range lib.Twists[:i] {
			if !passesFirstFloors(t, lib, i+j, []string{a.ID, b.ID}) {
				t.Errorf("no run gets past its first floors with %s and %s", a.ID, b.ID)
			}
		}
	}
	for n := range len(lib.Keepers) * len(lib.Lanterns) {
		playTwisted(t, lib, n, all, func(*engine.Run) bool { return true })
	}
}

func passesFirstFloors(t *testing.T, lib *content.Library, from int, twists []string) bool {
	t.Helper()
	const tries, floors = 3, 6
	for n := from; n < from+tries; n++ {
		if run := playTwisted(t, lib, n, twists, func(run *engine.Run) bool { return run.Inspect().Floor() <= floors }); !run.Phase().Over() {
			return true
		}
	}
	return false
}

// playTwisted has the greedy bot play the nth pairing of keeper and lantern, and fails if the run gets stuck.
func playTwisted(t *testing.T, lib *content.Library, n int, twists []string, going func(*engine.Run) bool) *engine.Run {
	t.Helper()
	setup := engine.Setup{
		Seed: fmt.Sprint("twisted ", n), Twists: twists,
		Keeper: lib.Keepers[n%len(lib.Keepers)].ID, Lantern: lib.Lanterns[n/len(lib.Keepers)%len(lib.Lanterns)].ID,
	}
	run, _, err := engine.New(lib, setup)
	if err != nil {
		t.Fatal(err)
	}
	for player := bot.New(bot.Greedy, setup.Seed); !run.Phase().Over() && going(run); {
		c := player.Choose(run)
		if _, err := run.Apply(c); err != nil || c.Type == engine.GiveUp {
			t.Fatalf("%+v is stuck at %+v: %v", setup, c, err)
		}
	}
	return run
}
