package wording

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// A clause is one thing that a condition asks.
type clause struct {
	// statement can follow "if", "unless" or "or": "you have 8+ shield".
	statement string
	// short stands in place of "if" and the statement, if there is a better way to say it: "with 8+ shield".
	short string
	// denied is the statement that must not hold, for a clause that is a denial.
	denied string
	// with is what follows "with" in short, so that the next clause can share the word.
	with string
	// state is what the pane that speaks is said to be, so that several can share an "if".
	state string
}

// being says how the pane that speaks is. It leaves itself out, unless the rule has just named another pane or a card.
func (v voice) being(state string) clause {
	c := clause{statement: say.As("state of a pane", "I am %s", state), state: state}
	if v.on != content.PaneTriggered && triggers[v.on].cards == "" && !v.inWhere {
		c.short = say.As("state of a pane", "if %s", state)
	}
	return c
}

func (v voice) whileBeing(state string) clause {
	c := v.being(state)
	c.short = say.As("state of a pane", "while %s", state)
	return c
}

func withSome(statement, things string) clause {
	return clause{statement: statement, short: say.As("condition", "with %s", things), with: things}
}

func shortly(statement, short string) clause { return clause{statement: statement, short: short} }

func stating(statement string) clause { return clause{statement: statement} }

func denying(statement string) clause {
	return clause{statement: say.As("statement", "not (%s)", statement), short: say.As("statement", "unless %s", statement), denied: statement}
}

func (c clause) opening() string {
	if c.short != "" {
		return c.short
	}
	return say.As("statement", "if %s", c.statement)
}

// conditions words all that is left of a condition, to stand before what happens. It is empty if nothing is left.
func (v voice) conditions(a *asks) string { return openings(v.clauses(a)) }

func openings(clauses []clause) string {
	var parts []string
	for len(clauses) > 0 {
		// Statements in a row share one "if".
		n := slices.IndexFunc(clauses, func(c clause) bool { return c.short != "" })
		if n == 0 && len(clauses) > 1 && clauses[0].with != "" && clauses[1].with != "" {
			clauses[1] = withSome("", both([]string{clauses[0].with, clauses[1].with}))
			clauses = clauses[1:]
			continue
		}
		if n == 0 {
			parts, clauses = append(parts, clauses[0].short), clauses[1:]
			continue
		}
		if n < 0 {
			n = len(clauses)
		}
		parts, clauses = append(parts, stating(both(statements(clauses[:n]))).opening()), clauses[n:]
	}
	return say.List(parts...)
}

func statements(clauses []clause) []string {
	all := make([]string, len(clauses))
	for i, c := range clauses {
		all[i] = c.statement
	}
	return all
}

func (v voice) clauses(a *asks) []clause {
	if a.isEmpty() {
		return nil
	}
	clauses := slices.Concat(v.cardClauses(a), sourceClauses(a))
	if a.Room != content.NoRoom {
		room := Room(a.Room)
		clauses = append(clauses, shortly(say.Text("you are in %s", a.takeRoom()), say.Text("in %s rooms", room)))
	}
	for i := range a.Tests {
		clauses = append(clauses, v.test(&a.Tests[i]))
	}
	for i := range a.All {
		clauses = append(clauses, v.clauses(asksOf(&a.All[i]))...)
	}
	if len(a.Any) > 0 {
		clauses = append(clauses, v.anyOf(a.Any, len(clauses) > 0))
	}
	if a.Not != nil {
		clauses = append(clauses, v.negation(a.Not))
	}
	if a.Chance > 0 {
		clauses = append(clauses, byChance(a.Chance))
	}
	return clauses
}

func byChance(percent int64) clause {
	return shortly(say.Text("a chance of %d%% comes up", percent), say.Text("%d%% of the time", percent))
}

// negation words `not`. Where the opposite can be stated outright, it is.
func (v voice) negation(c *content.Condition) clause {
	if rest := asksOf(c); take(&rest.Chance) > 0 && rest.isEmpty() {
		return byChance(100 - c.Chance)
	}
	not, a := denying(v.statement(c, false)), asksOf(c)
	t := a.takeTest(func(t *content.Test) bool { return againstNumber(t) && !t.AboutTarget() && !t.NeedsCard() })
	if t == nil || !a.isEmpty() {
		return not
	}
	switch opposites := map[content.Relation]content.Relation{
		content.AtLeast: content.Below, content.Below: content.AtLeast, content.AtMost: content.Above, content.Above: content.AtMost,
	}; {
	case t.Is != content.Equal:
		t.Is = opposites[t.Is]
	case isNone(t):
		t.Is = content.Above
	default:
		return not
	}
	not.statement = v.test(t).statement
	return not
}

