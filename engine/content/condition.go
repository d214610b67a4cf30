package content

// A Condition holds when every field that it gives holds. "The card" is the one
// being played, drawn, priced or offered; an enemy's move counts as an attack.
// A number is a pointer where 0 asks something.
type Condition struct {
	origin
	Type      CardType `yaml:"type"`
	Tag       string   `yaml:"tag"`
	Rarity    Rarity   `yaml:"rarity"`
	MinCost   *int64   `yaml:"min_cost"`
	Owned     Switch   `yaml:"owned"`
	ThisCard  Switch   `yaml:"this_card"`
	First     Span     `yaml:"first"`
	Nth       *int64   `yaml:"nth"`
	Status    *Status  `yaml:"status"`
	Unblocked Switch   `yaml:"unblocked"`
	Killed    Switch   `yaml:"killed"`
	TargetHas *Status  `yaml:"target_has"`
	Has       *Status  `yaml:"has"`
	HPBelow   *int64   `yaml:"hp_below"`
	HPAtLeast int64    `yaml:"hp_at_least"`
	NoShield  Switch   `yaml:"no_shield"`
	MinEnergy int64    `yaml:"min_energy"`
	Turn      *int64   `yaml:"turn"`
	MinFoes   int64    `yaml:"min_enemies"`
	MaxFoes   *int64   `yaml:"max_enemies"`
	Room      Room     `yaml:"room"`
	Pane      Side     `yaml:"pane"`

	Free          Switch `yaml:"free"`
	Tempered      Switch `yaml:"tempered"`
	MinShield     int64  `yaml:"min_shield"`
	EmptyHand     Switch `yaml:"empty_hand"`
	Discarded     Switch `yaml:"discarded"`
	Every         *int64 `yaml:"every"`
	MinTurn       int64  `yaml:"min_turn"`
	TargetHPBelow *int64 `yaml:"target_hp_below"`
	TargetAttacks Switch `yaml:"target_attacks"`
	Place         Place  `yaml:"place"`
	Beside        string `yaml:"beside"`
}

// Gave reports whether the condition was written with the field that has this key.
func (c *Condition) Gave(key string) bool { return c.gave(key) }

// Fields yields the key of each field that the condition was written with.
func (c *Condition) Fields(yield func(key string) bool) {
	for _, g := range c.given {
		if !yield(g.name) {
			return
		}
	}
}

// A Switch is a condition that is written true or false, or left out.
type Switch uint8

// The settings of a switch.
const (
	Unasked Switch = iota
	Yes
	No
)

// Admits reports whether a fact is as the switch asks.
func (s Switch) Admits(fact bool) bool { return s == Unasked || fact == (s == Yes) }

// AsksForCard reports whether the condition needs a real card, which an enemy's move is not.
func (c *Condition) AsksForCard() bool {
	return c.Tag != "" || c.Rarity != AnyRarity || c.MinCost != nil || c.First != Always || c.Nth != nil ||
		c.Owned != Unasked || c.ThisCard != Unasked || c.Free != Unasked || c.Tempered != Unasked
}

// AboutItself reports whether there is a condition, and it says `this_card: true`.
func (c *Condition) AboutItself() bool { return c != nil && c.ThisCard == Yes }

// conditionNeeds says what must be known for each field to make sense.
var conditionNeeds = map[string]hookSpec{
	"type": {facts: aCard}, "tag": {facts: aCard}, "rarity": {facts: aCard},
	"min_cost": {facts: aCard}, "owned": {facts: aCard}, "this_card": {facts: aCard},
	"first": {timing: inFight, facts: aCard}, "nth": {timing: inFight, facts: aCard},
	"status": {facts: aStatus}, "unblocked": {facts: anAmount}, "pane": {facts: aPane},
	"target_has": {timing: inFight, facts: aTarget}, "killed": {timing: inFight},
	"has": {timing: inFight}, "no_shield": {timing: inFight}, "min_energy": {timing: inFight},
	"turn": {timing: inFight}, "min_enemies": {timing: inFight}, "max_enemies": {timing: inFight},
	"free": {facts: aCard}, "tempered": {facts: aCard}, "min_shield": {timing: inFight},
	"empty_hand": {timing: inFight}, "discarded": {timing: inFight}, "every": {timing: inFight}, "min_turn": {timing: inFight},
	"target_hp_below": {timing: inFight, facts: aTarget}, "target_attacks": {timing: inFight, facts: aTarget},
}
