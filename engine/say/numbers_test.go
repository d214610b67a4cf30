package say_test

import (
	"testing"

	"github.com/glasswick/glasswick/engine/say"
)

func TestLargeNumbersAreShortenedDownwardsOrGrouped(t *testing.T) {
	for n, want := range map[int64][3]string{
		0:             {"0", "0", "0"},
		999:           {"999", "999", "999"},
		99_999:        {"99999", "99k", "99999"},
		100_000:       {"100k", "100k", "100,000"},
		999_999:       {"999k", "999k", "999,999"},
		1_000_000:     {"1M", "1M", "1,000,000"},
		-1_239_000:    {"-1.23M", "-1M", "-1,239,000"},
		10_500_000:    {"10.5M", "10M", "10,500,000"},
		2_050_000_000: {"2.05B", "2B", "2,050,000,000"},
		1<<53 - 1:     {"9Q", "9Q", "9,007,199,254,740,991"},
	} {
		if got := [3]string{say.Brief(n), say.Tiny(n), say.Exact(n).String()}; got != want {
			t.Errorf("%d is %q, want %q", n, got, want)
		}
	}
}
