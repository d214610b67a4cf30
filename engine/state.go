package engine

import (
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
)

// The fixed numbers of the rules.
const (
	// Keeper is the player's index among the fighters. Enemies follow, in order of arrival.
	Keeper = 0

	// TurnEnergy and TurnHand are what a turn begins with, before any modifier.
	TurnEnergy = 3
	TurnHand   = 5
	// HandLimit is the most cards that a hand holds.
	HandLimit = 10
	// RewardSize is how many cards a reward offers, before any modifier.
	RewardSize = 3

	nobody = -1
	// afterPanes is the place in resolver order of a rule that is no pane's.
	afterPanes = content.MostPanes
)

// A UID tells one instance of a card from every other in its run.
type UID int32

// A Card is one instance of a definition. Its fields are ordered to fit 16 bytes.
type Card struct {
	UID      UID  `json:"uid"`
	Tempered bool `json:"tempered,omitempty"`
	// Again counts the times that a card which retempers has been tempered after the first.
	Again uint8 `json:"again,omitempty"`
	// Spent has a bit for each once-a-run rule of the pane face that has fired.
	Spent uint16        `json:"spent,omitempty"`
	Def   *content.Card `json:"id"`
}

// Faces returns the form of the definition that the instance has.
func (c Card) Faces() *content.Faces { return c.faces() }

// faces is Faces for hot paths, where copying the card to call it would show.
func (c *Card) faces() *content.Faces {
	if c.Tempered {
		return &c.Def.Tempered
	}
	return &c.Def.Plain
}

// Title is the definition's title, with a plus when tempered.
func (c Card) Title() string {
	if c.Again > 0 {
		return c.Def.Title + "+" + strconv.Itoa(int(c.Again)+1)
	}
	if c.Tempered {
		return c.Def.Title + "+"
	}
	return c.Def.Title
}

// A Pane is a card in the lantern. Only in a fight has it any of its flags.
type Pane struct {
	Card
	// A pane does nothing while it is Cracked, or Shaded by a beam that is elsewhere.
	Cracked bool `json:"cracked,omitempty"`
	Shaded  bool `json:"shaded,omitempty"`
	// Lit marks a card on a wick.
	Lit bool `json:"lit,omitempty"`
	// A Stolen pane keeps its slot, and does nothing for the keeper while an enemy wears it.
	Stolen bool `json:"stolen,omitempty"`
}

// state is everything that a save must hold, as plain data. Fields that are
// left at zero are left out of it, so adding one keeps old hashes true.
//
// Copying a state has to be cheap. Only the slices that a fight changes are
// copied (see copyFrom); the rest are shared, and so are never changed in place:
// use with, without and replaced.
type state struct {
	Seed    string           `json:"seed"`
	Keeper  *content.Keeper  `json:"keeper"`
	Kind    *content.Lantern `json:"lantern_kind,omitzero"` // nil if the packs define none
	Dusk    int              `json:"dusk,omitzero"`
	Twists  []*content.Twist `json:"twists,omitempty"`
	Endless bool             `json:"endless,omitzero"`
	Phase   Phase            `json:"phase"`
	LastUID UID              `json:"last_uid"`

	Challenge *content.Challenge `json:"challenge,omitzero"`

	Gold     int64          `json:"gold,omitzero"`
	Slots    int            `json:"slots"`
	Deck     []Card         `json:"deck,omitempty"` // in order of UID
	Lantern  []Pane         `json:"lantern,omitempty"`
	Oils     []*content.Oil `json:"oils,omitempty"`
	Fighters []fighter      `json:"fighters"`

	Journey journey `json:"journey"`
	Visit   visit   `json:"visit,omitzero"`
	Fight   fight   `json:"fight"`
	Action  action  `json:"action,omitzero"`
	Stats   Stats   `json:"tally,omitzero"`
	Notes   *notes  `json:"notes,omitzero"`
	// Rolls serves random effects. Each room has its own.
	Rolls stream `json:"rolls"`

	// These are worked out from the rest, and so are not saved.
	hooks hookSets
	panes paneIndex
}

