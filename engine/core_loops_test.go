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
	lib := et.Load(t, et.Skill("again", "{do: fetch}"), et.Skill("stop", "{do: end_turn}"),
		et.Pane("storm", "{on: shield_gained, effects: [{do: shield, amount: 1}]}"))
	var finder loopFinder
	equal(t, "two that draw each other", finder.loops(t, lib, table{hand: "study study"}), true)
	equal(t, "two that fetch each other", finder.loops(t, lib, table{hand: "again block again"}), true)
	equal(t, "a chain of triggers", finder.loops(t, lib, table{hand: "block", panes: "storm"}), true)
	equal(t, "one that ends the turn", finder.loops(t, lib, table{hand: "stop stop", hp: 9999}), false)
	equal(t, "one that draws", finder.loops(t, lib, table{hand: "study strike"}), false)
}

func TestTheLoopFinderLightsAndBreaks(t *testing.T) {
	const storm = "{on: shield_gained, if: {while_lit: true}, effects: [{do: shield, amount: 1}]}"
	lib := et.Load(t, "lanterns: [{id: lamp, title: Lamp, slots: 4}]", et.Pane("storm", storm))
	var finder loopFinder
	equal(t, "a chain from a lit card", finder.loops(t, lib, table{lantern: "lamp", hand: "block storm"}), true)
	equal(t, "the same card with no shield to answer", finder.loops(t, lib, table{lantern: "lamp", hand: "strike", panes: "storm"}), false)
	equal(t, "two that draw each other once one is broken", finder.loops(t, lib, table{lantern: "lamp", hand: "study", panes: "study"}), true)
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

// loops searches the first two turns for one that need never end.
func (f *loopFinder) loops(t *testing.T, lib *content.Library, tb table) bool {
	t.Helper()
	run := fightIn(t, lib, tb).Run
	run.SetQuiet(true)
	starts := openings(t, run)
	if slices.ContainsFunc(starts, f.endless) {
		return true
	}
	// The second turn begins with the first's powers in play, and with what it lit or broke.
	for _, start := range starts {
		playOutTheTurn(t, start)
	}
	return slices.ContainsFunc(append(starts[1:], openings(t, starts[0])...), f.endless)
}

// playOutTheTurn plays whatever can be played, and ends the turn.
func playOutTheTurn(t *testing.T, run *engine.Run) {
	t.Helper()
	for turn := run.Inspect().Turn(); run.Inspect().Turn() == turn; {
		next := run.Legal(nil)[0]
		if next.Type == engine.Light || next.Type == engine.Break {
			next = engine.Command{Type: engine.EndTurn}
		}
		if _, err := run.Apply(next); err != nil {
			t.Fatal(err)
		}
	}
}

// openings returns a copy of a run for each way to begin its turn: first with nothing, and then with a break, a light
// or both. A turn has only one of each, so they can set a loop up but cannot be part of it.
func openings(t *testing.T, run *engine.Run) []*engine.Run {
	t.Helper()
	runs := []*engine.Run{new(engine.Run)}
	run.CopyTo(runs[0])
	type move struct {
		kind engine.CommandType
		card *content.Card
	}
	tried := map[move]bool{}
	for _, c := range run.Legal(nil) {
		if c.Type != engine.Light && c.Type != engine.Break {
			continue
		}
		m := move{c.Type, definitionOf(run, c.Card)}
		if tried[m] {
			continue
		}
		tried[m] = true
		var next engine.Run
		run.CopyTo(&next)
		if _, err := next.Apply(c); err != nil {
			t.Fatal(err)
		}
		runs = append(runs, openings(t, &next)...)
	}
	return runs
}

// definitionOf returns the definition of a card in the hand or the lantern.
func definitionOf(run *engine.Run, uid engine.UID) *content.Card {
	hand, panes := run.Inspect().Hand(), run.Inspect().Collection().Lantern
	if i := slices.IndexFunc(hand, func(c engine.Card) bool { return c.UID == uid }); i >= 0 {
		return hand[i].Def
	}
	return panes[slices.IndexFunc(panes, func(p engine.Pane) bool { return p.UID == uid })].Def
}

// endless searches the plays of the rest of a turn, depth first.
func (f *loopFinder) endless(run *engine.Run) bool {
	budget, turn := 500, run.Inspect().Turn()
	var search func(r *engine.Run, depth int) bool
	search = func(r *engine.Run, depth int) bool {
		if depth == endlessPlays || r.Inspect().RoomState().ChainCut {
			return true
		}
		if r.Inspect().Turn() != turn { // a card has ended it
			return false
		}
		f.legal[depth] = r.Legal(f.legal[depth][:0])
		return slices.ContainsFunc(f.legal[depth], func(c engine.Command) bool {
			if c.Type != engine.Play && c.Type != engine.Choose {
				return false
			}
			if budget--; budget < 0 {
				return false
			}
			r.CopyTo(&f.stack[depth])
			_, err := f.stack[depth].Apply(c)
			return err == nil && search(&f.stack[depth], depth+1)
		})
	}
	return search(run, 0)
}
