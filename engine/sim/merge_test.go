package sim_test

import (
	"bytes"
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/bot"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
	"github.com/glasswick/glasswick/engine/sim"
)

func sharded(p sim.Plan, i, n int) sim.Plan {
	must(0, p.Shard.UnmarshalText(fmt.Appendf(nil, "%d/%d", i, n)))
	return p
}

func shard(lib *content.Library, p sim.Plan, i, n int) sim.File {
	return sim.File{Name: fmt.Sprintf("%d.json", i), Data: play(lib, sharded(p, i, n), 1+i%2).JSON()}
}

func TestWorkersAndShardsChangeNoByte(t *testing.T) {
	lib, compared := et.Core(t), plan(bot.Greedy, 3)
	compared.Compare = "draw2"
	screen := plan(bot.Random, 7)
	screen.Screen = true
	for _, p := range []sim.Plan{plan(bot.Random, 101), plan(bot.Greedy, 7), compared, screen} {
		whole := string(play(lib, p, 1).JSON())
		equal(t, "with five workers", string(play(lib, p, 5).JSON()), whole)
		for _, n := range []int{1, 4} { // the comparison leaves the fourth shard empty
			var files []sim.File
			for i := n; i > 0; i-- {
				files = append(files, shard(lib, p, i, n))
			}
			equal(t, fmt.Sprint("from ", n, " shards"), string(must(sim.Merge(files...)).JSON()), whole)
		}
	}
}

func TestWhereAPackIsKeptDoesNotMatter(t *testing.T) {
	moved := et.Base()
	moved.Name = "elsewhere/base"
	p := plan(bot.Random, 2)
	equal(t, "runs", must(sim.Merge(shard(must(content.Load(et.Base())), p, 1, 2), shard(must(content.Load(moved)), p, 2, 2))).Runs, 2)
}

func TestAPartialShardMakesAPartialWhole(t *testing.T) {
	lib, p := et.Load(t, giant), plan(bot.Random, 9)
	ctx, interrupt := context.WithCancel(context.Background())
	defer interrupt()
	cut := must(must(sim.New(lib, sharded(p, 2, 2))).Play(ctx, 1, interrupt))
	if r := must(sim.Merge(shard(lib, p, 1, 2), sim.File{Data: cut.JSON()})); !r.Partial || r.Runs != 5+1 {
		t.Errorf("%d runs are merged, and partial is %v", r.Runs, r.Partial)
	}
}

func TestMergeRefuses(t *testing.T) {
	lib, p := et.Load(t, giant), plan(bot.Random, 6)
	first, second, other := shard(lib, p, 1, 2), shard(lib, p, 2, 2), plan(bot.Greedy, 8)
	other.Seed = "t"
	edited := func(old, changed string) sim.File {
		return sim.File{Name: "x.json", Data: bytes.Replace(second.Data, []byte(old), []byte(changed), 1)}
	}
	for want, files := range map[string][]sim.File{
		"there are no shards":                               nil,
		"shard 2/2 is missing":                              {first},
		"shards 1/3, 3/3 are missing":                       {shard(lib, p, 2, 3)},
		"8/99, 9/99 and 90 more are missing":                {shard(lib, p, 1, 99)},
		"shard 2/2 is given twice: in 2.json and in x.json": {first, second, edited("", "")},
		`1.json and 2.json are not shards of one simulation: the bot is random in one and greedy in the other; ` +
			`the seed is "s" in one and "t" in the other; the number of runs is 6 in one and 8`: {first, shard(lib, other, 2, 2)},
		"the number of shards is 2 in one and 3":           {first, shard(lib, p, 2, 3)},
		"the hash of the packs is":                         {first, shard(et.Load(t, giant, deck("block")), p, 2, 2)},
		"they list different cards":                        {first, edited(`"id":"strike"`, `"id":"stroke"`)},
		"x.json is cut short":                              {first, edited("}\n", "")},
		"x.json is not the output of sim --json":           {first, edited("sim_format", "format")},
		"x.json was written by a newer version":            {first, edited(`"sim_format":2`, `"sim_format":3`)},
		"the report's format is 2 in one and 1":            {first, edited(`"sim_format":2`, `"sim_format":1`)},
		"the lantern is none in one and ring":              {first, edited(`"dusk"`, `"lantern":"ring","dusk"`)},
		"is damaged: its counts do not":                    {first, edited(`"fights_lit":0`, `"fights_lit":999`)},
		"its counts do not add up":                         {first, edited(`"won_runs_by_changes":[]`, `"won_runs_by_changes":[1]`)},
		"x.json is damaged: its counts do not add up":      {first, edited(`"wins":0`, `"wins":1`)},
		`x.json is damaged: "wins" has the wrong kind`:     {first, edited(`"wins":0`, `"wins":"0"`)},
		`"plan.dusk" has the wrong kind`:                   {first, edited(`"dusk":0`, `"dusk":"0"`)},
		`unknown field "dawn"`:                             {first, edited(`"dusk"`, `"dawn"`)},
		`x.json is damaged: a shard is I/N with I from 1 `: {first, edited(`2/2`, `3/2`)},
	} {
		if _, err := sim.Merge(files...); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("the error is %v, want it to say %q", err, want)
		}
	}
}
