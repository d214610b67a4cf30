package looks

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

var (
	discarding   = Pick{Confirm: say.Mark("Discard"), Title: say.Mark("Discard %s")}
	shattering   = Pick{Confirm: say.Mark("Shatter"), Title: say.Mark("Shatter %s")}
	fetching     = Pick{Confirm: say.Mark("Take back"), Title: say.Mark("Take back %s")}
	removing     = Pick{Confirm: say.Mark("Remove"), Title: say.Mark("Remove %s")}
	tempering    = Pick{Confirm: say.Mark("Temper"), Title: say.Mark("Temper %s"), By: BeforeAndAfter}
	setting      = Pick{Confirm: say.Mark("Set"), Title: say.Mark("Set %s"), By: InLantern}
	copying      = Pick{Confirm: say.Mark("Copy"), Title: say.Mark("Copy %s")}
	transforming = Pick{Confirm: say.Mark("Transform"), Title: say.Mark("Transform %s")}
	taking       = Pick{Confirm: say.Mark("Take"), Title: say.Mark("Take %s")}
	playing      = Pick{Confirm: say.Mark("Play"), Title: say.Mark("Play %s")}
	loosening    = Pick{Confirm: say.Mark("Loosen"), Title: say.Mark("Loosen %s")}
	// choosing is for the verbs whose deed only the whole prompt can say.
	choosing = Pick{Confirm: say.Mark("Choose"), Title: say.Mark("Choose %s")}
)

// PickFor returns how an effect asks for its cards. Only a card that has been in the hand is taken "back".
func PickFor(e *content.Effect) *Pick {
	if e.Do == content.DoFetch && e.Cards.In != content.InDiscard && e.Cards.In != content.InShattered {
		return &taking
	}
	return OfVerb(e.Do).Pick
}

// MadeInHand reports whether there is a choice, and it is among the cards that the fight already shows.
func MadeInHand(v *engine.View) bool {
	if v.Choice == nil || len(v.Choice.Options) > 0 {
		return false
	}
	zone := v.Choice.Effect.Cards.In
	return zone == content.InHand || zone.Named() && !slices.ContainsFunc(v.Choice.Cards, func(c engine.Card) bool { return !slices.Contains(v.Piles.Hand, c) })
}
