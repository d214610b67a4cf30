package content

import "github.com/glasswick/glasswick/engine/internal/enum"

// A Script is effects that wait their turn in a run's state: those of a rule that asks the player,
// or one effect that is put off. Its id says where it was written, so that a save can name it.
type Script struct {
	origin
	Info
	Effects *[]Effect
	// Owner is the card, status or other definition that has the effects.
	Owner *Info
	// Status is the owner, if that is one.
	Status *Status
	// BetweenFights marks effects that must wait for a fight to end.
	BetweenFights bool
}

// When is the moment to which an effect is put off.
type When uint8

// The moments.
const (
	Now When = iota
	ThisTurnEnd
	NextTurn
)

var whenWords = []string{"", "turn_end", "next_turn"}

func (When) words() []string { return whenWords }

// MarshalText spells the moment.
func (w When) MarshalText() ([]byte, error) { return []byte(enum.Word(whenWords, w)), nil }

// UnmarshalText reads what MarshalText wrote.
func (w *When) UnmarshalText(text []byte) error { return enum.Parse(whenWords, text, w) }
