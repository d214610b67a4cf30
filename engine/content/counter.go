package content

import "github.com/glasswick/glasswick/engine/internal/enum"

// A Counter is a number that effects raise and lower, and counts read. Each holder has its own.
// A card's is its copy's, so both faces share it.
type Counter struct {
	origin
	Info   `yaml:",inline"`
	Holder HolderKind `yaml:"holder"`
	Lasts  Span       `yaml:"lasts"`
	Start  int64      `yaml:"start"`
	AtMost int64      `yaml:"at_most"`
	// Passive has rules for the card that holds the counter, of which each point is a copy.
	Passive Passive `yaml:",inline"`
}

// HolderKind is what sort of thing has a counter.
type HolderKind uint8

// The kinds of holder.
const (
	HeldByCard HolderKind = iota
	HeldByStatus
	HeldByFighter
	HeldByRun
)

var holderWords = []string{"card", "status", "fighter", "run"}

func (HolderKind) words() []string  { return holderWords }
func (h HolderKind) String() string { return enum.Word(holderWords, h) }