// journey is the run's progress over the maps.
type journey struct {
	Act        int                  `json:"act,omitzero"`
	Lap        int                  `json:"lap,omitzero"` // how often an endless run has gone back to the first act
	Map        []Node               `json:"map,omitempty"`
	Path       []int                `json:"path,omitempty"`
	Boss       *content.Encounter   `json:"boss,omitzero"`
	Fights     int64                `json:"fights,omitzero"` // ordinary ones, in this act
	Encounters []*content.Encounter `json:"encounters,omitempty"`
	Events     []*content.Event     `json:"events,omitempty"`
	Removals   int64                `json:"removals,omitzero"`
	BoughtSlot bool                 `json:"bought_slot,omitzero"`
}

// visit is what is going on in the current room, apart from a fight.
type visit struct {
	Room     content.Room `json:"room,omitzero"`
	Wares    []ware       `json:"wares,omitempty"`
	Gold     int64        `json:"gold,omitzero"`
	Oil      *content.Oil `json:"oil,omitzero"`
	SpareOil *content.Oil `json:"spare_oil,omitzero"`
	Rerolls  int64        `json:"rerolls,omitzero"`
	// Page counts the pages of an event that have been turned.
	Page     int64          `json:"page,omitzero"`
	Removed  bool           `json:"removed,omitzero"`
	SetPane  bool           `json:"set_pane,omitzero"`
	Event    *content.Event `json:"event,omitzero"`
	Answer   int            `json:"answer,omitzero"`
	Deferred int            `json:"promised,omitzero"` // the answer's deferred effect, counted from 1
	// Lit has the cards that were lit as the room's fight was won, and FreeSets counts those set beside a kiln's deed.
	Lit      []UID `json:"lit,omitempty"`
	FreeSets int64 `json:"free_sets,omitzero"`
}

// A ware is a card or an oil on offer.
type ware struct {
	Card *content.Card `json:"card,omitzero"`
	Oil  *content.Oil  `json:"oil,omitzero"`
	Sold bool          `json:"sold,omitzero"`
}

// fight is the state of combat, apart from the fighters.
type fight struct {
	Encounter  *content.Encounter        `json:"encounter,omitzero"`
	Turn       int64                     `json:"turn,omitzero"`
	Energy     int64                     `json:"energy,omitzero"`
	FullEnergy int64                     `json:"full_energy,omitzero"`
	Piles      piles                     `json:"piles"`
	ThisTurn   [content.CardTypes]uint32 `json:"this_turn,omitzero"` // plays by type; AnyType has the total
	ThisFight  [content.CardTypes]uint32 `json:"this_fight,omitzero"`
	Discards   int64                     `json:"discards,omitzero"` // by effects, this turn
	Used       []use                     `json:"used,omitempty"`
	LastAge    int32                     `json:"last_age,omitzero"`
	Shuffles   stream                    `json:"shuffles,omitzero"`
	Intents    stream                    `json:"intents,omitzero"`
	// Lights and Breaks count this turn's. Broken is the card in play, if it came from the lantern.
	Lights int64 `json:"lights,omitzero"`
	Breaks int64 `json:"breaks,omitzero"`
	Broken UID   `json:"broken,omitzero"`
	// Disorder is nil until a pane is loosened or moved.
	Disorder *disorder `json:"disorder,omitzero"`
}

// A use records that a card, or one rule of a pane or status, with a `once` has been used.
type use struct {
	Card   *content.Card `json:"card,omitzero"`
	Holder int32         `json:"holder,omitzero"` // a UID, or a status's age negated
	Enemy  int16         `json:"enemy,omitzero"`  // the fighter whose own rule it is
	Rule   uint8         `json:"rule,omitzero"`
	Pane   bool          `json:"pane,omitzero"`  // tells a card's pane rule from its held one
	Fight  bool          `json:"fight,omitzero"` // otherwise it lasts the turn
}

// A fighter is the keeper or an enemy. A dead enemy keeps its place, so indexes hold.
type fighter struct {
	Enemy *content.Enemy `json:"enemy,omitzero"`
	Vitals
	Statuses []stack `json:"statuses,omitempty"`
	Move     int8    `json:"move,omitzero"` // the intent, or noMove
	Cycle    int8    `json:"cycle,omitzero"`
	Streak   int8    `json:"streak,omitzero"`
	Next     int8    `json:"next,omitzero"` // the move that it must intend next, counted from 1
	Made     uint32  `json:"made,omitzero"` // a bit for each once-only move
	// Worn is shared between copies, as the deck is.
	Worn  []WornPane `json:"worn,omitempty"`
	Named namedPane  `json:"named,omitzero"`

	fighterHooks
}

