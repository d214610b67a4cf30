package content

// Info is what every definition has. Icon names a motif and defaults to the id.
type Info struct {
	ID          string `yaml:"id,required"`
	Title       string `yaml:"title,required"`
	Description string `yaml:"description"`
	Icon        string `yaml:"icon"`

	written string // the title, once the library has been translated
}

// MarshalText names a definition by its stable id, which is how saves refer to it.
func (i *Info) MarshalText() ([]byte, error) { return []byte(i.ID), nil }

// UnmarshalText makes a stand-in that has only its id, for [Library.Bind] to replace.
func (i *Info) UnmarshalText(id []byte) error {
	i.ID = string(id)
	return nil
}

func (i *Info) info() *Info { return i }

// A Card is a definition with two faces, each in a plain and a tempered form.
// In a pack, any value in a face may be written "plain -> tempered".
type Card struct {
	origin
	Info     `yaml:",inline"`
	Plural   string   `yaml:"plural"`
	Keeper   *Keeper  `yaml:"keeper"`
	Rarity   Rarity   `yaml:"rarity,required"`
	Price    int64    `yaml:"price"`
	Weight   int64    `yaml:"weight"`
	Tags     []string `yaml:"tags"`
	Limit    int64    `yaml:"limit"`
	Excludes []*Card  `yaml:"excludes"`
	// Retempers lets the card be tempered again and again, which `tempers` counts.
	Retempers bool  `yaml:"retempers"`
	Plain     Faces `yaml:",inline"`

	// Tempered is the second reading of the same faces.
	Tempered Faces
	// CanTemper is false for a card whose two forms are the same.
	CanTemper bool
	// Counters are those that its faces name as its own.
	Counters []*Counter

	hasPane bool
}

// HasPane reports whether the card has a pane face, and so can be set.
func (c *Card) HasPane() bool { return c.hasPane }

// Faces is one form of a card.
type Faces struct {
	Play Play    `yaml:"play,required"`
	Pane Passive `yaml:"pane"`
	// LightCost is what lighting the card costs, if it says.
	LightCost *int64 `yaml:"light_cost"`

	// ActsWhenLit is false for a pane that acts only at the start of a fight or between fights.
	ActsWhenLit bool
	// Deadlines is set for a pane that can do nothing more in a fight once they have all passed.
	Deadlines []Deadline

	// Worn is the pane as it works for an enemy, and Mimicked the action as an enemy makes it. Either may have nothing left in it.
	Worn     Passive
	Mimicked []Effect
}

// Play is a card's face as an action.
type Play struct {
	origin
	Type     CardType   `yaml:"type,required"`
	Cost     int64      `yaml:"cost"`
	Target   Aim        `yaml:"target"`
	Keywords []Keyword  `yaml:"keywords"`
	OnlyIf   *Condition `yaml:"only_if"`
	Requires *Condition `yaml:"requires"`
	Effects  []Effect   `yaml:"effects"`
	Then     Pile       `yaml:"then"`
	Once     Span       `yaml:"once"`
	Held     *Passive   `yaml:"held"`
	HeldIn   Pile       `yaml:"held_in"`
	Wording  string     `yaml:"text"`

	// Draws is whether a locked deck refuses the card.
	Draws bool
	// CostsAll marks a cost that is written x: all the energy that there is. Cost is then 0.
	CostsAll bool
	// Unconditional marks a face that asks only for its Cost and, if it is aimed, a living enemy.
	Unconditional bool
	// Has is Keywords as a set. It has Shatters for a card that shatters when it is played.
	Has Keywords
	// Hooks has those of Held, and Grants if the face has keywords, OnlyIf or CostsAll. HeldHooks has only the first.
	Hooks, HeldHooks Hook
	slots            []Slot
}

