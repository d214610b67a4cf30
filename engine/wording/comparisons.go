package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// This file words a test, which compares a count with a number or with another count.

// againstNumber reports whether the test sets a limit that is a plain number.
func againstNumber(t *content.Test) bool {
	return t.Other.Kind == content.CountNumber && t.Is != content.MultipleOf
}

// isSome reports whether the test only asks that there be any, and isNone that there be none.
func isSome(t *content.Test) bool {
	return againstNumber(t) && (t.Is == content.AtLeast && t.Other.Number == 1 || t.Is == content.Above && t.Other.Number == 0)
}

func isNone(t *content.Test) bool {
	return againstNumber(t) && ((t.Is == content.Equal || t.Is == content.AtMost) && t.Other.Number == 0 || t.Is == content.Below && t.Other.Number == 1)
}

var relations = [...]struct{ bound, compared say.Phrase }{
	content.Equal:      {say.Mark("exactly %d"), say.Mark("%s equals %s")},
	content.AtLeast:    {say.Mark("%d+"), say.Mark("%s is at least %s")},
	content.AtMost:     {say.Mark("at most %d"), say.Mark("%s is at most %s")},
	content.Above:      {say.Mark("more than %d"), say.Mark("%s is more than %s")},
	content.Below:      {say.Mark("under %d"), say.Mark("%s is less than %s")},
	content.MultipleOf: {compared: say.Mark("%s is a multiple of %s")},
}

// bound is a test's limit, as in "8+".
func bound(t *content.Test) say.Amount {
	n := say.Amount{Spelt: relations[t.Is].bound.Text(t.Other.Number), Count: t.Other.Number}
	if t.Is == content.AtLeast {
		n.Count = max(n.Count, 2)
	}
	return n
}

// quantified is as many things as pass a test: "an attack", "no attacks" or "3+ attacks".
func quantified(t *content.Test, things noun) string {
	switch {
	case isSome(t):
		return withArticle(things(1))
	case isNone(t):
		return say.As("things", "no %s", things(2))
	}
	return counted(bound(t), things(bound(t).Count))
}

// soMany is quantified for what the test itself counts.
func (v voice) soMany(t *content.Test) string {
	switch c := t.Count; {
	case !isSome(t) || !isMeasure(c):
		return quantified(t, func(n int64) string { return v.unit(c, n) })
	case c.Kind == content.CountStacks || c.Kind == content.CountCounter:
		return v.unit(c, 2)
	default:
		return say.As("stuff", "any %s", v.unit(c, 2))
	}
}

func (v voice) test(t *content.Test) clause {
	c := t.Count
	switch {
	case t.Ordinal:
		return v.placeInOrder(t)
	case t.Is == content.MultipleOf && c.Is(content.GaugeTurn):
		return shortly(v.compared(t).statement, say.Text("every %s turn", ordinal(t.Other.Number)))
	case c.Is(content.GaugeHP) && t.Other.Is(content.GaugeMissingHP) && t.Is == content.AtMost && c.Of == t.Other.Of && c.Of != content.AimAllEnemies:
		return stating(has.about(v.party(c.Of), say.Text("half HP or less")))
	case !againstNumber(t):
		return v.compared(t)
	case (isSome(t) || isNone(t)) && namedPaneResult(c, isSome(t)) != "":
		return stating(namedPaneResult(c, isSome(t)))
	case c.Kind == content.CountCards:
		return v.cardsTest(t)
	case c.Kind == content.CountHappened && !c.Total:
		return v.happened(t)
	case c.Kind == content.CountValue:
		if idiom := v.gaugeTest(t); idiom.statement != "" {
			return idiom
		}
	}
	switch {
	case c.Kind == content.CountResult || c.Kind == content.CountHappened:
		return withSome(v.compared(t).statement, v.soMany(t))
	case ofCard(c) && c.Kind == content.CountValue:
		return v.compared(t)
	}
	return v.having(c, v.soMany(t))
}

// compared is the plainest wording, which any test can have.
func (v voice) compared(t *content.Test) clause {
	return stating(relations[t.Is].compared.Text(v.value(t.Count), v.value(t.Other)))
}

func (v voice) placeInOrder(t *content.Test) clause {
	place := say.Text("first")
	if t.Other.Number != 0 {
		place = ordinal(t.Other.Number + 1)
	}
	card := spans[t.Count.This].Text(say.As("first, kind of card", "your %s %s", place, typeNoun(t.Count.PlayedType(), 1)))
	is := v.isCard(card)
	if v.playsItself() {
		is.short = say.As("your first card", "as %s", card)
	}
	return is
}

