package wording

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Modifier writes a modifier's value as ledgers and rule text show it.
func Modifier(o content.Op, value int64) string {
	switch adds := o == content.OpAdd || o == content.OpAfterShield; {
	case o == content.OpMultiply:
		return "×" + content.Factor(value).String()
	case adds && value < 0:
		return "−" + strconv.FormatInt(-value, 10)
	case adds:
		return "+" + strconv.FormatInt(value, 10)
	}
	return strconv.FormatInt(value, 10)
}

// startsFromNothing reports whether a bonus is only what its count adds, so that its step is the number to show.
func startsFromNothing(r *content.Rule) bool {
	return r.Op == content.OpAdd && r.Value == 0 && r.Step != 0
}

func printedValue(r *content.Rule, copies int64) string {
	switch {
	case startsFromNothing(r):
		return Modifier(r.Op, scaled(r.Step, copies))
	case r.UpTo > 0:
		return say.As("range", "%s to %s", Modifier(r.Op, scaled(r.Value, copies)), Modifier(r.Op, scaled(r.UpTo, copies)))
	case r.Op == content.OpAdd:
		return Modifier(r.Op, scaled(r.Value, copies))
	case r.Op != content.OpMultiply || copies == 1:
		return Modifier(r.Op, r.Value)
	case r.Compounds:
		return say.Text("%s, %d times over", Modifier(r.Op, r.Value), copies)
	}
	return Modifier(r.Op, max(0, int64(content.Whole)+scaled(r.Value-int64(content.Whole), copies)))
}

// rule words a rule of which that many copies count, as one sentence or more.
func (v voice) rule(r *content.Rule, copies int64) []string {
	v = v.within(r)
	a, effects := asksOf(r.If), scaledEffects(r.Effects, copies)
	var phrase string
	switch {
	case r.On != content.NoTrigger:
		return v.reaction(r, a, effects)
	case r.Modify != content.NoQuantity:
		phrase = v.modifier(r, a, copies)
	case r.Forbid != content.NoBan:
		phrase = v.ban(r.Forbid, a)
	default:
		phrase = v.grant(r, a)
	}
	if ordinal := r.If != nil && slices.ContainsFunc(r.If.Tests, isOrdinal); ordinal && !slices.ContainsFunc(a.Tests, isOrdinal) && (*content.Condition)(a).AsksForCard() {
		phrase = say.As("effect, conditions", "%s %s", phrase, v.conditions(new(take(a)))) // "it" must follow the card that it means
	}
	follows := v.sequence(effects)
	if len(follows) > 0 {
		follows[0] = say.Text("each time, %s", follows[0])
	}
	return append([]string{provided(v.conditions(a), phrase)}, follows...)
}

func (v voice) reaction(r *content.Rule, a *asks, effects []content.Effect) []string {
	if idiom := v.retaliation(r, effects); idiom != "" {
		return []string{idiom}
	}
	moment := v.takeMoment(a)
	if v.continues && r.Once == content.Always && moment == v.takeMoment(&asks{}) {
		moment = say.As("next rule", "then")
	}
	all := v.sequence(effects)
	all[0] = provided(say.List(once(r.Once), moment, v.conditions(a)), all[0])
	return all
}

// retaliation words a rule that does one plain thing to whoever attacks the keeper, or is empty.
func (v voice) retaliation(r *content.Rule, effects []content.Effect) string {
	switch e := &effects[0]; {
	case r.On != content.DamageTaken || v.owner != ofKeeper || r.Once != content.Always || typeAlone(r.If) != content.Attack:
	case len(effects) > 1 || e.To != content.AimTarget || e.If != nil || !isPlain(e):
	case e.Do == content.DoDamage:
		return say.Text("enemies that hit you take %s damage", printedAmount(e, 1))
	case e.Do == content.DoApply:
		return say.Text("enemies that hit you gain %s %s", printedAmount(e, 1), e.Status.Title)
	}
	return ""
}

