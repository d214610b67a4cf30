package sim

import (
	"fmt"
	"strconv"
	"strings"
)

// A Shard is part I of N of a plan: runs I, I+N, I+2N and so on. It is spelt
// "I/N". The zero Shard is the whole plan, 1/1.
type Shard struct {
	// before counts the shards before this one, and others all but this one.
	before, others int64
}

func (s Shard) count() int64 { return s.others + 1 }

// run returns the number of the shard's run i. Numbers count from 1, and i from 0.
func (s Shard) run(i int64) int64 { return i*s.count() + s.before + 1 }

func (s Shard) size(runs int64) int64 {
	if runs <= s.before {
		return 0
	}
	return (runs-s.before-1)/s.count() + 1
}

func (s Shard) String() string { return fmt.Sprintf("%d/%d", s.before+1, s.count()) }

// MarshalText spells the shard.
func (s Shard) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (s *Shard) UnmarshalText(text []byte) error {
	left, right, _ := strings.Cut(string(text), "/")
	i, errI := strconv.ParseInt(left, 10, 64)
	n, errN := strconv.ParseInt(right, 10, 64)
	if errI != nil || errN != nil || i < 1 || i > n {
		return fmt.Errorf("a shard is I/N with I from 1 to N, such as 2/8, not %q", text)
	}
	*s = Shard{i - 1, n - 1}
	return nil
}
