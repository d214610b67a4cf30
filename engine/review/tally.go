package review

import "math"

// A tally is the mean and spread of some samples.
type tally struct {
	n            int
	sum, squares float64
}

func (t *tally) add(x float64) { t.n, t.sum, t.squares = t.n+1, t.sum+x, t.squares+x*x }

func (t *tally) mean() float64 { return t.sum / float64(max(1, t.n)) }

// variance is that of the mean. One sample is taken to be as doubtful as it is large.
func (t *tally) variance() float64 {
	if t.n < 2 {
		return t.squares
	}
	n := float64(t.n)
	return math.Max(0, t.squares-t.sum*t.sum/n) / (n - 1) / n
}

// A purpose keeps the samples of one stage apart from those of the others.
type purpose uint64

const (
	forDanger purpose = iota + 1
	forAdvice
	forScreening
	forVerdict
)

// luck is the nth sample's. Its low byte counts, since that picks an imagined run's seed.
func luck(why purpose, n int) uint64 { return uint64(why)<<56 + uint64(why)*50 + uint64(n) }
