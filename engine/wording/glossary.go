package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A Term is a word of the game's own rules. Every tip, the compendium and the help
// explain it from the one table here. A pack's statuses explain themselves: see [Keyword].
type Term uint8

// The terms.
const (
	NoTerm Term = iota
	TermAttack
	TermCopy
	TermCrack
	TermCurse
	TermDiscards
	TermDrawPile
	TermDusk
	TermEnergy
	TermHasten
	TermIntent
	TermLantern
	TermLedger
	TermLosingHP
	TermMaxHP
	TermMinion
	TermOffer
	TermOil
	TermPane
	TermPower
	TermRemove
	TermSet
	TermShatter
	TermShield
	TermSlot
	TermStack
	TermTemper
	TermTransform
	TermUnplayable
	TermFleeting
	TermKept
	TermOpening
	TermXCost
	TermLight
	TermKeep
	TermBreak
	TermWick
	TermNeighbour
	TermLoosen
	TermReorder
	TermWorn
	TermSteal
	TermMimic
	termCount = iota
)

// glossary keeps the end of an explanation in more if a lesson has no room for it.
var glossary = [termCount]struct{ name, gist, more say.Phrase }{
	TermAttack:    {name: say.Mark("Attack"), gist: say.Mark("A type of card. An enemy's move that deals damage is an attack too.")},
	TermCopy:      {name: say.Mark("Copy"), gist: say.Mark("Another of the same card joins your deck.")},
	TermCrack:     {name: say.Mark("Crack"), gist: say.Mark("A cracked pane does nothing until it is mended or the fight ends.")},
	TermCurse:     {name: say.Mark("Curse"), gist: say.Mark("A card that clogs your deck. Rewards and shops never offer one.")},
	TermDiscards:  {name: say.Mark("Discard"), gist: say.Mark("The cards that you have played or discarded. They come round again.")},
	TermDrawPile:  {name: say.Mark("Draw"), gist: say.Mark("The cards that you have yet to draw. When it runs out, the discards are shuffled into it.")},
	TermDusk:      {name: say.Mark("Dusk"), gist: say.Mark("The difficulty. Each level adds one rule, and a win opens the next.")},
	TermEnergy:    {name: say.Mark("Energy"), gist: say.Mark("Cards cost energy. It refills each turn, and does not carry over.")},
	TermHasten:    {name: say.Mark("Hasten"), gist: say.Mark("Brings a countdown nearer. At zero it is due at once.")},
	TermIntent:    {name: say.Mark("Intent"), gist: say.Mark("The move that an enemy will make when you end your turn, shown over its head.")},
	TermLantern:   {name: say.Mark("Lantern"), gist: say.Mark("It holds your panes: set ones in its slots, and a lit one on its wick."), more: say.Mark("Those of equal rank act from left to right, and you can reorder them between fights.")},
	TermLedger:    {name: say.Mark("Ledger"), gist: say.Mark("The working behind a number: its base, then bonuses, multipliers, overrides and limits, in that order.")},
	TermLosingHP:  {name: say.Mark("Losing HP"), gist: say.Mark("Shield does not stop it.")},
	TermMaxHP:     {name: say.Mark("Max HP"), gist: say.Mark("The most HP that you can have, for the rest of the run. Gaining it gives you as much HP.")},
	TermMinion:    {name: say.Mark("Minion"), gist: say.Mark("An enemy that need not be beaten. A fight is won when only minions are left.")},
	TermOffer:     {name: say.Mark("A choice of cards"), gist: say.Mark("You see them next, and may take one or none.")},
	TermOil:       {name: say.Mark("Oil"), gist: say.Mark("An oil is used once, in a fight, and costs no energy. You can carry %d.")},
	TermPane:      {name: say.Mark("Pane"), gist: say.Mark("A card's second face, the gold line at its foot. It works all the time while the card is set or lit in your lantern.")},
	TermPower:     {name: say.Mark("Power"), gist: say.Mark("A type of card. Played once, it lasts for the fight.")},
	TermRemove:    {name: say.Mark("Remove"), gist: say.Mark("The card leaves your deck for good, so you draw the others more often.")},
	TermSet:       {name: say.Mark("Set"), gist: say.Mark("To move a card from your deck into your lantern, where it is a pane in every fight. It stays until you break it, swap it out or take it back at a kiln.")},
	TermShatter:   {name: say.Mark("Shatter"), gist: say.Mark("A shattered card is out for this fight, and back in your deck for the next.")},
	TermShield:    {name: say.Mark("Shield"), gist: say.Mark("Shield soaks up damage until its owner's next turn starts."), more: say.Mark("Losing HP goes past it.")},
	TermSlot:      {name: say.Mark("Lantern slot"), gist: say.Mark("Room for one more pane.")},
	TermStack:     {name: say.Mark("Stack"), gist: say.Mark("One count of a status. More stacks make it stronger, or make it last longer.")},
	TermTemper:    {name: say.Mark("Temper"), gist: say.Mark("To improve a card for the rest of the run, on both of its faces.")},
	TermTransform: {name: say.Mark("Transform"), gist: say.Mark("The card is replaced by another, at random.")},

	TermUnplayable: {name: say.Mark("Unplayable"), gist: say.Mark("It cannot be played.")},
	TermFleeting:   {name: say.Mark("Fleeting"), gist: say.Mark("It shatters if it is still in your hand when your turn ends.")},
	TermKept:       {name: say.Mark("Kept"), gist: say.Mark("It stays in your hand when your turn ends."), more: say.Mark("It takes the place of a card that you would draw.")},
	TermOpening:    {name: say.Mark("Opening"), gist: say.Mark("It is in your first hand of every fight.")},
	TermXCost:      {name: say.Mark("X cost"), gist: say.Mark("It costs all the energy that you have, even none. X is how much that was.")},

	TermLight:     {name: say.Mark("Light"), gist: say.Mark("Once a turn, put a card from your hand on the wick instead of playing it. Its pane works for the rest of the fight."), more: say.Mark("That costs what the card does, and at least 1.")},
	TermKeep:      {name: say.Mark("Keep"), gist: say.Mark("After a win, set the lit card for good, in place of taking a new card.")},
	TermBreak:     {name: say.Mark("Break"), gist: say.Mark("Once a turn, break a set pane to play its card for free. It is then back in your deck.")},
	TermWick:      {name: say.Mark("Wick"), gist: say.Mark("The place for a lit card, at the right end of your lantern."), more: say.Mark("With no wick free, lighting sends the oldest lit card to your discards.")},
	TermNeighbour: {name: say.Mark("Beside"), gist: say.Mark("The next pane on either side, past any empty slots. A lit card is beside the last set pane.")},
	TermLoosen:    {name: say.Mark("Loosen"), gist: say.Mark("A loose pane is a card again, to play or light. It is back in its slot after the fight."), more: say.Mark("A lit card that is loosened only leaves its wick.")},
	TermReorder:   {name: say.Mark("Shift and reverse"), gist: say.Mark("The set panes change places until the fight ends. In a shift each moves one place, and the end one goes round.")},

	TermWorn:  {name: say.Mark("Worn pane"), gist: say.Mark("A pane that an enemy wears works for it, and against you, from the next turn on. What is about cards, energy or gold does nothing for it.")},
	TermSteal: {name: say.Mark("Steal"), gist: say.Mark("The enemy wears the pane that it has named, and you lack it until it sheds it or the fight ends. Break the pane first, and it gets nothing.")},
	TermMimic: {name: say.Mark("Mimic"), gist: say.Mark("The enemy plays, against you, the action of the pane that it has named. Break the pane first, and it cannot."), more: say.Mark("It passes over actions that are only about cards, energy or gold.")},
}

// String is the term's name in English, whatever the player's language.
func (t Term) String() string { return string(glossary[t].name) }

// Name is the term as a heading.
func (t Term) Name() string { return glossary[t].name.Text() }

// Meaning explains the term, in whole sentences to stand under its name.
func (t Term) Meaning() string { return say.Sentences(t.Gist(), glossary[t].more.Text()) }

// Gist is as much of [Term.Meaning] as a lesson says.
func (t Term) Gist() string {
	if t == TermOil {
		return glossary[t].gist.Text(content.MostOils)
	}
	return glossary[t].gist.Text()
}
