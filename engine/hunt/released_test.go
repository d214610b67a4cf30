package hunt_test

import (
	"flag"
	"slices"
	"strings"
	"testing"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/hunt"
)

var whole = flag.Bool("whole", false, "hunt among all the cards of the first release, and not just its culprits and every twentieth card")

// culprits are the cards of the first release's known faults. Annealing's needs a way to keep shield, such as East Window.
var culprits = strings.Fields("lens reflector silvered_mirror overtone round trim_wick draw2 candlestick annealing east_window")

func TestTheFaultsOfTheFirstReleaseAreFound(t *testing.T) {
	t.Parallel()
	lib := loadReleased(t)
	h, err := hunt.New(lib, hunt.Plan{})
	if err != nil {
		t.Fatal(err)
	}
	h.Narrow(func(i int, card *content.Card) bool { return *whole || i%20 == 0 || slices.Contains(culprits, card.ID) })
	r := h.Search(t.Context(), 0, nil)
	t.Log(r.Sets, strings.Join(names(r), "\n"))
	pasteAndCheck(t, lib, r)

	// Lens+ gives 3 Focus, which Reflector+ triples. A Spark deals 4 × 1.5^9, or 4 × 1.5^18 if Silvered Mirror repeats the Lens.
	f := finding(t, r, "burst lens reflector")
	beside := []hunt.Use{{Card: "lens", Tempered: true, Set: true}, {Card: "reflector", Tempered: true, Set: true}}
	if f.Turn != 1 || f.Unit != hunt.Blow || f.Size != 153 || !slices.Equal(f.Uses, beside) {
		t.Errorf("got %+v, want a Spark of 153 on turn 1, from both set and tempered", f)
	}
	if mirror := (hunt.Variant{Card: "silvered_mirror", Size: 5911, Unit: hunt.Blow}); !slices.Contains(f.WorseWith, mirror) {
		t.Errorf("it is worse with %v, want %v among them", f.WorseWith, mirror)
	}

	if f := finding(t, r, "burst overtone round"); f.Turn != 2 || f.Unit != hunt.Damage || f.Size < 1189 {
		t.Errorf("got %d %s on turn %d, want 1,189 damage or more on turn 2", f.Size, f.Unit, f.Turn)
	}
	if f := finding(t, r, "loop candlestick draw2 trim_wick"); f.Unit != hunt.Plays || f.Damage == 0 {
		t.Errorf("got %+v, want an endless turn that deals damage", f)
	}
	// The Glazier has 62 HP at most.
	if f := finding(t, r, "stall annealing east_window"); f.Unit != hunt.HP || f.Size < 62 {
		t.Errorf("got %d %s, want enough HP to heal to full", f.Size, f.Unit)
	}
}

func BenchmarkOneAddedCard(b *testing.B) {
	lib := loadReleased(b, content.Pack{Name: "added", Files: map[string][]byte{"card.yaml": []byte(fairCards[0])}})
	for b.Loop() {
		search(b, lib, hunt.Plan{OnlyAdded: true}, 1)
	}
}
