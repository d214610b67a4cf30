package wording

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
	"github.com/glasswick/glasswick/engine/say"
)

// Effects is the wording of an oil, an event's option or an enemy's move.
func Effects(effects []content.Effect, live Live) Text {
	return fill(sentences(texts(voiceOf(effects...).steps(live.agreeing(effects), live.numerals(effects)))), live.values(effects))
}

// Branch is one option of a choose, without its title.
func Branch(b *content.Branch) string { return Effects(b.Effects, nil).String() }

// A step is effects that are worded together, under one condition.
type step struct {
	conditions string
	deeds      []string
	// gains has what each of the last deeds gives, as far back as they are plain gains.
	gains []string
	// grouped is set if an earlier deed is several gains.
	grouped bool
	// closed is set once no deed can be added without seeming to be part of the last.
	closed bool
	// states marks a step that says how things are, and so needs no "then".
	states bool
}

func (s *step) text() string {
	switch others, last := s.deeds[:len(s.deeds)-len(s.gains)], len(s.deeds)-1; {
	case len(s.gains) < 2 && s.grouped:
		return provided(s.conditions, say.As("several things, effect", "%s, and %s", say.List(s.deeds[:last]...), s.deeds[last]))
	case len(s.gains) < 2:
		return provided(s.conditions, both(s.deeds))
	case len(others) == 0:
		return provided(s.conditions, say.Text("gain %s", both(s.gains)))
	default:
		return provided(s.conditions, say.As("effects, several things", "%s, and gain %s", say.List(others...), both(s.gains)))
	}
}

// endGains makes one deed of the gains so far, if there are several.
func (s *step) endGains() {
	if len(s.gains) > 1 {
		s.deeds, s.grouped = append(s.deeds[:len(s.deeds)-len(s.gains)], say.Text("gain %s", both(s.gains))), true
	}
	s.gains = nil
}

func texts(steps []step) []string {
	all := make([]string, len(steps))
	for i := range steps {
		all[i] = steps[i].text()
	}
	return all
}

// steps words effects. Outside a rule, each that has no condition is a step. numerals may be nil.
func (v voice) steps(effects []content.Effect, numerals []numeral) []step {
	var steps []step
	for i := range effects {
		e, n := &effects[i], numeral{amount: printedAmount(&effects[i], 1)}
		if numerals != nil {
			n = numerals[i]
		}
		n.more = i > 0 && addsTo(e, &effects[i-1])
		conditions, deed := v.effect(e, n)
		v.metTarget = v.metTarget || e.To == content.AimTarget
		if leadsOn(*e) && slices.ContainsFunc(effects[:i], leadsOn) {
			deed = say.As("effect", "%s instead", deed)
		}
		apart := e.Do == content.DoChoose || e.Do == content.DoChange && !tempersOnly(e) || e.When != content.Now || v.looksAtTop(e) || n.nameless
		if last := len(steps) - 1; last < 0 || steps[last].closed || steps[last].conditions != conditions || apart {
			steps = append(steps, step{conditions: conditions, states: e.Do == content.DoChange && apart && conditions == ""})
		}
		s := &steps[len(steps)-1]
		if gain := v.gain(e, n); gain != "" {
			s.gains = append(s.gains, gain)
		} else {
			s.endGains()
		}
		s.deeds = append(s.deeds, deed)
		s.closed = apart || conditions == "" && (!v.inRule || e.Per != nil) || mayChange(e, e.If) || e.OwnTargets && e.If != nil && e.If.AboutTarget
		if e.YieldsCards() || e.Do == content.DoChoose {
			v.oneOfThose = e.Do != content.DoChoose && v.yieldsOne(e)
		}
	}
	return steps
}

// leadsOn reports whether an effect follows an event's outcome. Of several, only the last happens.
func leadsOn(e content.Effect) bool {
	return e.Do == content.DoOffer || e.Do == content.DoFight || e.Do == content.DoTurnTo
}

// sequence words the effects of a rule, as sentences of which the first still lacks its opening.
func (v voice) sequence(effects []content.Effect) []string {
	steps := v.steps(effects, nil)
	all := texts(steps)
	for i := 1; i < len(all); i++ {
		switch {
		case steps[i].conditions != "":
			all[i] = say.As("conditions and effect", "then, %s", all[i])
		case !steps[i].states:
			all[i] = say.As("effect", "then %s", all[i])
		}
	}
	return all
}

// mayChange reports whether a condition could come out otherwise after an effect, so that the next cannot share its words.
func mayChange(e *content.Effect, c *content.Condition) (may bool) {
	content.Visitor{
		Condition: func(c *content.Condition) { may = may || c.Chance > 0 },
		Count:     func(c *content.Count) { may = may || touches(e, c) },
	}.If(c)
	return may
}

