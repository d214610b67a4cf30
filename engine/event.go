package engine

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/internal/enum"
	"github.com/glasswick/glasswick/engine/say"
)

// An Event is one thing that a command made happen. It carries the values that
// it leaves behind, so that a [Board] can follow the log with no rules of its
// own. It never carries anything that is hidden from the player.
type Event struct {
	Kind EventKind `json:"kind"`
	// Source is the cause; it is zero for the plain rules of the game.
	Source Source `json:"source,omitzero"`
	// Fighter is who it happened to.
	Fighter int `json:"fighter"`
	// Amount is the size of the change, and Total the energy, gold or stacks after it.
	Amount  int64   `json:"amount,omitempty"`
	Total   int64   `json:"total,omitempty"`
	Blocked int64   `json:"blocked,omitempty"`
	Wait    int64   `json:"wait,omitempty"` // what is left of Status's delay
	Ledger  *Ledger `json:"ledger,omitempty"`

	Card    Card             `json:"card,omitzero"`
	From    content.Pile     `json:"from,omitempty"` // none for a card just created
	To      content.Pile     `json:"to,omitempty"`
	Enemy   *content.Enemy   `json:"enemy,omitempty"` // Fighter's kind
	Status  *content.Status  `json:"status,omitempty"`
	Counter *content.Counter `json:"counter,omitempty"`
	Oil     *content.Oil     `json:"oil,omitempty"`
	Room    content.Room     `json:"room,omitempty"`
	Move    string           `json:"move,omitempty"`
	Offer   *Offer           `json:"offer,omitempty"`
	Sources []Source         `json:"sources,omitempty"`

	Vitals *Vitals        `json:"vitals,omitempty"`
	Oils   []*content.Oil `json:"oils,omitempty"`
	Cards  *Collection    `json:"cards,omitempty"`
	Marks  *Marks         `json:"marks,omitempty"`
	Board  *Board         `json:"board,omitempty"`
	// Worn is all that Fighter wears after the event.
	Worn []WornPane `json:"worn,omitempty"`
	// Change is what a CardChanged has done. Its cost is the card's own, afterwards.
	Change *Change `json:"change,omitempty"`

	// BeginsPlay marks, in a command's log, the first event of a play. An Undone takes back all from the last such event on.
	BeginsPlay bool `json:"-"`
}

// EventKind says what happened.
type EventKind uint8

// The kinds of event, grouped by what they carry.
const (
	// Board.
	RunStarted EventKind = iota
	FightStarted
	FightWon
	Undone

	// Vitals.
	Arrived
	Damaged
	HPLost
	Healed
	MaxHPGained
	MaxHPLost
	ShieldGained
	ShieldExpired
	LossCancelled
	Transformed // Enemy is the new form
	Fled
	// Cards.
	CardGained
	CardRemoved // Amount is its slot, counted from 1, if it was a pane
	CardTempered
	PaneSet
	PaneUnset
	PaneMoved
	PaneCracked
	PaneMended
	PaneSpent
	SlotGained
	PaneLit     // Card has left the hand, for Amount, and Total is the energy after
	PaneSnuffed // Card has gone from a wick to the discards
	PaneKept
	PaneBroken // Card has gone from slot Amount, counted from 1, to the play area, aimed at Fighter
	BeamMoved
	PaneLoosened   // Card has gone from the lantern to the pile To
	PanesReordered // Card is now the leftmost
	// Cards and Worn.
	PaneWorn
	PaneStolen
	PaneShed
	PaneReturned

	// Marks.
	Counted     // Total is the counter now, and Card, Status or Fighter its holder
	CardChanged // Card is as it now is, in the pile From if it is in one
	Remarked    // some have ended or been copied

	// Total.
	TurnStarted // Amount is the turn's number
	EnergyGained
	EnergyLost
	GoldChanged
	StatusChanged
	CountedDown
	CardPlayed // Amount is the cost, Fighter the target

	// The rest.
	CardMoved
	Shuffled
	TurnEnded
	TurnGained
	EnemyActed
	IntentChanged
	PaneMimicked
	OptionTaken // Amount counts from 1, and Move is its title
	Triggered
	Repeated // Card is about to resolve again
	Died
	ChainCut
	OilGained
	OilUsed
	OilLeft
	Entered // Amount is the floor
	PageTurned
	Offered
	RunWon
	RunLost
	Folded // stands for Amount events that are left out, or an unknown number if that is 0, and has the Board after them

	eventKinds = iota
)

var eventWords = []string{
	"run_started", "fight_started", "fight_won", "undone",
	"arrived", "damaged", "hp_lost", "healed", "max_hp_gained", "max_hp_lost", "shield_gained", "shield_expired", "loss_cancelled", "transformed", "fled",
	"card_gained", "card_removed", "card_tempered", "pane_set", "pane_unset", "pane_moved", "pane_cracked", "pane_mended", "pane_spent", "slot_gained",
	"pane_lit", "pane_snuffed", "pane_kept", "pane_broken", "beam_moved", "pane_loosened", "panes_reordered",
	"pane_worn", "pane_stolen", "pane_shed", "pane_returned",
	"counted", "card_changed", "remarked",
	"turn_started", "energy_gained", "energy_lost", "gold_changed", "status_changed", "counted_down", "card_played",
	"card_moved", "shuffled", "turn_ended", "turn_gained", "enemy_acted", "intent_changed", "pane_mimicked", "option_taken", "triggered", "repeated", "died", "chain_cut",
	"oil_gained", "oil_used", "oil_left", "entered", "page_turned", "offered", "run_won", "run_lost", "folded",
}

func (k EventKind) String() string { return enum.Word(eventWords, k) }

// MarshalText spells the kind.
func (k EventKind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// A Source is the cause of an event or of a line in a ledger.
type Source struct {
	Kind SourceKind `json:"kind"`
	// UID is a card's or a pane's.
	UID UID           `json:"uid,omitempty"`
	Def *content.Info `json:"id"`
	// Fighter is the enemy, or the status's owner.
	Fighter int `json:"fighter,omitempty"`
}

// SourceKind says what sort of thing a source is.
type SourceKind uint8

// The kinds of source.
const (
	FromRules SourceKind = iota
	FromCard
	FromPane
	FromStatus
	FromEnemy
	FromOil
	FromEvent
	FromDusk
	FromTwist   // or the rule of a challenge
	FromTrait   // one of an enemy's own rules
	FromCounter // a rule of a counter, on the card with that UID
	FromLantern
	FromWorn // the pane with that UID, which Fighter wears

	sourceKinds = iota
)

var sourceWords = []string{"rules", "card", "pane", "status", "enemy", "oil", "event", "dusk", "twist", "trait", "counter", "lantern", "worn"}

// MarshalText spells the kind.
func (k SourceKind) MarshalText() ([]byte, error) { return []byte(enum.Word(sourceWords, k)), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *SourceKind) UnmarshalText(text []byte) error { return enum.Parse(sourceWords, text, k) }

// String is the source's name, such as "Spark pane".
func (s Source) String() string {
	if s.Kind == FromRules {
		return ""
	}
	if s.Kind == FromPane {
		return say.Text("%s pane", s.Def.Title)
	}
	if s.Kind == FromWorn {
		return say.As("pane that an enemy wears", "Worn %s", s.Def.Title)
	}
	return s.Def.Title
}

func (c *Card) source(kind SourceKind) Source {
	return Source{Kind: kind, UID: c.UID, Def: &c.Def.Info}
}
