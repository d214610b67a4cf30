package wording

import (
	"cmp"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// The wording of the verbs that act on cards and panes in a fight.

func cardVerbs() map[content.Verb]verbWording {
	return map[content.Verb]verbWording{
		content.DoDraw: {phrase: draw, equal: numbered(say.Mark("draw cards equal to %s")), brief: numbered(say.Mark("draw %s")), threat: will(say.Mark("draw")), done: say.Mark("%s drawn")},
		content.DoDiscard: {
			phrase: onCards(say.Mark("discard %s"), content.InHand, takenFrom),
			brief:  numbered(say.Mark("discard %s")), threat: will(say.Mark("discard")), done: say.Mark("%s discarded"), picking: say.Mark("discard %s"),
		},
		content.DoShatter: {
			phrase: onCards(say.Mark("shatter %s"), content.NoZone, placedIn),
			brief:  numbered(say.Mark("shatter %s")), threat: will(say.Mark("shatter")), done: say.Mark("%s shattered"), picking: say.Mark("shatter %s"), term: TermShatter,
		},
		content.DoFetch:  {phrase: fetch, brief: onSome(say.Mark("take %s"), cardWord), threat: will(say.Mark("return your cards")), done: say.Mark("%s taken"), picking: say.Mark("take %s")},
		content.DoMove:   {phrase: move, brief: onSome(say.Mark("move %s"), cardWord), threat: will(say.Mark("move your cards")), done: say.Mark("%s moved")},
		content.DoPlay:   {phrase: playCards, brief: onSome(say.Mark("play %s"), cardWord), threat: will(say.Mark("play your cards")), done: say.Mark("%s played"), picking: say.Mark("play %s")},
		content.DoCreate: {phrase: create, brief: createBrief, threat: createThreat, done: say.Mark("%s added"), picking: say.Mark("take %s")},
		content.DoCopy:   {phrase: copyCards, brief: onSome(say.Mark("copy %s"), cardWord), threat: will(say.Mark("copy your cards")), done: say.Mark("%s copied"), picking: say.Mark("copy %s")},
		content.DoPick:   {phrase: pick, brief: onSome(say.Mark("pick %s"), cardWord), threat: will(say.Mark("pick your cards")), done: say.Mark("%s picked")},
		content.DoChange: {phrase: change, brief: changeBrief, threat: will(say.Mark("change your cards")), done: say.Mark("%s changed")},
		content.DoCrack: {
			phrase: crack, brief: onSome(say.Mark("crack %s"), paneWord), threat: will(say.Mark("crack a pane")),
			done: say.Mark("%s cracked"), things: paneWord, term: TermCrack,
		},
		content.DoLoosen:  loosenVerb,
		content.DoReorder: reorderVerb,
		content.DoMend: {
			phrase: mend, brief: onSome(say.Mark("mend %s"), paneWord), threat: will(say.Mark("mend")),
			done: say.Mark("%s mended"), things: paneWord, term: TermCrack,
		},
	}
}

func draw(v voice, _ *content.Effect, n say.Amount) string {
	if v.narrates() {
		return say.Plural(n.Count, "you draw %s card", "you draw %s cards", n)
	}
	return say.Plural(n.Count, "draw %s card", "draw %s cards", n)
}

func fetch(v voice, e *content.Effect, n say.Amount) string {
	switch cards := v.object(e, n, takenFrom); {
	case e.Cards.In == content.InDiscard || e.Cards.In == content.InShattered:
		return say.Text("take back %s", cards)
	case e.Cards.In == content.InDraw && (e.Cards.Among > 0 || e.Cards.Asks() || e.Cards.Pick == content.PickRandom):
		return say.As("cards", "take %s", cards)
	default:
		return say.Text("take %s into your hand", cards)
	}
}

// A destination words putting cards in the hand, in the discards, and at each depth of the draw pile.
type destination struct {
	hand, discards say.Phrase
	draw           [3]say.Phrase
}

var (
	adding = destination{say.Mark("add %s to your hand"), say.Mark("add %s to your discards"), [...]say.Phrase{
		content.RandomDepth: say.Mark("add %s to your draw pile"), content.OnTop: say.Mark("add %s to the top of your draw pile"),
		content.AtBottom: say.Mark("add %s to the bottom of your draw pile"),
	}}
	moving = destination{say.Mark("put %s in your hand"), say.Mark("put %s in your discards"), [...]say.Phrase{
		content.RandomDepth: say.Mark("shuffle %s into your draw pile"), content.OnTop: say.Mark("put %s on top of your draw pile"),
		content.AtBottom: say.Mark("put %s at the bottom of your draw pile"),
	}}
)

func (d *destination) text(into content.Pile, at content.Depth, cards string) string {
	return [...]say.Phrase{content.Hand: d.hand, content.DrawPile: d.draw[at], content.DiscardPile: d.discards, content.Shattered: say.Mark("shatter %s")}[into].Text(cards)
}

func move(v voice, e *content.Effect, n say.Amount) string {
	how := takenFrom
	if v.prompting {
		how = unplaced
	}
	return moving.text(e.Into, e.At, v.object(e, n, how))
}

func playCards(v voice, e *content.Effect, n say.Amount) string {
	played, them := say.Text("play %s for free", v.object(e, n, takenFrom)), say.As("cards", "them")
	if n.Count == 1 && !e.TakesAll || v.isSingle(e.Cards.In) {
		them = say.As("card", "it")
	}
	if e.Repeats > 1 {
		played = say.As("effect, how often", "%s %s", played, times(e.Repeats))
	}
	if e.Then == content.NoPile {
		return played
	}
	return say.As("two effects", "%s, then %s", played, moving.text(e.Then, content.RandomDepth, them))
}

// made names the new cards of a create or an add_card.
func (v voice) made(e *content.Effect, n say.Amount) string {
	if e.Card != nil {
		return counted(n, madeTitle(e, n))
	}
	cards, _ := v.picked(e, n, unplaced)
	if e.Tempered {
		return say.As("cards", "%s, tempered,", cards)
	}
	return cards
}

func madeTitle(e *content.Effect, n say.Amount) string {
	cards := several(n, e.Card.Title, e.Card.Plural)
	if e.Tempered {
		return say.Plural(n.Count, "tempered %s", "tempered %s", cards)
	}
	return cards
}

func create(v voice, e *content.Effect, n say.Amount) string {
	return adding.text(e.Into, e.At, v.made(e, n))
}

func createThreat(e *content.Effect) string {
	if e.Card == nil {
		return say.Text("add cards")
	}
	return say.As("enemy will", "add %s", e.Card.Title)
}

func copyCards(v voice, e *content.Effect, n say.Amount) string {
	return adding.text(e.Into, e.At, say.Plural(e.Copies, "a copy of %[2]s", "%d copies of %s", e.Copies, v.each(e, n)))
}

func pick(v voice, e *content.Effect, n say.Amount) string {
	if e.Cards.Asks() {
		return say.As("cards", "choose %s", v.object(e, n, placedIn))
	}
	return say.As("cards", "single out %s", v.object(e, n, placedIn))
}

func tempersOnly(e *content.Effect) bool {
	return e.Tempered && e.Cost == nil && e.CostBy == 0 && e.Keyword == content.NoKeyword && e.Tag == ""
}

func change(v voice, e *content.Effect, n say.Amount) string {
	cards, count := v.picked(e, n, placedIn)
	if tempersOnly(e) {
		return choosePhrase(e.For == content.ForRun, say.Mark("temper %s for the run"), say.Mark("temper %s for this fight")).Text(cards)
	}
	if e.Cards.Asks() {
		return say.As("cards, what changes", "choose %s: %s", cards, changed(e, say.Plural(count, "it", "they"), count))
	}
	if e.Cards.In == content.ThoseCards && e.Cards.Pick == content.PickAll && e.Cards.Where == nil && count > 1 {
		cards = say.Plural(count, "it", "they")
	}
	return changed(e, cards, count)
}

// changed says what a change makes of that many cards, and for how long.
func changed(e *content.Effect, cards string, n int64) string {
	var changes []string
	switch {
	case e.Cost != nil && e.CostUpTo > 0:
		changes = append(changes, say.Plural(n, "costs %d–%d at random", "cost %d–%d at random", *e.Cost, e.CostUpTo))
	case e.Cost != nil:
		changes = append(changes, say.Plural(n, "costs %s", "cost %s", strconv.FormatInt(*e.Cost, 10)))
	case e.CostBy != 0:
		changes = append(changes, say.Plural(n, "costs %s", "cost %s", moreOrLess(e.CostBy)))
	}
	if e.Tempered {
		changes = append(changes, say.Plural(n, "is tempered", "are tempered"))
	}
	if e.Keyword != content.NoKeyword {
		changes = append(changes, say.Plural(n, "gains %s", "gain %s", keywordName(e.Keyword)))
	}
	if e.Tag != "" {
		changes = append(changes, say.Plural(n, "counts as %s too", "count as %s too", say.Authored(e.Tag)))
	}
	lasting := Lasting(e.For)
	if e.When == content.NextTurn && e.For == content.ForTurn {
		lasting = say.Text("for that turn")
	}
	return say.As("cards, what changes, how long", "%s %s %s", cards, cmp.Or(both(changes), say.Plural(n, "stays as it is", "stay as they are")), lasting)
}

func moreOrLess(n int64) string {
	if n < 0 {
		return say.Text("%d less", -n)
	}
	return say.Text("%d more", n)
}

func crack(_ voice, _ *content.Effect, n say.Amount) string {
	return say.Plural(n.Count, "crack your leftmost whole pane", "crack your %s leftmost whole panes", n)
}

func mend(_ voice, _ *content.Effect, n say.Amount) string {
	return say.Plural(n.Count, "mend a cracked pane", "mend %s cracked panes", n)
}