// A Status sits on a fighter in stacks. Its stacks count as copies of its passive.
// With a Delay it counts down in place of fading, and is gone once it is due.
type Status struct {
	origin
	Info    `yaml:",inline"`
	Harmful bool     `yaml:"harmful"`
	Fade    Fade     `yaml:"fade"`
	FadeOn  FadeTime `yaml:"fade_on"`
	Delay   int64    `yaml:"delay"`
	Threat  string   `yaml:"threat"`
	Passive Passive  `yaml:",inline"`

	// Counters are those that its rules name as its own.
	Counters []*Counter
}

// An Enemy is a kind of foe. A fight is won when only minions are left.
type Enemy struct {
	origin
	Info     `yaml:",inline"`
	Plural   string  `yaml:"plural"`
	HP       int64   `yaml:"hp,required"`
	HPUpTo   int64   `yaml:"hp_up_to"`
	Size     int64   `yaml:"size"`
	Minion   bool    `yaml:"minion"`
	Statuses []Grant `yaml:"statuses"`
	Panes    []Copy  `yaml:"panes"`
	Order    Order   `yaml:"order"`
	Moves    []Move  `yaml:"moves,required"`
	Passive  Passive `yaml:",inline"`
	// Advice is how to answer it, shown throughout its fight.
	Advice string `yaml:"advice"`

	// Counters are those that its moves and rules name as its own.
	Counters []*Counter
	// Hooks has those of its rules, and ReadsCards if its moves do.
	Hooks Hook
}

// A Grant is a status that an enemy arrives with.
type Grant struct {
	Status *Status `yaml:"status,required"`
	Amount int64   `yaml:"amount,required"`
}

// A Move is one thing that an enemy can intend. A move marked once is taken as
// soon as its condition holds, and never again: an opening or a change of phase.
// One with a weight of 0 is made only when another move or a rule names it.
type Move struct {
	origin
	Title   string   `yaml:"title,required"`
	Effects []Effect `yaml:"effects"`
	// Advice stands in for the enemy's while this is its intent.
	Advice string     `yaml:"advice"`
	If     *Condition `yaml:"if"`
	Weight int64      `yaml:"weight"`
	Once   bool       `yaml:"once"`
	Next   string     `yaml:"next"`
	// MostInARow is how often an enemy that moves at random may make it running, if it has another.
	MostInARow int64 `yaml:"most_in_a_row"`
	// Dusk is the level below which the move is never chosen, if it has one.
	Dusk *Dusk `yaml:"dusk"`

	// Follows is the move that Next names.
	Follows *Intended
	// Names is set for a move that steals or mimics a pane.
	Names Naming
}

// An Encounter is a group of enemies that an act may set before the player. One with no act is for an event to start.
type Encounter struct {
	origin
	Info    `yaml:",inline"`
	Act     *Act     `yaml:"act"`
	Tier    Tier     `yaml:"tier,required"`
	Enemies []*Enemy `yaml:"enemies,required"`
	// Drops is a boss's own card, which its reward offers beside the others.
	Drops *Card `yaml:"drops"`
}

// A Keeper is a playable character.
type Keeper struct {
	origin
	Info   `yaml:",inline"`
	HP     int64   `yaml:"hp,required"`
	Gold   int64   `yaml:"gold"`
	Deck   []*Card `yaml:"deck,required"`
	Pane   *Card   `yaml:"pane"`
	Ending string  `yaml:"ending"`
}

// An Oil is used once, in a fight.
type Oil struct {
	origin
	Info    `yaml:",inline"`
	Price   int64    `yaml:"price,required"`
	Target  Aim      `yaml:"target"`
	Effects []Effect `yaml:"effects,required"`
}

// An Event is a room with a short story and a choice. With no acts, it can turn
// up in any. An opening event is on no map: it begins a run. Nor is a page, which another event leads to.
type Event struct {
	origin
	Info    `yaml:",inline"`
	Acts    []*Act `yaml:"acts"`
	Opening bool   `yaml:"opening"`
	IsPage  bool   `yaml:"page"`
	// After is the kind of room that it follows, once in a run, in place of being on a map.
	After   Room       `yaml:"after"`
	If      *Condition `yaml:"if"`
	Options []Option   `yaml:"options,required"`
}

