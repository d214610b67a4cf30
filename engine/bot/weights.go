package bot

// points measure what is good for the keeper. One point is one damage dealt.
type points float64

// times multiplies. The conversion stops a compiler from fusing the product with a
// sum, which rounds differently and would make bots differ between processors.
func (p points) times(factor points) points { return points(float64(p * factor)) }

func either(first bool, a, b points) points {
	if first {
		return a
	}
	return b
}

func ratio(a, b points) points {
	if b == 0 {
		return 0
	}
	return a / b
}

// The weights in this file were set by comparing win rates with the core pack.

// What things are worth.
const (
	hpWorth     points = 1.5
	shieldWorth points = 1.3
	drawWorth   points = 3.6
	energyWorth points = 4.2
	goldWorth   points = 0.2
	maxHPWorth  points = 2.5
	oilWorth    points = 8
	// spareCard is for the worst card in a hand.
	spareCard   points = 1
	temperWorth points = 25
	// temperGain is the share that tempering adds to a card.
	temperGain points = 0.3
	// arrivalWorth is for one enemy more, and poolCard for one play of a card that could be offered.
	arrivalWorth points = 10
	poolCard     points = 11
	// afflictionWorth is for a harmful status that an enemy applies.
	afflictionWorth points = 6
	// tokenWorth is for something that only other effects give a worth, up to mostTokens of it.
	tokenWorth points = 0.5
	mostTokens points = 10
)

// What a usual fight is like.
const (
	fightTurns points = 6.5
	// turnsAfterPlay is how long a card's status has to pay off.
	turnsAfterPlay points = 4.6
	// turnsLeft is how many are to come, as a pane is lit.
	turnsLeft points = 3
	// usualCardsInHand is how many are left as a card is played.
	usualCardsInHand points = 3
	// crowd is how many enemies an effect on all of them reaches.
	crowd points = 1.4
	// patience is what is left of a delayed effect's worth for each turn of waiting.
	patience points = 0.88
	// usualX is the energy that goes to a cost of x, and leftOver what a turn leaves unspent.
	usualX   points = 2
	leftOver points = 0.5
	// unblockedShare is of the enemies' hits, and afflictions is the harmful statuses that they apply in a turn.
	unblockedShare   points = 0.5
	afflictions      points = 0.3
	usualEventAmount points = 5
	// banShare is what is lost of a play that is forbidden, since its energy may go to another.
	banShare points = 0.6
	// usualLikeness is how often two cards are the same in some way.
	usualLikeness points = 0.3
	// lightRate and breakRate are how often a turn has one, and litShare is how often a wick is in use.
	lightRate points = 0.25
	breakRate points = 0.04
	litShare  points = 0.5
	// pickSkill is how far the card that a player picks is from the mean towards the best.
	pickSkill points = 0.6
)

// What a usual run is like.
const (
	usualDeck  points = 15
	usualGold  points = 30
	usualPrice points = 60
	usualRest  points = 20
	// kilnRate is how often one of a kiln's uses is chosen, for each turn of fighting.
	kilnRate points = 0.2 / fightTurns
	// runTurns is the turns of growth that a counter which lasts the run is credited with.
	runTurns points = 14
)

// How a deck is appraised.
const (
	// spread is how widely the cost of a hand varies.
	spread points = 4
	// ampleShield is how many times the enemies' damage a turn's shield is when half of it is wasted.
	ampleShield points = 4
	// keenDamage is the worth of damage to a deck that deals none. It is halved for one that
	// deals ampleDamage times what the enemies do.
	keenDamage  points = 0.9
	ampleDamage points = 2.7
	// ampleDraws is the draws in a turn at which half of them are wasted.
	ampleDraws points = 8
	// paneBonus is for a pane's being there from the first turn, whatever is drawn.
	paneBonus points = 1.4
	// strengthWorth is what a point more each turn is worth over one fight.
	strengthWorth points = 2.2
	// bestLitShare is of the fights in which the deck's best card to light is lit.
	bestLitShare points = 0.7
	// slotPromise is the strength that an empty slot stands for.
	slotPromise points = 2.3
)

