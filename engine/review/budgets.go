package review

// How many samples each stage takes.
const (
	// Trial fights on each floor: against the boss, and of each other tier.
	bossTrials, fightTrials = 8, 3
	// steadiness is the share of a floor's danger that is carried over from the last.
	steadiness = 0.5

	// Every decision gets screeningPairs, the worst suspects get suspectPairs, and the worst finalists verdictPairs of their own.
	screeningPairs          = 4
	suspects, suspectPairs  = 24, 16
	finalists, verdictPairs = 8, 64
	// fewestTrials is how many trial fights it takes for their spread to mean anything.
	fewestTrials = 8
)

// What is reported.
const (
	mostMistakes = 3
	// A cost must be clear of likelyErrors standard errors to be listed, and of sureErrors to be sure.
	likelyErrors, sureErrors = 1.5, 2.5
	// suspectErrors is the same for a suspect to be a finalist.
	suspectErrors = 0.5
	leastCost     = 0.005
	// narrowedShare is how much of a decision's cost its later commands must have, for the mistake to begin with them.
	narrowedShare = 0.7
)

// The limits that bound a review of any run with any packs. A step is a command applied to a copy.
const (
	mostDecisions = 2000
	// sampleSteps is allowed for each sample on average, and screeningSteps for screening all decisions.
	sampleSteps    = 500
	screeningSteps = 1_500_000
	// In commands: the bot's move, the rest of a room, and how far a mistake is narrowed.
	longestAdvice, longestVisit, mostNarrowings = 24, 40, 12
	// stepsPerPause spares the cost of pausing after each.
	stepsPerPause = 16
)
