package tightgzip

import (
	"math"
	"slices"
)

// spell returns the cheapest steps that make up c.data[from:to].
func (c *chunk) spell(from, to int, p *prices) []step {
	size := to - from
	// The cheapest way to the first i bytes costs cost[i], and ends with last[i].
	cost, last := slices.Repeat([]int32{math.MaxInt32}, size+1), make([]step, size+1)
	cost[0] = 0
	for i, b := range c.data[from:to] {
		if total := cost[i] + p.symbol[b]; total < cost[i+1] {
			cost[i+1], last[i+1] = total, literal
		}
		length := shortest
		for _, repeat := range c.repeats[c.first[from+i]:c.first[from+i+1]] {
			base, most := cost[i]+p.distance(repeat.distance), min(int(repeat.length), size-i)
			if most == longest { // trying each shorter length of a long run would take most of the time, and save little
				length = most
			}
			for ; length <= most; length++ {
				if total := base + p.length[length]; total < cost[i+length] {
					cost[i+length], last[i+length] = total, step{uint16(length), repeat.distance}
				}
			}
		}
	}
	var steps []step
	for i := size; i > 0; i -= int(last[i].length) {
		steps = append(steps, last[i])
	}
	slices.Reverse(steps)
	return steps
}

// A part is a number of bytes, and the symbols that spell them.
type part struct {
	size   int
	counts tally
}

// split divides steps into the blocks that would take the fewest bits.
func split(data []byte, steps []step) []part {
	const grainSize, mostGrains = 2048, 64
	var grains []part
	for len(steps) > 0 {
		var grain part
		n := 0
		for ; n < len(steps) && grain.size < grainSize; n++ {
			grain.size += int(steps[n].length)
		}
		grain.counts.count(data, steps[:n])
		grains, data, steps = append(grains, grain), data[grain.size:], steps[n:]
	}

	// The cheapest way to the first i grains costs cost[i], and ends with a block that has those from begins[i].
	cost, begins, last := make([]int, len(grains)+1), make([]int, len(grains)+1), make([]part, len(grains)+1)
	for end := 1; end <= len(grains); end++ {
		cost[end] = math.MaxInt
		var joined part
		for begin := end - 1; begin >= max(0, end-mostGrains); begin-- {
			joined.size += grains[begin].size
			joined.counts.add(&grains[begin].counts)
			if total := cost[begin] + joined.counts.blockCost(); total < cost[end] {
				cost[end], begins[end], last[end] = total, begin, joined
			}
		}
	}
	var parts []part
	for end := len(grains); end > 0; end = begins[end] {
		parts = append(parts, last[end])
	}
	slices.Reverse(parts)
	return parts
}
