package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// The wording of the verbs that change what the keeper owns, and where an event leads.

func runVerbs() map[content.Verb]verbWording {
	return map[content.Verb]verbWording{
		content.DoCancelLoss: {phrase: keepers(say.Mark("survive with %s HP"), say.Mark("you survive with %s HP")), brief: unnumbered(say.Mark("survive"))},
		content.DoGold: {
			phrase: keepers(say.Mark("gain %s gold"), say.Mark("you gain %s gold")), equal: keepers(say.Mark("gain gold equal to %s"), say.Mark("you gain gold equal to %s")),
			brief: numbered(say.Mark("+%s gold")), gain: say.Mark("%s gold"), measure: say.Mark("gold gained"),
		},
		content.DoLoseGold: {phrase: loseGold, brief: numbered(say.Mark("lose %s gold")), threat: will(say.Mark("steal gold")), measure: say.Mark("gold lost")},
		content.DoMaxHP:    {phrase: maxHP, brief: numbered(say.Mark("+%s max HP")), gain: say.Mark("%s max HP"), threat: will(say.Mark("grow")), measure: say.Mark("max HP gained"), eventTerm: TermMaxHP},
		content.DoLoseMaxHP: {
			phrase: keepers(say.Mark("lose %s max HP"), say.Mark("you lose %s max HP")),
			threat: will(say.Mark("wither you")), measure: say.Mark("max HP lost"), eventTerm: TermMaxHP,
		},
		content.DoOil:     {phrase: oil, brief: onSome(say.Mark("gain %s"), gauges[content.GaugeOils].unit), done: say.Mark("%s gained"), things: gauges[content.GaugeOils].unit, eventTerm: TermOil},
		content.DoSlot:    {phrase: unnumbered(say.Mark("gain a lantern slot")), eventTerm: TermSlot},
		content.DoAddCard: {phrase: addCard, done: say.Mark("%s gained"), picking: say.Mark("take %s")},
		content.DoRemoveCard: {
			phrase: removeCard, brief: onSome(say.Mark("remove %s"), cardWord), threat: will(say.Mark("take a pane")),
			done: say.Mark("%s removed"), picking: say.Mark("remove %s"), eventTerm: TermRemove,
		},
		content.DoTemperCard:    {phrase: onCards(say.Mark("temper %s"), content.InOwned, placedIn), done: say.Mark("%s tempered"), picking: say.Mark("temper %s"), eventTerm: TermTemper},
		content.DoSetCard:       {phrase: onCards(say.Mark("set %s in your lantern"), content.InDeck, takenFrom), done: say.Mark("%s set"), picking: say.Mark("set %s"), eventTerm: TermSet},
		content.DoCopyCard:      {phrase: onCards(say.Mark("copy %s"), content.NoZone, placedIn), done: say.Mark("%s duplicated"), picking: say.Mark("copy %s"), eventTerm: TermCopy},
		content.DoTransformCard: {phrase: onCards(say.Mark("transform %s"), content.InDeck, placedIn), done: say.Mark("%s transformed"), picking: say.Mark("transform %s"), eventTerm: TermTransform},
		content.DoOffer:         {phrase: offer, eventTerm: TermOffer},
		content.DoFight:         {phrase: fight},
		content.DoTurnTo:        {phrase: turnTo},
	}
}

func loseGold(v voice, e *content.Effect, n say.Amount) string {
	switch {
	case v.narrates():
		return say.Text("it steals up to %s gold", n)
	case v.owner == ofEnemy && e.IsSettled():
		return say.Text("steal %s gold", n)
	case v.owner == ofEnemy:
		return say.Text("steal up to %s gold", n)
	}
	return say.Text("lose %s gold", n)
}

func maxHP(v voice, _ *content.Effect, n say.Amount) string {
	return choosePhrase(v.narrates(), say.Mark("it gains %s max HP"), say.Mark("gain %s max HP")).Text(n)
}

func oil(v voice, _ *content.Effect, n say.Amount) string {
	if v.narrates() {
		return say.Plural(n.Count, "you gain a random oil", "you gain %s random oils", n)
	}
	return say.Plural(n.Count, "gain a random oil", "gain %s random oils", n)
}

func addCard(v voice, e *content.Effect, n say.Amount) string {
	switch {
	case e.Card == nil:
		return say.Text("add %s to your deck", v.made(e, n))
	case e.Card.Plain.Play.Type == content.Curse:
		return say.Plural(n.Count, "add %[2]s, a curse, to your deck", "add %[1]s %[2]s, each a curse, to your deck", n, madeTitle(e, n))
	}
	return say.Plural(n.Count, "add %[2]s to your deck", "add %[1]s %[2]s to your deck", n, madeTitle(e, n))
}

func removeCard(v voice, e *content.Effect, n say.Amount) string {
	cards := v.object(e, n, takenFrom)
	if e.Cards.In.Named() {
		return say.Text("remove %s for good", cards)
	}
	return say.Text("remove %s", cards)
}

func offer(_ voice, e *content.Effect, n say.Amount) string {
	if e.Rarity == content.AnyRarity {
		return say.Plural(n.Count, "be offered a card", "choose 1 of %s cards", n)
	}
	return say.Plural(n.Count, "be offered 1 %[2]s card", "choose 1 of %s %s cards", n, Rarity(e.Rarity))
}

func fight(_ voice, e *content.Effect, _ say.Amount) string {
	return say.As("encounter", "fight %s", e.Encounter.Title)
}

func turnTo(_ voice, e *content.Effect, _ say.Amount) string {
	return say.As("page of an event", "go on to %s", e.Page.Title)
}
