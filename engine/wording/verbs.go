package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A verbWording is all the text of one verb. Only phrase is required.
type verbWording struct {
	// phrase is the verb in rule text.
	phrase phraser
	// ownInMove takes its place for what an enemy's move does to "self", where it would be unclear whose HP or gold is meant.
	ownInMove say.Phrase
	// oneIsUnnumbered is set if one is worded as "a card", with no number to make the range 0–1 of.
	oneIsUnnumbered bool
	// brief is for a small tile, and threat for an enemy's intent. Without them, phrase is used.
	brief  phraser
	threat func(e *content.Effect) string
	// term and eventTerm are what [VerbTerm] and [EventTerm] return.
	term, eventTerm Term
}

// A phraser words an effect, given its number and whom it reaches. whom is empty if that goes without saying.
type phraser func(e *content.Effect, n say.Amount, whom string) string

var verbs = [content.DoTurnTo + 1]verbWording{
	content.DoDamage:     {phrase: damage, brief: numbered(say.Mark("%s dmg")), threat: will(say.Mark("damage"))},
	content.DoLoseHP:     {phrase: loseHP, ownInMove: say.Mark("it loses %s HP"), brief: numbered(say.Mark("−%s HP")), threat: loseHPThreat, term: TermLosingHP},
	content.DoShield:     {phrase: shield, brief: numbered(say.Mark("%s shield")), threat: will(say.Mark("shield")), term: TermShield},
	content.DoLoseShield: {phrase: loseShield, brief: loseShieldBrief, threat: loseShieldThreat, term: TermShield},
	content.DoHeal:       {phrase: heal, brief: numbered(say.Mark("heal %s")), threat: will(say.Mark("heal"))},
	content.DoApply:      {phrase: apply, brief: applyBrief, threat: applyThreat},
	content.DoRemove:     {phrase: remove, brief: removeBrief, threat: removeThreat},
	content.DoHasten:     {phrase: hasten, oneIsUnnumbered: true, brief: numbered(say.Mark("hasten %s")), threat: hastenThreat, term: TermHasten},
	content.DoSummon:     {phrase: summon, brief: numbered(say.Mark("summon %s")), threat: will(say.Mark("summon"))},
	content.DoEnergy:     {phrase: numbered(say.Mark("gain %s energy")), ownInMove: say.Mark("you gain %s energy"), brief: numbered(say.Mark("%s energy"))},

	content.DoDraw:    {phrase: draw, brief: numbered(say.Mark("draw %s")), threat: will(say.Mark("draw"))},
	content.DoDiscard: {phrase: picked(say.Mark("discard %s")), oneIsUnnumbered: true, brief: numbered(say.Mark("discard %s")), threat: will(say.Mark("discard"))},
	content.DoShatter: {phrase: picked(say.Mark("shatter %s in hand")), oneIsUnnumbered: true, brief: numbered(say.Mark("shatter %s")), threat: will(say.Mark("shatter")), term: TermShatter},
	content.DoFetch:   {phrase: fetch, oneIsUnnumbered: true, brief: numbered(say.Mark("fetch %s"))},
	content.DoCreate:  {phrase: create, brief: createBrief, threat: createThreat},
	content.DoCrack:   {phrase: crack, oneIsUnnumbered: true, brief: numbered(say.Mark("crack %s")), threat: will(say.Mark("crack a pane")), term: TermCrack},
	content.DoMend:    {phrase: mend, oneIsUnnumbered: true, brief: numbered(say.Mark("mend %s")), threat: will(say.Mark("mend")), term: TermCrack},

	content.DoCancelLoss:    {phrase: numbered(say.Mark("survive with %s HP")), oneIsUnnumbered: true, brief: numbered(say.Mark("survive %s"))},
	content.DoGold:          {phrase: numbered(say.Mark("gain %s gold")), ownInMove: say.Mark("you gain %s gold"), brief: numbered(say.Mark("%s gold"))},
	content.DoLoseGold:      {phrase: loseGold, brief: numbered(say.Mark("−%s gold")), threat: will(say.Mark("steal gold"))},
	content.DoMaxHP:         {phrase: numbered(say.Mark("gain %s max HP")), brief: numbered(say.Mark("%s max HP")), threat: will(say.Mark("grow")), eventTerm: TermMaxHP},
	content.DoLoseMaxHP:     {phrase: numbered(say.Mark("lose %s max HP")), ownInMove: say.Mark("you lose %s max HP"), brief: numbered(say.Mark("−%s max HP")), threat: will(say.Mark("wither you")), eventTerm: TermMaxHP},
	content.DoOil:           {phrase: oil, oneIsUnnumbered: true, brief: numbered(say.Mark("oil %s")), eventTerm: TermOil},
	content.DoAddCard:       {phrase: addCard, oneIsUnnumbered: true},
	content.DoRemoveCard:    {phrase: picked(say.Mark("remove %s from your deck")), oneIsUnnumbered: true, eventTerm: TermRemove},
	content.DoTemperCard:    {phrase: picked(say.Mark("temper %s")), oneIsUnnumbered: true, eventTerm: TermTemper},
	content.DoSetCard:       {phrase: unnumbered(say.Mark("set a card in your lantern")), oneIsUnnumbered: true, eventTerm: TermSet},
	content.DoCopyCard:      {phrase: picked(say.Mark("copy %s in your deck")), oneIsUnnumbered: true, eventTerm: TermCopy},
	content.DoTransformCard: {phrase: picked(say.Mark("transform %s")), oneIsUnnumbered: true, eventTerm: TermTransform},
	content.DoOffer:         {phrase: offer, oneIsUnnumbered: true, eventTerm: TermOffer},
	content.DoSlot:          {phrase: unnumbered(say.Mark("gain a lantern slot")), oneIsUnnumbered: true, eventTerm: TermSlot},
}

// VerbTerm is the term to explain beside a card, a rule, an oil or a move that has the verb, or NoTerm.
func VerbTerm(v content.Verb) Term { return verbs[v].term }

// EventTerm is the term to explain beside an event's option that has the verb, or NoTerm.
func EventTerm(v content.Verb) Term { return verbs[v].eventTerm }

// numbered gives a phrase the effect's number.
func numbered(phrase say.Phrase) phraser {
	return func(_ *content.Effect, n say.Amount, _ string) string { return phrase.Text(n) }
}

func unnumbered(phrase say.Phrase) phraser {
	return func(*content.Effect, say.Amount, string) string { return phrase.Text() }
}

// picked gives a phrase the cards that the effect picks.
func picked(phrase say.Phrase) phraser {
	return func(e *content.Effect, n say.Amount, _ string) string { return phrase.Text(pickedCards(e, n)) }
}

func pickedCards(e *content.Effect, n say.Amount) string {
	if e.Cards != nil && e.Cards.Pick == content.PickRandom {
		return say.Plural(n.Count, "a random card", "%s random cards", n)
	}
	return say.Plural(n.Count, "a card", "%s cards", n)
}

// several counts a card or an enemy. A title has no plural that could be worked out from it.
func several(n say.Amount, title string) string {
	return say.Plural(n.Count, "%s %s", "%[2]s ×%[1]s", n, title)
}

// will is a threat that is the same for every effect of its verb.
func will(phrase say.Phrase) func(*content.Effect) string {
	return func(*content.Effect) string { return phrase.Text() }
}
