//go:build browser && !js

package main

import (
	"fmt"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes"
)

// A step is the controls to tap for one command, and the state that it leads to.
type step struct {
	taps []string
	hash string
}

// simplest declines every reward, breaks no pane, and otherwise takes the first command that asks nothing more.
func simplest(run *engine.Run) engine.Command {
	if run.Phase() == engine.AtReward {
		return engine.Command{Type: engine.Leave}
	}
	legal := run.Legal(nil)
	return legal[max(0, slices.IndexFunc(legal, func(c engine.Command) bool {
		var next engine.Run
		run.CopyTo(&next)
		_, err := next.Apply(c)
		_, choices := next.Inspect().Choice()
		return err == nil && len(choices) == 0 && c.Type != engine.Break
	}))]
}

// errand plays a seed with the engine alone, as simply as can be, until it has
// bought a card on the lowest floor with a shop. It returns nil if it does not get there.
func errand(lib *content.Library, seed string) []step {
	const shopFloor = 4
	run, _, _ := engine.New(lib, engine.Setup{Seed: seed})
	var steps []step
	for !run.Phase().Over() && run.View().Stats.Floors <= shopFloor {
		c := simplest(run)
		taps := map[engine.CommandType][]string{
			engine.Travel:  {fmt.Sprint("node:", c.Item)},
			engine.Play:    {fmt.Sprint("card:", c.Card), fmt.Sprint("target:", c.Target)},
			engine.UseOil:  {fmt.Sprint("oil:", c.Item), fmt.Sprint("target:", c.Target)},
			engine.Light:   {fmt.Sprint("card:", c.Card), "wick"},
			engine.EndTurn: {"end-turn"},
			engine.Answer:  {fmt.Sprint("option:", c.Item)},
			engine.Leave:   {"leave"},
			engine.Buy:     {fmt.Sprint("ware:", c.Item), "confirm"},
		}[c.Type]
		buysCard := c.Type == engine.Buy && run.View().Shop[c.Item-1].Card != nil
		if _, err := run.Apply(c); err != nil || taps == nil {
			return nil
		}
		steps = append(steps, step{taps, run.Hash()})
		if buysCard {
			return steps
		}
	}
	return nil
}

func TestWinAFightBuyACardAndReload(t *testing.T) {
	lib := core(t)
	var seed string
	var steps []step
	for n := range 500 {
		if found := errand(lib, strconv.Itoa(n)); found != nil && (steps == nil || len(found) < len(steps)) {
			seed, steps = strconv.Itoa(n), found
		}
	}
	if steps == nil {
		t.Fatal("no seed leads straight to a shop")
	}

	p := launch(t, seed)
	p.begin()
	for i, s := range steps {
		if i == len(steps)-1 && p.saved().Run().View().Stats.Fights == 0 {
			t.Fatal("no fight was won on the way to the shop")
		}
		for _, id := range s.taps {
			p.tap(id)
		}
		if got := p.saved().Run().Hash(); got != s.hash {
			t.Fatalf("after tapping %v the state is %s, want %s", s.taps, got, s.hash)
		}
	}
	before := p.view().Controls

	p.reload()
	p.tap("continue")
	last := steps[len(steps)-1]
	if run := p.saved().Run(); run.Phase() != engine.InShop || run.Hash() != last.hash {
		t.Errorf("after a reload the run is at %s with hash %s, want the shop with %s", run.Phase(), run.Hash(), last.hash)
	}
	after := p.view().Controls
	if diff := cmp.Diff(before, after); diff != "" {
		t.Errorf("the screen differs after a reload (-before +after):\n%s", diff)
	}
	if slices.ContainsFunc(after, func(c scenes.Control) bool { return c.ID == last.taps[0] }) {
		t.Error("the card that was bought is for sale again")
	}
}
