package engine

import (
	"math/bits"

	"github.com/glasswick/glasswick/engine/content"
)

const maxNumber int64 = content.MaxNumber

// sum adds two numbers within ±maxNumber, saturating.
func sum(a, b int64) int64 { return max(-maxNumber, min(a+b, maxNumber)) }

// product multiplies a number by a count that is not negative, saturating.
func product(n, count int64) int64 {
	size := uint64(max(n, -n))
	high, low := bits.Mul64(size, uint64(count))
	if high != 0 || low > uint64(maxNumber) {
		low = uint64(maxNumber)
	}
	if n < 0 {
		return -int64(low)
	}
	return int64(low)
}

// batches is how many whole batches a count makes. Most are of one, and dividing is slow.
func batches(count, batch int64) int64 {
	if batch == 1 {
		return count
	}
	return count / batch
}
