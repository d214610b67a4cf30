package content

// An Effect is one small thing that happens. Its size is
// Amount + Each × (what Per counts, in whole batches), or a roll from Amount to UpTo.
// For a verb that works on cards, the size is how many.
type Effect struct {
	origin
	Do       Verb       `yaml:"do,required"`
	Amount   int64      `yaml:"amount"`
	UpTo     int64      `yaml:"up_to"`
	Each     int64      `yaml:"each"`
	Per      *Count     `yaml:"per"`
	Batch    int64      `yaml:"batch"`
	Times    int64      `yaml:"times"`
	TimesPer *Count     `yaml:"times_per"`
	To       Aim        `yaml:"to"`
	When     When       `yaml:"when"`
	If       *Condition `yaml:"if"`
	Only     form       `yaml:"only"`

	Unmodified bool `yaml:"unmodified"`
	EvenIfZero bool `yaml:"even_if_zero"`

	Status    *Status    `yaml:"status"`
	Counter   *Counter   `yaml:"counter"`
	Card      *Card      `yaml:"card"`
	Enemy     *Enemy     `yaml:"enemy"`
	HP        *Count     `yaml:"hp"`
	Move      string     `yaml:"move"`
	Which     Which      `yaml:"which"`
	Encounter *Encounter `yaml:"encounter"`
	Page      *Event     `yaml:"page"`
	Rarity    Rarity     `yaml:"rarity"`
	Options   []Branch   `yaml:"options"`
	Order     Reordering `yaml:"order"`

	// Cards is set for every effect that works on cards. From and Random are short for its In and Pick,
	// and only a choose still has Random once it is loaded.
	Cards   *Selector `yaml:"cards"`
	From    Pile      `yaml:"from"`
	Random  bool      `yaml:"random"`
	Into    Pile      `yaml:"into"`
	At      Depth     `yaml:"at"`
	Copies  int64     `yaml:"copies"`
	Repeats int64     `yaml:"repeats"`
	Then    Pile      `yaml:"then"`

	// These are what a change does. A card that is created may be Tempered too.
	Tempered bool    `yaml:"tempered"`
	Cost     *int64  `yaml:"cost"`
	CostUpTo int64   `yaml:"cost_up_to"`
	CostBy   int64   `yaml:"cost_by"`
	Keyword  Keyword `yaml:"keyword"`
	Tag      string  `yaml:"tag"`
	For      Lasting `yaml:"for"`

	// TakesAll marks an effect that was given no amount, and so takes all that there is.
	TakesAll bool
	// OwnTargets marks an effect on all enemies or a random one, where there is no target
	// for its condition and count to ask about. They ask about each enemy that it reaches.
	OwnTargets bool
	// Remembers marks every effect of a list that needs to know what its effects have done so far.
	Remembers bool
	// ReadsCards marks every effect of a list whose outcome may depend on which cards are where.
	ReadsCards bool
	// Basic marks an effect that happens now, a fixed number of times, with no pick and nothing remembered.
	Basic bool
	// Fixed marks one with no condition, count or roll, whose size is just Amount.
	Fixed bool
	// Later is what an effect with When leaves to be done: itself, with an amount of 1 and no condition.
	Later *Script
	// Intended is the move that Move names. An intend with none has the enemy choose afresh.
	Intended *Intended
	inMove   bool
	// settled marks a copy made by [Effect.Settled].
	settled bool
}

// An Intended is a move that an effect or another move names.
type Intended struct {
	Enemy *Enemy
	Index int
}

// Move returns the move.
func (i *Intended) Move() *Move { return &i.Enemy.Moves[i.Index] }

// A Branch is one option of a choose.
type Branch struct {
	origin
	Title   string   `yaml:"title"`
	Effects []Effect `yaml:"effects,required"`
}

// Asks reports whether the effect stops for the player to pick cards or an option.
func (e *Effect) Asks() bool {
	return e.When == Now && (e.Cards != nil && e.Cards.Asks() || e.Do == DoChoose && !e.Random)
}

// InMove reports whether the effect is an enemy's own: part of its move, or of one of its rules.
func (e *Effect) InMove() bool { return e.inMove }

// Settled returns the effect as it is known to turn out, for its wording: with no
// condition or count, and with an amount from least to most, that many times.
func (e *Effect) Settled(least, most, times int64) Effect {
	settled := *e
	settled.If = nil
	if verbs[e.Do].omitted == meansAll { // it takes what there is, up to its amount
		return settled
	}
	settled.settled = true
	settled.Per, settled.Amount, settled.UpTo, settled.Times, settled.TimesPer = nil, least, 0, times, nil
	if most > least {
		settled.UpTo = most
	}
	return settled
}

// IsSettled reports whether [Effect.Settled] has given the effect the amount that it turns out to have.
func (e *Effect) IsSettled() bool { return e.settled }
