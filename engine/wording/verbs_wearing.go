package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// The wording of the verbs by which an enemy uses the keeper's cards. In an intent, the effect's Card is the pane that it names.

func wearingVerbs() map[content.Verb]verbWording {
	return map[content.Verb]verbWording{
		content.DoStealPane: {
			phrase: onNamedPane(say.Mark("steal %s")), threat: namingThreat(say.Mark("steal %s")),
			done: say.Mark("%s stolen"), things: paneWord, term: TermSteal,
		},
		content.DoMimic: {
			phrase: onNamedPane(say.Mark("mimic %s")), threat: namingThreat(say.Mark("mimic %s")),
			done: say.Mark("%s mimicked"), things: paneWord, term: TermMimic,
		},
		content.DoWear: {phrase: wear, threat: will(say.Mark("wear your cards")), done: say.Mark("%s put on"), things: paneWord, term: TermWorn},
		content.DoShed: {phrase: shed, threat: will(say.Mark("shed a pane")), done: say.Mark("%s shed"), things: paneWord, term: TermWorn},
	}
}

var namedPanes = [...]say.Phrase{
	content.WhichLeftmost: say.Mark("your leftmost pane"), content.WhichRightmost: say.Mark("your rightmost set pane"),
	content.WhichRarest: say.Mark("your rarest pane"), content.WhichNext: say.Mark("your next pane from the left"),
}

func onNamedPane(phrase say.Phrase) phraser {
	return func(_ voice, e *content.Effect, _ say.Amount) string {
		if e.Card != nil {
			return phrase.Text(say.Text("your %s pane", e.Card.Title))
		}
		return phrase.Text(namedPanes[e.Which].Text())
	}
}

func namingThreat(phrase say.Phrase) func(*content.Effect) string {
	return func(e *content.Effect) string {
		if e.Card != nil {
			return phrase.Text(e.Card.Title)
		}
		return phrase.Text(withArticle(paneWord(1)))
	}
}

// namedPaneResult states that a move's one named pane was, or was not, stolen or mimicked. It is empty for any other count.
func namedPaneResult(c *content.Count, happened bool) string {
	switch {
	case c.Kind != content.CountResult:
	case c.Result == content.DoStealPane:
		return choose(happened, say.Mark("the theft succeeds"), say.Mark("there is nothing to steal"))
	case c.Result == content.DoMimic:
		return choose(happened, say.Mark("there is a pane to mimic"), say.Mark("there is nothing to mimic"))
	}
	return ""
}

func wear(_ voice, e *content.Effect, n say.Amount) string {
	if e.Which == content.WhichThat {
		return say.Text("it wears that card's pane")
	}
	return say.Plural(n.Count, "it wears the pane of your deck's rarest card", "it wears the panes of your deck's %s rarest cards", n)
}

func shed(_ voice, e *content.Effect, n say.Amount) string {
	switch {
	case e.Which == content.WhichThat:
		return say.Text("it sheds that card's pane")
	case e.TakesAll:
		return say.Text("it sheds all its panes")
	}
	return say.Plural(n.Count, "it sheds its newest pane", "it sheds its %s newest panes", n)
}

// Worn is what a card's pane does for an enemy that wears it, or "".
func Worn(f *content.Faces) string { return voice{owner: ofEnemy, face: paneFace}.passive(&f.Worn, 1) }

// Mimicked is what a card's action is when an enemy mimics it, or "".
func Mimicked(f *content.Faces) string { return Effects(f.Mimicked, nil).String() }
