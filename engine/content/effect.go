package content

import "iter"

// An Effect is one small thing that happens. Its size is
// Amount + Each × (what Per counts, in whole batches), or a roll from Amount to UpTo.
type Effect struct {
	site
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
func (e *Effect) Asks() bool { return verbs[e.Do].picks && !e.Random }

// InMove reports whether the effect is part of an enemy's move.
func (e *Effect) InMove() bool { return e.inMove }

// Verb is what an effect does.
type Verb uint8

// The verbs.
const (
	DoDamage Verb = iota
	DoLoseHP
	DoShield
	DoHeal
	DoApply
	DoRemove
	DoDraw
	DoEnergy
	DoDiscard
	DoShatter
	DoFetch
	DoCreate
	DoSummon
	DoCrack
	DoCancelLoss
	DoGold
	DoLoseGold
	DoMaxHP
	DoOil
	DoAddCard
	DoRemoveCard
	DoTemperCard
	DoSetCard
	DoCopyCard
	DoOffer
	DoLoseShield
	DoHasten
	DoMend
	DoLoseMaxHP
	DoTransformCard
	DoSlot
)

// setting is where in a run something can happen.
type setting uint8

const (
	anywhere setting = iota
	inFight
	outOfFight
)

// verbSpec is what the loader knows about a verb.
type verbSpec struct {
	word    string
	setting setting
	fields  []string // what it takes besides do, if and only
	needs   []string
	counted bool // amount is a number of things, and 1 when left out
	picks   bool // it works on cards that the player picks
}

var (
	sizeFields  = []string{"amount", "up_to", "each", "per", "batch", "status"}
	aimedFields = append([]string{"to", "times"}, sizeFields...)
	pickFields  = []string{"amount", "random"}
)

var verbs = [...]verbSpec{
	DoDamage:     {word: "damage", setting: inFight, fields: aimedFields},
	DoLoseHP:     {word: "lose_hp", fields: aimedFields},
	DoShield:     {word: "shield", setting: inFight, fields: aimedFields},
	DoHeal:       {word: "heal", fields: aimedFields},
	DoApply:      {word: "apply", setting: inFight, fields: aimedFields, needs: []string{"status"}, counted: true},
	DoRemove:     {word: "remove", setting: inFight, fields: []string{"to", "amount", "status"}, needs: []string{"status"}},
	DoDraw:       {word: "draw", setting: inFight, fields: sizeFields, counted: true},
	DoEnergy:     {word: "energy", setting: inFight, fields: sizeFields, counted: true},
	DoDiscard:    {word: "discard", setting: inFight, fields: pickFields, counted: true, picks: true},
	DoShatter:    {word: "shatter", setting: inFight, fields: pickFields, counted: true, picks: true},
	DoFetch:      {word: "fetch", setting: inFight, fields: append([]string{"from"}, pickFields...), counted: true, picks: true},
	DoCreate:     {word: "create", setting: inFight, fields: []string{"amount", "card", "into"}, needs: []string{"card"}, counted: true},
	DoSummon:     {word: "summon", setting: inFight, fields: []string{"amount", "enemy"}, needs: []string{"enemy"}, counted: true},
	DoCrack:      {word: "crack", setting: inFight, fields: []string{"amount"}, counted: true},
	DoCancelLoss: {word: "cancel_loss", fields: []string{"amount"}, counted: true},
	DoGold:       {word: "gold", fields: sizeFields},
	DoLoseGold:   {word: "lose_gold", fields: []string{"amount"}},
	DoMaxHP:      {word: "max_hp", fields: []string{"amount"}},
	DoOil:        {word: "oil", fields: []string{"amount"}, counted: true},
	DoAddCard:    {word: "add_card", setting: outOfFight, fields: []string{"amount", "card"}, needs: []string{"card"}, counted: true},
	DoRemoveCard: {word: "remove_card", setting: outOfFight, fields: pickFields, counted: true, picks: true},
	DoTemperCard: {word: "temper_card", setting: outOfFight, fields: pickFields, counted: true, picks: true},
	DoSetCard:    {word: "set_card", setting: outOfFight, counted: true, picks: true},
	DoCopyCard:   {word: "copy_card", setting: outOfFight, fields: pickFields, counted: true, picks: true},
	DoOffer:      {word: "offer", setting: outOfFight, fields: []string{"amount", "rarity"}, needs: []string{"amount"}},

	DoLoseShield:    {word: "lose_shield", setting: inFight, fields: []string{"to", "amount"}},
	DoHasten:        {word: "hasten", setting: inFight, fields: []string{"to", "amount", "status"}, counted: true},
	DoMend:          {word: "mend", setting: inFight, fields: []string{"amount"}, counted: true},
	DoLoseMaxHP:     {word: "lose_max_hp", fields: []string{"amount"}},
	DoTransformCard: {word: "transform_card", setting: outOfFight, fields: pickFields, counted: true, picks: true},
	DoSlot:          {word: "slot", setting: outOfFight, counted: true},
}

var verbWords = wordsOf(verbs[:], func(v verbSpec) string { return v.word })

func (Verb) words() []string  { return verbWords }
func (v Verb) String() string { return verbs[v].word }

// Verbs yields every verb.
func Verbs() iter.Seq[Verb] { return kinds(Verb(0), len(verbs)) }

// MarshalText spells the verb.
func (v Verb) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

func wordsOf[T any](specs []T, word func(T) string) []string {
	words := make([]string, len(specs))
	for i, spec := range specs {
		words[i] = word(spec)
	}
	return words
}