var has = personal{say.Mark("you have %s"), say.Mark("%s has %s")}

// having says that whoever holds a count has so much of it.
func (v voice) having(c *content.Count, much string) clause {
	switch who := v.party(c.Of); {
	case ofCard(c):
		cards, n := v.every(c.Cards, placedIn)
		holds := stating(say.Plural(n, "%s has %s", "%s have %s between them", cards, much))
		if v.isThis(c.Cards) {
			return withSome(holds.statement, much)
		}
		return holds
	case c.Kind == content.CountCounter && c.Counter.Holder == content.HeldByStatus:
		return withSome(say.Text("this status has %s", much), much)
	case !ofFighter(c) && v.owner == ofEnemy:
		return stating(has.about(you, much))
	case !ofFighter(c):
		return withSome(has.about(you, much), much)
	case who == allEnemies:
		return stating(say.Text("the enemies have %s between them", much))
	case c.Of == content.AimTarget || who != v.self() || v.narrates():
		return stating(has.about(who, much))
	default:
		return withSome(has.about(who, much), much)
	}
}

// gaugeTest has the idioms of particular gauges. It returns no statement if the test has none.
func (v voice) gaugeTest(t *content.Test) clause {
	c, who := t.Count, v.party(t.Count.Of)
	switch presence := isSome(t) || isNone(t); {
	case c.Is(content.GaugeHPPercent) && who != allEnemies:
		is := stating(personal{say.Mark("you are %s"), say.Mark("%s is %s")}.about(who, atHP(t)))
		if c.Of == content.AimSelf && !v.narrates() {
			is.short = atHP(t)
		}
		return is
	case c.Is(content.GaugeAttacking) && who == allEnemies, c.Is(content.GaugeEnemies):
		return v.enemiesTest(t)
	case c.Is(content.GaugeAttacking) && isSome(t):
		return stating(personal{say.Mark("you mean to attack"), say.Mark("%s means to attack")}.about(who))
	case c.Is(content.GaugeAttacking) && isNone(t):
		return stating(personal{say.Mark("you do not mean to attack"), say.Mark("%s does not mean to attack")}.about(who))
	case c.Is(content.GaugeTurn) && t.Is == content.Equal:
		return shortly(say.Text("it is turn %d", t.Other.Number), during(t))
	case c.Is(content.GaugeTempers) && v.isSingle(c.Cards.In):
		card, _ := v.every(c.Cards, placedIn)
		return stating(say.Plural(bound(t).Count, "%s was tempered %s time", "%s was tempered %s times", card, bound(t)))
	case c.Is(content.GaugeTurn), c.Is(content.GaugeFloor):
		return shortly(v.compared(t).statement, during(t))
	case c.Is(content.GaugeEnergy) && isSome(t):
		return v.having(c, say.Text("energy left"))
	case c.Is(content.GaugeEnergy):
		return v.having(c, quantified(t, mass(say.Mark("energy left"))))
	case c.Is(content.GaugeCost) && v.isSingle(c.Cards.In):
		card, _ := v.every(c.Cards, placedIn)
		if isNone(t) {
			return stating(say.Text("%s costs %s", card, "0"))
		}
		return stating(say.Text("%s costs %s", card, bound(t)))
	case presence && c.Is(content.GaugeKilled) && v.playsItself():
		return stating(choose(isSome(t), say.Mark("this kills"), say.Mark("this does not kill")))
	case presence && c.Is(content.GaugeKilled):
		return stating(choose(isSome(t), say.Mark("that kills"), say.Mark("that does not kill")))
	case presence && c.Is(content.GaugeEventAmount) && (v.on == content.DamageDealt || v.on == content.DamageTaken):
		if isSome(t) {
			return shortly(say.Text("some gets through"), say.Text("if unblocked"))
		}
		return stating(say.Text("none gets through"))
	case c.Value >= content.GaugeEnergySpent, c.Is(content.GaugeHPPercent), c.Is(content.GaugeAttacking):
		return v.compared(t)
	}
	return clause{}
}

func atHP(t *content.Test) string {
	return [...]say.Phrase{
		content.Equal: say.Mark("at %d%% HP"), content.AtLeast: say.Mark("at %d%% HP or more"), content.AtMost: say.Mark("at %d%% HP or less"),
		content.Above: say.Mark("above %d%% HP"), content.Below: say.Mark("below %d%% HP"),
	}[t.Is].Text(t.Other.Number)
}

