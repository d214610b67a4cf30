package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// This file has the verbs' words for a tile, where they need more than a number.

// ownOrOthers gives the number to one phrase for an effect on the player, and to another for one on an enemy.
func ownOrOthers(own, others say.Phrase) phraser {
	return func(_ voice, e *content.Effect, n say.Amount) string {
		return choosePhrase(e.To == content.AimSelf || e.To == content.AimKeeper, own, others).Text(n)
	}
}

// onSome gives a phrase "a card" or "2 cards".
func onSome(phrase say.Phrase, things noun) phraser {
	return func(_ voice, e *content.Effect, n say.Amount) string {
		switch {
		case e.TakesAll && n.Count != 1:
			return phrase.Text(things(2))
		case n.Count == 1:
			return phrase.Text(withArticle(things(1)))
		}
		return phrase.Text(counted(n, things(n.Count)))
	}
}

func loseEnergyBrief(_ voice, e *content.Effect, n say.Amount) string {
	if e.TakesAll {
		return say.As("on a tile", "lose energy")
	}
	return say.Text("lose %s energy", n)
}

func loseShieldBrief(v voice, e *content.Effect, n say.Amount) string {
	if e.TakesAll {
		return choose(e.To == content.AimSelf, say.Mark("lose shield"), say.Mark("strip shield"))
	}
	return ownOrOthers(loseShield.own, loseShield.implied)(v, e, n)
}

// stacksOf is a number of an effect's status or counter.
func stacksOf(e *content.Effect, n say.Amount) string {
	return say.As("stacks, status", "%s %s", n, stacked(e))
}

// applyBrief is bare for a harmful status on an enemy, and otherwise says who gains it.
func applyBrief(_ voice, e *content.Effect, n say.Amount) string {
	switch own := e.To == content.AimSelf || e.To == content.AimKeeper; {
	case own:
		return apply.own.Text(n, stacked(e))
	case !e.Status.Harmful:
		return say.As("stacks, status, on a tile", "give %s %s", n, stacked(e))
	}
	return stacksOf(e, n)
}

func raiseBrief(_ voice, e *content.Effect, n say.Amount) string {
	if e.Cards == nil {
		return apply.own.Text(n, stacked(e))
	}
	return storing.Text(n, stacked(e))
}

func removeBrief(_ voice, e *content.Effect, n say.Amount) string {
	what := stacksOf(e, n)
	if e.TakesAll {
		what = stacked(e)
	}
	switch {
	case e.Counter != nil:
		return say.As("counter, on a tile", "spend %s", what)
	case e.To == content.AimSelf:
		return say.As("status, on a tile", "lose %s", what)
	}
	return say.As("status, on a tile", "clear %s", what)
}

func hastenBrief(_ voice, e *content.Effect, _ say.Amount) string {
	return say.As("status, on a tile", "%s sooner", hastened(e))
}

func chooseBrief(_ voice, e *content.Effect, _ say.Amount) string {
	return choosePhrase(e.Random, say.Mark("1 of %d at random"), say.Mark("choose 1 of %d")).Text(len(e.Options))
}

func createBrief(_ voice, e *content.Effect, n say.Amount) string {
	if e.Card == nil {
		return say.As("cards, on a tile", "add %s", counted(n, typeNoun(asksOf(e.Cards.Where).Type, n.Count)))
	}
	if n.Count == 1 || e.Card.Plural == "" {
		return say.As("cards, on a tile", "add %s", counted(n, e.Card.Title))
	}
	return say.As("cards, on a tile", "add %s", counted(n, e.Card.Plural))
}

func changeBrief(v voice, e *content.Effect, n say.Amount) string {
	cards := onSome("%s", cardWord)(v, e, n)
	if v.isThis(e.Cards) {
		cards = v.thisCard()
	}
	switch {
	case e.Cost != nil && e.CostUpTo == 0:
		return say.Plural(n.Count, "%s costs %s", "%s cost %s", cards, Modifier(content.OpOverride, *e.Cost))
	case e.CostBy != 0:
		return say.Plural(n.Count, "%s costs %s", "%s cost %s", cards, Modifier(content.OpAdd, e.CostBy))
	case e.Tempered:
		return say.Text("temper %s", cards)
	case e.Keyword != content.NoKeyword:
		return say.Plural(n.Count, "%s gains %s", "%s gain %s", cards, keywordName(e.Keyword))
	}
	return say.As("on a tile", "change %s", cards)
}
