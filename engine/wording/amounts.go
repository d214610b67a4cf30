package wording

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// This file words an effect's size: its number, what that grows with, and how often it happens.

// A numeral is how an effect's numbers are spelt, which may be as placeholders.
type numeral struct {
	amount string
	// total is what an amount that grows comes to as things stand, if that is known.
	total string
	// meaning says what the status that the effect gives does.
	meaning string
	// nameless has the meaning stand in place of the effect.
	nameless bool
	// more marks a bonus to the effect before.
	more bool
}

// of is the effect's number, with the count that the words around it agree with.
func (n numeral) of(e *content.Effect) say.Amount {
	count := max(e.Amount, e.UpTo)
	if count == 0 && e.Per != nil {
		count = e.Each
	}
	return say.Amount{Spelt: n.amount, Count: count}
}

// scaled multiplies for display, saturating as the engine does.
func scaled(n, copies int64) int64 {
	if n != 0 && copies > content.MaxNumber/max(n, -n) {
		return content.MaxNumber * int64(sign(n))
	}
	return n * copies
}

// scaledEffects returns the effects as that many copies perform them.
func scaledEffects(effects []content.Effect, copies int64) []content.Effect {
	if copies == 1 {
		return effects
	}
	effects = slices.Clone(effects)
	for i := range effects {
		e := &effects[i]
		e.Amount, e.UpTo, e.Each = scaled(e.Amount, copies), scaled(e.UpTo, copies), scaled(e.Each, copies)
		e.Options = slices.Clone(e.Options)
		for j := range e.Options {
			e.Options[j].Effects = scaledEffects(e.Options[j].Effects, copies)
		}
	}
	return effects
}

// printedAmount is the number that the effect's text shows.
func printedAmount(e *content.Effect, copies int64) string {
	switch {
	case takesAny(e):
		return say.As("of the cards", "any")
	case e.TakesAll:
		return say.As("amount", "all")
	case e.UpTo > 0:
		return fmt.Sprintf("%d–%d", scaled(e.Amount, copies), scaled(e.UpTo, copies))
	case e.Per != nil && e.Amount == 0:
		return strconv.FormatInt(scaled(e.Each, copies), 10)
	}
	return strconv.FormatInt(scaled(e.Amount, copies), 10)
}

// sized words an effect with its size, but without its condition or its moment.
func (v voice) sized(e *content.Effect, n numeral) string {
	verb := &verbs[e.Do]
	if n.more {
		return verb.more.Text(n.of(e))
	}
	if whole := v.wholeIdiom(e); whole != "" {
		return withTotal(whole, n)
	}
	var phrase string
	if e.Per != nil {
		phrase = v.growing(e, n.of(e))
	} else if phrase = verb.phrase(v, e, n.of(e)); e.Amount == 0 && e.UpTo == 1 && !strings.Contains(phrase, n.of(e).Spelt) {
		phrase = say.Text("perhaps %s", phrase) // it has no number to show the range in
	}
	var remarks []string
	if e.Unmodified {
		remarks = append(remarks, say.Text("unmodified"))
	}
	if e.EvenIfZero {
		remarks = append(remarks, say.Text("even if 0"))
	}
	if n.total != "" && (e.Times > 1 || e.TimesPer != nil) {
		remarks = append(remarks, say.As("total", "= %s each time", n.total))
	} else if n.total != "" {
		remarks = append(remarks, say.As("total", "= %s", n.total))
	}
	return v.repeated(e, aside(phrase, say.List(remarks...)))
}

func withTotal(phrase string, n numeral) string {
	if n.total == "" {
		return phrase
	}
	return aside(phrase, say.As("total", "= %s", "+"+n.total))
}

// wholeIdiom words an effect that fills or doubles what it counts, or is empty.
func (v voice) wholeIdiom(e *content.Effect) string {
	switch {
	case e.Per == nil || e.Times != 1 || e.TimesPer != nil || e.EvenIfZero || e.UpTo > 0:
	case e.Do == content.DoHeal && e.To == content.AimSelf && e.Per.Is(content.GaugeMissingHP) && e.Per.Of == content.AimSelf && e.Each >= e.Batch && !e.Unmodified:
		return choose(v.narrates(), say.Mark("it heals fully"), say.Mark("heal fully"))
	case countsItsOwn(e) && e.Amount == 0 && e.To != content.AimAllEnemies && e.To != content.AimRandomEnemy && e.When == content.Now && (e.Unmodified || e.Do == content.DoRaise):
		return say.Text("double %s", v.value(e.Per)) // with bonuses on top it would be more than double
	}
	return ""
}

// countsItsOwn reports whether an effect gives one more for each that its receiver has.
func countsItsOwn(e *content.Effect) bool {
	c := e.Per
	same := e.Do == content.DoShield && c.Is(content.GaugeShield) || e.Do == content.DoApply && c.Kind == content.CountStacks && c.Stacks == e.Status ||
		e.Do == content.DoRaise && c.Kind == content.CountCounter && c.Counter == e.Counter && (e.Cards == nil || isOwn(e.Cards) && isOwn(c.Cards))
	return same && e.Each == 1 && e.Batch == 1 && (e.OwnTargets && c.AboutTarget() || c.Of == e.To && c.Of != content.AimAllEnemies)
}

