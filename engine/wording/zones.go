package wording

import (
	"slices"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// zones has each zone's name, and the phrases for some cards that are in it and that are taken from it.
// Without the second they are "among" it, and without the third they are as in the second.
var zones = [...]struct{ name, in, from say.Phrase }{
	content.InHand:        {say.Mark("your hand"), say.Mark("%s in hand"), say.Mark("%s from your hand")},
	content.InDraw:        {say.Mark("your draw pile"), say.Mark("%s in your draw pile"), say.Mark("%s from your draw pile")},
	content.InDiscard:     {say.Mark("your discards"), say.Mark("%s in your discards"), say.Mark("%s from your discards")},
	content.InShattered:   {name: say.Mark("your shattered cards")},
	content.InPiles:       {say.Mark("your hand and piles"), say.Mark("%s in your hand or piles"), say.Mark("%s from your hand or piles")},
	content.InDeck:        {say.Mark("your deck"), say.Mark("%s in your deck"), say.Mark("%s from your deck")},
	content.InLantern:     {say.Mark("your lantern"), say.Mark("%s in your lantern"), say.Mark("%s from your lantern")},
	content.InWick:        {name: say.Mark("your lit cards")},
	content.InOwned:       {say.Mark("your deck and lantern"), say.Mark("%s in your deck or lantern"), say.Mark("%s from your deck or lantern")},
	content.InPool:        {name: say.Mark("the cards that you could be offered")},
	content.ThisCard:      {name: say.Mark("this card")},
	content.ThatCard:      {name: say.Mark("that card")},
	content.ThoseCards:    {name: say.Mark("those cards"), in: say.Mark("%s among them")},
	content.PlayedCards:   {name: say.Mark("the cards that you played this turn"), in: say.Mark("%s you played this turn")},
	content.LastPlayed:    {name: say.Mark("the last card you played")},
	content.LeftmostPane:  {name: say.Mark("your leftmost pane")},
	content.RightmostPane: {name: say.Mark("your rightmost pane")},
	content.LeftPane:      {name: say.Mark("the pane to my left"), in: say.Mark("%s just to my left")},
	content.RightPane:     {name: say.Mark("the pane to my right"), in: say.Mark("%s just to my right")},
	content.PanesBeside:   {name: say.Mark("the panes beside me"), in: say.Mark("%s beside me")},
	content.PanesToLeft:   {name: say.Mark("the panes to my left"), in: say.Mark("%s to my left")},
	content.PanesToRight:  {name: say.Mark("the panes to my right"), in: say.Mark("%s to my right")},
}

// Zone names a set of cards, as in "your discards".
func Zone(z content.Zone) string { return zones[z].name.Text() }

// A placing is how a phrase says where its cards are.
type placing uint8

const (
	placedIn placing = iota
	takenFrom
	// unplaced is for where the verb looks unless it says otherwise.
	unplaced
)

func placed(cards string, z content.Zone, how placing) string {
	switch row := &zones[z]; {
	case how == unplaced || z == content.InShattered || z == content.InWick: // those are in the noun
		return cards
	case how == takenFrom && row.from != "":
		return row.from.Text(cards)
	case row.in != "":
		return row.in.Text(cards)
	}
	return say.As("cards, set of cards", "%s among %s", cards, Zone(z))
}

// kindIn is a noun for the cards that a selector looks for, without where they are.
func (v voice) kindIn(s *content.Selector, n int64) string {
	switch {
	case s.In == content.InWick:
		return say.Plural(n, "lit %s", "lit %s", v.matching(s.Where, cardWord, n))
	case s.In.OfPanes():
		return v.matching(s.Where, paneWord, n)
	case s.In == content.InShattered:
		return say.Plural(n, "shattered %s", "shattered %s", v.matching(s.Where, cardWord, n))
	}
	return v.matching(s.Where, cardWord, n)
}

// cardsIn is kindIn with where they are.
func (v voice) cardsIn(s *content.Selector, n int64) string {
	if s.In == content.InLantern && (s.Where == nil || strings.Contains(v.kindIn(s, n), paneWord(n))) {
		return v.kindIn(s, n) // where else would a pane be?
	}
	if s.In == content.PlayedCards && v.on == content.CardPlayed {
		return say.Text("%s you played earlier this turn", v.kindIn(s, n))
	}
	return placed(v.kindIn(s, n), s.In, placedIn)
}

// isSingle reports whether the zone has one card at most.
func (v voice) isSingle(z content.Zone) bool {
	return z == content.ThoseCards && v.oneOfThose ||
		slices.Contains([]content.Zone{content.ThisCard, content.ThatCard, content.LastPlayed, content.LeftmostPane, content.RightmostPane, content.LeftPane, content.RightPane}, z)
}

// isThis reports whether the selector is just the card that is speaking.
func (v voice) isThis(s *content.Selector) bool {
	return s.Where == nil && s.Pick == content.PickAll && (s.In == content.ThisCard || s.In == content.ThatCard && v.playsItself())
}

// playsItself reports whether the card concerned is the one that is speaking.
func (v voice) playsItself() bool { return v.face == playFace && !v.inRule && !v.inWhere }

func (v voice) thisCard() string {
	if v.face == paneFace {
		return say.Text("this pane")
	}
	return say.As("card", "this")
}

// thatCard is "it" only where nothing else could be.
func (v voice) thatCard() string {
	switch {
	case v.playsItself():
		return v.thisCard()
	case v.inWhere || v.owner != ofEnemy && (v.on == content.NoTrigger || triggers[v.on].cards != ""):
		return say.As("card", "it")
	}
	return Zone(content.ThatCard)
}

// single names the one card of a zone, whatever is asked of it.
func (v voice) single(z content.Zone) string {
	switch {
	case z == content.ThisCard:
		return v.thisCard()
	case z == content.ThatCard:
		return v.thatCard()
	case z == content.ThoseCards && v.owner != ofEnemy && !v.inWhere:
		return say.As("card", "it")
	case z == content.ThoseCards && v.owner == ofEnemy:
		return Zone(content.ThatCard)
	case z == content.ThoseCards:
		return say.Text("the chosen card")
	}
	return Zone(z)
}

// every names all of a selector's cards, and returns the number that a verb agrees with.
func (v voice) every(s *content.Selector, how placing) (string, int64) {
	switch {
	case v.isSingle(s.In):
		card := v.single(s.In)
		v.inWhere = true
		return aside(card, v.conditions(asksOf(s.Where))), 1
	case s.Where == nil && s.In == content.ThoseCards:
		return Zone(s.In), 2
	}
	return placed(say.As("cards", "all %s", v.kindIn(s, 2)), s.In, how), 2
}

// ofCards says whose a card's number is, as in "its cost".
func (v voice) ofCards(s *content.Selector, thing string) string {
	cards, n := v.every(s, placedIn)
	switch {
	case v.isThis(s) && v.face == paneFace:
		return say.Text("my %s", thing)
	case v.isThis(s):
		return say.Text("this card's %s", thing)
	case cards == say.As("card", "it") && v.ofMany && !v.inWhere:
		return say.As("cards", "their %s", thing)
	case cards == say.As("card", "it"):
		return it.owning(thing)
	}
	return say.Plural(n, "the %s of %s", "the total %s of %s", thing, cards)
}
