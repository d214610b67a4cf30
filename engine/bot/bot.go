// Package bot plays Glasswick.
package bot

import (
	"crypto/sha256"
	"encoding/binary"
	"math/rand/v2"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/enum"
)

// Kind is a way of playing.
type Kind uint8

// The kinds, from weakest to strongest.
const (
	Random Kind = iota
	Greedy
	Search
)

var kindWords = []string{"random", "greedy", "search"}

func (k Kind) String() string { return enum.Word(kindWords, k) }

// MarshalText spells the kind.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *Kind) UnmarshalText(text []byte) error { return enum.Parse(kindWords, text, k) }

// A Bot plays one run.
type Bot struct {
	kind  Kind
	rolls rand.PCG
	legal []engine.Command
	loop  []*content.Card
}

// New returns a bot whose own chance comes from seed.
func New(kind Kind, seed string) *Bot {
	b := &Bot{kind: kind}
	sum := sha256.Sum256([]byte("bot " + seed))
	b.rolls.Seed(binary.BigEndian.Uint64(sum[:8]), binary.BigEndian.Uint64(sum[8:16]))
	return b
}

// Choose returns the bot's next command for a run that is not over.
func (b *Bot) Choose(run *engine.Run) engine.Command {
	b.legal = run.Legal(b.legal[:0])
	return b.legal[b.rolls.Uint64()%uint64(len(b.legal))]
}

// Loop returns the cards of an endless loop that the last Choose broke out of, or nil.
func (b *Bot) Loop() []*content.Card { return b.loop }
