package content

import "slices"

// A Feat is something that a player does once, in any run. It is judged from outside the run, and is no part of its rules.
type Feat struct {
	origin
	Info `yaml:",inline"`
	// A feat is judged either On a trigger that the keeper hears, or at a run's Win.
	On  Trigger    `yaml:"on"`
	Win bool       `yaml:"win"`
	If  *Condition `yaml:"if"`

	Keeper    *Keeper    `yaml:"keeper"`
	Lantern   *Lantern   `yaml:"lantern"`
	Dusk      int64      `yaml:"dusk"`
	Mode      FeatMode   `yaml:"mode"`
	Encounter *Encounter `yaml:"encounter"`

	OpensKeeper  *Keeper  `yaml:"opens_keeper"`
	OpensLantern *Lantern `yaml:"opens_lantern"`
	Wording      string   `yaml:"text"`
}

// A FeatMode is a kind of run, as feats tell them apart.
type FeatMode uint8

// The modes.
const (
	PlainRun FeatMode = iota
	DailyRun
	EndlessRun
	ChallengeRun
)

func (FeatMode) words() []string { return []string{"", "daily", "endless", "challenge"} }

// An Attempt is what a feat may ask of how a run began. Its keeper and lantern are ids.
type Attempt struct {
	Keeper, Lantern string
	Dusk            int
	Mode            FeatMode
}

// Admits reports whether the feat can be earned in a run. A challenge earns only those that ask for one.
func (f *Feat) Admits(a Attempt) bool {
	return (f.Mode == a.Mode || f.Mode == PlainRun && a.Mode != ChallengeRun) && int64(a.Dusk) >= f.Dusk &&
		(f.Keeper == nil || f.Keeper.ID == a.Keeper) && (f.Lantern == nil || f.Lantern.ID == a.Lantern)
}

// Numbers lists those that the feat's condition compares with, as its text numbers them.
func (f *Feat) Numbers() (numbers []int64) {
	Visitor{Condition: func(c *Condition) {
		for _, t := range c.Tests {
			if t.Other.Kind == CountNumber {
				numbers = append(numbers, t.Other.Number)
			}
		}
	}}.If(f.If)
	return numbers
}

// HasPlace reports whether a trigger is about a pane that is in the lantern, so that a feat can ask about its neighbours.
func (t Trigger) HasPlace() bool { return triggers[t].facts&aPane != 0 || t == PaneSet }

// OpenersOfKeeper returns the feats of which any one opens a keeper. With none, the keeper is open.
func (lib *Library) OpenersOfKeeper(id string) []*Feat {
	return slices.DeleteFunc(slices.Clone(lib.Feats), func(f *Feat) bool { return f.OpensKeeper == nil || f.OpensKeeper.ID != id })
}

// OpenersOfLantern is [Library.OpenersOfKeeper] for a lantern.
func (lib *Library) OpenersOfLantern(id string) []*Feat {
	return slices.DeleteFunc(slices.Clone(lib.Feats), func(f *Feat) bool { return f.OpensLantern == nil || f.OpensLantern.ID != id })
}
