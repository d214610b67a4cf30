package anypack_test

import (
	"slices"
	"time"
)

// shrink takes out of a pack what it can for as long as it may, keeping the pack one that fails.
func shrink(pack drawn, within time.Duration, fails func(drawn) bool) drawn {
	deadline := time.Now().Add(within)
	for size := len(pack.String()) + 1; len(pack.String()) < size; {
		size = len(pack.String())
		for i := 0; time.Now().Before(deadline); {
			defs := cloneAll(pack.defs)
			optional := optionalNodes(defs)
			if i >= len(optional) {
				break
			}
			optional[i].state = dropped
			if smaller, err := prune(defs); err == nil && len(smaller.String()) < len(pack.String()) && fails(smaller) {
				pack = smaller
			} else {
				i++
			}
		}
	}
	return pack
}

// optionalNodes lists all that could be left out, the outermost first.
func optionalNodes(defs []*node) []*node {
	all := slices.Clone(defs)
	for i := 0; i < len(all); i++ {
		all = append(all, all[i].writtenParts()...)
	}
	return slices.DeleteFunc(all, func(n *node) bool { return n.shape.Required })
}
