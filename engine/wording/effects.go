package wording

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Effects is the wording of an oil, an event's option or an enemy's move.
func Effects(effects []content.Effect, live Live) Text {
	return fill(sentences(effectPhrases(live.agreeing(effects), 0, content.AimDefault)), live.values(effects))
}

// scaled multiplies for display, saturating as the engine does.
func scaled(n, copies int64) int64 {
	if n != 0 && copies > content.MaxNumber/max(n, -n) {
		return content.MaxNumber * int64(sign(n))
	}
	return n * copies
}

// scaledEffects returns the effects as that many copies perform them, so that the
// words around a number agree with it.
func scaledEffects(effects []content.Effect, copies int64) []content.Effect {
	effects = slices.Clone(effects)
	for i := range effects {
		e := &effects[i]
		e.Amount, e.UpTo, e.Each = scaled(e.Amount, copies), scaled(e.UpTo, copies), scaled(e.Each, copies)
	}
	return effects
}

// printedAmount is the number that the effect's text shows.
func printedAmount(e *content.Effect, copies int64) string {
	switch {
	case e.TakesAll:
		return say.As("amount", "all")
	case e.UpTo > 0:
		return fmt.Sprintf("%d–%d", scaled(e.Amount, copies), scaled(e.UpTo, copies))
	case e.Per != nil && e.Amount == 0:
		return strconv.FormatInt(scaled(e.Each, copies), 10)
	}
	return strconv.FormatInt(scaled(e.Amount, copies), 10)
}

// effectPhrases words each effect, numbering their placeholders after skip.
// Where the card's own target kind is printed above the text, it is not repeated.
func effectPhrases(effects []content.Effect, skip int, cardTarget content.Aim) []string {
	phrases := make([]string, len(effects))
	for i := range effects {
		e := &effects[i]
		phrase := withCount(e, verbPhrase(e, amountAt(e, skip+i), cardTarget))
		if healsFully(e) {
			phrase = say.Text("heal fully")
		}
		if e.IsSettled() && e.Amount == 0 && e.UpTo == 1 && verbs[e.Do].oneIsUnnumbered {
			phrase = say.Text("perhaps %s", phrase)
		}
		phrases[i] = withCondition(e, withTimes(e, phrase))
	}
	return phrases
}

// withCondition puts an effect's phrase with its condition, so that "it" is always whom the effect reaches.
func withCondition(e *content.Effect, phrase string) string {
	switch {
	case e.To == content.AimTarget:
		return provided(clauses(e.If), phrase)
	case e.OwnTargets && aboutTarget(e.If):
		phrase = say.As("effect, conditions", "%s %s", phrase, targetClauses(e.If, clause))
		return provided(clauses(e.If, targetFields...), phrase)
	}
	return provided(say.List(clauses(e.If, targetFields...), targetClauses(e.If, namedTargetClause)), phrase)
}

func healsFully(e *content.Effect) bool {
	return e.Do == content.DoHeal && e.To == content.AimSelf && e.Per.Is(content.GaugeMissingHP) && e.Each >= e.Batch
}

// amountAt stands for the effect's number, as the value with that index.
func amountAt(e *content.Effect, index int) say.Amount {
	count := max(e.Amount, e.UpTo)
	if count == 0 && e.Per != nil {
		count = e.Each
	}
	return say.Amount{Spelt: placeholderFor(index), Count: count}
}

func withCount(e *content.Effect, phrase string) string {
	switch {
	case e.Per == nil:
		return phrase
	case e.Amount == 0:
		return say.As("effect, per what", "%s %s", phrase, perWhat(e))
	}
	return say.As("effect, more, per what", "%s, +%d %s", phrase, e.Each, perWhat(e))
}

// perWhat words an effect's count. In a move, the shield and stacks that are counted are the enemy's.
func perWhat(e *content.Effect) string {
	switch {
	case e.InMove() && e.Per.Is(content.GaugeShield):
		return say.Plural(e.Batch, "per shield it has", "per %d shield it has", e.Batch)
	case e.InMove() && countsStacks(e.Per, content.AimSelf):
		return say.Plural(e.Batch, "per %[2]s it has", "per %d %s it has", e.Batch, e.Per.Stacks.Title)
	case !e.OwnTargets || !countsStacks(e.Per, content.AimTarget):
		return countPhrase(e.Per, e.Batch)
	case e.Batch > 1:
		return say.Text("per %d %s on it", e.Batch, e.Per.Stacks.Title)
	}
	return say.Text("per %s on it", e.Per.Stacks.Title)
}

func withTimes(e *content.Effect, phrase string) string {
	switch e.Times {
	case 1:
		return phrase
	case 2:
		return say.Text("%s twice", phrase)
	}
	return say.Text("%s %d times", phrase, e.Times)
}

// whom names those the effect reaches, unless that goes without saying.
func whom(e *content.Effect, cardTarget content.Aim) string {
	switch {
	case e.To == content.AimAllEnemies && e.OwnTargets && (countsStacks(e.Per, content.AimTarget) || aboutTarget(e.If)):
		return say.Text("each enemy")
	case e.To == content.AimAllEnemies && cardTarget == content.AimAllEnemies:
		return say.As("enemies", "all")
	case e.To == content.AimAllEnemies:
		return say.Text("all enemies")
	case e.To == content.AimRandomEnemy:
		return say.Text("a random enemy")
	case e.To == content.AimKeeper && !e.InMove():
		return say.Text("the keeper")
	}
	return ""
}

// verbPhrase words what an effect does, without its count, repeats or condition.
func verbPhrase(e *content.Effect, n say.Amount, cardTarget content.Aim) string {
	verb := &verbs[e.Do]
	if verb.phrase == nil || e.Card == nil && (e.Do == content.DoCreate || e.Do == content.DoAddCard) {
		return e.Do.String()
	}
	if verb.ownInMove != "" && e.InMove() && e.To == content.AimSelf {
		return verb.ownInMove.Text(n)
	}
	return verb.phrase(e, n, whom(e, cardTarget))
}

// brief is the effect in a word or two.
func brief(e *content.Effect, n say.Amount) string {
	if e.Times > 1 {
		n.Spelt += fmt.Sprintf("×%d", e.Times)
	}
	if brief := verbs[e.Do].brief; brief != nil {
		return brief(e, n, "")
	}
	return verbPhrase(e, n, content.AimDefault)
}
