// Package tightgzip writes gzip that is smaller than the standard library's best. It searches for the
// cheapest way to spell the data, as Zopfli does, and ends each block where the data's statistics change.
package tightgzip

import (
	"encoding/binary"
	"hash/crc32"
	"runtime"
	"slices"
	"sync"

	"github.com/andybalholm/brotli/flate"
	"github.com/andybalholm/brotli/matchfinder"
)

const (
	// chunkSize is how much one goroutine takes at a time.
	chunkSize = 1 << 20
	// refinements is how often a block is spelled again, at the prices that its last spelling gives.
	refinements = 3
)

// header has no name and no time, so that the same data always gives the same file.
var header = []byte{0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 2, 255}

// A block is a stretch of the data that shares one Huffman code.
type block struct {
	data    []byte
	matches []matchfinder.Match
}

// Compress returns data as a gzip file.
func Compress(data []byte) []byte {
	chunks := make([][]block, (len(data)+chunkSize-1)/chunkSize)
	var group sync.WaitGroup
	working := make(chan struct{}, runtime.GOMAXPROCS(0))
	for i := range chunks {
		working <- struct{}{}
		group.Go(func() {
			start := i * chunkSize
			chunks[i] = newChunk(data[max(0, start-window):min(len(data), start+chunkSize)], min(start, window)).blocks()
			<-working
		})
	}
	group.Wait()

	out, encoder := slices.Clone(header), flate.NewEncoder()
	for _, b := range slices.Concat(chunks...) {
		out = encoder.Encode(out, b.data, b.matches, false)
	}
	out = encoder.Encode(out, nil, nil, true)
	out = binary.LittleEndian.AppendUint32(out, crc32.ChecksumIEEE(data))
	return binary.LittleEndian.AppendUint32(out, uint32(len(data)))
}

func (c *chunk) blocks() (blocks []block) {
	from := 0
	for _, part := range split(c.data, c.spell(0, len(c.data), firstPrices())) {
		data, counts := c.data[from:from+part.size], part.counts
		var steps []step
		for range refinements {
			steps = c.spell(from, from+part.size, counts.prices())
			counts = tally{}
			counts.count(data, steps)
		}
		blocks, from = append(blocks, block{data, matchesOf(steps)}), from+part.size
	}
	return blocks
}

func matchesOf(steps []step) (matches []matchfinder.Match) {
	literals := 0
	for _, s := range steps {
		if s == literal {
			literals++
			continue
		}
		matches, literals = append(matches, matchfinder.Match{Unmatched: literals, Length: int(s.length), Distance: int(s.distance)}), 0
	}
	return append(matches, matchfinder.Match{Unmatched: literals})
}
