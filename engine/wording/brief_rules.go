package wording

import (
	"cmp"
	"math"
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// This file words rules for a tile: those of a status that a card gives its player, and those that it has while held.

// statusGist says what a helpful status that the player gains would do. Its name would tell a newcomer nothing.
func (v voice) statusGist(e *content.Effect, live LiveAmount) (gist Gist, ok bool) {
	if e.Do != content.DoApply || e.To != content.AimSelf || e.Status.Harmful || len(e.Status.Passive.Rules) == 0 || v.inRule {
		return gist, false
	}
	stacks := e.Amount
	if live.Min >= 0 {
		stacks = live.Min
	}
	if stacks == 0 || e.UpTo > 0 || e.Times != 1 || e.TimesPer != nil || live.Min < live.Max {
		return gist, false // there is no one number to explain
	}
	s := e.Status
	r := &s.Passive.Rules[max(0, slices.IndexFunc(s.Passive.Rules, func(r content.Rule) bool { return r.Effects == nil || slices.ContainsFunc(r.Effects, isPurpose) }))]
	if r.If != nil && r.If.Status == s {
		return gist, false // it builds up to something, and its stacks are the news
	}
	v = voice{ends: endingOf(s, stacks)}
	if s.FadeOn == content.AtTurnStart || s.FadeOn == content.AtTurnEnd {
		v.dueIn = s.Delay
	}
	gist = v.ruleGist(r, s.Passive.Counted(stacks), s)
	gist.Partial = gist.Partial || len(s.Passive.Rules) > 1
	return gist, true
}

func isPurpose(e content.Effect) bool { return billingOf(&e) == purpose }

func heldGist(p *content.Passive, in content.Pile) Gist {
	if len(p.Rules) == 0 {
		return gistOf(say.As("on a tile", "no effect"))
	}
	r := &p.Rules[0]
	gist := voice{face: playFace}.ruleGist(r, 1, nil)
	switch first := gist.Lines[:1]; {
	case in != content.Hand:
		gist.Partial = true
	case r.On == content.CardDiscarded && r.If.AboutItself():
		gist = Gist{Lines: first}.with(say.As("on a tile", "if discarded"))
	case r.On == content.TurnEnd:
		gist.Lines = Gist{Lines: first}.with(say.As("on a tile", "if unplayed")).Lines
	case r.On == content.NoTrigger && !r.If.AboutItself():
		gist = Gist{Lines: first, Partial: len(gist.Lines) > 1}.with(say.As("on a tile", "while held"))
	}
	gist.Partial = gist.Partial || len(p.Rules) > 1
	return gist
}

// ruleGist words a rule of which that many copies count. s is the status that has it, or nil.
func (v voice) ruleGist(r *content.Rule, copies int64, s *content.Status) (gist Gist) {
	a := asksOf(r.If)
	switch inner := v.within(r); {
	case r.On != content.NoTrigger:
		gist = inner.reactionGist(r, a, copies)
	case r.Modify != content.NoQuantity && r.Per == nil:
		gist = inner.modifierGist(r, a, copies, s)
	case r.Forbid == content.BanHandDiscard:
		gist = gistOf(say.As("on a tile", "keep hand"), choose(v.ends == withNextTurn, say.Mark("this turn"), say.Mark("each turn")))
	}
	if len(gist.Lines) == 0 { // the tile shows as much of the whole rule as it has room for
		all := v.rule(r, copies)
		return Gist{Partial: len(all) > 1}.with(all[0])
	}
	gist.Partial = gist.Partial || !a.isEmpty() || r.Once != content.Always
	return gist
}

var briefMoments = map[content.Trigger]say.Phrase{
	content.TurnStart: say.Mark("each turn"), content.TurnEnd: say.Mark("each turn"), content.RoundEnd: say.Mark("each turn"),
	content.DamageDealt: say.Mark("per hit"), content.DamageTaken: say.Mark("when hit"), content.ShieldGained: say.Mark("as you shield"),
	content.CardDrawn: say.Mark("per draw"), content.CardDiscarded: say.Mark("per discard"), content.CardShattered: say.Mark("per shatter"),
	content.EnemyDeath: say.Mark("per kill"), content.HPLost: say.Mark("when hurt"), content.OnLoss: say.Mark("if you die"),
	content.PaneLit: say.Mark("as you light"), content.PaneBroken: say.Mark("per break"),
}

func (v voice) reactionGist(r *content.Rule, a *asks, copies int64) Gist {
	e := &scaledEffects(r.Effects, copies)[max(0, slices.IndexFunc(r.Effects, isPurpose))]
	gist := v.effectGist(e, unknownAmount, Piece{Text: printedAmount(e, 1)})
	gist.Partial = len(r.Effects) > 1 || e.If != nil || e.When != content.Now
	if r.On == content.DamageTaken && e.Do == content.DoDamage && e.To == content.AimTarget && e.Times == 1 {
		gist.Lines = gistOf(say.As("on a tile", "hit back")).Lines
		if e.Per == nil {
			gist.Lines = gistOf(say.As("on a tile", "%s dmg back", printedAmount(e, 1))).Lines
		}
	}
	return gist.with(v.takeBriefMoment(a), v.reach(e))
}

func (v voice) takeBriefMoment(a *asks) string {
	switch on := v.on; {
	case on == content.CardPlayed:
		if t := a.takeOrdinal(); t != nil {
			return say.As("card, on a tile", "on %s", briefOrdinal(t))
		}
		return say.As("card, on a tile", "per %s", typeNoun(take(&a.Type), 1))
	case briefMoments[on] == "" || on == content.TurnStart && v.ends == withNextTurn:
		return v.takeMoment(a)
	case (on == content.DamageDealt || on == content.DamageTaken) && a.Type == content.Attack:
		a.Type = content.AnyType // a hit is taken for an attack's
	}
	return briefMoments[v.on].Text()
}

func briefOrdinal(t *content.Test) string {
	return say.As("first, kind of card, on a tile", "%s %s", ordinal(t.Other.Number+1), typeNoun(t.Count.PlayedType(), 1))
}

// modifierGist has no lines for a modifier that has no short form.
func (v voice) modifierGist(r *content.Rule, a *asks, copies int64, s *content.Status) Gist {
	value, adds := printedValue(r, copies), r.Op == content.OpAdd
	if r.Compounds && copies > 1 {
		value = compounded(r.Value, copies)
	}
	scales := adds || r.Op == content.OpMultiply
	cards, single := v.takeBriefCards(a, s)
	on, lasting := cards, ""
	if !single {
		on = say.As("cards, on a tile", "on %s", cards)
	}
	if s != nil && s.Fade == content.FadeAll && s.FadeOn == content.AtTurnEnd {
		lasting = say.Text("this turn")
	}
	turns := choose(v.ends == withNextTurn, say.Mark("next turn"), say.Mark("each turn"))
	switch q := r.Modify; {
	case q == content.QDamageDealt && scales:
		return gistOf(say.Text("%s dmg", value), on, lasting)
	case q == content.QShield && scales:
		return gistOf(say.Text("%s shield", value), on, lasting)
	case q == content.QDamageTaken && (scales || r.Op == content.OpOverride):
		return gistOf(say.As("on a tile", "take %s dmg", value), say.Text("per hit"), lasting)
	case q == content.QEnergy && adds:
		return gistOf(say.Text("%s energy", value), turns)
	case q == content.QHand && adds:
		return gistOf(say.Text("draw %s", value), turns)
	case q == content.QShieldLost && r.Op == content.OpOverride && r.Value == 0:
		return gistOf(say.As("on a tile", "keep shield"), turns)
	case q == content.QCost && (adds || r.Op == content.OpOverride):
		return gistOf(cards, say.Plural(oneOrMany(single), "costs %s", "cost %s", value), lasting)
	case q == content.QCardRepeats && adds && r.Value > 0:
		n := scaled(r.Value, copies)
		return gistOf(say.Plural(n, "replay", "replay ×%d", n), cards, lasting)
	}
	return Gist{}
}

func oneOrMany(one bool) int64 {
	if one {
		return 1
	}
	return 2
}

// compounded is a multiplier applied that many times, to the nearest hundredth.
func compounded(factor, times int64) string {
	const whole = float64(content.Whole)
	return Modifier(content.OpMultiply, int64(min(math.Round(whole*math.Pow(float64(factor)/whole, float64(times))), content.MaxNumber)))
}

// takeBriefCards names the cards that a modifier is for, and reports whether that is one card.
func (v voice) takeBriefCards(a *asks, s *content.Status) (cards string, single bool) {
	if t := a.takeOrdinal(); t != nil {
		return briefOrdinal(t), true
	}
	if s != nil && s.Fade == content.FadeAll && s.FadeOn == content.AfterAttack && a.Type == content.Attack || v.ends == withNextCard {
		return say.As("kind of card, on a tile", "next %s", typeNoun(take(&a.Type), 1)), true
	}
	cards, n := v.takeCards(a, 2, true)
	return cmp.Or(cards, cardWord(2)), n == 1
}
