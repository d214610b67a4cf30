package wording

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// asks is what a condition asks that has not been worded yet. A phrase takes the parts that it can
// carry, as "attacks deal" takes the type, and [voice.clauses] words all that is left. So nothing goes unsaid.
type asks content.Condition

// asksOf copies a condition, which may be nil.
func asksOf(c *content.Condition) *asks {
	if c == nil {
		return &asks{}
	}
	a := asks(*c)
	a.Tests = slices.Clone(c.Tests)
	return &a
}

// take returns a field's value, and clears it.
func take[T any](field *T) T {
	var none T
	value := *field
	*field = none
	return value
}

// takeTest removes the first test that matches, and returns it or nil.
func (a *asks) takeTest(matches func(*content.Test) bool) *content.Test {
	for i, t := range a.Tests {
		if matches(&t) {
			a.Tests = slices.Delete(a.Tests, i, i+1)
			return &t
		}
	}
	return nil
}

func (a *asks) isEmpty() bool {
	return a.Type == content.AnyType && !(*content.Condition)(a).DescribesCard() && len(a.Tests) == 0 &&
		a.Status == nil && a.Harmful == content.Unasked && a.From == content.AnyCause && a.Pane == content.NoSide && a.Room == content.NoRoom &&
		a.Not == nil && len(a.Any) == 0 && len(a.All) == 0 && a.Chance == 0
}

// takeStatus names the status that is asked about: one of them, or with n of 2, all such. It is empty if none is.
func (a *asks) takeStatus(n int64) string {
	if a.Status != nil {
		return take(&a.Status).Title
	}
	if a.Harmful == content.Unasked {
		return ""
	}
	return yesOrNo(take(&a.Harmful), say.Plural(n, "a harmful status", "harmful statuses"), say.Plural(n, "a harmless status", "harmless statuses"))
}

// takePane names the pane that is asked about, and returns the number that a verb agrees with.
func (a *asks) takePane(n int64) (string, int64) {
	switch take(&a.Pane) {
	case content.ToLeft:
		return Zone(content.LeftPane), 1
	case content.ToRight:
		return Zone(content.RightPane), 1
	case content.EitherSide:
		return say.Plural(n, "a pane beside me", "panes beside me"), n
	case content.AnyPane:
		return say.Plural(n, "a pane", "your panes"), n
	case content.NoSide:
	}
	return "", n
}

func (a *asks) takeCause(n int64) string {
	switch take(&a.From) {
	case content.ByCard:
		return say.Plural(n, "a card", "your cards")
	case content.ByPane:
		return say.Plural(n, "a pane", "your panes")
	case content.ByStatus:
		return say.Plural(n, "a status", "statuses")
	case content.ByEnemy:
		return say.Plural(n, "an enemy's move", "enemies' moves")
	case content.ByOil:
		return say.Plural(n, "an oil", "your oils")
	case content.ByEvent:
		return say.Plural(n, "an event", "events")
	case content.AnyCause:
	}
	return ""
}

// takeSource names what a hit or a gain must come from, if anything, and returns the number that a verb agrees with.
func (v voice) takeSource(a *asks, n int64) (string, int64) {
	if a.Status != nil {
		n = 1
	}
	if status := a.takeStatus(n); status != "" {
		return status, n
	}
	if pane, n := a.takePane(n); pane != "" {
		return pane, n
	}
	if cards, n := v.takeCards(a, n, false); cards != "" {
		return cards, n
	}
	return a.takeCause(n), n
}

// fromSource adds to a phrase what its hit or gain must come from, if anything.
func (v voice) fromSource(phrase string, a *asks, n int64) string {
	if source, _ := v.takeSource(a, n); source != "" {
		return say.As("bonus or happening, its source", "%s from %s", phrase, source)
	}
	return phrase
}

// takeEnemies wraps a noun for the other party in what is asked of it, and reports whether anything was.
func (v voice) takeEnemies(a *asks, noun string) (_ string, asked bool) {
	if v.target == you {
		return noun, false
	}
	if t := a.takeTest(func(t *content.Test) bool {
		return t.Count.AboutTarget() && t.Count.Kind == content.CountStacks && againstNumber(t)
	}); t != nil {
		noun, asked = say.As("enemies, status", "%s with %s", noun, v.soMany(t)), true
	}
	if t := a.takeTest(func(t *content.Test) bool {
		return t.Count.AboutTarget() && t.Count.Is(content.GaugeHPPercent) && againstNumber(t)
	}); t != nil {
		noun, asked = say.As("enemies, below some HP", "%s %s", noun, atHP(t)), true
	}
	return noun, asked
}

func yesOrNo(s content.Switch, yes, no string) string {
	return [...]string{content.Yes: yes, content.No: no}[s]
}
