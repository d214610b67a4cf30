package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// The wording of the verbs that loosen and reorder panes.

var loosenVerb = verbWording{
	brief: onSome(say.Mark("loosen %s"), paneWord), done: say.Mark("%s loosened"), things: paneWord, picking: say.Mark("loosen %s"), term: TermLoosen,
	phrase: func(v voice, e *content.Effect, n say.Amount) string {
		return loosening.text(e.Into, e.At, v.object(e, n, unless(e, content.InLantern, placedIn)))
	},
	threat: func(e *content.Effect) string {
		return choose(e.Amount > 1, say.Mark("loosen panes"), say.Mark("loosen a pane"))
	},
}

var loosening = destination{say.Mark("loosen %s into your hand"), say.Mark("loosen %s into your discards"), [...]say.Phrase{
	content.RandomDepth: say.Mark("loosen %s into your draw pile"), content.OnTop: say.Mark("loosen %s onto the top of your draw pile"),
	content.AtBottom: say.Mark("loosen %s to the bottom of your draw pile"),
}}

var reorderVerb = verbWording{
	brief: unnumbered(say.Mark("reorder panes")), threat: will(say.Mark("reorder your panes")), term: TermReorder,
	phrase: func(_ voice, e *content.Effect, _ say.Amount) string {
		return [...]say.Phrase{
			content.Reversed: say.Mark("reverse your set panes"), content.Leftwards: say.Mark("shift your set panes left"), content.Rightwards: say.Mark("shift your set panes right"),
		}[e.Order].Text()
	},
}

// PaneThreat is [Threat] for an effect that is known to loosen those panes, or to make one the leftmost.
func PaneThreat(v content.Verb, panes []string) string {
	if n := len(panes); n > 1 {
		return say.Plural(n, "loosen %d pane", "loosen %d panes", n)
	}
	return choosePhrase(v == content.DoLoosen, say.Mark("loosen %s"), say.Mark("put %s leftmost")).Text(panes[0])
}

// PanesAffected is a sentence that names the panes which an intent will loosen, or the one that it will make leftmost.
func PanesAffected(v content.Verb, panes []string) string {
	return choosePhrase(v == content.DoLoosen, say.Mark("%s will come loose."), say.Mark("%s will be leftmost.")).Text(both(panes))
}
