package playback

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/glasswick/glasswick/assets"
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/scenes/internal/prefs"
)

// sturdy has a keeper whom random play can take through every act, one whom it
// cannot, and cards for the events that the core pack seldom has.
const sturdy = `
keepers:
  - {id: sturdy, title: Sturdy, icon: spark, hp: 3000, gold: 600, pane: test_might, deck: [spark, spark, spark, guard, draw2, test_oddity, test_medley]}
  - {id: frail, title: Frail, icon: spark, hp: 9, pane: test_oddity, deck: [guard]}
counters: [{id: test_tally, title: Tally}]
enemies:
  - id: test_shifter
    title: Shifter
    hp: 40
    rules: [{on: fight_start, effects: [{do: wear, which: rarest}]}, {on: hp_lost, effects: [{do: intend, move: Bolt}]}, {on: death, effects: [{do: become, enemy: test_shifted}]}]
    moves: [{title: Nip, effects: [{do: damage, amount: 1}, {do: mimic, which: next}]}, {title: Nab, effects: [{do: steal_pane, which: rightmost}]}, {title: Bolt, weight: 0, effects: [{do: flee}]}]
  - {id: test_shifted, title: Shifted, hp: 5, moves: [{title: Bolt, effects: [{do: flee}]}]}
encounters: [{id: test_shifters, title: Shifters, tier: hard, enemies: [test_shifter, test_shifter]}]
events:
  - {id: test_door, title: Door, opening: true, options: [{title: Go, outcome: On., effects: [{do: fight, encounter: test_shifters}], then: test_page}]}
  - {id: test_page, title: Page, page: true, options: [{title: Go, outcome: On., effects: [{do: change, cards: deck, keyword: kept}]}]}
statuses:
  - {id: test_fuse, title: Fuse, icon: spark, delay: 2, rules: [{modify: gold, add: 1}]}
cards:
  - {id: test_might, title: Might, icon: spark, rarity: starter, play: {type: skill, cost: 0}, pane: {rules: [{modify: damage_dealt, add: 30}, {modify: card_repeats, add: 1, if: {type: skill}}, {on: after_win, effects: [{do: oil, amount: 3}]}]}}
  - id: test_medley
    title: Medley
    icon: spark
    rarity: starter
    play:
      type: skill
      cost: 0
      effects:
        - do: choose
          options:
            - effects: [{do: raise, counter: test_tally}, {do: extra_turn}, {do: lose_energy, amount: 1}]
            - effects: [{do: change, cards: {in: piles, pick: any}, amount: 2, tempered: true, cost_by: 1, for: fight}, {do: change, cards: hand, keyword: kept, for: turn}]
            - effects: [{do: play, cards: {in: draw, pick: top}, amount: 3}]
  - id: test_oddity
    title: Oddity
    icon: spark
    rarity: starter
    play: {type: skill, cost: 1, effects: [{do: crack}, {do: mend}, {do: reorder, order: reversed}, {do: loosen, cards: wick, random: true}, {do: apply, status: test_fuse}, {do: shield, amount: 1}]}
    pane: {rules: [{on: on_loss, once: run, effects: [{do: cancel_loss, amount: 5}]}]}
`

func same[T any]() cmp.Option { return cmp.Comparer(func(a, b *T) bool { return a == b }) }

var boardOptions = cmp.Options{cmpopts.EquateEmpty(), same[content.Card](), same[content.Enemy](), same[content.Status](), same[content.Oil](), same[content.Counter](), same[content.Lantern]()}

