package engine

import "github.com/glasswick/glasswick/engine/internal/enum"

// Phase is what a run is waiting for. It decides which commands are legal.
type Phase uint8

// The phases. A reliquary is a reward.
const (
	OnMap Phase = iota
	InCombat
	AtReward
	InShop
	AtKiln
	AtEvent
	Won
	Lost

	phaseCount = iota
)

// A phaseRules is everything that the engine does in one phase.
type phaseRules struct {
	// word spells the phase in saves and the pipe protocol.
	word string
	// over marks a phase that ends the run. It has nothing more.
	over bool
	// commands has those that belong to the phase. Any other is refused with NotNow.
	commands commandTable
	// legal appends the commands that would advance the run. Bots and recordings depend on their order.
	legal func(*Run, []Command) []Command
	// view adds to a view what only this phase shows, if there is anything.
	view func(*Run, *View)
}

// phases has a row for each phase.
var phases [phaseCount]*phaseRules

// The rows call the resolver, which reads the table, so an initialiser would be a cycle.
func init() {
	phases = [phaseCount]*phaseRules{
		OnMap:    &mapPhase,
		InCombat: &combatPhase,
		AtReward: &rewardPhase,
		InShop:   &shopPhase,
		AtKiln:   &kilnPhase,
		AtEvent:  &eventPhase,
		Won:      {word: "won", over: true},
		Lost:     {word: "lost", over: true},
	}
}

// Phases lists every phase, in order.
func Phases() []Phase {
	all := make([]Phase, phaseCount)
	for i := range all {
		all[i] = Phase(i)
	}
	return all
}

func phaseWords() []string {
	words := make([]string, len(phases))
	for i, phase := range phases {
		words[i] = phase.word
	}
	return words
}

func (p Phase) String() string { return enum.Word(phaseWords(), p) }

// MarshalText spells the phase.
func (p Phase) MarshalText() ([]byte, error) { return []byte(p.String()), nil }

// UnmarshalText reads what MarshalText wrote.
func (p *Phase) UnmarshalText(text []byte) error { return enum.Parse(phaseWords(), text, p) }

// Over reports whether the run has ended.
func (p Phase) Over() bool { return phases[p].over }