// OnMaps reports whether the event can fill an event's room.
func (e *Event) OnMaps() bool { return !e.Opening && !e.IsPage && e.After == NoRoom }

// An Option is one answer to an event.
type Option struct {
	origin
	Title   string     `yaml:"title,required"`
	If      *Condition `yaml:"if"`
	Effects []Effect   `yaml:"effects"`
	Outcome string     `yaml:"outcome,required"`
	// Then is the page that follows the outcome, and any offer or fight.
	Then *Event `yaml:"then"`
}

// An Act is one map, with the odds and prices that hold on it. One with If is optional, and comes after all that are not.
type Act struct {
	origin
	Info       `yaml:",inline"`
	Number     int64       `yaml:"number,required"`
	If         *Condition  `yaml:"if"`
	Floors     int64       `yaml:"floors"`
	Path       []Room      `yaml:"path"`
	EasyFights int64       `yaml:"easy_fights"`
	Rooms      RoomWeights `yaml:"rooms"`
	Fight      Spoils      `yaml:"fight"`
	Elite      Spoils      `yaml:"elite"`
	Boss       Spoils      `yaml:"boss,required"`
	Reliquary  Spoils      `yaml:"reliquary"`
	Shop       Shop        `yaml:"shop"`
	RestHeals  int64       `yaml:"rest_percent"`
	Staging    `yaml:",inline"`
}

// RoomWeights is how often each room fills a free place on the map.
type RoomWeights struct {
	Fight int64 `yaml:"fight,required"`
	Elite int64 `yaml:"elite"`
	Event int64 `yaml:"event"`
	Shop  int64 `yaml:"shop"`
	Kiln  int64 `yaml:"kiln"`
}

// Spoils is what a room yields.
type Spoils struct {
	Gold      int64 `yaml:"gold"`
	GoldUpTo  int64 `yaml:"gold_up_to"`
	OilChance int64 `yaml:"oil_percent"`
	Odds      Odds  `yaml:"odds,required"`
}

// Odds is the weight in an offer of each card of a rarity.
type Odds struct {
	Common   int64 `yaml:"common"`
	Uncommon int64 `yaml:"uncommon"`
	Rare     int64 `yaml:"rare"`
}

// Shop is an act's stock and prices. Removal and reroll cost Rise more each time.
type Shop struct {
	Cards   int64 `yaml:"cards,required"`
	Oils    int64 `yaml:"oils"`
	Odds    Odds  `yaml:"odds,required"`
	Removal int64 `yaml:"removal,required"`
	Setting int64 `yaml:"setting,required"`
	Slot    int64 `yaml:"slot,required"`
	Reroll  int64 `yaml:"reroll,required"`
	Rise    int64 `yaml:"rise"`
}

// A Dusk is one level of difficulty. A run has the rules of every level up to its own.
type Dusk struct {
	origin
	Info    `yaml:",inline"`
	Level   int64   `yaml:"level,required"`
	Passive Passive `yaml:",inline"`
	// OnEnemies gives the rules to each enemy in place of the keeper.
	OnEnemies bool      `yaml:"on_enemies"`
	Map       MapChange `yaml:"map"`

	// Teaches has the enemies that have a move from this level on.
	Teaches []*Enemy
}

// A Twist is a rule that holds for a whole run, as two do in the daily run.
type Twist struct {
	origin
	Info    `yaml:",inline"`
	Passive Passive `yaml:",inline"`
	// OnEnemies gives the rules to each enemy in place of the keeper.
	OnEnemies bool `yaml:"on_enemies"`
}

// A Climb is a rule of the endless climb, which holds from where the run would have been won.
type Climb Twist