func (v voice) modifier(r *content.Rule, a *asks, copies int64) string {
	printed := printedValue(r, copies)
	c := adjustment{Amount: say.Amount{Spelt: printed, Count: 2}, toZero: r.Per == nil && r.Value == 0 && r.Op == content.OpOverride}
	if c.multiplies = r.Op == content.OpMultiply; c.multiplies && copies == 1 && r.Per == nil && r.UpTo == 0 {
		c.factor = content.Factor(r.Value)
	}
	inPercent := c.multiplies && r.Value == int64(content.Whole) && r.Step > 0 && copies == 1 && (r.Modify == content.QDamageDealt || r.Modify == content.QShield)
	switch {
	case inPercent:
		c.Spelt = say.Text("+%d%%", r.Step)
	case r.Op == content.OpAdd && r.UpTo == 0:
		c.adds, c.by = true, scaled(cmp.Or(r.Value, r.Step), copies)
		c.Count = max(c.by, -c.by)
	case r.Op == content.OpBase:
		c.Spelt = say.Text("a base of %s", printed)
	case r.Op == content.OpOverride && r.Modify != content.QCost:
		c.Spelt = say.Text("exactly %s", printed)
	case r.Op == content.OpAtLeast:
		c.Spelt = say.Text("at least %s", printed)
	case r.Op == content.OpAtMost:
		c.Spelt = say.Text("at most %s", printed)
	}
	// A limit on a card's damage or on HP loss would read as the total of a card or a turn.
	limits := r.Op != content.OpAdd && r.Op != content.OpMultiply
	onCards := a.Type != content.AnyType || (*content.Condition)(a).AsksForCard()
	if onCards && a.ThisCard != content.Yes && !slices.ContainsFunc(a.Tests, isOrdinal) {
		v.ofMany = true
	}
	phrase := quantities[r.Modify](v, a, c)
	switch {
	case limits && onCards && (r.Modify == content.QDamageDealt || r.Modify == content.QDamageTaken):
		phrase = say.Text("%s, per hit", phrase)
	case limits && !c.toZero && r.Modify == content.QHPLoss:
		phrase = say.Text("%s at a time", phrase)
	}
	switch {
	case r.Per == nil:
		return phrase
	case r.Step == 0 || startsFromNothing(r) || inPercent:
		return say.As("effect, per what", "%s %s", phrase, v.per(r.Per, r.Batch))
	}
	return say.As("effect, more, per what", "%s, %s %s", phrase, printedStep(r, copies), v.per(r.Per, r.Batch))
}

func printedStep(r *content.Rule, copies int64) string {
	step := r.Step
	if r.Op == content.OpAdd || r.Op == content.OpMultiply && !r.Compounds {
		step = scaled(step, copies)
	}
	switch {
	case r.Op != content.OpMultiply:
		return Modifier(content.OpAdd, step)
	case step < 0:
		return "−" + content.Factor(-step).String()
	}
	return "+" + content.Factor(step).String()
}

var bans = [...]say.Phrase{
	content.BanNonAttacks:  say.Mark("only attacks can be played"),
	content.BanDrawing:     say.Mark("effects cannot draw, and cards that draw cannot be played"),
	content.BanTargeting:   say.Mark("it cannot be targeted"),
	content.BanCracking:    say.Mark("your panes cannot crack"),
	content.BanHandDiscard: say.Mark("you keep your hand at turn end"),
	content.BanPlaying:     say.Mark("you cannot play %s"),
	content.BanLighting:    say.Mark("you cannot light %s"),
	content.BanBreaking:    say.Mark("you cannot break %s"),
	content.BanResting:     say.Mark("you cannot rest"),
	content.BanTempering:   say.Mark("you cannot temper at a kiln"),
}

func (v voice) ban(b content.Ban, a *asks) string {
	if b == content.BanBreaking {
		kind, _ := v.takeKind(a, paneWord, 2, true)
		return bans[b].Text(kind)
	}
	if b == content.BanPlaying || b == content.BanLighting {
		cards, _ := v.takeEvery(a)
		return bans[b].Text(cards)
	}
	if b == content.BanHandDiscard && v.ends == withNextTurn {
		return say.Text("you keep your hand this turn")
	}
	return bans[b].Text()
}

func (v voice) grant(r *content.Rule, a *asks) string {
	switch cards, n := v.takeEvery(a); {
	case r.Grant != content.NoKeyword:
		return say.Plural(n, "%s has %s", "%s have %s", cards, keywordName(r.Grant))
	case r.Waive != content.NoKeyword:
		return say.Plural(n, "%s loses %s", "%s lose %s", cards, keywordName(r.Waive))
	case r.GrantTag != "":
		return say.Plural(n, "%s counts as %s too", "%s count as %s too", cards, say.Authored(r.GrantTag))
	default: // the form of a card that lacks the keyword
		return say.Plural(n, "%s gains nothing", "%s gain nothing", cards)
	}
}
