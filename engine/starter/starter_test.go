package starter_test

import (
	"strconv"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/scenario"
	"github.com/glasswick/glasswick/engine/starter"
)

func overCore(t *testing.T, kind starter.Kind) *content.Library {
	t.Helper()
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		t.Fatal(err)
	}
	lib, err := content.Load(core, starter.Pack(kind, "mine"))
	if err != nil {
		t.Fatal(err)
	}
	return lib
}

func TestEveryStartPassesCheckWithNoWarning(t *testing.T) {
	for _, kind := range []starter.Kind{starter.Card, starter.Keeper, starter.Game} {
		if r := scenario.Check(overCore(t, kind)); len(r.Errors)+len(r.Warnings) > 0 || r.Counts.Scenarios == 0 {
			t.Errorf("kind %d: %+v", kind, r)
		}
	}
}

func TestTheKeeperAndTheGameCanBeWonAndLost(t *testing.T) {
	for kind, keeper := range map[starter.Kind]string{starter.Keeper: "gardener", starter.Game: "wanderer"} {
		lib, endings := overCore(t, kind), map[engine.Phase]bool{}
		for seed := 0; seed < 60 && len(endings) < 2; seed++ {
			run, _, err := engine.New(lib, engine.Setup{Seed: strconv.Itoa(seed), Keeper: keeper})
			for player := bot.New(bot.Greedy, "start"); err == nil && !run.Phase().Over(); {
				_, err = run.Apply(player.Choose(run))
			}
			if err != nil {
				t.Fatal(err)
			}
			endings[run.Phase()] = true
		}
		if !endings[engine.Won] || !endings[engine.Lost] {
			t.Errorf("the %s's runs end only in %v", keeper, endings)
		}
	}
}

func TestAnyNameGivesAnIDAndATitle(t *testing.T) {
	for _, c := range []struct{ name, id, title string }{
		{"high-table", "high_table", "High Table"},
		{"high_table", "high_table", "High Table"},
		{"Jack-in-the-Green", "jack_in_the_green", "Jack-in-the-Green"},
		{"  E\u0301te\u0301 a\u0300 Paris ", "été_à_paris", "Été à Paris"},
		{`It's "#1": a\b, {c} & *d`, "it_s_1_a_b_c_d", `It's "#1": a\b, {c} & *d`},
		{"1984", "1984", "1984"},
		{"null", "null", "Null"},
		{"A -> B", "a_b", "A -> B"},
		{"$TITLE $ID", "title_id", "$TITLE $ID"},
		{"Core", "my_core", "Core"},
		{"花火", "花火", "花火"},
		{"दीया ३", "दीया", "दीया ३"},
		{"!?", "untitled", "!?"},
		{"", "untitled", "Untitled"},
		{"a\tb\nc\xffd", "a_b_c_d", "A B C D"},
		{strings.Repeat("ab ", 100), strings.Repeat("ab_", 19) + "ab", strings.Repeat("Ab ", 19) + "Ab"},
	} {
		lib, err := content.Load(starter.Pack(starter.Game, c.name))
		if err != nil {
			t.Errorf("%q: %v", c.name, err)
		} else if game := lib.Game(); game.ID != c.id || game.Title != c.title {
			t.Errorf("%q gives the id %q and the title %q, want %q and %q", c.name, game.ID, game.Title, c.id, c.title)
		}
	}
}
