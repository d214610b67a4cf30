package bot

// How the way to the boss is judged.
const (
	// oddsWorth turns odds into points: a change of a tenth in the odds of winning is worth a tenth of it.
	oddsWorth points = 170
	// What a room's spoils are worth, for each fight that is left to use them in. A shop's are for each gold.
	fightSpoils     points = 1.4
	eliteSpoils     points = 3.9
	eventSpoils     points = 2.7
	kilnSpoils      points = 3.5
	reliquarySpoils points = 6.3
	shopSpoil       points = 0.025
	// The share of max HP that a fight is taken to cost, until trials tell better. One that goes badly costs badFight times that.
	easyHPCost  points = 0.15
	fightHPCost points = 0.26
	eliteHPCost points = 0.48
	bossHPCost  points = 0.49
	badFight    points = 1.9
	// worstBoss bounds a boss's cost, so that HP matters even against one that looks hopeless.
	worstBoss points = 1.4
	// A floor counts as fightShare of a fight, and the boss as bossFights. Only fightsInSight count for the deck, which will have changed by then.
	fightShare    points = 0.45
	bossFights    points = 2.7
	fightsInSight points = 10
)

// What is carried from room to room.
const (
	// spareHP is what HP is worth even when no danger is in sight.
	spareHP   points = 0.53
	maxHPKept points = 1.8
	oilKept   points = 8
	// Gold that each fight gives counts goldBuildUp for each fight of the whole run, and max HP or a temper growthBuildUp.
	goldBuildUp   points = 1.7
	growthBuildUp points = 0.32
	// rerollPurse is the gold at which a shop with nothing worth buying is worth rerolling. In the last shop, half is.
	rerollPurse points = 100
	// pageCost makes leaving an event better than going round it for nothing.
	pageCost points = 0.05
	// eventLoss is what one lost sample of an event's fight costs.
	eventLoss points = 4 * oddsWorth
)
