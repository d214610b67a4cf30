package engine_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// endlessPlays is far more than any turn of so small a deck lasts, unless it loops.
const endlessPlays = 40

func TestNoEndlessLoopTakesFewerThanThreeCards(t *testing.T) {
	lib := et.Core(t, et.Enemy("wall", "hp: 9000000000000, moves: [{title: Lean, effects: [{do: damage, amount: 1}]}]"), et.Card("filler", "type: skill, cost: 9"))
	var cards []*content.Card
	for _, card := range lib.Cards {
		if card.Rarity != content.Special {
			cards = append(cards, card)
		}
	}
	for i, a := range cards {
		t.Run(a.ID, func(t *testing.T) {
			t.Parallel()
			var finder loopFinder
			for _, b := range cards[i:] {
				if a.Keeper != nil && b.Keeper != nil && a.Keeper != b.Keeper {
					continue
				}
				for _, tb := range smallDecks(a, b) {
					if finder.loops(t, lib, tb) {
						t.Errorf("the hand %q loops with the panes %q", tb.hand, tb.panes)
					}
				}
			}
		})
	}
}

func TestTheLoopFinderFindsLoops(t *testing.T) {
	lib := et.Load(t, et.Skill("again", "{do: fetch}"), et.Pane("storm", "{on: shield_gained, effects: [{do: shield, amount: 1}]}"))
	var finder loopFinder
	equal(t, "two that draw each other", finder.loops(t, lib, table{hand: "study study"}), true)
	equal(t, "two that fetch each other", finder.loops(t, lib, table{hand: "again block again"}), true)
	equal(t, "a chain of triggers", finder.loops(t, lib, table{hand: "block", panes: "storm"}), true)
	equal(t, "one that draws", finder.loops(t, lib, table{hand: "study strike"}), false)
}

// smallDecks returns the ways to own just two cards, in both forms: each in the deck or the
// lantern, two copies where that is allowed, with or without cards to throw away.
func smallDecks(a, b *content.Card) []table {
	var tables []table
	for _, form := range []string{"", "+"} {
		copies := func(c *content.Card) string {
			if c.Limit == 1 {
				return c.ID + form
			}
			return times(2, c.ID+form)
		}
		for _, filler := range []string{"", " filler filler"} {
			add := func(hand, panes string) {
				tables = append(tables, table{hand: hand + filler, panes: panes, enemies: "wall", hp: 9999})
			}
			if a == b {
				add(copies(a), "")
				if a.Limit != 1 {
					add(copies(a), copies(a))
				}
				continue
			}
			add(fmt.Sprint(copies(a), " ", copies(b)), "")
			add(copies(a), copies(b))
			add(copies(b), copies(a))
		}
		if a != b {
			tables = append(tables, table{hand: "spark guard", panes: copies(a) + " " + copies(b), enemies: "wall", hp: 9999})
		}
	}
	return tables
}

// A loopFinder keeps its memory from one search to the next.
type loopFinder struct {
	stack [endlessPlays]engine.Run
	legal [endlessPlays][]engine.Command
}

// loops searches the first turns, depth first, for one that need never end.
func (f *loopFinder) loops(t *testing.T, lib *content.Library, tb table) bool {
	t.Helper()
	run := fightIn(t, lib, tb).Run
	run.SetQuiet(true)
	var budget int
	var endless func(r *engine.Run, depth int) bool
	endless = func(r *engine.Run, depth int) bool {
		if depth == endlessPlays || r.Inspect().RoomState().ChainCut {
			return true
		}
		f.legal[depth] = r.Legal(f.legal[depth][:0])
		return slices.ContainsFunc(f.legal[depth], func(c engine.Command) bool {
			budget--
			if budget < 0 || c.Type != engine.Play && c.Type != engine.Choose {
				return false
			}
			r.CopyTo(&f.stack[depth])
			_, err := f.stack[depth].Apply(c)
			return err == nil && endless(&f.stack[depth], depth+1)
		})
	}
	// The second turn begins with the first's powers in play.
	for range 2 {
		budget = 500
		if endless(run, 0) {
			return true
		}
		for run.Inspect().Turn() == 1 {
			if _, err := run.Apply(run.Legal(nil)[0]); err != nil {
				t.Fatal(err)
			}
		}
	}
	return false
}
