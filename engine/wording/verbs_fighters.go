package wording

import (
	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// The wording of the verbs that act on fighters, and on the course of a fight.

func fighterVerbs() map[content.Verb]verbWording {
	return map[content.Verb]verbWording{
		content.DoDamage: {
			phrase: damage, equal: damageEqual.amount, more: say.Mark("deal %s more"), usually: content.AimTarget,
			brief: ownOrOthers(say.Mark("take %s dmg"), say.Mark("%s dmg")), threat: will(say.Mark("damage")), measure: say.Mark("unblocked damage dealt"),
		},
		content.DoLoseHP: {phrase: loseHP, equal: losingHPEqual.amount, brief: ownOrOthers(losingHP.own, losingHP.implied), threat: loseHPThreat, measure: say.Mark("HP lost"), term: TermLosingHP},
		content.DoShield: {
			phrase: shield.amount, equal: shieldEqual.amount, more: say.Mark("gain %s more"), usually: content.AimSelf,
			brief: ownOrOthers(say.Mark("%s shield"), shield.implied), gain: say.Mark("%s shield"), threat: will(say.Mark("shield")), measure: say.Mark("shield gained"), term: TermShield,
		},
		content.DoLoseShield: {phrase: stripShield, brief: loseShieldBrief, threat: loseShieldThreat, measure: say.Mark("shield lost"), term: TermShield},
		content.DoHeal:       {phrase: heal.amount, equal: healEqual.amount, brief: ownOrOthers(heal.own, say.Mark("heal foe %s")), threat: will(say.Mark("heal")), measure: say.Mark("HP healed")},
		content.DoApply:      {phrase: apply.stacks, equal: applyEqual.stacks, brief: applyBrief, threat: applyThreat, done: say.Mark("%s applied"), things: stackWord},
		content.DoRemove:     {phrase: remove.stacks, brief: removeBrief, threat: removeThreat, done: say.Mark("%s removed"), things: stackWord},
		content.DoRaise:      {phrase: raise, equal: raiseEqual, brief: raiseBrief, threat: raiseThreat, done: say.Mark("%s gained"), things: pointWord},
		content.DoLower:      {phrase: lower, brief: removeBrief, threat: lowerThreat, done: say.Mark("%s lost"), things: pointWord},
		content.DoHasten:     {phrase: hasten, brief: hastenBrief, threat: hastenThreat, term: TermHasten},

		content.DoEnergy: {
			phrase: keepers(say.Mark("gain %s energy"), say.Mark("you gain %s energy")), equal: keepers(say.Mark("gain energy equal to %s"), say.Mark("you gain energy equal to %s")),
			brief: numbered(say.Mark("+%s energy")), gain: say.Mark("%s energy"), measure: say.Mark("energy gained"),
		},
		content.DoLoseEnergy: {
			phrase: keepers(say.Mark("lose %s energy"), say.Mark("you lose %s energy")),
			brief:  loseEnergyBrief, threat: will(say.Mark("sap your energy")), measure: say.Mark("energy lost"), term: TermEnergy,
		},
		content.DoEndTurn:   {phrase: endTurn, brief: unnumbered(say.Mark("end turn")), threat: will(say.Mark("end your turn"))},
		content.DoExtraTurn: {phrase: extraTurn, brief: unnumbered(say.Mark("extra turn")), threat: will(say.Mark("give you a turn"))},
		content.DoChoose:    {phrase: chooseOne, brief: chooseBrief},

		content.DoSummon: {phrase: summon, brief: numbered(say.Mark("summon %s")), threat: will(say.Mark("summon")), done: say.Mark("%s summoned"), things: gauges[content.GaugeEnemies].unit},
		content.DoIntend: {phrase: intend, threat: will(say.Mark("change its plan")), term: TermIntent},
		content.DoBecome: {phrase: become, threat: will(say.Mark("change form"))},
		content.DoFlee:   {phrase: unnumbered(say.Mark("it flees")), threat: will(say.Mark("flee"))},
	}
}

func stackWord(n int64) string { return say.Plural(n, "stack", "stacks") }
func pointWord(n int64) string { return say.Plural(n, "point", "points") }

// aimed words a verb done to oneself, to a target that goes without saying, and to one that is named last.
// An enemy's rule needs a subject, so its and yours say what happens to the enemy and to the player.
type aimed struct{ own, implied, named, its, yours say.Phrase }

var (
	dealing     = aimed{say.Mark("take %s damage"), say.Mark("deal %s damage"), say.Mark("deal %s damage to %s"), say.Mark("it takes %s damage"), say.Mark("you take %s damage")}
	losingHP    = aimed{say.Mark("lose %s HP"), say.Mark("drain %s HP"), say.Mark("drain %s HP from %s"), say.Mark("it loses %s HP"), say.Mark("you lose %s HP")}
	shield      = aimed{say.Mark("gain %s shield"), say.Mark("give %s shield"), say.Mark("give %s shield to %s"), say.Mark("it gains %s shield"), say.Mark("you gain %s shield")}
	loseShield  = aimed{say.Mark("lose %s shield"), say.Mark("strip %s shield"), say.Mark("strip %s shield from %s"), say.Mark("it loses %s shield"), say.Mark("you lose %s shield")}
	heal        = aimed{say.Mark("heal %s HP"), say.Mark("restore %s HP"), say.Mark("restore %s HP to %s"), say.Mark("it heals %s HP"), say.Mark("you heal %s HP")}
	apply       = aimed{say.Mark("gain %s %s"), say.Mark("apply %s %s"), say.Mark("apply %s %s to %s"), say.Mark("it gains %s %s"), say.Mark("you gain %s %s")}
	remove      = aimed{say.Mark("lose %s %s"), say.Mark("remove %s %s"), say.Mark("remove %s %s from %s"), say.Mark("it loses %s %s"), say.Mark("you lose %s %s")}
	damageEqual = aimed{
		say.Mark("take damage equal to %s"), say.Mark("deal damage equal to %s"), say.Mark("deal damage to %[2]s equal to %[1]s"),
		say.Mark("it takes damage equal to %s"), say.Mark("you take damage equal to %s"),
	}
	losingHPEqual = aimed{
		say.Mark("lose HP equal to %s"), say.Mark("drain HP equal to %s"), say.Mark("drain HP from %[2]s equal to %[1]s"),
		say.Mark("it loses HP equal to %s"), say.Mark("you lose HP equal to %s"),
	}
	shieldEqual = aimed{
		say.Mark("gain shield equal to %s"), say.Mark("give shield equal to %s"), say.Mark("give %[2]s shield equal to %[1]s"),
		say.Mark("it gains shield equal to %s"), say.Mark("you gain shield equal to %s"),
	}
	healEqual = aimed{
		say.Mark("heal HP equal to %s"), say.Mark("restore HP equal to %s"), say.Mark("restore HP to %[2]s equal to %[1]s"),
		say.Mark("it heals HP equal to %s"), say.Mark("you heal HP equal to %s"),
	}
	applyEqual = aimed{
		say.Mark("gain %[2]s equal to %[1]s"), say.Mark("apply %[2]s equal to %[1]s"), say.Mark("apply %[2]s to %[3]s equal to %[1]s"),
		say.Mark("it gains %[2]s equal to %[1]s"), say.Mark("you gain %[2]s equal to %[1]s"),
	}
)

func (a *aimed) amount(v voice, e *content.Effect, n say.Amount) string { return a.text(v, e, n) }

func (a *aimed) stacks(v voice, e *content.Effect, n say.Amount) string {
	return a.text(v, e, n, stacked(e))
}

// stacked is the status or the counter that an effect changes.
func stacked(e *content.Effect) string {
	if e.Counter != nil {
		return e.Counter.Title
	}
	return e.Status.Title
}

func (a *aimed) text(v voice, e *content.Effect, args ...any) string {
	switch who := v.party(e.To); {
	case v.narrates() && e.To == content.AimSelf:
		return a.its.Text(args...)
	case v.narrates() && who == you:
		return a.yours.Text(args...)
	case e.To == content.AimSelf || who == you && v.owner == ofKeeper:
		return a.own.Text(args...)
	case v.whom(e) == "":
		return a.implied.Text(args...)
	}
	return a.named.Text(append(args, v.whom(e))...)
}

func damage(v voice, e *content.Effect, n say.Amount) string {
	if e.To == content.AimTarget && v.target == theAttacker {
		return say.Text("deal %s damage back", n)
	}
	if whom := v.whom(e); v.narrates() && whom != "" {
		return say.Text("it deals %s damage to %s", n, whom)
	}
	return dealing.text(v, e, n)
}

// loseHP gives even a move its subject, since it would be unclear whose HP is meant.
func loseHP(v voice, e *content.Effect, n say.Amount) string {
	if v.owner == ofEnemy && e.To == content.AimSelf {
		return losingHP.its.Text(n)
	}
	return losingHP.text(v, e, n)
}

func stripShield(v voice, e *content.Effect, n say.Amount) string {
	if e.TakesAll && e.To == content.AimTarget && v.owner != ofEnemy {
		return say.Text("strip %s", v.namedTarget().owning(say.Text("shield")))
	}
	return loseShield.text(v, e, n)
}

func extraTurn(v voice, _ *content.Effect, _ say.Amount) string {
	return choose(v.owner == ofEnemy, say.Mark("you take an extra turn"), say.Mark("take an extra turn after this one"))
}

func chooseOne(v voice, e *content.Effect, _ say.Amount) string {
	// An option is one phrase, as a rule's effects are, but goes on calling the card and its target what they were.
	var options string
	for i := range e.Options {
		option := say.List(v.sequence(e.Options[i].Effects)...)
		switch i {
		case 0:
			options = option
		case len(e.Options) - 1:
			options = say.As("options", "%s; or %s", options, option)
		default:
			options = say.As("options", "%s; %s", options, option)
		}
	}
	if e.Random {
		return say.Text("one of these, at random: %s", options)
	}
	return say.Text("choose one: %s", options)
}

func summon(v voice, e *content.Effect, n say.Amount) string {
	enemies := v.withHP(e, n, counted(n, several(n, e.Enemy.Title, e.Enemy.Plural)))
	if v.narrates() {
		return say.Text("it summons %s", enemies)
	}
	return say.As("enemies", "summon %s", enemies)
}

// withHP adds the HP that an effect gives the enemies that it brings, if it says.
func (v voice) withHP(e *content.Effect, n say.Amount, enemies string) string {
	switch {
	case e.HP == nil:
	case e.HP.Kind == content.CountNumber:
		enemies = say.Plural(n.Count, "%s with %d HP", "%s with %d HP each", enemies, e.HP.Number)
	case e.HP.Is(content.GaugeHP) && e.HP.Of != content.AimAllEnemies:
		hp := personal{say.Mark("as much HP as you have"), say.Mark("as much HP as %s has")}.about(v.party(e.HP.Of))
		enemies = say.Plural(n.Count, "%s with %s", "%s, each with %s", enemies, hp)
	default:
		enemies = say.Plural(n.Count, "%s with HP equal to %s", "%s, each with HP equal to %s", enemies, v.value(e.HP))
	}
	return enemies
}

func intend(_ voice, e *content.Effect, _ say.Amount) string {
	if e.Intended == nil {
		return say.Text("it chooses its intent afresh")
	}
	return say.Text("its intent becomes %s", e.Intended.Move().Title)
}

func become(v voice, e *content.Effect, _ say.Amount) string {
	form := v.withHP(e, say.Amount{Count: 1}, e.Enemy.Title)
	if v.on == content.Death {
		return say.Text("it rises again as %s", form)
	}
	return say.Text("it becomes %s", form)
}

func endTurn(v voice, _ *content.Effect, _ say.Amount) string {
	return choosePhrase(v.narrates(), say.Mark("your turn ends"), say.Mark("end your turn")).Text()
}

func loseHPThreat(e *content.Effect) string {
	if e.To == content.AimSelf {
		return say.As("enemy will", "fall apart")
	}
	return say.Text("drain you")
}

func loseShieldThreat(e *content.Effect) string {
	if e.To == content.AimSelf {
		return say.As("enemy will", "drop its shield")
	}
	return say.Text("strip your shield")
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

func removeThreat(e *content.Effect) string { return say.As("enemy will", "remove %s", e.Status.Title) }

func hasten(v voice, e *content.Effect, n say.Amount) string {
	if whom := v.whom(e); whom != "" {
		return say.Plural(n.Count, "hasten %s on %s", "hasten %s on %s by %s", hastened(e), whom, n)
	}
	if e.To == content.AimSelf {
		return say.Plural(n.Count, "hasten %s", "hasten %s by %s", v.self().owning(hastened(e)), n)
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
