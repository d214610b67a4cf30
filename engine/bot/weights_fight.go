package bot

// How a position in a fight is judged.
const (
	// fightHPWorth is for one HP, and lastHPBonus is how much more the last is worth than the first, halved.
	fightHPWorth points = 1.8
	lastHPBonus  points = 1.4
	// Damage is worth calmDamage, and hasteDamage more when the enemies deal as much as the deck does, up to mostDamageWorth.
	// Against a boss, which grows and after which HP is restored, it is worth bossDamage times that.
	calmDamage      points = 0.33
	hasteDamage     points = 0.17
	mostDamageWorth points = 0.82
	bossDamage      points = 2
	// leastLeft is the share of an enemy's HP that no affliction makes up for, and enemyShield the worth of its shield against its HP.
	leastLeft   points = 0.13
	enemyShield points = 0.24
	// To have an enemy fewer is worth leastThreat, and threat for each damage that it deals a turn.
	leastThreat points = 1.6
	threat      points = 1.1
	// waitingBlows is the weight of the blows that one enemy lands while another is being killed.
	waitingBlows points = 0.28
	// leaving is what is left of the need to kill an enemy that means to flee.
	leaving points = 0.3
	// wonFight is what ending a fight is worth, beyond the enemies' being gone.
	wonFight points = 16
	// A turn deals pace times the deck's harm, and at least leastPower. From fewestTurns to mostTurnsAhead more are counted on.
	pace           points = 1.1
	leastPower     points = 9
	fewestTurns    points = 0.61
	mostTurnsAhead points = 4.6
	// futureDiscount is the worth of what a status has yet to do, against what is done. A status
	// that counts down has countdownDiscount, and one that waits for the next play nextPlayDiscount.
	futureDiscount    points = 0.91
	countdownDiscount points = 1.2
	nextPlayDiscount  points = 0.51
	// gainedDiscount is the worth of what a lit pane or a changed card has yet to do. What a lost pane would have done counts in full.
	gainedDiscount points = 0.36
	// keptShield, spareEnergy and spareDraw are for one more as the next turn begins.
	keptShield  points = 0.69
	spareEnergy points = 4.1
	spareDraw   points = 3.3
	// inHand discounts a card that is still to be played.
	inHand points = 0.9
	// mostHoarded is the share of a win that all which the keeper has built up may be worth.
	mostHoarded points = 0.85
	// harmless is what it costs each turn to be left with no card that could do harm, however well the rest blocks.
	harmless points = 50
)

// What is spent for good.
const (
	// keptOil is what an oil must gain for it to be used, and bossOil the same against a boss. One that leaves no room for another has lastOil of that.
	keptOil points = 36
	bossOil points = 33
	lastOil points = 0.77
	// lastingFights is how many later fights are credited with what a fight changes for the run.
	lastingFights points = 3
	// brokenFights is how many go by before a broken pane is made good. A break must also gain breakCost, and as
	// much as breakTurns of the deck's damage, since to a strong deck one more blow saves little HP.
	brokenFights points = 4.7
	breakCost    points = 64
	breakTurns   points = 0.61
	// Greedy looks at oils when the round would cost dangerShare of its HP, and at breaks when it would cost breakingShare.
	dangerShare   points = 0.19
	breakingShare points = 0.55
	// It also looks at oils in a boss's first oilTurns, and at breaks when the last fight has under breakingTurns to go.
	oilTurns             = 3
	breakingTurns points = 2.1
)

// How a play is estimated.
const (
	// lastStand is how many times more shield is worth when the round would be fatal.
	lastStand points = 3.8
	// killShare is how much of a kill the plays earn that could make it together, and slowKill afflictions that will make it in a later round.
	killShare points = 0.58
	slowKill  points = 0.2
	// bluntShare scales a status that weakens this round's blows.
	bluntShare points = 6
	// A card that is drawn is worth drawnInTime while there is energy, and then drawnTooLate. energyUsed scales the plays that energy allows.
	drawnInTime  points = 2.8
	drawnTooLate points = 0.63
	energyUsed   points = 2
	// nextPlayNow is nextPlayDiscount while there is energy for that play.
	nextPlayNow points = 1.4
	// spareCardPlayed is for what any play may set off.
	spareCardPlayed points = 0.1
	// A pane counts for firstRound of the turn in which it is lit, and litDiscount of each later one. litLoss scales the plays that its card misses.
	firstRound  points = 0.32
	litDiscount points = 0.33
	litLoss     points = 0.32
	// mostEstimated is mostHoarded for one play.
	mostEstimated points = 1.8
)
