package wording

import (
	"cmp"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// This file words a count of what has happened, as in "attacks played this turn".

var spans = [...]say.Phrase{content.PerTurn: say.Mark("%s this turn"), content.PerFight: say.Mark("%s this fight"), content.PerRun: say.Mark("%s this run")}

// span says over what a count is taken. A short name's count of plays leaves out the one that a rule reacts to.
func (v voice) span(c *content.Count) say.Phrase {
	if v.on == content.CardPlayed && c.Happened == content.CardPlayed && c.This == content.PerTurn && c.Tally == nil {
		return say.Mark("%s earlier this turn")
	}
	return spans[c.This]
}

// isOccasions reports whether a count is of how many times something happened, and has no noun for what it counts.
func isOccasions(c *content.Count) bool {
	return c.Kind == content.CountHappened && !c.Total && triggers[c.Happened].cards == ""
}

func isDiscards(c *content.Count) bool {
	return c.Kind == content.CountHappened && c.Happened == content.CardDiscarded && c.Where == nil
}

// recalling returns the voice for a count's condition, which is put to each happening as its fighter saw it.
func (v voice) recalling(c *content.Count) voice {
	past := voice{owner: v.owner}
	if c.Of == content.AimTarget || c.Of == content.AimAllEnemies {
		past.owner = ofEnemy
	} else if c.Of == content.AimKeeper || !c.Happened.Personal() {
		past.owner = ofKeeper
	}
	return past.within(&content.Rule{On: c.Happened})
}

// happenings is the unit of a count of cards that something happened to, or of a total.
func (v voice) happenings(c *content.Count, n int64) string {
	row, past := &triggers[c.Happened], v.recalling(c)
	switch {
	case isDiscards(c):
		return spans[c.This].Text(say.Plural(n, "discard", "discards"))
	case !c.Total:
		return v.span(c).Text(row.cards.Text(past.matching(c.Where, cardWord, n)))
	}
	a, total := asksOf(c.Where), row.total.Text()
	if c.Happened == content.StatusApplied {
		stacks := stackWord(n)
		if a.Status != nil {
			stacks = a.takeStatus(1)
		}
		total = say.Text("%s applied", stacks)
	}
	switch who := v.party(c.Of); {
	case !c.Happened.Personal() || who == v.self() && c.Of != content.AimTarget && v.owner != ofEnemy:
	case who == you:
		total = say.Text("%s by you", total)
	default:
		total = say.As("total, fighter", "%s by %s", total, who.name())
	}
	return aside(spans[c.This].Text(past.fromSource(total, a, 2)), past.conditions(a))
}

// did says that what a count counts has happened. often is how many times, or empty.
func (v voice) did(c *content.Count, often string) string {
	a, past, did, who := asksOf(c.Where), v.recalling(c), triggers[c.Happened].did, v.party(c.Of)
	var object []any
	if c.Happened == content.StatusApplied {
		object = []any{cmp.Or(a.takeStatus(1), say.Plural(1, "a status", "statuses"))}
	}
	if c.Happened == content.RoomEntered {
		object = []any{a.takeRoom()}
	}
	deed := did.about(who, object...)
	if c.Happened.Personal() {
		deed = past.fromSource(deed, a, 1)
	}
	if often != "" {
		deed = say.As("happening, how often", "%s %s", deed, often)
	}
	return aside(spans[c.This].Text(deed), past.conditions(a))
}

// happened words a test of how often something has happened.
func (v voice) happened(t *content.Test) clause {
	c := t.Count
	switch {
	case isDiscards(c) && isSome(t):
		return stating(spans[c.This].Text(say.Text("you discarded")))
	case isDiscards(c) && isNone(t):
		return stating(spans[c.This].Text(say.Text("you have not discarded")))
	case !isOccasions(c):
		cards := quantified(t, func(n int64) string { return v.recalling(c).matching(c.Where, cardWord, n) })
		return stating(v.span(c).Text(triggers[c.Happened].did.about(you, cards)))
	case isSome(t):
		return stating(v.did(c, ""))
	case isNone(t):
		return denying(v.did(c, ""))
	}
	return stating(v.did(c, say.Plural(bound(t).Count, "%s time", "%s times", bound(t))))
}
