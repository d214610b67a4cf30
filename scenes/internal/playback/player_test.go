package playback

import (
	"math/rand/v2"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// sturdy replaces the keeper with one that random play can take to the boss.
const sturdy = `
keepers:
  - {id: lamplighter, title: Sturdy, hp: 400, gold: 600, pane: phoenix, deck: [sunbeam, cinder_toss, flare, crucible, trim_wick, long_ladder, draw2, tinderbox, stoke]}
`

func same[T any]() cmp.Option { return cmp.Comparer(func(a, b *T) bool { return a == b }) }

var boardOptions = cmp.Options{cmpopts.EquateEmpty(), same[content.Card](), same[content.Enemy](), same[content.Status](), same[content.Oil]()}

func TestTheShownBoardEndsEqualToTheEngines(t *testing.T) {
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		t.Fatal(err)
	}
	lib, err := content.Load(core, content.Pack{Name: "test", Files: map[string][]byte{"keeper.yaml": []byte(sturdy)}})
	if err != nil {
		t.Fatal(err)
	}
	seen := map[engine.EventKind]bool{}
	note := func(e *engine.Event) { seen[e.Kind] = true }
	for seed := range 24 {
		dice := rand.New(rand.NewPCG(uint64(seed), 0))
		run, events, err := engine.New(lib, engine.Setup{Seed: strconv.Itoa(seed)})
		player := New(&engine.Board{})
		for err == nil {
			player.Add(events)
			for speed := Speed(dice.IntN(5)); player.Busy(); {
				player.Tick(speed, note)
			}
			view := run.View()
			if diff := cmp.Diff(view.Board, player.Board, boardOptions); diff != "" {
				t.Fatalf("seed %d, after %q (-engine +shown):\n%s", seed, events, diff)
			}
			if run.Phase().Over() {
				break
			}
			moves := run.Legal(nil)
			for _, c := range []engine.Command{{Type: engine.Undo}, {Type: engine.MovePane, Card: 10, Item: len(view.Lantern)}} {
				if run.Check(c) == engine.Allowed {
					moves = append(moves, c)
				}
			}
			events, err = run.Apply(moves[dice.IntN(len(moves))])
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	for kind := engine.RunStarted; kind <= engine.RunLost; kind++ {
		if !seen[kind] && kind != engine.ChainCut {
			t.Errorf("no run had a %s event, so it went untested", kind)
		}
	}
}

func ticksToPlay(hits int, speed Speed) int {
	player := New(&engine.Board{Fighters: make([]engine.Fighter, 2)})
	for range hits {
		player.Add([]engine.Event{{Kind: engine.Damaged, Fighter: 1, Vitals: &engine.Vitals{HP: 1}}})
	}
	ticks := 0
	for ; player.Busy(); ticks++ {
		player.Tick(speed, func(*engine.Event) {})
	}
	return ticks
}

func TestSpeed(t *testing.T) {
	normal := ticksToPlay(10, 1)
	if fast := ticksToPlay(10, 4); fast > normal/4+1 || fast < normal/5 {
		t.Errorf("ten hits take %d ticks, and %d at 4×", normal, fast)
	}
	if got := ticksToPlay(10, Instant); got != 1 {
		t.Errorf("instant play takes %d ticks", got)
	}
	if got := ticksToPlay(500, 1); got > longestPlay {
		t.Errorf("500 hits take %d ticks, want at most %d", got, longestPlay)
	}
}
