package wording

import (
	"cmp"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// An adjustment is what a modifier does to its quantity, spelt as in "+2" or "at most 9".
type adjustment struct {
	say.Amount
	// adds is set for a fixed bonus, and by is then its size.
	adds               bool
	by                 int64
	toZero, multiplies bool
	// factor is a multiplier that applies just once, or else 0.
	factor content.Factor
}

// relative spells a bonus as "1 less" or "2 more".
func (c adjustment) relative() say.Amount {
	if c.adds {
		c.Spelt = moreOrLess(c.by)
	}
	return c.Amount
}

// A modification words a change to a quantity, and takes the parts of the condition that it has worded.
type modification func(v voice, a *asks, c adjustment) string

var quantities = [...]modification{
	content.QDamageDealt: damageDealt,
	content.QDamageTaken: damageTaken,
	content.QShield:      fromSources(personal{say.Mark("%s shield gained"), say.Mark("%s gains %s shield")}),
	content.QHealing:     fromSources(personal{say.Mark("%s healing"), say.Mark("%s gets %s healing")}),
	content.QStacks:      stacksApplied,
	content.QCost:        cost,
	content.QDraw:        cardsDrawn,
	content.QHand:        eachTurn(say.Mark("%s hand size")),
	content.QEnergy:      eachTurn(say.Mark("%s energy")),
	content.QCardRepeats: cardRepeats,
	content.QPaneRepeats: paneRepeats,
	content.QEnemyHP:     enemyHP,
	content.QGold:        fromSources(plainly(say.Mark("%s gold found"))),
	content.QPrice:       price,
	content.QOfferSize:   offerSize,
	content.QOfferWeight: offerWeight,
	content.QShieldLost:  shieldLost,
	content.QUnblocked:   unblocked,
	content.QHPLoss:      hpLoss,
	content.QStacksTaken: stacksTaken,
}

// fromSources words a quantity, and then what it must come from, if anything.
func fromSources(quantity personal) modification {
	return func(v voice, a *asks, c adjustment) string {
		return v.fromSource(quantity.about(v.self(), c.Amount), a, 2)
	}
}

// eachTurn words a quantity of every turn, unless the condition says which.
func eachTurn(quantity say.Phrase) modification {
	return func(v voice, a *asks, c adjustment) string {
		if v.ends == withNextTurn {
			return say.Text("%s next turn", quantity.Text(c.Amount))
		}
		if slices.ContainsFunc(a.Tests, func(t content.Test) bool {
			return t.Count.Is(content.GaugeTurn) && (t.Is == content.Equal || t.Is == content.MultipleOf)
		}) {
			return quantity.Text(c.Amount)
		}
		return say.Text("%s each turn", quantity.Text(c.Amount))
	}
}

func damageDealt(v voice, a *asks, c adjustment) string {
	byName := a.Status != nil || a.Pane == content.NoSide && a.From == content.AnyCause
	source, n := v.takeSource(a, 2)
	var phrase string
	switch {
	case source == "":
		phrase = personal{say.Mark("deal %s damage"), say.Mark("%s deals %s damage")}.about(v.self(), c.Amount)
	case v.owner == ofEnemy:
		phrase = say.Text("it deals %s damage with %s", c.Amount, source)
	case byName:
		phrase = say.Plural(n, "%s deals %s", "%s deal %s", source, c.Amount)
	default:
		phrase = say.Plural(n, "%s deals %s damage", "%s deal %s damage", source, c.Amount)
	}
	if enemies, asked := v.takeEnemies(a, gauges[content.GaugeEnemies].unit(2)); asked {
		return say.As("bonus, enemies", "%s to %s", phrase, enemies)
	}
	return phrase
}

func damageTaken(v voice, a *asks, c adjustment) string {
	source, _ := v.takeSource(a, 2)
	source = cmp.Or(source, say.Text("any hit"))
	if enemies, asked := v.takeEnemies(a, gauges[content.GaugeEnemies].unit(2)); asked {
		source = say.As("attacks, enemies", "%s by %s", source, enemies)
	}
	return personal{say.Mark("take %s damage from %s"), say.Mark("%s takes %s damage from %s")}.about(v.self(), c.Amount, source)
}

func unblocked(v voice, a *asks, c adjustment) string {
	damage := personal{say.Mark("unblocked damage you deal"), say.Mark("unblocked damage %s deals")}.about(v.self())
	if source, _ := v.takeSource(a, 2); source != "" {
		damage = say.As("damage dealt, its source", "%s with %s", damage, source)
	}
	return say.As("damage, how much", "%s is %s", damage, c.relative())
}

func hpLoss(v voice, a *asks, c adjustment) string {
	if c.toZero {
		return v.fromSource(personal{say.Mark("lose no HP"), say.Mark("%s loses no HP")}.about(v.self()), a, 2)
	}
	return v.fromSource(personal{say.Mark("lose %s HP"), say.Mark("%s loses %s HP")}.about(v.self(), c.relative()), a, 2)
}

// takeStacks names the status whose stacks are changed, to follow a number.
func (a *asks) takeStacks() string {
	switch {
	case a.Status != nil:
		return a.takeStatus(1)
	case a.Harmful != content.Unasked:
		return yesOrNo(take(&a.Harmful), say.Text("of any harmful status"), say.Text("of any harmless status"))
	}
	return say.Text("of any status")
}

func stacksApplied(v voice, a *asks, c adjustment) string {
	status := a.takeStacks()
	phrase := personal{say.Mark("you apply %s %s"), say.Mark("%s applies %s %s")}.about(v.self(), c.Amount, status)
	if a.Harmful != content.Unasked { // it would be taken for the source
		return phrase
	}
	switch source, n := v.takeSource(a, 2); {
	case source == "":
		return phrase
	case v.owner == ofEnemy:
		return say.As("stacks applied, their source", "%s with %s", phrase, source)
	default:
		return say.Plural(n, "%s applies %s %s", "%s apply %s %s", source, c.Amount, status)
	}
}

func stacksTaken(v voice, a *asks, c adjustment) string {
	var phrase string
	if c.toZero {
		phrase = personal{say.Mark("you cannot gain %s"), say.Mark("%s cannot gain %s")}.about(v.self(), cmp.Or(a.takeStatus(2), say.Plural(2, "a status", "statuses")))
	} else {
		phrase = personal{say.Mark("receive %s %s"), say.Mark("%s receives %s %s")}.about(v.self(), c.Amount, a.takeStacks())
	}
	if a.Harmful != content.Unasked { // it would be taken for the source
		return phrase
	}
	return v.fromSource(phrase, a, 2)
}

func cost(v voice, a *asks, c adjustment) string {
	cards, n := v.takeEvery(a)
	if v.face == playFace && cards == v.thisCard() {
		return say.As("this card", "costs %s", c.relative())
	}
	return say.Plural(n, "%s costs %s", "%s cost %s", cards, c.relative())
}

func cardsDrawn(v voice, a *asks, c adjustment) string {
	return v.fromSource(say.Plural(c.Count, "%s card drawn by effects", "%s cards drawn by effects", c.Amount), a, 2)
}

func cardRepeats(v voice, a *asks, c adjustment) string {
	cards, n := v.takeEvery(a)
	return say.Plural(n, "%s plays %s", "%s play %s", cards, repeats(c))
}

func paneRepeats(_ voice, a *asks, c adjustment) string {
	if a.Pane == content.AnyPane {
		a.Pane = content.NoSide
	}
	pane, n := a.takePane(2)
	if pane == "" {
		pane, n = say.Text("each pane"), 1
	}
	return say.Plural(n, "%s triggers %s", "%s trigger %s", pane, repeats(c))
}

func repeats(c adjustment) string { return say.Plural(c.Count, "%s time", "%s times", c.Amount) }

func enemyHP(_ voice, a *asks, c adjustment) string {
	if a.Room != content.NoRoom {
		return say.Text("enemies in %s rooms have %s HP", Room(take(&a.Room)), c.Amount)
	}
	return say.Text("enemies have %s HP", c.Amount)
}

func price(v voice, a *asks, c adjustment) string {
	if cards, _ := v.takeCards(a, 2, false); cards != "" {
		return say.Text("%s shop prices for %s", c.Amount, cards)
	}
	return say.Text("%s shop prices", c.Amount)
}

func offerSize(_ voice, _ *asks, c adjustment) string {
	return say.Plural(c.Count, "%s card in each offer", "%s cards in each offer", c.Amount)
}

func offerWeight(v voice, a *asks, c adjustment) string {
	cards, n := v.takeEvery(a)
	if c.toZero {
		return say.Plural(n, "%s is never offered", "%s are never offered", cards)
	}
	return say.Plural(n, "%s has %s chance to be offered", "%s have %s chance to be offered", cards, c.Amount)
}

func shieldLost(v voice, _ *asks, c adjustment) string {
	switch {
	case c.factor == content.Whole/2:
		return personal{say.Mark("keep half your shield between turns"), say.Mark("%s keeps half its shield between turns")}.about(v.self())
	case c.factor > 0 && c.factor < content.Whole:
		return personal{say.Mark("keep %d%% of your shield between turns"), say.Mark("%s keeps %d%% of its shield between turns")}.about(v.self(), int64(content.Whole-c.factor))
	case c.multiplies:
		return personal{say.Mark("lose %s of your shield at turn start"), say.Mark("%s loses %s of its shield at turn start")}.about(v.self(), c.Amount)
	case c.toZero && v.ends == withNextTurn:
		return say.Text("keep your shield next turn")
	case c.toZero:
		return personal{say.Mark("keep your shield between turns"), say.Mark("%s keeps its shield between turns")}.about(v.self())
	}
	return personal{say.Mark("lose %s shield at turn start"), say.Mark("%s loses %s shield at turn start")}.about(v.self(), c.Amount)
}
