package hunt

import (
	"encoding/json"

	"github.com/glasswick/glasswick/engine/internal/enum"
)

// formatVersion goes up when a report's JSON changes, or when shards of two versions would not add up.
const formatVersion = 1

// A Report is what a hunt found.
type Report struct {
	Format  int    `json:"hunt_format"`
	Rules   int    `json:"rules_version"`
	Content string `json:"content"`
	Plan    Plan   `json:"plan"`
	// Partial is set if the hunt was interrupted.
	Partial bool `json:"partial"`
	// Sampled is set if the plan's budget left some sets untried.
	Sampled bool `json:"sampled,omitempty"`
	// Added has the ids of the cards that count as added, if the plan goes by those.
	Added []string `json:"added"`
	Tally
	// Findings are in order of the number of their cards, their kind and their size. Those with a Like come last.
	Findings []Finding `json:"findings"`
	Titles   Titles    `json:"titles"`
}

// A Tally is what a hunt looked at and did not report.
type Tally struct {
	// Sets counts those that were tried, of one card, two, three and four. Each keeper's count apart.
	Sets [mostCards]int64 `json:"sets_tried"`
	// Ordinary has the sets that are no findings only because their added cards are bystanders.
	Ordinary []LeftOut `json:"ordinary"`
}

// A LeftOut is a set that breaks the game as well with a plain card, or with most cards, in an added card's place.
type LeftOut struct {
	Kind  Kind     `json:"kind"`
	Cards []string `json:"cards"`
	// Plain is the id of that plain card, or empty if it is most cards that do.
	Plain string `json:"plain,omitempty"`
}

func (t *Tally) add(other *Tally) {
	for i, n := range other.Sets {
		t.Sets[i] += n
	}
	t.Ordinary = append(t.Ordinary, other.Ordinary...)
}

// A Finding is a set of cards that breaks the game, and of which no smaller set was found to do so in the same way.
type Finding struct {
	Kind Kind `json:"kind"`
	// Cards has their ids, sorted, and an id twice if it takes two copies.
	Cards []string `json:"cards"`
	// Size is in Unit, and is reached on Turn.
	Size int64 `json:"size"`
	Unit Unit  `json:"unit"`
	Turn int64 `json:"turn"`
	// Limit is the least size that is a burst for those cards by that turn.
	Limit int64 `json:"limit,omitempty"`
	// Attack is set if the unit is Blow.
	Attack *Attack `json:"attack,omitempty"`
	// Damage is what a loop deals in its scenario.
	Damage int64 `json:"damage,omitempty"`

	Keeper string `json:"keeper"`
	// Lantern is empty if it works in the first.
	Lantern string `json:"lantern,omitempty"`
	Uses    []Use  `json:"uses"`
	// With has the ids of the keeper's starting cards that have a part in the scenario.
	With []string `json:"with,omitempty"`
	// WorseWith has cards that multiply a burst when they are added to it.
	WorseWith []Variant `json:"worse_with,omitempty"`
	// Variants are the findings that differ from this one by a card.
	Variants []Variant `json:"variants,omitempty"`
	// Like has cards of the first pack that do as well in the added cards' places. It is empty if an added card does something new.
	Like []StandIn `json:"like,omitempty"`
	// Already has a card of the first pack that gives a lesser or later burst in an added card's place, though still beyond the limit.
	Already []StandIn `json:"already,omitempty"`
	// Scenario is the text of a pack's file, with one scenario that reproduces the finding.
	Scenario string `json:"scenario"`
}

// An Attack is a card of the starting deck, and what it deals by itself.
type Attack struct {
	Card   string `json:"card"`
	Damage int64  `json:"damage"`
}

// A Use is what is done with one card of a finding. One that is neither set, lit nor played is only held.
type Use struct {
	Card     string `json:"card"`
	Tempered bool   `json:"tempered,omitempty"`
	Set      bool   `json:"set,omitempty"`
	Broken   bool   `json:"broken,omitempty"`
	Lit      bool   `json:"lit,omitempty"`
	Played   bool   `json:"played,omitempty"`
}

// A Variant is a finding with one more card, or with a card in place of another.
type Variant struct {
	Card      string `json:"card"`
	InPlaceOf string `json:"in_place_of,omitempty"`
	Size      int64  `json:"size"`
	Unit      Unit   `json:"unit"`
}

// A StandIn is a card of the first pack, and what a finding comes to with it in an added card's place.
type StandIn struct {
	Card      string `json:"card"`
	InPlaceOf string `json:"in_place_of"`
	Size      int64  `json:"size"`
	Unit      Unit   `json:"unit"`
	Turn      int64  `json:"turn"`
}

// Kind is the way in which a finding breaks the game.
type Kind uint8

// The kinds.
const (
	Loop Kind = iota
	Burst
	Stall
)

var kindWords = []string{"loop", "burst", "stall"}

func (k Kind) String() string { return enum.Word(kindWords, k) }

// MarshalText spells the kind.
func (k Kind) MarshalText() ([]byte, error) { return []byte(k.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (k *Kind) UnmarshalText(text []byte) error { return enum.Parse(kindWords, text, k) }

// kinds is a set of kinds.
type kinds uint8

func (ks kinds) has(k Kind) bool   { return ks&(1<<k) != 0 }
func (ks kinds) with(k Kind) kinds { return ks | 1<<k }

// Unit is what a finding's size counts.
type Unit uint8

// The units.
const (
	Damage    Unit = iota // dealt to one enemy since the fight began
	Blow                  // damage from one play of the starting deck's attack
	Shield                // held at once
	Gold                  //
	MaxHP                 //
	HP                    //
	Oils                  //
	Points                // of counters that last the run
	Upgrades              // cards, tempers, lasting changes and slots
	Plays                 // of a turn that need never end, as far as its scenario goes
	Turns                 // that the enemy sits out, as far as its scenario goes
	CutChains             // of triggers, which the engine had to cut
)

var unitWords = []string{"damage", "blow", "shield", "gold", "max_hp", "hp", "oils", "points", "upgrades", "plays", "turns", "cut_chains"}

func (u Unit) String() string { return enum.Word(unitWords, u) }

// MarshalText spells the unit.
func (u Unit) MarshalText() ([]byte, error) { return []byte(u.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (u *Unit) UnmarshalText(text []byte) error { return enum.Parse(unitWords, text, u) }

// JSON returns the report as [Merge] reads it.
func (r *Report) JSON() []byte {
	data, err := json.Marshal(r)
	if err != nil {
		panic(err) // a report is plain data
	}
	return append(data, '\n')
}
