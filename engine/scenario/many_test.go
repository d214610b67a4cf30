package scenario

import (
	"context"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

// manyCards returns files with that many cards. Each has two dangerous faces, and no two faces read the same.
func manyCards(n int) (files []string) {
	const perFile = 100
	plays := []string{"{do: draw}", "{do: energy}", "{do: gold, amount: 1}", "{do: discard, random: true}", "{do: draw}, {do: discard}"}
	panes := []string{"{modify: price, add: -1}", "{modify: gold, add: 1}", "{on: turn_start, effects: [{do: draw}]}", "{on: pane_lit, effects: [{do: shield, amount: 1}]}"}
	for first := 0; first < n; first += perFile {
		var b strings.Builder
		b.WriteString("cards:\n")
		for i := first; i < min(n, first+perFile); i++ {
			fmt.Fprintf(&b, `  - {id: many_%[1]d, title: Many %[1]d, rarity: common, price: 50,
     play: {type: skill, cost: 1, effects: [{do: shield, amount: %[1]d}, %[2]s]},
     pane: {rules: [{on: fight_start, effects: [{do: shield, amount: %[1]d}]}, %[3]s]}}
`, i+1, plays[i%len(plays)], panes[i%len(panes)])
		}
		files = append(files, b.String())
	}
	return files
}

func BenchmarkCheck(b *testing.B) {
	for _, cards := range []int{15, 1500} {
		b.Run(fmt.Sprint(cards, " cards"), func(b *testing.B) {
			lib := et.Core(b, manyCards(cards)...)
			for b.Loop() {
				b.ReportMetric(float64(Check(lib).Counts.Pairs), "pairs")
			}
		})
	}
}

// pingAndPong loop together, and neither does alone.
var pingAndPong = []string{
	et.Pane("ping", "{on: damage_dealt, effects: [{do: shield, amount: 1}, {do: energy}]}"),
	et.Pane("pong", "{on: shield_gained, effects: [{do: gold, amount: 1}, {do: damage, amount: 0, to: all_enemies}]}"),
}

func TestASampleFindsALoopAmongManyCards(t *testing.T) {
	many := manyCards(200)
	lib := et.Load(t, slices.Concat(many[:1], pingAndPong[:1], many[1:], pingAndPong[1:])...)
	var reports []Report
	for _, workers := range []int{1, 3} {
		reports = append(reports, Options{Budget: UsualBudget / 45, Workers: workers}.Check(t.Context(), lib))
	}
	r := reports[0]
	// The pack has 402 dangerous faces, and the base pack two.
	if all := 402*403/2 + 402*2; r.Sample == nil || r.Sample.Of != all || r.Sample.Played != r.Counts.Pairs || r.Counts.Pairs > all/20 {
		t.Fatalf("%d pairs were played, and the sample is %v", r.Counts.Pairs, r.Sample)
	}
	if want := `card "pong": pane: with ping as a pane, it sets off an endless chain`; !strings.Contains(r.Warnings.Error(), want) {
		t.Errorf("no warning has %q", want)
	}
	if !reflect.DeepEqual(r, reports[1]) {
		t.Error("the number of workers changed the report")
	}
}

func TestTheOrderHasEachPairOnceAndEachFaceEarly(t *testing.T) {
	for _, cards := range []int{1, 2, 20, 21} {
		p := pairing{membersOf(et.Load(t, append(manyCards(cards), pingAndPong[:cards%2]...)...).Cards), 1}
		own := 2*cards + cards%2
		seen, families := map[pair]bool{}, map[[2]string]bool{}
		withItself, withAnother := map[int]bool{}, map[int]bool{}
		for next, essential := range p.inOrder() {
			if seen[next] || seen[pair{next.b, next.a}] || !p.own(next.a) {
				t.Fatalf("with %d cards, %v is repeated or is not the pack's", cards, next)
			}
			seen[next] = true
			a, b := familyOf(p.members[next.a]), familyOf(p.members[next.b])
			switch {
			case !essential && !families[[2]string{a, b}]:
				t.Fatalf("with %d cards, no essential pair has the families of %v", cards, next)
			case essential && next.a == next.b:
				withItself[next.a] = true
			case essential:
				withAnother[next.a], withAnother[next.b] = true, true
			}
			families[[2]string{a, b}], families[[2]string{b, a}] = true, true
		}
		if want := own*(own+1)/2 + own*2; len(seen) != want || p.count() != want || len(withItself) != own || len(withAnother) < own {
			t.Errorf("with %d cards there are %d pairs, want %d; %d and %d faces come early, want %d", cards, len(seen), want, len(withItself), len(withAnother), own)
		}
	}
}

func TestFacesThatDifferOnlyInNameArePairedOnce(t *testing.T) {
	var files []string
	for _, id := range []string{"ant", "bee", "cat"} {
		files = append(files, et.Skill(id, "{do: create, card: "+id+"}"))
	}
	three, one := Check(et.Load(t, files...)), Check(et.Load(t, files[0]))
	if three.Counts.Pairs != one.Counts.Pairs || one.Counts.Pairs == 0 {
		t.Errorf("three alike cards make %d pairs, and one of them %d", three.Counts.Pairs, one.Counts.Pairs)
	}
}

func TestACheckStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r := Options{Budget: AllPairs, Progress: func(p Progress) {
		if p.Stage == Pairs {
			cancel()
		}
	}}.Check(ctx, et.Load(t, manyCards(100)...))
	if r.Counts.Pairs != batchSize {
		t.Errorf("%d pairs were played, want one batch", r.Counts.Pairs)
	}
}

func TestLikeWarningsAreFolded(t *testing.T) {
	r := Options{Budget: 1}.Check(t.Context(), et.Load(t, append(manyCards(25), selfTrigger)...))
	folded := r.FoldedWarnings().Error()
	// Each of the 26 cards lacks a scenario and a motif.
	for part, want := range map[string]int{"no scenario tries": 10, ".svg": 10, "(and 16 more like this)": 2, "endless chain": 1} {
		if got := strings.Count(folded, part); got != want {
			t.Errorf("%d warnings have %q, want %d", got, part, want)
		}
	}
}