// statement words a whole condition. One that has several parts is bracketed if it stands among others.
func (v voice) statement(c *content.Condition, amongOthers bool) string {
	switch all := statements(v.clauses(asksOf(c))); {
	case len(all) == 0:
		return say.Text("anything is so")
	case len(all) > 1 && amongOthers:
		return "(" + both(all) + ")"
	default:
		return both(all)
	}
}

func (v voice) anyOf(options []content.Condition, amongOthers bool) clause {
	all, states := make([]string, len(options)), make([]string, len(options))
	for i := range options {
		all[i] = v.statement(&options[i], len(options) > 1)
		if clauses := v.clauses(asksOf(&options[i])); len(clauses) == 1 {
			states[i] = clauses[0].state
		}
	}
	if !slices.Contains(states, "") {
		return v.being(either(states))
	}
	if amongOthers && len(all) > 1 {
		return stating(say.As("statements", "either %s", either(all)))
	}
	return stating(either(all))
}

// isCard says what the card concerned is.
func (v voice) isCard(what string) clause {
	return stating(say.As("card, kind of card", "%s is %s", v.subjectCard(), what))
}

// subjectCard is the card concerned, which an enemy's move or a status's hit may stand in for.
func (v voice) subjectCard() string {
	if v.playsItself() || v.owner == ofEnemy {
		return v.thatCard()
	}
	return say.As("card", "it")
}

func (v voice) cardClauses(a *asks) (clauses []clause) {
	for t := a.takeOrdinal(); t != nil; t = a.takeOrdinal() {
		clauses = append(clauses, v.placeInOrder(t))
	}
	if a.ThisCard == content.Yes {
		a.ThisCard = content.Unasked
		clauses = append(clauses, v.isCard(Zone(content.ThisCard)))
	}
	if a.Broken != content.Unasked && v.playsItself() {
		broken := say.Text("you broke this")
		if take(&a.Broken) == content.Yes {
			clauses = append(clauses, shortly(broken, say.Text("if broken")))
		} else {
			unbroken := denying(broken)
			unbroken.short = say.Text("unless broken")
			clauses = append(clauses, unbroken)
		}
	}
	// "It is a tempered card" and "it is a card costing 2+" have shorter ways of being said.
	rest := *a
	tempered := take(&rest.Tempered)
	if rest.Type == content.AnyType && !(*content.Condition)(&rest).DescribesCard() && len(rest.Any) == 0 {
		if a.Tempered = content.Unasked; tempered != content.Unasked {
			clauses = append(clauses, v.isCard(yesOrNo(tempered, say.As("card", "tempered"), say.As("card", "untempered"))))
		}
		return clauses
	}
	if kind, asked := v.takeKind(a, cardWord, 1, false); asked {
		clauses = append(clauses, v.isCard(withArticle(kind)))
	}
	return clauses
}

func sourceClauses(a *asks) (clauses []clause) {
	for status := a.takeStatus(1); status != ""; status = a.takeStatus(1) {
		clauses = append(clauses, stating(say.Text("the status is %s", status)))
	}
	pane, _ := a.takePane(1)
	for _, source := range []string{pane, a.takeCause(1)} {
		if source != "" {
			clauses = append(clauses, stating(say.Text("the source is %s", source)))
		}
	}
	return clauses
}

// provided puts what happens with its conditions, if it has any.
func provided(conditions, deed string) string {
	if conditions == "" {
		return deed
	}
	return say.As("conditions, effect", "%s, %s", conditions, deed)
}

// restriction words a condition as a limit, with one phrase for what must hold and another for what must not.
func (v voice) restriction(a *asks, only, notIf say.Phrase) string {
	switch clauses := v.clauses(a); {
	case len(clauses) == 0:
		return ""
	case len(clauses) == 1 && clauses[0].denied != "":
		return notIf.Text(clauses[0].denied)
	default:
		// After "only", an "unless" would read as an exception to the rest.
		if slices.ContainsFunc(clauses, func(c clause) bool { return c.denied != "" }) {
			return only.Text(stating(both(statements(clauses))).opening())
		}
		return only.Text(openings(clauses))
	}
}

// Condition is a requirement as a sentence, or "" for none.
func Condition(c *content.Condition) string {
	return sentences([]string{voice{}.restriction(asksOf(c), say.Mark("only %s"), say.Mark("not if %s"))})
}