// How a fight is judged.
const (
	// threat is what it is worth to have an enemy fewer, for each damage that it deals a turn.
	threat points = 0.9
	// fightHPWorth is for HP against damage dealt, and minionWorth for damage to a minion.
	fightHPWorth points = 1.8
	minionWorth  points = 0.8
	// pace is the damage that a turn deals, over what the appraisal counts before any bonus.
	pace points = 1.7
	// lastHPBonus is how much more the last HP is worth than the first, halved.
	lastHPBonus points = 0.7
	// futureDiscount is the worth of what a status has yet to do, against what is done. A status
	// that counts down has countdownDiscount, and one that waits for the next play nextPlayDiscount.
	futureDiscount    points = 0.6
	countdownDiscount points = 0.9
	nextPlayDiscount  points = 0.5
	// keptShield is the worth of shield that lasts into the next turn.
	keptShield points = 0.8
	// keptOil is what an oil must gain for it to be used, and bossOil the same against a boss.
	keptOil points = 24
	bossOil points = 12
	// inHand discounts a card that is still to be played.
	inHand points = 0.9
	// lastingFights is how many later fights are credited with what a fight changes for the run.
	lastingFights points = 3
	// gainedDiscount is the worth of what a lit pane or a changed card has yet to do. What a lost pane would have done counts in full.
	gainedDiscount points = 0.45
	// brokenFights is how many go by before a broken pane is made good. A break must also gain breakCost, and as
	// much as breakTurns of the deck's damage, since to a strong deck one more blow saves little HP.
	brokenFights points = 4
	breakCost    points = 40
	breakTurns   points = 2
	// harmless is what it costs each turn to be left with no card that could do harm, however well the rest blocks.
	harmless points = 50
	// leaving is what is left of the need to kill an enemy that means to flee.
	leaving points = 0.3
)

// How the way to the boss is judged.
const (
	// oddsWorth turns odds into points: a change of a tenth in the odds of winning is worth a tenth of it.
	oddsWorth points = 170
	// spareHP is what HP is worth even when no danger is in sight.
	spareHP points = 0.6
	// What a room's spoils are worth, for each fight that is left to use them in.
	fightSpoils     points = 2
	eliteSpoils     points = 4
	eventSpoils     points = 2
	kilnSpoils      points = 4.5
	reliquarySpoils points = 6
	// The share of max HP that a fight is taken to cost, until trials tell better.
	fightHPCost points = 0.17
	eliteHPCost points = 0.45
	bossHPCost  points = 0.72
	// pageCost makes leaving an event better than going round it for nothing.
	pageCost points = 0.05
	// eventLoss is what one lost sample of an event's fight costs.
	eventLoss points = 4 * oddsWorth
)

// How the search bot weighs and spends.
const (
	// sampledLoss is what a lost sample costs. It is a risk to be weighed against the others, and must not drown them.
	sampledLoss points = 100
	// priorSamples is how many samples count for as much as how the turn itself would end, and
	// clearLead is the lead in that which needs no samples.
	priorSamples points = 1.5
	clearLead    points = 25
	// breakMargin is how far a break may lose by, as a turn's first move, and still be tried later in it.
	breakMargin points = 12
	// closeCall is the widest lead that trial fights may overturn.
	closeCall points = 35
	// trialWorth is what one HP saved in each trial is worth, for each fight that is left.
	trialWorth points = 2.8
	// doubt is the number of trials that count for as much as the appraisal.
	doubt points = 22
	// caution is how far an HP cost below the usual one is disbelieved.
	caution points = 0.45
	// skill is the share of a trial's HP cost that a fight costs when it is searched.
	skill points = 0.8
)

// The search bot's budgets. Steps are commands applied to copies.
const (
	beamWidth     = 5
	listingSteps  = 400
	samplingSteps = 2000
	mostSamples   = 16
	shortlist     = 5
	// horizon is how many turns a sample plays, the present one included.
	horizon = 3
	// trialSteps is for one decision between fights, among mostTried options.
	trialSteps = 5000
	mostTried  = 4
)
