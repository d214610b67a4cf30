package wording

import (
	"cmp"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A triggerWording is all the text of one trigger: as a rule's moment, and as something that is counted.
type triggerWording struct {
	// when opens a rule, and did says that it happened. Both are given the card, if the trigger has cards.
	when, did personal
	// cards is the cards that it happened to, for a trigger that is about one.
	cards say.Phrase
	// total is what its amounts add up to, if it has any.
	total say.Phrase
}

func plainly(phrase say.Phrase) personal { return personal{you: phrase} }

var triggers = [...]triggerWording{
	content.RunStart:     {when: plainly(say.Mark("when the run begins")), did: plainly(say.Mark("the run began"))},
	content.BeforeChoice: {when: plainly(say.Mark("before each offer")), did: plainly(say.Mark("you were offered cards"))},
	content.AfterWin:     {when: plainly(say.Mark("after each win")), did: plainly(say.Mark("you won a fight"))},
	content.OnLoss:       {when: plainly(say.Mark("when you would die"))},
	content.FightStart:   {when: plainly(say.Mark("at fight start")), did: plainly(say.Mark("a fight started"))},
	content.FightEnd:     {when: plainly(say.Mark("at fight end")), did: plainly(say.Mark("a fight ended"))},
	content.TurnStart: {
		when: personal{say.Mark("at turn start"), say.Mark("as %s starts its turn")},
		did:  personal{say.Mark("you started a turn"), say.Mark("%s started a turn")},
	},
	content.TurnEnd: {
		when: personal{say.Mark("at turn end"), say.Mark("as %s ends its turn")},
		did:  personal{say.Mark("you ended a turn"), say.Mark("%s ended a turn")},
	},
	content.DamageDealt: {
		when: personal{say.Mark("when %s hits"), say.Mark("when %s hits with %s")},
		did:  personal{say.Mark("you landed a hit"), say.Mark("%s landed a hit")}, total: say.Mark("unblocked damage dealt"),
	},
	content.DamageTaken: {
		when: personal{say.Mark("when hit by %s"), say.Mark("when %s is hit by %s")},
		did:  personal{say.Mark("you took a hit"), say.Mark("%s took a hit")}, total: say.Mark("unblocked damage taken"),
	},
	content.ShieldGained: {
		when: personal{say.Mark("when you gain shield"), say.Mark("when %s gains shield")},
		did:  personal{say.Mark("you gained shield"), say.Mark("%s gained shield")}, total: say.Mark("shield gained"),
	},
	content.StatusApplied: {
		when: personal{say.Mark("when you apply %s"), say.Mark("when %s applies %s")},
		did:  personal{say.Mark("you applied %s"), say.Mark("%s applied %s")}, total: say.Mark("stacks applied"),
	},
	content.HPLost: {
		when: personal{say.Mark("when you lose HP"), say.Mark("when %s loses HP")},
		did:  personal{say.Mark("you lost HP"), say.Mark("%s lost HP")}, total: say.Mark("HP lost"),
	},
	content.Healed: {
		when: personal{say.Mark("when you heal"), say.Mark("when %s heals")},
		did:  personal{say.Mark("you healed"), say.Mark("%s healed")}, total: say.Mark("HP healed"),
	},
	content.Due:           {when: plainly(say.Mark("when it is due"))},
	content.Death:         {when: personal{say.Mark("on death"), say.Mark("when %s dies")}, did: personal{say.Mark("you died"), say.Mark("%s died")}},
	content.CardPlayed:    {when: plainly(say.Mark("when you play %s")), did: plainly(say.Mark("you played %s")), cards: say.Mark("%s played")},
	content.CardDrawn:     {when: plainly(say.Mark("when you draw %s")), did: plainly(say.Mark("you drew %s")), cards: say.Mark("%s drawn")},
	content.CardDiscarded: {when: plainly(say.Mark("when you discard %s")), did: plainly(say.Mark("you discarded %s")), cards: say.Mark("%s discarded")},
	content.CardShattered: {when: plainly(say.Mark("when %s shatters")), did: plainly(say.Mark("you shattered %s")), cards: say.Mark("%s shattered")},
	content.Shuffle:       {when: plainly(say.Mark("when you reshuffle")), did: plainly(say.Mark("you reshuffled"))},
	content.EnemyDeath:    {when: plainly(say.Mark("when %s dies")), did: plainly(say.Mark("an enemy died"))},
	content.PaneCracked:   {when: plainly(say.Mark("when a pane cracks")), did: plainly(say.Mark("a pane cracked"))},
	content.PaneLit:       {when: plainly(say.Mark("when you light %s")), did: plainly(say.Mark("you lit %s")), cards: say.Mark("%s lit")},
	content.PaneBroken:    {when: plainly(say.Mark("when you break %s")), did: plainly(say.Mark("you broke %s")), cards: say.Mark("%s broken")},
	content.PaneTriggered: {when: plainly(say.Mark("when %s triggers")), did: plainly(say.Mark("a pane triggered"))},
	content.BeforeCard:    {when: plainly(say.Mark("before %s takes effect")), did: plainly(say.Mark("you began to play %s")), cards: say.Mark("%s paid for")},
	content.CardKept:      {when: plainly(say.Mark("when you keep %s at turn end")), did: plainly(say.Mark("you kept %s")), cards: say.Mark("%s kept")},
	content.OilUsed:       {when: plainly(say.Mark("when you use an oil")), did: plainly(say.Mark("you used an oil"))},
	content.RoundEnd:      {when: plainly(say.Mark("at round end")), did: plainly(say.Mark("a round ended"))},
	content.GoldGained:    {when: plainly(say.Mark("when you gain gold")), did: plainly(say.Mark("you gained gold")), total: say.Mark("gold gained")},
	content.CardGained:    {when: plainly(say.Mark("when you add %s to your deck")), did: plainly(say.Mark("you gained %s")), cards: say.Mark("%s gained")},
	content.PaneSet:       {when: plainly(say.Mark("when you set %s")), did: plainly(say.Mark("you set %s")), cards: say.Mark("%s set")},
	content.RoomEntered:   {when: plainly(say.Mark("when you enter %s")), did: plainly(say.Mark("you entered %s"))},
	content.Rested:        {when: plainly(say.Mark("when you rest")), did: plainly(say.Mark("you rested"))},
}

// takeMoment words when a reaction happens, with as much of its condition as that can carry.
func (v voice) takeMoment(a *asks) string {
	when, who := triggers[v.on].when, v.self()
	switch on := v.on; {
	case on == content.TurnStart && v.ends == withNextTurn:
		return say.Text("next turn")
	case on == content.Due && v.dueIn > 0:
		return say.Plural(v.dueIn, "next turn", "in %d turns", v.dueIn)
	case on == content.TurnStart || on == content.TurnEnd:
		return cmp.Or(v.takeTurn(a), when.about(who))
	case on == content.DamageDealt || on == content.DamageTaken:
		return v.takeHit(a)
	case on == content.StatusApplied:
		return v.fromSource(when.about(who, cmp.Or(a.takeStatus(1), say.Plural(1, "a status", "statuses"))), a, 1)
	case on == content.EnemyDeath:
		enemy, _ := v.takeEnemies(a, [...]say.Phrase{ofKeeper: say.Mark("an enemy"), ofEither: say.Mark("an enemy"), ofEnemy: say.Mark("another enemy")}[v.owner].Text())
		return when.about(who, enemy)
	case on == content.PaneTriggered:
		pane, _ := a.takePane(1)
		return when.about(who, cmp.Or(pane, withArticle(paneWord(1))))
	case on == content.PaneLit && a.ThisCard == content.Yes && v.face == paneFace:
		a.ThisCard = content.Unasked
		return say.Text("when lit")
	case on == content.PaneLit && a.Pane == content.EitherSide:
		a.Pane = content.NoSide
		card, _ := v.takeCards(a, 1, true)
		return say.Text("%s beside me", when.about(who, cmp.Or(card, withArticle(cardWord(1)))))
	case on == content.PaneBroken:
		kind, _ := v.takeKind(a, paneWord, 1, true)
		return when.about(who, withArticle(kind))
	case on == content.RoomEntered:
		return when.about(who, a.takeRoom())
	case triggers[on].cards != "":
		card, _ := v.takeCards(a, 1, true)
		return when.about(who, cmp.Or(card, withArticle(cardWord(1))))
	}
	return v.fromSource(when.about(who), a, 1)
}

// takeTurn words a rule of certain turns. What happens "on" a turn happens as it starts.
func (v voice) takeTurn(a *asks) string {
	t := a.takeTest(func(t *content.Test) bool {
		return (v.owner != ofEnemy || v.on == content.TurnEnd) && t.Count.Is(content.GaugeTurn) && t.Other.Kind == content.CountNumber && (t.Is == content.Equal || t.Is == content.MultipleOf)
	})
	switch {
	case t == nil:
		return ""
	case v.on == content.TurnStart:
		return v.test(t).opening()
	case t.Is == content.Equal:
		return say.Text("at the end of turn %d", t.Other.Number)
	}
	return say.Text("at the end of every %s turn", ordinal(t.Other.Number))
}

func (v voice) takeHit(a *asks) string {
	source, _ := v.takeSource(a, 1)
	if source == "" && v.owner == ofEnemy {
		return choose(v.on == content.DamageDealt, say.Mark("when it hits"), say.Mark("when it is hit"))
	}
	source = cmp.Or(source, say.Text("anything"))
	if v.on == content.DamageDealt && v.owner != ofEnemy && a.takeTest(func(t *content.Test) bool { return t.Count.Is(content.GaugeKilled) && isSome(t) }) != nil {
		return say.Text("when %s kills", source)
	}
	return triggers[v.on].when.about(v.self(), source)
}

func (a *asks) takeRoom() string {
	if a.Room == content.NoRoom {
		return say.Text("a room")
	}
	return withArticle(say.As("kind of room", "%s room", Room(take(&a.Room))))
}
