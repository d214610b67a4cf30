package content

import (
	"iter"

	"github.com/glasswick/glasswick/engine/internal/enum"
)

// keyword is a kind that a pack spells as one word of a fixed list.
type keyword interface{ words() []string }

// kinds yields the constants of a kind, from first up to the length of its table.
func kinds[K ~uint8](first K, length int) iter.Seq[K] {
	return func(yield func(K) bool) {
		for k := first; int(k) < length; k++ {
			if !yield(k) {
				return
			}
		}
	}
}

func wordsOf[T any](specs []T, word func(T) string) []string {
	words := make([]string, len(specs))
	for i, spec := range specs {
		words[i] = word(spec)
	}
	return words
}

// Rarity decides how often a card is offered. Only common, uncommon and rare
// cards are ever offered.
type Rarity uint8

// The rarities.
const (
	AnyRarity Rarity = iota
	Starter
	Common
	Uncommon
	Rare
	Special
)

var rarityWords = []string{"", "starter", "common", "uncommon", "rare", "special"}

func (Rarity) words() []string  { return rarityWords }
func (r Rarity) String() string { return enum.Word(rarityWords, r) }

// CardType groups play faces for conditions and bans.
type CardType uint8

// The card types. A power leaves the fight once played, without shattering.
const (
	AnyType CardType = iota
	Attack
	Skill
	Power
	Curse
	// CardTypes is the length of a table indexed by type.
	CardTypes
)

var cardTypeWords = []string{"", "attack", "skill", "power", "curse"}

func (CardType) words() []string  { return cardTypeWords }
func (t CardType) String() string { return enum.Word(cardTypeWords, t) }

// Aim is whom a card, an oil or a single effect acts on.
type Aim uint8

// The aims. AimEnemy is the enemy that the player picks; in an effect it
// compiles to AimTarget, the other party of whatever is happening.
const (
	AimDefault Aim = iota
	AimSelf
	AimEnemy
	AimTarget
	AimAllEnemies
	AimRandomEnemy
	AimKeeper
)

var aimWords = []string{"", "self", "enemy", "target", "all_enemies", "random_enemy", "keeper"}

func (Aim) words() []string  { return aimWords }
func (a Aim) String() string { return enum.Word(aimWords, a) }

// Pile is a place where a card can be during a fight.
type Pile uint8

// The piles.
const (
	NoPile Pile = iota
	DrawPile
	Hand
	PlayArea
	DiscardPile
	Shattered
	// Piles is the length of a table indexed by pile.
	Piles
)

var pileWords = []string{"", "draw", "hand", "play", "discard", "shattered"}

func (Pile) words() []string  { return pileWords }
func (p Pile) String() string { return enum.Word(pileWords, p) }

// MarshalText spells the pile.
func (p Pile) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (p *Pile) UnmarshalText(text []byte) error { return enum.Parse(pileWords, text, p) }

// Span is a stretch of play within which something happens once.
type Span uint8

// The spans.
const (
	Always Span = iota
	PerTurn
	PerFight
	PerRun
)

var spanWords = []string{"", "turn", "fight", "run"}

func (Span) words() []string  { return spanWords }
func (s Span) String() string { return enum.Word(spanWords, s) }

// RulePhase is a step of the resolver. Every quantity passes all five in order.
type RulePhase uint8

// The phases.
const (
	NoPhase RulePhase = iota
	BasePhase
	Additive
	Multiplicative
	Override
	Clamp
)

var phaseWords = []string{"", "base", "additive", "multiplicative", "override", "clamp"}

func (RulePhase) words() []string  { return phaseWords }
func (p RulePhase) String() string { return enum.Word(phaseWords, p) }

// Stacking says what duplicates of a pane, or stacks of a status, amount to.
type Stacking uint8

// The ways to stack.
const (
	StackAdd Stacking = iota
	StackMultiply
	StackReplace
	StackCap
)

var stackingWords = []string{"add", "multiply", "replace", "cap"}

func (Stacking) words() []string { return stackingWords }

// Fade is how many stacks a status loses when it fades.
type Fade uint8

// The amounts of fading.
const (
	FadeNever Fade = iota
	FadeOne
	FadeHalf
	FadeAll
)

func (Fade) words() []string { return []string{"never", "one", "half", "all"} }

// FadeTime is when a status fades.
type FadeTime uint8

// The times of fading, all but OnPlay and AtRoundEnd relative to the status's owner.
const (
	AtTurnEnd FadeTime = iota
	AtTurnStart
	AfterAttack
	OnPlay
	AtRoundEnd
)

func (FadeTime) words() []string {
	return []string{"turn_end", "turn_start", "attack", "play", "round_end"}
}

// Tier says where in an act an encounter turns up.
type Tier uint8

// The tiers. An act's first fights are easy, the later ones hard.
const (
	EasyTier Tier = iota
	HardTier
	EliteTier
	BossTier
)

var tierWords = []string{"easy", "hard", "elite", "boss"}

func (Tier) words() []string  { return tierWords }
func (t Tier) String() string { return enum.Word(tierWords, t) }

// Order is how an enemy goes through its moves.
type Order uint8

// The orders.
const (
	InCycle Order = iota
	AtRandom
)

func (Order) words() []string { return []string{"cycle", "random"} }

// Side names a pane by where it sits relative to another.
type Side uint8

// The sides.
const (
	NoSide Side = iota
	ToLeft
	ToRight
	EitherSide
	AnyPane
)

var sideWords = []string{"", "left", "right", "either", "any"}

func (Side) words() []string { return sideWords }

// Place is an end of the row of panes.
type Place uint8

// The places.
const (
	AnyPlace Place = iota
	Leftmost
	Rightmost
)

var placeWords = []string{"", "leftmost", "rightmost"}

func (Place) words() []string { return placeWords }

// form limits an effect or rule to one form of its card.
type form uint8

const (
	bothForms form = iota
	plainOnly
	temperedOnly
)

func (form) words() []string { return []string{"", "untempered", "tempered"} }
