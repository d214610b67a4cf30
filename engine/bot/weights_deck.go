package bot

// The weights files hold numbers that were fitted with the core pack, by the method in docs/bots.md.
// Each also makes up for what its model leaves out, so a share may be over 1.

// What things are worth.
const (
	hpWorth     points = 2.7
	shieldWorth points = 2.1
	drawWorth   points = 3.5
	energyWorth points = 5.4
	goldWorth   points = 0.2
	maxHPWorth  points = 2.4
	oilWorth    points = 8
	// spareCard is for the worst card in a hand.
	spareCard   points = 1.2
	temperWorth points = 18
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
	// offerWorth is for one more card to choose from, whatever the cards are.
	offerWorth points = 3
)

// What a usual fight is like.
const (
	fightTurns points = 7.3
	// turnsAfterPlay is how long a card's status has to pay off.
	turnsAfterPlay points = 3.5
	// briefCrackTurns is how long a crack lasts that its own card mends.
	briefCrackTurns points = 0.8
	// turnsLeft is how many are to come, as a pane is lit.
	turnsLeft points = 4
	// usualCardsInHand is how many are left as a card is played.
	usualCardsInHand points = 2.4
	// crowd is how many enemies an effect on all of them reaches.
	crowd points = 1.2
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
	// The rates are how often a turn has a lighting, a break, a fight's start and a fatal blow. litShare is how often a wick is in use.
	lightRate   points = 0.69
	breakRate   points = 0.04
	openingRate points = 0.14
	lossRate    points = 0.053
	litShare    points = 0.9
	// litTurns is the share of a fight's turns that end with a card lit.
	litTurns points = 0.7
	// pickSkill is how far the card that a player picks is from the mean towards the best.
	pickSkill points = 0.6
)

// What a usual run is like.
const (
	usualDeck  points = 15
	usualGold  points = 30
	usualPrice points = 60
	usualRest  points = 20
	// usualPurse is the gold that the keeper holds, and keptGold the share of any more or less that lasts.
	usualPurse points = 90
	keptGold   points = 0.5
	// kilnRate is how often one of a kiln's uses is chosen, for each turn of fighting.
	kilnRate points = 0.2 / fightTurns
	// runTurns is the turns of growth that a counter which lasts the run is credited with.
	runTurns points = 14
)

// How often cards are played.
const (
	// spread is how widely the cost of a hand varies.
	spread points = 8.7
	// ampleDraws is the draws in a turn at which half of them are wasted, and drawThins how much of a card's place a draw gives back.
	ampleDraws points = 4
	drawThins  points = 1.1
	// A card that is played once is in the deck for onceShare of a fight. It is played on onceDrawn of its draws, and on at most onceRate of the turns.
	onceShare points = 0.34
	onceDrawn points = 0.64
	onceRate  points = 0.19
	// playedShare is of the times that any other card is drawn.
	playedShare points = 0.8
	// supplyCounted is the share of the worth of a card's energy and draws that the plays which they allow stand for.
	supplyCounted points = 1.3
	// bestLitShare is of the fights in which the deck's best card to light is lit.
	bestLitShare points = 1
	// litEnergy is the worth of one energy less to light a card than to play it.
	litEnergy points = 9.5
)

// How statuses are counted.
const (
	// The shares scale a status that counts down, one that fades, and one that lasts, from a card and from a pane.
	delayedShare points = 1.6
	fadingShare  points = 0.85
	powerShare   points = 2.1
	growthShare  points = 1.5
	// piledUp is the share of the usual stacks that are there when more are applied, and stacksRead when an effect counts them.
	piledUp    points = 0.38
	stacksRead points = 0.57
	// A status is there for strayStatus of the time in any deck, and for half of it if each turn gives it for halfPresent turns.
	strayStatus points = 0.08
	halfPresent points = 1.4
	// shieldRead is the share of a turn's shield that is there when an effect counts it, and keptRead what more is if all is kept.
	shieldRead points = 0.52
	keptRead   points = 0.76
)

// How a deck is appraised.
const (
	// ampleShield is how many times the enemies' damage a turn's shield is when half of it is wasted.
	ampleShield points = 3
	// keenDamage is the worth of damage to a deck that deals none. It is halved for one whose harm is
	// ampleDamage times what the enemies deal. usualDamageWorth stands in until the deck is known.
	keenDamage       points = 1.4
	ampleDamage      points = 1.6
	usualDamageWorth points = 1.1
	// A deck's harm is plainHarm times its damage, and otherHarm times all but its shield.
	plainHarm points = 1.5
	otherHarm points = 0.44
	// paneBonus is for a pane's being there from the first turn, whatever is drawn.
	paneBonus points = 1.4
	// modifierShare scales what a modifier adds, and repeatShare what a card's repeat does.
	modifierShare points = 0.87
	repeatShare   points = 0.53
	// compoundShare is how far the panes' bonuses to damage fall on the same hits.
	compoundShare points = 0.28
	// strengthWorth is what a point more each turn is worth over one fight.
	strengthWorth points = 2.2
	// slotPromise is the strength that an empty slot stands for, and laterSet the share that counts of a good pane that is still in the deck.
	slotPromise points = 1.7
	laterSet    points = 0.27
)

// How a card or a pane is judged at a glance.
const (
	// A card takes the place of usual plays: displaced of one for each energy that it costs, and diluted of one by being drawn.
	displaced points = 0.56
	diluted   points = 0.13
	// glancedSupply is the share of its energy and draws that goes unused. The next scale a card that is played once, lighting and a pane.
	glancedSupply points = 0.49
	glancedOnce   points = 0.67
	glancedLit    points = 0.15
	glancedPane   points = 1.9
	// The greedy bot has glancedWorth for strengthWorth, and values damage glancedDamage times as much.
	glancedWorth  points = 0.89
	glancedDamage points = 1.5
	// staleFloors is how long it goes by one turn model.
	staleFloors = 3
)
