package bot

import (
	"slices"

	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A wickPolicy is a fixed way to light, keep and break, to measure the bot's own against.
type wickPolicy uint8

const (
	ownJudgement wickPolicy = iota
	neverMoves
	alwaysLights
)

// SetStill makes the bot never light, keep or break.
func (b *Bot) SetStill() {
	b.greedy.policy = neverMoves
	b.greedy.usual.still = true
}

// SetEager makes the bot light a card whenever it can.
func (b *Bot) SetEager() { b.greedy.policy = alwaysLights }

// permitted drops, in place, the commands that the policy rules out.
func (p wickPolicy) permitted(legal []engine.Command) []engine.Command {
	switch {
	case p == neverMoves:
		return slices.DeleteFunc(legal, func(c engine.Command) bool {
			return c.Type == engine.Light || c.Type == engine.Keep || c.Type == engine.Break
		})
	case p == alwaysLights && slices.ContainsFunc(legal, isLight):
		return slices.DeleteFunc(legal, func(c engine.Command) bool { return !isLight(c) })
	}
	return legal
}

func isLight(c engine.Command) bool { return c.Type == engine.Light }
func isBreak(c engine.Command) bool { return c.Type == engine.Break }

// shapesPlaysWhenLit reports whether a card's pane does anything before the turn ends.
func shapesPlaysWhenLit(card engine.Card) bool {
	later := content.TurnStart.Hook() | content.TurnEnd.Hook() | content.FightEnd.Hook() | content.DamageTaken.Hook() | content.QDamageTaken.Hook() |
		content.QEnergy.Hook() | content.QHand.Hook() | content.ReadsCards
	pane := &card.Faces().Pane
	return pane.Mirrors != content.NoSide || pane.Hooks&^later != 0
}

// weight is how many times over a rule of the pane in slot applies, on an average turn.
func (b *belongings) weight(slot int, r *content.Rule) points {
	opensOrWaits := r.On == content.FightStart || r.On != content.NoTrigger && r.On.BetweenFights() || r.Modify.BetweenFights()
	if opensOrWaits && b.midFight {
		return 0
	}
	form := b.Form()
	weight := either(form.Twice != nil && r.Once == content.Always && b.CountsTwice(slot), 2, 1)
	switch {
	case form.LitSlots == 0 || b.Lantern[slot].Lit:
	case r.On == content.FightStart:
		return either(b.InBeam(slot, 1), weight, 0)
	case !opensOrWaits:
		const turns = 4 // the first few are in every fight
		var shines points
		for turn := range int64(turns) {
			shines += either(b.InBeam(slot, turn+1), 1, 0)
		}
		weight = weight.times(0.5).times(shines.times(1.0/turns) + min(1, points(form.LitSlots)/points(len(b.SetPanes()))))
	}
	return weight
}

// wicks is how many the bot will use.
func (m *turnModel) wicks() points { return either(m.still, 0, points(m.owned.Form().Wicks)) }

// wickIsToRight reports whether a set pane will have a lit card to its right that the collection does not show.
func (m *turnModel) wickIsToRight(o owner) bool {
	return o.pane && o.slot < len(m.owned.SetPanes()) && len(m.owned.LitPanes()) == 0
}

// lightings is how many times a turn a card is lit that meets a pane's condition. What a card does as it is itself lit is in litGain.
func (a *appraiser) lightings(c *content.Condition, o owner) points {
	if a.wicks() == 0 || c.AboutItself() || c != nil && c.Pane != content.NoSide && !a.owned.OnSide(c.Pane, o.slot, len(a.owned.SetPanes())) {
		return 0
	}
	return lightRate.times(a.wicks() + 1).times(0.5)
}

// litGain is how much better it is, over a fight, to light a card than to play it.
func (a *appraiser) litGain(act *activity) points {
	if act.card.WhyNotLit() != engine.Allowed {
		return 0
	}
	whenLit, eachTurn := a.asLit(act)
	cost := max(1, act.cost)
	if own := act.card.Faces().LightCost; own != nil {
		cost = points(*own)
	}
	return max(0, whenLit+eachTurn.times(turnsLeft)-max(0, act.worth)+(act.cost-cost).times(litEnergy))
}

// asLit judges a card's pane on a wick: what it does as it is lit, and each turn.
func (a *appraiser) asLit(act *activity) (whenLit, eachTurn points) {
	if !act.litKnown {
		act.litKnown = true
		act.whenLit, act.whileLit = a.asPane(engine.Pane{Card: act.card, Lit: true}, len(a.owned.Lantern))
	}
	return act.whenLit, act.whileLit
}

// wickWorth is what lighting the deck's best cards adds to a turn. The best may not be drawn in time, so the next count too.
func (m *deckModel) wickWorth(by *appraiser) (worth points) {
	wicks := m.wicks()
	if wicks == 0 || m.owned.midFight {
		return 0
	}
	m.litGains = m.litGains[:0]
	for _, h := range m.cards {
		m.litGains = append(m.litGains, by.litGain(h.activity))
	}
	slices.Sort(m.litGains)
	share := bestLitShare
	for _, gain := range slices.Backward(m.litGains) {
		worth, share = worth+gain.times(share), share.times(wicks/(wicks+1))
	}
	return worth / fightTurns
}

// placesMatter reports whether the lantern itself treats some slots differently.
func placesMatter(form *content.Lantern) bool {
	return form.Twice != nil || form.LitSlots > 0 || form.Brittle
}

// lanternPrint is of which cards are in the lantern, and how.
func lanternPrint(lantern []engine.Pane) (h uint64) {
	for i := range lantern {
		pane := &lantern[i]
		h = mix(h, uint64(pane.UID)<<2|uint64(either(pane.Lit, 2, 0)+either(pane.Tempered, 1, 0)))
	}
	return h
}

// setForFree returns a setting that a kiln allows beside its deed, if one is worth making.
func (rc *roomChooser) setForFree(run *engine.Run, legal []engine.Command) (engine.Command, bool) {
	leave := engine.Command{Type: engine.Leave}
	rc.settings = append(rc.settings[:0], legal...)
	best := rc.choose(run, slices.DeleteFunc(rc.settings, func(c engine.Command) bool { return c.Type != engine.Set && c != leave }))
	return best, best != leave
}
