package wording

import (
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// This file names the cards that an effect works on, as in "2 random attacks from your discards".

// picked names an effect's cards, given how many it takes, and returns the number that a verb agrees with.
func (v voice) picked(e *content.Effect, n say.Amount, how placing) (string, int64) {
	s := e.Cards
	switch {
	case v.prompting && s.Among > 0:
		return v.some(e, n), n.Count
	case s.In == content.InPool:
		return v.fromPool(e, n)
	case s.Among > 0:
		return v.amongTop(e, n)
	case s.Pick == content.PickAll:
		return v.every(s, how)
	case s.Pick == content.PickTop || s.Pick == content.PickBottom:
		return v.fromEnd(s, n, how), n.Count
	case takesAny(e):
		n.Count = 2
	}
	return placed(v.some(e, n), s.In, how), n.Count
}

// object is picked for the object of a verb, where a whole pile goes by its name.
func (v voice) object(e *content.Effect, n say.Amount, how placing) string {
	switch s := e.Cards; {
	case s.Pick != content.PickAll || s.Where != nil || s.Among > 0 || v.isSingle(s.In):
	case s.In == content.ThoseCards:
		return say.As("cards", "them")
	case s.In.Pile() != content.NoPile || s.In.Named():
		return Zone(s.In)
	}
	cards, _ := v.picked(e, n, how)
	return cards
}

// each is picked for a verb that does all of its amount to every one of the cards.
func (v voice) each(e *content.Effect, n say.Amount) string {
	s := e.Cards
	switch cards, count := v.picked(e, n, placedIn); {
	case count == 1:
		return cards
	case s.Pick != content.PickAll || s.Among > 0 || s.In == content.ThoseCards && s.Where == nil:
		return say.As("cards", "each of %s", cards)
	}
	return say.As("card", "each %s", v.cardsIn(s, 1))
}

// unless is how, but for the zone where the verb looks by default.
func unless(e *content.Effect, usual content.Zone, how placing) placing {
	if e.Cards.In == usual {
		return unplaced
	}
	return how
}

// takesAny reports whether the player may pick as many cards as they like. An effect on a counter picks one at most.
func takesAny(e *content.Effect) bool {
	return e.Cards != nil && e.Cards.Pick == content.PickAny && e.TakesAll && e.Counter == nil
}

// some is a number of cards and how they are picked, without where they are.
func (v voice) some(e *content.Effect, n say.Amount) string {
	s := e.Cards
	if takesAny(e) {
		return say.Text("any number of %s", v.kindIn(s, 2))
	}
	kind := v.kindIn(s, n.Count)
	if s.Pick == content.PickRandom {
		kind = say.Plural(n.Count, "random %s", "random %s", kind)
	}
	switch {
	case s.Pick == content.PickAny:
		return say.As("number, cards", "up to %s %s", n, kind)
	case n.Count == 1:
		return withArticle(kind)
	}
	return counted(n, kind)
}

func counted(n say.Amount, things string) string { return say.As("number, things", "%s %s", n, things) }

func (v voice) fromEnd(s *content.Selector, n say.Amount, how placing) string {
	kind, top := v.kindIn(s, n.Count), s.Pick == content.PickTop
	if n.Count != 1 {
		kind = counted(n, kind)
	}
	if how == takenFrom {
		how = placedIn
	}
	switch {
	case s.In.OfPanes() && top:
		return placed(say.Text("the rightmost %s", kind), s.In, how)
	case s.In.OfPanes():
		return placed(say.Text("the leftmost %s", kind), s.In, how)
	case top && (s.In == content.InHand || s.In == content.InShattered):
		return placed(say.Text("the newest %s", kind), s.In, placedIn)
	case s.In == content.InHand || s.In == content.InShattered:
		return placed(say.Text("the oldest %s", kind), s.In, placedIn)
	case top:
		return say.Text("the top %s of %s", kind, Zone(s.In))
	}
	return say.Text("the bottom %s of %s", kind, Zone(s.In))
}

// looksAtTop reports whether the effect's phrase opens by showing the top of the draw pile.
func (v voice) looksAtTop(e *content.Effect) bool {
	return e.Cards != nil && e.Cards.Among > 0 && e.Cards.In == content.InDraw && e.Cards.Asks() && !v.prompting
}

func topOfDraw(among int64) string {
	return say.Plural(among, "the top card of your draw pile", "the top %d cards of your draw pile", among)
}

func (v voice) amongTop(e *content.Effect, n say.Amount) (string, int64) {
	s := e.Cards
	cards := v.some(e, n)
	if s.Pick == content.PickAll || takesAny(e) {
		n.Count = 2
	}
	if s.Pick == content.PickAll {
		cards = say.As("cards", "all %s", v.kindIn(s, 2))
	}
	switch {
	case !v.looksAtTop(e):
		cards = say.As("cards, set of cards", "%s among %s", cards, topOfDraw(s.Among))
	case s.Where != nil:
		cards = placed(cards, content.ThoseCards, placedIn)
	case takesAny(e):
		cards = say.As("of the cards", "any")
	case s.Pick == content.PickAny:
		cards = say.As("of the cards", "up to %s", n)
	default:
		cards = say.Plural(n.Count, "one", "%s of them", n)
	}
	return cards, n.Count
}

func (v voice) fromPool(e *content.Effect, n say.Amount) (string, int64) {
	s := e.Cards
	if s.Among == 0 {
		return v.some(e, n), n.Count
	}
	kind := v.kindIn(s, s.Among)
	shown := say.Plural(s.Among, "%d random %s", "%d random %s", s.Among, kind)
	switch {
	case s.Pick == content.PickAll:
		return say.Plural(s.Among, "%d random %s", "%d different random %s", s.Among, kind), s.Among
	case takesAny(e):
		return say.Text("any of %s", shown), 2
	case s.Pick == content.PickAny:
		return say.Text("up to %s of %s", n, shown), n.Count
	case s.Pick == content.PickRandom:
		return say.Text("a random %s of %s", n, shown), n.Count
	}
	return say.As("number, cards on offer", "%s of %s", n, shown), n.Count
}

// yieldsOne reports whether `those` is a single card after the effect.
func (v voice) yieldsOne(e *content.Effect) bool {
	switch {
	case e.Copies > 1:
		return false
	case e.Cards != nil && v.isSingle(e.Cards.In):
		return true
	}
	return !e.TakesAll && e.Per == nil && max(e.Amount, e.UpTo) == 1
}

// Prompt is what the player is asked to do by an effect that has that many picks left. It has no full stop.
func Prompt(e *content.Effect, picks int64) string {
	if e.Cards == nil {
		return say.Text("Choose one")
	}
	v, n := voiceOf(*e), say.Amount{Spelt: strconv.FormatInt(picks, 10), Count: picks}
	v.prompting = true
	if e.Counter != nil {
		return choosePhrase(e.Do == content.DoRaise, say.Mark("Choose %s to gain %s"), say.Mark("Choose %s to lose %s")).Text(v.some(e, n), e.Counter.Title)
	}
	return upperFirst(verbs[e.Do].phrase(v, e, n))
}
