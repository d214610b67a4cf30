package content

// An Effect is one small thing that happens. Its size is
// Amount + Each × (what Per counts, in whole batches), or a roll from Amount to UpTo.
type Effect struct {
	origin
	Do     Verb       `yaml:"do,required"`
	Amount int64      `yaml:"amount"`
	UpTo   int64      `yaml:"up_to"`
	Each   int64      `yaml:"each"`
	Per    Count      `yaml:"per"`
	Batch  int64      `yaml:"batch"`
	Times  int64      `yaml:"times"`
	To     Aim        `yaml:"to"`
	Status *Status    `yaml:"status"`
	Card   *Card      `yaml:"card"`
	Enemy  *Enemy     `yaml:"enemy"`
	Into   Pile       `yaml:"into"`
	From   Pile       `yaml:"from"`
	Rarity Rarity     `yaml:"rarity"`
	Random bool       `yaml:"random"`
	If     *Condition `yaml:"if"`
	Only   form       `yaml:"only"`

	// TakesAll marks a remove or a lose_shield that was given no amount.
	TakesAll bool
	// OwnTargets marks an effect on all enemies or a random one, where there is no target
	// for its condition and count to ask about. They ask about each enemy that it reaches.
	OwnTargets bool

	inMove bool
	// settled marks a copy made by [Effect.Settled].
	settled bool
}

// Asks reports whether the effect stops for the player to pick cards.
func (e *Effect) Asks() bool { return e.Do.has(picks) && !e.Random }

// InMove reports whether the effect is part of an enemy's move.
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
	settled.Per, settled.Amount, settled.UpTo, settled.Times = PerNothing, least, 0, times
	if most > least {
		settled.UpTo = most
	}
	return settled
}

// IsSettled reports whether [Effect.Settled] has given the effect the amount that it turns out to have.
func (e *Effect) IsSettled() bool { return e.settled }
