package review

// A budget is some samples, or as many as some steps allow. A step is a command applied to a copy.
type budget struct{ samples, steps int }

// The budgets of the stages. The steps bound a review with any packs, and cut it short only where fights are long.
var (
	// Trial fights on each floor: against the boss, and of each other tier.
	bossTrials, fightTrials = budget{8, 2000}, budget{3, 500}
	// Pairs of samples: for each decision, each suspect and each finalist.
	screeningPairs, suspectPairs, verdictPairs = budget{4, 1000}, budget{16, 3000}, budget{64, 16_000}
)

const (
	suspects, finalists = 24, 8
	// screeningSteps is for all of a run's decisions. While the screening is over its share of them, the greedy bot
	// advises in place of the search bot. At twice as many it stops.
	screeningSteps = 160_000
	mostDecisions  = 2000
	// fewestSamples is how many samples it takes for their spread to mean anything.
	fewestSamples = 8
	// In commands: the bot's move, the rest of a room, and how far a mistake is narrowed.
	longestAdvice, longestVisit, mostNarrowings = 24, 40, 12
	// stepsPerPause spares the cost of pausing after each.
	stepsPerPause = 16
)

// What is reported.
const (
	mostMistakes = 3
	leastCost    = 0.005
	// How many standard errors a cost must be clear of: to be a finalist, to be listed, to be sure, and to need no more samples.
	suspectErrors, likelyErrors, sureErrors, settledErrors = 0.5, 1.5, 2.5, 6
	// narrowedShare is how much of a decision's cost its later commands must have, for the mistake to begin with them.
	narrowedShare = 0.7
)
