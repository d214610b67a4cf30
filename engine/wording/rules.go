package wording

import (
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Modifier writes a modifier's value as ledgers and rule text show it.
func Modifier(o content.Op, value int64) string {
	if o == content.OpAfterShield {
		o = content.OpAdd
	}
	switch {
	case o == content.OpMultiply:
		return "×" + content.Factor(value).String()
	case o == content.OpAdd && value < 0:
		return "−" + strconv.FormatInt(-value, 10)
	case o == content.OpAdd:
		return "+" + strconv.FormatInt(value, 10)
	}
	return strconv.FormatInt(value, 10)
}

func printedValue(r *content.Rule, copies int64) string {
	switch {
	case r.Op == content.OpAdd:
		return Modifier(r.Op, scaled(r.Value, copies))
	case r.Op != content.OpMultiply || copies == 1:
		return Modifier(r.Op, r.Value)
	case r.Compounds:
		return say.Text("%s, %d times over", Modifier(r.Op, r.Value), copies)
	}
	return Modifier(r.Op, max(0, int64(content.Whole)+scaled(r.Value-int64(content.Whole), copies)))
}

// rulePhrase words a rule whose placeholders are numbered after skip.
func rulePhrase(r *content.Rule, skip int) string {
	cond := r.If
	if cond == nil {
		cond = &content.Condition{}
	}
	switch {
	case r.On != content.NoTrigger:
		return reactionPhrase(r, cond, skip)
	case r.Modify != content.NoQuantity:
		return modifierPhrase(r, cond, placeholderFor(skip))
	}
	return say.List(clauses(cond), bans[r.Forbid].Text())
}

func reactionPhrase(r *content.Rule, cond *content.Condition, skip int) string {
	var when string
	var said []string
	switch trigger := triggers[r.On]; {
	case r.On == content.StatusApplied:
		when, said = trigger.Text(statusOr(cond, say.Text("a status"))), []string{"status"}
	case r.On == content.DamageDealt || r.On == content.DamageTaken:
		when, said = trigger.Text(statusOr(cond, cardOr(cond, say.Text("anything")))), append([]string{"status"}, cardFields...)
	case r.On == content.PaneTriggered:
		when, said = trigger.Text(paneOr(cond, say.Text("a pane"))), []string{"pane"}
	case strings.Contains(string(trigger), "%s"):
		when, said = trigger.Text(cardOr(cond, say.Text("a card"))), cardFields
	default:
		when = trigger.Text()
	}
	var deeds string
	for i, deed := range effectPhrases(r.Effects, skip, content.AimDefault) {
		if i > 0 {
			deed = say.As("two effects", "%s and %s", deeds, deed)
		}
		deeds = deed
	}
	return provided(say.List(once(r.Once), when, clauses(cond, said...)), deeds)
}

// provided puts what happens with its conditions, if it has any.
func provided(conditions, deed string) string {
	if conditions == "" {
		return deed
	}
	return say.As("conditions, effect", "%s, %s", conditions, deed)
}

func modifierPhrase(r *content.Rule, cond *content.Condition, n string) string {
	change := say.Amount{Spelt: n, Count: r.Value}
	switch {
	case r.Op == content.OpBase:
		change.Spelt = say.Text("a base of %s", n)
	case r.Op == content.OpOverride && r.Modify != content.QCost:
		change.Spelt = say.Text("exactly %s", n)
	case r.Op == content.OpAtLeast:
		change.Spelt = say.Text("at least %s", n)
	case r.Op == content.OpAtMost:
		change.Spelt = say.Text("at most %s", n)
	}
	if quantities[r.Modify] == nil {
		return n
	}
	phrase, said := quantities[r.Modify](r, cond, change)
	if onDamage := r.Modify == content.QDamageDealt || r.Modify == content.QDamageTaken; onDamage && aboutCard(cond) && r.Op != content.OpAdd && r.Op != content.OpMultiply {
		phrase = say.Text("%s, per hit", phrase) // or it would read as the total of a card or a turn
	}
	if r.Per != nil {
		phrase = say.As("effect, per what", "%s %s", phrase, countPhrase(r.Per, r.Batch))
	}
	return provided(clauses(cond, slices.Concat(cardFields, said)...), phrase)
}

var triggers = map[content.Trigger]say.Phrase{
	content.RunStart:      say.Mark("when the run begins"),
	content.BeforeChoice:  say.Mark("before each offer"),
	content.AfterWin:      say.Mark("after each win"),
	content.OnLoss:        say.Mark("when you would die"),
	content.FightStart:    say.Mark("at fight start"),
	content.FightEnd:      say.Mark("at fight end"),
	content.TurnStart:     say.Mark("at turn start"),
	content.TurnEnd:       say.Mark("at turn end"),
	content.DamageDealt:   say.Mark("when %s hits"),
	content.DamageTaken:   say.Mark("when hit by %s"),
	content.ShieldGained:  say.Mark("when you gain shield"),
	content.StatusApplied: say.Mark("when you apply %s"),
	content.Due:           say.Mark("when it is due"),
	content.Death:         say.Mark("on death"),
	content.CardPlayed:    say.Mark("when you play %s"),
	content.CardDrawn:     say.Mark("when you draw %s"),
	content.CardDiscarded: say.Mark("when you discard %s"),
	content.CardShattered: say.Mark("when %s shatters"),
	content.Shuffle:       say.Mark("when you reshuffle"),
	content.EnemyDeath:    say.Mark("when an enemy dies"),
	content.PaneCracked:   say.Mark("when a pane cracks"),
	content.PaneTriggered: say.Mark("when %s triggers"),
}

var bans = map[content.Ban]say.Phrase{
	content.BanNonAttacks:  say.Mark("only attacks can be played"),
	content.BanDrawing:     say.Mark("effects cannot draw, and cards that draw cannot be played"),
	content.BanTargeting:   say.Mark("cannot be targeted"),
	content.BanCracking:    say.Mark("your panes cannot crack"),
	content.BanHandDiscard: say.Mark("you keep your hand at turn end"),
}
