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

	Card    Card            `json:"card,omitzero"`
	From    content.Pile    `json:"from,omitempty"` // none for a card just created
	To      content.Pile    `json:"to,omitempty"`
	Enemy   *content.Enemy  `json:"enemy,omitempty"` // Fighter's kind
	Status  *content.Status `json:"status,omitempty"`
	Oil     *content.Oil    `json:"oil,omitempty"`
	Room    content.Room    `json:"room,omitempty"`
	Move    string          `json:"move,omitempty"`
	Offer   *Offer          `json:"offer,omitempty"`
	Sources []Source        `json:"sources,omitempty"`

	Vitals *Vitals        `json:"vitals,omitempty"`
	Oils   []*content.Oil `json:"oils,omitempty"`
	Cards  *Collection    `json:"cards,omitempty"`
	Board  *Board         `json:"board,omitempty"`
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

	// Cards.
	CardGained
	CardRemoved
	CardTempered
	PaneSet
	PaneUnset
	PaneMoved
	PaneCracked
	PaneMended
	PaneSpent
	SlotGained

	// Total.
	TurnStarted // Amount is the turn's number
	EnergyGained
	GoldChanged
	StatusChanged
	CountedDown
	CardPlayed // Amount is the cost, Fighter the target

	// The rest.
	CardMoved
	Shuffled
	TurnEnded
	EnemyActed
	Triggered
	Repeated // Card is about to resolve again
	Died
	ChainCut
	OilGained
	OilUsed
	OilLeft
	Entered // Amount is the floor
	Offered
	RunWon
	RunLost
	Folded // stands for Amount events that are left out, or an unknown number if that is 0, and has the Board after them

	eventKinds = iota
)

var eventWords = []string{
	"run_started", "fight_started", "fight_won", "undone",
	"arrived", "damaged", "hp_lost", "healed", "max_hp_gained", "max_hp_lost", "shield_gained", "shield_expired", "loss_cancelled",
	"card_gained", "card_removed", "card_tempered", "pane_set", "pane_unset", "pane_moved", "pane_cracked", "pane_mended", "pane_spent", "slot_gained",
	"turn_started", "energy_gained", "gold_changed", "status_changed", "counted_down", "card_played",
	"card_moved", "shuffled", "turn_ended", "enemy_acted", "triggered", "repeated", "died", "chain_cut",
	"oil_gained", "oil_used", "oil_left", "entered", "offered", "run_won", "run_lost", "folded",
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
	FromTwist
)

var sourceWords = []string{"rules", "card", "pane", "status", "enemy", "oil", "event", "dusk", "twist"}

// MarshalText spells the kind.
func (k SourceKind) MarshalText() ([]byte, error) { return []byte(enum.Word(sourceWords, k)), nil }

// String is the source's name, such as "Spark pane".
func (s Source) String() string {
	if s.Kind == FromRules {
		return ""
	}
	if s.Kind == FromPane {
		return say.Text("%s pane", s.Def.Title)
	}
	return s.Def.Title
}

func (c Card) source(kind SourceKind) Source { return Source{Kind: kind, UID: c.UID, Def: &c.Def.Info} }
