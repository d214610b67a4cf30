package engine

import (
	"github.com/glasswick/glasswick/engine/internal/enum"
	"github.com/glasswick/glasswick/engine/say"
)

// A Command is one decision of the player. Each type uses only the fields that
// its comment names; the others must be zero.
type Command struct {
	Type CommandType `json:"type"`
	// Card is a card's or a pane's UID.
	Card UID `json:"card,omitempty"`
	// Item counts from 1 in the list that the command picks from.
	Item int `json:"item,omitempty"`
	// Target is an enemy's index among the fighters.
	Target int `json:"target,omitempty"`
	// Swap is the pane that leaves a full lantern.
	Swap UID `json:"swap,omitempty"`
}

// CommandType says what a command does.
type CommandType uint8

// The commands.
const (
	_        CommandType = iota
	Travel               // to map node Item
	Play                 // Card, at Target if it needs one
	UseOil               // oil Item, at Target if it needs one
	EndTurn              //
	Choose               // Card for the waiting choice, with Swap if it is to be set
	Take                 // reward Item into the deck
	TakePane             // reward Item into the lantern, with Swap
	Buy                  // ware Item
	BuySlot              //
	Reroll               // the shop's cards
	Remove               // Card from the deck, in a shop
	Set                  // Card into the lantern, with Swap, in a shop or a kiln
	Unset                // pane Card back into the deck, in a kiln
	Temper               // Card, in a kiln
	Rest                 // in a kiln
	Answer               // an event with option Item
	Leave                // a reward, shop, kiln or answered event
	Undo                 // the last play
	MovePane             // Card to slot Item, between fights
	GiveUp               //
	SwapOil              // carried oil Item for a reward's spare one
)

var commandWords = []string{
	"", "travel", "play", "use_oil", "end_turn", "choose", "take", "take_pane", "buy", "buy_slot", "reroll",
	"remove", "set", "unset", "temper", "rest", "answer", "leave", "undo", "move_pane", "give_up", "swap_oil",
}

func (t CommandType) String() string { return enum.Word(commandWords, t) }

// MarshalText spells the type.
func (t CommandType) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (t *CommandType) UnmarshalText(text []byte) error { return enum.Parse(commandWords, text, t) }

// wellFormed reports whether c gives only the fields that its type uses.
func (c Command) wellFormed() bool {
	switch c.Type {
	case Travel, Take, Buy, Answer, SwapOil:
		c.Item = 0
	case Play:
		c.Card, c.Target = 0, 0
	case UseOil:
		c.Item, c.Target = 0, 0
	case Choose, Set:
		c.Card, c.Swap = 0, 0
	case TakePane:
		c.Item, c.Swap = 0, 0
	case Remove, Unset, Temper:
		c.Card = 0
	case MovePane:
		c.Card, c.Item = 0, 0
	case EndTurn, BuySlot, Reroll, Rest, Leave, Undo, GiveUp:
	default:
		return false
	}
	return c == Command{Type: c.Type}
}

// A Reason is why a command is refused. It is the error that [Run.Apply] returns.
type Reason uint8

// The reasons. The five after Allowed are those that a card in hand can show.
const (
	Allowed Reason = iota
	NotEnoughEnergy
	NoTarget
	Silenced
	DeckLocked
	AlreadyUsed
	NotInHand
	Malformed
	NotNow
	NoSuchThing
	NotEnoughGold
	NotEnoughHP
	SoldOut
	OilsFull
	LanternFull
	LanternNotFull
	LastCard
	CannotTemper
	NothingToUndo
	NothingToHeal
	NothingToTemper
	LanternAtLargest
	NoCardToGain
	NothingToGain
)

var reasonPhrases = [...]say.Phrase{
	NotEnoughEnergy:  say.Mark("not enough energy"),
	NoTarget:         say.Mark("no target"),
	Silenced:         say.Mark("silenced"),
	DeckLocked:       say.Mark("deck locked"),
	AlreadyUsed:      say.Mark("already used"),
	NotInHand:        say.Mark("not in hand"),
	Malformed:        say.Mark("malformed command"),
	NotNow:           say.Mark("not possible now"),
	NoSuchThing:      say.Mark("no such card or item"),
	NotEnoughGold:    say.Mark("not enough gold"),
	NotEnoughHP:      say.Mark("not enough HP"),
	SoldOut:          say.Mark("sold out"),
	OilsFull:         say.Mark("oils full"),
	LanternFull:      say.Mark("lantern full"),
	LanternNotFull:   say.Mark("lantern not full"),
	LastCard:         say.Mark("last card in the deck"),
	CannotTemper:     say.Mark("cannot be tempered"),
	NothingToUndo:    say.Mark("nothing to undo"),
	NothingToHeal:    say.Mark("nothing to heal"),
	NothingToTemper:  say.Mark("no card to temper"),
	LanternAtLargest: say.Mark("the lantern cannot grow"),
	NoCardToGain:     say.Mark("no card to gain"),
	NothingToGain:    say.Mark("it would give nothing"),
}

func (r Reason) Error() string { return string(reasonPhrases[r]) }

// Label is the reason in the player's language.
func (r Reason) Label() string { return reasonPhrases[r].Text() }

// MarshalText spells the reason.
func (r Reason) MarshalText() ([]byte, error) { return []byte(r.Error()), nil }

// unless returns the reason when ok is false.
func (r Reason) unless(ok bool) Reason {
	if ok {
		return Allowed
	}
	return r
}
