package content

import "iter"

// Count is something that an effect or a bonus can grow with.
type Count uint8

// The counts. Stacks are those of the status that is named with the count.
const (
	PerNothing Count = iota
	PerShield
	PerOwnStacks
	PerTargetStacks
	PerPane
	PerCardInHand
	PerCardPlayed
	PerShattered
	PerEnemy
	PerEnergy
	PerTurnNumber
	PerEventAmount
	PerBlocked
	PerMissingHP
	PerGold
	PerDrawPile
	PerDiscardPile
	PerCardDiscarded
	PerCrackedPane
	PerEmptySlot
	PerPaneToLeft
	PerPaneToRight
)

type countSpec struct {
	word   string
	timing timing
	needs  facts
}

var counts = [...]countSpec{
	PerNothing:       {},
	PerShield:        {"shield", inFight, 0},
	PerOwnStacks:     {"own_stacks", inFight, 0},
	PerTargetStacks:  {"target_stacks", inFight, aTarget},
	PerPane:          {"pane", anywhere, 0},
	PerCardInHand:    {"card_in_hand", inFight, 0},
	PerCardPlayed:    {"card_played", inFight, 0},
	PerShattered:     {"shattered", inFight, 0},
	PerEnemy:         {"enemy", inFight, 0},
	PerEnergy:        {"energy", inFight, 0},
	PerTurnNumber:    {"turn", inFight, 0},
	PerEventAmount:   {"event_amount", anywhere, anAmount},
	PerBlocked:       {"blocked", inFight, anAmount},
	PerMissingHP:     {"missing_hp", anywhere, 0},
	PerGold:          {"gold", anywhere, 0},
	PerDrawPile:      {"draw_pile", inFight, 0},
	PerDiscardPile:   {"discard_pile", inFight, 0},
	PerCardDiscarded: {"card_discarded", inFight, 0},
	PerCrackedPane:   {"cracked_pane", inFight, 0},
	PerEmptySlot:     {"empty_slot", anywhere, 0},
	PerPaneToLeft:    {"pane_to_left", anywhere, 0},
	PerPaneToRight:   {"pane_to_right", anywhere, 0},
}

var countWords = wordsOf(counts[:], func(c countSpec) string { return c.word })

func (Count) words() []string { return countWords }

// Counts yields every count.
func Counts() iter.Seq[Count] { return kinds(PerNothing+1, len(counts)) }

// OfStacks reports whether the count is of a status's stacks.
func (c Count) OfStacks() bool { return c == PerOwnStacks || c == PerTargetStacks }

func (c Count) positional() bool { return c == PerPaneToLeft || c == PerPaneToRight }
