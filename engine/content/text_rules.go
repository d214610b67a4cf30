package content

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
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

func (r *Rule) printed(copies int64, stacking Stacking) string {
	switch {
	case r.Op == OpAdd:
		return r.Op.Spell(scaled(r.Value, copies))
	case r.Op != OpMultiply || copies == 1:
		return r.Op.Spell(r.Value)
	case stacking == StackMultiply:
		return fmt.Sprintf("%s, %d times over", r.Op.Spell(r.Value), copies)
	}
	return r.Op.Spell(max(0, int64(Whole)+scaled(r.Value-int64(Whole), copies)))
}

// cardFields are the conditions that a noun phrase for the card can carry.
var cardFields = []string{"type", "tag", "rarity", "min_cost", "owned", "this_card", "first", "nth"}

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
		return r.modifierPhrase(cond, fmt.Sprintf("{%d}", skip+1))
	}
	return joined(", ", cond.clauses(), bans[r.Forbid].phrase)
}

func (r *Rule) reactionPhrase(cond *Condition, skip int) string {
	when, said := triggers[r.On].phrase, []string(nil)
	switch {
	case r.On == StatusApplied:
		when, said = fmt.Sprintf(when, cond.statusOr("a status")), []string{"status"}
	case r.On == DamageDealt || r.On == DamageTaken:
		when, said = fmt.Sprintf(when, cond.statusOr(cond.cardOr("anything"))), append([]string{"status"}, cardFields...)
	case strings.Contains(when, "%s"):
		when, said = fmt.Sprintf(when, cond.cardOr("a card")), cardFields
	}
	once := ""
	if r.Once != Always {
		once = "once a " + r.Once.String()
	}
	return joined(", ", once, when, cond.clauses(said...), strings.Join(effectPhrases(r.Effects, skip, AimDefault), " and "))
}

func (r *Rule) modifierPhrase(cond *Condition, n string) string {
	change := [...]string{OpBase: "a base of ", OpOverride: "exactly ", OpAtLeast: "at least ", OpAtMost: "at most "}[r.Op] + n
	said := slices.Clone(cardFields)
	cards, s := cond.cards(), ""
	if cond.singular() {
		s = "s"
	}
	var phrase string
	switch r.Modify {
	case QDamageDealt:
		said = append(said, "status", "target_has")
		switch {
		case cond.Status != nil:
			phrase = cond.Status.Title + " deals " + change
		case cond.aboutCard():
			phrase = cards + " deal" + s + " " + change
		default:
			phrase = "deal " + change + " damage"
		}
		if cond.TargetHas != nil {
			phrase += " to enemies with " + cond.TargetHas.Title
		}
	case QDamageTaken:
		said = append(said, "status", "target_has")
		phrase = "take " + change + " damage from " + cond.statusOr(cond.cardsOr("any hit"))
		if cond.TargetHas != nil {
			phrase += " by enemies with " + cond.TargetHas.Title
		}
	case QStacks:
		said = append(said, "status")
		phrase = words(cond.cardsOr(""), "apply "+change, cond.statusOr("of any status"))
	case QCost:
		phrase = cards + " cost" + s + " " + change
	case QCardRepeats:
		phrase = cards + " play" + s + " " + r.repeats(change)
	case QPaneRepeats:
		said = append(said, "pane")
		which := [...]string{AnySide: "each pane", ToLeft: "the pane to my left", ToRight: "the pane to my right"}[cond.Pane]
		phrase = which + " triggers " + r.repeats(change)
	case QOfferWeight:
		phrase = cards + " have " + change + " chance to be offered"
		if r.Op == OpOverride && r.Value == 0 {
			phrase = cards + " are never offered"
		}
	case QEnergy, QHand:
		phrase = change + " " + quantities[r.Modify].phrase
		if cond.Turn == 0 {
			phrase += " each turn"
		}
	default:
		phrase = joined(" from ", change+" "+quantities[r.Modify].phrase, cond.cardsOr(""))
	}
	return joined(", ", cond.clauses(said...), phrase)
}

func (r *Rule) repeats(change string) string {
	if r.Op == OpAdd && r.Value == 1 {
		return change + " time"
	}
	return change + " times"
}

func (c *Condition) aboutCard() bool { return slices.ContainsFunc(cardFields, c.gave) }
func (c *Condition) singular() bool  { return c.First != Always || c.Nth > 0 || c.ThisCard }

func (c *Condition) statusOr(otherwise string) string {
	if c.Status != nil {
		return c.Status.Title
	}
	return otherwise
}

func (c *Condition) cardsOr(otherwise string) string {
	if c.aboutCard() {
		return c.cards()
	}
	return otherwise
}

// cards names every card that the condition picks out.
func (c *Condition) cards() string {
	if c.singular() {
		return c.cardOr("")
	}
	return c.cardNoun("s")
}

// cardOr names one card that the condition picks out.
func (c *Condition) cardOr(otherwise string) string {
	noun := c.cardNoun("")
	switch {
	case !c.aboutCard():
		return otherwise
	case c.ThisCard:
		return "this"
	case c.First != Always:
		return "the first " + noun + " each " + c.First.String()
	case c.Nth > 0:
		return "the " + ordinal(c.Nth) + " " + noun + " of a turn"
	case strings.ContainsAny(noun[:1], "aeiou"):
		return "an " + noun
	}
	return "a " + noun
}

func (c *Condition) cardNoun(ending string) string {
	noun := "card"
	if c.Type != AnyType {
		noun = c.Type.String()
	}
	noun = words(c.Rarity.String(), c.Tag, noun+ending)
	if c.MinCost > 0 {
		noun += fmt.Sprintf(" costing %d+", c.MinCost)
	}
	if c.Owned {
		noun += " you own"
	}
	return noun
}

func ordinal(n int64) string {
	suffix := "th"
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		suffix = [...]string{1: "st", 2: "nd", 3: "rd"}[last]
	}
	return strconv.FormatInt(n, 10) + suffix
}

// clauses words every field of the condition but those already said.
func (c *Condition) clauses(said ...string) string {
	if c == nil {
		return ""
	}
	var parts []string
	for _, g := range c.given {
		if !slices.Contains(said, g.name) {
			parts = append(parts, c.clause(g.name))
		}
	}
	return joined(", ", slices.Compact(parts)...)
}

func (c *Condition) clause(field string) string {
	when := func(holds bool, clause string) string {
		if holds {
			return clause
		}
		return ""
	}
	switch field {
	case "status":
		return "if it is " + c.Status.Title
	case "unblocked":
		return when(c.Unblocked, "if unblocked")
	case "killed":
		return when(c.Killed, "if that kills")
	case "target_has":
		return "if it has " + c.TargetHas.Title
	case "has":
		return "with " + c.Has.Title
	case "hp_below":
		return fmt.Sprintf("below %d%% HP", c.HPBelow)
	case "hp_at_least":
		return fmt.Sprintf("at %d%% HP or more", c.HPAtLeast)
	case "no_shield":
		return when(c.NoShield, "with no shield")
	case "min_energy":
		return fmt.Sprintf("with %d+ energy left", c.MinEnergy)
	case "turn":
		return fmt.Sprintf("on turn %d", c.Turn)
	case "min_enemies":
		return fmt.Sprintf("with %d+ enemies", c.MinFoes)
	case "max_enemies":
		return fmt.Sprintf("with at most %d enemies", c.MaxFoes)
	case "room":
		return "in " + c.Room.String() + " rooms"
	case "pane":
		return "for the pane to my " + sideWords[c.Pane]
	}
	return "if it is " + c.cardOr("")
}
