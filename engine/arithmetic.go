package engine

import (
	"math/big"
	"math/bits"

	"github.com/glasswick/glasswick/engine/content"
)

const maxNumber int64 = content.MaxNumber

// sum adds two numbers within ±maxNumber, saturating.
func sum(a, b int64) int64 { return max(-maxNumber, min(a+b, maxNumber)) }

// product multiplies a number by a count that is not negative, saturating.
func product(n, count int64) int64 {
	if n < 0 {
		return -product(-n, count)
	}
	high, low := bits.Mul64(uint64(n), uint64(count))
	if high != 0 || low > uint64(maxNumber) {
		return maxNumber
	}
	return int64(low)
}

// A fraction is a number part-way through its multipliers, kept exact so that it
// is rounded only once. It moves to big integers in the rare case that 64 bits
// are too few.
type fraction struct {
	num, den       uint64
	bigNum, bigDen *big.Int
}

// mostPowers bounds the work for a status that multiplies with itself. By then
// even ×1.01 has saturated and ×0.99 has reached zero.
const mostPowers = 8192

func (f *fraction) multiply(factor, times int64) {
	const whole = uint64(content.Whole)
	for times = min(times, mostPowers); times > 0 && f.bigNum == nil; times-- {
		overNum, num := bits.Mul64(f.num, uint64(factor))
		overDen, den := bits.Mul64(f.den, whole)
		if overNum|overDen != 0 {
			f.bigNum, f.bigDen = new(big.Int).SetUint64(f.num), new(big.Int).SetUint64(f.den)
			break
		}
		f.num, f.den = num, den
	}
	if times > 0 {
		power := func(n int64) *big.Int { return new(big.Int).Exp(big.NewInt(n), big.NewInt(times), nil) }
		f.bigNum.Mul(f.bigNum, power(factor))
		f.bigDen.Mul(f.bigDen, power(int64(whole)))
	}
}

func (f *fraction) floor() int64 {
	if f.bigNum == nil {
		return int64(min(f.num/f.den, uint64(maxNumber)))
	}
	if n := new(big.Int).Quo(f.bigNum, f.bigDen); n.IsInt64() {
		return min(n.Int64(), maxNumber)
	}
	return maxNumber
}
