package engine

import (
	"slices"
	"strconv"
	"testing"
)

// The pinned values come from a separate implementation of SHA-256 seeding,
// PCG-DXSM and Lemire's mapping. Changing any of them changes every seed's run.
func TestTheRangeMappingAndTheShuffleArePinned(t *testing.T) {
	const third = 1<<64/3 + 1 // a bound that rejects a third of all rolls
	for _, c := range []struct{ bounds, want []int64 }{
		{[]int64{2, 6, 100, 1000, maxNumber}, []int64{1, 0, 12, 177, 5777674825910996}},
		{[]int64{third, third, third, third}, []int64{784006443327466490, 763457791925892514, 1090859852046958349, 2051839278143719321}},
	} {
		s := newStream("glass", forMap, 1, 2)
		for i, bound := range c.bounds {
			if got := s.below(bound); got != c.want[i] {
				t.Errorf("roll %d below %d is %d, want %d", i+1, bound, got, c.want[i])
			}
		}
	}
	s, items := newStream("glass", forShuffles, 0, 1), []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}
	shuffle(&s, items)
	if want := []int{2, 1, 6, 7, 4, 9, 8, 3, 5, 0}; !slices.Equal(items, want) {
		t.Errorf("the shuffle gives %v, want %v", items, want)
	}
}

// chiSquare measures how far counts are from being equal.
func chiSquare(counts []int) float64 {
	var total, sum float64
	for _, n := range counts {
		total += float64(n)
	}
	expected := total / float64(len(counts))
	for _, n := range counts {
		sum += (float64(n) - expected) * (float64(n) - expected) / expected
	}
	return sum
}

func TestWeightedDraws(t *testing.T) {
	s := newStream("weights", forCards)
	var counts [3]int
	for range 100_000 {
		counts[s.weighted([]int64{1, 3, 0})]++
	}
	if counts[0] < 24_500 || counts[0] > 25_500 || counts[2] != 0 { // the standard error is 137
		t.Errorf("weights 1, 3, 0 are drawn %v times", counts)
	}
}

func TestEveryOrderIsEquallyLikely(t *testing.T) {
	s, orders := newStream("orders", forShuffles), map[[4]int]int{}
	for range 100_000 {
		cards := [4]int{1, 2, 3, 4}
		shuffle(&s, cards[:])
		orders[cards]++
	}
	var counts []int
	for _, n := range orders {
		counts = append(counts, n)
	}
	const limit = 49.7 // 23 degrees of freedom, p = 0.001
	if x := chiSquare(counts); len(counts) != 24 || x > limit {
		t.Errorf("%d orders with chi-square %.1f, want 24 and at most %v", len(counts), x, limit)
	}
}

func TestStreamsAreIndependent(t *testing.T) {
	t.Parallel()
	type name struct {
		why        purpose
		act, floor int64
	}
	names := []name{{forCards, 0, 2}, {forCards, 1, 1}, {forCards, 1, 0}}
	for _, why := range []purpose{
		forMap, forEncounter, forShuffles, forIntents, forEffects, forAftermath, forSpoils, forCards, forOils, forEvent,
	} {
		names = append(names, name{why, 0, 1})
	}
	const sides = 4
	joint := make([][sides * sides]int, len(names)*len(names))
	first := make([]int, len(names))
	for seed := range 100_000 {
		for i, n := range names {
			s := newStream(strconv.Itoa(seed), n.why, n.act, n.floor)
			first[i] = s.index(sides)
			for j := range i {
				joint[i*len(names)+j][first[i]*sides+first[j]]++
			}
		}
	}
	const limit = 50.5 // 15 degrees of freedom, p = 0.00001 for each of 78 pairs
	for i := range names {
		for j := range i {
			if x := chiSquare(joint[i*len(names)+j][:]); x > limit {
				t.Errorf("the first rolls of %v and %v have chi-square %.1f", names[i], names[j], x)
			}
		}
	}
}
