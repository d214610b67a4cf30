package wording

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// clauses words every field of the condition but those already said.
func clauses(c *content.Condition, said ...string) string {
	if c == nil {
		return ""
	}
	var parts []string
	for _, field := range fields(c) {
		if !slices.Contains(said, field) {
			parts = append(parts, clause(c, field))
		}
	}
	return say.List(slices.Compact(parts)...)
}

// targetFields are the conditions on the other party.
var targetFields = []string{"target_has", "target_hp_below", "target_attacks"}

func aboutTarget(c *content.Condition) bool {
	return c != nil && slices.ContainsFunc(targetFields, gave(c))
}

// targetClauses words the conditions on the other party alone.
func targetClauses(c *content.Condition, word func(c *content.Condition, field string) string) string {
	var parts []string
	for _, field := range targetFields {
		if c != nil && gave(c)(field) {
			parts = append(parts, word(c, field))
		}
	}
	return say.List(parts...)
}

// namedTargetClause is for an effect that reaches someone else, where "it" would mislead.
func namedTargetClause(c *content.Condition, field string) string {
	switch field {
	case "target_has":
		return say.Text("if the target has %s", c.Written.TargetHas.Title)
	case "target_hp_below":
		return say.Text("if the target is below %d%% HP", *c.Written.TargetHPBelow)
	}
	return yesOrNo(c.Written.TargetAttacks, say.Text("if the target means to attack"), say.Text("if the target does not mean to attack"))
}

// clause words one field of a condition.
func clause(c *content.Condition, field string) string {
	if slices.Contains(cardFields, field) {
		return say.Text("if it is %s", cardOr(c, ""))
	}
	if fieldClauses[field] == nil {
		return field
	}
	return fieldClauses[field](c)
}

// fieldClauses words each field of a condition that is not among cardFields, by its key.
var fieldClauses = map[string]func(*content.Condition) string{
	"status": func(c *content.Condition) string { return say.Text("if it is %s", c.Status.Title) },
	"unblocked": func(c *content.Condition) string {
		return yesOrNo(c.Written.Unblocked, say.Text("if unblocked"), say.Text("if none gets through"))
	},
	"killed": func(c *content.Condition) string {
		return yesOrNo(c.Written.Killed, say.Text("if that kills"), say.Text("if that does not kill"))
	},
	"target_has":  func(c *content.Condition) string { return say.Text("if it has %s", c.Written.TargetHas.Title) },
	"has":         func(c *content.Condition) string { return say.Text("with %s", c.Written.Has.Title) },
	"hp_below":    func(c *content.Condition) string { return say.Text("below %d%% HP", *c.Written.HPBelow) },
	"hp_at_least": func(c *content.Condition) string { return say.Text("at %d%% HP or more", c.Written.HPAtLeast) },
	"no_shield": func(c *content.Condition) string {
		return yesOrNo(c.Written.NoShield, say.Text("with no shield"), say.Text("with any shield"))
	},
	"min_energy":  func(c *content.Condition) string { return say.Text("with %d+ energy left", c.Written.MinEnergy) },
	"turn":        func(c *content.Condition) string { return say.Text("on turn %d", *c.Written.Turn) },
	"min_enemies": func(c *content.Condition) string { return say.Text("with %d+ enemies", c.Written.MinFoes) },
	"max_enemies": func(c *content.Condition) string {
		if *c.Written.MaxFoes == 0 {
			return say.Text("with no enemy left")
		}
		return say.Plural(*c.Written.MaxFoes, "with at most %d enemy", "with at most %d enemies", *c.Written.MaxFoes)
	},
	"room":       func(c *content.Condition) string { return say.Text("in %s rooms", Room(c.Room)) },
	"pane":       func(c *content.Condition) string { return say.Text("for %s", paneOr(c, say.Text("a pane"))) },
	"min_shield": func(c *content.Condition) string { return say.Text("with %d+ shield", c.Written.MinShield) },
	"empty_hand": func(c *content.Condition) string {
		return yesOrNo(c.Written.EmptyHand, say.Text("with an empty hand"), say.Text("with a card left in hand"))
	},
	"discarded": func(c *content.Condition) string {
		return yesOrNo(c.Written.Discarded, say.Text("if you discarded this turn"), say.Text("if you have not discarded this turn"))
	},
	"every":           func(c *content.Condition) string { return say.Text("every %s turn", ordinal(*c.Written.Every)) },
	"min_turn":        func(c *content.Condition) string { return say.Text("from turn %d", c.Written.MinTurn) },
	"target_hp_below": func(c *content.Condition) string { return say.Text("if it is below %d%% HP", *c.Written.TargetHPBelow) },
	"target_attacks": func(c *content.Condition) string {
		return yesOrNo(c.Written.TargetAttacks, say.Text("if it means to attack"), say.Text("if it does not mean to attack"))
	},
	"place": func(c *content.Condition) string {
		return [...]say.Phrase{content.Leftmost: say.Mark("if I am leftmost"), content.Rightmost: say.Mark("if I am rightmost")}[c.Written.Place].Text()
	},
	"beside": func(c *content.Condition) string { return say.Text("beside a %s pane", say.Authored(c.Written.Beside)) },
}

func statusOr(c *content.Condition, otherwise string) string {
	if c.Status != nil {
		return c.Status.Title
	}
	return otherwise
}

func paneOr(c *content.Condition, otherwise string) string {
	if c.Pane == content.NoSide {
		return otherwise
	}
	return [...]say.Phrase{
		content.ToLeft: say.Mark("the pane to my left"), content.ToRight: say.Mark("the pane to my right"),
		content.EitherSide: say.Mark("a pane beside me"), content.AnyPane: say.Mark("a pane"),
	}[c.Pane].Text()
}

func yesOrNo(s content.Switch, yes, no string) string {
	return [...]string{content.Yes: yes, content.No: no}[s]
}

func ordinal(n int64) string {
	if last := n % 10; last >= 1 && last <= 3 && n%100/10 != 1 {
		return [...]say.Phrase{1: say.Mark("%dst"), 2: say.Mark("%dnd"), 3: say.Mark("%drd")}[last].Text(n)
	}
	return say.Text("%dth", n)
}
