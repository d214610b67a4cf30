package hunt

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// leastFamily is how many findings must share all their cards but one to be folded into one.
const leastFamily = 3

// finish puts the findings in order. A shard keeps them all, since what is left of them depends on the other shards'.
func (r *Report) finish() {
	slices.SortFunc(r.Findings, r.compare)
	slices.SortFunc(r.Ordinary, func(a, b LeftOut) int {
		return cmp.Or(len(a.Cards)-len(b.Cards), slices.Compare(a.Cards, b.Cards), cmp.Compare(a.Kind, b.Kind), strings.Compare(b.Plain, a.Plain))
	})
	r.Ordinary = slices.CompactFunc(r.Ordinary, func(a, b LeftOut) bool { return a.Kind == b.Kind && slices.Equal(a.Cards, b.Cards) })
	if r.Plan.Shard.Of() == 1 {
		// A set may be ordinary for one keeper and not for another.
		r.Ordinary = slices.DeleteFunc(r.Ordinary, func(o LeftOut) bool {
			return slices.ContainsFunc(r.Findings, func(f Finding) bool { return slices.Equal(f.Cards, o.Cards) })
		})
		r.Findings = r.fold(onceEach(least(r.Findings)))
	}
	r.Titles = r.titlesInUse()
}

// IsNew reports whether no card of the first pack was found to do as well in place of the finding's added cards.
func (f *Finding) IsNew() bool { return len(f.Like) == 0 }

// compare puts first the new findings, then those with fewer cards, then those in the first lantern, and then the stronger.
// It is a total order, so the order of discovery leaves no trace.
func (r *Report) compare(a, b Finding) int {
	strength := func(f *Finding) int64 {
		switch f.Kind {
		case Burst:
			return int64(log2(f.Size) - log2(f.Limit))
		case Loop:
			return f.Damage
		case Stall:
		}
		return f.Size
	}
	return cmp.Or(
		min(len(a.Like), 1)-min(len(b.Like), 1), len(a.Cards)-len(b.Cards), cmp.Compare(a.Kind, b.Kind), r.addedIn(&b)-r.addedIn(&a),
		min(len(a.Lantern), 1)-min(len(b.Lantern), 1), cmp.Compare(a.Turn, b.Turn),
		cmp.Compare(strength(&b), strength(&a)), cmp.Compare(b.Size, a.Size), slices.Compare(a.Cards, b.Cards),
		len(a.Scenario)-len(b.Scenario), strings.Compare(a.Scenario, b.Scenario),
		strings.Compare(fmt.Sprint(a.WorseWith, a.Uses, a.Like, a.Already), fmt.Sprint(b.WorseWith, b.Uses, b.Like, b.Already)))
}

func (r *Report) addedIn(f *Finding) (n int) {
	for _, id := range f.Cards {
		if _, added := slices.BinarySearch(r.Added, id); added {
			n++
		}
	}
	return n
}

// A key names a kind of finding of some cards, for one keeper or for any.
type key struct {
	kind          Kind
	keeper, cards string
}

func keyOf(kind Kind, keeper string, cards []string) key {
	return key{kind, keeper, strings.Join(cards, " ")}
}

func without(cards []string, i int) []string { return slices.Concat(cards[:i], cards[i+1:]) }

// least drops each finding that holds another of its keeper's, of its kind or a loop.
func least(findings []Finding) []Finding {
	found := map[key]bool{}
	for _, f := range findings {
		found[keyOf(f.Kind, f.Keeper, f.Cards)] = true
	}
	var holds func(f *Finding, cards []string) bool
	holds = func(f *Finding, cards []string) bool {
		smaller := len(cards) < len(f.Cards)
		if found[keyOf(Loop, f.Keeper, cards)] && (smaller || f.Kind != Loop) || smaller && found[keyOf(f.Kind, f.Keeper, cards)] {
			return true
		}
		for i := range cards {
			if holds(f, without(cards, i)) {
				return true
			}
		}
		return false
	}
	return slices.DeleteFunc(findings, func(f Finding) bool { return holds(&f, f.Cards) })
}

// onceEach keeps the first finding of each kind of each set, whichever its keeper.
func onceEach(findings []Finding) []Finding {
	seen := map[key]bool{}
	return slices.DeleteFunc(findings, func(f Finding) bool {
		k := keyOf(f.Kind, "", f.Cards)
		again := seen[k]
		seen[k] = true
		return again
	})
}

// fold makes the rest of each family variants of its first. A set of added cards alone stays a finding of its own, unless it needs another lantern.
// New findings and the others are kept apart.
func (r *Report) fold(findings []Finding) []Finding {
	type member struct {
		index int
		card  string
	}
	families := map[key][]member{}
	eachFamily := func(f *Finding, visit func(k key, card string)) {
		for i, id := range f.Cards {
			if len(f.Cards) > 1 && (i == 0 || id != f.Cards[i-1]) {
				visit(keyOf(f.Kind, "", without(f.Cards, i)), id)
			}
		}
	}
	for i := range findings {
		eachFamily(&findings[i], func(k key, card string) { families[k] = append(families[k], member{i, card}) })
	}
	kept, folded := []Finding{}, make([]bool, len(findings))
	for i, f := range findings {
		if folded[i] {
			continue
		}
		eachFamily(&f, func(k key, card string) {
			for _, m := range families[k] {
				other := &findings[m.index]
				stays := r.addedIn(other) == len(other.Cards) && other.Lantern == "" || other.IsNew() != f.IsNew()
				if len(families[k]) >= leastFamily && m.index > i && !folded[m.index] && !stays {
					f.Variants, folded[m.index] = append(f.Variants, Variant{m.card, card, other.Size, other.Unit}), true
				}
			}
		})
		kept = append(kept, f)
	}
	return kept
}