func TestTheShownBoardEndsEqualToTheEngines(t *testing.T) {
	core, err := content.ReadPack("core", assets.Core())
	if err != nil {
		t.Fatal(err)
	}
	lib, err := content.Load(core, content.Pack{Name: "test", Files: map[string][]byte{"keeper.yaml": []byte(sturdy)}})
	if err != nil {
		t.Fatal(err)
	}
	for _, keeper := range lib.Keepers[:len(lib.Keepers)-2] { // the core pack's, for their cards
		keeper.HP, keeper.Gold = 150, 600
	}
	for _, act := range lib.Acts {
		act.Floors = 7 // the fewest that leave room for every kind of room
	}
	unseen := map[engine.EventKind]bool{}
	for kind := engine.RunStarted; kind <= engine.RunLost; kind++ {
		unseen[kind] = true
	}
	delete(unseen, engine.ChainCut)
	note := func(e *engine.Event) { delete(unseen, e.Kind) }
	const fewestSeeds, mostSeeds = 20, 200
	for seed := 0; seed < fewestSeeds || seed < mostSeeds && len(unseen) > 0; seed++ {
		dice := rand.New(rand.NewPCG(uint64(seed), 0))
		run, events, err := engine.New(lib, engine.Setup{Seed: strconv.Itoa(seed), Keeper: lib.Keepers[seed%len(lib.Keepers)].ID, Lantern: lib.Lanterns[dice.IntN(len(lib.Lanterns))].ID})
		player := New(&engine.Board{})
		for err == nil {
			player.Add(events)
			for speed := prefs.Speed(dice.IntN(5)); player.Busy(); {
				player.Tick(speed, note)
			}
			view := run.View()
			if diff := cmp.Diff(view.Board, player.Board, boardOptions); diff != "" {
				t.Fatalf("seed %d, after %q (-engine +shown):\n%s", seed, events, diff)
			}
			if run.Phase().Over() {
				break
			}
			// Might is what takes random play to the end, so it stays in the lantern.
			moves := slices.DeleteFunc(run.Legal(nil), func(c engine.Command) bool {
				return slices.ContainsFunc(view.Lantern, func(p engine.Pane) bool {
					return p.Def.ID == "test_might" && (c.Swap == p.UID || c.Card == p.UID && c.Type != engine.Choose)
				})
			})
			extras := []engine.Command{{Type: engine.Undo}}
			if len(view.Lantern) > 1 {
				extras = append(extras, engine.Command{Type: engine.MovePane, Card: view.Lantern[0].UID, Item: len(view.Lantern)})
			}
			for _, c := range extras {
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
	for kind := range unseen {
		t.Errorf("no run had a %s event, so it went untested", kind)
	}
}

func ticksToPlay(hits int, speed prefs.Speed) int {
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
	if got := ticksToPlay(10, prefs.Instant); got != 1 {
		t.Errorf("instant play takes %d ticks", got)
	}
	if got := ticksToPlay(500, 1); got > longestPlay {
		t.Errorf("500 hits take %d ticks, want at most %d", got, longestPlay)
	}
}

func TestALedgerIsCountedUpBeforeItsBlowFlies(t *testing.T) {
	hit := engine.Event{
		Kind: engine.Damaged, Fighter: 1, Source: engine.Source{Kind: engine.FromCard}, Vitals: &engine.Vitals{HP: 1},
		Ledger: &engine.Ledger{Lines: make([]engine.Entry, 3)},
	}
	player := New(&engine.Board{Fighters: []engine.Fighter{{}, {Vitals: engine.Vitals{HP: 9}}}})
	player.Add([]engine.Event{hit, hit})
	var counts []int
	flew := false
	for landed := 0; player.Busy(); {
		player.Tick(1, func(*engine.Event) { landed++ })
		switch w := player.Windup(); {
		case w.Counting && (landed > 0 || player.Board.Fighters[1].HP != 9):
			t.Fatal("a ledger is being counted after the first hit")
		case w.Counting && w.Flight > 0 && w.Counted < 3:
			t.Fatalf("the blow flies with %d of 3 lines counted", w.Counted)
		case w.Counting:
			counts, flew = append(counts, w.Counted), flew || w.Flight > 0
		}
	}
	counts = slices.Compact(counts)
	if !slices.Equal(counts, []int{0, 1, 2, 3}) || !flew {
		t.Errorf("the lines counted went %v, and flew is %v", counts, flew)
	}
}
