package saves

import (
	"crypto/rand"
	"fmt"

	"github.com/glasswick/glasswick/engine/store"
)

// handovers names those of one [store.HandoverDevice]. Each has a name of its own, so that
// a writer which removes the one that it has read cannot remove a later one.
type handovers struct{ last string }

// next returns a new name, and the one before it or "".
func (h *handovers) next() (name, last string) {
	last, h.last = h.last, fmt.Sprintf("%s%s.json", store.HandoverPrefix, rand.Text())
	return h.last, last
}
