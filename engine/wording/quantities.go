package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A modification words a change to a quantity, and lists the conditions that it has worded besides the card's.
type modification func(r *content.Rule, cond *content.Condition, change say.Amount) (phrase string, said []string)

var quantities = map[content.Quantity]modification{
	content.QDamageDealt: damageDealt,
	content.QDamageTaken: damageTaken,
	content.QShield:      fromCards(say.Mark("%s shield gained")),
	content.QHealing:     fromCards(say.Mark("%s healing")),
	content.QStacks:      stacksApplied,
	content.QCost:        cost,
	content.QDraw:        fromCards(say.Mark("%s cards drawn by effects")),
	content.QHand:        eachTurn(say.Mark("%s hand size")),
	content.QEnergy:      eachTurn(say.Mark("%s energy")),
	content.QCardRepeats: cardRepeats,
	content.QPaneRepeats: paneRepeats,
	content.QEnemyHP:     enemyHP,
	content.QGold:        fromCards(say.Mark("%s gold found")),
	content.QPrice:       fromCards(say.Mark("%s shop prices")),
	content.QOfferSize:   fromCards(say.Mark("%s cards in each offer")),
	content.QOfferWeight: offerWeight,
	content.QShieldLost:  shieldLost,
}

// fromCards words a quantity, and then the cards that it must come from, if any.
func fromCards(quantity say.Phrase) modification {
	return func(_ *content.Rule, cond *content.Condition, change say.Amount) (string, []string) {
		if aboutCard(cond) {
			return say.As("bonus, kind of card", "%s from %s", quantity.Text(change), matchingCards(cond)), nil
		}
		return quantity.Text(change), nil
	}
}

// eachTurn words a quantity of every turn, unless the condition says which.
func eachTurn(quantity say.Phrase) modification {
	return func(_ *content.Rule, cond *content.Condition, change say.Amount) (string, []string) {
		if cond.Written.Turn == nil && cond.Written.Every == nil {
			return say.Text("%s each turn", quantity.Text(change)), nil
		}
		return quantity.Text(change), nil
	}
}

func damageDealt(_ *content.Rule, cond *content.Condition, change say.Amount) (phrase string, said []string) {
	said = []string{"status", "target_has"}
	switch {
	case cond.Status != nil:
		phrase = say.Text("%s deals %s", cond.Status.Title, change)
	case cond.Pane != content.NoSide:
		phrase, said = say.Text("%s deals %s damage", paneOr(cond, ""), change), append(said, "pane")
	case aboutCard(cond):
		phrase = say.Plural(cardCount(cond), "%s deals %s", "%s deal %s", matchingCards(cond), change)
	default:
		phrase = say.Text("deal %s damage", change)
	}
	if cond.Written.TargetHas != nil {
		phrase = say.Text("%s to enemies with %s", phrase, cond.Written.TargetHas.Title)
	}
	return phrase, said
}

func damageTaken(_ *content.Rule, cond *content.Condition, change say.Amount) (string, []string) {
	source, said := statusOr(cond, cardsOr(cond, say.Text("any hit"))), []string{"status", "target_has"}
	if cond.Written.TargetHas != nil {
		return say.Text("take %s damage from %s by enemies with %s", change, source, cond.Written.TargetHas.Title), said
	}
	return say.Text("take %s damage from %s", change, source), said
}

func stacksApplied(_ *content.Rule, cond *content.Condition, change say.Amount) (string, []string) {
	status, said := statusOr(cond, say.Text("of any status")), []string{"status"}
	if aboutCard(cond) {
		return say.Plural(cardCount(cond), "%s applies %s %s", "%s apply %s %s", matchingCards(cond), change, status), said
	}
	return say.Text("apply %s %s", change, status), said
}

func cost(_ *content.Rule, cond *content.Condition, change say.Amount) (string, []string) {
	return say.Plural(cardCount(cond), "%s costs %s", "%s cost %s", matchingCards(cond), change), nil
}

func cardRepeats(r *content.Rule, cond *content.Condition, change say.Amount) (string, []string) {
	return say.Plural(cardCount(cond), "%s plays %s", "%s play %s", matchingCards(cond), repeats(r, change)), nil
}

func paneRepeats(r *content.Rule, cond *content.Condition, change say.Amount) (string, []string) {
	return say.Text("%s triggers %s", paneOr(cond, say.Text("each pane")), repeats(r, change)), []string{"pane"}
}

func repeats(r *content.Rule, change say.Amount) string {
	count := r.Value
	if r.Op != content.OpAdd {
		count = max(count, 2)
	}
	return say.Plural(count, "%s time", "%s times", change)
}

func enemyHP(_ *content.Rule, _ *content.Condition, change say.Amount) (string, []string) {
	return say.Text("enemies have %s HP", change), nil
}

func offerWeight(r *content.Rule, cond *content.Condition, change say.Amount) (string, []string) {
	if setsToZero(r) {
		return say.Text("%s are never offered", matchingCards(cond)), nil
	}
	return say.Text("%s have %s chance to be offered", matchingCards(cond), change), nil
}

func shieldLost(r *content.Rule, _ *content.Condition, change say.Amount) (string, []string) {
	if setsToZero(r) {
		return say.Text("keep your shield between turns"), nil
	}
	return say.Text("lose %s shield at turn start", change), nil
}

func setsToZero(r *content.Rule) bool { return r.Op == content.OpOverride && r.Value == 0 }
