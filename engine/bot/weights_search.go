package bot

// How the search bot weighs a turn.
const (
	// sampledLoss is what a lost sample costs. It is a risk to be weighed against the others, and must not drown them.
	sampledLoss points = 100
	// priorSamples is how many samples count for as much as how the turn itself would end, and
	// clearLead is the lead in that which needs no samples.
	priorSamples points = 1.5
	clearLead    points = 25
	// A break is tried if the round would cost breakableLoss of its price in HP, and an oil if it would cost oilableLoss HP.
	breakableLoss points = 0.2
	oilableLoss   points = 12
	// resortMargin is how far either may lose by, as a turn's first move, and still be tried later in it.
	resortMargin points = 12
)

// How it weighs an option between fights.
const (
	// closeCall is the widest lead that prospects and trial fights may overturn.
	closeCall points = 35
	// prospectWorth is for one point of strength in each of the next offersInSight rewards. A pane counts foundPane, since it has yet to be set.
	prospectWorth points = 6
	offersInSight points = 4
	foundPane     points = 0.6
	// Budgets are spent in full if the boss looks like costing worryingCost of max HP, and otherwise in proportion, down to leastEffort.
	worryingCost points = 1.1
	leastEffort  points = 0.2
	// samplingEffort is the least at which the turns of a boss are sampled.
	samplingEffort points = 0.7
	// trialWorth is what one HP saved in each trial is worth, for each fight that is left.
	trialWorth points = 2.8
	// doubt is the number of trials that count for as much as the appraisal.
	doubt points = 13
	// caution is how far an HP cost below the usual one is disbelieved.
	caution points = 0.45
	// skill is the share of a trial's HP cost that a fight costs when it is searched.
	skill points = 0.8
)

// Its budgets. Steps are commands applied to copies.
const (
	beamWidth         = 8
	narrowestBeam     = 4
	listingSteps      = 450
	searchedLightings = 2
	shortlist         = 3
	samplingSteps     = 200
	mostSamples       = 16
	// horizon is how many turns a sample plays, the present one included.
	horizon = 3
	// searchedCards is how many are appraised for each deed between fights, and searchedPanes how many to make room.
	searchedCards = 4
	searchedPanes = 2
	// trialSteps is for one decision between fights, among mostTried options, and poolSample how many cards stand for the rewards to come.
	trialSteps = 700
	mostTried  = 4
	poolSample = 20
	// measuredFloors is how often the HP that fights cost is measured.
	measuredFloors = 3
)