func isOwn(s *content.Selector) bool { return s.In == content.ThisCard && s.Where == nil }

// growing words an effect whose amount goes by a count.
func (v voice) growing(e *content.Effect, n say.Amount) string {
	verb, bare := &verbs[e.Do], e.Amount == 0 && e.UpTo == 0
	if x := v.inX(e); x != "" {
		return verb.phrase(v, e, say.Amount{Spelt: x, Count: 2})
	}
	if measure := v.measure(e); measure != "" && verb.equal != nil {
		switch own := countsItsOwn(e) && e.Counter == nil; {
		case own && bare && v.whom(e) == "" && !v.narrates():
			return v.asMuchAgain(e)
		case bare:
			return verb.equal(v, e, say.Amount{Spelt: measure, Count: 2})
		case own:
			if !e.OwnTargets {
				v.target = v.namedTarget()
			}
			measure = personal{say.Mark("as much as you have"), say.Mark("as much as %s has")}.about(v.party(e.Per.Of))
		}
		return say.As("effect, a number", "%s, plus %s", verb.phrase(v, e, n), measure)
	}
	phrase := verb.phrase(v, e, n)
	if did := namedPaneResult(e.Per, true); did != "" && bare && e.Batch == 1 && !e.EvenIfZero {
		return say.As("effect, statement", "%s if %s", phrase, did)
	}
	if v.target == it && !e.OwnTargets && !v.inRule {
		v.target = theTarget // nothing in the phrase has named it
	}
	// The count is of cards, and must not seem to be of what is then said about them.
	switch per, trails := v.per(e.Per, e.Batch), e.Do == content.DoChange || e.Do == content.DoPlay || e.Copies > 1; {
	case bare && trails:
		return say.As("per what, effect", "%s, %s", per, phrase)
	case bare:
		return say.As("effect, per what", "%s %s", phrase, per)
	case trails:
		return say.As("effect, more, per what", "%s (cards: %s %s)", phrase, Modifier(content.OpAdd, e.Each), per)
	default:
		return say.As("effect, more, per what", "%s, %s %s", phrase, Modifier(content.OpAdd, e.Each), per)
	}
}

// inX spells an amount that goes up one for one with an X cost, or is empty.
func (v voice) inX(e *content.Effect) string {
	if !v.isX(e.Per) || e.Each != 1 || e.Batch != 1 || e.UpTo > 0 {
		return ""
	}
	return xPlus(e.Amount)
}

func xPlus(n int64) string {
	if n == 0 {
		return say.As("cost", "X")
	}
	return say.As("cost", "X") + Modifier(content.OpAdd, n)
}

// measure names what the count adds to an effect, if that is all of some stuff or half of it.
func (v voice) measure(e *content.Effect) string {
	switch {
	case !isMeasure(e.Per) || e.Each != 1 || e.Batch > 2:
		return ""
	case e.Amount > 0 && e.Per.Kind == content.CountCounter && e.Per.Cards != nil && v.isThis(e.Per.Cards):
		return "" // "+1 per Heat" is shorter, and like any other step
	case e.Batch == 2:
		return say.As("a number", "half %s", v.value(e.Per))
	}
	return v.value(e.Per)
}

func (v voice) asMuchAgain(e *content.Effect) string {
	who, stuff := v.party(e.To), v.unit(e.Per, 2)
	switch {
	case e.To == content.AimSelf && who == it:
		return say.Text("gain as much %s as it has", stuff)
	case who == you && v.owner != ofEnemy:
		return say.Text("gain as much %s as you have", stuff)
	case who == you:
		return say.Text("give you as much %s as you have", stuff)
	}
	return say.Text("give %s as much %s as it has", v.namedTarget().name(), stuff)
}

// namedTarget is the other party where "it" has not been introduced.
func (v voice) namedTarget() party {
	if v.target == it && !v.inRule {
		return theTarget
	}
	return v.target
}

// repeated says how many times an effect happens.
func (v voice) repeated(e *content.Effect, phrase string) string {
	var often string
	switch v.target = v.namedTarget(); {
	case e.TimesPer == nil && e.Times == 1:
		return phrase
	case e.TimesPer == nil:
		often = times(e.Times)
	case v.isX(e.TimesPer):
		often = say.Plural(2, "%s time", "%s times", say.Amount{Spelt: xPlus(e.Times), Count: 2})
	case e.Times == 0:
		often = say.As("per what", "once %s", v.per(e.TimesPer, 1))
	default:
		often = say.As("how often, per what", "%s, and once more %s", times(e.Times), v.per(e.TimesPer, 1))
	}
	if e.Per != nil {
		return say.As("effect with a count, how often", "%s, %s", phrase, often)
	}
	return say.As("effect, how often", "%s %s", phrase, often)
}

func times(n int64) string {
	if n == 2 {
		return say.Text("twice")
	}
	return say.Plural(n, "once", "%d times", n)
}
