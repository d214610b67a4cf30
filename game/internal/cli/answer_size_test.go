//go:build !js

package cli

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/record"
	"github.com/glasswick/glasswick/game/internal/packs"
)

// numbered is a YAML list of n items, each with its number in place of #.
func numbered(n int, item string) string {
	items := make([]string, n)
	for i := range items {
		items[i] = strings.ReplaceAll(item, "#", fmt.Sprint(i))
	}
	return "[" + strings.Join(items, ",\n") + "]"
}

// A heavyGame has a keeper whose every card and pane is one card, and one enemy in every fight.
type heavyGame struct {
	id, effects, rules, enemy, more string
	deck                            int
}

// fight returns a run in its first fight, with a card to play.
func (g heavyGame) fight(t *testing.T) *record.Session {
	t.Helper()
	core := must(packs.Load())
	yaml := fmt.Sprintf(`cards: [{id: %[1]s, title: Work, rarity: starter, play: {type: skill, cost: 0, effects: %[2]s}, pane: {rules: %[3]s}}]
keepers: [{id: heavy, title: Heavy, hp: 50, pane: %[1]s, deck: %[4]s}]
enemies: [{id: foe, title: Foe, hp: 9, %[5]s}]
%[6]s
encounters:
`, g.id, g.effects, g.rules, numbered(g.deck, g.id), g.enemy, g.more)
	for _, e := range core.Encounters {
		if e.Act != nil { // else only an event starts it
			yaml += fmt.Sprintf("  - {id: %s, title: Fight, act: %s, tier: %s, enemies: [foe]}\n", e.ID, e.Act.ID, e.Tier)
		}
	}
	lib, err := content.Load(core.Packs()[0], content.Pack{Name: "heavy", Files: map[string][]byte{"heavy.yaml": []byte(yaml)}})
	if err != nil {
		t.Fatal(err)
	}
	session, _, err := record.Start(lib, engine.Setup{Seed: "heavy", Keeper: "heavy"})
	for err == nil && session.Run().Phase() != engine.InCombat {
		_, err = session.Apply(session.Run().Legal(nil)[0])
	}
	if err != nil {
		t.Fatal(err)
	}
	return session
}

func TestAnAnswerIsUnderAMegabyteAndSaysWhatItLacks(t *testing.T) {
	const shield, idle, waits = "[{do: shield, amount: 1}]", "[{modify: gold, add: 0}]", "moves: [{title: Wait}]"
	long := strings.Repeat("𠮷", 100) // the id with the most bytes
	for name, c := range map[string]struct {
		heavyGame
		omitted []string
		cuts    int
	}{
		"a pane that sets itself off": {heavyGame{"work", shield, "[{on: shield_gained, effects: " + shield + "}]", waits, "", 5}, nil, 1},
		"many events": {
			heavyGame{long, numbered(5, "{do: shield, amount: 1, times: 1000}"), idle, waits, "", 5}, []string{"event_details", "events"}, 0,
		},
		"many ledgers": {heavyGame{"work", numbered(1000, "{do: shield, amount: 1, if: {turn: 9}}"), numbered(16, "{modify: shield, add: 1}"), waits, "", 5}, []string{"ledgers"}, 0},
		"many marks": {
			heavyGame{"work", "[{do: change, cards: {in: draw, pick: all}, tag: " + strings.Repeat("long ", 1000) + "}]", idle, waits, "", 300}, []string{"event_details", "marks"}, 0,
		},
		"many promises": {
			heavyGame{"work", "[{do: pick, cards: {in: draw, pick: all}}, " + numbered(100, "{do: discard, cards: those, when: next_turn}")[1:], idle, waits, "", 600}, []string{"promises"}, 0,
		},
		"many cards": {heavyGame{long, "[{do: fetch, from: draw}]", idle, waits, "", 990}, []string{"texts", "cards"}, 0},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			var out bytes.Buffer
			p := pipe{session: c.fight(t), out: &out}
			run, happened := p.session.Run(), int64(0)
			run.Observe(func(engine.Event) { happened++ })
			if err := p.answer(answer{OK: true}, must(p.session.Apply(run.Legal(nil)[0]))); err != nil {
				t.Fatal(err)
			}
			var got struct {
				reply
				Omitted []string
				Events  []struct {
					Kind   string
					Amount int64
				}
			}
			if err := json.Unmarshal(out.Bytes(), &got); err != nil || out.Len() >= 1_000_000 || bytes.Count(out.Bytes(), []byte("\n")) != 1 {
				t.Fatalf("the answer has %d bytes: %v", out.Len(), err)
			}
			told, cuts := int64(0), 0
			for _, e := range got.Events {
				told++
				switch e.Kind {
				case "folded":
					told += e.Amount - 1
				case "chain_cut":
					cuts++
				}
			}
			if !slices.Equal(got.Omitted, c.omitted) || told != happened || cuts != c.cuts {
				t.Errorf("it omits %q, and tells of %d events and %d cuts; want %q, %d and %d", got.Omitted, told, cuts, c.omitted, happened, c.cuts)
			}
			if got.Hash != run.Hash() || len(got.Actions) != len(run.Legal(nil)) || len(got.View.Piles["hand"]) != 4 {
				t.Errorf("it has the hash %s, %d actions and %d cards in hand", got.Hash, len(got.Actions), len(got.View.Piles["hand"]))
			}
		})
	}
}
