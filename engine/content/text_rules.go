package content

import (
	"slices"
	"strconv"
	"strings"

	"github.com/glasswick/glasswick/engine/say"
)

// Spell writes a modifier's value as ledgers and rule text show it.
func (o Op) Spell(value int64) string {
	switch {
	case o == OpMultiply:
		return "×" + Factor(value).String()
	case o == OpAdd && value < 0:
		return "−" + strconv.FormatInt(-value, 10)
	case o == OpAdd:
		return "+" + strconv.FormatInt(value, 10)
	}
	return strconv.FormatInt(value, 10)
}

func (r *Rule) printed(copies int64) string {
	switch {
	case r.Op == OpAdd:
		return r.Op.Spell(scaled(r.Value, copies))
	case r.Op != OpMultiply || copies == 1:
		return r.Op.Spell(r.Value)
	case r.Compounds:
		return say.Text("%s, %d times over", r.Op.Spell(r.Value), copies)
	}
	return r.Op.Spell(max(0, int64(Whole)+scaled(r.Value-int64(Whole), copies)))
}

// cardFields are the conditions that a noun phrase for the card can carry.
var cardFields = []string{"type", "tag", "rarity", "min_cost", "free", "tempered", "owned", "this_card", "first", "nth"}

// phrase words a rule whose placeholders are numbered after skip.
func (r *Rule) phrase(skip int) string {
	cond := r.If
	if cond == nil {
		cond = &Condition{}
	}
	switch {
	case r.On != NoTrigger:
		return r.reactionPhrase(cond, skip)
	case r.Modify != NoQuantity:
		return r.modifierPhrase(cond, placeholderFor(skip))
	}
	return say.List(cond.clauses(), bans[r.Forbid].phrase.Text())
}

func (r *Rule) reactionPhrase(cond *Condition, skip int) string {
	var when string
	var said []string
	switch trigger := triggers[r.On].phrase; {
	case r.On == StatusApplied:
		when, said = trigger.Text(cond.statusOr(say.Text("a status"))), []string{"status"}
	case r.On == DamageDealt || r.On == DamageTaken:
		when, said = trigger.Text(cond.statusOr(cond.cardOr(say.Text("anything")))), append([]string{"status"}, cardFields...)
	case r.On == PaneTriggered:
		when, said = trigger.Text(cond.paneOr(say.Text("a pane"))), []string{"pane"}
	case strings.Contains(string(trigger), "%s"):
		when, said = trigger.Text(cond.cardOr(say.Text("a card"))), cardFields
	default:
		when = trigger.Text()
	}
	var deeds string
	for i, deed := range effectPhrases(r.Effects, skip, AimDefault) {
		if i > 0 {
			deed = say.As("two effects", "%s and %s", deeds, deed)
		}
		deeds = deed
	}
	return provided(say.List(r.Once.once(), when, cond.clauses(said...)), deeds)
}

// provided puts what happens with its conditions, if it has any.
func provided(conditions, deed string) string {
	if conditions == "" {
		return deed
	}
	return say.As("conditions, effect", "%s, %s", conditions, deed)
}

func (r *Rule) modifierPhrase(cond *Condition, n string) string {
	change := say.Amount{Spelt: n, Count: r.Value}
	switch {
	case r.Op == OpBase:
		change.Spelt = say.Text("a base of %s", n)
	case r.Op == OpOverride && r.Modify != QCost:
		change.Spelt = say.Text("exactly %s", n)
	case r.Op == OpAtLeast:
		change.Spelt = say.Text("at least %s", n)
	case r.Op == OpAtMost:
		change.Spelt = say.Text("at most %s", n)
	}
	phrase, said := r.modification(cond, change)
	if onDamage := r.Modify == QDamageDealt || r.Modify == QDamageTaken; onDamage && cond.aboutCard() && r.Op != OpAdd && r.Op != OpMultiply {
		phrase = say.Text("%s, per hit", phrase) // or it would read as the total of a card or a turn
	}
	if r.Per != PerNothing {
		phrase = say.As("effect, per what", "%s %s", phrase, r.Per.phrase(r.Batch, r.Status))
	}
	return provided(cond.clauses(slices.Concat(cardFields, said)...), phrase)
}

// modification words a change, and lists the conditions that it has worded besides the card's.
func (r *Rule) modification(cond *Condition, change say.Amount) (phrase string, said []string) {
	cards, count, cancels := cond.cards(), cond.cardCount(), r.Op == OpOverride && r.Value == 0
	switch r.Modify {
	case QDamageDealt:
		return damageDealt(cond, change)
	case QDamageTaken:
		source := cond.statusOr(cond.cardsOr(say.Text("any hit")))
		if phrase = say.Text("take %s damage from %s", change, source); cond.TargetHas != nil {
			phrase = say.Text("take %s damage from %s by enemies with %s", change, source, cond.TargetHas.Title)
		}
		return phrase, []string{"status", "target_has"}
	case QStacks:
		status := cond.statusOr(say.Text("of any status"))
		if phrase = say.Text("apply %s %s", change, status); cond.aboutCard() {
			phrase = say.Plural(count, "%s applies %s %s", "%s apply %s %s", cards, change, status)
		}
		return phrase, []string{"status"}
	case QCost:
		return say.Plural(count, "%s costs %s", "%s cost %s", cards, change), nil
	case QCardRepeats:
		return say.Plural(count, "%s plays %s", "%s play %s", cards, r.repeats(change)), nil
	case QPaneRepeats:
		return say.Text("%s triggers %s", cond.paneOr(say.Text("each pane")), r.repeats(change)), []string{"pane"}
	case QEnemyHP:
		return say.Text("enemies have %s HP", change), nil
	case QShieldLost:
		if cancels {
			return say.Text("keep your shield between turns"), nil
		}
		return say.Text("lose %s shield at turn start", change), nil
	case QOfferWeight:
		if cancels {
			return say.Text("%s are never offered", cards), nil
		}
		return say.Text("%s have %s chance to be offered", cards, change), nil
	case QEnergy, QHand:
		if phrase = quantities[r.Modify].phrase.Text(change); cond.Turn == nil && cond.Every == nil {
			phrase = say.Text("%s each turn", phrase)
		}
	default:
		if phrase = quantities[r.Modify].phrase.Text(change); cond.aboutCard() {
			phrase = say.As("bonus, kind of card", "%s from %s", phrase, cards)
		}
	}
	return phrase, nil
}

func damageDealt(cond *Condition, change say.Amount) (phrase string, said []string) {
	said = []string{"status", "target_has"}
	switch {
	case cond.Status != nil:
		phrase = say.Text("%s deals %s", cond.Status.Title, change)
	case cond.Pane != NoSide:
		phrase, said = say.Text("%s deals %s damage", cond.paneOr(""), change), append(said, "pane")
	case cond.aboutCard():
		phrase = say.Plural(cond.cardCount(), "%s deals %s", "%s deal %s", cond.cards(), change)
	default:
		phrase = say.Text("deal %s damage", change)
	}
	if cond.TargetHas != nil {
		phrase = say.Text("%s to enemies with %s", phrase, cond.TargetHas.Title)
	}
	return phrase, said
}

func (r *Rule) repeats(change say.Amount) string {
	count := r.Value
	if r.Op != OpAdd {
		count = max(count, 2)
	}
	return say.Plural(count, "%s time", "%s times", change)
}
