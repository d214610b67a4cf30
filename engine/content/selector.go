package content

import "iter"

// A Selector says which cards an effect works on, or a count counts. A pack may write a zone's word for it.
type Selector struct {
	origin
	In    Zone       `yaml:"in,required"`
	Where *Condition `yaml:"where"`
	Pick  Picking    `yaml:"pick"`
	// Among narrows the draw pile to its top cards, or the pool to some at random.
	Among int64 `yaml:"among"`
}

// Asks reports whether the player does the picking.
func (s *Selector) Asks() bool { return s.Pick == PickPlayer || s.Pick == PickAny }

// Picking is how an effect chooses among the cards that it could work on.
type Picking uint8

// The ways to pick. With PickAny the player may stop early. The top of the hand is its newest card, and of the lantern its rightmost.
const (
	NoPicking Picking = iota
	PickPlayer
	PickAny
	PickRandom
	PickTop
	PickBottom
	PickAll
)

func (Picking) words() []string {
	return []string{"", "player", "any", "random", "top", "bottom", "all"}
}

// A Zone is a set of cards.
type Zone uint8

// The zones.
const (
	NoZone Zone = iota
	InHand
	InDraw
	InDiscard
	InShattered
	InPiles // all of a fight's that have not shattered
	InDeck
	InLantern
	InWick  // the panes that are lit
	InOwned // the deck and the lantern
	InPool  // those that the keeper could be offered
	ThisCard
	ThatCard   // the one that is played, drawn or otherwise concerned
	ThoseCards // those that the latest effect on cards worked on, drew or made
	PlayedCards
	LastPlayed
	LeftmostPane
	RightmostPane
	LeftPane
	RightPane
	PanesBeside
	PanesToLeft
	PanesToRight
)

// places is a set of the places where a card can be.
type places uint8

const (
	inPiles places = 1 << iota
	inDeck
	inLantern
	inPool
	anyCopy = inPiles | inDeck | inLantern
)

type zoneSpec struct {
	word   string
	timing timing
	places places
	pile   Pile
}

var zones = [...]zoneSpec{
	NoZone:        {},
	InHand:        {"hand", inFight, inPiles, Hand},
	InDraw:        {"draw", inFight, inPiles, DrawPile},
	InDiscard:     {"discard", inFight, inPiles, DiscardPile},
	InShattered:   {"shattered", inFight, inPiles, Shattered},
	InPiles:       {"piles", inFight, inPiles, NoPile},
	InDeck:        {"deck", anywhere, inDeck, NoPile},
	InLantern:     {"lantern", anywhere, inLantern, NoPile},
	InWick:        {"wick", inFight, inLantern, NoPile},
	InOwned:       {"owned", anywhere, inDeck | inLantern, NoPile},
	InPool:        {"pool", anywhere, inPool, NoPile},
	ThisCard:      {"this", anywhere, anyCopy, NoPile},
	ThatCard:      {"that", anywhere, anyCopy, NoPile},
	ThoseCards:    {"those", anywhere, anyCopy, NoPile},
	PlayedCards:   {"played", inFight, inPiles, NoPile},
	LastPlayed:    {"last_played", inFight, inPiles, NoPile},
	LeftmostPane:  {"leftmost", anywhere, inLantern, NoPile},
	RightmostPane: {"rightmost", anywhere, inLantern, NoPile},
	LeftPane:      {"left", anywhere, inLantern, NoPile},
	RightPane:     {"right", anywhere, inLantern, NoPile},
	PanesBeside:   {"beside", anywhere, inLantern, NoPile},
	PanesToLeft:   {"all_left", anywhere, inLantern, NoPile},
	PanesToRight:  {"all_right", anywhere, inLantern, NoPile},
}

var zoneWords = wordsOf(zones[:], func(z zoneSpec) string { return z.word })

func (Zone) words() []string  { return zoneWords }
func (z Zone) String() string { return zoneWords[z] }

// MarshalText spells the zone.
func (z Zone) MarshalText() ([]byte, error) { return []byte(z.String()), nil }

// Zones yields every zone.
func Zones() iter.Seq[Zone] { return kinds(NoZone+1, len(zones)) }

// Pile is the pile that the zone is, or NoPile.
func (z Zone) Pile() Pile { return zones[z].pile }

// Named reports whether the zone is a few particular cards, which an effect takes all of unless it says otherwise.
func (z Zone) Named() bool { return z >= ThisCard }

// Positional reports whether the zone depends on where the pane that asks is.
func (z Zone) Positional() bool { return z >= LeftPane }

// OfPanes reports whether the zone has only panes.
func (z Zone) OfPanes() bool { return zones[z].places == inLantern }

// Depth is where in the draw pile a card is put.
type Depth uint8

// The depths.
const (
	RandomDepth Depth = iota
	OnTop
	AtBottom
)

func (Depth) words() []string { return []string{"random", "top", "bottom"} }
