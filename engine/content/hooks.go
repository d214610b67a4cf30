package content

import "iter"

// A Hook is a set of triggers, quantities and bans. One AND tells the resolver
// that nobody is listening.
type Hook uint64

// Each trigger, quantity and ban has a bit of its own, in that order.
const (
	firstQuantityBit = len(triggers)
	firstBanBit      = firstQuantityBit + len(quantities)
	hookBits         = firstBanBit + len(bans)
)

// If this constant overflows, there are more hooks than a Hook has bits.
const _ Hook = 1 << (hookBits - 1)

// timing is where in a run something can happen.
type timing uint8

const (
	anywhere timing = iota
	inFight
	outOfFight
)

// facts is a set of things that are known when a hook fires, and so may be
// asked about by a condition.
type facts uint8

const (
	aCard facts = 1 << iota
	aTarget
	aStatus
	anAmount
	aPane
)

// hookSpec is what the loader knows about a hook.
type hookSpec struct {
	word   string
	timing timing
	facts  facts
}

// Trigger is a moment at which rules react.
type Trigger uint8

// The triggers. Those from TurnStart to Death concern the rule's own fighter;
// the others are heard by everyone.
const (
	NoTrigger Trigger = iota
	RunStart
	BeforeChoice
	AfterWin
	OnLoss
	FightStart
	FightEnd
	TurnStart
	TurnEnd
	DamageDealt
	DamageTaken
	ShieldGained
	StatusApplied
	Due
	Death
	CardPlayed
	CardDrawn
	CardDiscarded
	CardShattered
	Shuffle
	EnemyDeath
	PaneCracked
	PaneTriggered
)

const hitFacts = aCard | aTarget | aStatus | anAmount

var triggers = [...]hookSpec{
	NoTrigger:     {},
	RunStart:      {"run_start", outOfFight, 0},
	BeforeChoice:  {"before_choice", outOfFight, 0},
	AfterWin:      {"after_win", outOfFight, 0},
	OnLoss:        {"on_loss", anywhere, 0},
	FightStart:    {"fight_start", inFight, 0},
	FightEnd:      {"fight_end", inFight, 0},
	TurnStart:     {"turn_start", inFight, 0},
	TurnEnd:       {"turn_end", inFight, 0},
	DamageDealt:   {"damage_dealt", inFight, hitFacts},
	DamageTaken:   {"damage_taken", inFight, hitFacts},
	ShieldGained:  {"shield_gained", inFight, aCard | anAmount},
	StatusApplied: {"status_applied", inFight, hitFacts},
	Due:           {"due", inFight, 0},
	Death:         {"death", inFight, 0},
	CardPlayed:    {"card_played", inFight, aCard | aTarget},
	CardDrawn:     {"card_drawn", inFight, aCard},
	CardDiscarded: {"card_discarded", inFight, aCard},
	CardShattered: {"card_shattered", inFight, aCard},
	Shuffle:       {"shuffle", inFight, 0},
	EnemyDeath:    {"enemy_death", inFight, aTarget},
	PaneCracked:   {"pane_cracked", inFight, 0},
	PaneTriggered: {"pane_triggered", inFight, aPane},
}

var triggerWords = wordsOf(triggers[:], hookWord)

func hookWord(h hookSpec) string { return h.word }

func (Trigger) words() []string { return triggerWords }

// Triggers yields every trigger.
func Triggers() iter.Seq[Trigger] { return kinds(NoTrigger+1, len(triggers)) }

// Hook returns the trigger's bit.
func (t Trigger) Hook() Hook { return 1 << t }

// Personal reports whether only the fighter concerned hears the trigger.
func (t Trigger) Personal() bool { return t >= TurnStart && t <= Death }

// Quantity is a number that passes the five phases.
type Quantity uint8

// The quantities. Damage has one ledger, fed by the dealer's QDamageDealt rules
// and the victim's QDamageTaken rules.
const (
	NoQuantity Quantity = iota
	QDamageDealt
	QDamageTaken
	QShield
	QHealing
	QStacks
	QCost
	QDraw
	QHand
	QEnergy
	QCardRepeats
	QPaneRepeats
	QEnemyHP
	QGold
	QPrice
	QOfferSize
	QOfferWeight
	QShieldLost
)

var quantities = [...]hookSpec{
	NoQuantity:   {},
	QDamageDealt: {"damage_dealt", inFight, aCard | aTarget | aStatus | aPane},
	QDamageTaken: {"damage_taken", inFight, aCard | aTarget | aStatus},
	QShield:      {"shield", inFight, aCard | aPane},
	QHealing:     {"healing", anywhere, aCard},
	QStacks:      {"stacks", inFight, aCard | aTarget | aStatus | aPane},
	QCost:        {"cost", inFight, aCard},
	QDraw:        {"draw", inFight, aCard},
	QHand:        {"hand", inFight, 0},
	QEnergy:      {"energy", inFight, 0},
	QCardRepeats: {"card_repeats", inFight, aCard | aTarget},
	QPaneRepeats: {"pane_repeats", anywhere, aPane},
	QEnemyHP:     {"enemy_hp", inFight, 0},
	QGold:        {"gold", anywhere, 0},
	QPrice:       {"price", outOfFight, aCard},
	QOfferSize:   {"offer_size", outOfFight, 0},
	QOfferWeight: {"offer_weight", outOfFight, aCard},
	QShieldLost:  {"shield_lost", inFight, 0},
}

var quantityWords = wordsOf(quantities[:], hookWord)

func (Quantity) words() []string { return quantityWords }

// Quantities yields every quantity.
func Quantities() iter.Seq[Quantity] { return kinds(NoQuantity+1, len(quantities)) }

// Hook returns the quantity's bit.
func (q Quantity) Hook() Hook { return 1 << (Quantity(firstQuantityBit) + q) }

// Ban is something that a rule forbids for its owner.
type Ban uint8

// The bans.
const (
	NoBan Ban = iota
	BanNonAttacks
	BanDrawing
	BanTargeting
	BanCracking
	BanHandDiscard
)

var bans = [...]hookSpec{
	NoBan:          {},
	BanNonAttacks:  {"non_attacks", inFight, 0},
	BanDrawing:     {"drawing", inFight, 0},
	BanTargeting:   {"targeting", inFight, 0},
	BanCracking:    {"cracking", inFight, 0},
	BanHandDiscard: {"hand_discard", inFight, 0},
}

var banWords = wordsOf(bans[:], hookWord)

func (Ban) words() []string { return banWords }

// Bans yields every ban.
func Bans() iter.Seq[Ban] { return kinds(NoBan+1, len(bans)) }

// Hook returns the ban's bit.
func (b Ban) Hook() Hook { return 1 << (Ban(firstBanBit) + b) }
