package content

import (
	"iter"

	"github.com/glasswick/glasswick/engine/internal/enum"
)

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
	DoLoosen
	DoReorder
	DoLoseMaxHP
	DoTransformCard
	DoSlot
	DoLoseEnergy
	DoMove
	DoCopy
	DoPlay
	DoChange
	DoPick
	DoRaise
	DoLower
	DoChoose
	DoEndTurn
	DoExtraTurn
	DoIntend
	DoBecome
	DoFlee
	DoStealPane
	DoMimic
	DoWear
	DoShed
	DoFight
	DoTurnTo

	verbCount = iota // untyped, so that it is no case of a switch
)

// A verbSpec is all that the loader and its warnings know about a verb.
type verbSpec struct {
	word    string
	timing  timing
	fields  []string // what it takes besides do, if, only and when
	needs   []string // those of its fields that are required
	omitted omittedAmount
	traits  verbTraits
	// takes is where the cards that it works on may be, and from where they are unless it says.
	takes places
	from  Zone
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
type verbTraits uint32

const (
	// hits: it deals damage, and so is aimed at the foe by default.
	hits verbTraits = 1 << iota
	// namesStatus: `status` is what it works on, and not only what `per` counts. A harmful one aims it at the foe.
	namesStatus
	// addsStacks: it gives stacks of its status.
	addsStacks
	// needsDelay: its status must have a delay.
	needsDelay
	// yieldsCards: it has no selector, but draws or makes the cards that `those` then means.
	yieldsCards
	// movesCards: it takes its cards out of their pile.
	movesCards
	// repicks: picking a card does not keep it from being picked again.
	repicks
	// leadsOn: it is resolved once an event's outcome has been read, and only an event can have it.
	leadsOn
	// enemysOwn: it acts on the enemy that has it.
	enemysOwn
	// namesPane: the intent of its move names a pane for it.
	namesPane
	// noResult: it has no amount for `result` to count.
	noResult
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

// WorksOnCards reports whether an effect with the verb can have a selector.
func (v Verb) WorksOnCards() bool { return verbs[v].takes != 0 }

// YieldsCards reports whether `those`, after the effect, means the cards that it worked on, drew or made.
func (e *Effect) YieldsCards() bool {
	return e.When == Now && (e.Do.has(yieldsCards) || e.Cards != nil && e.Counter == nil)
}

// EveryVerbTakes has the fields of an effect that do not depend on its verb.
var EveryVerbTakes = []string{"do", "if", "only", "when"}

func sized(more ...string) []string {
	return append([]string{"amount", "up_to", "each", "per", "batch", "status"}, more...)
}

func aimed(more ...string) []string { return sized(append(more, "to", "times", "times_per")...) }

func modified() []string { return aimed("unmodified", "even_if_zero") }

func picking(more ...string) []string { return sized(append(more, "cards", "random")...) }

var verbs = [verbCount]verbSpec{
	DoDamage:     {word: "damage", timing: inFight, fields: modified(), traits: hits},
	DoLoseHP:     {word: "lose_hp", fields: modified(), bearing: always(Cost)},
	DoShield:     {word: "shield", timing: inFight, fields: modified()},
	DoLoseShield: {word: "lose_shield", timing: inFight, fields: sized("to"), omitted: meansAll},
	DoHeal:       {word: "heal", fields: modified(), bearing: always(Gain)},
	DoApply:      {word: "apply", timing: inFight, fields: modified(), needs: []string{"status"}, omitted: meansOne, traits: namesStatus | addsStacks},
	DoRemove:     {word: "remove", timing: inFight, fields: sized("to"), needs: []string{"status"}, omitted: meansAll, traits: namesStatus},
	DoHasten:     {word: "hasten", timing: inFight, fields: sized("to"), omitted: meansOne, traits: namesStatus | needsDelay | noResult},
	DoCancelLoss: {word: "cancel_loss", fields: sized(), omitted: meansOne, traits: cancelsLoss | bounded | noResult, bearing: always(Gain)},
	DoMaxHP:      {word: "max_hp", fields: sized(), bearing: always(Gain)},
	DoLoseMaxHP:  {word: "lose_max_hp", fields: sized(), bearing: always(Cost)},

	DoEnergy:     {word: "energy", timing: inFight, fields: sized(), omitted: meansOne},
	DoLoseEnergy: {word: "lose_energy", timing: inFight, fields: sized(), omitted: meansAll},
	DoEndTurn:    {word: "end_turn", timing: inFight, omitted: meansOne, traits: noResult},
	DoExtraTurn:  {word: "extra_turn", timing: inFight, omitted: meansOne, traits: noResult},
	DoChoose:     {word: "choose", timing: inFight, fields: []string{"options", "random"}, needs: []string{"options"}, omitted: meansOne, traits: noResult},
	DoRaise:      {word: "raise", fields: sized("counter", "to", "cards"), needs: []string{"counter"}, omitted: meansOne, takes: anyCopy, from: ThisCard, bearing: always(Gamble)},
	DoLower:      {word: "lower", fields: sized("counter", "to", "cards"), needs: []string{"counter"}, omitted: meansAll, takes: anyCopy, from: ThisCard, bearing: always(Gamble)},

	DoDraw:    {word: "draw", timing: inFight, fields: sized("unmodified"), omitted: meansOne, traits: draws | yieldsCards},
	DoDiscard: {word: "discard", timing: inFight, fields: picking(), omitted: meansOne, traits: bounded | movesCards | repicks, takes: inPiles, from: InHand},
	DoShatter: {word: "shatter", timing: inFight, fields: picking(), omitted: meansOne, traits: bounded | movesCards | repicks, takes: inPiles, from: InHand},
	DoFetch:   {word: "fetch", timing: inFight, fields: picking("from"), omitted: meansOne, traits: bounded | movesCards | repicks, takes: inPiles, from: InDiscard},
	DoMove:    {word: "move", timing: inFight, fields: picking("into", "at"), needs: []string{"cards", "into"}, omitted: meansOne, traits: bounded | movesCards, takes: inPiles},
	DoPlay:    {word: "play", timing: inFight, fields: picking("then", "repeats"), needs: []string{"cards"}, omitted: meansOne, traits: bounded | movesCards, takes: inPiles},
	DoCreate:  {word: "create", timing: inFight, fields: sized("card", "cards", "tempered", "into", "at"), omitted: meansOne, traits: yieldsCards | repicks, takes: inPool},
	DoCopy:    {word: "copy", timing: inFight, fields: picking("copies", "into", "at"), needs: []string{"cards"}, omitted: meansOne, traits: bounded, takes: anyCopy},
	DoPick:    {word: "pick", fields: picking(), needs: []string{"cards"}, omitted: meansOne, traits: bounded, takes: anyCopy, bearing: always(Gamble)},
	DoChange: {
		word: "change", fields: picking("cost", "cost_up_to", "cost_by", "tempered", "keyword", "tag", "for"), needs: []string{"cards"},
		omitted: meansOne, traits: bounded, takes: anyCopy, bearing: always(Gamble),
	},
	DoCrack: {word: "crack", timing: inFight, fields: sized(), omitted: meansOne},
	DoMend:  {word: "mend", timing: inFight, fields: sized(), omitted: meansOne},

	DoLoosen:  {word: "loosen", timing: inFight, fields: picking("into", "at"), omitted: meansOne, traits: bounded | repicks, takes: inLantern, from: InLantern},
	DoReorder: {word: "reorder", timing: inFight, fields: []string{"order"}, needs: []string{"order"}, omitted: meansOne, traits: noResult},

	DoSummon: {word: "summon", timing: inFight, fields: sized("enemy", "hp"), needs: []string{"enemy"}, omitted: meansOne, traits: bounded},
	DoIntend: {word: "intend", timing: inFight, fields: []string{"move"}, omitted: meansOne, traits: enemysOwn | noResult},
	DoBecome: {word: "become", timing: inFight, fields: []string{"enemy", "hp"}, needs: []string{"enemy"}, omitted: meansOne, traits: enemysOwn | noResult},
	DoFlee:   {word: "flee", timing: inFight, omitted: meansOne, traits: enemysOwn | noResult},

	DoStealPane: {word: "steal_pane", timing: inFight, fields: []string{"which"}, needs: []string{"which"}, omitted: meansOne, traits: namesPane},
	DoMimic:     {word: "mimic", timing: inFight, fields: []string{"which"}, needs: []string{"which"}, omitted: meansOne, traits: namesPane},
	DoWear:      {word: "wear", timing: inFight, fields: []string{"which", "amount"}, needs: []string{"which"}, omitted: meansOne, traits: enemysOwn | bounded},
	DoShed:      {word: "shed", timing: inFight, fields: []string{"which", "amount"}, omitted: meansAll, traits: enemysOwn},

	DoGold:          {word: "gold", fields: sized("unmodified"), bearing: always(Gain)},
	DoLoseGold:      {word: "lose_gold", fields: sized(), bearing: always(Cost)},
	DoOil:           {word: "oil", fields: sized(), omitted: meansOne, bearing: always(Gain)},
	DoSlot:          {word: "slot", timing: outOfFight, omitted: meansOne, traits: noResult, bearing: always(Gain)},
	DoAddCard:       {word: "add_card", timing: outOfFight, fields: sized("card", "cards", "tempered"), omitted: meansOne, traits: yieldsCards | repicks, takes: inPool, bearing: bearingOfCard},
	DoRemoveCard:    {word: "remove_card", timing: outOfFight, fields: picking(), omitted: meansOne, traits: bounded | repicks, takes: inDeck | inLantern, from: InDeck, bearing: gambleIfRandom},
	DoTemperCard:    {word: "temper_card", timing: outOfFight, fields: picking(), omitted: meansOne, traits: bounded | repicks, takes: inDeck | inLantern, from: InOwned, bearing: always(Gain)},
	DoSetCard:       {word: "set_card", timing: outOfFight, fields: []string{"cards"}, omitted: meansOne, traits: bounded | repicks, takes: inDeck, from: InDeck, bearing: always(Gain)},
	DoCopyCard:      {word: "copy_card", timing: outOfFight, fields: picking(), omitted: meansOne, traits: bounded | repicks, takes: inDeck | inLantern, from: InDeck, bearing: always(Gain)},
	DoTransformCard: {word: "transform_card", timing: outOfFight, fields: picking(), omitted: meansOne, traits: bounded | repicks, takes: inDeck, from: InDeck, bearing: always(Gamble)},

	DoOffer:  {word: "offer", timing: outOfFight, fields: []string{"amount", "rarity"}, needs: []string{"amount"}, traits: offers | leadsOn | bounded | noResult, bearing: always(Gain)},
	DoFight:  {word: "fight", timing: outOfFight, fields: []string{"encounter"}, needs: []string{"encounter"}, omitted: meansOne, traits: leadsOn | noResult, bearing: always(Gamble)},
	DoTurnTo: {word: "turn_to", timing: outOfFight, fields: []string{"page"}, needs: []string{"page"}, omitted: meansOne, traits: leadsOn | noResult, bearing: always(Gamble)},
}

// Repicks reports whether a card that the verb has worked on may be picked again by the same effect.
func (v Verb) Repicks() bool { return v.has(repicks) }

var verbWords = wordsOf(verbs[:], func(v verbSpec) string { return v.word })

func (Verb) words() []string  { return verbWords }
func (v Verb) String() string { return verbs[v].word }

// Verbs yields every verb.
func Verbs() iter.Seq[Verb] { return kinds(Verb(0), len(verbs)) }

// MarshalText spells the verb.
func (v Verb) MarshalText() ([]byte, error) { return []byte(v.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (v *Verb) UnmarshalText(text []byte) error { return enum.Parse(verbWords, text, v) }
