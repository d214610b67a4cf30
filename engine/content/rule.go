package content

import "slices"

// A Passive is what a pane, a status, a Dusk level or a twist does while it is there.
type Passive struct {
	site
	Stacking Stacking `yaml:"stacking"`
	Cap      int64    `yaml:"cap"`
	Rules    []Rule   `yaml:"rules,required"`
	Wording  string   `yaml:"text"`

	// Hooks is every hook that one of the rules waits for.
	Hooks Hook
	slots []Slot
}

// Counted is how many of that many copies have any effect.
func (p *Passive) Counted(copies int64) int64 {
	switch p.Stacking {
	case StackReplace:
		return min(copies, 1)
	case StackCap:
		return min(copies, p.Cap)
	case StackAdd, StackMultiply:
	}
	return copies
}

// mostRules is how many rules fit the bit set that records which are spent.
const mostRules = 16

// A Rule reacts to a trigger, modifies a quantity or forbids something.
type Rule struct {
	site
	On      Trigger  `yaml:"on"`
	Effects []Effect `yaml:"effects"`
	Once    Span     `yaml:"once"`

	Modify   Quantity `yaml:"modify"`
	Base     int64    `yaml:"base"`
	Add      int64    `yaml:"add"`
	Multiply Factor   `yaml:"multiply"`
	Override int64    `yaml:"override"`
	AtLeast  int64    `yaml:"at_least"`
	AtMost   int64    `yaml:"at_most"`
	Per      Count    `yaml:"per"`
	Batch    int64    `yaml:"batch"`
	Status   *Status  `yaml:"status"`

	Forbid Ban `yaml:"forbid"`

	If       *Condition `yaml:"if"`
	Phase    Phase      `yaml:"phase"`
	Priority int64      `yaml:"priority"`
	Only     form       `yaml:"only"`

	// Hook is what the rule waits for. Op and Value are the one arithmetic
	// field that a modifier gave.
	Hook  Hook
	Op    Op
	Value int64
	// Compounds marks a multiplier whose copies multiply, where otherwise their bonuses would sum.
	Compounds bool
	// Identity is the same for a rule in both forms of a card: its index in the plain form, or else one too high for that.
	Identity int
}

// AboutItself reports whether the rule, or one of its effects, asks for the very card that has it.
func (r *Rule) AboutItself() bool {
	return r.If.AboutItself() || slices.ContainsFunc(r.Effects, func(e Effect) bool { return e.If.AboutItself() })
}

// A Factor is a multiplier in hundredths, so that rules need no floats.
type Factor int64

// Whole is the factor that changes nothing.
const Whole Factor = 100

// Op is the arithmetic of a modifier.
type Op uint8

// The operations, in the order of their phases.
const (
	OpBase Op = iota
	OpAdd
	OpMultiply
	OpOverride
	OpAtLeast
	OpAtMost
)

var opWords = []string{"base", "add", "multiply", "override", "at_least", "at_most"}

// MarshalText spells the operation as the field that gives it.
func (o Op) MarshalText() ([]byte, error) { return []byte(opWords[o]), nil }

func (o Op) phase() Phase {
	return [...]Phase{BasePhase, Additive, Multiplicative, Override, Clamp, Clamp}[o]
}

// A Hook is a set of triggers, quantities and bans. One AND tells the resolver
// that nobody is listening.
type Hook uint64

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
	word    string
	setting setting
	facts   facts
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
func Triggers(yield func(Trigger) bool) {
	for t := NoTrigger + 1; int(t) < len(triggers); t++ {
		if !yield(t) {
			return
		}
	}
}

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

// Hook returns the quantity's bit.
func (q Quantity) Hook() Hook { return 1 << (Quantity(len(triggers)) + q) }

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

// Hook returns the ban's bit.
func (b Ban) Hook() Hook { return 1 << (Ban(len(triggers)+len(quantities)) + b) }
