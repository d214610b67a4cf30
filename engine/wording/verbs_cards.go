package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// The wording of the verbs that act on cards and panes in a fight.

func draw(_ *content.Effect, n say.Amount, _ string) string {
	return say.Plural(n.Count, "draw %s card", "draw %s cards", n)
}

func fetch(e *content.Effect, n say.Amount, _ string) string {
	return [...]say.Phrase{
		content.DiscardPile: say.Mark("take back %s from the discards"), content.DrawPile: say.Mark("take %s from the draw pile"),
		content.Shattered: say.Mark("take back %s that shattered"),
	}[max(content.DrawPile, e.Cards.In.Pile())].Text(pickedCards(e, n))
}

func create(e *content.Effect, n say.Amount, _ string) string {
	return [...]say.Phrase{
		content.Hand: say.Mark("add %s to your hand"), content.DrawPile: say.Mark("add %s to your draw pile"),
		content.DiscardPile: say.Mark("add %s to your discards"),
	}[e.Into].Text(several(n, e.Card.Title))
}

func createBrief(e *content.Effect, _ say.Amount, _ string) string { return "+" + e.Card.Title }

func createThreat(e *content.Effect) string { return say.As("enemy will", "add %s", e.Card.Title) }

func crack(_ *content.Effect, n say.Amount, _ string) string {
	return say.Plural(n.Count, "crack your leftmost whole pane for this fight", "crack your %s leftmost whole panes for this fight", n)
}

func mend(_ *content.Effect, n say.Amount, _ string) string {
	return say.Plural(n.Count, "mend a cracked pane", "mend %s cracked panes", n)
}
