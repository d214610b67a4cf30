package content

import (
	"iter"
	"slices"
)

// A Hook is a set of triggers, quantities and bans. One AND tells the resolver
// that nobody is listening.
type Hook uint64

// Triggers, quantities and bans have bits in that order, and each kind counts from 1. A Hook has too few for one each, so the
// triggers from PaneCracked on share a bit, as do the bans from BanCracking on. Whoever finds their rules tells them apart.
const (
	firstQuantityBit = int(PaneCracked)
	firstBanBit      = firstQuantityBit + len(quantities) - 1
	hookBits         = firstBanBit + int(BanCracking) + 2
)

const (
	// ReadsCards is no rule's hook. It marks rules whose outcome may depend on which cards are where.
	ReadsCards Hook = 1
	// Grants is the hook of a rule that gives cards a keyword or a tag. A card with keywords or a condition of its own has it too.
	// If it overflows, there are more hooks than a Hook has bits.
	Grants Hook = 1 << (hookBits - 1)
)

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
	aCause
	// aPayment is the energy that was paid for the card.
	aPayment
	// anotherCard is the card concerned, while a selector looks at others.
	anotherCard
)

// hookSpec is what the loader knows about a hook.
type hookSpec struct {
	word   string
	timing timing
	facts  facts
}

// Trigger is a moment at which rules react.
type Trigger uint8

// The triggers. Those from TurnStart to Death, HPLost and Healed among them, concern the rule's own fighter;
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
	HPLost
	Healed
	Due
	Death
	CardPlayed
	CardDrawn
	CardDiscarded
	CardShattered
	Shuffle
	EnemyDeath
	PaneTriggered
	BeforeCard
	CardKept
	OilUsed
	RoundEnd
	GoldGained
	CardGained
	PaneSet
	RoomEntered
	Rested
	PaneCracked
	PaneLit
	PaneBroken
)

const hitFacts = aCard | aTarget | aStatus | anAmount | aCause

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
	ShieldGained:  {"shield_gained", inFight, aCard | anAmount | aCause},
	StatusApplied: {"status_applied", inFight, hitFacts},
	HPLost:        {"hp_lost", anywhere, aCard | aStatus | anAmount | aCause},
	Healed:        {"healed", anywhere, aCard | anAmount | aCause},
	Due:           {"due", inFight, 0},
	Death:         {"death", inFight, 0},
	CardPlayed:    {"card_played", inFight, aCard | aTarget | aPayment},
	CardDrawn:     {"card_drawn", inFight, aCard},
	CardDiscarded: {"card_discarded", inFight, aCard},
	CardShattered: {"card_shattered", inFight, aCard},
	Shuffle:       {"shuffle", inFight, 0},
	EnemyDeath:    {"enemy_death", inFight, aTarget},
	PaneTriggered: {"pane_triggered", inFight, aPane},
	BeforeCard:    {"before_card", inFight, aCard | aTarget | aPayment},
	CardKept:      {"card_kept", inFight, aCard},
	OilUsed:       {"oil_used", inFight, 0},
	RoundEnd:      {"round_end", inFight, 0},
	GoldGained:    {"gold_gained", anywhere, anAmount},
	CardGained:    {"card_gained", outOfFight, aCard},
	PaneSet:       {"pane_set", outOfFight, aCard},
	RoomEntered:   {"room_entered", outOfFight, 0},
	Rested:        {"rested", outOfFight, 0},
	PaneCracked:   {"pane_cracked", inFight, 0},
	PaneLit:       {"pane_lit", inFight, aCard | aPane},
	PaneBroken:    {"pane_broken", inFight, aCard},
}

var triggerWords = wordsOf(triggers[:], hookWord)

func hookWord(h hookSpec) string { return h.word }

func (Trigger) words() []string  { return triggerWords }
func (t Trigger) String() string { return triggerWords[t] }

