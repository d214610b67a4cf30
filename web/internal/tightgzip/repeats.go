package tightgzip

// DEFLATE's limits on a repeat.
const (
	window   = 1 << 15
	shortest = 3
	longest  = 258
)

// A step spells some bytes: one as it is, or several as a repeat of earlier ones.
type step struct{ length, distance uint16 }

var literal = step{length: 1}

// A chunk is a stretch of the data, and the repeats that could begin at each of its bytes.
type chunk struct {
	data []byte
	// Those of byte i are repeats[first[i]:first[i+1]]. Each is longer and further back than the one before.
	repeats []step
	first   []int
}

// newChunk finds the repeats of data[start:], which may reach back before start. As in LZMA, the places
// that begin with the same three bytes form a binary search tree, whose root is the latest.
func newChunk(data []byte, start int) *chunk {
	const (
		hashBits = 16
		deepest  = 64
		nowhere  = -window - 1
	)
	c := &chunk{data: data[start:], first: make([]int, 1, len(data)-start+1)}
	roots, children := make([]int32, 1<<hashBits), make([][2]int32, len(data))
	for i := range roots {
		roots[i] = nowhere
	}
	for at := range data {
		ahead := data[at:min(len(data), at+longest)]
		if len(ahead) >= shortest {
			root := &roots[(uint32(ahead[0])|uint32(ahead[1])<<8|uint32(ahead[2])<<16)*0x9e3779b1>>(32-hashBits)]
			other := int(*root)
			*root = int32(at)
			// The old tree is cut in two, into what sorts before ahead and what sorts after.
			hooks, shared := [2]*int32{&children[at][0], &children[at][1]}, [2]int{}
			rest, best := [2]int32{nowhere, nowhere}, shortest-1
			for depth := 0; depth < deepest && at-other <= window; depth++ {
				n := min(shared[0], shared[1])
				for n < len(ahead) && data[other+n] == ahead[n] {
					n++
				}
				if n > best && at >= start {
					c.repeats, best = append(c.repeats, step{uint16(n), uint16(at - other)}), n
				}
				if n == len(ahead) {
					rest = children[other]
					break
				}
				side := 0
				if data[other+n] > ahead[n] {
					side = 1
				}
				*hooks[side] = int32(other)
				hooks[side], shared[side] = &children[other][1-side], n
				other = int(*hooks[side])
			}
			*hooks[0], *hooks[1] = rest[0], rest[1]
		}
		if at >= start {
			c.first = append(c.first, len(c.repeats))
		}
	}
	return c
}