// during words a test of the turn or the floor.
func during(t *content.Test) string {
	at := say.Text("turn %d", t.Other.Number)
	if t.Count.Is(content.GaugeFloor) {
		at = say.Text("floor %d", t.Other.Number)
	}
	return [...]say.Phrase{
		content.Equal: say.Mark("on %s"), content.AtLeast: say.Mark("from %s"), content.AtMost: say.Mark("up to %s"),
		content.Above: say.Mark("after %s"), content.Below: say.Mark("before %s"),
	}[t.Is].Text(at)
}

func (v voice) enemiesTest(t *content.Test) clause {
	enemies, n := v.soMany(t), bound(t).Count
	switch {
	case isNone(t) && t.Count.Is(content.GaugeEnemies):
		enemies, n = say.Text("no enemy left"), 1
	case isNone(t):
		n = 2
	case isSome(t) && t.Count.Is(content.GaugeEnemies) && v.on == content.Death:
		return stating(say.Text("another enemy stands"))
	case isSome(t):
		n = 1
	}
	return withSome(say.Plural(n, "there is %s", "there are %s", enemies), enemies)
}

// cardsTest words a test of how many cards there are somewhere.
func (v voice) cardsTest(t *content.Test) clause {
	s := t.Count.Cards
	switch presence := isSome(t) || isNone(t); {
	case presence && s.In == content.ThisCard && v.face == paneFace && asksOnlyLit(s.Where):
		if isSome(t) {
			return v.whileBeing(say.As("pane", "lit"))
		}
		return v.whileBeing(say.As("pane", "set"))
	case presence && s.Where != nil && v.isSingle(s.In):
		return v.singleTest(s, isSome(t))
	case s.Where != nil:
		if idiom := v.matchesTest(t); idiom.statement != "" {
			return idiom
		}
	case isNone(t) && (s.In == content.PanesToLeft || s.In == content.LeftPane):
		return v.being(say.As("pane", "leftmost"))
	case isNone(t) && (s.In == content.PanesToRight || s.In == content.RightPane):
		return v.being(say.As("pane", "rightmost"))
	case isNone(t) && s.In == content.InHand:
		return v.having(t.Count, say.Text("an empty hand"))
	case isNone(t) && s.In == content.InDraw:
		return v.having(t.Count, say.Text("an empty draw pile"))
	case isSome(t) && s.In == content.InHand:
		return v.having(t.Count, say.Text("a card left in hand"))
	case presence && s.In == content.LastPlayed:
		return stating(choose(isSome(t), say.Mark("you have played a card"), say.Mark("you have not played a card")))
	}
	if s.In == content.PlayedCards || s.In == content.ThoseCards {
		cards := quantified(t, func(n int64) string { return v.kindIn(s, n) })
		played := choosePhrase(v.on == content.CardPlayed, say.Mark("you played %s earlier this turn"), say.Mark("you have played %s this turn"))
		return stating(choosePhrase(s.In == content.PlayedCards, played, say.Mark("they include %s")).Text(cards))
	}
	return v.having(t.Count, v.soMany(t))
}

func asksOnlyLit(c *content.Condition) bool {
	a := asksOf(c)
	lit := take(&a.Lit)
	return lit == content.Yes && a.isEmpty()
}

// singleTest says that the one card of a zone is, or is not, as its selector asks.
func (v voice) singleTest(s *content.Selector, is bool) clause {
	such := withArticle(v.kindIn(s, 1))
	statement := say.As("card, kind of card", "%s is %s", v.single(s.In), such)
	if s.In == content.LastPlayed {
		statement = say.Text("the last card you played was %s", such)
	}
	if is {
		return stating(statement)
	}
	return denying(statement)
}

// matchesTest has the idioms for some cards or none that match a condition. It returns no statement if the test has none.
func (v voice) matchesTest(t *content.Test) clause {
	s := t.Count.Cards
	a := asksOf(s.Where)
	switch not := take(&a.Not); {
	case isSome(t) && s.In == content.PanesBeside:
		pane := withArticle(v.kindIn(s, 1))
		return shortly(say.Text("I am beside %s", pane), say.As("a pane", "beside %s", pane))
	case isNone(t) && not != nil && a.isEmpty():
		each := v.cardsIn(&content.Selector{In: s.In}, 1)
		return stating(say.Text("every %s is %s", each, withArticle(v.matching(not, cardWord, 1))))
	}
	return clause{}
}

func ordinal(n int64) string {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return [...]say.Phrase{1: say.Mark("%dst"), 2: say.Mark("%dnd"), 3: say.Mark("%drd")}[last].Text(n)
	}
	return say.Text("%dth", n)
}
