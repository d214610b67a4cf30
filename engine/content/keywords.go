package content

import (
	"iter"

	"github.com/glasswick/glasswick/engine/internal/enum"
)

// A Keyword changes how a card is drawn, played or put away.
type Keyword uint8

// The keywords. NoKeyword is written "none", for the form of a card that lacks one.
const (
	NoKeyword Keyword = iota
	Unplayable
	Fleeting // it shatters if it is in hand as the turn ends
	Kept     // it stays in hand as the turn ends
	Opening  // it is in the opening hand
	Shatters // once played
)

var keywordWords = []string{"none", "unplayable", "fleeting", "kept", "opening", "shatters"}

func (Keyword) words() []string  { return keywordWords }
func (k Keyword) String() string { return enum.Word(keywordWords, k) }

// MarshalText spells the keyword.
func (k Keyword) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *Keyword) UnmarshalText(text []byte) error { return enum.Parse(keywordWords, text, k) }

// Keywords is a set of keywords.
type Keywords uint8

// EveryKeyword has them all.
const EveryKeyword Keywords = 1<<(Shatters+1) - 2

// Has reports whether k is in the set.
func (ks Keywords) Has(k Keyword) bool { return ks&(1<<k) != 0 }

// With returns the set with k, unless that is NoKeyword.
func (ks Keywords) With(k Keyword) Keywords { return (ks | 1<<k) & EveryKeyword }

// Without returns the set less k.
func (ks Keywords) Without(k Keyword) Keywords { return ks &^ (1 << k) }

// All yields the keywords of the set.
func (ks Keywords) All() iter.Seq[Keyword] {
	return func(yield func(Keyword) bool) {
		for k := range kinds(NoKeyword+1, len(keywordWords)) {
			if ks.Has(k) && !yield(k) {
				return
			}
		}
	}
}

// Lasting is how long a change to a card holds.
type Lasting uint8

// The lengths of a change, from the shortest. UntilPlayed also ends with the fight.
const (
	NoLasting Lasting = iota
	ForTurn
	UntilPlayed
	ForFight
	ForRun
)

var lastingWords = []string{"", "turn", "play", "fight", "run"}

func (Lasting) words() []string { return lastingWords }

// MarshalText spells the length.
func (l Lasting) MarshalText() ([]byte, error) { return []byte(enum.Word(lastingWords, l)), nil }

// UnmarshalText reads what MarshalText wrote.
func (l *Lasting) UnmarshalText(text []byte) error { return enum.Parse(lastingWords, text, l) }
