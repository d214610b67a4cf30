package content

import "iter"

// Verb is what an effect does.
type Verb uint8

// The verbs. Each has a row in the table below.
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

	verbCount = iota // untyped, so that it is no case of a switch
)

// A verbSpec is all that the loader and its warnings know about a verb.
type verbSpec struct {
	word    string
	timing  timing
	fields  []string // what it takes besides do, if and only
	needs   []string // those of its fields that are required
	omitted omittedAmount
	traits  verbTraits
	// bearing is for a verb that an event can have: any that is not only for fights.
	bearing func(*Effect) Bearing
}

// omittedAmount is what it means for an effect to give neither `amount` nor `per`.
type omittedAmount uint8

const (
	isMistake omittedAmount = iota
	meansOne
	meansAll
)

// verbTraits is a set of the facts about a verb that some check depends on.
type verbTraits uint16

const (
	// hits: it deals damage, and so is aimed at the foe by default.
	hits verbTraits = 1 << iota
	// namesStatus: `status` is what it works on, and not only what `per` counts. A harmful one aims it at the foe.
	namesStatus
	// addsStacks: it gives stacks of its status.
	addsStacks
	// needsDelay: its status must have a delay.
	needsDelay
	// picks: it works on cards that the player picks, unless it is random.
	picks
	// draws: a ban on drawing keeps its card from being played.
	draws
	// offers: it makes an offer of cards, which only an event can.
	offers
	// cancelsLoss: it works only in a rule with `on: on_loss`.
	cancelsLoss
	// bounded: its amount is from 1 to mostThings, as is that of any effect that names a card.
	bounded
)

func (v Verb) has(trait verbTraits) bool { return verbs[v].traits&trait != 0 }

var (
	sizeFields  = []string{"amount", "up_to", "each", "per", "batch", "status"}
	aimedFields = append([]string{"to", "times"}, sizeFields...)
	pickFields  = []string{"amount", "random"}
)

var verbs = [verbCount]verbSpec{
	DoDamage:        {word: "damage", timing: inFight, fields: aimedFields, traits: hits},
	DoLoseHP:        {word: "lose_hp", fields: aimedFields, bearing: always(Cost)},
	DoShield:        {word: "shield", timing: inFight, fields: aimedFields},
	DoHeal:          {word: "heal", fields: aimedFields, bearing: always(Gain)},
	DoApply:         {word: "apply", timing: inFight, fields: aimedFields, needs: []string{"status"}, omitted: meansOne, traits: namesStatus | addsStacks},
	DoRemove:        {word: "remove", timing: inFight, fields: []string{"to", "amount", "status"}, needs: []string{"status"}, omitted: meansAll, traits: namesStatus},
	DoDraw:          {word: "draw", timing: inFight, fields: sizeFields, omitted: meansOne, traits: draws},
	DoEnergy:        {word: "energy", timing: inFight, fields: sizeFields, omitted: meansOne},
	DoDiscard:       {word: "discard", timing: inFight, fields: pickFields, omitted: meansOne, traits: picks | bounded},
	DoShatter:       {word: "shatter", timing: inFight, fields: pickFields, omitted: meansOne, traits: picks | bounded},
	DoFetch:         {word: "fetch", timing: inFight, fields: append([]string{"from"}, pickFields...), omitted: meansOne, traits: picks | bounded},
	DoCreate:        {word: "create", timing: inFight, fields: []string{"amount", "card", "into"}, needs: []string{"card"}, omitted: meansOne},
	DoSummon:        {word: "summon", timing: inFight, fields: []string{"amount", "enemy"}, needs: []string{"enemy"}, omitted: meansOne, traits: bounded},
	DoCrack:         {word: "crack", timing: inFight, fields: []string{"amount"}, omitted: meansOne},
	DoCancelLoss:    {word: "cancel_loss", fields: []string{"amount"}, omitted: meansOne, traits: cancelsLoss | bounded, bearing: always(Gain)},
	DoGold:          {word: "gold", fields: sizeFields, bearing: always(Gain)},
	DoLoseGold:      {word: "lose_gold", fields: []string{"amount"}, bearing: always(Cost)},
	DoMaxHP:         {word: "max_hp", fields: []string{"amount"}, bearing: always(Gain)},
	DoOil:           {word: "oil", fields: []string{"amount"}, omitted: meansOne, bearing: always(Gain)},
	DoAddCard:       {word: "add_card", timing: outOfFight, fields: []string{"amount", "card"}, needs: []string{"card"}, omitted: meansOne, bearing: bearingOfCard},
	DoRemoveCard:    {word: "remove_card", timing: outOfFight, fields: pickFields, omitted: meansOne, traits: picks | bounded, bearing: gambleIfRandom},
	DoTemperCard:    {word: "temper_card", timing: outOfFight, fields: pickFields, omitted: meansOne, traits: picks | bounded, bearing: always(Gain)},
	DoSetCard:       {word: "set_card", timing: outOfFight, omitted: meansOne, traits: picks | bounded, bearing: always(Gain)},
	DoCopyCard:      {word: "copy_card", timing: outOfFight, fields: pickFields, omitted: meansOne, traits: picks | bounded, bearing: always(Gain)},
	DoOffer:         {word: "offer", timing: outOfFight, fields: []string{"amount", "rarity"}, needs: []string{"amount"}, traits: offers | bounded, bearing: always(Gain)},
	DoLoseShield:    {word: "lose_shield", timing: inFight, fields: []string{"to", "amount"}, omitted: meansAll},
	DoHasten:        {word: "hasten", timing: inFight, fields: []string{"to", "amount", "status"}, omitted: meansOne, traits: namesStatus | needsDelay},
	DoMend:          {word: "mend", timing: inFight, fields: []string{"amount"}, omitted: meansOne},
	DoLoseMaxHP:     {word: "lose_max_hp", fields: []string{"amount"}, bearing: always(Cost)},
	DoTransformCard: {word: "transform_card", timing: outOfFight, fields: pickFields, omitted: meansOne, traits: picks | bounded, bearing: always(Gamble)},
	DoSlot:          {word: "slot", timing: outOfFight, omitted: meansOne, bearing: always(Gain)},
}

var verbWords = wordsOf(verbs[:], func(v verbSpec) string { return v.word })

func (Verb) words() []string  { return verbWords }
func (v Verb) String() string { return verbs[v].word }

// Verbs yields every verb.
func Verbs() iter.Seq[Verb] { return kinds(Verb(0), len(verbs)) }

// MarshalText spells the verb.
func (v Verb) MarshalText() ([]byte, error) { return []byte(v.String()), nil }