// Triggers yields every trigger.
func Triggers() iter.Seq[Trigger] { return kinds(NoTrigger+1, len(triggers)) }

// Hook returns the trigger's bit.
func (t Trigger) Hook() Hook { return 1 << min(t, PaneCracked) }

// SharesHook reports whether other triggers have the same bit.
func (t Trigger) SharesHook() bool { return t >= PaneCracked }

// Personal reports whether only the fighter concerned hears the trigger.
func (t Trigger) Personal() bool { return t >= TurnStart && t <= Death }

// Quantity is a number that passes the five phases.
type Quantity uint8

// The quantities. Damage has one ledger, fed by the dealer's QDamageDealt rules
// and the victim's QDamageTaken rules. What shield lets through then passes the dealer's
// QUnblocked and the victim's QHPLoss. Stacks pass the giver's QStacks and the receiver's QStacksTaken.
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
	QUnblocked
	QHPLoss
	QStacksTaken
)

var quantities = [...]hookSpec{
	NoQuantity:   {},
	QDamageDealt: {"damage_dealt", inFight, aCard | aTarget | aStatus | aPane | aCause},
	QDamageTaken: {"damage_taken", inFight, aCard | aTarget | aStatus | aCause},
	QShield:      {"shield", inFight, aCard | aPane | aCause},
	QHealing:     {"healing", anywhere, aCard | aCause},
	QStacks:      {"stacks", inFight, aCard | aTarget | aStatus | aPane | aCause},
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
	QUnblocked:   {"unblocked_damage", inFight, hitFacts},
	QHPLoss:      {"hp_loss", anywhere, aCard | aStatus | anAmount | aCause},
	QStacksTaken: {"stacks_taken", inFight, aCard | aStatus | aCause},
}

// ofOneEffect reports whether the quantity is worked out only as an effect lands on a fighter.
// Its modifiers may then have effects of their own.
func (q Quantity) ofOneEffect() bool {
	return slices.Contains([]Quantity{QDamageDealt, QDamageTaken, QShield, QStacks, QUnblocked, QHPLoss, QStacksTaken}, q)
}

// mayRoll reports whether the quantity's modifiers may go by chance: nothing shows it as one number beforehand.
func (q Quantity) mayRoll() bool {
	return q.ofOneEffect() || slices.Contains([]Quantity{QDraw, QHand, QEnergy, QCardRepeats, QPaneRepeats, QGold, QShieldLost}, q)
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
	BanHandDiscard
	BanPlaying
	BanResting
	BanTempering
	BanCracking
	BanLighting
	BanBreaking
)

var bans = [...]hookSpec{
	NoBan:          {},
	BanNonAttacks:  {"non_attacks", inFight, 0},
	BanDrawing:     {"drawing", inFight, 0},
	BanTargeting:   {"targeting", inFight, 0},
	BanHandDiscard: {"hand_discard", inFight, 0},
	BanPlaying:     {"playing", inFight, aCard},
	BanResting:     {"resting", outOfFight, 0},
	BanTempering:   {"tempering", outOfFight, 0},
	BanCracking:    {"cracking", inFight, 0},
	BanLighting:    {"lighting", inFight, aCard},
	BanBreaking:    {"breaking", inFight, aCard},
}

var banWords = wordsOf(bans[:], hookWord)

func (Ban) words() []string { return banWords }

// Bans yields every ban.
func Bans() iter.Seq[Ban] { return kinds(NoBan+1, len(bans)) }

// Hook returns the ban's bit.
func (b Ban) Hook() Hook { return 1 << (Ban(firstBanBit) + min(b, BanCracking)) }

// BetweenFights reports whether the trigger never fires in a fight.
func (t Trigger) BetweenFights() bool { return triggers[t].timing == outOfFight }

// BetweenFights reports whether the quantity is never worked out for a fight that is going on.
func (q Quantity) BetweenFights() bool { return quantities[q].timing == outOfFight || q == QGold }
