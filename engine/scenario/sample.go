package scenario

import (
	"fmt"
	"iter"
	"slices"
	"strings"
	"unicode"

	"github.com/glasswick/glasswick/engine/content"
)

// Pairs grow with the square of the faces, so a large pack's cannot all be played. They are put
// in an order in which any beginning is a good sample: from the most unlike to the most alike.

// A pair is two places in a list of members. The first is of the pack that is checked, and the later if both are.
type pair struct{ a, b int }

// A pairing makes the pairs of some members.
type pairing struct {
	members []member
	pack    int
}

// likenesses are the ways to sort faces into kinds, from the coarsest to the finest.
var likenesses = []func(member) string{familyOf, reactionsOf, wordsOf}

func familyOf(m member) string { return fmt.Sprint(m.pane, m.families) }

// reactionsOf says what a face does in answer to what, which is all that a chain is made of.
func reactionsOf(m member) string {
	return fmt.Sprint(slices.Compact(slices.Sorted(slices.Values(m.reactions))))
}

// wordsOf is a face's text without its numbers.
func wordsOf(m member) string {
	return strings.Join(strings.FieldsFunc(m.text, unicode.IsDigit), "#")
}

func (p pairing) own(i int) bool { return p.members[i].card.PackIndex() == p.pack }

func (p pairing) ordered(i, j int) pair {
	if !p.own(i) || p.own(j) && j > i {
		return pair{j, i}
	}
	return pair{i, j}
}

// count is how many pairs there are.
func (p pairing) count() int {
	own, others := p.kinds(nil)
	return len(own)*(len(own)+1)/2 + len(own)*len(others)
}

// kinds groups the pack's members, and the others, by a likeness. With none, each is a kind by itself.
func (p pairing) kinds(likeness func(member) string) (own, others [][]int) {
	type kind struct {
		own  bool
		like string
	}
	places := map[kind]int{}
	for i, m := range p.members {
		list, key := &others, kind{p.own(i), fmt.Sprint(i)}
		if key.own {
			list = &own
		}
		if likeness != nil {
			key.like = likeness(m)
		}
		if _, known := places[key]; !known {
			places[key], *list = len(*list), append(*list, nil)
		}
		(*list)[places[key]] = append((*list)[places[key]], i)
	}
	return own, others
}

// across has one pair for every two kinds, a kind with itself included. It goes in rounds, each
// of which gives every kind of the pack's one more partner. A kind's members take turns to stand for it.
func (p pairing) across(likeness func(member) string) iter.Seq[pair] {
	own, others := p.kinds(likeness)
	return func(yield func(pair) bool) {
		for round := range max(len(own)/2+1, len(others)) {
			for i, kind := range own {
				with := func(other []int) bool {
					return yield(p.ordered(kind[round%len(kind)], other[(round+i+1)%len(other)]))
				}
				// Half-way round an even ring, each two kinds would meet from both sides.
				fresh := 2*round < len(own) || 2*round == len(own) && i < round
				if fresh && !with(own[(i+round)%len(own)]) || round < len(others) && !with(others[(i+round)%len(others)]) {
					return
				}
			}
		}
	}
}

// essential are the pairs that are played whatever they cost: each face with itself
// and with another, and each two sets of families.
func (p pairing) essential() []pair {
	var pairs []pair
	for i := range p.members {
		if p.own(i) {
			pairs = append(pairs, pair{i, i}, p.ordered(i, (i+1)%len(p.members)))
		}
	}
	return slices.AppendSeq(pairs, p.across(likenesses[0]))
}

// inOrder has every pair once, and says of each whether it is essential.
func (p pairing) inOrder() iter.Seq2[pair, bool] {
	return func(yield func(pair, bool) bool) {
		given := map[pair]bool{}
		give := func(pairs iter.Seq[pair], essential, last bool) bool {
			for next := range pairs {
				if !given[next] && !yield(next, essential) {
					return false
				}
				if !last {
					given[next] = true
				}
			}
			return true
		}
		more := give(slices.Values(p.essential()), true, false)
		for _, likeness := range likenesses[1:] {
			more = more && give(p.across(likeness), false, false)
		}
		_ = more && give(p.across(nil), false, true)
	}
}

// A reaction is a verb that a rule does at a trigger.
type reaction uint16

// reactionsIn returns those of a rule, unless only the passing of turns and rooms can set it off.
func reactionsIn(rule *content.Rule) (reactions []reaction) {
	clockwork := []content.Trigger{content.FightStart, content.FightEnd, content.TurnStart, content.TurnEnd, content.RoundEnd}
	if rule.On != content.NoTrigger && !slices.Contains(clockwork, rule.On) {
		content.Visitor{Effect: func(e *content.Effect) {
			reactions = append(reactions, reaction(rule.On)<<8|reaction(e.Do))
		}}.Effects(rule.Effects)
	}
	return reactions
}
