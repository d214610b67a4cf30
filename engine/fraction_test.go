package engine_test

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	et "github.com/glasswick/glasswick/engine/internal/enginetest"
)

func multiplier(hundredths, times int64) engine.Entry {
	return engine.Entry{Op: content.OpMultiply, Value: hundredths, Times: times}
}

// exactly is the rule as it is written: multipliers compose exactly, and the result is rounded down once.
func exactly(l *engine.Ledger) int64 {
	num, den := big.NewInt(l.Base), big.NewInt(1)
	for _, line := range l.Lines {
		num.Mul(num, new(big.Int).Exp(big.NewInt(line.Value), big.NewInt(line.Times), nil))
		den.Mul(den, new(big.Int).Exp(big.NewInt(100), big.NewInt(line.Times), nil))
	}
	if num.Quo(num, den).Cmp(big.NewInt(content.MaxNumber)) > 0 {
		return content.MaxNumber
	}
	return num.Int64()
}

func TestManyMultipliersComposeExactly(t *testing.T) {
	t.Parallel()
	rolls := rand.New(rand.NewPCG(1, 2))
	// The two of a pair cancel, or nearly, so that results are seldom 0 or saturated, and often whole.
	pairs := [][2]int64{{125, 80}, {200, 50}, {101, 99}, {100, 100}, {150, 67}, {10000, 1}, {300, 33}, {0, 500}, {content.MaxNumber, 1}}
	between := 0
	for range 5000 {
		l := &engine.Ledger{Base: rolls.Int64N(content.MaxNumber) >> rolls.IntN(54)}
		for range 1 + rolls.IntN(3) {
			pair, times := pairs[rolls.IntN(len(pairs))], 1+rolls.Int64N(8000)>>rolls.IntN(13)
			l.Lines = append(l.Lines, multiplier(pair[0], times+rolls.Int64N(3)), multiplier(pair[1], times))
		}
		want := exactly(l)
		if got := l.After(len(l.Lines)); got != want {
			t.Fatalf("%d with %+v is %d, want %d", l.Base, l.Lines, got, want)
		}
		if want > 0 && want < content.MaxNumber {
			between++
		}
	}
	if between < 1000 {
		t.Errorf("only %d results were neither 0 nor saturated", between)
	}
}

func TestAHugePowerIsNotWorkedOutInFull(t *testing.T) {
	for name, lines := range map[string][]engine.Entry{
		"saturated": {multiplier(125, 8000)},
		"whole":     {multiplier(125, 8000), multiplier(80, 8000)},
		"between":   {multiplier(101, 8000), multiplier(99, 7000)},
	} {
		l := &engine.Ledger{Base: 7, Lines: lines}
		// 125^8000 alone has 7,000 bytes.
		if bytes := et.Allocated(func() { l.After(len(lines)) }); bytes > 2000 {
			t.Errorf("a %s product takes %d bytes", name, bytes)
		}
	}
}
