package bot

import (
	"github.com/glasswick/glasswick/engine"
	"github.com/glasswick/glasswick/engine/content"
)

// A verbValue is how bots judge one verb.
type verbValue struct {
	// worth judges an effect that lands once, with that amount.
	worth func(a *appraiser, e *content.Effect, o owner, amount points) points
	// record adds an effect to the totals that rules trigger on and modify, if it counts towards any.
	record func(*activity, landed)
	// estimate, if there is one, judges an effect of a card in hand without trying it.
	estimate func(*greedyPlayer, engine.Inspector, *estimate, sized)
	// reads is what the verb's worth depends on, of all that the plays before it may change.
	reads reading
	// changesStacks marks a verb that gives or takes a status.
	changesStacks bool

	// reshapes marks a verb that changes which cards a fight has, or what they do, in a way that only appraising them again can judge.
	reshapes bool

	// A verb that works on cards has one of the next two, or both.

	// quickPick judges a pick in a fight without trying it.
	quickPick func(gp *greedyPlayer, c candidateCard) points
	// deckPick is what becomes of a card that is picked between fights. Bots try such picks on a copy.
	deckPick deckPick
}

// landed is all the times that an effect lands in an activity, with their total amount and worth.
type landed struct {
	effect               *content.Effect
	onKeeper             bool
	times, amount, worth points
}

type deckPick uint8

const (
	noDeckPick deckPick = iota
	gainsCard
	tempersCard
	losesCard
	setsCard
)

// verbs has a row for each verb.
var verbs []*verbValue

// The rows call the appraiser, which reads the table, so an initialiser would be a cycle.
func init() {
	verbs = []*verbValue{
		content.DoDamage:     &damageVerb,
		content.DoLoseHP:     &loseHPVerb,
		content.DoShield:     &shieldVerb,
		content.DoHeal:       &healVerb,
		content.DoApply:      &applyVerb,
		content.DoRemove:     &removeVerb,
		content.DoDraw:       &drawVerb,
		content.DoEnergy:     &energyVerb,
		content.DoDiscard:    &discardVerb,
		content.DoShatter:    &shatterVerb,
		content.DoFetch:      &fetchVerb,
		content.DoCreate:     &createVerb,
		content.DoSummon:     {worth: perUnit(-arrivalWorth)},
		content.DoCrack:      &crackVerb,
		content.DoCancelLoss: {worth: perUnit(hpWorth.times(2))},
		content.DoGold:       {worth: inGold(1)},
		content.DoLoseGold:   {worth: inGold(-1)},
		content.DoMaxHP: {worth: func(a *appraiser, _ *content.Effect, _ owner, amount points) points {
			return amount.times(maxHPWorth).times(a.growth)
		}},
		content.DoOil:        {worth: perUnit(oilWorth)},
		content.DoAddCard:    {worth: perUnit(0), deckPick: gainsCard},
		content.DoRemoveCard: &removeCardVerb,
		content.DoTemperCard: {worth: func(a *appraiser, _ *content.Effect, _ owner, amount points) points {
			return amount.times(temperWorth).times(a.growth)
		}, deckPick: tempersCard},
		content.DoSetCard:       {worth: perUnit(0), deckPick: setsCard},
		content.DoCopyCard:      {worth: perUnit(0), deckPick: gainsCard},
		content.DoOffer:         {worth: perUnit(0)},
		content.DoLoseShield:    &loseShieldVerb,
		content.DoHasten:        &hastenVerb,
		content.DoMend:          &mendVerb,
		content.DoLoosen:        &loosenVerb,
		content.DoReorder:       {worth: perUnit(0)}, // what comes of it is in the lantern that is judged afterwards
		content.DoLoseMaxHP:     {worth: perUnit(-maxHPWorth)},
		content.DoTransformCard: {worth: perUnit(0), deckPick: losesCard},
		content.DoSlot:          {worth: perUnit(0)},
		content.DoLoseEnergy:    &loseEnergyVerb,
		content.DoMove:          &moveVerb,
		content.DoCopy:          &copyVerb,
		content.DoPlay:          &playVerb,
		content.DoChange:        &changeVerb,
		content.DoPick:          {worth: perUnit(0), quickPick: pickBest},
		content.DoRaise:         &counterVerb,
		content.DoLower:         &counterVerb,
		content.DoChoose:        &chooseVerb,
		content.DoEndTurn:       &endTurnVerb,
		content.DoExtraTurn:     &extraTurnVerb,
		content.DoIntend:        &intendVerb,
		content.DoBecome:        {worth: perUnit(-arrivalWorth)},
		content.DoFlee:          {worth: perUnit(arrivalWorth)},
		content.DoStealPane:     &stealPaneVerb,
		content.DoMimic:         {worth: perUnit(-arrivalWorth)},
		content.DoWear:          {worth: perUnit(-arrivalWorth)},
		content.DoShed:          {worth: perUnit(arrivalWorth)},
		// Only an event has these, and its answers are tried.
		content.DoFight:  {worth: perUnit(0)},
		content.DoTurnTo: {worth: perUnit(0)},
	}
}

// perUnit is for a verb whose worth depends on its amount alone.
func perUnit(worth points) func(*appraiser, *content.Effect, owner, points) points {
	return func(_ *appraiser, _ *content.Effect, _ owner, amount points) points { return amount.times(worth) }
}

func inGold(sign points) func(*appraiser, *content.Effect, owner, points) points {
	return func(a *appraiser, _ *content.Effect, _ owner, amount points) points {
		return amount.times(sign).times(a.goldWorth)
	}
}

// waitingDeckPick is the deckPick of the effect that waits for a pick, if one does.
func waitingDeckPick(in engine.Inspector) deckPick {
	if e := in.Asking(); e != nil {
		return verbs[e.Do].deckPick
	}
	return noDeckPick
}