func touches(e *content.Effect, c *content.Count) bool {
	does := func(verbs ...content.Verb) bool { return slices.Contains(verbs, e.Do) }
	switch {
	case c.Kind == content.CountCounter:
		return c.Counter == e.Counter
	case c.Kind == content.CountStacks:
		return c.Stacks == e.Status || does(content.DoHasten, content.DoBecome)
	case c.Kind == content.CountResult:
		return c.Result == e.Do
	case c.Cards != nil:
		return e.Cards != nil || e.YieldsCards() && !c.Cards.In.Named() || does(content.DoCrack, content.DoMend) || e.YieldsCards() && c.Cards.In == content.ThoseCards
	case c.Kind == content.CountHappened:
		return c.Happened != content.CardPlayed && e.Counter == nil && e.Do != content.DoEnergy
	case c.Is(content.GaugeEnergy):
		return does(content.DoEnergy, content.DoLoseEnergy)
	case c.Is(content.GaugeGold), c.Is(content.GaugeOils), c.Is(content.GaugeEmptySlots):
		return does(content.DoGold, content.DoLoseGold, content.DoOil, content.DoSlot, content.DoSetCard, content.DoRemoveCard)
	case c.Is(content.GaugeShield):
		return does(content.DoShield, content.DoLoseShield, content.DoDamage)
	case c.Value.OfFighter(), c.Is(content.GaugeEnemies), c.Is(content.GaugeKilled):
		return does(content.DoDamage, content.DoLoseHP, content.DoHeal, content.DoMaxHP, content.DoLoseMaxHP, content.DoSummon, content.DoBecome)
	}
	return false
}

// addsTo reports whether an effect is a conditional bonus to the one before, and so is "3 more".
func addsTo(e, before *content.Effect) bool {
	return verbs[e.Do].more != "" && e.If != nil && before.If == nil && e.Do == before.Do && e.To == before.To &&
		(e.To == verbs[e.Do].usually && !e.OwnTargets || e.To == content.AimAllEnemies && e.Do == content.DoDamage && !e.If.AboutTarget) &&
		isPlain(e) && before.When == content.Now
}

// isPlain reports whether the effect is done now and once, with just its amount.
func isPlain(e *content.Effect) bool {
	return e.Per == nil && e.Times == 1 && e.TimesPer == nil && e.When == content.Now && !e.Unmodified
}

// gain is what an effect gives its owner, if that can be listed with other gains.
func (v voice) gain(e *content.Effect, n numeral) string {
	switch amount := n.of(e); {
	case v.owner == ofEnemy || e.To != content.AimSelf || !isPlain(e) || n.more || n.meaning != "":
	case e.Do == content.DoApply:
		return stacksOf(e, amount)
	case verbs[e.Do].gain != "":
		return verbs[e.Do].gain.Text(amount)
	}
	return ""
}

// effect words an effect, and apart from it the conditions that stand before it.
func (v voice) effect(e *content.Effect, n numeral) (conditions, deed string) {
	if e.OwnTargets {
		v.target = v.anEnemyJustNamed()
	} else if e.To == content.AimTarget && !v.inRule && v.owner != ofEnemy {
		v.target = it
	}
	deed = v.sized(e, n)
	if v.looksAtTop(e) {
		deed = say.Text("look at %s, and %s", topOfDraw(e.Cards.Among), deed)
	}
	if e.If != nil {
		a := asksOf(e.If)
		if e.OwnTargets && e.If.AboutTarget {
			deed = say.As("effect, conditions", "%s %s", deed, v.conditions(a.takeAboutTarget()))
		}
		if !v.metTarget && !e.OwnTargets {
			v.target = v.namedTarget()
		}
		conditions = v.conditions(a)
	}
	if n.nameless {
		return conditions, n.meaning
	}
	return conditions, aside(v.postponed(e, deed, conditions != ""), n.meaning)
}

// takeAboutTarget splits off what is asked of the other party.
func (a *asks) takeAboutTarget() *asks {
	for part := range (*content.Condition)(a).Parts() {
		if part.AboutTarget {
			return new(take(a))
		}
	}
	var taken asks
	for t := a.takeTest((*content.Test).AboutTarget); t != nil; t = a.takeTest((*content.Test).AboutTarget) {
		taken.Tests = append(taken.Tests, *t)
	}
	return &taken
}

// postponed says when an effect happens: first, unless something else opens the sentence.
func (v voice) postponed(e *content.Effect, deed string, opened bool) string {
	if e.When == content.Now {
		return deed
	}
	if e.Per != nil && !v.isX(e.Per) && e.Per.Kind != content.CountResult {
		deed = aside(deed, say.Text("counted now"))
	}
	if opened || v.inRule {
		return [...]say.Phrase{content.ThisTurnEnd: say.Mark("%s at the end of this turn"), content.NextTurn: say.Mark("%s next turn")}[e.When].Text(deed)
	}
	return [...]say.Phrase{content.ThisTurnEnd: say.Mark("at the end of this turn, %s"), content.NextTurn: say.Mark("next turn, %s")}[e.When].Text(deed)
}

// whom names those the effect reaches, unless that goes without saying.
func (v voice) whom(e *content.Effect) string {
	switch {
	case e.To == content.AimAllEnemies && e.OwnTargets && (e.Per.AboutTarget() || e.If != nil && e.If.AboutTarget):
		return say.Text("each enemy")
	case e.To == content.AimAllEnemies && v.aimed == content.AimAllEnemies:
		return say.As("enemies", "all")
	case e.To == content.AimAllEnemies && v.on == content.Death:
		return say.Text("all other enemies")
	case e.To == content.AimAllEnemies:
		return say.Text("all enemies")
	case e.To == content.AimRandomEnemy:
		return say.Text("a random enemy")
	case e.To == content.AimKeeper && v.owner == ofEither, e.To == content.AimTarget && v.narrates() && v.target != you:
		return v.party(e.To).name()
	}
	return ""
}