// Vitals are a fighter's HP and shield.
type Vitals struct {
	HP     int64 `json:"hp"`
	MaxHP  int64 `json:"max_hp"`
	Shield int64 `json:"shield"`
}

// A Stack is a status on a fighter.
type Stack struct {
	Def   *content.Status `json:"id"`
	Count int64           `json:"count"`
	// Wait is what is left of the status's delay, if it has one.
	Wait int64 `json:"wait,omitzero"`
}

type stack struct {
	Stack
	Age int32 `json:"age"`
}

func (f *fighter) alive() bool { return f.HP > 0 }

// findStatus returns the place of a status among the fighter's, or −1.
func (f *fighter) findStatus(status *content.Status) int {
	for i := range f.Statuses {
		if f.Statuses[i].Def == status {
			return i
		}
	}
	return -1
}

func (f *fighter) stacks(status *content.Status) int64 {
	if i := f.findStatus(status); i >= 0 {
		return f.Statuses[i].Count
	}
	return 0
}

// Stats are a run's achievements so far.
type Stats struct {
	Floors  int   `json:"floors,omitzero"`
	Fights  int   `json:"fights,omitzero"`
	Elites  int   `json:"elites,omitzero"`
	Bosses  int   `json:"bosses,omitzero"`
	BestHit int64 `json:"best_hit,omitzero"`
	// Summit is the floor on which an endless run would have been won, once it has passed it.
	Summit int `json:"summit,omitzero"`
	// EndedBy names what lost the run; it is empty if the player gave up.
	EndedBy string `json:"ended_by,omitzero"`
}

// Height counts the floors of an endless climb.
func (s Stats) Height() int {
	if s.Summit == 0 {
		return 0
	}
	return s.Floors - s.Summit
}

// copyFrom makes s equal to from, reusing the memory that s has.
func (s *state) copyFrom(from *state) {
	fighters, piles, used, notes := s.Fighters, s.Fight.Piles, s.Fight.Used, s.Notes
	*s = *from
	if notes != nil || from.Notes != nil {
		s.copyNotes(notes, from.noted())
	}
	for i := content.DrawPile; i < content.Piles; i++ {
		s.Fight.Piles[i] = refilled(piles[i], from.Fight.Piles[i])
	}
	s.Fight.Used = refilled(used, from.Fight.Used)
	fighters = slices.Grow(fighters[:0], len(from.Fighters))[:len(from.Fighters)]
	for i := range fighters {
		f, statuses := &fighters[i], fighters[i].Statuses
		*f = from.Fighters[i]
		f.Statuses = refilled(statuses, f.Statuses)
	}
	s.Fighters = fighters
}

func refilled[T any](memory, items []T) []T {
	if len(items) == 0 { // as most are, which then cost no call
		return memory[:0]
	}
	return append(memory[:0], items...)
}

// cutOut removes an item in place. Most calls shift a few items or none, which a loop does faster than copy.
func cutOut[T any](list []T, i int) []T {
	for ; i+1 < len(list); i++ {
		list[i] = list[i+1]
	}
	return list[:len(list)-1]
}

// dropped is [slices.DeleteFunc] for hot paths: it is inlined together with drop, and copies no item to ask about it.
func dropped[T any](list []T, drop func(*T) bool) []T {
	kept := 0
	for i := range list {
		if !drop(&list[i]) {
			if kept < i {
				list[kept] = list[i]
			}
			kept++
		}
	}
	return list[:kept]
}

func with[T any](list []T, item T) []T { return inserted(list, len(list), item) }

func inserted[T any](list []T, i int, item T) []T {
	longer := make([]T, len(list)+1)
	copy(longer, list[:i])
	longer[i] = item
	copy(longer[i+1:], list[i:])
	return longer
}

func without[T any](list []T, i int) []T {
	if i == len(list)-1 { // nothing will be written to the memory that they share
		return list[:i:i]
	}
	shorter := make([]T, len(list)-1)
	copy(shorter, list[:i])
	copy(shorter[i:], list[i+1:])
	return shorter
}

func replaced[T any](list []T, i int, item T) []T {
	list = slices.Clone(list)
	list[i] = item
	return list
}

// indexOf returns the position of the card with that UID, or −1.
func indexOf(cards []Card, uid UID) int {
	for i := range cards {
		if cards[i].UID == uid {
			return i
		}
	}
	return -1
}

// listed reports whether item, counted from 1, is in list.
func listed[T any](list []T, item int) bool { return item >= 1 && item <= len(list) }
