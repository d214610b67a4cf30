package engine

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"math/bits"
	"math/rand/v2"
)

// A stream is one sequence of random numbers. The mapping to ranges and the
// shuffle are written here, so that no Go release can change a seed's run.
type stream struct{ pcg rand.PCG }

// purpose separates the streams of one place.
type purpose string

const (
	forMap       purpose = "map"
	forEncounter purpose = "encounter"
	forShuffles  purpose = "shuffles"
	forIntents   purpose = "intents"
	forEffects   purpose = "effects"
	forAftermath purpose = "aftermath"
	forSpoils    purpose = "spoils"
	forCards     purpose = "cards"
	forOils      purpose = "oils"
	forEvent     purpose = "event"
	forDaily     purpose = "daily"
)

// newStream derives a stream by hashing the seed with a purpose and a place.
func newStream(seed string, why purpose, place ...int64) stream {
	var buffer [128]byte
	key := append(append(buffer[:0], why...), byte(len(place)))
	for _, n := range place {
		key = binary.BigEndian.AppendUint64(key, uint64(n))
	}
	sum := sha256.Sum256(append(key, seed...))
	var s stream
	s.pcg.Seed(binary.BigEndian.Uint64(sum[:8]), binary.BigEndian.Uint64(sum[8:16]))
	return s
}

// streamFromNumber derives a stream from a number, without the cost of hashing.
func streamFromNumber(luck uint64) stream {
	var s stream
	s.pcg.Seed(luck, luck)
	return s.split()
}

// split draws a new stream from s.
func (s *stream) split() stream {
	var child stream
	child.pcg.Seed(s.pcg.Uint64(), s.pcg.Uint64())
	return child
}

// below returns a uniform number in [0, n).
func (s *stream) below(n int64) int64 {
	for {
		if result, fair := scale(s.pcg.Uint64(), uint64(n)); fair {
			return int64(result)
		}
	}
}

// scale maps 64 random bits to [0, bound) by multiplying. The few products that would favour some results are not fair.
func scale(random, bound uint64) (result uint64, fair bool) {
	high, low := bits.Mul64(random, bound)
	return high, low >= bound || low >= -bound%bound
}

func (s *stream) index(length int) int { return int(s.below(int64(length))) }

func (s *stream) between(least, most int64) int64 {
	if most <= least {
		return least
	}
	return least + s.below(most-least+1)
}

// weighted returns an index with a chance in proportion to its weight, or −1
// when all the weights are zero.
func (s *stream) weighted(weights []int64) int {
	var total int64
	for _, w := range weights {
		total += w
	}
	if total == 0 {
		return -1
	}
	i, roll := 0, s.below(total)
	for ; roll >= weights[i]; i++ {
		roll -= weights[i]
	}
	return i
}

// shuffle is Fisher-Yates.
func shuffle[T any](s *stream, items []T) {
	for i := len(items) - 1; i > 0; i-- {
		j, fair := scale(s.pcg.Uint64(), uint64(i+1)) // the first try of below, which is too large to be inlined
		if !fair {
			j = uint64(s.index(i + 1))
		}
		items[i], items[j] = items[j], items[i]
	}
}

func (s *stream) MarshalText() ([]byte, error) {
	raw, err := s.pcg.MarshalBinary()
	return hex.AppendEncode(nil, raw), err
}

func (s *stream) UnmarshalText(text []byte) error {
	raw, err := hex.AppendDecode(nil, text)
	if err != nil {
		return err
	}
	return s.pcg.UnmarshalBinary(raw)
}

// stream returns the stream for a purpose on the current floor. Each further page of an event
// has its own, or a second fight would repeat the shuffles of the first.
func (r *Run) stream(why purpose) stream {
	if page := r.s.Visit.Page; page > 0 {
		return newStream(r.s.Seed, why, r.stage(), int64(len(r.s.Journey.Path)), page)
	}
	return newStream(r.s.Seed, why, r.stage(), int64(len(r.s.Journey.Path)))
}
