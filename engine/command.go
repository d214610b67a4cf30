package engine

import (
	"math"

	"github.com/glasswick/glasswick/engine/internal/enum"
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
	Choose               // Card for the waiting choice, with Swap if it is to be set; or option Item; or neither, to stop picking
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
	Light                // Card from the hand
	Keep                 // the lit card after a win, with Swap; with several wicks, Card names any but the newest
	Break                // pane Card, at Target if it needs one

	commandTypes = iota
)

// A commandForm is how a type of command is written: its word, and the fields that it uses.
type commandForm struct {
	word                     string
	card, item, target, swap bool
}

var commandForms = [commandTypes]commandForm{
	Travel:   {word: "travel", item: true},
	Play:     {word: "play", card: true, target: true},
	UseOil:   {word: "use_oil", item: true, target: true},
	EndTurn:  {word: "end_turn"},
	Choose:   {word: "choose", card: true, item: true, swap: true},
	Take:     {word: "take", item: true},
	TakePane: {word: "take_pane", item: true, swap: true},
	Buy:      {word: "buy", item: true},
	BuySlot:  {word: "buy_slot"},
	Reroll:   {word: "reroll"},
	Remove:   {word: "remove", card: true},
	Set:      {word: "set", card: true, swap: true},
	Unset:    {word: "unset", card: true},
	Temper:   {word: "temper", card: true},
	Rest:     {word: "rest"},
	Answer:   {word: "answer", item: true},
	Leave:    {word: "leave"},
	Undo:     {word: "undo"},
	MovePane: {word: "move_pane", card: true, item: true},
	GiveUp:   {word: "give_up"},
	SwapOil:  {word: "swap_oil", item: true},
	Light:    {word: "light", card: true},
	Keep:     {word: "keep", card: true, swap: true},
	Break:    {word: "break", card: true, target: true},
}

var commandWords = func() (words []string) {
	for _, form := range commandForms {
		words = append(words, form.word)
	}
	return words
}()

func (t CommandType) String() string { return enum.Word(commandWords, t) }

// MarshalText spells the type.
func (t CommandType) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (t *CommandType) UnmarshalText(text []byte) error { return enum.Parse(commandWords, text, t) }

// wellFormed reports whether c has a type, and gives only the fields that the type uses.
func (c *Command) wellFormed() bool {
	// Arithmetic, since branches on which fields are set are as good as random.
	unused := &unusedFields[c.Type]
	return c.Type-1 < commandTypes-1 && int(c.Card&unused.Card|c.Swap&unused.Swap)|c.Item&unused.Item|c.Target&unused.Target == 0
}

// unusedFields has, for any type, all bits set in each field that it does not use.
var unusedFields = func() (masks [math.MaxUint8 + 1]Command) {
	for t, form := range commandForms {
		masks[t] = Command{Card: UID(oneIf(form.card) - 1), Item: int(oneIf(form.item) - 1), Target: int(oneIf(form.target) - 1), Swap: UID(oneIf(form.swap) - 1)}
	}
	return masks
}()
