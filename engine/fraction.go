package engine

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

// A fraction is a number part-way through its multipliers, kept exact so that it
// is rounded only once. den is a power of 100.
type fraction struct {
	num, den uint64
	// rest has the multipliers that came after 64 bits ran out, which is rare.
	rest []power
}

// A power is a factor, in hundredths, that applies several times.
type power struct{ factor, times int64 }

// mostPowers bounds the work for a status that multiplies with itself. By then
// even ×1.01 has saturated and ×0.99 has reached zero.
const mostPowers = 8192

func (f *fraction) multiply(factor, times int64) {
	for times = min(times, mostPowers); times > 0 && f.rest == nil; times-- {
		overNum, num := bits.Mul64(f.num, uint64(factor))
		overDen, den := bits.Mul64(f.den, uint64(content.Whole))
		if overNum|overDen != 0 {
			break
		}
		f.num, f.den = num, den
	}
	if times > 0 {
		f.rest = append(f.rest, power{factor, times})
	}
}

func (f *fraction) floor() int64 {
	switch {
	case f.rest == nil:
		return int64(min(f.num/f.den, uint64(maxNumber)))
	case f.num == 0 || slices.ContainsFunc(f.rest, func(p power) bool { return p.factor == 0 }):
		return 0
	}
	// The exact product can have millions of digits, and its first few nearly always decide.
	if n, sure := f.lowerBound().floor(); sure {
		return n
	}
	return f.exactFloor()
}

func (f *fraction) lowerBound() bound {
	b := boundOf(f.num)
	for den := f.den; den > 1; den /= uint64(content.Whole) {
		b = b.times(hundredth)
	}
	for _, p := range f.rest {
		square := boundOf(uint64(p.factor)).times(hundredth)
		for n := p.times; n > 0; n >>= 1 {
			if n&1 == 1 {
				b = b.times(square)
			}
			square = square.times(square)
		}
	}
	return b
}

// exactFloor is for a product that is whole, or very nearly. Once its twos and
// fives have been cancelled against the hundreds, a whole product is small.
func (f *fraction) exactFloor() int64 {
	num, den := new(big.Int).SetUint64(f.num), new(big.Int).SetUint64(f.den)
	scale := func(base, exponent int64) {
		side := num
		if exponent < 0 {
			side, exponent = den, -exponent
		}
		side.Mul(side, new(big.Int).Exp(big.NewInt(base), big.NewInt(exponent), nil))
	}
	var twos, fives int64
	for _, p := range f.rest {
		twos, fives = twos-2*p.times, fives-2*p.times
		for ; p.factor%2 == 0; p.factor /= 2 {
			twos += p.times
		}
		for ; p.factor%5 == 0; p.factor /= 5 {
			fives += p.times
		}
		scale(p.factor, p.times)
	}
	scale(2, twos)
	scale(5, fives)
	return min(num.Quo(num, den).Int64(), maxNumber)
}

// A bound is the first 128 bits of a positive number, of which the first width come
// before the point. It is always rounded down. Over all the multipliers that the
// packs can hold, it falls short by less than one part in 2^90.
type bound struct {
	high, low uint64
	width     int64
}

var hundredth = bound{0xa3d70a3d70a3d70a, 0x3d70a3d70a3d70a3, -6}

func boundOf(n uint64) bound {
	return bound{high: n << bits.LeadingZeros64(n), width: int64(bits.Len64(n))}
}

func (a bound) times(b bound) bound {
	high, low := bits.Mul64(a.high, b.high)
	for _, cross := range [...][2]uint64{{a.high, b.low}, {a.low, b.high}} {
		part, _ := bits.Mul64(cross[0], cross[1])
		var carry uint64
		low, carry = bits.Add64(low, part, 0)
		high += carry
	}
	if high>>63 == 0 {
		return bound{high<<1 | low>>63, low << 1, a.width + b.width - 1}
	}
	return bound{high, low, a.width + b.width}
}

// floor rounds down and saturates. It is not sure when the bound is so near to
// the next whole number that the true value may have reached it.
func (a bound) floor() (n int64, sure bool) {
	switch {
	case a.width > int64(bits.Len64(uint64(maxNumber))):
		return maxNumber, true
	case a.width < 0:
		return 0, true
	}
	afterPoint := a.high<<a.width | a.low>>(64-a.width)
	return int64(a.high >> (64 - a.width)), afterPoint>>32 != math.MaxUint32
}
