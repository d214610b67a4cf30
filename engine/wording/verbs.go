package wording

import (
	"cmp"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A verbWording is all the text of one verb. Only phrase is required.
type verbWording struct {
	// phrase is the verb in rule text. equal is the same where the amount is named, as in "equal to your shield".
	phrase, equal phraser
	// more is for a bonus to the effect before, if both are aimed as they usually are.
	more    say.Phrase
	usually content.Aim
	// gain is for a verb whose amount can be listed with others after "gain".
	gain say.Phrase
	// brief is for a small tile, and threat for an enemy's intent. Without them, phrase is used.
	brief  phraser
	threat func(e *content.Effect) string
	// What the verb came to is a measure, or else things that it was done to, which are cards unless it says.
	measure, done say.Phrase
	things        noun
	// picking is for one card that the player picks, by its title. Without it, the card is "chosen".
	picking say.Phrase
	// term and eventTerm are what [VerbTerm] and [EventTerm] return.
	term, eventTerm Term
}

// A phraser words an effect, given its number.
type phraser func(v voice, e *content.Effect, n say.Amount) string

// verbs is filled by init, since the wording of a choose refers back to it.
var verbs [content.DoTurnTo + 1]verbWording

func init() {
	for _, table := range []map[content.Verb]verbWording{fighterVerbs(), cardVerbs(), runVerbs(), wearingVerbs()} {
		for verb, row := range table {
			verbs[verb] = row
		}
	}
}

// VerbTerm is the term to explain beside a card, a rule, an oil or a move that has the verb, or NoTerm.
func VerbTerm(v content.Verb) Term { return verbs[v].term }

// EventTerm is the term to explain beside an event's option that has the verb, or NoTerm.
func EventTerm(v content.Verb) Term { return verbs[v].eventTerm }

// Picking words picking a card for an effect. Only one that has been in the hand is taken "back".
func Picking(e *content.Effect, card string) string {
	switch { // a bare "take back" would read as Undo
	case e.Do == content.DoFetch && e.Cards.In == content.InDiscard:
		return say.Text("take %s from your discards", card)
	case e.Do == content.DoFetch && e.Cards.In == content.InShattered:
		return say.Text("take %s from your shattered cards", card)
	}
	return cmp.Or(verbs[e.Do].picking, say.Mark("choose %s")).Text(card)
}

// numbered gives a phrase the effect's number.
func numbered(phrase say.Phrase) phraser {
	return func(_ voice, _ *content.Effect, n say.Amount) string { return phrase.Text(n) }
}

// keepers is numbered for what happens to the keeper, which needs saying in an enemy's voice.
func keepers(own, toYou say.Phrase) phraser {
	return func(v voice, _ *content.Effect, n say.Amount) string {
		if v.owner == ofEnemy {
			return toYou.Text(n)
		}
		return own.Text(n)
	}
}

func unnumbered(phrase say.Phrase) phraser {
	return func(voice, *content.Effect, say.Amount) string { return phrase.Text() }
}

// onCards gives a phrase the cards that the effect works on. Where they are goes unsaid if it is the usual zone.
func onCards(phrase say.Phrase, usual content.Zone, how placing) phraser {
	return func(v voice, e *content.Effect, n say.Amount) string {
		return phrase.Text(v.object(e, n, unless(e, usual, how)))
	}
}

// several names a number of one card or enemy, without the number. A plural cannot be worked out from a title.
func several(n say.Amount, title, plural string) string {
	switch {
	case n.Count == 1:
		return title
	case plural != "":
		return plural
	}
	return say.Plural(n.Count, "copy of %s", "copies of %s", title)
}

// will is a threat that is the same for every effect of its verb.
func will(phrase say.Phrase) func(*content.Effect) string {
	return func(*content.Effect) string { return phrase.Text() }
}
