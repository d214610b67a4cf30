package engine

import "github.com/glasswick/glasswick/engine/content"

// A verbRules is everything that the engine does for one verb. The rest of the
// engine asks a verb's row, and does not test for the verb.
type verbRules struct {
	// A verb has one of the next six, which is how it is resolved. It may have pick as well, for its effects that have a selector.

	// onFighter changes the living fighter that the effect has reached.
	onFighter func(*Run, *application)
	// once resolves the whole amount, whoever the effect has reached.
	once func(*Run, *application)
	// repeated does one unit of the amount, and reports whether it could. It is called until it cannot.
	repeated func(*Run, *application) bool
	// pick works on the cards of a selector.
	pick *pickRules
	// deferred is resolved when the player leaves the event whose answer has the effect.
	deferred func(*Run, *content.Effect)
	// branches marks the verb whose effect has options, of which one is resolved.
	branches bool

	// modify takes an amount through the modifiers that apply to it, and completes the facts
	// that they ask about. It is nil for a verb that nothing modifies. Trials also call it alone.
	modify func(r *Run, a *application)

	// attack makes an enemy's move count as an attack.
	attack bool

	// The rest is for what is shown before a choice.

	// landing is for a verb that can give or take less than its amount.
	landing *landing
	// drainsHP marks a verb whose landing is limited by the HP that is left.
	drainsHP bool
	// shownAtZero keeps an effect of nothing in an intent, since the player's turn may well change it.
	shownAtZero bool
	// inEvent is how the verb counts in an option of an event.
	inEvent optionRules
}

// An application is one effect as it is applied.
type application struct {
	effect *content.Effect
	source Source
	// owner is the fighter whose effect it is, and to the fighter that it has reached, or nobody.
	owner, to int
	// status is the source, when that is a status.
	status *content.Status
	// Number is the amount: before modifiers until modify has run.
	Number
	about facts

	// landed is what the verb says that it came to.
	landed int64

	// The rest is only for a verb that changes no fighter. reached is the fighter all the same.
	reached int
	// hp is what the effect's count of that name came to, or 0.
	hp int64
	// memory is that of its list of effects, or nil.
	memory *memory
	// concerned is the card that its rule reacts to, if there is one.
	concerned Card
}

// A landing is the event that shows an effect to have landed. It stands for its Amount, or if counted, for one thing.
type landing struct {
	kind    EventKind
	counted bool
	// named has an intent name the event's card.
	named bool
}

// optionRules are how a verb counts in an option of an event. All are optional.
type optionRules struct {
	// statedCost is the most gold and HP that an effect's own numbers could take.
	statedCost func(*content.Effect) (gold, hp int64)
	// unpaid refuses an option in which the verb would take less than its amount.
	unpaid Reason
	// useless refuses an option in which the verb would give nothing, in place of NothingToGain.
	useless Reason
	// neverEmpty keeps an option in which the verb happens from being refused for giving nothing.
	neverEmpty bool
	// joins has two such effects in a row read as one.
	joins bool
	// needsIdentity reports whether the outcome could depend on which cards the option takes,
	// given whether an effect before this one picks any.
	needsIdentity func(r *Run, afterPick bool) bool
}

// verbs has a row for each verb.
var verbs []*verbRules

// The rows call the resolver, which reads the table, so an initialiser would be a cycle.
func init() {
	verbs = []*verbRules{
		content.DoDamage:        &damageVerb,
		content.DoLoseHP:        &loseHPVerb,
		content.DoShield:        &shieldVerb,
		content.DoHeal:          &healVerb,
		content.DoApply:         &applyVerb,
		content.DoRemove:        &removeVerb,
		content.DoDraw:          &drawVerb,
		content.DoEnergy:        &energyVerb,
		content.DoDiscard:       &discardVerb,
		content.DoShatter:       &shatterVerb,
		content.DoFetch:         &fetchVerb,
		content.DoCreate:        &createVerb,
		content.DoSummon:        &summonVerb,
		content.DoCrack:         &crackVerb,
		content.DoCancelLoss:    &cancelLossVerb,
		content.DoGold:          &goldVerb,
		content.DoLoseGold:      &loseGoldVerb,
		content.DoMaxHP:         &maxHPVerb,
		content.DoOil:           &oilVerb,
		content.DoAddCard:       &addCardVerb,
		content.DoRemoveCard:    &removeCardVerb,
		content.DoTemperCard:    &temperCardVerb,
		content.DoSetCard:       &setCardVerb,
		content.DoCopyCard:      &copyCardVerb,
		content.DoOffer:         &offerVerb,
		content.DoLoseShield:    &loseShieldVerb,
		content.DoHasten:        &hastenVerb,
		content.DoMend:          &mendVerb,
		content.DoLoosen:        &loosenVerb,
		content.DoReorder:       &reorderVerb,
		content.DoLoseMaxHP:     &loseMaxHPVerb,
		content.DoTransformCard: &transformCardVerb,
		content.DoSlot:          &slotVerb,
		content.DoLoseEnergy:    &loseEnergyVerb,
		content.DoMove:          &moveVerb,
		content.DoCopy:          &copyVerb,
		content.DoPlay:          &playVerb,
		content.DoChange:        &changeVerb,
		content.DoPick:          &pickVerb,
		content.DoRaise:         &raiseVerb,
		content.DoLower:         &lowerVerb,
		content.DoChoose:        &chooseVerb,
		content.DoEndTurn:       &endTurnVerb,
		content.DoExtraTurn:     &extraTurnVerb,
		content.DoIntend:        &intendVerb,
		content.DoBecome:        &becomeVerb,
		content.DoFlee:          &fleeVerb,
		content.DoStealPane:     &stealPaneVerb,
		content.DoMimic:         &mimicVerb,
		content.DoWear:          &wearVerb,
		content.DoShed:          &shedVerb,
		content.DoFight:         &fightVerb,
		content.DoTurnTo:        &turnToVerb,
	}
}

// counted reports whether what lands of the verb is a number of things.
func (v *verbRules) counted() bool { return v.landing != nil && v.landing.counted }

// sets reports whether the verb puts a picked card in the lantern.
func (v *verbRules) sets() bool { return v.pick != nil && v.pick.sets }
