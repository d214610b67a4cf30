package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// The wording of the verbs that act on fighters.

var (
	damage     = aimed{say.Mark("take %s damage"), say.Mark("deal %s damage"), say.Mark("deal %s damage to %s")}.amount
	loseHP     = aimed{say.Mark("lose %s HP"), say.Mark("drain %s HP"), say.Mark("drain %s HP from %s")}.amount
	shield     = aimed{say.Mark("gain %s shield"), say.Mark("give %s shield"), say.Mark("give %s shield to %s")}.amount
	loseShield = aimed{say.Mark("lose %s shield"), say.Mark("strip %s shield"), say.Mark("strip %s shield from %s")}.amount
	heal       = aimed{say.Mark("heal %s HP"), say.Mark("restore %s HP"), say.Mark("restore %s HP to %s")}.amount
	apply      = aimed{say.Mark("gain %s %s"), say.Mark("apply %s %s"), say.Mark("apply %s %s to %s")}.stacks
	remove     = aimed{say.Mark("lose %s %s"), say.Mark("remove %s %s"), say.Mark("remove %s %s from %s")}.stacks
)

// aimed words a verb done to oneself, to a target that goes without saying, and to one that is named last.
type aimed struct{ own, implied, named say.Phrase }

func (a aimed) amount(e *content.Effect, n say.Amount, whom string) string { return a.text(e, whom, n) }

func (a aimed) stacks(e *content.Effect, n say.Amount, whom string) string {
	return a.text(e, whom, n, e.Status.Title)
}

func (a aimed) text(e *content.Effect, whom string, args ...any) string {
	switch {
	case e.To == content.AimSelf:
		return a.own.Text(args...)
	case whom == "":
		return a.implied.Text(args...)
	}
	return a.named.Text(append(args, whom)...)
}

func loseHPThreat(e *content.Effect) string {
	if e.To == content.AimSelf {
		return say.As("enemy will", "fall apart")
	}
	return say.Text("drain you")
}

// takesNone reports whether an effect that takes something away was given an amount of 0.
func takesNone(e *content.Effect) bool { return e.Amount == 0 && !e.TakesAll }

func loseShieldBrief(e *content.Effect, n say.Amount, _ string) string {
	if takesNone(e) {
		return "−" + say.Text("%s shield", n)
	}
	return say.Text("−shield")
}

func loseShieldThreat(e *content.Effect) string {
	if e.To == content.AimSelf {
		return say.As("enemy will", "drop its shield")
	}
	return say.Text("strip your shield")
}

func applyBrief(e *content.Effect, n say.Amount, _ string) string {
	return say.As("stacks, status", "%s %s", n, e.Status.Title)
}

func applyThreat(e *content.Effect) string {
	switch {
	case e.Status.Threat != "":
		return e.Status.Threat
	case e.To == content.AimSelf || e.To == content.AimAllEnemies:
		return say.As("enemy will", "gain %s", e.Status.Title)
	}
	return say.As("enemy will", "apply %s", e.Status.Title)
}

func removeBrief(e *content.Effect, n say.Amount, _ string) string {
	if takesNone(e) {
		return "−" + applyBrief(e, n, "")
	}
	return "−" + e.Status.Title
}

func removeThreat(e *content.Effect) string { return say.As("enemy will", "remove %s", e.Status.Title) }

func hasten(e *content.Effect, n say.Amount, whom string) string {
	if whom != "" {
		return say.Plural(n.Count, "hasten %s on %s", "hasten %s on %s by %s", hastened(e), whom, n)
	}
	return say.Plural(n.Count, "hasten %s", "hasten %s by %s", hastened(e), n)
}

func hastenThreat(e *content.Effect) string { return say.As("enemy will", "hasten %s", hastened(e)) }

func hastened(e *content.Effect) string {
	if e.Status == nil {
		return say.Text("countdowns")
	}
	return e.Status.Title
}

func summon(e *content.Effect, n say.Amount, _ string) string {
	return say.As("enemies", "summon %s", several(n, e.Enemy.Title))
}
