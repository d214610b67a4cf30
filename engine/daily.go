package engine

import (
	"slices"

	"github.com/glasswick/glasswick/engine/content"
)

const dailyTwists = 2

// DailySeed returns the seed of a date's daily.
func DailySeed(date string) string { return "daily-" + date }

// Daily returns the run of a UTC date such as "2026-12-25": the same seed, keeper, lantern
// and twists for everyone who has the same packs.
func Daily(lib *content.Library, date string) Setup {
	setup := Setup{Seed: DailySeed(date)}
	rolls := newStream(date, forDaily)
	if keepers := lib.Keepers; len(keepers) > 0 {
		setup.Keeper = keepers[rolls.index(len(keepers))].ID
	}
	twists := slices.Clone(lib.Twists)
	shuffle(&rolls, twists)
	for _, twist := range twists[:min(len(twists), dailyTwists)] {
		setup.Twists = append(setup.Twists, twist.ID)
	}
	if lanterns := lib.Lanterns; len(lanterns) > 0 {
		setup.Lantern = lanterns[rolls.index(len(lanterns))].ID
	}
	return setup
}
